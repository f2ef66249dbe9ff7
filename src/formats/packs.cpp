#include "formats/packs.hpp"

#include <map>
#include <set>

namespace gamenight::formats {
namespace {

void merge_definitions(Json& merged, const Field& list) {
    std::map<std::string, std::size_t> places;
    for (const Json& definition : merged.items) places.emplace(definition.find("id")->text, places.size());
    std::set<std::string> in_this_pack;
    for (const Field& definition : list.items()) {
        const std::string id = definition["id"].id();
        if (id.empty()) continue;
        if (!in_this_pack.insert(id).second) definition.fault("this id is defined twice");
        const auto [place, is_new] = places.emplace(id, merged.items.size());
        if (is_new) merged.items.emplace_back();
        merged.items[place->second] = definition.json();
    }
}

/// An empty list or object that answers for the place where this one was written.
Json emptied(const Json& original, Json empty) {
    empty.file = original.file;
    empty.line = original.line;
    return empty;
}

}  // namespace

GameKind read_game(const Field& document) {
    constexpr auto games =
        std::to_array<text::Spelling<GameKind>>({{"kilta", GameKind::kilta}, {"wilds", GameKind::wilds}});
    if (!document.is(Json::Kind::object)) document.only({});
    document.faults().raise();
    const GameKind game = document["game"].one_of(games);
    document.faults().raise();
    return game;
}

void merge_pack(Json& definitions, const Json& pack) {
    Faults faults;
    const Field root(pack, faults);
    const GameKind game = read_game(root);
    check_format(root);
    if (game == GameKind::kilta) {
        root.only({"format", "game", "sets", "cards"});
    } else {
        root.only({"format", "game", "rules", "terrain", "skills", "characters", "classes", "mushrooms", "injuries",
                   "giants"});
    }
    faults.raise();

    Json merged = definitions.kind == Json::Kind::object ? definitions : emptied(pack, Json::object());
    for (const auto& [key, field] : root.members()) {
        Json& target = merged[key];
        if (key == "format" || key == "game") {
            target = field.json();
        } else if (key == "rules") {
            if (target.kind == Json::Kind::null) target = emptied(field.json(), Json::object());
            for (const auto& [rule, value] : field.members()) target[rule] = value.json();
        } else {
            if (target.kind == Json::Kind::null) target = emptied(field.json(), Json::list());
            merge_definitions(target, field);
        }
    }
    faults.raise();
    definitions = std::move(merged);
}

}  // namespace gamenight::formats
