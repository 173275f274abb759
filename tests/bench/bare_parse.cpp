// The yardstick for load time: prints the milliseconds that reading and parsing a JSON file takes.

#include <chrono>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <sstream>

int main(int count, char** arguments) try {
    if (count != 2) return 2;
    const auto began = std::chrono::steady_clock::now();
    std::ostringstream text;
    text << std::ifstream(arguments[1]).rdbuf();
    const nlohmann::json parsed = nlohmann::json::parse(text.view());
    std::cout << std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count()
              << '\n';
    return parsed.empty() ? 1 : 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
