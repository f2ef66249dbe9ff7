#include "games/kilta/composer/offers.hpp"

#include <algorithm>

#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/stall.hpp"
#include "games/kilta/text/wording.hpp"

namespace gamenight::kilta {

Offers::Offers(const TableView& table, KiltaComposer& composer, const std::optional<Move>& advised)
    : table_(table),
      composer_(composer),
      advised_(advised),
      prompt_(table.can_act ? composer.prompt() : std::nullopt) {}

Offer Offers::judged(Offer offer, const Verdict& verdict) const {
    offer.refusal = verdict ? explain(table_.content(), *verdict, table_.words) : "";
    offer.rule = verdict ? verdict->rule : "";
    return offer;
}

Verdict Offers::why_not(Verb verb) const {
    return prompt_ ? refuse("kilta.refused.answer-first") : check_moment(table_.view, verb);
}

const Option* Offers::option_at(Zone zone, std::size_t at) const {
    if (!prompt_) return nullptr;
    const auto found = std::ranges::find(prompt_->options, pick_at(zone, at), &Option::pick);
    return found == prompt_->options.end() ? nullptr : &*found;
}

Offer Offers::advance(std::string id, const Draft& draft) const {
    return judged({std::move(id), [&composer = composer_, draft] { composer.advance(draft); }},
                  check_draft(table_.view, draft));
}

Offer Offers::hand_card(std::size_t at) const {
    Offer offer{path("hand", at + 1)};
    if (const Option* option = option_at(Zone::hand, at)) {
        offer = advance(offer.id, option->draft);
    } else if (table_.can_act) {
        offer = judged({offer.id, [&composer = composer_, at] { composer.toggle(pick_at(Zone::hand, at)); }},
                       why_not(Verb::build));
    }
    if (offer.enabled()) offer.key = play::digit_for(at);
    return offer;
}

Offer Offers::pile_card(Place pile, std::size_t depth) const {
    Offer offer{path("tray/card", depth + 1)};
    if (pile != Place{Zone::discard, table_.view.active} || !may_start(Verb::build)) return offer;
    const Move build = composer_.draft_for(Verb::build).move;
    const Pick pick = pick_at(Zone::discard, table_.view.mover().discard.size() - 1 - depth);
    if (build.names(pick)) offer.emphasis = Emphasis::chosen;
    if (build.names(pick) || may_recall(table_.view, build))
        offer.take = [&composer = composer_, pick] { composer.toggle(pick); };
    return offer;
}

Offer Offers::slot(Slot slot) const {
    const std::string id = slot == bin_slot ? "buy-bin" : path("market", index(slot));
    if (const Option* option = option_at(Zone::market, index(slot)))
        return play::with_key(advance(id, option->draft), play::digit_for(market_slots - 1 - index(slot)));
    // Nobody is choosing, so there is nothing to explain to someone who only reads the card.
    if (!table_.can_act) return {id};
    Verdict verdict = why_not(Verb::buy);
    if (!verdict) verdict = check_affordable(table_.view, slot);
    const bool is_advised = advised_ && advised_->verb == Verb::buy && advised_->slot == slot;
    const std::optional<Move> payment = is_advised ? advised_ : std::nullopt;
    return judged({id, [&composer = composer_, slot, payment] { composer.toggle(slot, payment); }}, verdict);
}

Offer Offers::next_slot() const {
    Offer next{.id = "next-slot", .take = [&composer = composer_] { composer.clear(); }, .key = 'q'};
    for (std::size_t at = composer_.slot() ? index(*composer_.slot()) + 1 : 0; at <= index(bin_slot); ++at) {
        if (const Offer offer = slot(id_at<Slot>(at)); offer.enabled()) {
            next.take = offer.take;
            break;
        }
    }
    return next;
}

Offer Offers::verb(Verb verb, std::string_view word, char key) const {
    const Picks& selected = composer_.selected();
    const bool takes_one_card = verb == Verb::play || verb == Verb::use;
    // Any card after the first would be read as the technique's argument.
    const RuleId one_card = verb == Verb::play ? "kilta.refused.play-one" : "kilta.refused.use-one";
    Offer offer = takes_one_card && (selected.size() != 1 || selected[0].zone != Zone::hand)
                      ? judged({path("do", word)}, refuse(one_card))
                      : advance(path("do", word), composer_.draft_for(verb));
    offer.label = table_.words("kilta.verb." + std::string(word));
    offer.emphasis = verb == Verb::buy ? Emphasis::primary : Emphasis::lit;
    return play::with_key(std::move(offer), key);
}

Offer Offers::standing_use(std::size_t nth) const {
    const std::string id = path("standing-use", nth + 1);
    if (!may_start(Verb::use)) return {id};
    Offer offer = advance(id, {{.verb = Verb::use, .seat = table_.view.active, .number = nth}});
    offer.emphasis = Emphasis::lit;
    return offer;
}

Offer Offers::build(std::string id) const {
    Offer offer = verb(Verb::build, "build", 'b');
    offer.id = std::move(id);
    if ((offer.enabled() && !composer_.slot()) || !has_stack()) return offer;
    offer.take = [&composer = composer_, cards = stack()] { composer.select(cards); };
    offer.label = table_.words("kilta.pick-stack");
    return judged(std::move(offer), std::nullopt);
}

std::string option_id(const Prompt& prompt, const Option& option) {
    if (option.seat) return path("option/seat", *option.seat);
    if (option.pick && option.pick->zone == Zone::hand) return path("hand", option.pick->at + 1U);
    if (option.pick && option.pick->zone == Zone::market) return path("market", option.pick->at);
    if (option.card == no_card) return path("option/number", static_cast<std::size_t>(option.number));
    return path("option/card", static_cast<std::size_t>(&option - prompt.options.data()) + 1);
}

}  // namespace gamenight::kilta
