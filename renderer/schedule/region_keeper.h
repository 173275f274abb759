#pragma once

#include <scenery/renderer.h>

#include <functional>
#include <map>
#include <unordered_map>

#include "renderer/plan/crowd.h"
#include "renderer/plan/damage.h"
#include "renderer/plan/far_layers.h"

namespace scenery {

/// Knows which layers are far, and what the pictures of their regions hold. It plans what they lack: first
/// something rough, at once, and then the real thing, a little each frame.
class RegionKeeper {
public:
    /// What is to be painted next. `Painting::list` indexes `lists`.
    struct Work {
        std::vector<DrawList> lists;
        std::vector<Painting> paintings;
        std::vector<bool> is_rough;  ///< For each.
    };

    /// The width of the texture that a style is drawn with now, or 0 for its base colour.
    using StyleDetail = std::function<int(const StyleKey&)>;

    /// Front to back, for as long as their regions are sure to fit in `room` bytes. It follows the scene's
    /// edits.
    [[nodiscard]] FarLevels far_levels(const Document& document, const View& view, std::size_t room,
                                       Pacing pacing);

    /// Wants the regions that `lists` show. `holds` says which pictures the
    /// pool still has.
    void begin_frame(std::span<const DrawList> lists, const std::function<bool(PictureKey)>& holds);
    /// All that is outdated in view, and as much of what is rough as `pacing` allows. Stand-ins may bring
    /// what is wanted up to `room` bytes.
    [[nodiscard]] Work plan_work(const Document& document, const PlanOptions& options, MeshCache& meshes,
                                 Pacing pacing, std::size_t room);
    /// How the textures of some work were.
    enum class Textures : std::uint8_t {
        loaded,
        loading,  ///< So it is still rough.
        lacking,  ///< An image is blurred or has failed.
    };

    /// After painting it.
    void finish_work(const Work& work, Textures textures, const StyleDetail& detail_of);
    /// Has the regions in view that were edited painted again, so that they want no style that has gone from
    /// them; and with `also_lacking`, those that lacked an image.
    void repaint_doubtful(bool also_lacking);

    /// The regions in view, and those that stand in for them.
    [[nodiscard]] std::vector<WantedPicture> wanted() const;
    /// Appends those that the regions in view show.
    void list_styles(std::vector<Style>& styles) const;
    [[nodiscard]] std::size_t count_in_view() const { return in_view_.size(); }
    [[nodiscard]] std::size_t count_rough() const;
    [[nodiscard]] bool is_working() const { return count_rough() > 0 || passed_over_in_ + 1 == frame_; }

private:
    struct PaintedStyle {
        Style style;
        int detail = 0;
        IntRect texels;  ///< It shows nowhere else.
    };

    struct Region {
        RegionId id;
        Damage outdated;             ///< Must not be shown.
        std::vector<IntRect> rough;  ///< The last is painted next.
        std::map<StyleKey, PaintedStyle> styles;
        bool is_edited = false;
        bool lacks_images = false;
    };

    struct LayerState {
        std::uint64_t revision = 0;  ///< That the crowd is of, and that its regions' damage is up to.
        std::optional<Crowd> crowd;
        std::uint64_t frame = 0;  ///< In which it was last asked for.
        bool is_in_flux = false;  ///< Much of it was edited just before that frame.
    };

    class WorkPlanner;

    /// Brings it up to the document's revision.
    const LayerState& follow(const Document& document, LayerId layer, double zoom);

    std::map<LayerId, LayerState> layers_;
    std::unordered_map<PictureKey, Region> regions_;
    std::vector<PictureKey> in_view_;
    std::map<PictureKey, RegionId> standing_in_;
    bool was_loaded_ = true;
    std::uint64_t frame_ = 2;
    std::uint64_t passed_over_in_ = 0;  ///< The last frame in which a layer in flux was drawn from its items.
};

}  // namespace scenery
