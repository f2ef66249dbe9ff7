#include "formats/pack_art.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "formats/limits.hpp"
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

std::size_t take_big_endian(std::istream& stream, int bytes) {
    std::size_t number = 0;
    for (; bytes > 0; --bytes) number = number << 8U | static_cast<unsigned char>(stream.get());
    return stream ? number : 0;
}

/// The sides of a PNG or a JPEG picture, from its header: decoding it is what a limit must come before. Else zeros.
std::array<std::size_t, 2> sides_of(std::istream& stream) {
    const std::size_t signature = take_big_endian(stream, 2);
    if (signature == 0x8950) {
        stream.ignore(14);
        return {take_big_endian(stream, 4), take_big_endian(stream, 4)};
    }
    while (signature == 0xFFD8 && stream.get() == 0xFF) {
        if (stream.peek() == 0xFF) continue;
        const std::size_t marker = take_big_endian(stream, 1);
        const std::size_t length = std::max<std::size_t>(take_big_endian(stream, 2), 2);
        const bool starts_frame = marker >= 0xC0 && marker <= 0xC2;
        stream.ignore(starts_frame ? 1 : static_cast<std::streamsize>(length - 2));
        if (starts_frame) return {take_big_endian(stream, 2), take_big_endian(stream, 2)};
    }
    return {};
}

std::optional<std::filesystem::path> read_art_file(const Field& field, const std::filesystem::path& folder) {
    std::string written = field.text();
    if (!field.is(Json::Kind::text)) return std::nullopt;
    std::ranges::replace(written, '\\', '/');
    std::error_code error;
    const auto home = weakly_canonical(absolute(folder / ".", error), error) / "";
    // With links followed, so that none leads out either.
    const auto file = weakly_canonical(home / written, error);
    const bool is_inside = !written.starts_with('/') && file.string().starts_with(home.string());
    const std::string flaw = error       ? "cannot be read: " + error.message()
                             : is_inside ? flaw_in_picture(file)
                                         : "must be a relative path that stays in the pack's folder";
    if (flaw.empty()) return file;
    field.fault(fmt::format("\"{}\" {}", written, flaw));
    return std::nullopt;
}

class ArtTaker {
public:
    ArtTaker(const std::filesystem::path& folder, Pictures& pictures) : folder_(folder), pictures_(pictures) {}

    /// `owner` is a pack or a giant. What is wrong with its shape is for the readers to say.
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

std::string flaw_in_picture(const std::filesystem::path& file) {
    std::error_code error;
    const std::uintmax_t bytes = file_size(file, error);
    if (error) return "cannot be read: " + error.message();
    const bool is_drawing = file.extension() == ".svg";
    const std::size_t most = is_drawing ? max_drawing_megabytes : max_picture_megabytes;
    if (bytes > most << 20U) return fmt::format("is larger than {} MB", most);
    if (is_drawing) return {};

    std::ifstream stream(file, std::ios::binary);
    const auto [shorter, longer] = std::ranges::minmax(sides_of(stream));
    if (shorter == 0) return "is not a PNG, a JPEG or an .svg picture";
    if (longer > max_picture_side)
        return fmt::format("has a side of {} pixels; the most is {}", longer, max_picture_side);
    if (longer > shorter * max_picture_slimness)
        return fmt::format("has one side more than {} times as long as the other", max_picture_slimness);
    return {};
}

}  // namespace gamenight::formats
