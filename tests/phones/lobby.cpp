// Joining, sleeping and tapping, with no socket in between.
#include "play/save_writer.hpp"
#include "support/catch.hpp"
#include "support/phone_room.hpp"

#include <fmt/format.h>

namespace gamenight::test {

namespace {

play::Session market_day(std::string_view first_hand = R"("spyglass", "junk", "junk")") {
    const std::string position = fmt::format(
        R"({{"position": {{"game": "kilta", "market": ["cookies", "charm"], "market_deck": ["gamble"], "players": [
        {{"name": "Aino", "hand": [{}], "deck": ["junk", "junk", "junk", "junk", "junk"]}},
        {{"name": "Veikko", "hand": ["sabotage", "acorn"], "deck": ["junk", "junk", "junk"]}}]}}}})",
        first_hand);
    return play::open_document(json(position), library(), english()).session;
}

play::Session two_climbers() {
    return play::open_document(
               json(
                   R"({"position": {"game": "wilds", "giant": "otso", "threats": [{"id": "roar"}], "crystals": {"d3": 2}, "climbers": [
        {"character": "aino", "class": "pathfinder", "at": "d1", "damage": 4, "hand": ["stride", "vault"], "deck": ["grit", "grit"]},
        {"character": "kullervo", "class": "seer", "at": "c1", "hand": ["poultice", "rope-swing"], "deck": ["grit", "grit"]}]}})"),
               library(), english())
        .session;
}

Json with_code(std::string_view code) {
    return Json::object({{"code", code}});
}
Json with_token(Seat seat) {
    return Json::object({{"token", PhoneRoom::guest_at(seat).token}});
}

}  // namespace

TEST_CASE("a phone sees a hand only once the host has let it in", "[phones]") {
    PhoneRoom room;
    room.start(market_day());
    const auto line = room.connect(with_code(room.lobby.code()));
    room.tap(line, "player/1");
    room.lobby.refuse(1);
    room.refresh();
    CHECK(room.says(line, "said no"));
    room.tap(line, "player/2");
    const phones::Claim seen_by_host = room.lobby.phones().front().request()->claim;
    room.tap(line, "cancel");
    room.tap(line, "player/1");
    room.lobby.grant(1, seen_by_host);
    room.refresh();
    for (const std::string& message : room.sent[line])
        CHECK_THAT(message, !contains("Spyglass") && !contains("Sabotage"));

    room.lobby.grant(1, {"Aino", p1});
    room.refresh();
    CHECK(room.says(line, "Spyglass"));
    CHECK(room.log().back() == "Aino now plays on a phone.");
}

TEST_CASE("a wrong token gets nothing, and guesses at the code are slowed", "[phones]") {
    PhoneRoom room(market_day());
    for (const std::string& token : {std::string(phones::token_length, 'z'), std::string(31, 'a'), std::string()}) {
        const auto line = room.connect(Json::object({{"token", token}}));
        CHECK(phones::open_offers(room.page(line)) == Strings{"code"});
        CHECK_FALSE(room.says(line, "Aino"));
    }
    int looked_at = 0;
    for (; room.now < std::chrono::minutes(5); room.now += play::Time(500))
        looked_at += room.says(room.connect(with_code("AAAAAA")), "not the code") ? 1 : 0;
    CHECK(looked_at < 16);
    CHECK(room.says(room.connect(with_code(room.lobby.code())), "Wait a moment"));
    CHECK(room.says(room.connect(with_code(text::fold_case(room.lobby.code())), "b"), "Who are you?"));
}

TEST_CASE("a dropped phone keeps its seat, delays nobody and returns to the present view", "[phones]") {
    PhoneRoom room(market_day());
    room.drop(2);
    const std::size_t messages = room.sent[2].size();
    room.tap(1, "do/pass");
    CHECK(room.game().turn() == 2);
    CHECK(room.sent[2].size() == messages);
    CHECK(room.match->phone_seats().contains(p2));
    CHECK(room.says(room.connect(with_token(p2)), "Your turn, Veikko"));
}

