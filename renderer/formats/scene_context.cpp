#include "renderer/formats/scene_context.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "renderer/base/assertion.h"
#include "renderer/formats/files.h"
#include "renderer/formats/fonts.h"
#include "renderer/formats/images.h"
#include "renderer/formats/scene_versions.h"
#include "renderer/formats/uris.h"
#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

/// Of each severity. A mistake repeated a million times is as clear after this many.
constexpr std::size_t most_diagnostics = 1000;

/// From the root, a drive or a server, on this machine or another.
bool is_absolute_reference(std::string_view spelling) {
    const auto is_slash = [&](std::size_t at) { return spelling.find_first_of("/\\", at) == at; };
    return is_slash(0) || (is_slash(2) && spelling[1] == ':');
}

/// Whether `spelling`, which in `first` meant `meant`, can stay as it is in `file`.
bool is_still_right(const FirstText& first, const std::string& spelling, const std::filesystem::path& meant,
                    const std::filesystem::path& file, const FileSource& files) {
    const std::filesystem::path there = files.resolve(first.file, spelling);
    const std::filesystem::path here = files.resolve(file, spelling);
    if (there == meant && (here == there || is_absolute_reference(spelling))) return true;
    if (files.resolve(first.file, ".") == files.resolve(file, ".")) return true;
    // The whole project may have been moved while it was open.
    return !files.exists(meant) && files.exists(here);
}

}  // namespace

JsonObject::JsonObject(JsonNode node) : node_(node) {
    if (!node.is(JsonType::object)) node.fail_expecting("an object");
}

std::optional<JsonNode> JsonObject::find(std::string_view name) {
    SCENERY_ASSERT(asked_count_ < asked_.size());
    if (!was_asked_for(name)) asked_[asked_count_++] = name;
    return node_.find(name);
}

JsonNode JsonObject::operator[](std::string_view name) {
    const std::optional<JsonNode> member = find(name);
    return member ? *member : node_[name];
}

bool JsonObject::was_asked_for(std::string_view name) const {
    return std::find(asked_.begin(), asked_.begin() + asked_count_, name) != asked_.begin() + asked_count_;
}

ReadContext ReadContext::for_saving(std::filesystem::path file, const FirstText* first,
                                    const FileSource& files) {
    ReadContext context(std::move(file), std::make_shared<AssetCache>(files));
    context.saving_ = true;
    if (!first) return context;
    for (const auto& [spelling, meant] : first->references) {
        const bool right = is_still_right(*first, spelling, meant, context.file_, files);
        context.references_[spelling] = right ? meant : files.resolve(context.file_, spelling);
    }
    return context;
}

std::filesystem::path ReadContext::path(const JsonNode& node) {
    const std::string spelling(node.string());
    if (spelling.empty() || spelling.find('\0') != std::string::npos)
        node.fail_expecting("the path of a file");
    if (!references_.contains(spelling)) references_.emplace(spelling, locate(node));
    return references_.at(spelling);
}

std::filesystem::path ReadContext::locate(const JsonNode& node) {
    if (saving_) return assets_->files.resolve(file_, node.string());
    const FoundFile found = assets_->finder.find(file_, node.string());
    if (!found.warning.empty()) report(node.diagnostic(Severity::warning, found.warning));
    return found.path;
}

ImageRef ReadContext::image(const JsonNode& node) {
    if (const std::string_view text = node.string(); is_data_uri(text)) {
        return saving_ ? std::make_shared<ImageAsset>(ImageAsset{.embedded = std::string(text)})
                       : load_embedded_image(text, *assets_);
    }
    if (saving_) return std::make_shared<ImageAsset>(ImageAsset{.path = path(node)});
    return load_image_asset(path(node), *assets_);
}

FontRef ReadContext::font(const JsonNode& node) {
    const std::filesystem::path file = path(node);
    if (saving_) return std::make_shared<FontAsset>(FontAsset{.path = file});
    FontRef& known = assets_->fonts[file];
    if (!known) known = load_font_asset(file, assets_->files);
    return known;
}

