#include "storage/damage.hpp"

#include <fmt/format.h>

#include "json/files.hpp"
#include "platform/paths.hpp"

namespace gamenight::storage {

std::filesystem::path place_for_damaged(const std::filesystem::path& file) {
    std::error_code error;
    std::filesystem::path kept = file.parent_path() / "damaged" / file.filename();
    create_directory(kept.parent_path(), error);
    for (int nth = 2; exists(kept, error); ++nth)
        kept.replace_filename(platform::from_utf8(fmt::format("{}-{}.json", platform::to_utf8(file.stem()), nth)));
    return kept;
}

std::optional<Damage> read_or_set_aside(const std::filesystem::path& file, const std::function<void()>& read) {
    try {
        read();
        return std::nullopt;
    } catch (const NewerFormat&) {
        throw;
    } catch (const InputError& damaged) {
        // This throws if the trouble is the disk's, which may pass.
        read_file(file);
        const std::filesystem::path kept = place_for_damaged(file);
        std::error_code stuck;
        rename(file, kept, stuck);
        if (stuck) throw;
        return Damage{damaged.faults().front(), kept};
    }
}

}  // namespace gamenight::storage
