#include "app/editor/files/hot_reload.h"

#include <utility>

#include "renderer/formats/file_versions.h"
#include "renderer/formats/scene_file.h"
#include "renderer/formats/svg_file.h"

namespace scenery {
namespace {

// Seconds.
constexpr double watch_interval = 0.25;
constexpr double watch_interval_a_file = 0.001;  ///< So that watching thousands stays cheap.
constexpr double quiet_time = 0.04;              ///< A file is read once it has held still for this long.
constexpr double writers_grace = 0.75;           ///< A file broken for less than this is being written.

Color clear_color_for(const LayerContent& content) {
    const auto* map = std::get_if<TilemapLayer>(&content);
    return (map ? background_of(*map) : std::nullopt).value_or(SceneSettings{}.clear_color);
}

}  // namespace

HotReload::HotReload(Session& session) : session_(session) {
    session.on_restore = [this](Edit& edit) { freshen(edit); };
    restart();
}

HotReload::~HotReload() {
    session_.on_restore = nullptr;
}

void HotReload::restart() {
    known_.clear();
    stale_.clear();
    broken_.clear();
    freshest_ = {};
    watch_files_used();
    note_saved();
}

void HotReload::note_saved() {
    if (const std::filesystem::path file = scene_file(); !file.empty()) known_[file] = stamp_of(file);
    changed_on_disk_ = false;
    complaints_.clear();
    read_revision_ = 0;
}

bool HotReload::update(double now) {
    if (session_.in_gesture()) return false;
    if (watched_revision_ != session_.layers_revision() ||
        watched_maps_ != world_maps_read(session_.document()))
        watch_files_used();
    if (reading_.started()) return reading_.done() && finish(now);
    if (now >= next_poll_) poll(now);
    if (complaints_.empty() || now < complain_at_) return false;
    for (const Diagnostic& complaint : std::exchange(complaints_, {})) session_.messages.report(complaint);
    return true;
}

double HotReload::next_update(double now) const {
    if (session_.in_gesture()) return now + watch_interval;
    return reading_.started() ? now + background_poll : next_poll_;
}

bool HotReload::finish(double now) {
    if (!reading_.started() || session_.in_gesture()) return false;
    Reading reading = *reading_.take(true);
    next_poll_ = now;
    // If the layers or the files have moved on meanwhile, the next poll starts again.
    if (read_revision_ != session_.layers_revision()) return false;
    if (std::ranges::any_of(reading.changed,
                            [&](const auto& file) { return stamp_of(file) != polled_[file]; }))
        return false;
    for (const std::filesystem::path& file : reading.changed) known_[file] = polled_[file];
    complain_at_ = now + writers_grace;
    use(std::move(reading));
    return true;
}

void HotReload::reload() {
    const std::filesystem::path file = session_.document().source.file;
    const FileStamp stamp = stamp_of(file);
    replace_document(load_document(file));
    known_[file] = stamp;
}

void HotReload::ignore() {
    changed_on_disk_ = false;
    // Whatever is undone from here, the document is not what the file holds.
    session_.mark_modified();
}

std::filesystem::path HotReload::scene_file() const {
    const DocumentSource& source = session_.document().source;
    // A map or a terrain is its layer's file, while an SVG gives the whole document.
    return source.imported && !is_svg_file(source.file) ? "" : source.file;
}

HotReload::Stamps HotReload::stamps_now() const {
    Stamps stamps = known_;
    for (auto& [file, stamp] : stamps) stamp = stamp_of(file);
    return stamps;
}

void HotReload::watch(const std::filesystem::path& file) {
    if (!known_.contains(file)) known_[file] = stamp_of(file);
}

void HotReload::watch_files_used() {
    watched_revision_ = session_.layers_revision();
    watched_maps_ = world_maps_read(session_.document());
    for (const std::filesystem::path& file : files_used(session_.document())) watch(file);
}

void HotReload::poll(double now) {
    const Stamps before = std::exchange(polled_, stamps_now());
    next_poll_ = now + std::max(watch_interval, watch_interval_a_file * static_cast<double>(known_.size()));
    if (polled_ == known_) return;
    complaints_.clear();
    if (polled_ != before) {
        next_poll_ = now + quiet_time;
        return;
    }
    FileSet changed = broken_;
    for (const auto& [file, stamp] : polled_) {
        if (stamp != known_.at(file)) changed.insert(file);
    }
    start_reading(std::move(changed));
}

void HotReload::start_reading(FileSet changed) {
    const Document& document = session_.document();
    Reading reading{.changed = std::move(changed),
                    .finishes = document.settings.finishes,
                    .links = document.settings.links,
                    .assets = assets_of(document.items)};
    for (std::size_t layer = 0; layer < document.layers.size(); ++layer) {
        const LayerContent& content = document.layers[layer].content;
        if (uses_any(content, reading.changed)) reading.layers.push_back({layer, content});
    }
    read_revision_ = session_.layers_revision();
    reading_.start([file = scene_file(), reading = std::move(reading)]() mutable {
        std::vector<SetLayerContent> fresh;
        AssetCache cache;
        for (SetLayerContent& edit : reading.layers) {
            if (reread(edit.content, cache, reading.failures)) fresh.push_back(std::move(edit));
        }
        reading.layers = std::move(fresh);
        if (!reread(*reading.finishes, reading.changed, reading.failures)) reading.finishes.reset();
        if (!reread(*reading.links, file, reading.changed, reading.failures)) reading.links.reset();
        reading.assets = reread(reading.assets, reading.changed, reading.failures);
        try {
            if (reading.changed.contains(file)) reading.document = load_document(file);
        } catch (const Error& error) {
            reading.failures.problems.push_back(error.diagnostic());
        }
        return std::move(reading);
    });
}

void HotReload::use(Reading reading) {
    const auto version = [&](const Document& of) { return known_version(of.source, scene_file()); };
    // A file that was only touched, or was put back, is no reason to lose the history.
    if (reading.document && version(*reading.document) == version(session_.document())) {
        reading.document.reset();
        changed_on_disk_ = false;
    }
    if (reading.document && !session_.edited()) {
        const bool had_history = !session_.undo_label().empty() || !session_.redo_label().empty();
        replace_document(std::move(*reading.document));
        if (had_history) {
            session_.messages.report({Severity::warning, scene_file().filename().string(), "",
                                      "another program changed the file, so the undo history starts again"});
        }
        return;
    }
    changed_on_disk_ = changed_on_disk_ || reading.document;
    complaints_ = std::move(reading.failures.problems);
    broken_ = std::move(reading.failures.files);
    for (const std::filesystem::path& file : broken_) watch(file);
    stale_.merge(reading.changed);

    const Document& document = session_.document();
    SceneSettings settings = document.settings;
    if (reading.finishes) settings.finishes = std::move(*reading.finishes);
    for (std::size_t index = 0; reading.links && index < settings.links.size(); ++index) {
        const LinkedPrefab& link = (*reading.links)[index];
        if (std::exchange(settings.links[index], link) != link)
            session_.messages.say(Tone::info, "Reloaded " + link.name);
    }
    for (SetLayerContent& edit : reading.layers) {
        const Layer& old = document.layers[edit.layer];
        // A map opened by itself gives the scene its colour, unless the user has chosen another.
        if (document.source.imported && settings.clear_color == clear_color_for(old.content))
            settings.clear_color = clear_color_for(edit.content);
        session_.messages.say(Tone::info, "Reloaded " + old.settings.name);
        session_.refresh(std::move(edit));
    }
    if (settings != document.settings) session_.refresh(SetSceneSettings{std::move(settings)});
    use_in_items(reading.assets);
    session_.drop_stale_picks();
}

void HotReload::use_in_items(const ItemAssets& fresh) {
    freshest_ = fresh;
    if (fresh.images.empty() && fresh.fonts.empty()) return;
    std::vector<PutItem> edits;
    session_.items().for_each([&](ItemId handle, const Item& /*item*/) {
        PutItem edit = session_.items().placed(handle);
        if (replace_assets(edit.item, fresh)) edits.push_back(std::move(edit));
    });
    for (PutItem& edit : edits) session_.refresh(std::move(edit));
}

void HotReload::replace_document(Document document) {
    session_.replace(std::move(document));
    session_.messages.retire();
    const Stamps before = std::exchange(known_, {});
    restart();
    // The stamps from before the reading, so that a change during it is still noticed.
    for (auto& [file, stamp] : known_) {
        if (const auto old = before.find(file); old != before.end()) stamp = old->second;
    }
    session_.messages.say(Tone::info, "Reloaded " + session_.document().source.file.filename().string());
    session_.report_problems();
}

void HotReload::freshen(Edit& edit) {
    if (stale_.empty()) return;
    if (auto* put = std::get_if<PutItem>(&edit)) freshen(put->item);
    RereadFailures already_reported;
    AssetCache cache;
    LayerContent* content = nullptr;
    if (auto* set = std::get_if<SetLayerContent>(&edit)) content = &set->content;
    if (auto* insertion = std::get_if<InsertLayer>(&edit)) content = &insertion->layer.content;
    if (content && uses_any(*content, stale_)) reread(*content, cache, already_reported);
    if (auto* set = std::get_if<SetSceneSettings>(&edit)) {
        reread(set->settings.finishes, stale_, already_reported);
        reread(set->settings.links, scene_file(), stale_, already_reported);
    }
}

void HotReload::freshen(Item& item) {
    replace_assets(item, freshest_);
    ItemAssets unknown;
    for_each_asset(item, [&](const auto& asset) {
        if (!freshest_.contains(asset)) unknown.add(asset);
    });
    RereadFailures already_reported;
    ItemAssets fresh = reread(unknown, stale_, already_reported);
    replace_assets(item, fresh);
    freshest_.images.merge(fresh.images);
    freshest_.fonts.merge(fresh.fonts);
    // The history may hold an outline from the font as it was.
    if (TextItem* text = item.text(); text && text->lettering->font) text->set_lettering(*text->lettering);
}

}  // namespace scenery
