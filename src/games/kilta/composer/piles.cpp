#include "games/kilta/composer/piles.hpp"

#include <ranges>

#include "games/kilta/rules/knowledge.hpp"

namespace gamenight::kilta {

namespace {

std::string_view pile_heading(Zone zone) {
    switch (zone) {
        case Zone::hand: return "kilta.pile.hand";
        case Zone::deck: return "kilta.pile.deck";
        case Zone::stall: return "kilta.pile.stall";
        case Zone::bin: return "kilta.pile.bin";
        case Zone::reserve: return "kilta.pile.reserve";
        default: return "kilta.pile.discard";
    }
}

}  // namespace

std::string heading_of(const TableView& table, Place pile) {
    return table.words(pile_heading(pile.zone), {{"name", table.name(pile.owner)}});
}

std::vector<PileCard> cards_in(const TableView& table, Place place) {
    std::vector<PileCard> shown;
    const auto add = [&](CardId card, std::string caption = {}) { shown.push_back({card, std::move(caption)}); };
    const Player& player = table.view.player(place.owner);
    switch (place.zone) {
        case Zone::hand:
            for (const HandCard& card : player.hand) add(card.id);
            break;
        case Zone::reserve:
            for (const CardId card : player.reserve) add(card);
            break;
        case Zone::stall:
            for (std::size_t stack = 0; stack < player.stall.size(); ++stack) {
                for (const CardId card : player.stall[stack])
                    add(card, table.words("kilta.stack", {{"n", static_cast<int>(stack) + 1}}));
            }
            break;
        case Zone::deck: {
            const DeckContents deck = deck_contents(table.view, place.owner);
            for (const auto& [card, depth] : deck.placed)
                add(card,
                    table.words(card == no_card ? "kilta.pile.slipped-in" : "kilta.pile.from-top", {{"n", depth}}));
            for (const auto& [card, count] : deck.unordered) add(card, "× " + std::to_string(count));
            break;
        }
        default:
            for (const CardId card :
                 (place.zone == Zone::bin ? table.view.bin : player.discard) | std::views::reverse) {
                add(card, shown.empty() ? table.words("kilta.pile.top") : "");
            }
            break;
    }
    return shown;
}

}  // namespace gamenight::kilta
