#include "storage/pack_watch.hpp"

#include <algorithm>

namespace gamenight::storage {

std::optional<play::ContentLibrary> PackWatch::look(const play::ContentLibrary& library,
                                                    const std::optional<std::filesystem::path>& folder) {
    FileVersions versions;
    const auto note_version = [&](const std::filesystem::path& file) {
        if (std::error_code gone; is_regular_file(file, gone)) versions[file] = play::version_of(file);
    };
    if (folder) std::ranges::for_each(pack_files_in(*folder), note_version);
    for (const play::SharedPack& pack : library.given_packs()) note_version(pack->file);
    if (versions == seen_) return std::nullopt;
    seen_ = std::move(versions);

    UserPacks loaded = folder ? load_user_packs(library, *folder) : UserPacks{library, {}};
    broken_ = std::move(loaded.broken);
    for (const play::SharedPack& pack : library.given_packs()) {
        try {
            if (seen_.contains(pack->file) && seen_[pack->file] != pack->version)
                loaded.library = loaded.library.with_given_pack(*play::read_pack(pack->file));
        } catch (const InputError& error) {
            broken_.push_back({pack->file, error.faults(), true});
        }
    }
    return std::move(loaded.library);
}

}  // namespace gamenight::storage
