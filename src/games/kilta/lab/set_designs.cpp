#include "games/kilta/lab/set_designs.hpp"

#include "games/kilta/formats/shorthand.hpp"
#include "games/kilta/rules/game.hpp"
#include "text/loose_words.hpp"

#include <map>

namespace gamenight::kilta::screens {
namespace {

void spell_out_traits(Json& card) {
    Faults none;
    const Field traits = Field(card, none)["traits"];
    if (!traits.present()) return;
    Json abilities = expand_traits(traits);
    if (traits["copies"].present()) abilities.items.push_back(Json::object({{"copies", traits["copies"].json()}}));
    std::ranges::copy(card["abilities"].items, std::back_inserter(abilities.items));
    card["abilities"] = abilities;
    card.erase("traits");
}

void copy_art(const play::ContentLibrary& library, const storage::Design& design, const std::string& name,
              Json& definition) {
    if (Json art = copy_of_picture(library, design, name); art.kind != Json::Kind::null)
        definition["art"] = std::move(art);
}

}  // namespace

storage::Design copy_set(const play::ContentLibrary& library, const std::filesystem::path& folder,
                         const std::string& original, const std::string& name) {
    const Json& definitions = library.content(Kilta::id)->definitions;
    storage::Design design = storage::empty_design(library, folder, Kilta::id, design_list, original);
    Json set = definitions.find("sets")->items[place_of_id(definitions.find("sets"), original).value()];
    set["id"] = design.id;
    set["name"] = name;
    set.erase("box");
    copy_art(library, design, "kilta/glyphs/" + original, set);

    Json& pack = design.pack.document;
    pack["sets"] = Json::list_of(std::array{set}, std::identity());
    pack["cards"] = Json::list();
    std::map<std::string, std::string> copies;
    for (Json card : definitions.find("cards")->items) {
        const std::string id = card["id"].text;
        if (text::plain_word(card["set"].text) != original) continue;
        card["id"] = copies[id] = fresh_id(design.id + '-' + id, [&](const std::string& each) {
            return place_of_id(&pack["cards"], each).has_value();
        });
        copy_art(library, design, "kilta/cards/" + id, card);
        spell_out_traits(card);
        pack["cards"].items.push_back(std::move(card));
    }
    for (const char* key : {"set", "only"}) rename_mentions(pack, key, original, design.id);
    for (const auto& [id, new_id] : copies) {
        for (const char* key : {"card", "only"}) rename_mentions(pack, key, id, new_id);
    }
    return design;
}

Json new_card(const storage::Design& design, const std::string& name, int value) {
    const std::string id = fresh_id(design.id + "-card", [&](const std::string& each) {
        return place_of_id(design.pack.document.find("cards"), each).has_value();
    });
    return Json::object(
        {{"id", id}, {"name", name}, {"set", design.id}, {"value", value}, {"count", value == 5 ? 1 : 3}});
}

storage::Design new_set(const play::ContentLibrary& library, const std::filesystem::path& folder,
                        const std::string& name, const std::string& card_name) {
    storage::Design design = storage::empty_design(library, folder, Kilta::id, design_list, "my-set");
    Json& pack = design.pack.document;
    pack["sets"] = Json::list_of(std::array{Json::object({{"id", design.id}, {"name", name}, {"colour", "#8a4b2d"}})},
                                 std::identity());
    pack["cards"] = Json::list();
    for (const int value : {1, 2, 3, 4, 5, 5}) {
        Json card = new_card(design, card_name + ' ' + std::to_string(pack["cards"].items.size() + 1), value);
        pack["cards"].items.push_back(std::move(card));
    }
    return design;
}

}  // namespace gamenight::kilta::screens
