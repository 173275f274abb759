#include <scenery/files.h>

#include <utility>

#include "renderer/formats/expansion.h"
#include "renderer/formats/file_stamp.h"
#include "renderer/formats/files.h"
#include "renderer/formats/scene_file.h"
#include "renderer/operations/reread.h"
#include "renderer/scene/scene_access.h"

namespace scenery {
namespace {

void copy_branches(const ItemTree& from, Parent old_parent, ItemTree& to, Parent parent) {
    for (const ItemId child : from.children(old_parent)) {
        const ItemId handle = to.unused_handle();
        to.put({handle, parent, from.order(child), from[child]});
        if (from[child].is_group()) copy_branches(from, child, to, handle);
    }
}

/// A little early, as a file system's clock ticks coarsely.
std::int64_t just_before_now() {
    return stamp_time_now() - 20'000'000;
}

/// Gives its items handles that `old` never had, so that one which a game has kept names nothing.
void renew_handles(Document& document, const ItemTree& old) {
    ItemTree tree;
    tree.continue_handles_of(old);
    copy_branches(document.items, prefab_shelf, tree, prefab_shelf);
    for (std::size_t index = 0; index < document.layers.size(); ++index) {
        const LayerId layer = document.layers[index].id;
        tree.set_layer_index(layer, index);
        copy_branches(document.items, layer, tree, layer);
    }
    document.items = std::move(tree);
}

}  // namespace

Scene load_scene(const std::string& name, FileReader reader) {
    const FileSource files = FileSource::through(std::move(reader));
    return SceneAccess::wrap(load_document(files.absolute(name), files));
}

Scene empty_scene(FileReader reader) {
    Document document = new_document();
    document.source.reader = FileSource::through(std::move(reader)).reader();
    return SceneAccess::wrap(std::move(document));
}

struct Reloader::State {
    ReloadOptions options;
    FileStamps known;  ///< As last read. A reader's files all have the default.
    FileSet broken;    ///< Read again at the next change of anything.
    FileSet marked;
    std::uint64_t revision = 0;  ///< Of the document, when it was last looked at.
    std::size_t world_maps = 0;
    bool edited = false;
    std::int64_t looked_at = INT64_MAX;  ///< When the files were last stamped, as `FileStamp::modified`.
    std::int64_t started_at = INT64_MAX;

    /// Watches what the document uses now.
    void follow(const Document& document) {
        revision = document.revision;
        // A world's map is read on another thread, which may have begun before the last look.
        const std::size_t maps_before = std::exchange(world_maps, world_maps_read(document));
        const std::int64_t read_after =
            maps_before == world_maps ? looked_at : std::min(looked_at, started_at);
        FileSet files = broken;
        std::ranges::move(files_used(document), std::inserter(files, files.end()));
        if (const auto own = own_file_of(document); options.scene_file && !own.empty()) files.insert(own);
        std::erase_if(known, [&](const auto& entry) { return !files.contains(entry.first); });
        for (const std::filesystem::path& file : files) {
            if (known.contains(file)) continue;
            known[file] = document.source.reader ? FileStamp{} : stamp_of(file);
            // An edit has read it at some time since, and it may have been written after that.
            if (known[file].modified >= read_after) marked.insert(file);
        }
    }

    /// Before they are read, so that a change meanwhile is noticed the next time.
    FileSet take_changes(const FileSource& files) {
        FileSet changed;
        if (files.is_disk()) {
            const FileStamps before = std::exchange(known, stamped_anew(known));
            changed = files_that_differ(known, before);
        }
        if (marked.empty()) return changed;
        FileSet real;
        for (const std::filesystem::path& file : std::exchange(marked, {})) real.insert(files.real(file));
        for (const auto& [file, stamp] : known) {
            if (real.contains(files.real(file))) changed.insert(file);
        }
        return changed;
    }

    void replace(Document& document, Document fresh, Reloaded& done) {
        if (std::exchange(edited, false)) {
            done.problems.push_back({Severity::warning, display_name(document.source.file), "",
                                     "the file has changed, so any edits that it does not hold are gone"});
        }
        renew_handles(fresh, document.items);
        document = std::move(fresh);
        std::ranges::copy_if(asset_problems(document), std::back_inserter(done.problems),
                             [](const Diagnostic& problem) { return problem.severity == Severity::error; });
        broken.clear();
        done.changed = done.whole_scene = true;
    }

    void refresh(Document& document, Rereading reading, Reloaded& done) {
        done.problems = std::move(reading.failures.problems);
        broken = std::move(reading.failures.files);
        take_up(reading, document, [&](Edit edit) {
            give_parts(document, edit);
            scenery::apply(document, std::move(edit));
            done.changed = true;
        });
        if (std::optional<Diagnostic> refusal = refresh_instances(document))
            done.problems.push_back(std::move(*refusal));
    }
};

Reloader::Reloader(const Scene& scene, ReloadOptions options) : state_(std::make_unique<State>()) {
    state_->options = options;
    state_->follow(SceneAccess::document(scene));
    state_->started_at = stamp_time_now();
    state_->looked_at = just_before_now();
}

Reloader::~Reloader() = default;
Reloader::Reloader(Reloader&& other) noexcept = default;
Reloader& Reloader::operator=(Reloader&& other) noexcept = default;

void Reloader::mark_changed(const std::filesystem::path& file) {
    state_->marked.insert(file);
}

Reloaded Reloader::reload(Scene& scene) {
    Document& document = SceneAccess::document(scene);
    State& state = *state_;
    state.edited = state.edited || state.revision != document.revision;
    if (state.revision != document.revision || state.world_maps != world_maps_read(document))
        state.follow(document);
    state.looked_at = just_before_now();
    FileSet changed = state.take_changes(files_of(document));
    Reloaded done{.files = {changed.begin(), changed.end()}};
    if (changed.empty()) return done;

    changed.insert(state.broken.begin(), state.broken.end());
    Rereading reading = plan_rereading(document, std::move(changed));
    read_again(reading);
    if (reading.document && !is_same_version(*reading.document, document)) {
        state.replace(document, std::move(*reading.document), done);
    } else {
        state.refresh(document, std::move(reading), done);
    }
    state.follow(document);
    return done;
}

}  // namespace scenery
