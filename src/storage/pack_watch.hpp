#pragma once

#include <map>

#include "storage/user_packs.hpp"

namespace gamenight::storage {

/// Notices when a pack is written, added or removed, as by a text editor.
class PackWatch {
public:
    /// The library with the packs as they are now, if they have changed since the last look. It follows the user's
    /// `folder` and the files of the given packs. A broken pack keeps its last good version.
    std::optional<play::ContentLibrary> look(const play::ContentLibrary& library,
                                             const std::optional<std::filesystem::path>& folder);

    const std::vector<BrokenPack>& broken() const { return broken_; }

private:
    using FileVersions = std::map<std::filesystem::path, play::FileVersion>;

    FileVersions seen_;
    std::vector<BrokenPack> broken_;
};

}  // namespace gamenight::storage
