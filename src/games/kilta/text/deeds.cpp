#include "games/kilta/text/deeds.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "games/kilta/text/edits.hpp"

namespace gamenight::kilta {
namespace {

/// What is left of `cards` when one is taken for each of `others`.
std::vector<CardId> without(std::vector<CardId> cards, const std::vector<CardId>& others) {
    for (const CardId other : others) {
        if (const auto found = std::ranges::find(cards, other); found != cards.end()) cards.erase(found);
    }
    return cards;
}

class KiltaNarrator {
public:
    KiltaNarrator(const Content& content, const text::Names& names, const text::Words& words)
        : content_(content), names_(names), words_(words) {}

    void hear(const Event& event) {
        const auto* moved = std::get_if<CardMoved>(&event);
        // A stack is one deed, wherever its cards come from.
        if (moved == nullptr || (moved->from != from_ && stack_ == 0) || moved->to != to_) tell_moved_cards();
        std::visit([this](const auto& happening) { tell(happening); }, event);
        was_shown_ = std::holds_alternative<Shown>(event);
    }

    std::vector<Deed> finish() {
        tell_moved_cards();
        return std::move(deeds_);
    }

private:
    enum class Action : std::uint8_t { none, purchase, technique, stack, inventory };

    const std::string& name(Seat seat) const { return names_[index(seat)]; }
    const Localised& name(CardId card) const { return content_.cards[card].name; }

    Deed& headline(Seat seat, std::string text, std::vector<CardId> cards = {}) {
        speaker_ = seat;

        // The rules tell what the cards copy before they tell what the cards are for.
        return *deeds_.insert(deeds_.end() - std::exchange(early_copies_, 0),
                              {{std::move(text), seat}, std::move(cards)});
    }

    /// It stands under the line before, unless that is another player's.
    Deed& detail(std::string text, std::vector<CardId> cards = {}) {
        early_copies_ = 0;
        if (active_ && speaker_ != active_) return headline(*active_, std::move(text), std::move(cards));
        return deeds_.emplace_back(Deed{{std::move(text)}, std::move(cards)});
    }

    void begin(Seat seat, Action action) {
        active_ = seat;
        action_ = action;
        mixed_ = {};
        if (action != Action::stack) looked_at_.reset();
    }

