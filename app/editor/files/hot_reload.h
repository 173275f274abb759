#pragma once

#include <filesystem>
#include <vector>

#include "app/editor/files/map_watch.h"
#include "app/editor/session.h"
#include "cache/background_job.h"
#include "renderer/operations/reread.h"

namespace scenery {

/// Watches the scene's file and the files that it uses, and reads them again, on another thread, when they
/// change. What cannot be read stays as it was, and is reported only if it stays broken.
class HotReload {
public:
    explicit HotReload(Session& session);
    ~HotReload();
    HotReload(const HotReload&) = delete;
    HotReload& operator=(const HotReload&) = delete;

    /// Another document was opened: it is as the disk has it now.
    void restart();
    /// The scene's file was written by us.
    void note_saved();

    /// `now` is seconds on a steady clock. Returns whether anything shows a change.
    bool update(double now);
    [[nodiscard]] double next_update(double now) const;
    /// Waits for what is being read, and uses it.
    bool finish(double now);

    /// The scene's file, or else a map's, if that has changed under unsaved edits. Empty if none has.
    [[nodiscard]] std::filesystem::path changed_on_disk() const;
    /// Reads the scene now, dropping any edits; or only the maps that have so changed. Throws `Error`.
    void reload();
    void ignore();

private:
    [[nodiscard]] std::filesystem::path scene_file() const { return own_file_of(session_.document()); }
    void watch(const std::filesystem::path& file);
    void watch_files_used();
    void poll(double now);
    void start_reading(FileSet changed);
    void use(Rereading reading);
    void replace_document(Document document);
    void freshen(Edit& edit);
    void freshen(LayerContent& content);
    void freshen(Item& item);

    Session& session_;
    MapWatch maps_;
    FileStamps
        known_;  ///< As last read. A file stays here when its layer goes, since undo may bring it back.
    FileStamps polled_;  ///< As last seen.
    FileSet stale_;   ///< Changed since the document was opened, so the history may hold old forms of them.
    FileSet broken_;  ///< Read again at the next change of anything.
    ItemAssets
        freshest_;  ///< Of the stale files that items in the history have needed since the last change.
    std::int64_t started_at_ = 0;  ///< When the document was opened, as `FileStamp::modified`.
    std::uint64_t watched_revision_ = 0;
    std::size_t watched_maps_ = 0;
    double next_poll_ = 0;
    bool changed_on_disk_ = false;

    std::vector<Diagnostic> complaints_;
    double complain_at_ = 0;

    std::uint64_t read_revision_ = 0;  ///< Of the layers that are being read again; 0 if that is now moot.
    BackgroundJob<Rereading> reading_;
};

}  // namespace scenery
