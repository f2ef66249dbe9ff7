#include "games/wilds/lab/editor/designs.hpp"

#include <fmt/format.h>

#include <map>

#include "games/wilds/formats/map.hpp"
#include "games/wilds/module.hpp"
#include "games/wilds/text/notation.hpp"
#include "json/packs.hpp"

namespace gamenight::wilds {

namespace {

Json list_holding(std::vector<Json> items) {
    Json list = Json::list();
    list.items = std::move(items);
    return list;
}

const Json& definition_of(const play::ContentLibrary& library, std::string_view list, std::string_view id) {
    const Json* definitions = library.content(Wilds::id)->definitions.find(list);
    return definitions->items[place_of_id(definitions, id).value()];
}

void copy_art(const play::ContentLibrary& library, const storage::Design& design, const std::string& name,
              Json& definition, std::string_view key = "art") {
    if (Json art = copy_of_picture(library, design, name); art.kind != Json::Kind::null)
        definition[key] = std::move(art);
}

void copy_giants_art(const play::ContentLibrary& library, const storage::Design& design, const std::string& original,
                     Json& giant) {
    std::vector<Json> poses;
    for (std::size_t pose = 1; pose <= max_poses; ++pose) {
        const std::string suffix = pose > 1 ? fmt::format("-{}", pose) : "";
        Json art = copy_of_picture(library, design, fmt::format("wilds/giants/{}{}", original, suffix));
        if (art.kind == Json::Kind::null) break;
        poses.push_back(std::move(art));
    }
    if (!poses.empty()) giant["art"] = list_holding(std::move(poses));
    for (Json& threat : giant["threats"].items)
        copy_art(library, design, fmt::format("wilds/threats/{}/{}", original, threat["id"].text), threat);
}

void copy_cards(const play::ContentLibrary& library, storage::Design& design, Json& cards) {
    std::map<std::string, std::string> copies;
    for (Json& card : cards.items) {
        const auto [copy, is_new] = copies.try_emplace(text::plain_word(card.text));
        if (is_new) copy->second = copy_skill(library, design, copy->first);
        card = copy->second;
    }
}

void keep_on_map(Json& spaces, const Giant& original, const Json& map) {
    Faults none;
    std::vector<Space> kept = read_spaces_on(original, {spaces, none});
    std::erase_if(kept, [&](Space space) {
        return space.row >= std::ssize(map.items) || space.column >= std::ssize(map.items[0].text);
    });
    spaces = Json::list_of(kept, [](Space space) { return spell(space); });
}

Json contents_of(const play::GameContent& box) {
    Json contents = Json::object({{"id", ""}, {"name", ""}});
    for (const std::string_view key : {"rules", "mushrooms", "injuries"}) contents[key] = *box.definitions.find(key);
    return contents;
}

}  // namespace

storage::Design copy_design(const play::ContentLibrary& library, const std::filesystem::path& folder, DesignKind kind,
                            const std::string& original, const std::string& name) {
    const std::string_view list = word_for(design_kinds, kind);
    const bool is_box = kind == DesignKind::box;
    storage::Design design = storage::empty_design(library, folder, Wilds::id, list, is_box ? "my-box" : original);
    Json copy = is_box ? contents_of(*library.content(Wilds::id, original)) : definition_of(library, list, original);
    copy["id"] = design.id;
    copy["name"] = name;
    if (kind == DesignKind::character) {
        copy_art(library, design, "wilds/portraits/" + original, copy);
        copy_art(library, design, "wilds/figures/" + original, copy, "figure");
    }
    if (kind == DesignKind::climber_class) copy_art(library, design, "wilds/classes/" + original, copy);
    if (kind == DesignKind::giant) copy_giants_art(library, design, original, copy);
    if (copy.find("cards") != nullptr) copy_cards(library, design, copy["cards"]);
    design.pack.document[list] = list_holding({std::move(copy)});
    return design;
}

Json new_threat(const std::string& id, const std::string& name) {
    const auto side = [](int damage) {
        return Json::object({{"steps", list_holding({Json::object({{"do", "damage"}, {"n", damage}})})}});
    };
    return Json::object({{"id", id}, {"name", name}, {"calm", side(1)}, {"enraged", side(2)}});
}

storage::Design new_giant(const play::ContentLibrary& library, const std::filesystem::path& folder,
                          const std::string& name, const std::string& threat_name) {
    constexpr std::size_t height = 8;
    storage::Design design = storage::empty_design(library, folder, Wilds::id, "giants", "my-giant");
    std::vector<Json> map(height, "....ooo....");
    map.emplace_back("===========");
    design.pack.document["giants"] = list_holding({Json::object({
        {"id", design.id},
        {"name", name},
        {"map", list_holding(std::move(map))},
        {"crystals", list_holding({Json::object({{"at", "f9"}, {"value", 3}})})},
        {"threats", list_holding({new_threat(design.id + "-threat", threat_name)})},
    })});
    return design;
}

void copy_threats(const play::ContentLibrary& library, storage::Design& design, const std::string& giant,
                  const std::string& threat) {
    Json& own =
        design.pack.document[design.list].items[place_of_id(design.pack.document.find(design.list), design.id).value()];
    Json& threats = own["threats"];
    std::erase_if(threats.items,
                  [&](const Json& each) { return each == new_threat(design.id + "-threat", each.find("name")->text); });
    const Content& content = play::content_of<Wilds>(library);
    const Giant& original = content.giants[content.giants.find(giant).value()];
    for (Json copy : definition_of(library, "giants", giant).find("threats")->items) {
        const std::string id = text::plain_word(copy["id"].text);
        if (!threat.empty() && id != threat) continue;
        copy["id"] = fresh_id(id, [&](const std::string& each) { return place_of_id(&threats, each).has_value(); });
        copy_art(library, design, fmt::format("wilds/threats/{}/{}", giant, id), copy);
        for (const std::string_view side : {"calm", "enraged"}) {
            if (copy[side].find("spaces") != nullptr) keep_on_map(copy[side]["spaces"], original, own["map"]);
        }
        threats.items.push_back(std::move(copy));
    }
}

std::string add_skill(const play::ContentLibrary& library, storage::Design& design, Json skill) {
    Json& skills = design.pack.document["skills"];
    if (skills.kind != Json::Kind::list) skills = Json::list();
    skill["id"] = fresh_id(design.id + '-' + skill["id"].text, [&](const std::string& id) {
        return place_of_id(&skills, id) || play::content_of<Wilds>(library).skills.find(id);
    });
    return skills.items.emplace_back(std::move(skill))["id"].text;
}

std::string copy_skill(const play::ContentLibrary& library, storage::Design& design, const std::string& original) {
    Json skill = definition_of(library, "skills", original);
    copy_art(library, design, "wilds/skills/" + original, skill);
    return add_skill(library, design, std::move(skill));
}

}  // namespace gamenight::wilds
