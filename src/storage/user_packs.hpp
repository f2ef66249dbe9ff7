// The packs in the user's folder, of which a broken one must not take the others with it.
#pragma once

#include "play/content_library.hpp"

namespace gamenight::storage {

struct BrokenPack {
    std::filesystem::path file;
    std::vector<Fault> faults;      // at least one
    bool has_good_version = false;  // the library keeps an earlier one

    bool operator==(const BrokenPack&) const = default;
};

struct UserPacks {
    play::ContentLibrary library;
    std::vector<BrokenPack> broken;
};

/// The `.json` files in a folder, and then those in each folder in it, by name.
std::vector<std::filesystem::path> pack_files_in(const std::filesystem::path& folder);

/// The library with these files as the user's packs. One that is at fault is left out, or stays as `library` had it.
UserPacks load_user_packs(const play::ContentLibrary& library, const std::filesystem::path& folder);

}  // namespace gamenight::storage
