// The finer rulings of Kilta, and the completeness of its list of moves. The plain ones are in tests/cases.
#include "support/support.hpp"

namespace gamenight::test {

using KiltaScene = TestGame<Kilta>;

TEST_CASE("a chain of copies that can end must be taken", "[kilta]") {
    KiltaScene game(R"("players": [{"hand": ["trendsetting"]}, {"discard": ["junk"]}],
                       "market": ["reflection", "flexible-shopkeeper"])");
    CHECK(game.refusal("buy 0 with trendsetting") == "too-little");
    CHECK(game.refusal("buy 0 with trendsetting=reflection") == "no-original");
    CHECK(game.legal("b").empty());
}

TEST_CASE("a chameleon whose every chain loops is its printed self", "[kilta]") {
    KiltaScene game(R"("players": [{"hand": ["reflection"], "stall": [["acorn"]]}, {"discard": ["good-old-times"]}],
                       "bin": ["reflection"])");
    CHECK(game.refusal("build reflection=good-old-times") == "no-original");
    CHECK(game.legal("build") == Strings{"build reflection"});
}

TEST_CASE("a target is named by its rank in the hand, or by 0 outside it", "[kilta]") {
    KiltaScene game(R"("rolls": [3], "market": ["bold-haggler", "seeing-doubles"],
                       "players": [{"hand": ["trendsetting", "bold-haggler", "bold-haggler"],
                                    "stall": [["junk"], ["junk"], ["junk"]]}, {}])");
    game.play({"use bold-haggler"});
    CHECK(game.refusal("build trendsetting") == "copy-unsaid");
    CHECK(game.refusal("build trendsetting=bold-haggler").empty());
    CHECK(game.refusal("build trendsetting=bold-haggler#1").empty());
    CHECK(game.refusal("build trendsetting=bold-haggler#2") == "wrong-total");
    CHECK(game.refusal("build trendsetting=bold-haggler#0") == "wrong-total");
    CHECK(game.refusal("build trendsetting=bold-haggler#3") == "not-in-hand");
    CHECK(game.refusal("use trendsetting=bold-haggler") == "used-already");
    CHECK(game.refusal("use trendsetting=bold-haggler#2").empty());
    CHECK(game.refusal("discard trendsetting=bold-haggler") == "not-being-used");
}

TEST_CASE("a target need not be named when a set value has changed nothing", "[kilta]") {
    KiltaScene game(R"("players": [{"hand": ["blindfold", "seeing-doubles", "cookies", "cookies"],
                                    "stall": [["junk"]]}, {}])");
    game.play({"play blindfold p2 cookies", "choose 9", "choose 2"});
    CHECK(game.refusal("build seeing-doubles").empty());
}

TEST_CASE("a chameleon stops at Good Old Times to throw, and then copies the bin", "[kilta]") {
    KiltaScene game(R"("players": [{"hand": ["trendsetting"], "stall": [["junk"]]}, {}],
                       "market": ["good-old-times"], "market_deck": ["cookies"], "bin": ["bold-haggler"])");
    CHECK(game.refusal("use trendsetting") == "copy-unsaid");
    CHECK(game.legal("use") == Strings{"use trendsetting=bold-haggler", "use trendsetting=good-old-times"});
    game.play({"use trendsetting=good-old-times"});
    CHECK(game["bin"] == "cookies bold-haggler");
    CHECK(game.legal("use").empty());
    CHECK(game.legal("build") == Strings{"build trendsetting=cookies"});
}

TEST_CASE("a bare use of Good Old Times throws first and copies second", "[kilta]") {
    KiltaScene game(R"("rolls": [2], "players": [{"hand": ["good-old-times"]}, {}], "market_deck": ["bold-haggler"])");
    game.play({"use good-old-times"});
    CHECK(game["rolls"] == "2");
    game.play({"use good-old-times"});
    CHECK(game["#rolls"] == "0");
    CHECK(game.refusal("use good-old-times") == "used-already");
}

TEST_CASE("a copy outlasts its original, but not the turn", "[kilta]") {
    KiltaScene game(R"("rolls": [0], "market": ["bold-haggler"], "market_deck": ["gamble"],
                       "players": [{"hand": ["trendsetting", "loyal-partner"]}, {}])");
    game.play({"use trendsetting", "play loyal-partner"});
    CHECK(game.refusal("build trendsetting").empty());
    CHECK(game.refusal("build trendsetting=gamble") == "copied-already");
    game.play({"discard", "discard"});
    CHECK(game.refusal("play trendsetting=gamble p2").empty());
}

