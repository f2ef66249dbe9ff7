#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "bots/advice.hpp"
#include "formats/field.hpp"
#include "session/shelf.hpp"

namespace gamenight::session {

/// Who sits in a seat.
struct Sitter {
    std::string name;  // empty for the seat's usual name
    bool open_hand = false;
    std::optional<bots::Level> bot{};  // none for a person

    bool operator==(const Sitter&) const = default;
};

/// The first move of a script or a save that could not be played.
struct Rejection {
    std::size_t index = 0;
    std::string move;
    std::string reason;
};

/// One game in progress, with all that has happened in it.
template <Game G>
class Session {
public:
    using State = typename G::State;
    using Move = typename G::Move;
    using Event = typename G::Event;

    /// `opening` is the start of a turn, made from the content of `box`. Missing sitters have no name.
    Session(SharedBox<G> box, const State& opening, std::vector<Sitter> sitters = {});

    /// The one way to change the game.
    std::optional<typename G::Refusal> play(const Move& move);

    /// Plays a move in the notation, or says why not.
    std::optional<std::string> play(std::string_view move, const text::Words& words);

    /// Goes on from the start of a later turn, as a save recorded it.
    void resume_at(const State& turn_start);

    typename G::View view(std::optional<Seat> seat) const;

    /// The last `count` events at most, as that seat saw them.
    std::vector<Event> recent_events(std::optional<Seat> seat, std::size_t count) const;

    std::optional<Seat> to_move() const;
    bool is_over() const { return !to_move(); }
    int turn() const { return state_.turn; }

    /// The set-up of the next game at this table, once this one is over.
    typename G::Setup rematch_setup(Random& random) const;

    const std::vector<Sitter>& sitters() const { return sitters_; }
    Sitter& sitter(Seat seat) { return sitters_[index(seat)]; }
    const SharedBox<G>& box() const { return box_; }

    /// The whole truth, for reports and tests. Screens and bots get a `view`.
    const State& state() const { return state_; }
    const State& opening() const { return turns_.front().start; }

    formats::Json position() const;
    formats::Json save() const;
    formats::Json report(const std::optional<Rejection>& rejection) const;

    /// The legal moves in the notation, at most `most` of them.
    std::vector<std::string> legal_moves(std::size_t most) const;

private:
    struct Turn {
        State start;
        std::vector<std::string> moves;
    };

    Viewer viewer(std::optional<Seat> seat) const;
    text::Names given_names() const;

    SharedBox<G> box_;
    std::vector<Sitter> sitters_;
    State state_;
    std::vector<Turn> turns_;
    std::vector<Event> events_;
};

extern template class Session<Kilta>;
extern template class Session<Wilds>;

using AnySession = std::variant<Session<Kilta>, Session<Wilds>>;

}  // namespace gamenight::session
