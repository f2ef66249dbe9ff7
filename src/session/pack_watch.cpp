#include "session/pack_watch.hpp"

namespace gamenight::session {

std::optional<Shelf> PackWatch::look(const Shelf& shelf, const std::optional<std::filesystem::path>& folder) {
    Stamps stamps;
    const auto stamp = [&](const std::filesystem::path& file) {
        if (std::error_code gone; is_regular_file(file, gone))
            stamps[file] = {last_write_time(file, gone), file_size(file, gone)};
    };
    if (folder) std::ranges::for_each(pack_files_in(*folder), stamp);
    for (const SharedPack& pack : shelf.given_packs()) stamp(pack->file);
    if (stamps == seen_) return std::nullopt;
    seen_ = std::move(stamps);

    UserPacks loaded = folder ? load_user_packs(shelf, *folder) : UserPacks{shelf, {}};
    broken_ = std::move(loaded.broken);
    for (const SharedPack& pack : shelf.given_packs()) {
        try {
            if (seen_.contains(pack->file)) loaded.shelf = loaded.shelf.with_given_pack(*read_pack(pack->file));
        } catch (const formats::InputError& error) {
            broken_.push_back({pack->file, error.faults(), true});
        }
    }
    return std::move(loaded.shelf);
}

}  // namespace gamenight::session
