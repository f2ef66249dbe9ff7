#include "json/pack_art.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "platform/paths.hpp"
#include "text/loose_words.hpp"

namespace gamenight {
namespace {

std::optional<std::filesystem::path> read_art_file(const Field& field, const std::filesystem::path& folder,
                                                   bool may_be_missing) {
    std::string written = field.text();
    if (!field.is(Json::Kind::text)) return std::nullopt;
    std::ranges::replace(written, '\\', '/');
    std::error_code error;
    const auto home = weakly_canonical(absolute(folder / ".", error), error) / "";
    // With links followed, so that none leads out either.
    const auto file = weakly_canonical(home / platform::from_utf8(written), error);
    const bool is_inside = !platform::is_absolute(written) && file.native().starts_with(home.native());
    if (is_inside && (may_be_missing || is_regular_file(file, error))) return file;
    field.fault(
        fmt::format(fmt::runtime(is_inside || error ? "there is no file \"{}\" in the pack's folder"
                                                    : "\"{}\" must be a relative path that stays in the pack's folder"),
                    written));
    return std::nullopt;
}

class ArtTaker {
public:
    ArtTaker(const std::filesystem::path& folder, const PackLayout& layout, Pictures& pictures, bool may_be_missing)
        : folder_(folder), layout_(layout), pictures_(pictures), may_be_missing_(may_be_missing) {}

    /// `owner` is a pack, a box, or a definition with lists of its own. What is wrong with its shape is for the readers
    /// to say.
    void take_from(Json& owner, const Field& field, const std::string& scope = {}) {
        for (const ArtSlot& slot : layout_.art) {
            if (!field[slot.list].is(Json::Kind::list)) continue;
            const std::vector<Field> definitions = field[slot.list].items();
            for (std::size_t at = 0; at < definitions.size(); ++at) {
                Json& definition = owner[slot.list].items[at];
                const std::string id = text::plain_word(definitions[at]["id"].json().text);
                read(definitions[at], slot, scope + id);
                definition.erase(slot.key);
                // Two definitions may use one id for things of their own.
                take_from(definition, definitions[at], id + '/');
            }
        }
        if (!field[variants_key].is(Json::Kind::list)) return;
        const std::vector<Field> boxes = field[variants_key].items();
        for (std::size_t at = 0; at < boxes.size(); ++at) take_from(owner[variants_key].items[at], boxes[at]);
    }

private:
    void read(const Field& definition, const ArtSlot& slot, const std::string& id) {
        const Field art = definition[slot.key];
        if (!art.present()) return;
        const std::string name = fmt::format("{}/{}", slot.pictures, id);
        const bool are_several = slot.most > 1 && art.is(Json::Kind::list);
        int nth = 0;
        for (const Field& each : are_several ? art.items(slot.most) : std::vector{art}) {
            const std::string suffix = ++nth > 1 ? fmt::format("-{}", nth) : "";
            if (const auto file = read_art_file(each, folder_, may_be_missing_)) pictures_[name + suffix] = *file;
        }
    }

    const std::filesystem::path& folder_;
    const PackLayout& layout_;
    Pictures& pictures_;
    bool may_be_missing_;
};

}  // namespace

Pictures take_art(Json& pack, const std::filesystem::path& folder, const PackLayout& layout, Faults& faults,
                  bool may_be_missing) {
    Pictures pictures;
    ArtTaker(folder, layout, pictures, may_be_missing).take_from(pack, {pack, faults});
    return pictures;
}

}  // namespace gamenight
