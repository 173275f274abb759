#include "app/export/export_files.h"

#include <fmt/core.h>

#include "app/export/inputs.h"
#include "renderer/base/text.h"
#include "renderer/formats/files.h"
#include "renderer/formats/images.h"
#include "renderer/formats/png_writer.h"
#include "renderer/scene/document.h"
#include "renderer/scene/scene_access.h"

namespace scenery {
namespace {

constexpr std::size_t hash_digits = 12;
constexpr std::string_view picture_extension = ".png";

std::string hash_text(const Bitmap& picture) {
    return fmt::format("{:016x}", hash_of(picture)).substr(16 - hash_digits);
}

/// The hash in the name that `text` has up to `extension_at`.
std::string_view hash_before(std::string_view text, std::size_t extension_at) {
    return extension_at < hash_digits ? "" : text.substr(extension_at - hash_digits, hash_digits);
}

/// Only what every file system, and every format that names files, takes as it is.
std::string plain_label(std::string_view label) {
    constexpr std::size_t longest = 40;
    std::string plain;
    for (const char letter : folded_case(std::string(label.substr(0, longest)))) {
        const bool is_plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (is_plain || (!plain.empty() && plain.back() != '-')) plain += is_plain ? letter : '-';
    }
    if (plain.ends_with('-')) plain.pop_back();
    return plain.empty() ? "picture" : plain;
}

/// `level.tmx` has `level_tmx`, so that exports in several formats keep apart.
std::filesystem::path folder_beside(const std::filesystem::path& file) {
    std::string name = file.filename().string();
    const bool is_text = is_utf8(name);
    const auto is_awkward = [&](unsigned char letter) {
        return letter < ' ' || letter == '.' || letter == '\\' || letter == ':' || (letter > '~' && !is_text);
    };
    std::ranges::replace_if(name, is_awkward, '_');
    return file.parent_path() / name;
}

bool is_taken(const std::filesystem::path& path) {
    std::error_code unreadable;
    return std::filesystem::exists(std::filesystem::symlink_status(path, unreadable));
}

bool is_untouched(const std::filesystem::path& picture, std::string_view hash) {
    try {
        return hash_text(read_image(picture)) == hash;
    } catch (const Error&) {
        return false;
    }
}

std::filesystem::path checked_output(const Scene& scene, const std::filesystem::path& file) {
    refuse_to_overwrite_scene(scene, file);
    return file;
}

}  // namespace

ExportFiles::ExportFiles(const Scene& scene, const std::filesystem::path& file)
    : scene_(scene), file_(checked_output(scene, file)), folder_(folder_beside(file)), main_(file) {}

void ExportFiles::make_folder() {
    std::error_code error;
    if (std::filesystem::is_directory(folder_, error)) return;
    if (!is_taken(folder_)) added_.add(folder_);
    std::filesystem::create_directory(folder_, error);
    if (error)
        throw Error(display_name(folder_), "", "cannot make the folder for the pictures: " + error.message());
}

std::string ExportFiles::add_picture(std::string_view label, const Bitmap& picture,
                                     const std::string& import_settings) {
    const std::string hash = hash_text(picture);
    std::string& reference = references_[{hash, import_settings}];
    if (!reference.empty()) return reference;
    make_folder();
    std::string name;
    for (int number = 1;; ++number) {
        name = fmt::format("{}{}-{}{}", plain_label(label), number > 1 ? fmt::format("-{}", number) : "",
                           hash, picture_extension);
        if (names_.contains(name)) continue;
        if (!is_taken(folder_ / name)) {
            added_.add(folder_ / name);
            write_png(folder_ / name, picture);
            break;
        }
        if (is_untouched(folder_ / name, hash)) break;
    }
    if (const auto settings = folder_ / (name + ".import"); !import_settings.empty() && !is_taken(settings)) {
        added_.add(settings);
        write_file(settings, import_settings);
    }
    names_.insert(name);
    pixels_ += std::ssize(picture.pixels);
    return reference = folder_.filename().string() + '/' + name;
}

std::vector<std::filesystem::path> ExportFiles::outdated_pictures() const {
    std::string text;
    try {
        text = read_ordinary_file(file_);
    } catch (const Error&) {
        return {};
    }
    std::set<std::string_view> hashes;
    for (std::size_t at = 0; (at = text.find(picture_extension, at)) != std::string::npos; ++at)
        hashes.insert(hash_before(text, at));
    std::set<std::filesystem::path> inputs{real_path(SceneAccess::document(scene_).source.file)};
    for (const auto& input : files_used(SceneAccess::document(scene_))) inputs.insert(real_path(input));

    std::vector<std::filesystem::path> outdated;
    for (const std::filesystem::path& entry : list_folder(folder_)) {
        const std::string name = entry.filename().string();
        if (!name.ends_with(picture_extension) || names_.contains(name)) continue;
        const std::string_view hash = hash_before(name, name.size() - picture_extension.size());
        if (hashes.contains(hash) && text.find('/' + name) != std::string::npos &&
            !inputs.contains(real_path(folder_ / name)) && is_untouched(folder_ / name, hash))
            outdated.push_back(folder_ / name);
    }
    return outdated;
}

void ExportFiles::commit(std::string_view text) {
    const std::vector<std::filesystem::path> outdated = outdated_pictures();
    main_.write(text.data(), text.size());
    added_.commit_with(main_);
    // The export is whole by now, so what cannot be removed is no failure.
    std::error_code ignored;
    for (std::filesystem::path picture : outdated) {
        std::filesystem::remove(picture, ignored);
        std::filesystem::remove(picture += ".import", ignored);
    }
}

}  // namespace scenery
