#pragma once

#include <filesystem>
#include <memory>

#include "renderer/formats/picture_writer.h"

namespace scenery {

/// Streams an RGBA PNG, so that a picture need not fit in memory.
class PngWriter final : public PictureWriter {
public:
    /// A `dpi` above 0 is noted in it.
    PngWriter(const std::filesystem::path& file, glm::ivec2 size, int dpi = 0);
    ~PngWriter() override;
    PngWriter(const PngWriter&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;

    void append(const Bitmap& rows) override;
    void finish() override;

private:
    struct State;
    std::unique_ptr<State> state_;
};

void write_png(const std::filesystem::path& file, const Bitmap& picture);

}  // namespace scenery
