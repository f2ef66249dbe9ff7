// Changing a Wilds table by hand, and the steps that are left to the players.
#include "games/wilds/text/edits.hpp"

#include "games/wilds/bots/random_move.hpp"
#include "games/wilds/text/wording.hpp"
#include "json/input_error.hpp"
#include "support/support.hpp"

namespace gamenight::test {
namespace {

using WildsGame = TypedSession<Wilds>;

std::string why_not(const TestGame<Wilds>& scene, std::string_view line) {
    WildsGame copy = scene.session();
    const std::optional<std::string> reason = copy.play(line, english());
    if (reason) CHECK(copy.state() == scene.session().state());
    return reason.value_or("");
}

WildsGame saved_and_opened(const WildsGame& game) {
    play::Opened opened = play::open_document(game.save(), library(), english());
    CHECK_FALSE(opened.rejection);
    return WildsGame(std::move(opened.session));
}

wilds::Edit random_edit(const wilds::Table& table, Random& random) {
    const auto below = [&](int limit) { return static_cast<int>(random.below(static_cast<std::size_t>(limit))); };
    const auto seat = id_at<Seat>(random.below(table.seat_count()));
    const wilds::Space space = wilds::space_at(below(table.giant().columns + 1), below(table.giant().rows + 1));
    const auto pile = [&] { return random.pick(wilds::pile_words).value; };
    return random.pick(std::vector<wilds::Edit>{
        wilds::PutFigure{seat, space},
        wilds::SetHarm{seat, below(2) == 0 ? wilds::Effect::damage : wilds::Effect::blight, below(8)},
        wilds::SetFocus{seat, below(2) == 0},
        wilds::MoveCard{seat, random.pick(table.content->classes[table.climber(seat).climber_class].cards), pile(),
                        pile()},
        wilds::SetPoints{below(8)}, wilds::MoveThreat{below(6), below(6)}, wilds::SetEnraged{below(6), below(2) == 0},
        wilds::SetCrystal{space, below(8)}, wilds::SetCrystal{random.pick(table.crystals).at, below(3)},
        wilds::SetRage{below(10)}});
}

play::SharedContent box_with_skill(const std::string& steps) {
    return content_with(library().content(Wilds::id), json(R"({"format": 1, "game": "wilds",
        "skills": [{"id": "odd", "name": "Odd", "ap": 1, "steps": [)" +
                                                           steps + R"(]}],
        "classes": [{"id": "oddity", "name": "Oddity", "cards": ["odd"]}],
        "characters": [{"id": "bare", "name": "Bare", "cards": ["odd"]}]})"));
}

}  // namespace

TEST_CASE("edits set a climber's harm, focus and points, and the rage", "[edits]") {
    TestGame<Wilds> game(R"("climbers": [{}, {}])");
    game.play({"activate", "edit p2 damage 3", "EDIT blight 2", "edit p2 focus on", "edit ap 7", "edit rage 4"});
    CHECK(game["p2.damage"] == "3");
    CHECK(game["p1.blight"] == "2");
    CHECK(game["p2.focused"] == "true");
    CHECK(game["ap"] == "7");
    CHECK(game["rage_step"] == "4");
}

TEST_CASE("a figure that is put down enters nothing, but falls if it has no hold", "[edits]") {
    TestGame<Wilds> game(R"("climbers": [{}])");
    game.play({"edit p1 at c2"});
    CHECK(game["p1.damage"] == "0");
    game.play({"edit p1 at a4"});
    CHECK(game["p1.falling"] == "true");
    game.play({"edit p1 at b5"});
    CHECK(game["p1.falling"] == "false");
}

TEST_CASE("a card goes on top of its new pile, and the deck's last card takes the hold with it", "[edits]") {
    TestGame<Wilds> game(
        R"("climbers": [{"at": "b5", "hand": ["two"], "deck": ["three", "four"], "discard": ["red"]}])");
    game.play({"edit card four deck deck"});
    CHECK(game["p1.deck"] == "four three");
    game.play({"edit card three deck hand", "edit card four deck discard"});
    CHECK(game["p1.hand"] == "two three");
    CHECK(game["p1.discard"] == "four red");
    CHECK(game["p1.falling"] == "true");
}

TEST_CASE("a threat that is brought to the front is the one that hits", "[edits]") {
    TestGame<Wilds> game(R"("climbers": [{}], "threats": [{"id": "doze"}, {"id": "peck"}, {"id": "swipe"}])");
    game.play({"edit threat 3 1", "edit enraged 1 on", "activate", "end"});
    CHECK(game["p1.damage"] == "3");
    CHECK(game["threats.1.id"] == "doze");
    CHECK(game["threats.2.id"] == "peck");
}

TEST_CASE("a crystal that is put back is of its printed kind", "[edits]") {
    TestGame<Wilds> game(R"("climbers": [{"at": "d3"}], "crystals": {"c6": 1})");
    game.play({"edit crystal d3 5", "activate", "strike 1"});
    CHECK(game["crystals.d3"] == "4");
    CHECK(game["p1.blight"] == "1");
}

TEST_CASE("an edit can end the game, by the usual rules", "[edits]") {
    const auto [line, won] =
        GENERATE(table<std::string, bool>({{"edit crystal c6 0", true}, {"edit damage 6", false}}));
    TestGame<Wilds> game(R"("climbers": [{"blight": 4}], "crystals": {"c6": 1})");
    game.play({line});
    CHECK(game.session().state().phase == (won ? wilds::Phase::won : wilds::Phase::lost));
    CHECK(why_not(game, "edit rage 1") == english()("refused.game-over"));
}

TEST_CASE("an edit that cannot be made says why, and changes nothing", "[edits]") {
    const TestGame<Wilds> game(R"("climbers": [{"blight": 4}], "threats": [{"id": "doze"}, {"id": "peck"}])");
    CHECK(why_not(game, "edit damage 7") == "This can be set from 0 to 6.");
    CHECK(why_not(game, "edit p2 damage 1") == english()("refused.no-such-seat"));
    CHECK(why_not(game, "edit at z9") == english()("wilds.refused.off-the-board"));
    CHECK(why_not(game, "edit ap 3") == english()("wilds.refused.no-activation"));
    CHECK(why_not(game, "edit threat 0 1") == "The row has 2 threats left.");
    CHECK(why_not(game, "edit card red hand deck") == "That card is not in that pile.");
    CHECK(why_not(game, "edit crystal a4 2") == "A new crystal cannot hang in the air.");
    CHECK(why_not(game, "edit luck 2") == "There is no edit called “luck”.");
    CHECK(why_not(game, "edit focus yes") == "Write “on” or “off” for “yes”.");
    CHECK(why_not(game, "edit rage") == english()("unreadable.cut-short"));
}

TEST_CASE("an edited game is marked until the edit is undone, also in a bot's turn and after loading", "[edits]") {
    WildsGame game = TestGame<Wilds>(R"("climbers": [{}])").session();
    game.seat_config(p1).bot = sim::Level::easy;
    CHECK(game.counts_in_records());
    REQUIRE_FALSE(game.play("edit p1 damage 3", english()));

    WildsGame loaded = saved_and_opened(game);
    CHECK(loaded.state().climber(p1).damage == 3);
    CHECK(loaded.is_edited());
    CHECK_FALSE(loaded.counts_in_records());
    REQUIRE(loaded.undo(play::Undo::fair));
    CHECK(loaded.state().climber(p1).damage == 0);
    CHECK_FALSE(loaded.is_edited());
}

TEST_CASE("a sandbox stays one in its save, and undoes past a reveal", "[edits]") {
    TestGame<Wilds> scene(R"("climbers": [{}])");
    scene.play({"activate", "end", "refill"});
    WildsGame game = scene.session();
    CHECK_FALSE(game.undo(play::Undo::fair));
    game.make_sandbox();
    WildsGame loaded = saved_and_opened(game);
    CHECK_FALSE(loaded.counts_in_records());
    CHECK(loaded.undo(play::Undo::fair));
}

TEST_CASE("random edits among random moves keep the invariants, and load as they were saved", "[edits]") {
    const wilds::Content& content = play::content_of<Wilds>(library());
    std::size_t accepted = 0;
    for (const wilds::GiantId giant : content.giants.ids()) {
        Random random(index(giant));
        const wilds::Setup setup{giant, random_roles(content, 1 + index(giant) % 3, random)};
        WildsGame game = start(library().content(Wilds::id), setup, random.next_seed());
        for (int step = 0; step < 300 && !game.is_over(); ++step) {
            if (random.below(3) == 0) {
                game.play(wilds::ai::random_move(game.state(), *game.to_move(), random));
            } else if (game.edit(random_edit(game.state(), random))) {
                ++accepted;
            }
            INFO(content.giants[giant].id << ": " << game.history().current().move);
            REQUIRE(broken_invariant(game.state()).value_or("").empty());
        }
        CHECK(written(saved_and_opened(game)) == written(game));
        for (const Language language : {Language::english, Language::finnish}) {
            CHECK_NOTHROW(
                narrate(game.state(), game.all_events(std::nullopt), game.given_names(), english().in(language)));
        }
    }
    CHECK(accepted > 100);
}

TEST_CASE("a manual step shows its own text and does nothing", "[edits]") {
    const auto box = box_with_skill(R"({"do": "manual", "text": {"en": "Swap two crystals.", "fi": "Vaihda."}})");
    const wilds::Request request{"dummy", {"bare:oddity"}};
    WildsGame game = start(box, setup_for(play::content_of<Wilds>(*box), request, 1, english()), 1);
    REQUIRE_FALSE(game.play("start a1", english()));
    REQUIRE_FALSE(game.play("skill odd", english()));
    CHECK(narrate(game.state(), game.latest_events(p1), {"Bare"}, english()).back().text ==
          "Left to the players: Swap two crystals.");
    CHECK(wilds::describe(play::content_of<Wilds>(*box).skills[*play::content_of<Wilds>(*box).skills.find("odd")].steps,
                          english().in(Language::finnish)) == "Vaihda.");
    CHECK_THROWS_AS(box_with_skill(R"({"do": "manual"})"), InputError);
    CHECK_THROWS_AS(box_with_skill(R"({"do": "heal", "n": 1, "text": "Hm."})"), InputError);
}

TEST_CASE("an edit fixes the next roll in Kilta", "[edits]") {
    TestGame<Kilta> game(R"("players": [{}, {}])");
    game.play({"edit roll 3", "edit roll 0"});
    CHECK(game["rolls"] == "3 0");
    TypedSession<Kilta> copy = game.session();
    CHECK(copy.play("edit roll 4", english()) == "The die shows 0 to 3.");
}

}  // namespace gamenight::test
