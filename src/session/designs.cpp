#include "session/designs.hpp"

#include <fmt/format.h>

#include "formats/files.hpp"
#include "text/loose_words.hpp"

namespace gamenight::session {
namespace {

using formats::Json;

constexpr std::string_view design_file = "design.json";

Json list_holding(std::vector<Json> items) {
    Json list = Json::list();
    list.items = std::move(items);
    return list;
}

const Json& definition_of(const ContentLibrary& library, std::string_view list, std::string_view id) {
    const Json* definitions = library.box<Wilds>()->definitions.find(list);
    return definitions->items[place_of_id(definitions, id).value()];
}

Design empty_design(const ContentLibrary& library, const std::filesystem::path& folder, DesignKind kind,
                    std::string_view stem) {
    const Json* defined = library.box<Wilds>()->definitions.find(word_for(design_kinds, kind));
    const std::string id = fresh_id(stem, [&](const std::string& each) {
        return place_of_id(defined, each) || std::ranges::count(library.own_boxes(), each, &RulesVariant::id) > 0 ||
               exists(folder / each);
    });
    create_directories(folder / id);
    const std::string schema = "file://" + absolute(resource_folder() / "data/schema/wilds.json").string();
    Json pack = Json::object({{"$schema", schema}, {"format", formats::current_format}, {"game", "wilds"}});
    return {kind, id, {folder / id / design_file, std::move(pack)}};
}

/// Null if there is no picture of this name, in a pack or built in.
Json copy_of_picture(const ContentLibrary& library, const Design& design, const std::string& name) {
    const auto own = library.pictures().find(name);
    const auto file = own != library.pictures().end() ? own->second : resource_folder() / "assets" / (name + ".svg");
    return exists(file) ? Json(add_picture(design, file)) : Json();
}

void copy_art(const ContentLibrary& library, const Design& design, const std::string& name, Json& definition,
              std::string_view key = "art") {
    if (Json art = copy_of_picture(library, design, name); art.kind != Json::Kind::null)
        definition[key] = std::move(art);
}

void copy_poses(const ContentLibrary& library, const Design& design, const std::string& original, Json& giant) {
    std::vector<Json> poses;
    for (std::size_t pose = 1; pose <= wilds::max_poses; ++pose) {
        const std::string suffix = pose > 1 ? fmt::format("-{}", pose) : "";
        Json art = copy_of_picture(library, design, fmt::format("wilds/giants/{}{}", original, suffix));
        if (art.kind == Json::Kind::null) break;
        poses.push_back(std::move(art));
    }
    if (!poses.empty()) giant["art"] = list_holding(std::move(poses));
}

void copy_cards(const ContentLibrary& library, Design& design, Json& cards) {
    std::map<std::string, std::string> copies;
    for (Json& card : cards.items) {
        const auto [copy, is_new] = copies.try_emplace(text::plain_word(card.text));
        if (is_new) copy->second = copy_skill(library, design, copy->first);
        card = copy->second;
    }
}

Json contents_of(const GameContent<Wilds>& box) {
    Json contents = Json::object({{"id", ""}, {"name", ""}});
    for (const std::string_view key : {"rules", "mushrooms", "injuries"}) contents[key] = *box.definitions.find(key);
    return contents;
}

}  // namespace

std::optional<std::size_t> place_of_id(const Json* list, std::string_view id) {
    for (std::size_t at = 0; list != nullptr && at < list->items.size(); ++at) {
        const Json* own = list->items[at].find("id");
        if (own != nullptr && text::plain_word(own->text) == id) return at;
    }
    return std::nullopt;
}

std::string fresh_id(std::string_view stem, const std::function<bool(const std::string&)>& is_taken) {
    constexpr std::size_t longest_stem = 48;
    stem = stem.substr(0, longest_stem);
    std::string id(stem);
    for (int number = 2; is_taken(id); ++number) id = fmt::format("{}-{}", stem, number);
    return id;
}

SharedPack pack_of_design(const ContentLibrary& library, DesignKind kind, const std::string& id) {
    for (const SharedPack& pack : library.user_packs()) {
        if (pack->file.filename() == design_file && pack->file.parent_path().filename() == id &&
            place_of_id(pack->document.find(word_for(design_kinds, kind)), id))
            return pack;
    }
    return nullptr;
}

Design copy_design(const ContentLibrary& library, const std::filesystem::path& folder, DesignKind kind,
                   const std::string& original, const std::string& name) {
    const std::string_view list = word_for(design_kinds, kind);
    const bool is_box = kind == DesignKind::box;
    Design design = empty_design(library, folder, kind, is_box ? "my-box" : original);
    Json copy = is_box ? contents_of(*library.wilds_box(original)) : definition_of(library, list, original);
    copy["id"] = design.id;
    copy["name"] = name;
    if (kind == DesignKind::character) {
        copy_art(library, design, "wilds/portraits/" + original, copy);
        copy_art(library, design, "wilds/figures/" + original, copy, "figure");
    }
    if (kind == DesignKind::climber_class) copy_art(library, design, "wilds/classes/" + original, copy);
    if (kind == DesignKind::giant) copy_poses(library, design, original, copy);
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

Design new_giant(const ContentLibrary& library, const std::filesystem::path& folder, const std::string& name,
                 const std::string& threat_name) {
    constexpr std::size_t height = 8;
    Design design = empty_design(library, folder, DesignKind::giant, "my-giant");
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

std::string add_skill(const ContentLibrary& library, Design& design, Json skill) {
    Json& skills = design.pack.document["skills"];
    if (skills.kind != Json::Kind::list) skills = Json::list();
    skill["id"] = fresh_id(design.id + '-' + skill["id"].text, [&](const std::string& id) {
        return place_of_id(&skills, id) || library.content<Wilds>().skills.find(id);
    });
    return skills.items.emplace_back(std::move(skill))["id"].text;
}

std::string copy_skill(const ContentLibrary& library, Design& design, const std::string& original) {
    Json skill = definition_of(library, "skills", original);
    copy_art(library, design, "wilds/skills/" + original, skill);
    return add_skill(library, design, std::move(skill));
}

std::string add_picture(const Design& design, const std::filesystem::path& file) {
    const std::filesystem::path folder = design.pack.file.parent_path();
    // Not the file's own name, which need not be valid in a pack.
    const std::string ending = text::plain_word(file.extension().string());
    const bool is_usual = ending == ".svg" || ending == ".png" || ending == ".jpg" || ending == ".jpeg";
    const auto name_for = [&](const std::string& stem) { return is_usual ? stem + ending : stem; };
    std::string name =
        name_for(fresh_id("picture", [&](const std::string& stem) { return exists(folder / name_for(stem)); }));
    create_directories(folder);
    copy_file(file, folder / name);
    return name;
}

void write_design(const Design& design, const Json& written_last) {
    const std::filesystem::path& file = design.pack.file;
    create_directories(file.parent_path());
    const bool is_foreign = exists(file) && formats::read_file(file) != print_json(written_last) + '\n';
    formats::write_file(file, print_json(design.pack.document) + '\n', is_foreign ? file.string() + ".bak" : "");
}

void discard_design(const Design& design) {
    if (exists(design.pack.file)) std::filesystem::rename(design.pack.file, design.pack.file.string() + ".deleted");
}

}  // namespace gamenight::session
