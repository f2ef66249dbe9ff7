#pragma once

#include <filesystem>

namespace gamenight::session {

/// Makes running copies of the program take turns at reading, comparing and replacing the files in a folder. The
/// system lets go of it when its holder is killed.
class FolderLock {
public:
    /// Gives up after two seconds, or where there are no locks: a stopped copy must not hang the others.
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

    bool is_held() const { return is_held_; }

private:
    int descriptor_;
    bool is_held_ = false;
};

}  // namespace gamenight::session
