// game SCENE OUT.ppm [awkward]: draws a sprite between a scene's layers, and writes the picture.

#include <glad/gl.h>
// glad has to come first.
#include <GLFW/glfw3.h>
#include <scenery/colliders.h>
#include <scenery/renderer.h>
#include <scenery/terrain.h>

#include <array>
#include <fstream>
#include <iostream>

#include "host_state.h"

namespace {

constexpr int width = 320;
constexpr int height = 200;

/// The plainest of sprites: a yellow square in the middle.
void draw_sprite() {
    glEnable(GL_SCISSOR_TEST);
    glScissor(width / 2 - 40, height / 2 - 40, 80, 80);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glClearColor(1, 1, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void play(const char* file) {
    scenery::Scene scene = scenery::Scene::load(file);
    const std::size_t front = scene.find_layer("front").value();

    // The scenery can change as the game runs.
    const std::string crate =
        scene.add_surface(front, {.finish = "wood", .position = {-60, 20}, .size = {50, 50}});
    scenery::Surface moved = scene.find_surface(crate).value();
    moved.position.x += 10;
    scene.set_surface(moved);
    scene.erase({-150, -90, 30, 30});

    scenery::View behind{.camera = {.center = {0, 0}, .zoom = 1}, .width = width, .height = height};
    behind.use_depth = true;
    scenery::View before = behind;
    behind.end_layer = before.first_layer = front;

    scenery::Renderer renderer(glfwGetProcAddress);
    do {
        const HostState state;
        renderer.prepare(scene, std::array{behind, before});
        renderer.draw(0);
        state.require_unchanged();
        draw_sprite();
        renderer.draw(1);
    } while (renderer.progress() == scenery::Progress::working);

    scenery::Terrain ground = scenery::Terrain::of_layer(scene, scene.find_layer("ground").value());
    std::cout << "builds " << renderer.stats().builds << '\n';
    std::cout << "height " << ground.height(0.5, 0.5).value() << '\n';
    std::cout << "bodies " << scenery::colliders(scene).size() << '\n';
}

void write_picture(const char* file) {
    std::ofstream(file, std::ios::binary) << "P6 " << width << ' ' << height << " 255\n"
                                          << read_rgb(width, height);
}

}  // namespace

int main(int count, char** arguments) try {
    if (count < 3 || glfwInit() == GLFW_FALSE) return 2;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    const bool awkward = count > 3;
    glfwWindowHint(GLFW_DEPTH_BITS, awkward ? 0 : 24);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwMakeContextCurrent(glfwCreateWindow(width, height, "game", nullptr, nullptr));
    if (gladLoadGL(glfwGetProcAddress) == 0) return 2;

    if (awkward) set_awkward_state();
    play(arguments[1]);
    write_picture(arguments[2]);
    glfwTerminate();
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
