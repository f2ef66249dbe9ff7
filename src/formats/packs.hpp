#pragma once

#include "formats/field.hpp"
#include "kilta/content.hpp"
#include "wilds/content.hpp"

namespace gamenight::formats {

enum class GameKind : std::uint8_t { kilta, wilds };

/// The `game` of a pack, a position or a save. Throws InputError, since nothing else can be read without it.
GameKind read_game(const Field& document);

/// Adds a pack to the definitions so far: a later definition replaces one of the same id, and `rules` go key by key.
/// The result is a pack too. Throws InputError.
void merge_pack(Json& definitions, const Json& pack);

/// Notes the faults and merges the rest. It throws only for a pack of no known game, or of a newer format.
void merge_pack(Json& definitions, const Json& pack, Faults& faults);

// These throw InputError with every fault in the definitions.
void read_content(const Json& definitions, kilta::Content& content);
void read_content(const Json& definitions, wilds::Content& content);

/// What can be played but was hardly meant, in definitions that `content` was read from.
std::vector<Fault> warnings_about(const Json& definitions, const wilds::Content& content);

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

}  // namespace gamenight::formats
