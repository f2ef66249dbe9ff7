#include <rapidcheck.h>

#include <cstdlib>

#include "games/kilta/rules/random_games.hpp"
#include "games/wilds/rules/random_games.hpp"
#include "json/input_error.hpp"
#include "play/save_writer.hpp"
#include "support/support.hpp"

namespace gamenight::test {
namespace {

using play::Undo;

/// Reads no events. A move reveals something if it uses chance, or if its maker would see another outcome had the
/// hidden cards lain otherwise.
template <Game G>
bool tells_something_new(const typename G::State& before, const typename G::Move& move) {
    const Viewer mover{move.seat};
    typename G::State after = before;
    apply(after, move, nullptr);
    if (after.chance != before.chance) return true;
    Random random(1);
    for (int tries = 0; tries < 2; ++tries) {
        typename G::State other = deal(view(before, mover), random);
        apply(other, move, nullptr);
        if (view(other, mover) != view(after, mover)) return true;
    }
    return false;
}

struct UndoTally {
    int fair_undos = 0;
    int stops = 0;
    int redos = 0;
};

/// A session, and beside it a plain list of the moves that should have survived.
template <Game G>
class UndoModel {
public:
    UndoModel(std::uint64_t seed, bool with_bot, UndoTally& tally)
        : random_(seed),
          game_(library().content(G::id), random_opening(play::content_of<G>(library()), random_)),
          tally_(tally) {
        if (with_bot && game_.seats().size() > 1) game_.seat_config(p2).bot = sim::Level::easy;
    }

    void play() {
        if (game_.is_over()) return;
        const typename G::Move move = random_move(game_.state(), random_);
        moves_.resize(surviving_++);
        moves_.push_back({move, tells_something_new<G>(game_.state(), move)});
        RC_ASSERT(!game_.play(move).has_value());
    }

    void undo(Undo kind) {
        std::size_t after_target = surviving_;
        while (after_target > 0 && is_by_bot(after_target - 1)) --after_target;
        if (!game_.undo(kind)) {
            RC_ASSERT(after_target == std::size_t{0} || kind == Undo::fair);
            tally_.stops += after_target > 0 ? 1 : 0;
            return;
        }
        RC_ASSERT(after_target > std::size_t{0});
        bool crossed = false;
        while (surviving_ >= after_target) crossed = moves_[--surviving_].reveals || crossed;
        if (kind == Undo::fair) RC_ASSERT_FALSE(crossed);
        tally_.fair_undos += kind == Undo::fair ? 1 : 0;
        needs_note_ = needs_note_ || (crossed && kind == Undo::agreed);
    }

    void redo() {
        RC_ASSERT(game_.redo() == (surviving_ < moves_.size()));
        if (surviving_ == moves_.size()) return;
        ++tally_.redos;
        ++surviving_;
        while (surviving_ < moves_.size() && is_by_bot(surviving_)) ++surviving_;
    }

    void save() { writer_.text_of(game_); }

    void compare_with_surviving_moves() {
        TypedSession<G> straight(game_.content(), play::state_of<G>(game_.opening()));
        straight.set_seats(game_.seats());
        for (std::size_t at = 0; at < surviving_; ++at) RC_ASSERT(!straight.play(moves_[at].move).has_value());
        const bool is_same_state = straight.state() == game_.state();
        RC_ASSERT(is_same_state);
        RC_ASSERT(straight.all_events(p1).size() == game_.all_events(p1).size());

        bool has_note = false;
        for (std::size_t at = 0; at <= surviving_; ++at) {
            if (!game_.history()[at].taken_back_to) continue;
            has_note = true;
            straight.go_to(at);
            straight.note_agreed_undo();
        }
        straight.go_to(surviving_);
        RC_ASSERT(has_note || !needs_note_);
        RC_ASSERT(writer_.text_of(game_) == play::SaveWriter().text_of(straight));
    }

private:
    struct Played {
        typename G::Move move{};
        bool reveals = false;
    };

    bool is_by_bot(std::size_t at) const { return game_.seats()[index(moves_[at].move.seat)].bot.has_value(); }