TEST_CASE("a value set by Blindfold replaces an earlier Flashy Show, and a later one adds to it", "[kilta]") {
    KiltaScene game(R"("players": [{"hand": ["flashy-show", "flashy-show", "blindfold", "acorn"],
                                    "stall": [["junk"], ["junk"]]}, {}])");
    game.play({"play flashy-show", "play blindfold p2 acorn"});
    CHECK(game.refusal("choose 21") == "number-range");
    game.play({"choose 4"});
    CHECK(game.refusal("choose 6") == "number-range");
    game.play({"choose 2"});
    CHECK(game.refusal("build acorn") == "wrong-total");
    game.play({"play flashy-show"});
    CHECK(game.refusal("build acorn").empty());
}

TEST_CASE("Blindfold is no target for the card that it picks, which copies later and keeps its value", "[kilta]") {
    KiltaScene game(R"("players": [{"hand": ["blindfold", "seeing-doubles"], "deck": ["junk"]}, {}])");
    CHECK(game.refusal("play blindfold p2 seeing-doubles=blindfold") == "no-original");

    KiltaScene later(R"("players": [{"hand": ["blindfold", "reflection", "nuisance"]}, {"hand": ["acorn"]}])");
    later.play({"play blindfold p2 reflection", "choose 9", "choose 1", "play nuisance p2"});
    CHECK(later.legal("build") == Strings{"build reflection=acorn"});
}

TEST_CASE("Charm's chameleon prefers Winter is Coming, and Charm waits in play for the build", "[kilta]") {
    KiltaScene game(R"("market": ["gamble", "winter-is-coming"], "market_deck": ["trendsetting"],
                       "players": [{"hand": ["charm", "accordion"],
                                    "stall": [["junk"], ["junk"], ["junk"], ["junk"]]}, {}])");
    game.play({"play charm"});
    CHECK(game["in_play"] == "charm");
    CHECK(game.legal("") == Strings{"build accordion", "done"});
    game.play({"build accordion"});
    CHECK(game["p1.stall.5"] == "trendsetting");
    CHECK(game["p1.discard"] == "charm");
    CHECK(game.legal("") == Strings{"discard"});
}

TEST_CASE("chameleons become Cookies one at a time, and are asked about only if it would draw", "[kilta]") {
    const auto with_hand = [](const std::string& junk) {
        return KiltaScene(R"("market": ["cookies", "acorn"], "players": [{"hand": ["trendsetting", "trendsetting", )" +
                          junk + "]}, {}]");
    };
    KiltaScene six = with_hand(R"("junk", "junk", "junk", "junk")");
    six.play({"discard"});
    CHECK(six.legal("") == Strings{"choose trendsetting=cookies", "done"});
    CHECK(six.refusal("choose trendsetting=acorn") == "draws-nothing");
    six.play({"choose trendsetting=cookies"});
    CHECK(six["#p1.hand"] == "6");
    six.play({"choose trendsetting#2=cookies"});
    CHECK(six["#p1.hand"] == "7");
    CHECK(six["to_move"] == "2");

    KiltaScene seven = with_hand(R"("junk", "junk", "junk", "junk", "junk")");
    seven.play({"discard"});
    CHECK(seven["to_move"] == "2");
}

TEST_CASE("a chameleon paid as junk for Essential Purchase goes to the bin", "[kilta]") {
    KiltaScene game(R"("market": ["essential-purchase"], "market_deck": ["acorn", "acorn", "acorn", "acorn", "acorn"],
                       "players": [{"hand": ["reflection", "junk", "junk"], "deck": ["junk", "junk", "junk", "junk"]},
                                   {"discard": ["junk"]}])");
    CHECK(game.refusal("buy 0 with reflection junk junk throw 4") == "too-much-junk");
    game.play({"buy 0 with reflection junk junk throw 2"});
    CHECK(game["bin"] == "reflection");
    CHECK(game["p1.discard"] == "junk");
}

