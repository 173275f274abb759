// Times what a game does each frame through the public API, in turns with the same frame drawn afresh, and
// prints JSON. Its argument is a scene whose first layer has the items.

#include <fmt/core.h>

#include <cmath>
#include <cstdio>

#include "app/platform/headless_context.h"
#include "app/platform/offscreen.h"
#include "renderer/formats/json_writer.h"
#include "tests/bench/timing.h"

namespace scenery {
namespace {

class GameCosts {
public:
    GameCosts(const std::filesystem::path& file, bool all_in_view) : scene_(Scene::load(file)) {
        view_.camera =
            all_in_view ? scene_.fit(view_.width, view_.height) : scene_.camera(view_.width, view_.height);
        view_.use_depth = offscreen_.has_depth();
    }

    /// The 1,000 items nearest the camera, or as many as there are, each go round a circle of their own.
    glm::dvec2 moving(bool sorts) {
        std::vector<ItemId> items = scene_.items(0);
        if (sorts) scene_.sort_by_feet(items);
        std::ranges::stable_sort(items, {}, [&](ItemId item) {
            const glm::dvec2 away = to_glm(scene_.item(item).position) - to_glm(view_.camera.center);
            return std::hypot(away.x, away.y);
        });
        items.resize(std::min<std::size_t>(items.size(), 1000));
        std::vector<Vec2> positions(items.size());
        std::ranges::transform(items, positions.begin(),
                               [&](ItemId item) { return scene_.item(item).position; });
        return against_plain([&](int step) {
            for (std::size_t index = 0; index < positions.size(); ++index) {
                const double angle = 0.2 * step + static_cast<double>(index);
                positions[index].x += 3 * std::cos(angle);
                positions[index].y += 3 * std::sin(angle);
            }
            scene_.set_positions(items, positions);
            if (sorts) scene_.sort_by_feet(items);
            draw(game_, {&view_, 1}, Pacing::one_bake_per_frame);
        });
    }

    /// Eight characters walk down the picture, and the camera goes by part of a pixel, or stands still.
    glm::dvec2 splitting(bool pans) {
        constexpr int characters = 8;
        scene_.sort_by_feet(scene_.items(0));
        return against_plain([&](int step) {
            view_.camera.center.x += pans ? 0.3 / view_.camera.zoom : 0;
            std::vector<ViewSplit> splits;
            for (int each = 0; each < characters; ++each)
                splits.push_back({.feet = screen_to_world(view_, {0, 100.0 + 110 * each + 2 * step}).y});
            draw(game_, split_view(view_, splits), Pacing::one_bake_per_frame);
        });
    }

private:
    void draw(Renderer& renderer, std::span<const View> views, Pacing pacing) {
        offscreen_.bind({view_.width, view_.height});
        renderer.prepare(scene_, views, pacing);
        for (std::size_t index = 0; index < views.size(); ++index) renderer.draw(index);
        offscreen_.gl().Finish();
    }

    glm::dvec2 against_plain(const std::function<void(int)>& frame) {
        const auto draw_plain = [&] { draw(plain_, {&view_, 1}, Pacing::settled); };
        draw(game_, {&view_, 1}, Pacing::settled);
        std::vector<double> playing;
        std::vector<double> plain;
        for (int step = 0; step < 41; ++step) {
            playing.push_back(milliseconds_of([&] { frame(step); }));
            draw_plain();  // For a far layer's regions.
            plain.push_back(milliseconds_of(draw_plain));
        }
        return {median_of(playing), median_of(plain)};
    }

    Scene scene_;
    View view_{.width = 1920, .height = 1080};
    Offscreen offscreen_{HeadlessContext::loader()};
    Renderer game_{HeadlessContext::loader()};
    Renderer plain_{HeadlessContext::loader()};
};

}  // namespace
}  // namespace scenery

int main(int count, char** arguments) try {
    using namespace scenery;
    if (count != 2) throw Error("", "", "usage: runtime_costs SCENE");
    const HeadlessContext context;
    const std::filesystem::path file = arguments[1];
    JsonWriter out;
    out.begin_object(JsonWriter::Layout::line_each);
    out.key("moving 1,000 items, close up").point(GameCosts(file, false).moving(false));
    out.key("moving them, all in view").point(GameCosts(file, true).moving(false));
    out.key("moving them and sorting them by their feet, close up")
        .point(GameCosts(file, false).moving(true));
    out.key("a view split for 8 characters, panning").point(GameCosts(file, false).splitting(true));
    out.key("the same, with the camera still").point(GameCosts(file, false).splitting(false));
    fmt::print("{}\n", out.end().take());
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
