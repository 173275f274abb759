// A platformer on hills.scene. The hero is an item of the scene, so the game makes no GL call of its own.

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <scenery/renderer.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>
#include <utility>

#include "physics.h"

namespace {

constexpr scenery::Vec2 start{-1560, -300};

class Game {
public:
    Game() {
        const std::string prefab = scene_.link_prefab(SCENERY_CONTENT "/examples/hero.scene");
        hero_ = scene_.add_prop(scene_.find_layer("things").value(), scenery::InstanceProp{.prefab = prefab});
        physics_.take_bodies(scene_);
    }

    /// Cuts a hole under the hero, in the ground and the bridge alone.
    void blast() {
        constexpr double radius = 110;
        const scenery::Vec2 at{physics_.feet().x, physics_.feet().y + radius / 4};
        std::vector<scenery::ItemId> ground = scene_.items(scene_.find_layer("ground").value());
        if (const auto bridge = scene_.find_item("bridge")) ground.push_back(*bridge);
        scene_.erase_brush(std::array{at}, radius, {.only = ground});
        physics_.take_bodies(scene_);
    }

    void step(int walk, bool jump) {
        physics_.step(walk, jump);
        if (physics_.feet().y > 2000) physics_.place(start);
        if (walk != 0) facing_ = walk;
        for (const scenery::ItemId item : physics_.sensed()) {
            if (scene_.contains(item) && scene_.group_of(item) == coins_) scene_.remove(std::array{item});
        }
        constexpr double camera_pull = 0.05;
        camera_.x += (physics_.feet().x - camera_.x) * camera_pull;
        camera_.y += (physics_.feet().y - 120 - camera_.y) * camera_pull;
    }

    void draw(scenery::Renderer& renderer, int width, int height, scenery::Pacing pacing) {
        scenery::ItemSettings hero = scene_.item(hero_);
        hero.position = physics_.feet();
        hero.scale.x = facing_;
        scene_.set_item(hero_, hero);

        // On whole pixels, the renderer can keep most of the last frame.
        const double zoom = height / 1000.0;
        const scenery::Vec2 center{std::round(camera_.x * zoom) / zoom, std::round(camera_.y * zoom) / zoom};
        renderer.prepare(
            scene_, {.camera = {center, zoom}, .width = width, .height = height, .use_depth = true}, pacing);
        renderer.draw();
    }

    [[nodiscard]] std::string title() const {
        const scenery::Body* floor = physics_.floor();
        return "Arrows walk, Space jumps, X blasts | " + std::to_string(scene_.items(coins_).size()) +
               " coins left | " +
               (floor ? "on " + floor->id + " at depth " + std::to_string(std::lround(physics_.feet().y))
                      : "in the air");
    }

private:
    scenery::Scene scene_ = scenery::Scene::load(SCENERY_CONTENT "/stages/hills.scene");
    scenery::ItemId coins_ = scene_.find_item("coins").value();
    scenery::ItemId hero_;
    Physics physics_{start};
    scenery::Vec2 camera_ = start;
    int facing_ = 1;
};

void play(GLFWwindow* window) {
    Game game;
    scenery::Renderer renderer(glfwGetProcAddress);
    glfwSetWindowUserPointer(window, &game);
    glfwSetInputMode(window, GLFW_STICKY_KEYS, GLFW_TRUE);
    glfwSetKeyCallback(window, [](GLFWwindow* own, int key, int /*scancode*/, int action, int /*mods*/) {
        if (action == GLFW_PRESS && key == GLFW_KEY_X)
            static_cast<Game*>(glfwGetWindowUserPointer(own))->blast();
        if (action == GLFW_PRESS && key == GLFW_KEY_ESCAPE) glfwSetWindowShouldClose(own, GLFW_TRUE);
    });

    double played = 0;
    std::string title;
    for (auto pacing = scenery::Pacing::settled; !glfwWindowShouldClose(window);
         pacing = scenery::Pacing::one_bake_per_frame) {
        glfwPollEvents();
        const int walk = glfwGetKey(window, GLFW_KEY_RIGHT) - glfwGetKey(window, GLFW_KEY_LEFT);
        const bool jump = glfwGetKey(window, GLFW_KEY_SPACE) == GLFW_PRESS;
        const double now = glfwGetTime();
        for (played = std::max(played, now - 0.25); played < now;) {
            game.step(walk, jump);
            played += Physics::step_seconds;
        }

        int width = 0;
        int height = 0;
        glfwGetFramebufferSize(window, &width, &height);
        if (width > 0 && height > 0) game.draw(renderer, width, height, pacing);
        glfwSwapBuffers(window);
        if (std::exchange(title, game.title()) != title) glfwSetWindowTitle(window, title.c_str());
    }
}

}  // namespace

int main() try {
    glfwSetErrorCallback([](int /*code*/, const char* text) { std::cerr << text << '\n'; });
    if (glfwInit() == GLFW_FALSE) return 1;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* const window = glfwCreateWindow(960, 540, "Platformer", nullptr, nullptr);
    if (!window) return 1;
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    play(window);
    glfwTerminate();
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
