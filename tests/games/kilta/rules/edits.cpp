#include "games/kilta/text/edits.hpp"

#include "support/support.hpp"

namespace gamenight::test {
namespace {

constexpr std::string_view table_to_edit = R"("players": [
    {"hand": ["junk", "acorn", "junk"], "deck": ["junk", "charm", "junk"], "stall": [["wily-fellow"], ["cookies"]]},
    {"hand": ["blindfold"]}], "market": ["gamble"], "bin": ["spyglass"])";

TEST_CASE("a Kilta edit puts any card anywhere", "[edits]") {
    const auto [edit, key, cards] = GENERATE(table<std::string, std::string, std::string>({
        {"card gamble box hand", "p1.hand", "junk acorn junk gamble"},
        {"card acorn hand p2 hand", "p2.hand", "blindfold acorn"},
        {"card junk#2 hand box", "p1.hand", "junk acorn"},
        {"card junk#2 deck deck", "p1.deck", "junk junk charm"},
        {"card charm deck p2 discard", "p2.discard", "charm"},
        {"card acorn box market 0", "market.1", "acorn"},
        {"card gamble market 0 market 0", "market.1", "gamble"},
        {"card gamble market 0 bin", "bin", "gamble spyglass"},
        {"card spyglass bin market-deck", "market_deck", "spyglass"},
        {"card acorn hand stall 2", "p1.stall.2", "cookies acorn"},
        {"card wily-fellow stall 1 stall 2", "p1.stall.1", "cookies wily-fellow"},
        {"card acorn box p2 stall 3", "p2.stall.2", "junk"},
        {"clear stall", "#p1.stall", "0"},
        {"clear p2 hand", "#p2.hand", "0"},
        {"turn p2", "to_move", "2"},
    }));
    INFO(edit);
    TestGame<Kilta> scene(table_to_edit);
    scene.play({"edit " + edit});
    CHECK(scene[key] == cards);
    CHECK(scene.session().is_edited());
}

TEST_CASE("a Kilta edit that cannot be made says why and changes nothing", "[edits]") {
    const auto [edit, reason] = GENERATE(table<std::string, std::string>({
        {"card charm hand bin", "Charm is not there."},
        {"card acorn#2 hand bin", "Acorn is not there."},
        {"card acorn hand stall 8", "Stacks 1 to 7"},
        {"card acorn hand stall 0", "Stacks 1 to 7"},
        {"card acorn stall 5 hand", "Acorn is not there."},
        {"card acorn hand market 5", "slots are 0 to 4"},
        {"card acorn hand p3 hand", "only 2 players"},
        {"card acorn hand p2 bin", "belongs to no player"},
        {"card acorn hand pocket", "“pocket” is not a place"},
        {"card walnut box hand", "walnut"},
        {"clear box", "never runs out"},
        {"turn p4", "only 2 players"},
        {"roll 4", "0 to 3"},
    }));
    TypedSession<Kilta> game = TestGame<Kilta>(table_to_edit).session();
    const kilta::State before = game.state();
    CHECK_THAT(game.play("edit " + edit, english()).value_or("accepted"), contains(reason));
    CHECK(game.state() == before);
}

TEST_CASE("Kilta's edits stop at the capacities, and wait for a question's answer", "[edits]") {
    TypedSession<Kilta> game = TestGame<Kilta>(table_to_edit).session();
    for (const auto& [place, limit] : {std::pair{"stall 1", "12"}, {"p2 hand", "32"}, {"bin", "170"}}) {
        std::optional<std::string> refusal;
        for (int cards = 0; cards < 200 && !refusal; ++cards)
            refusal = game.play(std::string("edit card charm box ") + place, english());
        CHECK_THAT(refusal.value_or("accepted"), contains(limit));
    }
    REQUIRE_FALSE(game.play("edit turn p2", english()));
    REQUIRE_FALSE(game.play("play blindfold p1 charm", english()));
    CHECK(game.play("edit clear p2 hand", english()) == "Answer the question first.");
}

TEST_CASE("any run of Kilta's edits and moves keeps the invariants, and is saved and loaded", "[edits]") {
    Random random(GENERATE(range(1U, 7U)));
    TypedSession<Kilta> game = TestGame<Kilta>(table_to_edit).session();
    const auto any_place = [&] {
        const kilta::Zone zone = random.pick(kilta::zone_words).value;
        return kilta::Place{zone, zone <= kilta::Zone::stall ? id_at<Seat>(random.below(2)) : p1};
    };
    const auto any_spot = [&] { return spot_at(any_place(), random.below(kilta::market_slots)); };
    int made = 0;
    for (int step = 0; step < 120 && !game.is_over(); ++step) {
        if (step % 4 == 3) {
            REQUIRE_FALSE(game.play(random.pick(game.legal_moves(40)), english()));
            continue;
        }
        kilta::MoveCard move{id_at<kilta::CardId>(random.below(game.state().content->cards.size())), any_spot(),
                             any_spot()};
        const std::vector<kilta::CardId> there = cards_at(game.state(), move.from);
        if (there.empty()) move.from = {kilta::the_box};
        if (!there.empty()) move.card = random.pick(there);
        const kilta::Edit edit = step % 20 == 0   ? kilta::Edit(kilta::ClearPlace{any_place()})
                                 : step % 20 == 9 ? kilta::Edit(kilta::GiveTurn{id_at<Seat>(random.below(2))})
                                                  : move;
        made += game.edit(edit) ? 1 : 0;
        REQUIRE(broken_invariant(game.state()) == std::nullopt);
    }
    CHECK(made > 30);
    const play::Opened loaded = play::open_document(game.save(), library(), english());
    CHECK_FALSE(loaded.rejection);
    CHECK(written(TypedSession<Kilta>(loaded.session)) == written(game));
}

}  // namespace
}  // namespace gamenight::test
