// A platformer on the level that is named, or else on hills.scene. The hero is an item of the scene, so the
// game makes no GL call of its own.

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <scenery/files.h>
#include <scenery/renderer.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>
#include <stdexcept>
#include <utility>

#include "level.h"
#include "physics.h"

namespace {

constexpr const char* hills = SCENERY_CONTENT "/stages/hills.scene";
constexpr scenery::Vec2 start_on_the_hills{-1560, -300};

void report(const std::vector<scenery::Diagnostic>& problems) {
    for (const scenery::Diagnostic& problem : problems) std::cerr << problem.text() << '\n';
}

class Game {
public:
    /// Throws if the file cannot be read, or has nothing to stand on.
    explicit Game(std::string file) : file_(std::move(file)), scene_(scenery::Scene::load(file_)) {
        report(scene_.diagnostics());
        const std::optional<Level> level = read_level(scene_);
        if (!level) throw std::runtime_error(no_ground());
        begin(*level);
    }

    /// Starts again when the level is saved in the editor.
    void reload() {
        const scenery::Reloaded done = reloader_.reload(scene_);
        // Its warnings are of the game's own edits, which are meant to go.
        for (const scenery::Diagnostic& problem : done.problems) {
            if (problem.severity == scenery::Severity::error) std::cerr << problem.text() << '\n';
        }
        if (done.whole_scene) {
            const std::optional<Level> level = read_level(scene_);
            if (!level) std::cerr << no_ground() << '\n';
            begin(level.value_or(Level{}));
        } else if (done.changed) {
            physics_.take_bodies(scene_);
        }
    }

    /// Cuts a hole under the hero, in the ground alone.
    void blast() {
        constexpr double radius = 110;
        const scenery::Vec2 at{physics_.feet().x, physics_.feet().y + radius / 4};
        scene_.erase_brush(std::array{at}, radius, {.only = level_.ground});
        const auto is_gone = [&](scenery::ItemId item) { return !scene_.contains(item); };
        std::erase_if(level_.ground, is_gone);
        std::erase_if(level_.coins, is_gone);
        physics_.take_bodies(scene_);
    }

    void step(int walk, bool jump) {
        physics_.step(walk, jump);
        if (physics_.feet().y > level_.bottom + 1500) physics_.place(level_.start);
        if (walk != 0) facing_ = walk;
        for (const scenery::ItemId item : physics_.sensed()) {
            if (std::erase(level_.coins, item) == 0) continue;
            std::erase(level_.ground, item);
            scene_.remove(std::array{item});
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
        return "Arrows walk, Space jumps, X blasts | " + std::to_string(level_.coins.size()) +
               " coins left | " +
               (floor ? "on " + (floor->id.empty() ? floor->map_layer : floor->id) + " at depth " +
                            std::to_string(std::lround(physics_.feet().y))
                      : "in the air");
    }

private:
    void begin(Level level) {
        level_ = std::move(level);
        if (file_ == hills) level_.start = start_on_the_hills;
        const std::size_t front = scene_.layer_count();
        scene_.insert_layer(front);
        const std::string prefab = scene_.link_prefab(SCENERY_CONTENT "/examples/hero.scene");
        hero_ = scene_.add_prop(front, scenery::InstanceProp{.prefab = prefab});
        physics_.take_bodies(scene_);
        physics_.place(level_.start);
        camera_ = level_.start;
    }

    [[nodiscard]] std::string no_ground() const {
        return file_ +
               ": there is nothing to stand on. In the editor, select the ground and set its Body to Solid.";
    }

    std::string file_;
    scenery::Scene scene_;
    scenery::Reloader reloader_{scene_};
    Level level_;
    scenery::ItemId hero_;
    Physics physics_;
    scenery::Vec2 camera_;
    int facing_ = 1;
};

void play(GLFWwindow* window, Game& game) {
    scenery::Renderer renderer(glfwGetProcAddress);
    glfwSetWindowUserPointer(window, &game);
    glfwSetInputMode(window, GLFW_STICKY_KEYS, GLFW_TRUE);
    glfwSetKeyCallback(window, [](GLFWwindow* own, int key, int /*scancode*/, int action, int /*mods*/) {
        if (action == GLFW_PRESS && key == GLFW_KEY_X)
            static_cast<Game*>(glfwGetWindowUserPointer(own))->blast();
        if (action == GLFW_PRESS && key == GLFW_KEY_ESCAPE) glfwSetWindowShouldClose(own, GLFW_TRUE);
    });

    double played = 0;
    double reloaded = 0;
    std::string title;
    for (auto pacing = scenery::Pacing::settled; !glfwWindowShouldClose(window);
         pacing = scenery::Pacing::one_bake_per_frame) {
        glfwPollEvents();
        const int walk = glfwGetKey(window, GLFW_KEY_RIGHT) - glfwGetKey(window, GLFW_KEY_LEFT);
        const bool jump = glfwGetKey(window, GLFW_KEY_SPACE) == GLFW_PRESS;
        const double now = glfwGetTime();
        if (now > reloaded + 0.25) {
            game.reload();
            reloaded = now;
        }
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

int main(int argc, char** argv) try {
    if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
        std::cerr << "usage: platformer [LEVEL]\n";
        return 2;
    }
    Game game(argc == 2 ? argv[1] : hills);

    glfwSetErrorCallback([](int /*code*/, const char* text) { std::cerr << text << '\n'; });
    if (glfwInit() == GLFW_FALSE) return 1;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* const window = glfwCreateWindow(960, 540, "Platformer", nullptr, nullptr);
    if (!window) return 1;
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    play(window, game);
    glfwTerminate();
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
