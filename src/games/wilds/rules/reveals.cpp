#include "games/wilds/rules/reveals.hpp"

namespace gamenight::wilds {
namespace {

std::optional<Reveal> reveal_by_effect(Effect effect) {
    switch (effect) {
        case Effect::draw: return card_drawn;
        case Effect::lose_grip: return grip_card_turned;
        case Effect::regain_grip: return cards_shuffled;
        default: return std::nullopt;
    }
}

}  // namespace

std::optional<Reveal> reveal_in(const Event& event, Seat /*mover*/) {
    if (const auto* affected = std::get_if<Affected>(&event)) return reveal_by_effect(affected->effect);
    if (std::holds_alternative<TurnBegan>(event)) return threat_revealed;
    if (std::holds_alternative<MushroomPicked>(event)) return mushroom_turned;
    if (std::holds_alternative<Injured>(event)) return injury_drawn;
    if (std::holds_alternative<Rested>(event) || std::holds_alternative<RoundBegan>(event)) return cards_shuffled;
    return std::nullopt;
}

}  // namespace gamenight::wilds
