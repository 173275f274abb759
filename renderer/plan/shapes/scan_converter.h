#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "renderer/plan/coverage.h"
#include "renderer/plan/shapes/flattening.h"
#include "renderer/plan/shapes/mask.h"

namespace scenery {

/// Turns polygons into masks, at a cost that follows the length of their edges. It adds up signed areas,
/// which is exact until edges cross or coincide within a pixel; there it counts samples.
class ScanConverter {
public:
    /// Unless it is `smooth`, a pixel is in or out by its centre. It leaves out the edges that `covered`
    /// hides.
    ScanConverter(bool smooth, const Coverage& covered) : smooth_(smooth), covered_(covered) {}

    /// Replaces `mask` with what the polygons cover of the blocks that hold `pixels`.
    void convert(const Polygons& polygons, const Transform& to_pixels, FillRule rule, const IntRect& pixels,
                 Mask& mask);

private:
    /// Modulo 256.
    using Windings = std::array<std::int8_t, samples_a_pixel>;

    /// What the edges in one pixel add to its own winding, and to that of all pixels to its right.
    struct Cell {
        Windings own{};
        Windings onward{};
        float own_mean = 0;
        float onward_mean = 0;
    };

    struct CellBlock {
        std::array<std::uint32_t, block_pixels> cells{};  ///< 0 for none.
        PixelSet used = 0;
        bool hidden = false;  ///< Then each row has one cell, with only what goes onward.
    };

    /// The state of a sweep along one row of pixels.
    struct RowSweep {
        Windings windings{};
        float mean = 0;
        PixelPart part;  ///< Of a pixel with no edge in it.

        void pass(const Cell& cell);
    };

    // Places count from the corner of the first block.
    void add_edge(glm::dvec2 from, glm::dvec2 to);
    /// It lies within the blocks, and goes down.
    void add_clipped_edge(glm::dvec2 top, glm::dvec2 bottom, int sense);
    /// Its ends count from the pixel's corner.
    void add_to_cell(Cell& cell, glm::vec2 top, glm::vec2 bottom, float slope, int sense) const;
    void add_onward(Cell& cell, float top, float bottom, int sense) const;
    [[nodiscard]] CellBlock& block_at(int x, int y);
    [[nodiscard]] Cell& cell_in(CellBlock& block, int x, int y);

    void sweep(int row, Mask& mask);
    [[nodiscard]] MaskBlock sweep_block(const CellBlock& cells, std::array<RowSweep, block_side>& rows) const;
    [[nodiscard]] PixelPart part_beyond_edges(const RowSweep& row) const;
    [[nodiscard]] PixelPart part_of(const Windings& windings, float mean) const;

    bool smooth_;
    const Coverage& covered_;
    FillRule rule_ = FillRule::nonzero;
    IntRect blocks_;
    glm::ivec2 size_{0};  ///< Of `blocks_`, in pixels.
    int words_a_row_ = 0;
    // These two are all 0 between calls.
    std::vector<std::uint64_t> touched_;        ///< A bit a block.
    std::vector<std::uint32_t> block_numbers_;  ///< Indexes `cell_blocks_`.
    std::vector<CellBlock> cell_blocks_;
    std::vector<Cell> cells_;
};

}  // namespace scenery
