#include "app/platform/film_file.h"

#include <fmt/core.h>
#include <scenery/error.h>

#include <system_error>
#include <vector>

#include "materials/color.h"
#include "renderer/formats/files.h"

namespace scenery {
namespace {

bool is_padded(const FilmSettings& film) {
    return film.format == FilmFormat::mp4 && film.size % 2 != glm::ivec2(0);
}

/// Players take untagged video for BT.601 or for a television's gamma, and then show other colours.
std::vector<std::string> video_arguments(const FilmSettings& film) {
    std::string filters = "scale=out_color_matrix=bt709:out_range=tv:flags=area+accurate_rnd+full_chroma_inp";
    if (is_padded(film))
        filters = fmt::format("pad=iw+{0}:ih+{1},fillborders=right={0}:bottom={1}:mode=smear,{2}",
                              film.size.x % 2, film.size.y % 2, filters);
    const bool keeps_alpha = film.has_alpha && film.format == FilmFormat::webm;
    return {"-vf",         filters,        "-pix_fmt",         keeps_alpha ? "yuva420p" : "yuv420p",
            "-colorspace", "bt709",        "-color_primaries", "bt709",
            "-color_trc",  "iec61966-2-1", "-color_range",     "tv"};
}

/// One palette for all frames, and a dither that stays put, so that only what moves takes any room.
std::string gif_filters(const FilmSettings& film) {
    const bool samples = film.sample_frames > 0;
    return fmt::format(
        "split[a][b];[a]{}palettegen[colors];[b]{}[film];[film][colors]paletteuse=dither=bayer:bayer_scale=4:"
        "diff_mode=rectangle",
        samples ? fmt::format("trim=end_frame={},", film.sample_frames) : "",
        samples ? fmt::format("trim=start_frame={},setpts=PTS-STARTPTS", film.sample_frames) : "null");
}

/// The file's name is no part of it.
std::vector<std::string> ffmpeg_command(const FilmSettings& film) {
    std::vector<std::string> command{"ffmpeg",      "-v",
                                     "error",       "-y",
                                     "-f",          "rawvideo",
                                     "-pix_fmt",    "rgba",
                                     "-video_size", fmt::format("{}x{}", film.size.x, film.size.y),
                                     "-framerate",  fmt::format("{}", film.fps),
                                     "-i",          "pipe:0"};
    const auto add = [&](const std::vector<std::string>& words) {
        command.insert(command.end(), words.begin(), words.end());
    };
    // Without -xerror it reports success though it could not write the end of the file.
    add({"-xerror", "-fflags", "+bitexact"});
    if (film.format != FilmFormat::gif) add(video_arguments(film));
    switch (film.format) {
        case FilmFormat::mp4:
            add({"-c:v", "libx264", "-preset", "veryfast", "-tune", "psnr", "-crf", "10", "-movflags",
                 "+faststart", "-f", "mp4"});
            break;
        case FilmFormat::webm:
            add({"-c:v", "libvpx-vp9", "-crf", "22", "-b:v", "0", "-cpu-used", "5", "-row-mt", "1", "-f",
                 "webm"});
            break;
        case FilmFormat::gif: add({"-filter_complex", gif_filters(film), "-f", "gif"}); break;
    }
    return command;
}

Bitmap rows_over_white(Bitmap rows) {
    for (Color& pixel : rows.pixels) pixel = over_white(pixel);
    return rows;
}

}  // namespace

std::optional<FilmFormat> film_format_of(const std::filesystem::path& file) {
    if (has_extension(file, {".mp4"})) return FilmFormat::mp4;
    if (has_extension(file, {".webm"})) return FilmFormat::webm;
    return has_extension(file, {".gif"}) ? std::optional(FilmFormat::gif) : std::nullopt;
}

std::optional<std::string> FilmSettings::refusal() const {
    constexpr int longest_side = 8192;
    if (std::max(size.x, size.y) > longest_side)
        return fmt::format("{} x {} pixels is past a film's limit of {} a side", size.x, size.y,
                           longest_side);
    const double most_fps = format == FilmFormat::gif ? 100 : 1000;
    if (fps > most_fps) return fmt::format("this format holds at most {} frames a second", most_fps);
    return std::nullopt;
}

std::optional<std::string> FilmSettings::caveat() const {
    if (is_padded(*this))
        return fmt::format(
            "players need an MP4's sides to be even, so its last pixels are repeated to make it {} x {}",
            size.x + size.x % 2, size.y + size.y % 2);
    if (format == FilmFormat::mp4 && has_alpha)
        return "an MP4 has no alpha, so its background is white; a WebM keeps it";
    if (format == FilmFormat::gif && fps > 50)
        return "browsers slow down a GIF of more than 50 frames a second";
    return std::nullopt;
}

FilmFile::FilmFile(const std::filesystem::path& file, const FilmSettings& settings)
    : name_(display_name(file)),
      is_over_white_(settings.has_alpha && settings.format == FilmFormat::mp4),
      file_(file) {
    if (const auto refusal = settings.refusal()) throw Error(name_, "", *refusal);
    try {
        encoder_.emplace(ffmpeg_command(settings), file_.temporary().empty() ? file : file_.temporary());
    } catch (const std::system_error& error) {
        if (error.code() != std::errc::no_such_file_or_directory)
            fail("could not be started: " + error.code().message());
        throw Error(
            name_, "",
            "a film needs the ffmpeg program, which was not found; install it, and have it on the PATH");
    }
}

void FilmFile::append(const Bitmap& rows) {
    const auto send = [&](const Bitmap& pixels) {
        return encoder_->write(std::as_bytes(std::span(pixels.pixels)));
    };
    if (!(is_over_white_ ? send(rows_over_white(rows)) : send(rows)))
        fail(encoder_->wait().value_or("ended before the last frame"));
}

void FilmFile::finish() {
    if (const std::optional<std::string> failure = encoder_->wait()) fail(*failure);
    std::error_code is_no_file;
    if (std::filesystem::file_size(file_.temporary(), is_no_file) == 0) fail("ended, and wrote nothing");
    file_.commit();
}

void FilmFile::fail(const std::string& how) const {
    throw Error(name_, "", "the film was not written, as ffmpeg " + how);
}

}  // namespace scenery
