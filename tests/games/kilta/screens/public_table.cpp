// With the tray closed, everyone watches the same table.
#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/knowledge.hpp"
#include "games/kilta/screens/positions.hpp"
#include "games/kilta/text/notation.hpp"
#include "support/screens/desk.hpp"

namespace gamenight::test {
namespace {

TypedSession<Kilta> random_game_of(std::uint64_t seed, int moves) {
    const play::SharedContent& content = library().content(Kilta::id);
    TypedSession<Kilta> game(
        content->game->start(content, {{play::players_option, std::size_t{2 + seed % 3}}}, seed, english()));
    const auto bot = game.module().make_bot(seed % 2 == 0 ? sim::Level::random : sim::Level::normal, Random(seed));
    for (int nth = 0; nth < moves && !game.is_over(); ++nth)
        game.play(bot->think(*game.observe(game.to_move()), *game.to_move(), {})->move, english());
    return game;
}

void show_closed(Desk& desk, const play::Session& game) {
    desk.app().show_game({game, std::nullopt});
    desk.app().look_from(std::nullopt);
    desk.driver().rebuild();
}

Strings tips_under(Desk& desk, const std::string& id) {
    Strings tips;
    for (std::size_t nth = 1; desk.control(play::path(id, nth)) != nullptr; ++nth)
        tips.push_back(desk.control(play::path(id, nth))->tip);
    return tips;
}

}  // namespace

TEST_CASE("with the tray closed, the screen is the same for any two deals of the hidden cards", "[kilta][secrets]") {
    Desk desk;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const TypedSession<Kilta> game = random_game_of(seed, 20 + static_cast<int>(seed));
        Random random(seed);
        const auto screen_of_a_deal = [&] {
            show_closed(desk, play::Session(game.content(), game.position().dealt_again({}, random), game.setup()));
            return desk.picture();
        };
        CAPTURE(seed);
        REQUIRE(screen_of_a_deal() == screen_of_a_deal());
    }
}

TEST_CASE("a seat's last turn holds each of its public events", "[kilta]") {
    Desk desk;
    int named = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const TypedSession<Kilta> game = random_game_of(seed, 30 + static_cast<int>(seed));
        if (game.is_over()) continue;
        show_closed(desk, game);
        const kilta::Events seen = play::events_since<Kilta>(game, 0, std::nullopt);
        for (std::size_t at = 0; at < game.seats().size(); ++at) {
            const Seat seat = id_at<Seat>(at);
            const std::string shown = text::join(tips_under(desk, play::path("last-turn", seat)), " ");
            const auto expect = [&](const std::string& words) {
                CAPTURE(seed, at);
                ++named;
                REQUIRE_THAT(shown, contains(words));
            };
            const auto expect_card = [&](kilta::CardId card) { expect(game.state().card(card).name.english); };
            const Overloaded check{
                [&](const kilta::Bought& e) { expect_card(e.card); },
                [&](const kilta::Shown& e) { expect_card(e.card); },
                [&](const kilta::Copied& e) { expect_card(e.face); },
                [&](const kilta::Built& e) { expect(fmt::format("built stack {}", e.stack)); },
                [&](const kilta::Rolled& e) { expect(fmt::format("rolled {}", e.result)); },
                [&](const kilta::Guessed& e) { expect(fmt::format("guessed {}", e.guess)); },
                [&](const kilta::TookInventory& e) { expect(e.is_pass ? "passed" : "discarded"); },
                [&](const kilta::Played& e) {
                    expect_card(e.card);
                    for (const Seat rival : {p1, p2, p3}) {
                        if (e.targets.contains(rival)) expect(game.names(english())[index(rival)]);
                    }
                },
                [&](const kilta::CardMoved& e) {
                    using kilta::Zone;
                    const bool is_refill =
                        e.from.zone == Zone::market_deck || e.from.zone == Zone::deck || e.from.zone == Zone::junk_pile;
                    const bool is_own_technique = e.from.zone == Zone::in_play || e.to.zone == Zone::in_play;
                    if (e.card != kilta::no_card && !is_refill && !is_own_technique) expect_card(e.card);
                },
                [](const auto& /*routine*/) {}};
            for (const kilta::Event& event : latest_turn_of(seat, seen)) std::visit(check, event);
        }
    }
    CHECK(named > 500);
}

TEST_CASE("moves that concern nobody else are lined up, and shown when the tray closes", "[kilta]") {
    using enum ui::Sound;
    Desk desk;
    desk.open(rich_table(R"("flashy-show", "nuisance", "junk")"));
    desk.click_all({"lift-curtain", "hand/1", "do/play"});
    REQUIRE(desk.can_click("hand/1"));
    desk.sounds();
    desk.click_all({"hand/1", "do/play", "option/seat/2", "option/enough"});
    CHECK(desk.control("hand/1") == nullptr);
    const std::vector<ui::Sound> heard = desk.sounds();
    CHECK(std::ranges::count(heard, turn) == 1);
    // Each technique flies out and back, and the rival's card once.
    CHECK(std::ranges::count(heard, card) == 5);
    desk.click("last-turn/1");
    CHECK(std::ranges::count(desk.sounds(), card) == 5);
}

TEST_CASE("seats keep their places", "[kilta]") {
    Desk desk;
    desk.open(rich_table(R"("junk")"));
    const auto places = [&] {
        return std::array{desk.driver().place_of("seat/1").value(), desk.driver().place_of("seat/3").value()};
    };
    const auto before = places();
    desk.click_all({"lift-curtain", "do/pass", "lift-curtain"});
    CHECK(places() == before);
}

TEST_CASE("a guess is made in public, with the possible values first", "[kilta]") {
    Desk desk;
    desk.open(rich_table(R"("flashy-show", "blindfold", "acorn")"), {"play flashy-show", "play blindfold p2 acorn"});
    CHECK_FALSE(desk.says("Gamble"));
    CHECK(desk.driver().place_of("tray")->shared_with(*desk.driver().place_of("stall")).area() == 0);
    CHECK(desk.driver().place_of("option/number/2")->x < desk.driver().place_of("option/number/1")->x);
    desk.click("option/number/3");
    CHECK(desk.says("Eero guessed 3, but it was 5."));
}

TEST_CASE("on an open table every hand can be read", "[kilta]") {
    Desk desk;
    desk.click_all({"kilta/new", "seats/3", "seating/open", "start", "opening/begin"});
    const auto game = desk.saved_game<Kilta>();
    for (const Seat rival : game.state().opponents()) {
        for (const kilta::HandCard& card : game.state().player(rival).hand)
            CHECK(desk.says(game.state().card(card.id).name.english));
    }
    desk.check_layouts();
}

TEST_CASE("a payment's badges add up, and the bin names its real obstacle", "[kilta]") {
    Desk desk;
    desk.open(R"("game": "kilta", "market": ["gamble"], "bin": ["gamble"], "players": [
    {"hand": ["reflection", "junk", "market-discovery", "blindfold"]}, {"discard": ["acorn"]}])");
    desk.click_all({"lift-curtain", "hand/1", "hand/2", "market/0"});
    CHECK(desk.says("= Acorn"));
    CHECK(desk.says("Pays 4"));
    CHECK(desk.says("Paying 5 of 5"));
    const kilta::State state =
        game_at<Kilta>(
            R"("game": "kilta", "bin": ["gamble"], "players": [{"hand": ["market-discovery", "blindfold"]}, {}])")
            .state();
    CHECK(check(state, read_move(state, "buy bin with market-discovery blindfold").value())->rule ==
          "kilta.refused.needless-opener");
}

}  // namespace gamenight::test
