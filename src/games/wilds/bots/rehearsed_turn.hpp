#pragma once

#include <span>

#include "games/wilds/rules/move.hpp"
#include "games/wilds/rules/view.hpp"
#include "text/words.hpp"

namespace gamenight::wilds {

/// Some moves played on a deal of a view, up to and with the threat.
struct RehearsedTurn {
    struct Stage {
        State table;
        Move move;
    };

    std::vector<Stage> stages{};
    State end;
    Events events{};
    int unspent = 0;  // action points

    /// A move that is refused on this deal ends the rehearsal, and so does the end of the activation.
    static RehearsedTurn of(const State& start, std::span<const Move> moves);

    /// As orders, such as "Activate Chip → Go to D3 → Strike 3".
    std::string orders(const text::Names& names, const text::Words& words, std::size_t first_stage = 0) const;
    /// What it takes off the crystals, and each harm and fall on the way.
    std::string outcome(const text::Names& names, const text::Words& words) const;
    /// In what this turn is better than the other, if anything, and in what worse. Empty if it is worse in nothing
    /// that can be counted.
    std::string against(const RehearsedTurn& other, const text::Words& words) const;

    int crystals_struck() const;
    /// On all the climbers' tracks at its end.
    int harm() const;
};

}  // namespace gamenight::wilds
