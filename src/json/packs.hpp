// What all games' packs have in common: lists of definitions, which later packs add to and replace.
#pragma once

#include "json/field.hpp"

#include <functional>
#include <optional>

namespace gamenight {

/// Where a pack may name a picture: under `key` in each definition of `list`.
struct ArtSlot {
    std::string_view list;
    std::string_view key;
    std::string_view pictures;  // the folder under assets/ that has the built-in ones
    std::size_t most = 1;
};

/// How the definitions of one list belong to those of another, as cards do to a set.
struct PackLink {
    std::string_view parts;
    std::string_view wholes;
    std::string_view key;
    bool is_in_part = false;  // a part names its whole under `key`; otherwise a whole lists its parts there
    /// A whole that has this key came later than packs did. One of its id without the key is a namesake, and no
    /// replacement.
    std::string_view mark{};
};

/// What one game's packs may hold.
struct PackLayout {
    /// Each is a list of definitions with ids, except `rules`, which is an object of numbers.
    std::vector<std::string_view> keys{};
    std::vector<ArtSlot> art{};
    /// Those of the keys that an item of `boxes`, a variant of the rules, may change. With none there are no boxes.
    std::vector<std::string_view> variant_keys{};
    std::vector<PackLink> links{};
    /// Pairs of a list and a key: wherever that key stands, it may hold the id of one of the list's definitions.
    std::vector<std::pair<std::string_view, std::string_view>> mentions{};
};

inline constexpr std::string_view variants_key = "boxes";

/// Adds a pack to the definitions so far: a later definition replaces one of the same id, and `rules` go key by key.
/// The result is a pack too. It notes the faults and merges the rest, and throws only for a pack of a newer format.
void merge_pack(Json& definitions, const Json& pack, const PackLayout& layout, Faults& faults);

/// The definitions with the variant's rules laid over theirs key by key, and its lists in place of theirs.
Json definitions_in(const Field& variant, Json definitions, const PackLayout& layout);

/// Where in a list of definitions this id is.
std::optional<std::size_t> place_of_id(const Json* list, std::string_view id);

/// Wherever in `json` this key has that id, alone or in a list, gives it the new one.
void rename_mentions(Json& json, std::string_view key, std::string_view id, const std::string& new_id);

/// `stem`, or that with a number, whichever is first not taken.
std::string fresh_id(std::string_view stem, const std::function<bool(const std::string&)>& is_taken);

/// Reads each definition in a list with `read`.
template <class Id, class Definition>
void read_catalogue(const Field& list, Catalogue<Id, Definition>& catalogue, auto read) {
    for (const Field& field : list.items(Catalogue<Id, Definition>::capacity)) {
        Definition definition;
        definition.id = field["id"].id();
        definition.name = field["name"].localised();
        if (catalogue.find(definition.id)) field.fault("this id is defined twice");
        read(field, definition);
        catalogue.add(std::move(definition));
    }
}

}  // namespace gamenight
