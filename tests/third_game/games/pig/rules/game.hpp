// Pig: roll for as long as you dare and then hold, since a 1 loses all that the turn has brought.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "core/fixed_vector.hpp"
#include "core/game.hpp"

namespace gamenight::pig {

inline constexpr std::size_t fewest_seats = 2;
inline constexpr int die_faces = 6;
inline constexpr int losing_face = 1;

struct Content {
    int goal = 0;
};

struct Table {
    const Content* content = nullptr;
    int turn = 1;
    Seat active{};
    FixedVector<int, max_seats> banked;  // by seat
    int at_stake = 0;                    // the total of this turn
    int die = 0;                         // the latest roll, or 0 before the first

    std::size_t seat_count() const { return banked.size(); }
    bool operator==(const Table&) const = default;
};

struct State : Table {
    std::array<Random, 1> streams;

    bool operator==(const State&) const = default;
};

/// The only secret is what the die will show, so a view is the whole table.
struct View : Table {};

struct Setup {
    std::size_t seats = fewest_seats;
    Seat first{};
};

enum class Action : std::uint8_t { roll, hold };

struct Move {
    Seat seat{};
    Action action{};

    bool operator==(const Move&) const = default;
};

struct Rolled {
    Seat seat;
    int face;
};
struct Held {
    Seat seat;
    int points;
};
struct Won {
    Seat seat;
};
using Event = std::variant<Rolled, Held, Won>;

struct Refusal {
    RuleId rule;

    bool operator==(const Refusal&) const = default;
};

State new_game(const Content& content, const Setup& setup, std::uint64_t seed);
Setup rematch(const Setup& setup, const Table& finished, Random& random);
std::optional<Seat> to_move(const Table& table);
SeatSet winners(const Table& table);
std::optional<Refusal> check(const Table& table, const Move& move);
std::optional<Refusal> apply(State& state, const Move& move, std::vector<Event>* events);
void for_each_move(const Table& table, const MoveVisitor<Move>& visit);
std::optional<Reveal> reveal_in(const Event& event, Seat mover);
State deal(const View& seen, Random& random);
std::optional<std::string_view> broken_invariant(const State& state);

// Nothing happens by itself, and nothing on the table is hidden.
inline void open_turn(State& /*state*/, std::vector<Event>* /*events*/) {}
inline View view(const State& state, const Viewer& /*viewer*/) {
    return {state};
}
inline Event as_seen_by(const Event& event, const Viewer& /*viewer*/) {
    return event;
}

}  // namespace gamenight::pig

namespace gamenight {

struct Pig {
    static constexpr std::string_view id = "pig";
    using Content = pig::Content;
    using Table = pig::Table;
    using State = pig::State;
    using View = pig::View;
    using Setup = pig::Setup;
    using Move = pig::Move;
    using Event = pig::Event;
    using Refusal = pig::Refusal;
};
static_assert(Game<Pig>);

}  // namespace gamenight
