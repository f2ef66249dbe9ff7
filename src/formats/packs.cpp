#include "formats/packs.hpp"

#include <algorithm>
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
        merged.items[place->second]["id"].text = id;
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
    // A newer version may know another game.
    if (document["format"].is(Json::Kind::integer) && document["format"].json().number > current_format)
        check_format(document);
    document.faults().raise();
    const GameKind game = document["game"].one_of(games);
    document.faults().raise();
    return game;
}

void merge_pack(Json& definitions, const Json& pack) {
    Faults faults;
    Json merged = definitions;
    merge_pack(merged, pack, faults);
    faults.raise();
    definitions = std::move(merged);
}

void merge_pack(Json& definitions, const Json& pack, Faults& faults) {
    Faults fatal;
    const GameKind game = read_game({pack, fatal});
    check_format({pack, fatal});
    for (const Fault& fault : fatal.list()) faults.add(fault);
    const Field root(pack, faults);
    const std::initializer_list<std::string_view> kilta_keys{"$schema", "format", "game", "sets", "cards"};
    const std::initializer_list<std::string_view> wilds_keys{"$schema",   "format",   "game",       "rules",
                                                             "terrain",   "skills",   "characters", "classes",
                                                             "mushrooms", "injuries", "giants",     "boxes"};
    const auto keys = game == GameKind::kilta ? kilta_keys : wilds_keys;
    root.only(keys);

    if (definitions.kind != Json::Kind::object) definitions = emptied(pack, Json::object());
    for (const auto& [key, field] : root.members()) {
        if (std::ranges::count(keys, key) == 0 || key == "$schema") continue;
        Json& target = definitions[key];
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
}

}  // namespace gamenight::formats
