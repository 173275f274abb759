#pragma once

#include <filesystem>
#include <memory>

#include "materials/bitmap.h"

namespace scenery {

/// Streams an RGBA PNG, so that a picture need not fit in memory. The file appears only on `finish`.
/// Every failure throws `Error`.
class PngWriter {
public:
    PngWriter(const std::filesystem::path& file, glm::ivec2 size);
    ~PngWriter();
    PngWriter(const PngWriter&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;

    /// `rows` is as wide as the picture, with straight alpha.
    void append(const Bitmap& rows);
    void finish();

private:
    struct State;
    std::unique_ptr<State> state_;
};

void write_png(const std::filesystem::path& file, const Bitmap& picture);

}  // namespace scenery
