#include "wilds/reveals.hpp"

namespace gamenight::wilds {
namespace {

std::optional<Reveal> reveal_by_effect(Effect effect) {
    switch (effect) {
        case Effect::draw: return Reveal::draw;
        case Effect::lose_grip: return Reveal::grip;
        case Effect::regain_grip: return Reveal::shuffle;
        default: return std::nullopt;
    }
}

}  // namespace

std::optional<Reveal> reveal_in(const Event& event, Seat /*mover*/) {
    if (const auto* affected = std::get_if<Affected>(&event)) return reveal_by_effect(affected->effect);
    if (std::holds_alternative<TurnBegan>(event)) return Reveal::threat;
    if (std::holds_alternative<MushroomPicked>(event)) return Reveal::mushroom;
    if (std::holds_alternative<Injured>(event)) return Reveal::injury;
    if (std::holds_alternative<Rested>(event) || std::holds_alternative<RoundBegan>(event)) return Reveal::shuffle;
    return std::nullopt;
}

}  // namespace gamenight::wilds
