#pragma once

#include <scenery/scene.h>
#include <scenery/view.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <span>

#include "app/platform/film_file.h"

namespace scenery {

struct FrameRange {
    int first = 0;
    int end = 0;

    [[nodiscard]] int count() const { return end - first; }
};

/// Lines over the picture, as for a tabletop map.
struct GridLines {
    double cell = 0;  ///< World units; 0 for no lines.
    Color color{0, 0, 0, 0x80};

    bool operator==(const GridLines&) const = default;
};

/// A picture, a film, or a film's frames as pictures.
struct RenderOrder {
    std::filesystem::path file;
    View view;                         ///< Of frame 0.
    std::optional<FrameRange> frames;  ///< Nothing for one picture.
    double fps = 30;
    bool follows_shots = false;
    GridLines grid;
    int dpi = 0;  ///< 0 for none.
    /// Set if the frames are pictures.
    std::function<std::filesystem::path(int frame)> frame_file;

    [[nodiscard]] View view_of_frame(const Scene& scene, int frame) const;
    /// Nothing unless it is a film.
    [[nodiscard]] std::optional<FilmSettings> film(const Scene& scene) const;
};

/// Those that fill the time from `start` to `end`, for a film whose frame 0 is at `start`.
[[nodiscard]] FrameRange frames_between(double start, double end, double fps);

/// A copy that shows just those items, where they are. It may be drawn while `scene` is edited.
[[nodiscard]] Scene scene_of_only(const Scene& scene, std::span<const ItemId> items);

}  // namespace scenery
