#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/editor/session.h"
#include "cache/background_job.h"

namespace scenery {

/// What can be stamped: a prefab, or else an image. An SVG in the folder is both: a prefab whose name is its
/// path.
struct Asset {
    std::string prefab;  ///< The scene's, or the library's if the scene has none of that name.
    std::filesystem::path image;

    [[nodiscard]] bool is_prefab() const { return !prefab.empty(); }
    [[nodiscard]] std::string title() const { return image.empty() ? prefab : image.filename().string(); }

    bool operator==(const Asset&) const = default;
};

enum class AssetSource : std::uint8_t { scene, library, folder };

/// What the asset panel offers, and which of it the user has chosen. Files are read on another thread.
class Assets {
public:
    explicit Assets(Session& session) : session_(session) {}

    /// Offers the prefabs of that scene, and then those of the other scenes in its folder.
    void open_library(const std::filesystem::path& file);
    /// Offers the images and SVGs in it, and follows them as they come and go.
    void open_folder(const std::filesystem::path& folder);
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

    /// Returns whether there is more, or less, to show.
    bool update();
    [[nodiscard]] bool reading() const {
        return library_job_.started() || image_job_.started() || !images_wanted_.empty() ||
               svg_job_.started();
    }
    void finish_reading_library();

    [[nodiscard]] std::vector<Asset> list(AssetSource source) const;
    /// Those of all sources that have `text` in their titles, in any letter case.
    [[nodiscard]] std::vector<Asset> search(const std::string& text) const;

    /// The document that has the prefab; null if none does.
    [[nodiscard]] const Document* home_of(std::string_view prefab) const;
    /// Null if there is no such prefab.
    [[nodiscard]] PartsRef parts_of(std::string_view prefab) const;
    /// Null until it has been read, which this asks for.
    [[nodiscard]] ImageRef image_if_read(const std::filesystem::path& file);
    /// As its file is now. Throws `Error` if that is broken.
    [[nodiscard]] ImageRef require_image(const std::filesystem::path& file);
    /// In its own frame. Nothing for one that shows nothing, or is not read yet.
    [[nodiscard]] std::optional<Rect> bounds_of(const Asset& asset);

    /// Why it cannot be used; empty if it can, or is not read yet.
    [[nodiscard]] std::string problem_of(const Asset& asset);

    /// Gives the scene a prefab of the library, unless it has one of that name, or links an SVG of the
    /// folder. That is part of the open gesture. Returns what the scene calls it.
    [[nodiscard]] std::string bring_in(const std::string& prefab);
    /// Those of `chosen` that are prefabs and still exist.
    [[nodiscard]] std::vector<std::string> chosen_prefabs() const;

    std::vector<Asset> chosen;  ///< The latest is last.
    AssetSource shown = AssetSource::library;

private:
    struct ReadImage {
        ImageRef image;
        std::filesystem::file_time_type written;
    };

    struct ReadSvg {
        Document home;  ///< Links it, and has nothing else.
        std::filesystem::file_time_type written;
    };

    /// Null if none has it, or the scene has its own.
    [[nodiscard]] const Document* library_of(std::string_view prefab) const;
    [[nodiscard]] static ReadImage read_stamped(const std::filesystem::path& file);
    /// Each returns whether anything has changed.
    bool read_wanted_images();
    bool take_read_svg();
    bool list_images();
    void ask_for_svg(const std::filesystem::path& file);

    Session& session_;
    std::vector<Document> libraries_;
    BackgroundJob<std::vector<Document>> library_job_;
    std::filesystem::path folder_;
    std::optional<std::filesystem::file_time_type> folder_written_;
    std::vector<Asset> folder_images_;
    std::map<std::filesystem::path, ReadImage> images_;
    std::set<std::filesystem::path> images_wanted_;  ///< Since the last job began.
    BackgroundJob<std::vector<ReadImage>, Lane::bulk> image_job_;
    std::map<std::string, ReadSvg, std::less<>> svgs_;  ///< By path.
    BackgroundJob<ReadSvg, Lane::bulk> svg_job_;
};

}  // namespace scenery
