#include "games/kilta/composer/next_offers.hpp"

#include <algorithm>
#include <span>

#include "games/kilta/text/notation.hpp"

namespace gamenight::kilta {

std::vector<std::string> offers_towards(const Move& move, const View& view, const Offers& offers,
                                        const std::optional<Place>& browsed) {
    const KiltaComposer& composer = offers.composer();
    if (move.verb == Verb::done) return {"do/done"};
    if (move.verb == Verb::use && move.number) return {path("standing-use", *move.number + 1U)};
    if (offers.prompt()) {
        if (composer.draft() && !leads_to(*composer.draft(), move)) return {"cancel"};
        const auto option = std::ranges::find_if(offers.prompt()->options,
                                                 [&](const Option& each) { return leads_to(each.draft, move); });
        return {option != offers.prompt()->options.end() ? option_id(*offers.prompt(), *option) : "option/enough"};
    }
    if (composer.slot() && composer.slot() != move.slot) return {"clear"};
    // Choosing the card selects the hinted payment too.
    if (move.verb == Verb::buy && !composer.slot())
        return {move.slot == bin_slot ? "buy-bin" : path("market", index(*move.slot))};

    // A technique's other cards are asked for later.
    const auto wanted = std::span(move.cards).first(move.verb == Verb::play ? 1 : move.cards.size());
    const auto is_among = [](const auto& picks, const Pick& pick) {
        return std::ranges::any_of(picks, [&](const Pick& each) { return each.is_same_card(pick); });
    };
    if (!std::ranges::all_of(composer.selected(), [&](const Pick& pick) { return is_among(wanted, pick); }))
        return {"clear"};
    std::vector<std::string> ids;
    for (const Pick& pick : wanted) {
        if (is_among(composer.selected(), pick)) continue;
        const bool is_open = browsed == Place{Zone::discard, move.seat};
        ids.push_back(pick.zone == Zone::hand ? path("hand", pick.at + 1U)
                      : is_open               ? path("tray/card", view.mover().discard.size() - pick.at)
                                              : path("discard", move.seat));
    }
    const bool is_pass = move.verb == Verb::discard && move.cards.empty();
    if (ids.empty()) ids.push_back(path("do", is_pass ? "pass" : word_for(verb_words, move.verb)));
    return ids;
}

}  // namespace gamenight::kilta
