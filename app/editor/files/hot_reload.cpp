#include "app/editor/files/hot_reload.h"

#include <utility>

#include "app/editor/maps/map_files.h"
#include "renderer/formats/map_saving.h"
#include "renderer/formats/scene_file.h"

namespace scenery {
namespace {

// Seconds.
constexpr double watch_interval = 0.25;
constexpr double watch_interval_a_file = 0.001;  ///< So that watching thousands stays cheap.
constexpr double quiet_time = 0.04;              ///< A file is read once it has held still for this long.
constexpr double writers_grace = 0.75;           ///< A file broken for less than this is being written.

}  // namespace

HotReload::HotReload(Session& session) : session_(session), maps_(session) {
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
    started_at_ = stamp_time_now();
    watched_maps_ = world_maps_read(session_.document());
    watch_files_used();
    note_saved();
}

void HotReload::note_saved() {
    if (const std::filesystem::path file = scene_file(); !file.empty()) known_[file] = stamp_of(file);
    changed_on_disk_ = false;
    maps_.contested.clear();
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
    Rereading reading = *reading_.take(true);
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

std::filesystem::path HotReload::changed_on_disk() const {
    return changed_on_disk_ ? scene_file() : maps_.contested.empty() ? "" : *maps_.contested.begin();
}

void HotReload::reload() {
    if (!changed_on_disk_ && !maps_.contested.empty()) {
        session_.commit();
        Rereading reading = maps_.plan(maps_.contested, true);
        read_again(reading);
        use(std::move(reading));
        if (is_only_a_map(session_.document()) && unsaved_texts(session_.document()).empty())
            session_.mark_saved();
        return;
    }
    const std::filesystem::path file = session_.document().source.file;
    const FileStamp stamp = stamp_of(file);
    replace_document(load_document(file));
    known_[file] = stamp;
}

void HotReload::ignore() {
    maps_.contested.clear();
    changed_on_disk_ = false;
    // Whatever is undone from here, the document is not what the file holds.
    session_.mark_modified();
}

void HotReload::watch(const std::filesystem::path& file) {
    if (!known_.contains(file)) known_[file] = stamp_of(file);
}

void HotReload::watch_files_used() {
    watched_revision_ = session_.layers_revision();
    const std::size_t maps_before = std::exchange(watched_maps_, world_maps_read(session_.document()));
    for (const std::filesystem::path& file : files_used(session_.document())) {
        if (known_.contains(file)) continue;
        const FileStamp stamp = stamp_of(file);
        // A frame has read it for a world, and it may have been written after that.
        const bool may_be_outdated = maps_before != watched_maps_ && stamp.modified >= started_at_;
        known_[file] = may_be_outdated ? FileStamp{} : stamp;
    }
}

void HotReload::poll(double now) {
    const FileStamps before = std::exchange(polled_, stamped_anew(known_));
    next_poll_ = now + std::max(watch_interval, watch_interval_a_file * static_cast<double>(known_.size()));
    if (polled_ == known_) return;
    complaints_.clear();
    if (polled_ != before) {
        next_poll_ = now + quiet_time;
        return;
    }
    FileSet changed = broken_;
    changed.merge(files_that_differ(polled_, known_));
    start_reading(std::move(changed));
}

void HotReload::start_reading(FileSet changed) {
    read_revision_ = session_.layers_revision();
    reading_.start([reading = maps_.plan(std::move(changed))]() mutable {
        read_again(reading);
        return std::move(reading);
    });
}

void HotReload::use(Rereading reading) {
    // A file that was only touched, or was put back, is no reason to lose the history.
    if (reading.document && is_same_version(*reading.document, session_.document())) {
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
    std::erase_if(reading.changed, [&](const auto& file) { return reading.kept.contains(file); });
    stale_.merge(reading.changed);
    maps_.prepare_for(reading);

    const auto refresh = [&](Edit edit) { session_.refresh(std::move(edit)); };
    for (const std::string& name : take_up(reading, session_.document(), refresh))
        session_.messages.say(Tone::info, "Reloaded " + name);
    freshest_ = std::move(reading.assets);
    session_.drop_stale_picks();
}

void HotReload::replace_document(Document document) {
    session_.replace(std::move(document));
    session_.messages.retire();
    const FileStamps before = std::exchange(known_, {});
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
    if (LayerContent* content = content_of(edit)) freshen(*content);
    if (auto* set = std::get_if<SetMap>(&edit)) {
        TilemapLayer layer = map_of(session_, {set->layer, 0, set->member});
        layer.map = set->map;
        LayerContent content = std::move(layer);
        freshen(content);
        set->map = std::get<TilemapLayer>(content).map;
    }
    RereadFailures already_reported;
    if (auto* set = std::get_if<SetSceneSettings>(&edit)) {
        reread(set->settings.finishes, stale_, {}, already_reported);
        reread(set->settings.links, scene_file(), stale_, {}, already_reported);
    }
}

void HotReload::freshen(LayerContent& content) {
    if (!uses_any(content, stale_)) return;
    RereadFailures already_reported;
    AssetCache cache;
    cache.texts = maps_.texts_to_keep(content);
    reread(content, cache, already_reported);
}

void HotReload::freshen(Item& item) {
    replace_assets(item, freshest_);
    ItemAssets unknown;
    for_each_asset(item, [&](const auto& asset) {
        if (!freshest_.contains(asset)) unknown.add(asset);
    });
    RereadFailures already_reported;
    ItemAssets fresh = reread(unknown, stale_, {}, already_reported);
    replace_assets(item, fresh);
    freshest_.images.merge(fresh.images);
    freshest_.fonts.merge(fresh.fonts);
    // The history may hold an outline from the font as it was.
    if (TextItem* text = item.text(); text && text->lettering->font) text->set_lettering(*text->lettering);
}

}  // namespace scenery
