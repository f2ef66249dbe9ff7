#include "games/kilta/lab/block_form.hpp"
#include "platform/files.hpp"
#include "support/screens/desk.hpp"

namespace gamenight::test {
namespace {

/// The id of the one set that has been made.
std::string made_set(Desk& desk) {
    const auto folders = platform::folders_in(desk.user_folder() / "packs");
    REQUIRE(folders.size() == 1);
    return folders[0].filename().string();
}

const kilta::CardDefinition& made_card(Desk& desk, std::size_t nth) {
    const kilta::Content& content = play::content_of<Kilta>(desk.app().library());
    return content.cards[content.sets[content.sets.find(made_set(desk)).value()].cards.at(nth)];
}

void open_new_sets_effects(Desk& desk) {
    desk.click_all({"kilta/workshop", "edit/new-set", "edit/part/effects"});
}

/// Adds each key that the open form lacks, and takes it back.
void try_every_key(Desk& desk, const std::string& form, const std::vector<kilta::KeyFacts>& keys) {
    for (const kilta::KeyFacts& facts : keys) {
        CAPTURE(facts.key);
        if (!desk.can_click(form + "/add-key")) return;
        desk.click(form + "/add-key");
        const std::string option = shell::path("menu/option", facts.key);
        if (!desk.can_click(option)) {
            desk.right_click();
            continue;
        }
        const Strings before = desk.texts();
        desk.click(option);
        CHECK(desk.texts() != before);
        desk.key(ui::ctrl({'z'}));
    }
}

TEST_CASE("a card is made with forms, words itself, and is played in the sandbox", "[kilta][workshop]") {
    Desk desk;
    if (GENERATE(false, true)) desk.unplug_mouse();
    open_new_sets_effects(desk);
    desk.click_all({"edit/cards/1/steps/add", "menu/option/draw", "edit/cards/1/steps/1/n/more", "edit/out"});
    desk.click("edit/cards/1/bonus_action");
    CHECK(desk.says("Draw 2 cards."));

    desk.click_all({"edit/part/trial", "trial/sandbox", "hand/1", "do/play"});
    CHECK(desk.control("hand/7") != nullptr);
    CHECK(desk.control("hand/8") == nullptr);
    CHECK(desk.saves().size() == 1);

    desk.restart();
    CHECK(made_card(desk, 0).bonus_action);
    desk.click_all({"kilta/new", "box/3", "set/" + made_set(desk), "start"});
    CHECK(desk.can_click("lift-curtain"));
}

TEST_CASE("a double click opens the editor or removes a card, and does no more", "[kilta][workshop][input]") {
    Desk desk;
    desk.click("kilta/workshop");
    desk.double_click("edit/copy/seals");
    desk.double_click("edit/cards/1/remove");
    CHECK(desk.control("edit/cards/5") != nullptr);
    CHECK(desk.control("edit/cards/6") == nullptr);
}

TEST_CASE("a fault in the forms is named by its card and its steps", "[kilta][workshop]") {
    Desk desk;
    open_new_sets_effects(desk);
    desk.click_all({"edit/cards/1/steps/add", "menu/option/may", "edit/cards/1/steps/1/steps",
                    "edit/cards/1/steps/1/steps/1/trash"});
    CHECK(desk.says("Card 1 › Steps 1 › Steps: list at least one step"));
    desk.app().set_language(Language::finnish);
    desk.driver().rebuild();
    CHECK(desk.says("vaiheita on oltava ainakin yksi"));
}

TEST_CASE("a card is not stored without a name", "[kilta][workshop]") {
    Desk desk;
    desk.click_all({"kilta/workshop", "edit/new-set", "edit/part/cards", "edit/cards/1/name/clear"});
    CHECK(desk.says("Cards 1 › Name: a name is needed"));
    CHECK(made_card(desk, 0).name.english == "Card 1");
}

TEST_CASE("every block and ability has a form that takes all of its keys", "[kilta][workshop]") {
    Desk desk(GENERATE(Language::english, Language::finnish));
    open_new_sets_effects(desk);
    for (const kilta::BlockFacts& block : kilta::block_facts) {
        CAPTURE(block.word);
        desk.click_all({"edit/cards/1/steps/add", shell::path("menu/option", block.word)});
        try_every_key(desk, "edit/cards/1/steps/1", keys_of(block.block));
        desk.click_all({"edit/out", "edit/cards/1/steps/1/trash"});
    }
    using Kind = kilta::Ability::Kind;
    for (const auto& [word, kind] :
         {std::pair{"change", Kind::change}, {"use", Kind::use}, {"trigger", Kind::trigger}}) {
        CAPTURE(word);
        desk.click_all({"edit/cards/1/abilities/add", shell::path("menu/option", word)});
        try_every_key(desk, "edit/cards/1/abilities/1", keys_of(kind));
        desk.click_all({"edit/out", "edit/cards/1/abilities/1/trash"});
    }
    CHECK_FALSE(made_card(desk, 0).is_technique());
    desk.check_nothing_clipped();
}

TEST_CASE("a copy of any built-in set opens, and leaves the original as it was", "[kilta][workshop]") {
    const kilta::Content& built_in = play::content_of<Kilta>(library());
    const kilta::SetDefinition& original = built_in.sets[GENERATE_REF(from_range(built_in.animal_sets()))];
    CAPTURE(original.id);
    Desk desk(Language::finnish);
    desk.click_all({"kilta/workshop", "edit/copy/" + original.id, "edit/part/effects"});
    for (std::size_t nth = 0; nth < original.cards.size(); ++nth) {
        const kilta::CardDefinition& card = built_in.cards[original.cards[nth]];
        const std::string id = shell::path("edit/cards", nth + 1);
        desk.click_all({id, id + (card.is_technique() ? "/steps/1" : "/abilities/1"), "edit/out"});
        CHECK(made_card(desk, nth).steps.size() == card.steps.size());
        CHECK(made_card(desk, nth).id != card.id);
    }
    desk.click_all({"edit/part/set", "edit/part/pieces", "edit/done"});
    const kilta::Content& now = play::content_of<Kilta>(desk.app().library());
    CHECK(now.sets[now.sets.find(original.id).value()].cards == original.cards);
    desk.check_nothing_clipped();
}

TEST_CASE("the workshop fits any window", "[kilta][workshop][layout]") {
    Desk desk;
    desk.click("kilta/workshop");
    const Strings clicks =
        GENERATE(Strings{}, Strings{"edit/copy/ravens"}, Strings{"edit/copy/ravens", "edit/part/pieces"},
                 Strings{"edit/copy/ravens", "edit/part/effects"},
                 Strings{"edit/copy/ravens", "edit/part/effects", "edit/cards/1/steps/add"},
                 Strings{"edit/copy/macaws", "edit/part/effects", "edit/cards/4", "edit/cards/4/steps/1"},
                 Strings{"edit/copy/cranes", "edit/part/set"}, Strings{"edit/copy/cranes", "edit/part/pieces"},
                 Strings{"edit/new-set", "edit/part/share"});
    CAPTURE(clicks);
    desk.click_all(clicks);
    desk.check_layouts();
}

TEST_CASE("bots measure a set, and the figures say when it has changed", "[kilta][workshop]") {
    Desk desk;
    desk.click_all({"kilta/workshop", "edit/copy/seals", "edit/part/trial", "trial/measure"});
    if (desk.app().background().finish()) desk.driver().rebuild();
    if (desk.can_click("trial/stop")) desk.click("trial/stop");
    CHECK(desk.says("of 600 games"));
    CHECK(desk.says("Pearl Necklace"));
    CHECK_FALSE(desk.says("has changed since"));
    desk.check_layouts();
    desk.click_all({"edit/part/cards", "edit/cards/2", "edit/cards/2/value/more", "edit/part/trial"});
    CHECK(desk.says("has changed since"));
}

TEST_CASE("a set goes to a friend as one file, and to paper", "[kilta][workshop]") {
    Desk desk;
    const TemporaryFolder post;
    const auto sent = [&](const std::string& extension) {
        return platform::entries_in(post.path(), [&](const auto& file) { return file.extension() == extension; }).at(0);
    };
    desk.click_all({"kilta/workshop", "edit/copy/seals", "edit/part/share", "share/export"});
    save_in(desk, post.path());
    Desk friends_desk;
    friends_desk.drop(sent(".zip"));
    friends_desk.click("import/add");
    friends_desk.restart();
    CHECK(made_card(friends_desk, 0).id == made_card(desk, 0).id);

    desk.click_all({"share/low-ink", "share/print"});
    while (desk.can_click("share/cancel")) {
        desk.app().tick({});
        desk.driver().rebuild();
    }
    save_in(desk, post.path());
    CHECK_THAT(read_text(sent(".pdf")), Catch::Matchers::StartsWith("%PDF"));
}

}  // namespace
}  // namespace gamenight::test
