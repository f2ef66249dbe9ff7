#include "games/wilds/rules/reveals.hpp"

namespace gamenight::wilds {

std::optional<Reveal> reveal_in(const Event& event, Seat /*mover*/) {
    if (const auto* affected = std::get_if<Affected>(&event)) {
        const Reveal reveal = facts_of(affected->effect).reveal;
        return reveal == no_reveal ? std::nullopt : std::optional(reveal);
    }
    if (std::holds_alternative<TurnBegan>(event)) return threat_revealed;
    if (std::holds_alternative<MushroomPicked>(event)) return mushroom_turned;
    if (std::holds_alternative<Injured>(event)) return facts_of(Effect::injure).reveal;
    if (std::holds_alternative<Rested>(event) || std::holds_alternative<RoundBegan>(event)) return cards_shuffled;
    return std::nullopt;
}

}  // namespace gamenight::wilds
