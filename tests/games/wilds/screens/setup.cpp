// Choosing a giant from the book, and a climber by its cards.
#include "support/catch.hpp"
#include "support/screens/test_clock.hpp"

namespace gamenight::test {
namespace {

const wilds::Content& built_in_wilds() {
    static const play::ContentLibrary without_test_packs = library_with({});
    return play::content_of<Wilds>(without_test_packs);
}

TEST_CASE("the book tells each giant's story, and the game starts on the one that it is open at", "[setup]") {
    Desk desk;
    desk.unplug_mouse();
    desk.click_all({"wilds/new", "book", "book/giant/vipunen"});
    const wilds::Giant& giant = built_in_wilds().giants[*built_in_wilds().giants.find("vipunen")];
    CHECK(desk.says(english()(giant.epithet)));
    CHECK(desk.says(english()(giant.opening).substr(0, 40)));
    desk.click_all({"book/choose", "start"});
    CHECK(desk.saved_game<Wilds>().state().giant().id == "vipunen");
}

TEST_CASE("the book opens at the page that lists the chosen giant", "[setup]") {
    Desk desk;
    desk.click("wilds/new");
    desk.click_on_any_page("giant/pakkanen", "giants");
    desk.click("book");
    CHECK(desk.can_click("book/giant/pakkanen"));
}

TEST_CASE("the book shows the best result on each difficulty", "[setup]") {
    Desk desk;
    desk.record(climb_record({"Aino"}, 19, {"kokko", wilds::Difficulty::easy, 0}));
    desk.record(climb_record({"Aino"}, 14, {"kokko", wilds::Difficulty::easy, 0}));
    desk.record(climb_record({"Aino"}, 9, {"kokko", wilds::Difficulty::hard, 3}));
    desk.restart();
    desk.click_all({"wilds/new", "book"});
    CHECK_FALSE(desk.says("Freed in"));
    desk.click("book/giant/kokko");
    CHECK(desk.says("Freed in 14 turns"));
    CHECK_FALSE(desk.says("Freed in 19 turns"));
    CHECK(desk.says("Lost, 3 crystals short"));
    CHECK(desk.says("Not tried yet"));
}

TEST_CASE("the book lists the giants by complexity, and by what the people in the seats have freed", "[setup]") {
    Desk desk;
    desk.record(climb_record({"Aino"}, 14, {"kokko", wilds::Difficulty::easy, 0}));
    desk.record(climb_record({"Eero"}, 14, {"vipunen", wilds::Difficulty::easy, 0}));
    desk.restart();
    desk.click_all({"wilds/new", "seats/1", "name/1"});
    desk.type("Aino");
    desk.click_all({"book", "book/complexity/3"});
    const auto lists = [&](const std::string& giant) { return desk.can_click("book/giant/" + giant); };
    CHECK((lists("kokko") && lists("vipunen") && !lists("otso")));
    desk.click("book/freed");
    CHECK((lists("kokko") && !lists("vipunen")));
    desk.click("book/bound");
    CHECK((!lists("kokko") && lists("vipunen")));
}

TEST_CASE("mutations are chosen in set-up, and the result names them", "[setup][threads]") {
    Desk desk;
    desk.click_all({"wilds/new", "mutations", "mutation/thin-air", "mutation/splinters"});
    desk.check_layouts();
    desk.click_all({"mutations/close", "sitter/1/random", "sitter/2/random", "start"});
    desk.check_layouts();
    TestClock(desk).run();
    REQUIRE(desk.app().records().games()->size() == 1);
    CHECK(wilds::climb_in(desk.app().records().games()->front().details).mutations == Strings{"thin-air", "splinters"});
}

TEST_CASE("the picker shows a climber's ten cards, and trades with whoever had the choice", "[setup]") {
    const wilds::Content& content = built_in_wilds();
    Desk desk;
    desk.click_all({"wilds/new", "pick/2", "picker/character/aino", "picker/class/hunter", "picker/done"});
    desk.click_all({"pick/1", "picker/character/sampsa", "picker/class/seer"});
    CHECK(desk.control("picker/card/10") != nullptr);
    for (const wilds::SkillId card : content.classes[*content.classes.find("seer")].cards)
        CHECK(desk.says(english()(content.skills[card].name)));

    desk.click_all({"picker/class/hunter", "picker/done", "start"});
    const TypedSession<Wilds> game = desk.saved_game<Wilds>();
    const auto role_of = [&saved = *game.state().content](const wilds::Climber& climber) {
        return saved.characters[climber.character].id + ":" + saved.classes[climber.climber_class].id;
    };
    CHECK(role_of(game.state().climbers[0]) == "sampsa:hunter");
    CHECK(role_of(game.state().climbers[1]) == "aino:seer");
}

TEST_CASE("every page of the book and every climber fits", "[setup][layout]") {
    const wilds::Content& content = built_in_wilds();
    Desk desk;
    desk.click_all({"wilds/new", "seats/4"});
    desk.check_layouts();
    desk.click("book");
    for (const wilds::Giant& giant : content.giants) {
        desk.click_on_any_page("book/giant/" + giant.id, "book/page");
        desk.check_layouts();
    }
    desk.click_all({"book/choose", "pick/1"});
    REQUIRE(content.characters.size() <= content.classes.size());
    for (std::size_t at = 0; at < content.classes.size(); ++at) {
        desk.click("picker/character/" +
                   content.characters[id_at<wilds::CharacterId>(at % content.characters.size())].id);
        desk.click("picker/class/" + content.classes[id_at<wilds::ClassId>(at)].id);
        desk.check_layouts();
        desk.click("picker/done");
        if (at % 4 == 0) desk.check_layouts();
        desk.click("pick/1");
    }
    desk.check_nothing_clipped();
}

}  // namespace
}  // namespace gamenight::test
