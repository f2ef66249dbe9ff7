#include "formats/pack_art.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/loose_words.hpp"
#include "wilds/types.hpp"

namespace gamenight::formats {
namespace {

struct ArtSlot {
    std::string_view list;
    std::string_view key;
    std::string_view pictures;
    std::size_t most = 1;
};

constexpr auto art_slots = std::to_array<ArtSlot>({
    {"sets", "art", "kilta/glyphs"},
    {"cards", "art", "kilta/cards"},
    {"terrain", "art", "wilds/terrain"},
    {"skills", "art", "wilds/skills"},
    {"characters", "art", "wilds/portraits"},
    {"characters", "figure", "wilds/figures"},
    {"classes", "art", "wilds/classes"},
    {"mushrooms", "art", "wilds/mushrooms"},
    {"injuries", "art", "wilds/injuries"},
    {"giants", "art", "wilds/giants", wilds::max_poses},
    {"threats", "art", "wilds/threats"},
});

std::optional<std::filesystem::path> read_art_file(const Field& field, const std::filesystem::path& folder) {
    std::string written = field.text();
    if (!field.is(Json::Kind::text)) return std::nullopt;
    std::ranges::replace(written, '\\', '/');
    std::error_code error;
    const auto home = weakly_canonical(absolute(folder / ".", error), error) / "";
    // With links followed, so that none leads out either.
    const auto file = weakly_canonical(home / written, error);
    const bool is_inside = !written.starts_with('/') && file.string().starts_with(home.string());
    if (is_inside && is_regular_file(file, error)) return file;
    field.fault(
        fmt::format(fmt::runtime(is_inside || error ? "there is no file \"{}\" in the pack's folder"
                                                    : "\"{}\" must be a relative path that stays in the pack's folder"),
                    written));
    return std::nullopt;
}

class ArtTaker {
public:
    ArtTaker(const std::filesystem::path& folder, Pictures& pictures) : folder_(folder), pictures_(pictures) {}

    /// `owner` is a pack, a box or a giant. What is wrong with its shape is for the readers to say.
    void take_from(Json& owner, const Field& field) {
        for (const ArtSlot& slot : art_slots) {
            if (!field[slot.list].is(Json::Kind::list)) continue;
            const std::vector<Field> definitions = field[slot.list].items();
            for (std::size_t at = 0; at < definitions.size(); ++at) {
                Json& definition = owner[slot.list].items[at];
                read(definitions[at], slot);
                definition.erase(slot.key);
                if (slot.list == "giants") take_from(definition, definitions[at]);
            }
        }
        if (!field["boxes"].is(Json::Kind::list)) return;
        const std::vector<Field> boxes = field["boxes"].items();
        for (std::size_t at = 0; at < boxes.size(); ++at) take_from(owner["boxes"].items[at], boxes[at]);
    }

private:
    void read(const Field& definition, const ArtSlot& slot) {
        const Field art = definition[slot.key];
        if (!art.present()) return;
        const std::string name = fmt::format("{}/{}", slot.pictures, text::plain_word(definition["id"].json().text));
        const bool has_poses = slot.most > 1 && art.is(Json::Kind::list);
        int pose = 0;
        for (const Field& each : has_poses ? art.items(slot.most) : std::vector{art}) {
            const std::string suffix = ++pose > 1 ? fmt::format("-{}", pose) : "";
            if (const auto file = read_art_file(each, folder_)) pictures_[name + suffix] = *file;
        }
    }

    const std::filesystem::path& folder_;
    Pictures& pictures_;
};

}  // namespace

Pictures take_art(Json& pack, const std::filesystem::path& folder, Faults& faults) {
    Pictures pictures;
    ArtTaker(folder, pictures).take_from(pack, {pack, faults});
    return pictures;
}

}  // namespace gamenight::formats
