#include "renderer/plan/shapes/solid_boxes.h"

#include <span>

namespace scenery {
namespace {

/// Takes boxes out of rows of spans, the tallest first.
class BoxCutter {
public:
    explicit BoxCutter(const Mask& mask) {
        for (const MaskRun& run : mask.runs) {
            if (run.block != MaskRun::solid) continue;
            if (rows_.empty()) top_ = run.row;
            rows_.resize(static_cast<std::size_t>(run.row - top_) + 1);
            rows_.back().emplace_back(run.first, run.end);
        }
    }

    std::vector<IntRect> cut() {
        for (const int height : {16, 4, 1}) {
            growing_.clear();
            for (int row = 0; row + height <= std::ssize(rows_); row += height) cut_from(row, height);
        }
        return std::move(boxes_);
    }

private:
    /// From x to just before y, left to right.
    using Spans = std::vector<glm::ivec2>;

    void cut_from(int top, int height) {
        const std::span rows = std::span(rows_).subspan(top, height);
        common_ = rows.front();
        for (const Spans& row : rows.subspan(1)) keep_what_is_in(row);
        std::erase_if(common_, [&](glm::ivec2 span) { return 4 * (span.y - span.x) < height; });
        if (height > 1 && !common_.empty()) {
            for (Spans& row : rows) remove_common_from(row);
        }
        std::swap(growing_, grown_);
        growing_.clear();
        auto above = grown_.begin();
        for (const glm::ivec2 span : common_) {
            while (above != grown_.end() && boxes_[*above].min.x < span.x) ++above;
            const bool goes_on =
                above != grown_.end() && boxes_[*above].min.x == span.x && boxes_[*above].max.x == span.y;
            growing_.push_back(goes_on ? *above : boxes_.size());
            if (!goes_on) boxes_.push_back({{span.x, top_ + top}, {span.y, top_ + top}});
            boxes_[growing_.back()].max.y += height;
        }
    }

    void keep_what_is_in(const Spans& row) {
        scratch_.clear();
        for (auto a = common_.cbegin(), b = row.begin(); a != common_.cend() && b != row.end();) {
            const glm::ivec2 both{std::max(a->x, b->x), std::min(a->y, b->y)};
            if (both.x < both.y) scratch_.push_back(both);
            ++(a->y < b->y ? a : b);
        }
        std::swap(common_, scratch_);
    }

    void remove_common_from(Spans& row) {
        scratch_.clear();
        auto taken = common_.begin();
        for (glm::ivec2 span : row) {
            for (; taken != common_.end() && taken->y <= span.y; ++taken) {
                if (span.x < taken->x) scratch_.emplace_back(span.x, taken->x);
                span.x = taken->y;
            }
            if (span.x < span.y) scratch_.push_back(span);
        }
        std::swap(row, scratch_);
    }

    int top_ = 0;
    std::vector<Spans> rows_;
    Spans common_;
    Spans scratch_;
    std::vector<IntRect> boxes_;
    std::vector<std::size_t> growing_;  ///< The boxes that end at the last row that was cut from.
    std::vector<std::size_t> grown_;
};

}  // namespace

std::vector<IntRect> solid_boxes(const Mask& mask) {
    return BoxCutter(mask).cut();
}

}  // namespace scenery
