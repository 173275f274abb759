#pragma once

#include <scenery/renderer.h>

#include <array>
#include <functional>
#include <map>

#include "renderer/plan/picture_change.h"
#include "renderer/schedule/frame_plan.h"

namespace scenery {

/// Keeps a picture of each view, or of each run of its layers that move together, and plans only what has
/// changed in it. A picture wraps round, so a pan moves no pixel. Where that would be no faster, it plans
/// the view plainly.
///
/// A patch can differ from the whole by rounding, and where smooth edges of two runs cross. So once nothing
/// moves, a picture that has been patched is drawn whole, once.
class PictureKeeper {
public:
    struct Conditions {
        Pacing pacing = Pacing::one_bake_per_frame;
        std::size_t room = 0;          ///< Bytes.
        bool pixels_cost = false;      ///< Otherwise, as on a GPU, only pieces do.
        bool is_slow_to_show = false;  ///< The host's framebuffer takes a picture at a third of the speed.
        /// Otherwise what was drawn with stand-ins would come out the same, and is left.
        bool has_news = true;
        std::function<bool(PictureKey)> holds;  ///< Whether the pool still has it.
        /// Of a view, or of a part of the one that `sight` has.
        std::function<DrawList(const View&, const Sight& sight, bool is_zooming)> plan;
    };

    /// How a frame that was planned has come out.
    enum class Outcome : std::uint8_t {
        complete,
        loading,  ///< What was drawn may hold stand-ins.
        /// What is drawn depends on all else that is in view, as when a budget is short. Nothing is kept.
        contested,
    };

    /// It changes nothing that a second call would see, until `finish_frame`.
    [[nodiscard]] FramePlan plan_frame(const Document& document, std::span<const Sight> sights,
                                       const Conditions& conditions);
    /// For the last plan. Returns false if that shows something that is yet to be drawn anew.
    bool finish_frame(Outcome outcome);

    /// Tells a view from the others of a game, from frame to frame.
    [[nodiscard]] static std::uint64_t identity_of(const View& view, std::size_t index);

private:
    /// From the last time that all of a view was planned.
    struct Survey {
        DrawList wants;  ///< Its list, without the quads and edges.
        bool is_slow_to_plan = false;
        glm::ivec2 moved_since{0};
        bool is_outdated = false;
    };

    struct ViewMemory {
        Sight sight;
        Survey survey;
        bool may_keep = true;
        int frames_at_rest = 0;
        std::uint64_t frame = 0;
        /// The latest first. A game may show several things at one size and place, each at its own zoom.
        std::array<double, 4> zooms{};
    };

    struct Picture {
        Sight sight;
        glm::ivec2 scroll{0};  ///< Where the view's top left pixel is in it.
        Damage unfinished;     ///< Drawn with stand-ins.
        Damage drawn;          ///< In the frame that is planned.
        bool is_patched = false;
    };

    struct Memory {
        std::map<std::uint64_t, ViewMemory> views;
        std::map<PictureKey, Picture> pictures;
    };

    class ViewUpdate;

    Memory memory_;
    Memory planned_;  ///< What the last plan changes of that.
    bool reuses_pixels_ = false;
    std::uint64_t frame_ = 0;
};

}  // namespace scenery
