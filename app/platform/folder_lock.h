#pragma once

#include <cstdint>
#include <filesystem>

namespace scenery {

/// A claim on a folder that ends with this object or with the process, however that dies.
class FolderLock {
public:
    /// Does not wait: see `held`.
    explicit FolderLock(std::filesystem::path folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    /// False if another has claimed it, or if it cannot be opened.
    [[nodiscard]] bool held() const { return held_; }
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

private:
    std::filesystem::path folder_;
    std::intptr_t handle_;
    bool held_;
};

}  // namespace scenery