    void tell(const TurnBegan& e) {
        begin(e.seat, Action::none);
        speaker_.reset();
        early_copies_ = 0;
    }
    void tell(const Bought& e) {
        begin(e.seat, Action::purchase);
        headline(e.seat, words_("kilta.log.bought", {{"name", name(e.seat)}, {"card", name(e.card)}, {"n", e.price}}),
                 {e.card})
            .brief = words_("kilta.brief.bought", {{"card", name(e.card)}, {"n", e.price}});
    }
    void tell(const Played& e) {
        begin(e.seat, Action::technique);
        text::Names targets;
        for (std::size_t at = 0; at < names_.size(); ++at) {
            if (e.targets.contains(id_at<Seat>(at))) targets.push_back(names_[at]);
        }
        const bool is_wasted = targets.empty() && content_.cards[e.card].wants.opponent != Wants::Opponent::none;
        const std::string text =
            words_(is_wasted         ? "kilta.log.played-on-nobody"
                   : targets.empty() ? "kilta.log.played"
                                     : "kilta.log.played-on",
                   {{"name", name(e.seat)}, {"card", name(e.card)}, {"names", text::join(targets, ", ")}});
        Deed& deed = headline(e.seat, text, {e.card});
        deed.brief =
            words_(is_wasted ? "kilta.brief.played-on-nobody" : "kilta.brief.played", {{"card", name(e.card)}});
        deed.victims = e.targets;
        played_ = {e.card, deeds_.size()};
    }
    void tell(const Built& e) {
        begin(e.seat, Action::stack);
        stack_ = e.stack;
    }
    void tell(const TookInventory& e) {
        begin(e.seat, Action::inventory);
        if (e.is_pass)
            headline(e.seat, words_("kilta.log.passed", {{"name", name(e.seat)}})).brief = words_("kilta.brief.passed");
    }
    void tell(const Won& e) { headline(e.seat, words_("kilta.log.won", {{"name", name(e.seat)}})); }
    void tell(const Edited& e) {
        deeds_.push_back({{narrate(content_, e.edit, names_, words_)}});
        active_.reset();
        action_ = Action::none;
    }
    void tell(const Copied& e) {
        const bool is_direct = e.by_way_of == no_card;
        const std::string text = words_(is_direct ? "kilta.log.copied" : "kilta.log.copied-through",
                                        {{"card", name(e.card)},
                                         {"face", name(e.face)},
                                         {"n", e.value},
                                         {"link", name(is_direct ? e.face : e.by_way_of)}});
        deeds_.push_back({{text}, {e.face}});
        if (!was_shown_) ++early_copies_;
    }
    void tell(const Shown& e) {
        active_ = e.seat;
        if (content_.cards[e.card].traits.throws_market_top) played_.reset();
        const std::string text = words_("kilta.log.shown", {{"name", name(e.seat)}, {"card", name(e.card)}});
        const bool is_chosen = content_.cards[e.card].traits.hand_size == 0;
        Deed& deed = is_chosen ? headline(e.seat, text, {e.card}) : detail(text, {e.card});
        deed.brief = words_("kilta.brief.shown", {{"card", name(e.card)}});
    }
    void tell(const Rolled& e) {
        if (!deeds_.empty() && deeds_.back().cards.size() == 1 && !deeds_.back().brief.empty()) {
            const CardDefinition& card = content_.cards[deeds_.back().cards[0]];
            if (card.traits.rolls_die)
                deeds_.back().brief = words_("kilta.brief.haggled", {{"card", card.name}, {"n", e.result}});
        }

        detail(words_("kilta.log.rolled", {{"name", name(e.seat)}, {"n", e.result}})).roll = e.result;
    }
    void tell(const ValueSet& e) {
        detail(words_("kilta.log.value-set", {{"card", name(e.card)}, {"n", e.value}}), {e.card});
    }
    void tell(const Guessed& e) {
        headline(e.seat,
                 words_(e.guess == e.value ? "kilta.log.guessed-right" : "kilta.log.guessed-wrong",
                        {{"name", name(e.seat)}, {"n", e.guess}, {"m", e.value}}),
                 {e.card});
    }
    void tell(const Shuffled& e) {
        if (e.pile.zone == Zone::deck)
            detail(words_("kilta.log.shuffled", {{"name", name(e.pile.owner)}})).is_routine = true;
        if (e.pile.zone == Zone::market_deck) detail(words_("kilta.log.market-shuffled")).is_routine = true;
        if (e.pile.zone == Zone::in_play) {
            detail(words_("kilta.log.hands-mixed"));
            is_dealing_back_ = true;
        }
    }
    void tell(const CardMoved& e) {
        from_ = e.from;
        to_ = e.to;
        moved_.push_back(e.card);
        if (e.to.zone == Zone::in_play && e.from.zone != Zone::hand) looked_at_ = e.from;
        if (stack_ > 0 && e.from.zone != Zone::hand) brought_in_.emplace_back(e.card, e.from);
        if (e.from.zone == Zone::hand && e.to.zone == Zone::in_play && e.seen_by != SeatSet::everyone())
            mixed_[index(e.from.owner)].push_back(e.card);
    }

