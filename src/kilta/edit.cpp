#include "kilta/edit.hpp"

namespace gamenight::kilta {

Verdict apply(State& state, const Edit& edit, std::vector<Event>* /*events*/) {
    if (!to_move(state)) return refuse("refused.game-over");
    const int result = std::get<FixRoll>(edit).result;
    if (result < 0 || result > die_faces.back()) return refuse("kilta.refused.not-on-the-die", die_faces.back());
    if (state.chance.fixed_rolls.full()) return refuse("kilta.refused.rolls-full", max_rolls);
    state.chance.fixed_rolls.push_back(static_cast<std::uint8_t>(result));
    return std::nullopt;
}

}  // namespace gamenight::kilta
