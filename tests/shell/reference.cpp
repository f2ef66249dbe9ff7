// The rules, one key away.
#include "support/catch.hpp"
#include "support/screens/desk.hpp"

namespace gamenight::test {
namespace {

constexpr ui::Key rules_key = ui::keys::function(2);

TEST_CASE("F2 opens the rules over any screen, and leaves it as it was", "[reference]") {
    Desk desk;
    desk.click_all({"wilds/new", "seats/3", "book"});
    const Strings before = desk.texts();
    desk.key(rules_key);
    CHECK(desk.says("Be the first to finish your stall."));
    desk.click("back");
    CHECK(desk.texts() == before);

    desk.click_all({"book/choose", "start"});
    desk.key(rules_key);
    CHECK(desk.says("Crystals bind a giant."));
    desk.key(rules_key);
    CHECK(desk.control("menu") != nullptr);
}

TEST_CASE("a refusal leads to its rule", "[reference]") {
    Desk desk;
    desk.open(R"("game": "kilta", "players": [{"hand": ["junk"]}, {}], "market": ["acorn"])");
    desk.click("lift-curtain");
    desk.hover("market/0");
    CHECK(desk.says("The F2 key opens the rule."));
    desk.key(rules_key);
    CHECK(desk.says("A card costs its printed value"));
}

TEST_CASE("typing finds a card's ruling, and counts what the other game has", "[reference]") {
    Desk desk;
    desk.click_all({"rules", "reference/search"});
    desk.type("blindfold");
    CHECK(desk.says("the card is shown afterwards"));
    CHECK(desk.says("Leviathan Wilds (0)"));
    desk.click("reference/wilds");
    CHECK(desk.says(english()("reference.nothing")));
    desk.click_all({"reference/clear", "reference/page/next"});
    CHECK(desk.says("Rounds and rage"));
}

TEST_CASE("every article fits its page", "[reference][layout]") {
    Desk desk(GENERATE(Language::english, Language::finnish));
    desk.click("rules");
    int articles = 0;
    for (const std::string game : {"kilta", "wilds"}) {
        desk.click("reference/" + game);
        for (const std::string chapter : {"rules", "cards", "giants", "signs"}) {
            if (desk.control("reference/" + chapter) == nullptr) continue;
            desk.click("reference/" + chapter);
            desk.check_layouts();
            for (Strings shown; std::exchange(shown, desk.texts()) != desk.texts(); ++articles)
                desk.wheel("reference/search", -1);
        }
    }
    CHECK(articles > 250);
    desk.check_nothing_clipped();
}

}  // namespace
}  // namespace gamenight::test
