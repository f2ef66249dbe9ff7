#pragma once

#include "platform/file_system.hpp"

namespace gamenight::platform {

/// Makes running copies of the program take turns at reading, comparing and replacing the files in a folder. The
/// system lets go of it when its holder is killed.
class FolderLock {
public:
    /// Gives up after two seconds, or where there are no locks: a stopped copy must not hang the others.
    explicit FolderLock(const std::filesystem::path& folder, FileSystem& disk = real_file_system());

    bool is_held() const { return folder_ != nullptr; }

private:
    File folder_;
};

}  // namespace gamenight::platform
