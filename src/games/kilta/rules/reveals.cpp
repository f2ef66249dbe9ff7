#include "games/kilta/rules/reveals.hpp"

namespace gamenight::kilta {
namespace {

std::optional<Reveal> reveal_by_moving(const CardMoved& moved, Seat mover) {
    switch (moved.from.zone) {
        case Zone::deck: return card_drawn;
        case Zone::market_deck: return moved.to.zone == Zone::market ? market_refilled : card_drawn;
        case Zone::reserve:
            return moved.from.owner != mover && moved.to != Place{Zone::hand, moved.from.owner}
                       ? std::optional(card_taken)
                       : std::nullopt;

        case Zone::hand:
            if (moved.from.owner != mover || moved.to.zone == Zone::hand) return card_taken;
            return std::nullopt;
        default: return std::nullopt;
    }
}

}  // namespace

std::optional<Reveal> reveal_in(const Event& event, Seat mover) {
    if (const auto* moved = std::get_if<CardMoved>(&event)) return reveal_by_moving(*moved, mover);
    if (std::holds_alternative<Shown>(event) || std::holds_alternative<Revealed>(event)) return card_shown;
    if (const auto* edited = std::get_if<Edited>(&event)) {
        const auto* moved = std::get_if<MoveCard>(&edited->edit);
        if (moved != nullptr && moved->card == no_card) return card_drawn;
    }
    if (std::holds_alternative<Consulted>(event)) return cards_consulted;
    if (std::holds_alternative<Rolled>(event)) return die_rolled;
    if (std::holds_alternative<Shuffled>(event)) return cards_shuffled;
    return std::nullopt;
}

}  // namespace gamenight::kilta
