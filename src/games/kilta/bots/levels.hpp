// How each level picks the move of the seat that must decide. Without `may_play`, it plays no technique.
#pragma once

#include "games/kilta/bots/network.hpp"
#include "games/kilta/bots/weights.hpp"
#include "games/kilta/rules/view.hpp"

namespace gamenight::kilta::ai {

/// How many selections of cards a bot looks at in one go. Only a freak hand has more, and it must not stall the game.
inline constexpr std::int64_t most_selections = 5000;

/// A kind of move, then its arguments. Every legal move can come out.
Move random_move(const Table& table, bool may_play, Random& random);

/// The yardstick that the other levels are measured by. A stored transcript keeps it from changing.
Move easy_move(const Table& table);

/// The action that leaves the best prospects, or a technique that improves on it.
Move normal_move(const View& view, bool may_play, Random& random, const Weights& weights = fitted_weights());

/// How long hard thinks.
struct Effort {
    int glances = 12;    // deals for each technique that looks promising
    int playouts = 160;  // for the whole decision; with none it trusts its first impressions
};

/// Judges by a network, and plays the most promising moves a round ahead over many deals of the hidden cards.
Move hard_move(const View& view, bool may_play, Random& random, Effort effort = {},
               const Network& network = fitted_network());

/// How many answers to one question a bot weighs.
inline constexpr int most_answers = 40;

/// `done`, where that is one, and then those with `choose`.
bool for_each_answer(const Table& table, const MoveVisitor<Move>& visit);
/// The first legal answer to what is being asked. For a guess that is 1.
Move first_answer(const Table& table);

}  // namespace gamenight::kilta::ai