    Random random_;
    TypedSession<G> game_;
    play::SaveWriter writer_;
    std::vector<Played> moves_;
    std::size_t surviving_ = 0;
    bool needs_note_ = false;
    UndoTally& tally_;
};

template <Game G>
TypedSession<G> saved_and_opened(const TypedSession<G>& game) {
    return TypedSession<G>(play::open_document(game.save(), library(), english()).session);
}

std::optional<Reveal> reveal_of_last(auto scene, const Strings& moves) {
    scene.play(moves);
    return scene.session().next_undo()->reveal;
}

}  // namespace

TEMPLATE_TEST_CASE("any run of moves, undos and redos equals the surviving moves, and fair undo crosses no reveal",
                   "[undo]", Kilta, Wilds) {
    // RC_PARAMS="max_success=5000" gives a longer run, from a new seed.
    setenv("RC_PARAMS", "seed=1 max_success=100", 0);
    UndoTally tally;
    CHECK(rc::check([&](std::uint32_t seed, bool with_bot) {
        const auto commands = *rc::gen::scale(1.5, rc::gen::container<std::string>(rc::gen::weightedElement<char>(
                                                       {{10, 'm'}, {4, 'f'}, {1, 'a'}, {1, 'u'}, {3, 'r'}, {1, 's'}})));
        UndoModel<TestType> model(seed, with_bot, tally);
        for (const char command : commands) {
            switch (command) {
                case 'f': model.undo(Undo::fair); break;
                case 'a': model.undo(Undo::agreed); break;
                case 'u': model.undo(Undo::free); break;
                case 'r': model.redo(); break;
                case 's': model.save(); break;
                default: model.play();
            }
        }
        model.compare_with_surviving_moves();
    }));
    CHECK(tally.fair_undos > 10);
    CHECK(tally.stops > 10);
    CHECK(tally.redos > 10);
}

TEST_CASE("fair undo names what stops it, and nothing else does", "[undo]") {
    const TestGame<Wilds> climb(R"("climbers": [{"hand": ["five"]}])");
    CHECK_FALSE(reveal_of_last(climb, {"activate five"}).has_value());
    CHECK_FALSE(reveal_of_last(climb, {"activate five", "climb b1"}).has_value());
    CHECK(reveal_of_last(climb, {"activate five", "end", "refill"}) == card_drawn);

    const TestGame<Kilta> race(
        R"("players": [{"hand": ["nuisance", "stock-clearance"], "deck": ["acorn"]}, {"hand": ["acorn"]}])");
    CHECK(reveal_of_last(race, {"discard"}) == card_drawn);
}

TEST_CASE("the same moves after an undo give the same rolls and shuffles", "[undo]") {
    Random random(3);
    TypedSession<Kilta> game(library().content(Kilta::id), random_opening(play::content_of<Kilta>(library()), random));
    std::vector<kilta::Move> moves;
    while (moves.size() < 40) game.play(moves.emplace_back(random_move(game.state(), random)));
    const kilta::State first_time = game.state();
    REQUIRE((first_time.chance != play::state_of<Kilta>(game.opening()).chance));

    while (game.undo(Undo::free)) continue;
    CHECK(game.history().now() == 0);
    for (const kilta::Move& move : moves) game.play(move);
    CHECK((game.state() == first_time));
}

TEST_CASE("a loaded game can be undone, and remembers what the table agreed", "[undo]") {
    TestGame<Wilds> scene(R"("climbers": [{"hand": ["five"]}])");
    scene.play({"activate five", "climb b1", "end", "refill", "activate two"});
    TypedSession<Wilds> game = saved_and_opened(scene.session());
    CHECK(game.undo(Undo::fair));
    CHECK_FALSE(game.undo(Undo::fair));
    CHECK(game.undo(Undo::agreed));
    CHECK(game.turn() == 1);
    CHECK(saved_and_opened(game).history()[3].taken_back_to);

    game.go_to(0);
    CHECK(saved_and_opened(game).history()[0].taken_back_to);

    Json save = game.save();
    save["turns"].items[0]["agreed_undos"].items[0] = 7;
    CHECK_THROWS_AS(play::open_document(save, library(), english()), InputError);
}

}  // namespace gamenight::test