UnknownKeys ReadContext::unknown_keys(const JsonObject& object, KeyOwner owner) {
    UnknownKeys unknown;
    for (const JsonNode member : object.node().members()) {
        if (object.was_asked_for(member.key())) continue;
        unknown.push_back({member.key(), member.json_as_spelled()});
        if (saving_ || member.key() == "$schema") continue;  // That one is for text editors.
        const bool is_of_2 = is_version_2_key(owner, member.key());
        report(member.diagnostic(
            Severity::warning,
            fmt::format("unknown key {}; it is kept, but has no effect{}", quoted_briefly(member.key()),
                        version == 1 && is_of_2 ? R"( in version 1; it is a key of "version": 2)" : "")));
    }
    return unknown;
}

void ReadContext::report(Diagnostic diagnostic) {
    if (reported_[static_cast<std::size_t>(diagnostic.severity)]++ < most_diagnostics)
        diagnostics_.push_back(std::move(diagnostic));
}

std::vector<Diagnostic> ReadContext::take_diagnostics() {
    for (const Severity severity : {Severity::warning, Severity::error}) {
        const std::size_t count = std::exchange(reported_[static_cast<std::size_t>(severity)], 0);
        if (count <= most_diagnostics) continue;
        diagnostics_.push_back(
            {severity, display_name(file_), "", fmt::format("and {} more", count - most_diagnostics)});
    }
    return std::exchange(diagnostics_, {});
}

WriteContext::WriteContext(std::filesystem::path file, const FirstText* first, BadName bad_name,
                           FileSource files)
    : file_(std::move(file)), bad_name_(bad_name), files_(std::move(files)) {
    if (!first) return;
    std::vector<std::filesystem::path> to_respell;
    for (const auto& [spelling, meant] : first->references) {
        spellings_.emplace(meant, spelling);
        if (!is_still_right(*first, spelling, meant, file_, files_)) to_respell.push_back(meant);
    }
    // Or a relative reference would become the absolute one that names the same file elsewhere.
    for (const std::filesystem::path& meant : to_respell) spellings_.erase(meant);
}

std::string WriteContext::reference(const std::filesystem::path& absolute) const {
    if (const auto known = spellings_.find(absolute); known != spellings_.end()) return known->second;
    std::string spelling = files_.reference(file_, absolute);
    if (bad_name_ == BadName::refuse && (!is_utf8(spelling) || spelling.find('\\') != std::string::npos)) {
        throw Error(
            "", "",
            fmt::format("a path in a scene is limited to UTF-8 text with no backslash in a name; rename {}",
                        json_string(spelling)));
    }
    return spelling;
}

Filter read_filter(const JsonNode& node) {
    return static_cast<Filter>(node.choice(filter_names));
}

IntRect read_image_region(const JsonNode& node) {
    constexpr std::string_view expected = "[x, y, width, height] in whole pixels of the image";
    std::array<double, 4> box{};
    node.numbers(box, expected);
    const auto is_pixel = [](double value) {
        return value >= 0 && value <= max_image_side && value == std::floor(value);
    };
    if (!std::ranges::all_of(box, is_pixel) || box[2] == 0 || box[3] == 0) node.fail_expecting(expected);
    return IntRect::at({box[0], box[1]}, {box[2], box[3]});
}

void write_image_region(const IntRect& region, JsonWriter& out) {
    out.begin_array().number(region.min.x).number(region.min.y);
    out.number(region.size().x).number(region.size().y).end();
}

glm::dvec2 read_scale(const JsonNode& node) {
    if (!node.is(JsonType::array)) return glm::dvec2(node.number(min_scale, max_scale));
    const glm::dvec2 scale = node.extent();
    if (std::min(scale.x, scale.y) < min_scale || std::max(scale.x, scale.y) > max_scale) {
        node.fail_expecting(fmt::format("two numbers from {} to {}", min_scale, max_scale));
    }
    return scale;
}

void write_scale(glm::dvec2 scale, JsonWriter& out) {
    scale.x == scale.y ? out.number(scale.x) : out.point(scale);
}

}  // namespace scenery
