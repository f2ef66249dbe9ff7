#include <fmt/format.h>

#include "games/kilta/screens/positions.hpp"
#include "games/kilta/text/notation.hpp"
#include "support/screens/mouse_moves.hpp"

namespace gamenight::test {
namespace {

/// Builds if it can, and else mostly buys, so that a game is short and still has techniques in it.
kilta::Move eager_move(const kilta::State& state, Random& random) {
    std::vector<kilta::Move> moves = moves_at(state);
    random.shuffle(moves);
    const bool playful = random.below(3) == 0;
    return std::ranges::max(moves, {}, [&](const kilta::Move& move) {
        switch (move.verb) {
            case kilta::Verb::build: return 400;
            case kilta::Verb::use: return 300;
            case kilta::Verb::play: return playful ? 200 : 0;
            case kilta::Verb::buy: return 100 + static_cast<int>(move.cards.size());
            default: return static_cast<int>(move.cards.size());
        }
    });
}

TEST_CASE("four players' Kilta on a television has no small text from set-up to ending", "[kilta][television]") {
    Desk desk(Language::finnish);
    desk.click_all({"kilta/new", "seats/4", "start"});
    desk.key(ui::keys::function(5));
    auto game = desk.saved_game<Kilta>();
    Random random(3);
    Asked asked;
    for (int move = 0; !game.is_over(); ++move) {
        if (move % 7 == 0) {
            desk.check_television();
            if (desk.can_click("lift-curtain")) desk.click("lift-curtain");
            desk.check_television();
        }
        click_move(desk, game, eager_move(game.state(), random), asked);
    }
    desk.check_television();
}

TEST_CASE("a whole game of Kilta is played by mouse, keys or controller alone, and a loser starts the rematch",
          "[kilta]") {
    Desk desk(Language::finnish);
    const std::string_view device = GENERATE("mouse", "keys", "controller");
    if (device == "keys") desk.unplug_mouse();
    desk.click_all({"kilta/new", "name/1"});
    desk.type("Äijä {0} %s");
    if (device == "controller") desk.take_controller();

    desk.click_all({"set/pandas", "set/ocelots", "start"});
    auto game = desk.saved_game<Kilta>();
    Random random(3);
    Asked asked;
    while (!game.is_over()) click_move(desk, game, eager_move(game.state(), random), asked);

    CHECK(written(desk.saved_game<Kilta>()) == written(game));
    CHECK(desk.says("voittaa!"));
    CHECK(desk.says("Kutsu kiltaan"));
    CHECK(desk.says("Äijä {0} %s"));
    CHECK(desk.saves().empty());
    desk.click_all({"ending/table", "stall/" + std::to_string(number(game.state().opponents()[0])), "tray/close",
                    "menu", "ending/rematch"});
    CHECK(desk.saved_game<Kilta>().state().active != game.state().active);
    CHECK(desk.can_click("lift-curtain"));
    desk.check_nothing_clipped();
}

TEST_CASE("every card can be used with the mouse or by keys only, and every kind of question answered", "[kilta]") {
    using kilta::Ask;
    using kilta::Question;
    Asked asked;
    Random random(1);
    Desk desk(Language::finnish);
    if (GENERATE(false, true)) desk.unplug_mouse();
    for (const kilta::CardDefinition& card : play::content_of<Kilta>(library()).cards) {
        const std::string position =
            rich_table(fmt::format(R"("{}", "junk", "junk", "trendsetting", "empty-chest")", card.id));
        // One move of each kind that starts with this card; with discards among its cards, if any build has them.
        std::map<kilta::Verb, kilta::Move> samples;
        std::vector<kilta::Move> moves = moves_at(game_at<Kilta>(position).state());
        random.shuffle(moves);
        for (const kilta::Move& move : moves) {
            const bool has_card =
                move.names(pick_at(kilta::Zone::hand, 0)) && (move.verb != kilta::Verb::play || move.cards[0].at == 0);
            const bool tells_more = move.slot == kilta::bin_slot ||
                                    (move.verb == kilta::Verb::build && move.cards.back().zone == kilta::Zone::discard);
            const bool is_plain =
                card.is_technique() ? move.verb != kilta::Verb::play : move.verb == kilta::Verb::discard;
            if (has_card && !is_plain && (tells_more || !samples.contains(move.verb))) samples[move.verb] = move;
        }
        CHECK_FALSE(samples.empty());
        for (const auto& [verb, move] : samples) {
            auto game = game_at<Kilta>(position);
            INFO(spell(game.state(), move));
            desk.open(position);
            click_move(desk, game, move, asked);
            while (game.state().question != Question::action)
                click_move(desk, game, random.pick(moves_at(game.state())), asked);
            CHECK(written(desk.saved_game<Kilta>()) == written(game));
        }
    }
    const Asked every_question{
        {Ask::copy, Question::action},   {Ask::opponent, Question::action},    {Ask::opponents, Question::action},
        {Ask::slot, Question::action},   {Ask::stack_card, Question::action},  {Ask::card, Question::action},
        {Ask::order, Question::action},  {Ask::junk_count, Question::action},  {Ask::card, Question::cards},
        {Ask::order, Question::cards},   {Ask::cards, Question::cards},        {Ask::number, Question::number},
        {Ask::option, Question::option}, {Ask::card, Question::copy_in_refill}};
    CHECK(std::ranges::includes(asked, every_question));
    desk.check_nothing_clipped();
}

TEST_CASE("Winter's second build is offered, and can be taken or declined", "[kilta]") {
    const std::string position = rich_table(R"("winter-is-coming", "spyglass", "cookies")");
    Desk desk;
    desk.open(position);
    desk.click_all({"lift-curtain", "hand/1", "next-stack"});
    CHECK(desk.control("do/buy") == nullptr);
    const bool builds = GENERATE(true, false);
    desk.click_all(builds ? Strings{"hand/1", "hand/2", "do/build"} : Strings{"do/done"});
    CHECK(desk.saved_game<Kilta>().state().players[0].stall.size() == (builds ? 6 : 5));
    CHECK(desk.says("Eero’s turn"));
}

TEST_CASE("cards go to a pile in the order clicked", "[kilta]") {
    Desk desk;
    desk.open(rich_table(R"("swift-broker", "acorn", "charm", "gamble")"));
    const bool by_technique = GENERATE(true, false);
    desk.click_all(by_technique ? Strings{"lift-curtain", "hand/1", "do/play", "hand/4", "hand/2"}
                                : Strings{"lift-curtain", "hand/4", "hand/2", "hand/3", "hand/1", "do/discard"});
    CHECK(compact(look_up(report_of(desk.saved_game<Kilta>()), "p1.discard")) ==
          R"(["swift-broker","charm","acorn","gamble","junk","sabotage","cookies"])");
}

TEST_CASE("what cannot be clicked says why", "[kilta]") {
    Desk desk;
    desk.open(rich_table(R"("gamble", "junk")"));
    desk.click("lift-curtain");
    desk.hover("market/4");
    CHECK(desk.says("It costs 8, and you can pay at most 6."));
    CHECK(desk.control("market/4")->rule == "kilta.refused.too-dear");
    desk.click_all({"market/1", "hand/2"});
    desk.hover("do/buy");
    CHECK_FALSE(desk.can_click("do/buy"));
    CHECK(desk.says("The 1 is not needed: the 5 already pays for it."));
}

TEST_CASE("any card can be read in full, and any open pile looked through", "[kilta]") {
    Desk desk;
    desk.open(rich_table(R"("junk")"));
    desk.hover("market/4");
    CHECK(desk.says("Swap this card with any card in an opponent’s stall."));
    for (const auto& [pile, card, text] : {std::tuple{"stall/2", "tray/card/2", "may mix animal sets"},
                                           {"discard/3", "tray/card/1", "Look at the top 3"},
                                           {"bin", "tray/card/1", "then draw a card"}}) {
        desk.click(pile);
        desk.hover(card);
        CHECK(desk.says(text));
        desk.click("tray/close");
    }
}

TEST_CASE("with the tray closed the screen is the same whatever the secrets are", "[kilta]") {
    const auto screen_after = [](const std::string& hand, std::string_view second_hand, const Strings& clicks) {
        Desk desk;
        desk.open(rich_table(hand, second_hand));
        desk.click_all(clicks);
        REQUIRE(desk.control("hand/1") == nullptr);
        CHECK(desk.says("Essential Purchase"));
        return desk.picture();
    };
    const Strings clicks = GENERATE(
        Strings{},                                                                // a game just loaded
        Strings{"their-hand/2/1"},                                                // a hand looked at
        Strings{"lift-curtain", "hand/1", "do/play", "option/seat/2", "hand/3"},  // a question in mid-turn
        Strings{"lift-curtain", "hand/2", "do/play", "option/seat/3", "hand/3", "lift-curtain", "do/pass"});  // the log
    CHECK(screen_after(R"("blindfold", "rotten-food", "acorn", "junk")", R"("gamble", "junk")", clicks) ==
          screen_after(R"("blindfold", "rotten-food", "junk", "charm")", R"("accordion", "spyglass")", clicks));
}

TEST_CASE("a turn is three presses, and its player may look at the new hand but need not", "[kilta]") {
    Desk desk;
    desk.open(rich_table(R"("blindfold")"));
    for (const char key : {'o', 'q', 'e'}) desk.key({key});
    CHECK(desk.says("Eero’s turn"));
    CHECK_FALSE(desk.says("Charm"));
    CHECK_FALSE(desk.says("Gamble"));
    desk.click("peek/1");
    CHECK_FALSE(desk.says("Charm"));
    desk.click("peek/open");
    CHECK(desk.says("Charm"));
    CHECK_FALSE(desk.says("Gamble"));
    CHECK_FALSE(desk.can_click("hand/1"));
    desk.click_all({"close-hand", "lift-curtain"});
    CHECK(desk.says("Gamble"));
}

TEST_CASE("an open hand needs no curtain, and closing it brings the curtain back", "[kilta]") {
    Desk desk;
    desk.open(rich_table(R"("junk")"));
    desk.click_all({"menu", "open-hand/2", "hands/agree", "menu/close"});
    desk.hover("their-hand/2/1");
    CHECK(desk.says("Gamble"));
    desk.click_all({"lift-curtain", "do/pass", "do/pass"});
    CHECK(desk.says("Väinö’s turn"));
    desk.click_all({"menu", "open-hands", "hands/agree", "menu/close", "do/pass", "do/pass"});
    CHECK(desk.says("Your turn, Eero"));
    desk.click_all({"menu", "open-hands", "menu/close"});
    CHECK(desk.can_click("lift-curtain"));
    CHECK_FALSE(desk.says("Gamble"));
}

}  // namespace
}  // namespace gamenight::test