TEST_CASE("a repeated or late tap never plays twice", "[phones]") {
    PhoneRoom room(market_day());
    const std::string selection = phones::tap_on(room.page(1), "hand/2");
    room.send(1, selection);
    room.send(1, selection);
    CHECK(room.says(1, "1 card is selected"));

    const Json before = room.page(1);
    room.tap(1, "do/discard");
    room.tap(2, "do/pass");
    REQUIRE(room.game().turn() == 3);
    Json late = json(phones::tap_on(before, "do/pass"));
    late["count"] = 99;
    room.send(room.connect(with_token(p1)), compact(late));
    CHECK(room.game().turn() == 3);
    room.tap(1, "do/pass");
    CHECK(room.game().turn() == 4);
}

TEST_CASE("a phone can send neither another seat's move nor an edit", "[phones]") {
    play::Session game = GENERATE(market_day(), two_climbers());
    game.make_sandbox();
    PhoneRoom room(std::move(game));
    for (const std::string& id : phones::open_offers(*room.page(1).find("bar"))) room.tap(2, id);
    for (const char* id : {"card/1/1", "use/skill", "discard", "p1 discard", "edit turn p2", "undo"})
        room.tap(2, id, id);
    CHECK(room.closed.empty());
    room.send(2, GENERATE(R"({"move": "edit turn p2"})", R"({"tap": "do/pass", "scene": 1, "count": 1, "seat": 1})",
                          "[", R"({"token": ""})"));
    CHECK(room.closed.contains(2));
    CHECK(room.game().now() == 0);
}

TEST_CASE("a seat is taken back or given to another phone, and the saved log tells of it", "[phones]") {
    PhoneRoom room(market_day());
    const auto other = room.join("player/1");
    CHECK(room.says(other, "Spyglass"));
    CHECK(room.says(1, "given to another phone"));
    CHECK_FALSE(room.says(1, "Spyglass"));
    room.lobby.take_back(2);
    room.refresh();
    CHECK_FALSE(room.says(2, "Sabotage"));
    CHECK(room.match->phone_seats() == SeatSet(p1));

    const Strings log = room.log();
    CHECK(Strings(log.end() - 3, log.end()) == Strings{"Aino no longer plays on that phone.",
                                                       "Aino now plays on a phone.",
                                                       "Veikko no longer plays on that phone."});
    const play::Session reopened = play::open_document(json(play::save_of(room.game())), library(), english()).session;
    CHECK(reopened.history()[0].seat_notes == room.game().history()[0].seat_notes);
}

TEST_CASE("a phone follows its player into the next game, and into nobody else's seat", "[phones]") {
    PhoneRoom room;
    const auto line = room.join("  veikko ");
    CHECK(room.says(line, "You are in"));
    room.start(market_day());
    CHECK(room.says(line, "Sabotage"));

    play::Session next = two_climbers();
    room.start(next);
    CHECK(room.says(line, "Who are you?"));
    next.seat_config(p1).name = "Veikko";
    room.start(next);
    CHECK(room.match->phone_seats() == SeatSet(p1));
    room.match->set_seat(p1, {.name = "Veikko", .bot = sim::Level::easy});
    room.refresh();
    CHECK(room.match->phone_seats().empty());
}

TEST_CASE("a move that is prepared out of turn follows its card along the market", "[phones]") {
    PhoneRoom room(market_day());
    for (const char* id : {"tab/market", "market/1", "do/buy"}) room.tap(2, id);
    CHECK(room.says(2, "not your turn yet"));
    for (const char* id : {"tab/market", "market/0", "do/buy"}) room.tap(1, id);
    CHECK(room.says(2, "Buy Charm?"));
    room.tap(2, "do/buy");
    CHECK(room.game().history().current().move.starts_with("buy 0 with "));
}

