#include "games/kilta/rules/content.hpp"

#include <algorithm>

namespace gamenight::kilta {
namespace {

bool is_of_kind(const CardDefinition& card, bool is_junk, CardKind kind) {
    switch (kind) {
        case CardKind::any: return true;
        case CardKind::junk: return is_junk;
        case CardKind::animal: return !is_junk;
        case CardKind::technique: return card.is_technique();
        case CardKind::passive: break;
    }
    return !is_junk && !card.is_technique();
}

}  // namespace

void Traits::grant(Quantity permission, int amount) {
    const auto raise = [&](std::uint8_t& trait) {
        trait = static_cast<std::uint8_t>(std::clamp(trait + amount, 0, max_worth));
    };
    switch (permission) {
        case Quantity::buy_from_bin: buys_from_bin = true; break;
        case Quantity::overpay: overpays_freely = true; break;
        case Quantity::throw_junk: raise(throws_junk_when_bought); break;
        case Quantity::junk_in_stack: admits_junk = true; break;
        case Quantity::mixed_sets: mixes_sets = true; break;
        case Quantity::recall: raise(recalls); break;
        case Quantity::build_again: builds_again = true; break;
        case Quantity::hand_size: raise(hand_size); break;
        case Quantity::value: raise(stretch); break;
        default: break;
    }
}

std::vector<SetId> Content::animal_sets() const {
    std::vector<SetId> found = sets.ids();
    std::erase_if(found, [&](SetId set) { return sets[set].junk; });
    return found;
}

bool Content::matches(CardId id, const Match& match) const {
    if (id == no_card) return false;
    const CardDefinition& card = cards[id];
    const bool fits = is_of_kind(card, id == junk, match.kind) && (match.set == any_set || card.set == match.set) &&
                      (match.card == no_card || id == match.card) && card.value >= match.least &&
                      card.value <= match.most;
    return fits != match.is_negated;
}

}  // namespace gamenight::kilta
