#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "app/editor/session.h"
#include "app/platform/folder_lock.h"
#include "cache/background_job.h"

namespace scenery {

/// Unsaved work whose editor has died. While this lives, no other editor offers it.
struct Orphan {
    std::shared_ptr<const FolderLock> lock;
    DocumentSource source;

    [[nodiscard]] std::filesystem::path file() const;
    /// Throws `Error`.
    [[nodiscard]] Document read() const;
    void discard() const;
};

/// Keeps a copy of the session's unsaved work on disk, as a `.scene` in a locked folder of its own.
///
/// Another thread writes it, from a second document that is fed the same edits, so that a huge scene costs
/// the editor one copy and not a pause every few seconds.
class Recovery {
public:
    Recovery(Session& session, std::filesystem::path root);
    ~Recovery();
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;

    void update(double now);
    [[nodiscard]] std::optional<double> next_update(double now) const;
    /// Returns once the copy is current.
    void write_now();

    /// Deletes the copy: the work was saved, or let go.
    void discard();
    /// The session now holds this work; its copy stays until there is a newer one.
    void take_over(const Orphan& orphan) { lock_ = orphan.lock; }
    /// The newest, if there are several.
    [[nodiscard]] std::optional<Orphan> find_orphan() const;

private:
    void note(const Edit& edit);
    [[nodiscard]] bool behind() const;
    /// Returns false if there is no folder to write in.
    bool prepare_to_write();
    void start_writing();
    void finish_writing();
    /// Runs `job`, and says so, once, if it throws.
    bool succeeds(const std::function<void()>& job);

    Session& session_;
    std::filesystem::path root_;
    std::shared_ptr<const FolderLock> lock_;
    std::shared_ptr<Document> mirror_;
    std::vector<Edit> edits_;  ///< That the mirror has not had.
    std::uint64_t written_revision_ = 0;
    std::optional<double> due_;
    bool complained_ = false;
    BackgroundJob<bool> writing_;
};

}  // namespace scenery
