#include "games/kilta/rules/knowledge.hpp"

#include <algorithm>

#include "games/kilta/rules/abilities.hpp"

namespace gamenight::kilta {

std::span<const Event> latest_turn_of(Seat seat, std::span<const Event> seen) {
    std::size_t end = seen.size();
    for (std::size_t at = seen.size(); at-- > 0;) {
        const auto* began = std::get_if<TurnBegan>(&seen[at]);
        if (began == nullptr) continue;
        if (began->seat == seat && at + 1 < end) return seen.subspan(at, end - at);
        end = at;
    }
    return {};
}

bool concern_the_others(std::span<const Event> events) {
    return std::ranges::any_of(events, [](const Event& event) {
        const auto* played = std::get_if<Played>(&event);
        return std::holds_alternative<Rolled>(event) || (played != nullptr && !played->targets.empty());
    });
}

std::set<int> possible_values(const View& view) {
    std::set<int> values;
    bool may_copy = false;
    const auto add = [&](const Guise& card) {
        values.insert(view.worth(card));
        may_copy = may_copy || view.traits(card).copies;
    };
    for (const HandCard& card : view.mover().hand) {
        if (card.id != no_card) add(card.guise);
    }
    if (std::ranges::count(view.mover().hand, no_card, &HandCard::id) > 0) {
        for (const CardId id : view.unseen) add(view.printed(id));
    }
    if (!may_copy) return values;
    for_each_card(view, [&](CardId id) {
        if (id != no_card) add(view.printed(id));
    });
    return values;
}

DeckContents deck_contents(const View& view, Seat owner) {
    const Player& player = view.player(owner);
    const bool is_own = view.viewer.seat == owner;
    DeckContents contents;
    for (std::size_t depth = 1; depth <= player.deck.size(); ++depth) {
        const CardId card = player.deck[player.deck.size() - depth].id;
        if (card != no_card || (is_own && depth <= player.planted))
            contents.placed.push_back({card, static_cast<int>(depth)});
    }
    for (std::size_t nth = 0; nth < player.deck.size() - contents.placed.size(); ++nth) {
        const CardId card = is_own ? view.own_deck[nth] : no_card;
        if (contents.unordered.empty() || contents.unordered.back().card != card)
            contents.unordered.push_back({card, 0});
        ++contents.unordered.back().count;
    }
    return contents;
}

View turn_in_prospect(View view, Seat seat) {
    skip_to_turn_of(view, seat);
    return view;
}

}  // namespace gamenight::kilta
