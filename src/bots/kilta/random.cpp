#include "bots/kilta/levels.hpp"
#include "kilta/moves.hpp"

namespace gamenight::kilta::ai {

Move random_move(const Table& table, bool may_play, Random& random) {
    std::array verbs{Verb::buy, Verb::build, Verb::discard, Verb::use, Verb::play, Verb::choose, Verb::done};
    random.shuffle(verbs);
    Move picked;
    std::size_t seen = 0;
    for (const Verb verb : verbs) {
        if (verb == Verb::play && !may_play) continue;
        for_each_move(table, verb, [&](const Move& move) {
            if (random.below(++seen) == 0) picked = move;
            return true;
        });
        if (seen > 0) break;
    }
    return picked;
}

}  // namespace gamenight::kilta::ai
