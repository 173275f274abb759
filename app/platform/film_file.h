#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/platform/child_process.h"
#include "renderer/formats/picture_writer.h"
#include "renderer/formats/safe_file.h"

namespace scenery {

enum class FilmFormat : std::uint8_t { mp4, webm, gif };

/// Nothing unless the name is that of one.
[[nodiscard]] std::optional<FilmFormat> film_format_of(const std::filesystem::path& file);

struct FilmSettings {
    FilmFormat format = FilmFormat::mp4;
    glm::ivec2 size{0};
    double fps = 30;
    bool has_alpha = false;
    /// A GIF's colours are chosen from this many first frames, which are then left out. With 0 they are
    /// chosen from all, which ffmpeg then holds in memory.
    int sample_frames = 0;

    /// Why there can be no such film; nothing if there can.
    [[nodiscard]] std::optional<std::string> refusal() const;
    /// How it will differ from what is asked; nothing if it will not.
    [[nodiscard]] std::optional<std::string> caveat() const;
};

/// Takes the rows of one frame after another, and has the `ffmpeg` program encode them.
class FilmFile final : public PictureWriter {
public:
    FilmFile(const std::filesystem::path& file, const FilmSettings& settings);

    void append(const Bitmap& rows) override;
    void finish() override;
    /// From any thread. A call that is waiting for ffmpeg then throws.
    void abandon() { encoder_->kill(); }

private:
    [[noreturn]] void fail(const std::string& how) const;

    std::string name_;
    bool is_over_white_;
    SafeFile file_;
    std::optional<ChildProcess> encoder_;
};

}  // namespace scenery
