#include "games/kilta/screens/table.hpp"
#include "games/kilta/text/notation.hpp"

namespace gamenight::kilta::screens {

std::string KiltaTable::option_id(const Prompt& prompt, const Option& option) {
    if (option.seat) return path("option/seat", *option.seat);
    if (option.pick && option.pick->zone == Zone::hand) return path("hand", option.pick->at + 1U);
    if (option.pick && option.pick->zone == Zone::market) return path("market", option.pick->at);
    if (option.card == no_card) return path("option/number", static_cast<std::size_t>(option.number));
    return path("option/card", static_cast<std::size_t>(&option - prompt.options.data()) + 1);
}

std::vector<std::string> KiltaTable::controls_for(const Move& move) const {
    if (move.verb == Verb::done) return {"do/done"};
    if (prompt_) {
        if (composer_.draft() && !leads_to(*composer_.draft(), move)) return {"cancel"};
        const auto option =
            std::ranges::find_if(prompt_->options, [&](const Option& each) { return leads_to(each.draft, move); });
        return {option != prompt_->options.end() ? option_id(*prompt_, *option) : "option/enough"};
    }
    if (composer_.slot() && composer_.slot() != move.slot) return {"clear"};
    // Choosing the card selects the hinted payment too.
    if (move.verb == Verb::buy && !composer_.slot())
        return {move.slot == bin_slot ? "buy-bin" : path("market", index(*move.slot))};

    // A technique's other cards are asked for later.
    const auto wanted = std::span(move.cards).first(move.verb == Verb::play ? 1 : move.cards.size());
    const auto is_among = [](const auto& picks, const Pick& pick) {
        return std::ranges::any_of(picks, [&](const Pick& each) { return each.is_same_card(pick); });
    };
    if (!std::ranges::all_of(composer_.selected(), [&](const Pick& pick) { return is_among(wanted, pick); }))
        return {"clear"};
    std::vector<std::string> ids;
    for (const Pick& pick : wanted) {
        if (is_among(composer_.selected(), pick)) continue;
        const bool is_open = browsed_ == Place{Zone::discard, move.seat};
        ids.push_back(pick.zone == Zone::hand ? path("hand", pick.at + 1U)
                      : is_open               ? path("tray/card", view().mover().discard.size() - pick.at)
                                              : path("discard", move.seat));
    }
    const bool is_pass = move.verb == Verb::discard && move.cards.empty();
    if (ids.empty()) ids.push_back(path("do", is_pass ? "pass" : word_for(verb_words, move.verb)));
    return ids;
}

}  // namespace gamenight::kilta::screens
