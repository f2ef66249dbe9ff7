#include "platform/folder_lock.hpp"

#include <thread>

namespace gamenight::platform {

FolderLock::FolderLock(const std::filesystem::path& folder, FileSystem& disk) {
    auto opened = disk.open(folder, Access::lock);
    for (int tries = 0; opened && tries < 2000; ++tries) {
        const std::error_code error = disk.try_lock(*opened);
        if (!error) folder_ = std::move(*opened);
        if (error != std::errc::operation_would_block) return;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

}  // namespace gamenight::platform
