#include "app/editor/files/files.h"

#include <fmt/core.h>

#include <utility>

#include "app/editor/commands/layer_commands.h"
#include "app/editor/files/recent_files.h"
#include "app/editor/files/recovery.h"
#include "renderer/base/text.h"
#include "renderer/formats/files.h"
#include "renderer/formats/fonts.h"
#include "renderer/formats/images.h"
#include "renderer/formats/map_saving.h"
#include "renderer/formats/safe_file.h"
#include "renderer/formats/scene_file.h"
#include "renderer/formats/tilemap_layer.h"
#include "renderer/system/disk.h"

namespace scenery {
namespace {

bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code either_is_missing;
    return std::filesystem::equivalent(a, b, either_is_missing);
}

/// As a scene in the working directory would resolve it, so that references to it come out short.
std::filesystem::path as_asset_path(const std::filesystem::path& file) {
    check_reachable(file);
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(file, error);
    const std::filesystem::path folder = canonical_path(absolute.parent_path(), error);
    return error ? absolute : folder / absolute.filename();
}

std::string name_of_source(const DocumentSource& source) {
    return source.file.empty() ? "Untitled" : source.file.filename().string();
}

}  // namespace

std::vector<std::string> image_extensions() {
    return {".png", ".jpg", ".jpeg", ".gif", ".webp", ".aseprite", ".ase"};
}

std::vector<std::string> tileset_extensions() {
    std::vector<std::string> extensions = image_extensions();
    extensions.insert(extensions.end(), {".tsx", ".tsj", ".json"});
    return extensions;
}

std::vector<std::string> map_extensions() {
    return {".tmx", ".tmj", ".json", ".world", ".ldtk"};
}

std::vector<std::string> svg_extensions() {
    return {".svg", ".svgz"};
}

bool is_image_file(const std::filesystem::path& file) {
    return std::ranges::any_of(image_extensions(), [&](const std::string& extension) {
        return same_name(extension, file.extension().string());
    });
}

Files::Files(Session& session, Dialogs& dialogs, const std::filesystem::path& state_folder)
    : session_(session), dialogs_(dialogs), state_folder_(state_folder) {
    if (state_folder.empty()) return;
    recovery_ = std::make_unique<Recovery>(session, state_folder / "recovery");
    recent_ = read_recent_files(state_folder);
}

Files::~Files() = default;

void Files::open(const std::filesystem::path& file) {
    adopt(load_document(file));
}

void Files::request_new() {
    before_dropping_changes([this] { adopt(new_document()); });
}

void Files::request_open() {
    dialogs_.ask(FileRequest{"Open",
                             false,
                             folder(),
                             {".scene", ".svg", ".svgz", ".tmx", ".tmj", ".json", ".ldtk", ".world", ".tif",
                              ".tiff", ".asc", ".hgt", ".r16", ".raw", ".terrain"},
                             [this](const std::filesystem::path& file) { request_open(file); }});
}

void Files::request_open(const std::filesystem::path& file) {
    before_dropping_changes([this, file] {
        load(file, [this, file, revision = session_.document().revision]() -> std::function<void()> {
            return [this, file, revision, document = std::make_shared<Document>(load_document(file))] {
                const auto take = [this, file, document] {
                    adopt(std::move(*document));
                    remember(file);
                };
                const bool edited_meanwhile = session_.document().revision != revision;
                edited_meanwhile ? before_dropping_changes(take) : take();
            };
        });
    });
}

void Files::before_dropping_changes(const std::function<void()>& then) {
    session_.look_for_file();
    if (!session_.modified()) {
        then();
        return;
    }
    dialogs_.ask(
        Question{"Save the changes?",
                 name() + (session_.file_gone() ? " has been deleted or moved. Saving writes it again."
                                                : " has changes that are not saved."),
                 {{"Save", [this, then] { request_save(then); }}, {"Discard", then}, {"Cancel"}}});
}

void Files::request_image(const std::filesystem::path& file, std::function<void(ImageRef)> use) {
    load(file, [file, use = std::move(use)]() -> std::function<void()> {
        ImageRef image = load_image_asset(as_asset_path(file));
        if (!image->usable()) throw Error("", "", image->problem);
        return [use, image] { use(image); };
    });
}

void Files::request_images(const std::vector<std::filesystem::path>& files,
                           std::function<void(const std::vector<ImageRef>&)> use) {
    load(files.front(), [this, files, use = std::move(use)]() -> std::function<void()> {
        std::vector<ImageRef> images;
        std::vector<ImageRef> broken;
        for (const std::filesystem::path& file : files) {
            const ImageRef image = load_image_asset(as_asset_path(file));
            (image->usable() ? images : broken).push_back(image);
        }
        return [this, use, images, broken] {
            use(images);
            for (const ImageRef& image : broken)
                session_.messages.attempt([&] { throw Error("", "", image->problem); });
        };
    });
}

void Files::request_image(std::string title, std::function<void(ImageRef)> use) {
    dialogs_.ask(FileRequest{std::move(title), false, folder(), image_extensions(),
                             [this, use = std::move(use)](const auto& file) { request_image(file, use); }});
}

void Files::request_drawings(const std::vector<std::filesystem::path>& files,
                             std::function<void(const std::vector<SvgDrawing>&)> use) {
    load(files.front(), [files, use = std::move(use)]() -> std::function<void()> {
        AssetCache cache;
        std::vector<SvgDrawing> drawings;
        drawings.reserve(files.size());
        for (const std::filesystem::path& file : files)
            drawings.push_back(read_svg(as_asset_path(file), cache));
        return [use, drawings = std::move(drawings)] { use(drawings); };
    });
}

