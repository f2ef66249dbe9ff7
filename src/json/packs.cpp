#include "json/packs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "text/loose_words.hpp"

namespace gamenight {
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

void merge_pack(Json& definitions, const Json& pack, const PackLayout& layout, Faults& faults) {
    Faults fatal;
    check_format({pack, fatal});
    for (const Fault& fault : fatal.list()) faults.add(fault);

    const Field root(pack, faults);
    std::vector<std::string_view> keys{"$schema", "format", "game"};
    keys.insert(keys.end(), layout.keys.begin(), layout.keys.end());
    if (!layout.variant_keys.empty()) keys.push_back(variants_key);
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

Json definitions_in(const Field& variant, Json definitions, const PackLayout& layout) {
    std::vector<std::string_view> keys{"id", "name"};
    keys.insert(keys.end(), layout.variant_keys.begin(), layout.variant_keys.end());
    variant.only(keys);
    for (const std::string_view key : layout.variant_keys) {
        if (key == "rules") {
            for (const auto& [rule, value] : variant[key].members()) definitions[key][rule] = value.json();
        } else if (variant[key].present()) {
            definitions[key] = variant[key].json();
        }
    }
    return definitions;
}

std::optional<std::size_t> place_of_id(const Json* list, std::string_view id) {
    for (std::size_t at = 0; list != nullptr && at < list->items.size(); ++at) {
        const Json* own = list->items[at].find("id");
        if (own != nullptr && text::plain_word(own->text) == id) return at;
    }
    return std::nullopt;
}

void rename_mentions(Json& json, std::string_view key, std::string_view id, const std::string& new_id) {
    for (std::size_t at = 0; at < json.items.size(); ++at) {
        Json& value = json.items[at];
        if (json.kind == Json::Kind::object && json.keys[at] == key) {
            for (Json& name : value.kind == Json::Kind::list ? std::span(value.items) : std::span(&value, 1)) {
                if (text::plain_word(name.text) == id) name.text = new_id;
            }
        }
        rename_mentions(value, key, id, new_id);
    }
}

std::string fresh_id(std::string_view stem, const std::function<bool(const std::string&)>& is_taken) {
    constexpr std::size_t longest_stem = 48;
    stem = stem.substr(0, longest_stem);
    std::string id(stem);
    for (int number = 2; is_taken(id); ++number) id = fmt::format("{}-{}", stem, number);
    return id;
}

}  // namespace gamenight