TEST_CASE("a Nostalgic Item from the discard pile takes another card, if one came from the hand", "[kilta]") {
    const KiltaScene game(R"("players": [{"hand": ["nostalgic-item", "acorn"], "discard": ["nostalgic-item", "junk"],
                             "stall": [["junk"], ["junk"], ["junk"], ["junk"], ["junk"], ["junk"]]}, {}])");
    CHECK(game.refusal("build acorn nostalgic-item@discard") == "no-recall");
    CHECK(game.legal("build") ==
          Strings{"build nostalgic-item acorn", "build nostalgic-item nostalgic-item@discard junk@discard"});
}

TEST_CASE("the list of moves has each different move once", "[kilta]") {
    const KiltaScene game(R"("market": ["cookies", null, "bold-haggler"],
                             "players": [{"hand": ["junk", "nuisance", "junk"]}, {}, {}])");
    CHECK(game.legal("") == Strings{"buy 0 with junk junk", "buy 0 with nuisance", "buy 2 with junk nuisance",
                                    "discard", "discard junk", "discard junk junk", "discard junk junk nuisance",
                                    "discard junk nuisance", "discard nuisance", "play nuisance", "play nuisance p2",
                                    "play nuisance p2 p3", "play nuisance p3"});
}

TEST_CASE("a report lists at most 5,000 moves, and says so", "[kilta]") {
    const KiltaScene game(
        R"("players": [{"hand": ["junk", "cookies", "acorn", "charm", "gamble", "spyglass", "sabotage",
        "nuisance", "accordion", "whirligig", "blindfold", "empty-chest", "new-season"]}, {}])");
    Json report = report_of(game.session());
    CHECK(report["legal"].items.size() == 5000);
    CHECK(compact(report["legal_truncated"]) == "true");
}

TEST_CASE("a needless card is refused in a player's words", "[kilta]") {
    auto game = KiltaScene(R"("players": [{"hand": ["gamble", "junk"]}, {}], "market": ["sabotage"])").session();
    CHECK(game.play("buy 0 with gamble junk", english()) == "The 1 is not needed: the 5 already pays for it.");
}

TEST_CASE("Kilta is set up with ten cards each and the sets' other cards in the market", "[kilta]") {
    const std::size_t players = GENERATE(2U, 3U, 4U);
    const kilta::Content& content = play::content_of<Kilta>(library());
    const kilta::Setup setup = setup_for(content, {.players = players}, 7, english());
    REQUIRE(setup.sets.size() == players + 1);
    const kilta::State state = new_game(content, setup, 7);
    CHECK(state.market_deck.size() == 11 * (players + 1) - 5);
    CHECK(std::ranges::count(state.market, kilta::no_card) == 0);
    for (const kilta::Player& player : state.players) {
        CHECK(player.hand.size() == 5);
        CHECK(player.deck.size() == 5);
    }
    std::size_t junk = 0;
    std::size_t ones = 0;
    for_each_card(state, [&](kilta::CardId id) {
        if (state.card(id).value == 1) ++(state.is_junk(id) ? junk : ones);
    });
    CHECK(ones == players * (players + 1));
    CHECK(junk == players * (9 - players));
}

TEST_CASE("each animal set has four 1s, three each of 2 to 4, and two different 5s", "[kilta]") {
    const kilta::Content& content = play::content_of<Kilta>(library());
    REQUIRE(content.animal_sets().size() == 12);
    for (const kilta::SetId set : content.animal_sets()) {
        std::string values;
        for (const kilta::CardId id : content.sets[set].cards) {
            const kilta::CardDefinition& card = content.cards[id];
            values += std::string(static_cast<std::size_t>(card.count), static_cast<char>('0' + card.value)) + ' ';
        }
        CHECK(values == "1111 222 333 444 5 5 ");
    }
}

TEST_CASE("a quick start leaves out the chameleons, and a loser starts the rematch", "[kilta]") {
    const kilta::Content& content = play::content_of<Kilta>(library());
    CHECK(std::ranges::count(starter_sets(content, 4), *content.sets.find("chameleons")) == 0);

    KiltaScene game(R"("players": [{"hand": ["acorn", "acorn"],
        "stall": [["junk"], ["junk"], ["junk"], ["junk"], ["junk"], ["junk"], ["junk"]]}, {}])");
    game.play({"build acorn acorn"});
    Random random(1);
    for (int tries = 0; tries < 10; ++tries) CHECK(rematch(kilta::Setup{}, game.session().state(), random).first == p2);
}

}  // namespace gamenight::test
