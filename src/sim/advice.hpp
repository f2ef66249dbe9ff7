// What the games' bots share. Each game has a class `Bot` of this shape:
//
//     Bot(Level level, Random random);
//     Advice<Move> decide(const View& view, Seat seat);                    // for the seat that is to move
//     std::optional<Advice<Move>> interject(const View& view, Seat seat);  // an anytime move, for any other seat
//
// A bot sees only views, and counts its effort in iterations, so the same seed always gives the same game.
#pragma once

#include <cstdint>

#include "core/game.hpp"
#include "core/localised.hpp"
#include "text/spellings.hpp"
#include "text/words.hpp"

namespace gamenight::sim {

enum class Level : std::uint8_t { random, easy, normal, hard };

inline constexpr auto levels = std::to_array<text::Spelling<Level>>(
    {{"random", Level::random}, {"easy", Level::easy}, {"normal", Level::normal}, {"hard", Level::hard}});

/// Such as "Hard bot".
std::string name_of(Level level, const text::Words& words);

/// Why a bot chose its move: the key of a one-line phrase, and what fills its gaps `what` and `n`.
struct Reason {
    std::string_view phrase;
    const Localised* what = nullptr;  // a name in the content
    int n = 0;
    bool is_routine = false;  // such a move is in every turn
};

/// A bot's reason as one line for the player.
std::string explain(const Reason& reason, const text::Words& words);

template <class Move>
struct Advice {
    Move move;
    Reason reason;
};

/// A hint. It is worded in both languages, since it is made on another thread and outlasts a change of language.
struct Counsel {
    std::string move;  // the first of the plan, in the notation
    Localised plan{};  // for the whole turn
    Localised reason{};
    std::vector<Counsel> later{};  // for each further move of the plan, once it is the next
};

/// A decision that cost more than the coach's own judgement wavers.
struct Slip {
    double cost = 0;  // in the game's own measure
    Localised price;  // the same in words
    Localised made;
    Counsel better;
};

/// The plan and its reason, as one text.
std::string explain(const Counsel& counsel, const text::Words& words);

}  // namespace gamenight::sim
