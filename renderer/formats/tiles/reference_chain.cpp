#include "renderer/formats/tiles/reference_chain.h"

#include <fmt/core.h>
#include <scenery/error.h>

#include <algorithm>

#include "renderer/formats/files.h"

namespace scenery {

ReferenceChain::ReferenceChain(std::vector<std::filesystem::path>& chain, const std::filesystem::path& file)
    : chain_(chain) {
    constexpr std::size_t longest_chain = 16;
    const auto earlier = std::ranges::find(chain, file);
    if (earlier != chain.end()) {
        std::string cycle;
        for (auto link = earlier; link != chain.end(); ++link) cycle += link->filename().string() + " -> ";
        throw Error(display_name(chain.back()), "",
                    "a cycle of references: " + cycle + file.filename().string());
    }
    if (chain.size() == longest_chain) {
        throw Error(display_name(chain.back()), "",
                    fmt::format("a chain of references longer than the limit of {} files", longest_chain));
    }
    chain.push_back(file);
}

}  // namespace scenery