    /// Empty for movements that the line before has already told.
    std::string_view phrase_for_movement(bool seen) const {
        const bool from_table = from_.zone == Zone::market || from_.zone == Zone::bin;
        switch (to_.zone) {
            case Zone::hand:
                if (from_.zone == Zone::deck) return "kilta.log.drew";
                if (action_ == Action::purchase && from_table) return {};
                if (is_rivals(from_) && from_.zone == Zone::discard) return "kilta.log.took-from-discards";
                if (is_rivals(from_) && from_.zone == Zone::stall) return "kilta.log.took-from-stall";
                if (is_rivals(from_)) return seen ? "kilta.log.took-from" : "kilta.log.took-unseen-from";
                return seen ? "kilta.log.took" : "kilta.log.took-unseen";
            case Zone::discard:
                if (from_ == Place{Zone::in_play, to_.owner}) return {};
                if (from_.zone == Zone::deck) return "kilta.log.turned-over";
                return is_rivals(origin()) && origin().zone == Zone::deck ? "kilta.log.discarded-from-deck"
                                                                          : "kilta.log.discarded";
            case Zone::deck: return "kilta.log.onto-deck";
            case Zone::stall: return "kilta.log.into-stall";
            case Zone::market: return "kilta.log.into-market";
            case Zone::in_play: return from_.zone == Zone::hand ? std::string_view() : "kilta.log.looked";
            default: break;
        }
        switch (origin().zone) {
            case Zone::deck: return "kilta.log.thrown-from-deck";
            case Zone::discard: return "kilta.log.thrown-from-discards";
            case Zone::market: return "kilta.log.thrown-from-market";
            case Zone::market_deck:
                return step_in_play(Effect::build_or_throw) != nullptr ? "kilta.log.did-not-fit"
                                                                       : "kilta.log.thrown-from-market-deck";
            default: return "kilta.log.thrown";
        }
    }

    /// Where the cards lay before anybody picked them up to choose among them.
    Place origin() const { return origin_of(from_); }
    Place origin_of(Place from) const { return from.zone == Zone::in_play && looked_at_ ? *looked_at_ : from; }

    /// Of the technique that is being played, if it has one with this effect.
    const Step* step_in_play(Effect effect) const {
        if (action_ != Action::technique || !played_) return nullptr;
        const auto& steps = content_.cards[played_->first].steps;
        const auto found = std::ranges::find(steps, effect, &Step::effect);
        return found != steps.end() ? &*found : nullptr;
    }

    /// A technique may move no card at all.
    void tell_end_of_technique() {
        if (!played_ || played_->second != deeds_.size()) return;
        if (!content_.cards[played_->first].is_technique()) return;
        const Step* raises = step_in_play(Effect::raise_values);
        detail(raises != nullptr ? words_("kilta.log.raised", {{"n", raises->n}}) : words_("kilta.log.no-effect"));
    }

    void tell_cards_brought_in() {
        for (const auto& [card, from] : std::exchange(brought_in_, {}))
            detail(words_(origin_of(from).zone == Zone::discard ? "kilta.log.recalled" : "kilta.log.stacked-free",
                          {{"card", name(card)}}));
    }

    bool is_rivals(Place place) const {
        const bool is_owned = place.zone == Zone::hand || place.zone == Zone::deck || place.zone == Zone::discard ||
                              place.zone == Zone::stall;
        return is_owned && active_ && place.owner != active_;
    }

    /// Of two hands that were mixed, only what changed hands is news.
    void tell_dealt_back(const std::vector<CardId>& cards) {
        const std::vector<CardId> before = std::exchange(mixed_[index(to_.owner)], {});
        if (std::ranges::count(cards, no_card) > 0) return;
        for (const auto& [phrase, changed] :
             {std::pair{"kilta.log.took", without(cards, before)}, {"kilta.log.lost", without(before, cards)}}) {
            if (changed.empty()) continue;
            Deed& deed =
                detail(words_(phrase, {{"name", name(to_.owner)}, {"cards", list_of_cards(content_, changed, words_)}}),
                       changed);
            if (is_rivals(to_)) deed.victims.add(to_.owner);
        }
    }

    /// It is one deed, wherever its cards go.
    void tell_payment() {
        if (!paid_.empty())
            detail(words_("kilta.log.paid", {{"cards", list_of_cards(content_, paid_, words_)}}), paid_).is_payment =
                true;
        if (!thrown_.empty())
            detail(words_("kilta.log.thrown", {{"cards", list_of_cards(content_, thrown_, words_)}}), thrown_);
        paid_.clear();
        thrown_.clear();
    }

