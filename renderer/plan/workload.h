#pragma once

namespace scenery {

/// Roughly what planning and drawing something takes.
struct Workload {
    double samples = 0;   ///< Pixels that are shaded, in those of one bilinear fetch.
    double pieces = 0;    ///< Quads and edge blocks, each planned and set up by itself.
    bool blends = false;  ///< It mixes with what is behind it, so it cannot be drawn apart from that.

    Workload& operator+=(const Workload& other) {
        blends = blends || other.blends;
        samples += other.samples;
        pieces += other.pieces;
        return *this;
    }
};

}  // namespace scenery
