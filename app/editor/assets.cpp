#include "app/editor/assets.h"

#include <algorithm>
#include <utility>

#include "app/editor/commands/svg_commands.h"
#include "app/editor/files/files.h"
#include "renderer/base/text.h"
#include "renderer/formats/files.h"
#include "renderer/formats/images.h"
#include "renderer/formats/linked_prefab.h"
#include "renderer/formats/scene_file.h"
#include "renderer/operations/prefab_bundle.h"
#include "renderer/scene/parts.h"
#include "renderer/system/disk.h"

namespace scenery {
namespace {

std::vector<Asset> prefabs_in(const Document& document) {
    std::vector<Asset> assets;
    for (std::string& name : prefab_names(document)) assets.push_back({std::move(name)});
    return assets;
}

}  // namespace

void Assets::open_library(const std::filesystem::path& file) {
    library_job_.start([file] {
        std::vector<std::filesystem::path> files = list_folder(file.parent_path());
        std::erase_if(files, [&](const std::filesystem::path& each) {
            return each.extension() != ".scene" || each.filename() == file.filename();
        });
        files.insert(files.begin(), file);
        std::vector<Document> libraries;
        libraries.reserve(files.size());
        for (const std::filesystem::path& each : files) libraries.push_back(load_document(each));
        return libraries;
    });
}

void Assets::open_folder(const std::filesystem::path& folder) {
    folder_ = real_path(folder);
    folder_written_.reset();
    images_.clear();
    svgs_.clear();
    list_images();
}

bool Assets::update() {
    const bool has_library = library_job_.done();
    if (has_library) finish_reading_library();
    const bool has_images = read_wanted_images();
    const bool has_svg = take_read_svg();
    return list_images() || has_library || has_images || has_svg;
}

void Assets::finish_reading_library() {
    if (library_job_.started()) session_.messages.attempt([&] { libraries_ = *library_job_.take(true); });
}

std::vector<Asset> Assets::list(AssetSource source) const {
    if (source == AssetSource::folder) return folder_images_;
    if (source == AssetSource::scene) return prefabs_in(session_.document());
    std::vector<Asset> assets;
    for (const Document& library : libraries_)
        std::ranges::move(prefabs_in(library), std::back_inserter(assets));
    return assets;
}

std::vector<Asset> Assets::search(const std::string& text) const {
    const std::string wanted = folded_case(text);
    std::vector<Asset> found;
    for (const AssetSource source : {AssetSource::scene, AssetSource::library, AssetSource::folder}) {
        for (Asset& asset : list(source)) {
            const bool is_listed = source == AssetSource::library && !library_of(asset.prefab);
            if (!is_listed && folded_case(asset.title()).find(wanted) != std::string::npos)
                found.push_back(std::move(asset));
        }
    }
    return found;
}

const Document* Assets::home_of(std::string_view prefab) const {
    if (has_prefab(session_.document(), prefab)) return &session_.document();
    if (const auto svg = svgs_.find(prefab); svg != svgs_.end()) return &svg->second.home;
    return library_of(prefab);
}

const Document* Assets::library_of(std::string_view prefab) const {
    if (has_prefab(session_.document(), prefab)) return nullptr;
    const auto found = std::ranges::find_if(
        libraries_, [&](const Document& library) { return has_prefab(library, prefab); });
    return found == libraries_.end() ? nullptr : &*found;
}

PartsRef Assets::parts_of(std::string_view prefab) const {
    const Document* home = home_of(prefab);
    if (!home) return nullptr;
    if (const LinkedPrefab* link = find_link(*home, prefab)) return link->content->parts;
    const auto made = home->expansions.by_name.find(prefab);
    return made == home->expansions.by_name.end() ? nullptr : made->second;
}

ImageRef Assets::image_if_read(const std::filesystem::path& file) {
    if (const auto known = images_.find(file); known != images_.end()) return known->second.image;
    if (!image_job_.started()) images_wanted_.insert(file);
    return nullptr;
}

ImageRef Assets::require_image(const std::filesystem::path& file) {
    ReadImage& known = images_[file];
    if (!known.image || known.written != time_written(file)) known = read_stamped(file);
    if (!known.image->usable()) throw Error("", "", known.image->problem);
    return known.image;
}

std::optional<Rect> Assets::bounds_of(const Asset& asset) {
    if (asset.is_prefab()) {
        if (!asset.image.empty()) ask_for_svg(asset.image);
        const PartsRef parts = parts_of(asset.prefab);
        return parts && problem_of(asset).empty() ? parts->bounds : std::nullopt;
    }
    const ImageRef image = image_if_read(asset.image);
    return image && image->usable() ? std::optional(Rect{{0, 0}, image->size}) : std::nullopt;
}

std::string Assets::problem_of(const Asset& asset) {
    if (!asset.is_prefab()) {
        const ImageRef image = image_if_read(asset.image);
        return image ? image->problem : "";
    }
    const auto svg = svgs_.find(asset.prefab);
    if (svg == svgs_.end()) return {};
    const LinkedContent& content = *svg->second.home.settings.links.front().content;
    return content.parts->is_marker ? content.summary.problems.front().message : "";
}

std::string Assets::bring_in(const std::string& prefab) {
    if (const Document* library = library_of(prefab)) add_missing(session_, bundle_for(*library, prefab));
    return has_prefab(session_.document(), prefab) || !is_svg_file(prefab) ? prefab
                                                                           : link_file(session_, prefab);
}

std::vector<std::string> Assets::chosen_prefabs() const {
    std::vector<std::string> names;
    for (const Asset& asset : chosen) {
        if (asset.is_prefab() && home_of(asset.prefab)) names.push_back(asset.prefab);
    }
    return names;
}

Assets::ReadImage Assets::read_stamped(const std::filesystem::path& file) {
    const std::filesystem::file_time_type written = time_written(file);
    return {load_image_asset(file), written};
}

bool Assets::read_wanted_images() {
    if (!images_wanted_.empty()) {
        image_job_.start([files = std::exchange(images_wanted_, {})] {
            std::vector<ReadImage> read;
            std::ranges::transform(files, std::back_inserter(read), read_stamped);
            return read;
        });
    }
    const std::optional<std::vector<ReadImage>> read = image_job_.take(false);
    if (!read) return false;
    for (const ReadImage& each : *read) images_[each.image->path] = each;
    return true;
}

void Assets::ask_for_svg(const std::filesystem::path& file) {
    const auto known = svgs_.find(file.string());
    if (svg_job_.started() || (known != svgs_.end() && known->second.written == time_written(file))) return;
    svg_job_.start([file] {
        ReadSvg read{.written = time_written(file)};
        read.home.settings.links.push_back({file.string(), read_linked_content(file, "", {})});
        return read;
    });
}

bool Assets::take_read_svg() {
    std::optional<ReadSvg> read = svg_job_.take(false);
    if (!read) return false;
    const std::string path = read->home.settings.links.front().name;
    svgs_[path] = std::move(*read);
    return true;
}

bool Assets::list_images() {
    if (folder_.empty()) return false;
    const std::filesystem::file_time_type written = time_written(folder_);
    if (std::exchange(folder_written_, written) == written) return false;
    folder_images_.clear();
    for (const std::filesystem::path& file : list_folder(folder_)) {
        if (is_image_file(file)) folder_images_.push_back({.image = file});
        if (is_svg_file(file)) folder_images_.push_back({file.string(), file});
    }
    std::ranges::sort(folder_images_, {}, [](const Asset& asset) { return folded_case(asset.title()); });
    const auto is_stale = [](const auto& known) { return known.second.written != time_written(known.first); };
    std::erase_if(images_, is_stale);
    std::erase_if(svgs_, is_stale);
    return true;
}

}  // namespace scenery