    void tell_moved_cards() {
        const std::vector<CardId> cards = std::exchange(moved_, {});
        if (cards.empty()) return;
        is_dealing_back_ = is_dealing_back_ && from_.zone == Zone::in_play && to_.zone == Zone::hand;
        if (is_dealing_back_) return tell_dealt_back(cards);
        if (action_ == Action::purchase && from_.zone == Zone::hand) {
            paid_.insert(paid_.end(), cards.begin(), cards.end());
            if (to_.zone != Zone::discard) thrown_.insert(thrown_.end(), cards.begin(), cards.end());
            return;
        }
        tell_payment();
        const int stack = std::exchange(stack_, 0);
        const std::string_view phrase =
            stack > 0 ? "kilta.log.built" : phrase_for_movement(std::ranges::count(cards, no_card) == 0);
        if (phrase.empty()) {
            if (to_.zone == Zone::discard) tell_end_of_technique();
            return;
        }
        const std::string text = words_(phrase, {{"name", name(to_.owner)},
                                                 {"rival", name(origin().owner)},
                                                 {"n", stack > 0 ? stack : static_cast<int>(cards.size())},
                                                 {"cards", list_of_cards(content_, cards, words_)}});
        const bool is_chosen = stack > 0 || (action_ == Action::inventory && to_.zone == Zone::discard);
        Deed& deed = is_chosen ? headline(to_.owner, text, cards) : detail(text, cards);
        if (is_chosen) deed.brief = words_(stack > 0 ? "kilta.brief.built" : "kilta.brief.discarded", {{"n", stack}});
        if (is_rivals(origin())) deed.victims.add(origin().owner);
        if (is_rivals(to_)) deed.victims.add(to_.owner);
        deed.is_routine = (from_.zone == Zone::market_deck && to_.zone == Zone::market) ||
                          (to_.zone == Zone::hand && (from_.zone == Zone::deck || from_.zone == Zone::junk_pile)) ||
                          to_.zone == Zone::in_play;
        tell_cards_brought_in();
    }

    const Content& content_;
    const text::Names& names_;
    const text::Words& words_;
    std::vector<Deed> deeds_;
    std::vector<CardId> moved_;  // a run of cards that all went the same way
    std::vector<CardId> paid_;
    std::vector<CardId> thrown_;                        // of those
    std::vector<std::pair<CardId, Place>> brought_in_;  // to a stack, from outside the hand
    std::optional<std::pair<CardId, std::size_t>>
        played_;  // the latest technique, and how many deeds there were with it
    std::optional<Place> looked_at_;
    Place from_;
    Place to_;
    std::optional<Seat> active_;   // unknown until the first event that tells
    std::optional<Seat> speaker_;  // of the latest headline
    Action action_ = Action::none;
    int stack_ = 0;  // whose cards are to come
    std::array<std::vector<CardId>, max_seats> mixed_;
    bool is_dealing_back_ = false;
    bool was_shown_ = false;           // the event before
    std::ptrdiff_t early_copies_ = 0;  // the latest deeds, which wait for their action
};

}  // namespace

std::string list_of_cards(const Content& content, std::vector<CardId> cards, const text::Words& words) {
    std::vector<std::string> parts;
    while (!cards.empty()) {
        const CardId card = cards.front();
        const std::size_t count = std::erase(cards, card);
        if (card == no_card) continue;
        parts.push_back(words(content.cards[card].name) + (count > 1 ? " ×" + std::to_string(count) : ""));
    }
    return text::join(parts, ", ");
}

std::vector<Deed> deeds_in(const Content& content, std::span<const Event> events, const text::Names& names,
                           const text::Words& words) {
    KiltaNarrator narrator(content, names, words);
    for (const Event& event : events) narrator.hear(event);
    return narrator.finish();
}

}  // namespace gamenight::kilta