TEST_CASE("a discarded card is picked for a stack, whatever other piles are on the page", "[phones]") {
    PhoneRoom room(play::open_document(json(R"({"position": {"game": "kilta", "players": [{"hand": ["nostalgic-item"],
        "discard": ["stashing-vendor"], "stall": [["swift-broker"], ["cookies"], ["shattered-relic"]]}, {}]}})"),
                                       library(), english())
                       .session);
    for (const char* id : {"hand/1", "tab/piles", "tray/card/1", "do/build"}) room.tap(1, id);
    CHECK(room.game().history().current().move == "build nostalgic-item stashing-vendor@discard");
}

TEST_CASE("a phone undoes only its own moves, and none that revealed anything", "[phones]") {
    PhoneRoom room(market_day(R"("flashy-show", "spyglass")"));
    for (const char* id : {"hand/1", "do/play"}) room.tap(1, id);
    room.tap(2, "undo");
    CHECK(room.says(2, R"("notice":"The last move was not yours.")"));
    room.tap(1, "undo");
    CHECK(room.game().now() == 0);
    for (const char* id : {"hand/2", "do/play", "undo"}) room.tap(1, id);
    CHECK(room.says(1, R"("notice":"Fair undo stops here.)"));
    CHECK(room.game().now() == 1);
}

TEST_CASE("a phone cannot undo the end of a game", "[phones]") {
    PhoneRoom room(
        play::open_document(
            json(R"({"position": {"game": "wilds", "giant": "otso", "threats": [{"id": "roar"}], "crystals": {"d3": 1},
        "climbers": [{"character": "aino", "class": "seer", "at": "d3", "hand": ["stride"], "deck": ["grit"]}]}})"),
            library(), english())
            .session);
    for (const char* id : {"activate/1", "action/strike", "strike/1", "undo"}) room.tap(1, id);
    CHECK(room.game().is_over());
}

TEST_CASE("a climber aims a card through a teammate's move, and the room sees where", "[phones]") {
    PhoneRoom room(two_climbers());
    for (const char* id : {"card/2/2", "use/skill", "space/d2"}) room.tap(2, id);
    CHECK(room.lobby.phones().back().seat()->pointed_control() == "space/d2");
    room.tap(1, "activate/1");
    room.tap(2, "go");
    CHECK(play::view_of<Wilds>(room.game(), p2).climber(p2).at == wilds::space_at(3, 1));
}

TEST_CASE("the guests of the same evening are kept", "[phones]") {
    const TemporaryFolder folder;
    const phones::Roster roster{{"192.168.1.20", 8420},
                                {PhoneRoom::guest_at(p2), {std::string(32, 'f'), Language::finnish, {"Päivi"}}}};
    phones::write_roster(folder / "phones.json", roster, 1000);
    CHECK(phones::read_roster(folder / "phones.json", 30'000) == roster);
    CHECK(phones::read_roster(test_file("saves/phones-1.json"), 30'000) == roster);
    CHECK(phones::read_roster(folder / "phones.json", 100'000) == phones::Roster{roster.address});
    CHECK_THROWS_AS(
        phones::read_roster(
            folder.write(
                "bad.json",
                R"({"format": 1, "time": 0, "host": "", "port": 1, "phones": [{"token": "", "language": "en"}]})"),
            0),
        InputError);
}

TEST_CASE("a table takes only so many phones, and a sleeping one with no player makes room", "[phones]") {
    PhoneRoom room;
    for (std::size_t count = 0; count < phones::max_guests; ++count) room.connect(with_code(room.lobby.code()));
    CHECK(room.says(room.connect(with_code(room.lobby.code())), "as many phones"));
    room.drop(3);
    CHECK(room.says(room.connect(with_code(room.lobby.code())), "Who are you?"));
    CHECK(room.lobby.phones().size() == phones::max_guests);
}

}  // namespace gamenight::test
