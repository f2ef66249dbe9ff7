// Matches with no screen.
#include "play/match.hpp"

#include <set>
#include <thread>

#include "play/match_viewer.hpp"
#include "support/support.hpp"

namespace gamenight::test {
namespace {

using play::Sender;

play::Session new_kilta(std::uint64_t seed) {
    const play::SharedContent& content = library().content(Kilta::id);
    return content->game->start(content, {{play::players_option, std::size_t{2}}}, seed, english());
}

std::string_view verdict_on(play::Match& match, Sender sender, const std::string& move, play::Serial serial) {
    const auto refusal = match.submit(sender, move, serial);
    return refusal ? refusal->rule : "";
}

/// Plays one seat from nothing but its updates, and checks each of them for the other seat's cards. The easy bot plays
/// no technique, so no card that the other draws is ever rightly shown.
class RemotePlayer {
public:
    RemotePlayer(play::Match& match, Seat own, Seat other)
        : match_(match),
          viewer_(match, own),
          bot_(match.game().module().make_bot(sim::Level::easy, Random(1))),
          own_(own),
          other_(other) {}

    void take_turn() {
        const play::Update update = viewer_.update();
        const auto& seen = play::seen_as<Kilta>(*update.seen);
        for (const kilta::Event& event : seen.events) inspect(event);
        inspect(seen.view);
        if (to_move(seen.view) != own_) return;
        REQUIRE_FALSE(match_.submit(Sender::at(own_), bot_->think(seen, own_, {})->move, update.serial));
    }

    int own_draws = 0;
    int hidden_draws = 0;

private:
    void inspect(const kilta::Event& event) {
        const auto* moved = std::get_if<kilta::CardMoved>(&event);
        if (moved == nullptr || moved->to.zone != kilta::Zone::hand) return;
        if (moved->from.zone != kilta::Zone::deck) {
            if (moved->to.owner == other_) taken_openly_.insert(moved->card);
            return;
        }
        REQUIRE((moved->card == kilta::no_card) == (moved->to.owner == other_));
        ++(moved->to.owner == other_ ? hidden_draws : own_draws);
    }

    void inspect(const kilta::View& view) const {
        for (const kilta::HandCard& card : view.player(own_).hand) REQUIRE(card.id != kilta::no_card);
        for (const kilta::HandCard& card : view.player(other_).hand) {
            REQUIRE((card.id == kilta::no_card || taken_openly_.contains(card.id)));
            REQUIRE(card.guise.face == card.id);
        }
        for (const kilta::Player& player : view.players) {
            for (const auto& card : player.deck) REQUIRE(card.id == kilta::no_card);
        }
        for (const auto [card, known_to] : view.market_deck) REQUIRE(card == kilta::no_card);
    }

    play::Match& match_;
    play::MatchViewer viewer_;
    std::unique_ptr<play::Bot> bot_;
    Seat own_;
    Seat other_;
    std::set<kilta::CardId> taken_openly_;
};

struct ChangeRecorder final : play::MatchListener {
    void note_change(const play::Change& change) override { changes.push_back(change); }

    std::vector<play::Change> changes;
};

}  // namespace

TEST_CASE("two viewers play a whole match, and neither is sent the other's cards", "[match]") {
    play::Match match(new_kilta(GENERATE(1U, 2U, 3U)), 1);
    RemotePlayer first(match, p1, p2);
    RemotePlayer second(match, p2, p1);
    while (!match.game().is_over()) {
        REQUIRE(match.game().turn() < 500);
        first.take_turn();
        second.take_turn();
    }
    first.take_turn();
    second.take_turn();
    CHECK(first.hidden_draws > 20);
    CHECK(first.hidden_draws == second.own_draws);
    CHECK(second.hidden_draws == first.own_draws);
}

TEST_CASE("a match refuses a move that is late, doubled or not the sender's", "[match]") {
    play::Match match(new_kilta(1), 1);
    const Seat mover = *match.game().to_move();
    const Seat other = mover == p1 ? p2 : p1;
    const play::Serial first = match.serial();

    CHECK(verdict_on(match, Sender::at(other), "discard", first) == "match.not-your-seat");
    CHECK(verdict_on(match, Sender::at(mover), "edit roll 3", first) == "match.no-edits");
    CHECK(match.game().now() == 0);

    CHECK(verdict_on(match, Sender::screen(), "discard", first).empty());
    CHECK(verdict_on(match, Sender::screen(), "discard", first) == "match.stale");
    CHECK(match.game().to_move() == other);

    SECTION("an undo does not make an old serial good again") {
        REQUIRE(match.undo(play::Undo::free));
        CHECK(verdict_on(match, Sender::at(mover), "discard", first) == "match.stale");
        CHECK(verdict_on(match, Sender::at(mover), "discard", match.serial()).empty());
    }
    SECTION("nobody moves for a bot") {
        match.set_seat(other, {.bot = sim::Level::easy});
        CHECK(verdict_on(match, Sender::at(other), "discard", match.serial()) == "match.bots-seat");
        CHECK(verdict_on(match, Sender::screen(), "discard", match.serial()) == "match.bots-seat");
    }
}

TEST_CASE("a viewer who joins late or sees an undo is not sent old events", "[match]") {
    play::Match match(new_kilta(1), 1);
    REQUIRE_FALSE(match.submit(Sender::screen(), "discard", match.serial()));
    play::MatchViewer viewer(match, p1);
    CHECK(play::seen_as<Kilta>(*viewer.update().seen).events.empty());

    REQUIRE_FALSE(match.submit(Sender::screen(), "discard", match.serial()));
    REQUIRE(match.undo(play::Undo::free));
    const play::Update update = viewer.update();
    CHECK(update.has_jumped);
    CHECK(play::seen_as<Kilta>(*update.seen).events.empty());
    CHECK_FALSE(viewer.update().has_jumped);
}

TEST_CASE("bots play a match to its end, and only who sees their hand hears their reasons", "[match][threads]") {
    play::Session game = new_kilta(4);
    game.set_seats({{.bot = sim::Level::normal}, {.open_hand = true, .bot = sim::Level::easy}});
    play::Match match(game, 1);
    ChangeRecorder room;
    const play::MatchViewer viewer(match, std::nullopt, &room);
    for (play::Time now{}; !match.game().is_over(); now += std::chrono::seconds(10)) {
        if (!match.tick(now).changed) std::this_thread::yield();
    }
    REQUIRE(room.changes.size() == match.game().now());
    for (const play::Change& change : room.changes) CHECK(change.reason.has_value() == (change.mover == p2));
}

}  // namespace gamenight::test
