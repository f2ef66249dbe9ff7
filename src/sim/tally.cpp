#include "sim/tally.hpp"

namespace gamenight::sim {

Lengths& Lengths::operator+=(const Lengths& other) {
    games += other.games;
    unfinished += other.unfinished;
    turns += other.turns;
    moves += other.moves;
    return *this;
}

Record& Record::operator+=(const Record& other) {
    wins += other.wins;
    decision_seconds.insert(decision_seconds.end(), other.decision_seconds.begin(), other.decision_seconds.end());
    return *this;
}

}  // namespace gamenight::sim
