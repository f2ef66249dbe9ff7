// What a phone is sent must not depend on what its seat has not seen.
#include "support/catch.hpp"
#include "support/phone_room.hpp"

namespace gamenight::test {

namespace {

/// Both phones get the same taps, on every tab, until one makes a move.
void tap_alike(PhoneRoom& one, PhoneRoom& other, PhoneRoom::Line line, Random& random) {
    const play::Serial serial = one.match->serial();
    for (int taps = 0; taps < 6; ++taps) {
        REQUIRE(one.sent[line] == other.sent[line]);
        const Json page = one.page(line);
        std::vector<std::string> ids = phones::open_offers(taps % 3 == 0 ? *page.find("tabs") : page);
        std::erase_if(ids, [](const std::string& id) { return id == "hint" || id == "undo"; });
        const std::string id = random.pick(ids);
        one.tap(line, id);
        other.tap(line, id);
        if (one.match->serial() != serial) return;
    }
}

template <Game G>
bool look_alike(const PhoneRoom& one, const PhoneRoom& other, Seat seat) {
    return play::view_of<G>(one.game(), seat) == play::view_of<G>(other.game(), seat);
}

/// Returns how many decisions were compared in which the two games really differed.
template <Game G>
int compare_deals(const play::Session& game, Random& random) {
    const Seat seat = id_at<Seat>(random.below(game.seats().size()));
    const PhoneRoom::Line line = index(seat) + 1;
    const auto dealt = [&] {
        return play::Session(game.content(), game.position().dealt_again(game.viewer(seat), random), game.setup());
    };
    PhoneRoom one(dealt());
    PhoneRoom other(dealt());
    int compared = 0;
    // The games go on together for as long as the moves fit both and show the seat nothing that differs.
    while (compared < 4 && !one.game().is_over() && look_alike<G>(one, other, seat) && one.log() == other.log()) {
        if (written(one.game()) == written(other.game())) break;
        ++compared;
        const play::Serial serial = one.match->serial();
        tap_alike(one, other, line, random);
        if (one.match->serial() != serial) continue;
        const std::vector<std::string> moves = one.game().position().legal_moves(30);
        const std::string& move = random.pick(moves);
        if (other.match->submit(play::Sender::script(), move, serial)) break;
        one.match->submit(play::Sender::script(), move, serial);
        one.refresh();
        other.refresh();
    }
    return compared;
}

}  // namespace

TEMPLATE_TEST_CASE("all that is sent to a seat is the same for any two deals of the cards hidden from it",
                   "[phones][secrecy]", Kilta, Wilds) {
    const play::SharedContent& content = library().content(TestType::id);
    int compared = 0;
    for (std::uint64_t seed = 1; seed <= setting("GAMENIGHT_RANDOM_GAMES", 3); ++seed) {
        INFO("seed " << seed);
        Random random(seed);
        play::Session game = content->game->start(
            content, {{play::players_option, std::size_t{3}}, {"giant", std::string("otso")}}, seed, english());
        const std::unique_ptr<play::Bot> bot = content->game->make_bot(sim::Level::random, random);
        while (!game.is_over() && game.turn() < 30) {
            if (game.history().current().begins_turn && game.turn() % 2 == 0)
                compared += compare_deals<TestType>(game, random);
            REQUIRE_FALSE(game.play(bot->think(*game.observe(game.to_move()), *game.to_move(), {})->move));
        }
    }
    CHECK(compared > 10);
}

}  // namespace gamenight::test
