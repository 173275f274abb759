#include "app/ui/kit/icons.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <numbers>
#include <vector>

#include "app/ui/kit/compat.h"
#include "app/ui/kit/theme.h"
#include "app/ui/kit/vectors.h"

namespace scenery {
namespace {

/// Draws on a grid from (0, 0) to (16, 16).
class IconPen {
public:
    using Points = std::initializer_list<ImVec2>;

    IconPen(ImVec2 center, ImU32 color)
        : unit_(px(16) / 16),
          corner_(std::floor(center.x - 8 * unit_), std::floor(center.y - 8 * unit_)),
          color_(ImGui::GetColorU32(color)) {}

    const IconPen& line(Points points) const { return stroke(placed(points), false); }
    const IconPen& loop(Points points) const { return stroke(placed(points), true); }
    const IconPen& box(float left, float top, float right, float bottom) const {
        return loop({{left, top}, {right, top}, {right, bottom}, {left, bottom}});
    }
    const IconPen& bar(float left, float top, float right, float bottom) const {
        return fill({{left, top}, {right, top}, {right, bottom}, {left, bottom}});
    }
    /// Convex and clockwise.
    const IconPen& fill(Points points) const {
        const std::vector<ImVec2> path = placed(points);
        ImGui::GetWindowDrawList()->AddConvexPolyFilled(path.data(), static_cast<int>(path.size()), color_);
        return *this;
    }
    const IconPen& dot(ImVec2 center, float radius) const {
        ImGui::GetWindowDrawList()->AddCircleFilled(corner_ + center * unit_, radius * unit_, color_, 12);
        return *this;
    }
    /// Degrees clockwise from the right.
    const IconPen& arc(ImVec2 center, float radius, float from, float to) const {
        constexpr int steps = 14;
        std::vector<ImVec2> path;
        for (int i = 0; i <= steps; ++i) {
            const float angle =
                std::lerp(from, to, static_cast<float>(i) / steps) * std::numbers::pi_v<float> / 180;
            path.push_back(corner_ + (center + ImVec2(std::cos(angle), std::sin(angle)) * radius) * unit_);
        }
        return stroke(path, false);
    }

private:
    [[nodiscard]] std::vector<ImVec2> placed(Points points) const {
        std::vector<ImVec2> path;
        for (const ImVec2 point : points) path.push_back(corner_ + point * unit_);
        return path;
    }
    const IconPen& stroke(const std::vector<ImVec2>& path, bool closed) const {
        compat::stroke(*ImGui::GetWindowDrawList(), path.data(), static_cast<int>(path.size()), color_,
                       closed, 1.25F * unit_);
        return *this;
    }

