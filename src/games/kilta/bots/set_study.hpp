// How a set fares in games between two `normal` bots, each with two other sets drawn from all the boxes.
// Who buys a card depends on who is behind, so its strength is found by dealing it to a player instead.
#pragma once

#include "games/kilta/rules/setup.hpp"
#include "sim/advice.hpp"
#include "sim/statistics.hpp"

#include <map>

namespace gamenight::kilta {

struct SetStudy {
    /// Of the games in which one player started with such a card, how many that player won.
    struct Edge {
        std::size_t games = 0;
        std::size_t wins = 0;

        /// 1 if it wins more than half, and -1 if less, beyond its margin of error.
        int side() const;
    };
    struct OfCard {
        std::size_t bought = 0;
        std::size_t used = 0;  // played, set off or used, or for a card that only changes things, paid or built with
        Edge edge{};
    };
    struct OfSet {
        std::size_t games = 0;
        std::size_t bought = 0;
        Edge edge{};
    };

    std::size_t games = 0;
    std::size_t turns = 0;
    std::size_t unfinished = 0;
    std::size_t stopped = 0;  // times that a card of the set met a limit of the rules
    std::map<CardId, OfCard> cards{};
    std::map<SetId, OfSet> sets{};

    /// Plays one more game. The set must be one that can be dealt.
    void play(const Content& content, SetId set, sim::Level level = sim::Level::normal);
};

}  // namespace gamenight::kilta