void Files::request_font(std::function<void(FontRef)> use) {
    const auto read = [this, use = std::move(use)](const std::filesystem::path& file) {
        load(file, [file, use]() -> std::function<void()> {
            const FontRef font = load_font_asset(as_asset_path(file));
            if (!font->problem.empty()) throw Error("", "", font->problem);
            return [use, font] { use(font); };
        });
    };
    dialogs_.ask(FileRequest{"Choose a font", false, folder(), {".ttf", ".otf", ".ttc", ".otc"}, read});
}

void Files::request_layer(std::string title, std::vector<std::string> extensions,
                          std::function<LayerContent(const std::filesystem::path&)> read) {
    const auto add = [this, read = std::move(read)](const std::filesystem::path& file) {
        load_layer(file, read);
    };
    dialogs_.ask(FileRequest{std::move(title), false, folder(), std::move(extensions), add});
}

void Files::load_layer(const std::filesystem::path& file,
                       std::function<LayerContent(const std::filesystem::path&)> read) {
    load(file, [this, read = std::move(read), file]() -> std::function<void()> {
        const Layer layer{{.name = file.stem().string()}, read(as_asset_path(file))};
        for (const LayerProblem& problem : summarize(layer).problems) {
            if (problem.severity == Severity::error) throw Error("", "", problem.message);
        }
        return [this, layer] { add_layer(session_, layer.settings.name, layer.content); };
    });
}

void Files::request_tile_layer() {
    dialogs_.ask(FileRequest{"Add Tile Layer: choose a tileset", false, folder(), tileset_extensions(),
                             [this](const std::filesystem::path& file) { request_tile_layer(file); }});
}

void Files::request_tile_layer(const std::filesystem::path& tileset) {
    if (!is_image_file(tileset)) {
        load_layer(tileset,
                   [](const std::filesystem::path& file) { return with_source({}, {.tileset = file}); });
        return;
    }
    request_sheet_grid(tileset, [this, tileset](const SheetGrid& grid) {
        load_layer(tileset,
                   [grid](const std::filesystem::path& file) { return with_source({}, grid.source(file)); });
    });
}

void Files::request_sheet_grid(const std::filesystem::path& image,
                               std::function<void(const SheetGrid&)> use) {
    if (!dialogs_.attended) {
        use(SheetGrid{});
        return;
    }
    load(image, [this, image, use = std::move(use)]() -> std::function<void()> {
        const ImageRef sheet = load_image_asset(as_asset_path(image));
        if (!sheet->usable()) throw Error("", "", sheet->problem);
        const SheetRequest request{sheet, suggest_sheet_grid(sheet->decode(), image.filename().string()),
                                   use};
        return [this, request] { dialogs_.ask(request); };
    });
}

bool Files::offer_recovery() {
    const std::optional<Orphan> orphan = recovery_ ? recovery_->find_orphan() : std::nullopt;
    if (!orphan) return false;
    const auto recover = [this, orphan] {
        adopt(orphan->read());
        session_.mark_modified();
        for (const UnsavedText& text : unsaved_texts(session_.document()))
            session_.edited_maps.insert(text.file);
        recovery_->take_over(*orphan);
    };
    const auto discard = [this, orphan] {
        orphan->discard();
        offer_recovery();
    };
    dialogs_.ask(
        Question{"Recover unsaved work?",
                 fmt::format("Scenery stopped with unsaved changes to {}.", name_of_source(orphan->source)),
                 {{"Recover", [this, recover] { before_dropping_changes(recover); }},
                  {"Discard", discard},
                  {"Later"}}});
    return true;
}

void Files::close() {
    if (recovery_) recovery_->discard();
    recovery_.reset();
}

void Files::keep_unsaved_work() {
    session_.look_for_file();
    if (recovery_) recovery_->write_now();
}

bool Files::update(double now) {
    const std::uint64_t said = session_.messages.last_number();
    const bool loaded = loaded_.done();
    if (loaded) finish_loading();
    const bool came_or_went = session_.look_for_file();
    if (recovery_) recovery_->update(now);
    return loaded || came_or_went || session_.messages.last_number() != said;
}

std::optional<double> Files::next_update(double now) const {
    if (loaded_.started()) return now + background_poll;
    return recovery_ ? recovery_->next_update(now) : std::nullopt;
}

void Files::finish_loading() {
    if (!loaded_.started()) return;
    loading_.clear();
    if (on_loaded) on_loaded();
    session_.messages.attempt([&] { (*loaded_.take(true))(); });
}

void Files::remember(const std::filesystem::path& file) {
    if (!state_folder_.empty()) recent_ = add_recent_file(state_folder_, file);
}

std::string Files::name() const {
    return name_of_source(session_.document().source);
}

std::filesystem::path Files::suggest(std::string_view extension) const {
    const std::filesystem::path& file = session_.document().source.file;
    return folder() / (file.empty() ? "untitled" : file.stem()).concat(extension);
}

std::filesystem::path Files::folder() const {
    const std::filesystem::path& file = session_.document().source.file;
    std::error_code error;
    return file.empty() ? std::filesystem::current_path(error)
                        : std::filesystem::absolute(file, error).parent_path();
}

void Files::adopt(Document document) {
    const bool same_file = is_same_file(document.source.file, session_.document().source.file);
    session_.replace(std::move(document));
    if (on_opened) on_opened(same_file);
}

void Files::load(const std::filesystem::path& file, Job job) {
    finish_loading();
    loading_ = file;
    loaded_.start(std::move(job));
}

}  // namespace scenery
