#include "screens/kilta/table.hpp"
#include "text/kilta_notation.hpp"

namespace gamenight::screens {

std::string KiltaTable::option_id(const kilta::Prompt& prompt, const kilta::Option& option) {
    if (option.seat) return path("option/seat", *option.seat);
    if (option.pick && option.pick->zone == kilta::Zone::hand) return path("hand", option.pick->at + 1U);
    if (option.pick && option.pick->zone == kilta::Zone::market) return path("market", option.pick->at);
    if (option.card == kilta::no_card) return path("option/number", static_cast<std::size_t>(option.number));
    return path("option/card", static_cast<std::size_t>(&option - prompt.options.data()) + 1);
}

std::vector<std::string> KiltaTable::controls_for(const kilta::Move& move) const {
    if (move.verb == kilta::Verb::done) return {"do/done"};
    if (prompt_) {
        if (composer_.draft() && !leads_to(*composer_.draft(), move)) return {"cancel"};
        const auto option = std::ranges::find_if(prompt_->options,
                                                 [&](const kilta::Option& each) { return leads_to(each.draft, move); });
        return {option != prompt_->options.end() ? option_id(*prompt_, *option) : "option/enough"};
    }
    const bool is_pass = move.verb == kilta::Verb::discard && move.cards.empty();
    std::vector<std::string> ids{path("do", is_pass ? "pass" : word_for(text::kilta_verbs, move.verb))};
    if (move.verb == kilta::Verb::buy)
        ids.push_back(move.slot == kilta::bin_slot ? "buy-bin" : path("market", index(*move.slot)));
    // A technique's other cards are asked for later.
    for (std::size_t nth = 0; nth < (move.verb == kilta::Verb::play ? 1 : move.cards.size()); ++nth) {
        const kilta::Pick& pick = move.cards[nth];
        if (pick.zone == kilta::Zone::hand) {
            ids.push_back(path("hand", pick.at + 1U));
        } else {
            const bool is_open = browsed_ == kilta::Place{kilta::Zone::discard, move.seat};
            ids.push_back(is_open ? path("tray/card", view().mover().discard.size() - pick.at)
                                  : path("discard", move.seat));
        }
    }
    return ids;
}

}  // namespace gamenight::screens