    float unit_;
    ImVec2 corner_;
    ImU32 color_;
};

}  // namespace

void draw_icon(Icon icon, ImVec2 center, ImU32 color) {
    const IconPen pen(center, color);
    // clang-format off
    switch (icon) {
        case Icon::select: pen.loop({{3.5, 1.5}, {13, 9.5}, {8, 10}, {3.5, 14}}); break;
        case Icon::place: pen.line({{8, 11.5}, {1.5, 11.5}, {1.5, 2.5}, {13.5, 2.5}, {13.5, 7}})
                             .line({{12.5, 9}, {12.5, 16}}).line({{9, 12.5}, {16, 12.5}}); break;
        case Icon::eraser: pen.loop({{9.5, 1.5}, {15, 7}, {8.5, 13.5}, {4.5, 13.5}, {1, 10}})
                              .line({{5, 6}, {10.5, 11.5}}).line({{8, 13.5}, {15, 13.5}}); break;
        case Icon::brush: pen.loop({{13, 1}, {15, 3}, {8.5, 10}, {6, 7.5}}).dot({4.5, 11.5}, 2.75)
                             .fill({{2, 11}, {5, 14.25}, {0.5, 15}}); break;
        case Icon::tile_eraser: pen.box(2.5, 2.5, 13.5, 13.5).line({{5.5, 5.5}, {10.5, 10.5}}).line({{10.5, 5.5}, {5.5, 10.5}}); break;
        case Icon::undo: pen.line({{6, 2}, {2.5, 5.5}, {6, 9}}).line({{2.5, 5.5}, {10, 5.5}})
                            .arc({10, 9.5}, 4, -90, 90).line({{10, 13.5}, {6, 13.5}}); break;
        case Icon::redo: pen.line({{10, 2}, {13.5, 5.5}, {10, 9}}).line({{13.5, 5.5}, {6, 5.5}})
                            .arc({6, 9.5}, 4, 90, 270).line({{6, 13.5}, {10, 13.5}}); break;
        case Icon::grid: pen.line({{5.5, 1}, {5.5, 15}}).line({{10.5, 1}, {10.5, 15}})
                            .line({{1, 5.5}, {15, 5.5}}).line({{1, 10.5}, {15, 10.5}}); break;
        case Icon::magnet: pen.arc({8, 9}, 5.5, 0, 180).arc({8, 9}, 1.5, 0, 180)
                              .line({{2.5, 9}, {2.5, 1.5}, {6.5, 1.5}, {6.5, 9}}).line({{2.5, 4.5}, {6.5, 4.5}})
                              .line({{9.5, 9}, {9.5, 1.5}, {13.5, 1.5}, {13.5, 9}}).line({{9.5, 4.5}, {13.5, 4.5}}); break;
        case Icon::fit: pen.line({{1.5, 6}, {1.5, 2.5}, {5, 2.5}}).line({{11, 2.5}, {14.5, 2.5}, {14.5, 6}})
                           .line({{14.5, 10}, {14.5, 13.5}, {11, 13.5}}).line({{5, 13.5}, {1.5, 13.5}, {1.5, 10}})
                           .fill({{5, 6}, {11, 6}, {11, 10}, {5, 10}}); break;
        case Icon::chart: pen.line({{1.5, 1}, {1.5, 14.5}, {15, 14.5}}).line({{5.5, 12}, {5.5, 8}})
                             .line({{9.5, 12}, {9.5, 3}}).line({{13.5, 12}, {13.5, 6}}); break;
        case Icon::left_panel: pen.box(1.5, 2.5, 14.5, 13.5).fill({{1.5, 2.5}, {6, 2.5}, {6, 13.5}, {1.5, 13.5}}); break;
        case Icon::right_panel: pen.box(1.5, 2.5, 14.5, 13.5).fill({{10, 2.5}, {14.5, 2.5}, {14.5, 13.5}, {10, 13.5}}); break;
        case Icon::eye: pen.arc({8, 11.25}, 7.5, 206, 334).arc({8, 4.75}, 7.5, 26, 154).dot({8, 8}, 2.25); break;
        case Icon::eye_shut: pen.arc({8, 3.25}, 7.5, 26, 154).line({{8, 11}, {8, 13.5}})
                                .line({{4, 9.75}, {2.5, 12}}).line({{12, 9.75}, {13.5, 12}}); break;
        case Icon::lock: pen.fill({{3, 7}, {13, 7}, {13, 14}, {3, 14}}).arc({8, 5}, 2.75, 140, 400); break;
        case Icon::unlocked: pen.box(3.5, 7.5, 12.5, 13.5).arc({8, 5}, 2.75, 125, 330); break;
        case Icon::plus: pen.line({{8.5, 3}, {8.5, 14}}).line({{3, 8.5}, {14, 8.5}}); break;
        case Icon::trash: pen.line({{2, 4.5}, {14, 4.5}}).line({{3.5, 4.5}, {4.5, 14.5}, {11.5, 14.5}, {12.5, 4.5}})
                             .line({{6, 4.5}, {6.5, 1.5}, {9.5, 1.5}, {10, 4.5}}); break;
        case Icon::up: pen.line({{3.5, 10.5}, {8, 6}, {12.5, 10.5}}); break;
        case Icon::down: pen.line({{3.5, 6}, {8, 10.5}, {12.5, 6}}); break;
        case Icon::right: pen.line({{6, 3.5}, {10.5, 8}, {6, 12.5}}); break;
        case Icon::close: pen.line({{4, 4}, {12, 12}}).line({{12, 4}, {4, 12}}); break;
        case Icon::check: pen.line({{3, 8.5}, {6.5, 12}, {13, 4.5}}); break;
        case Icon::warning: pen.loop({{8.5, 2}, {15, 13.5}, {2, 13.5}}).line({{8.5, 6}, {8.5, 10}}).dot({8.5, 11.5}, 0.75); break;
        case Icon::play: pen.fill({{4, 2}, {14, 8}, {4, 14}}); break;
        case Icon::stop: pen.fill({{3, 3}, {13, 3}, {13, 13}, {3, 13}}); break;
        case Icon::rewind: pen.line({{3.5, 3}, {3.5, 13}}).fill({{13, 3}, {13, 13}, {5, 8}}); break;
        case Icon::folder: pen.loop({{1.5, 2.5}, {6, 2.5}, {7.5, 4.5}, {14.5, 4.5}, {14.5, 13.5}, {1.5, 13.5}}); break;
        case Icon::file: pen.loop({{3.5, 1.5}, {9, 1.5}, {12.5, 5}, {12.5, 14.5}, {3.5, 14.5}})
                            .line({{8.5, 1.5}, {8.5, 5.5}, {12.5, 5.5}}); break;
        case Icon::home: pen.loop({{8, 2}, {13.5, 7}, {13.5, 13.5}, {2.5, 13.5}, {2.5, 7}}).line({{8, 9}, {8, 13.5}}); break;
        case Icon::bricks: pen.box(1.5, 3.5, 14.5, 13.5).line({{1.5, 8.5}, {14.5, 8.5}})
                              .line({{6.5, 3.5}, {6.5, 8.5}}).line({{10.5, 8.5}, {10.5, 13.5}}); break;
        case Icon::picture: pen.box(1.5, 2.5, 14.5, 13.5).line({{1.5, 12}, {6, 7.5}, {12, 13.5}}).dot({11, 6}, 1.5); break;
        case Icon::tiles: pen.box(2.5, 2.5, 6.5, 6.5).box(9.5, 2.5, 13.5, 6.5).box(2.5, 9.5, 6.5, 13.5)
                             .box(9.5, 9.5, 13.5, 13.5); break;
        case Icon::mountain: pen.loop({{1, 13.5}, {6, 3}, {9.5, 9.5}, {11.5, 7}, {15, 13.5}}); break;
        case Icon::flip_x: pen.fill({{6.5, 3}, {6.5, 13}, {1, 13}}).loop({{9.5, 4}, {14.5, 12.5}, {9.5, 12.5}}); break;
        case Icon::flip_y: pen.fill({{3, 1}, {13, 6.5}, {3, 6.5}}).loop({{3.5, 9.5}, {12, 9.5}, {3.5, 14.5}}); break;
        case Icon::turn: pen.arc({8, 8.5}, 5.5, 20, 320).line({{13.5, 1.5}, {13.5, 6}, {9, 6}}); break;
        case Icon::search: pen.arc({7, 7}, 4.5, 0, 360).line({{10.25, 10.25}, {14, 14}}); break;
        case Icon::group: pen.box(1.5, 1.5, 14.5, 14.5).bar(4, 4, 9, 8).bar(7, 9, 12, 12); break;
        case Icon::ungroup: pen.box(1.5, 1.5, 8.5, 6.5).box(7.5, 9.5, 14.5, 14.5); break;
        case Icon::align_left: pen.line({{2.5, 1}, {2.5, 15}}).bar(4, 4, 14, 7).bar(4, 9, 10, 12); break;
        case Icon::align_center: pen.line({{8.5, 1}, {8.5, 15}}).bar(3, 4, 14, 7).bar(5, 9, 12, 12); break;
        case Icon::align_right: pen.line({{13.5, 1}, {13.5, 15}}).bar(2, 4, 12, 7).bar(6, 9, 12, 12); break;
        case Icon::align_top: pen.line({{1, 2.5}, {15, 2.5}}).bar(4, 4, 7, 14).bar(9, 4, 12, 10); break;
        case Icon::align_middle: pen.line({{1, 8.5}, {15, 8.5}}).bar(4, 3, 7, 14).bar(9, 5, 12, 12); break;
        case Icon::align_bottom: pen.line({{1, 13.5}, {15, 13.5}}).bar(4, 2, 7, 12).bar(9, 6, 12, 12); break;
        case Icon::distribute_x: pen.line({{2.5, 2}, {2.5, 14}}).line({{13.5, 2}, {13.5, 14}}).bar(6, 4, 10, 12); break;
        case Icon::distribute_y: pen.line({{2, 2.5}, {14, 2.5}}).line({{2, 13.5}, {14, 13.5}}).bar(4, 6, 12, 10); break;
        case Icon::points: pen.arc({13, 13}, 10, 194, 256).box(1.5, 10.5, 5.5, 14.5).box(10.5, 1.5, 14.5, 5.5)
                              .fill({{8, 7.5}, {15, 12}, {10, 15.5}}); break;
        case Icon::ellipse: pen.arc({8, 8}, 6.25, 0, 180).arc({8, 8}, 6.25, 180, 360); break;
        case Icon::polygon: pen.loop({{8, 1.5}, {14.5, 6.25}, {12, 14}, {4, 14}, {1.5, 6.25}}); break;
        case Icon::pen: pen.loop({{1.5, 14.5}, {3.5, 6}, {8.5, 3.5}, {12.5, 7.5}, {10, 12.5}})
                           .line({{1.5, 14.5}, {6.5, 9.5}}).dot({7.25, 8.75}, 1.5).line({{10, 1}, {15, 6}}); break;
        case Icon::freehand: pen.loop({{12.5, 1}, {15, 3.5}, {8.5, 9.5}, {5.5, 10.5}, {6.5, 7}})
                                .arc({3.5, 12}, 2.5, 90, 250).line({{3.5, 14.5}, {8, 13.25}, {11, 14.5}, {15, 13}}); break;
        case Icon::unite: pen.bar(1, 1, 11, 11).bar(5, 5, 15, 15); break;
        case Icon::subtract: pen.bar(1, 1, 11, 5).bar(1, 4, 5, 11).box(5.5, 5.5, 14.5, 14.5); break;
        case Icon::intersect: pen.box(1.5, 1.5, 10.5, 10.5).box(5.5, 5.5, 14.5, 14.5).bar(5, 5, 11, 11); break;
        case Icon::add_node: pen.line({{1, 12.5}, {15, 12.5}}).bar(6, 10, 11, 15).line({{8.5, 1}, {8.5, 8}}).line({{5, 4.5}, {12, 4.5}}); break;
        case Icon::smooth_node: pen.arc({8, 12}, 6.5, 170, 370).line({{1, 5}, {15, 5}}).dot({8, 5}, 2.5); break;
        case Icon::corner_node: pen.line({{2, 14}, {8, 4}, {14, 14}}).bar(5.5, 2, 10.5, 7); break;
        case Icon::text: pen.line({{2.5, 5}, {2.5, 2.5}, {14.5, 2.5}, {14.5, 5}}).line({{8.5, 2.5}, {8.5, 13.5}}).line({{5.5, 13.5}, {11.5, 13.5}}); break;
        case Icon::stamp: pen.arc({8, 4}, 2.75, 125, 415).line({{6.5, 6.25}, {6.5, 8.5}, {2.5, 8.5}, {2.5, 11.5}, {13.5, 11.5}, {13.5, 8.5}, {9.5, 8.5}, {9.5, 6.25}})
                             .line({{2, 14.5}, {14, 14.5}}); break;
        case Icon::scatter: pen.fill({{4, 0}, {7.5, 7}, {0.5, 7}}).line({{4, 7}, {4, 9}}).fill({{12.5, 2}, {15.5, 8}, {9.5, 8}}).line({{12.5, 8}, {12.5, 10}})
                               .fill({{8, 7.5}, {11.5, 14}, {4.5, 14}}).line({{8, 14}, {8, 16}}); break;
        case Icon::prefab: pen.loop({{8, 1.5}, {14.5, 8}, {8, 14.5}, {1.5, 8}}).fill({{8, 5}, {11, 8}, {8, 11}, {5, 8}}); break;
        case Icon::link: pen.arc({4.5, 8}, 3.25, 90, 270).arc({11.5, 8}, 3.25, -90, 90).line({{4.5, 4.75}, {7, 4.75}}).line({{4.5, 11.25}, {7, 11.25}})
                            .line({{9, 4.75}, {11.5, 4.75}}).line({{9, 11.25}, {11.5, 11.25}}).line({{5, 8}, {11, 8}}); break;
        case Icon::terrain: pen.fill({{2, 9}, {4, 4.5}, {7, 2.5}, {10, 3}, {12.5, 5.5}, {14, 9}})
                               .line({{0.5, 12.5}, {3, 11.25}, {5.5, 12.5}, {8, 11.25}, {10.5, 12.5}, {13, 11.25}, {15.5, 12.5}})
                               .line({{3, 14.25}, {5.5, 15.5}, {8, 14.25}, {10.5, 15.5}, {13, 14.25}}); break;
        case Icon::bucket: pen.loop({{6.5, 2.5}, {12, 8}, {6.5, 13.5}, {1, 8}}).fill({{1, 8}, {12, 8}, {6.5, 13.5}}).line({{4.5, 0.5}, {6.5, 2.5}})
                              .dot({14, 13}, 1.75).fill({{14, 9.5}, {15.5, 12.25}, {12.5, 12.25}}); break;
        case Icon::line: pen.bar(1, 11, 5, 15).bar(11, 1, 15, 5).line({{3, 13}, {13, 3}}); break;
        case Icon::marquee: pen.line({{2.5, 5}, {2.5, 2.5}, {5, 2.5}}).line({{11, 2.5}, {13.5, 2.5}, {13.5, 5}}).line({{13.5, 11}, {13.5, 13.5}, {11, 13.5}})
                               .line({{5, 13.5}, {2.5, 13.5}, {2.5, 11}}).line({{7, 2.5}, {9, 2.5}}).line({{7, 13.5}, {9, 13.5}})
                               .line({{2.5, 7}, {2.5, 9}}).line({{13.5, 7}, {13.5, 9}}); break;
        case Icon::eyedropper: pen.line({{8.5, 5}, {2.5, 11}, {1.5, 14.5}, {5, 13.5}, {11, 7.5}}).line({{7, 3.5}, {12.5, 9}})
                                  .fill({{8.5, 5}, {11.5, 2}, {14, 4.5}, {11, 7.5}}).dot({12.75, 3.25}, 1.9F); break;
        case Icon::objects: pen.line({{6, 9.5}, {1.5, 9.5}, {1.5, 1.5}, {10.5, 1.5}, {10.5, 5}}).arc({10.5, 10.5}, 4.25, 0, 180).arc({10.5, 10.5}, 4.25, 180, 360); break;
        case Icon::dice: pen.box(2.5, 2.5, 13.5, 13.5).dot({5.5, 5.5}, 1.2F).dot({8, 8}, 1.2F).dot({10.5, 10.5}, 1.2F); break;
        case Icon::minus: pen.line({{3, 8.5}, {14, 8.5}}); break;
        case Icon::box: pen.box(1.5, 3.5, 14.5, 12.5); break;
        case Icon::pin: pen.arc({8, 6}, 4.5, 145, 395).line({{4.3F, 8.6F}, {8, 14.5}, {11.7F, 8.6F}}).dot({8, 6}, 1.5); break;
        case Icon::polyline: pen.line({{1.5, 13}, {5.5, 4}, {10.5, 11}, {14.5, 3}}).dot({5.5, 4}, 1.75).dot({10.5, 11}, 1.75); break;
        case Icon::key: pen.fill({{8, 3}, {13, 8}, {8, 13}, {3, 8}}); break;
        case Icon::no_key: pen.loop({{8, 3.5}, {12.5, 8}, {8, 12.5}, {3.5, 8}}); break;
        case Icon::loop: pen.line({{2.5, 8.5}, {2.5, 4.5}, {12, 4.5}}).fill({{11, 1.5}, {14.5, 4.5}, {11, 7.5}})
                            .line({{13.5, 8.5}, {13.5, 11.5}, {4, 11.5}}).fill({{5, 8.5}, {5, 14.5}, {1.5, 11.5}}); break;
        case Icon::camera: pen.box(1.5, 4.5, 10.5, 11.5).loop({{10.5, 8}, {14.5, 5}, {14.5, 11}}); break;
        case Icon::layer: pen.loop({{8, 3}, {14, 6.5}, {8, 10}, {2, 6.5}}).line({{2, 10}, {8, 13.5}, {14, 10}}); break;
    }
    // clang-format on
}

}  // namespace scenery
