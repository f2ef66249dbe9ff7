// What the sets beyond the base box bring to the set-up and the table.

#include "support/screens/desk.hpp"

namespace gamenight::test {
namespace {

std::string side_field(const Desk& desk, const std::string& key) {
    return compact(look_up(report_of(desk.saved_game<Kilta>()), key));
}

void open_with_invention(Desk& desk, const std::string& steps, const std::string& rivals_hand = R"("gamble")") {
    const TemporaryFolder folder;
    desk.drop(folder.write("x.json", R"({"format": 1, "game": "kilta",
        "cards": [{"id": "x", "name": "X", "set": "seals", "value": 2, "steps": )" +
                                         steps + "}]}"));
    desk.drop(folder.write("game.json", R"({"position": {"game": "kilta", "players": [
        {"hand": ["x", "acorn"], "deck": ["junk", "junk", "junk", "junk", "junk"]}, {"hand": [)" +
                                            rivals_hand + "]}]}}"));
    desk.click_all({"lift-curtain", "hand/1", "do/play"});
}

TEST_CASE("a set from another box takes the place of one that is out of sight", "[kilta][setup]") {
    Desk desk;
    desk.click_all({"kilta/new", "box/2", "set/seals"});
    CHECK(desk.says("The Northern Fair · 1"));
    desk.check_layouts();
    desk.click("start");
    CHECK(side_field(desk, "counters") == R"({"pearls":[0,0]})");
}

TEST_CASE("a suggested mix keeps the first set, and adds those that go with it", "[kilta][setup]") {
    const kilta::Content& content = play::content_of<Kilta>(library());
    const kilta::SetId seals = content.sets.find("seals").value();
    const auto lists = [&](kilta::SetId one, kilta::SetId other) {
        return std::ranges::count(content.sets[one].goes_with, other) > 0;
    };
    Random random(GENERATE(1U, 2U, 3U));
    const kilta::Setup mixed{.players = 3, .sets = suggested_sets(content, {.players = 3, .sets = {seals}}, random)};
    CHECK_FALSE(check_setup(content, mixed));
    CHECK(mixed.sets[0] == seals);
    for (const kilta::SetId set : std::span(mixed.sets).subspan(1)) CHECK((lists(seals, set) || lists(set, seals)));
}

TEST_CASE("counters, waiting cards and reserves fit a table of four, and a waiting card is paid for there",
          "[kilta][layout]") {
    Desk desk;
    desk.open(R"("game": "kilta", "sets": ["seals", "cranes"], "begun": true, "counters": {"pearls": [1, 9, 9, 9]},
        "players": [{"hand": ["junk", "acorn"], "stall": [["trade-route"]]}, {"reserve": ["junk", "acorn"]},
                    {"reserve": ["junk"]}, {"name": "Wilhelmiinamargareta", "reserve": ["junk"]}],
        "market": ["gamble", "cookies"],
        "waiting": [{"card": "layaway", "owner": 1}, {"card": "road-toll", "owner": 2},
                    {"card": "spring-cleaning", "owner": 4}, {"card": "one-eye-open", "owner": 4},
                    {"card": "hibernation", "owner": 4}, {"card": "short-nap", "owner": 4}])");
    desk.check_layouts();
    desk.click("lift-curtain");
    CHECK(desk.says("Spring"));
    desk.check_layouts();
    desk.hover("side/table/1");
    CHECK(desk.says("Every stack that anyone builds"));
    desk.click("side/2/2");
    CHECK(desk.can_click("tray/close"));
    desk.click_all({"tray/close", "standing-use/1", "hand/1"});
    CHECK(side_field(desk, "counters.pearls") == "[0,9,9,9]");
}

TEST_CASE("paying for a waiting card can be cancelled", "[kilta]") {
    Desk desk;
    desk.open(R"("game": "kilta", "players": [{"hand": ["junk", "acorn"]}, {}], "market": ["gamble"],
        "waiting": [{"card": "layaway", "owner": 1}])");
    desk.click_all({"lift-curtain", "standing-use/1"});
    CHECK(desk.says("Choose hand cards that pay 2."));
    desk.check_layouts();
    GENERATE(false, true) ? desk.click("cancel") : desk.key(ui::keys::escape);
    CHECK(desk.can_click("standing-use/1"));
}

TEST_CASE("a question for a rival names them, and a named value tells its rule", "[kilta]") {
    Desk desk;
    open_with_invention(desk, R"([{"do": "count", "counter": "season", "set": {"min": 0, "max": 3}},
                                  {"do": "may", "by": "opponent", "steps": [{"do": "draw"}]}])");
    desk.click("lift-curtain");
    CHECK(desk.says("Make the Season Spring or Summer or Autumn or Winter."));
    desk.hover("option/number/1");
    CHECK(desk.says("Every stack that anyone builds"));
    desk.click("option/number/1");
    CHECK(desk.says("X: Player 2 chooses"));
    desk.check_layouts();
}

TEST_CASE("undoing what a rival has given up from their hand asks the table", "[kilta][secrets]") {
    Desk desk;
    open_with_invention(
        desk, R"([{"do": "move", "from": "hand", "of": "opponent", "by": "owner", "to": "discard", "to_of": "owner"},
                                  {"do": "act-again"}])",
        R"("gamble", "cookies")");
    desk.click_all({"lift-curtain", "hand/1", "undo"});
    CHECK(desk.can_click("undo/agree"));
}

TEST_CASE("a technique that has only asked so far can be cancelled", "[kilta]") {
    Desk desk;
    open_with_invention(desk, R"([{"do": "one-of", "options": [[{"do": "draw"}], [{"do": "act-again"}]]}])");
    desk.click("cancel");
    CHECK(side_field(desk, "p1.hand") == R"(["x","acorn"])");
}

TEST_CASE("a payment says when it takes money", "[kilta]") {
    Desk desk;
    desk.open(R"("game": "kilta", "counters": {"pearls": [2, 0]}, "players": [{"hand": ["junk", "junk"]}, {}],
        "market": ["pearl-diver"], "waiting": [{"card": "layaway", "owner": 1}])");
    desk.click_all({"lift-curtain", "standing-use/1"});
    CHECK(desk.says("Pay in Pearls"));
    desk.check_layouts();
    desk.click("hand/1");
    CHECK(desk.says("The rest in Pearls"));
    desk.check_layouts();
}

TEST_CASE("a search that finds nothing says so to the searcher", "[kilta]") {
    Desk desk;
    open_with_invention(
        desk, R"([{"do": "move", "from": "deck", "depth": 2, "n": {"max": 1}, "only": {"value": 9}, "to": "hand"}])");
    CHECK(desk.says(english()("kilta.ask.none-fits")));
    CHECK(desk.can_click("do/done"));
}

TEST_CASE("a step is carried out by hand without showing a rival's cards", "[kilta][sandbox]") {
    Desk desk;
    open_with_invention(desk, R"([{"do": "manual", "text": "Give a card to your neighbour."}])");
    CHECK(desk.says("Give a card to your neighbour."));
    desk.click_all({"sandbox/open", "sandbox/hand/1", "sandbox/seat/2"});
    CHECK_FALSE(desk.says("Gamble"));
    desk.check_layouts();
    desk.click_all({"sandbox/hand", "sandbox/close"});
    if (desk.can_click("lift-curtain")) desk.click("lift-curtain");
    desk.click("do/done");
    CHECK(side_field(desk, "p2.hand") == R"(["gamble","acorn"])");
}

}  // namespace
}  // namespace gamenight::test
