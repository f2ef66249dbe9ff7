#include "games/kilta/text/deeds.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "games/kilta/text/edits.hpp"
#include "games/kilta/text/rules_text.hpp"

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
        const auto* revealed = std::get_if<Revealed>(&event);
        if (revealed == nullptr || (!revealed_.empty() && revealed_[0].place != revealed->place)) tell_revealed_cards();
        std::visit([this](const auto& happening) { this->tell(happening); }, event);
        was_shown_ = std::holds_alternative<Shown>(event);
    }

    std::vector<Deed> finish() {
        tell_moved_cards();
        tell_revealed_cards();
        tell_payment();
        return std::move(deeds_);
    }

private:
    enum class Action : std::uint8_t { none, purchase, technique, stack, inventory, ability };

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

        const std::string text = words_("kilta.log.shown", {{"name", name(e.seat)}, {"card", name(e.card)}});
        const CardDefinition& card = content_.cards[e.card];
        const bool is_chosen =
            card.traits.hand_size == 0 && (card.traits.has_free_use || card.traits.copies || card.abilities.empty());
        Deed& deed = is_chosen ? headline(e.seat, text, {e.card}) : detail(text, {e.card});
        deed.brief = words_("kilta.brief.shown", {{"card", name(e.card)}});
    }
    void tell(const Rolled& e) {
        if (!deeds_.empty() && deeds_.back().cards.size() == 1 && !deeds_.back().brief.empty()) {
            const CardDefinition& card = content_.cards[deeds_.back().cards[0]];
            if (card.traits.alters_itself && e.die == usual_die)
                deeds_.back().brief = words_("kilta.brief.haggled", {{"card", card.name}, {"n", e.result}});
        }

        const DieDefinition& die = content_.die(e.die);
        if (e.die == usual_die) {
            detail(words_("kilta.log.rolled", {{"name", name(e.seat)}, {"n", e.result}})).roll = e.result;
        } else {
            detail(words_("kilta.log.rolled-other",
                          {{"name", name(e.seat)}, {"die", die.name}, {"face", name_of(die.faces[e.face], words_)}}));
        }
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
            detail(
                words_(e.is_as_it_was ? "kilta.log.reshuffled" : "kilta.log.shuffled", {{"name", name(e.pile.owner)}}))
                .is_routine = true;
        if (e.pile.zone == Zone::market_deck)
            detail(words_(e.is_as_it_was ? "kilta.log.market-reshuffled" : "kilta.log.market-shuffled")).is_routine =
                !e.is_as_it_was;
        if (e.pile.zone == Zone::aside) {
            is_dealing_back_ = std::ranges::count_if(mixed_, [](const auto& cards) { return !cards.empty(); }) > 0;
            detail(words_(is_dealing_back_ ? "kilta.log.hands-mixed" : "kilta.log.aside-shuffled"));
            looked_at_.reset();
        }
    }

    void tell(const Revealed& e) { revealed_.push_back(e); }

    void tell(const Triggered& e) {
        const Source& source = e.source;
        begin(source.owner, Action::ability);
        played_.reset();
        const Localised& what = name_of(content_, source);
        const std::string_view phrase = source.face == no_card                ? "kilta.log.set-rule"
                                        : source.ability == Source::technique ? "kilta.log.went-on"
                                                                              : "kilta.log.triggered";
        Deed& deed = headline(source.owner, words_(phrase, {{"name", name(source.owner)}, {"card", what}}),
                              source.face == no_card ? std::vector<CardId>() : std::vector{source.face});
        deed.brief = words_(what);
    }

    void tell(const Performed& e) {
        detail(words_("kilta.log.performed", {{"name", name(e.seat)}, {"card", name(e.card)}}), {e.card});
    }

    void tell(const Counted& e) {
        const CounterDefinition& counter = content_.counter(e.counter);
        std::string value = counter_text(counter, e.value, words_);
        if (counter.labels.empty())
            value += std::string(" (") + (e.by > 0 ? "+" : "−") + std::to_string(std::abs(e.by)) + ')';
        Deed& deed =
            detail(counter.is_shared ? value + '.'
                                     : words_("kilta.log.counted", {{"name", name(e.seat)}, {"counter", value}}));
        if (!counter.is_shared && e.by < 0 && e.seat != active_) deed.victims.add(e.seat);
    }

    void tell(const Named& e) {
        const std::string what = e.what == Naming::number ? std::to_string(e.which)
                                 : e.what == Naming::player
                                     ? name(static_cast<Seat>(e.which))
                                     : words_(e.what == Naming::set ? content_.sets[static_cast<SetId>(e.which)].name
                                                                    : name(static_cast<CardId>(e.which)));
        detail(words_("kilta.log.named", {{"name", name(e.seat)}, {"what", what}}));
    }

    void tell(const TermAdded& e) {
        const bool is_raise = e.term == Term{.n = e.term.n} && e.term.n > 0;
        detail(is_raise ? words_("kilta.log.raised", {{"n", e.term.n}}) : worded(content_, e.term, true, words_));
    }

    void tell(const Paid& e) { detail(words_("kilta.log.paid-amount", {{"name", name(e.seat)}, {"n", e.amount}})); }
    void tell(const ActionGained& e) { detail(words_("kilta.log.acts-again", {{"name", name(e.seat)}})); }
    void tell(const Refilling& e) {
        // Or the draw would seem to be that card's doing.
        const bool follows_card = action_ == Action::ability || !active_;
        begin(e.seat, Action::none);
        if (follows_card) headline(e.seat, words_("kilta.log.ended-turn", {{"name", name(e.seat)}})).is_routine = true;
    }
    void tell(const Misfit& /*e*/) { is_misfit_ = true; }
    static void tell(const Consulted& /*e*/) {}
    void tell(const GaveUp& e) {
        detail(words_("kilta.log.gave-up", {{"card", name_of(content_, e.source)}, {"n", max_work}}));
    }

    void tell_revealed_cards() {
        if (revealed_.empty()) return;
        std::vector<CardId> cards;
        cards.reserve(revealed_.size());
        for (const Revealed& each : revealed_) cards.push_back(each.card);
        const auto [card, place, seen_by] = std::exchange(revealed_, {})[0];
        const std::string where = place_text(place, names_, words_);
        Seat looker{};
        while (!seen_by.contains(looker)) looker = id_at<Seat>(index(looker) + 1);
        const std::string_view phrase = seen_by == SeatSet::everyone() ? "kilta.log.revealed"
                                        : card == no_card              ? "kilta.log.peeked-unseen"
                                                                       : "kilta.log.peeked";
        Deed& deed = detail(words_(phrase, {{"name", name(looker)},
                                            {"place", where},
                                            {"n", static_cast<int>(cards.size())},
                                            {"cards", list_of_cards(content_, cards, words_)}}),
                            cards);
        if (is_rivals(place)) deed.victims.add(place.owner);
    }
    void tell(const CardMoved& e) {
        from_ = e.from;
        to_ = e.to;
        moved_.push_back(e.card);
        if (e.to.zone == Zone::aside && e.from.zone != Zone::hand) looked_at_ = e.from;
        if (stack_ > 0 && e.from.zone != Zone::hand) brought_in_.emplace_back(e.card, e.from);
        if (e.from.zone == Zone::hand && e.to.zone == Zone::aside) mixed_[index(e.from.owner)].push_back(e.card);
    }

    /// Empty for movements that the line before has already told.
    std::string_view phrase_for_movement(bool seen) const {
        const bool from_table = from_.zone == Zone::market || from_.zone == Zone::bin;
        switch (to_.zone) {
            case Zone::hand:
                if (from_ == Place{Zone::deck, to_.owner}) return "kilta.log.drew";
                if (from_ == Place{Zone::reserve, to_.owner}) return "kilta.log.from-reserve";
                if (from_.zone == Zone::hand && to_.owner != active_ && from_.owner == active_)
                    return seen ? "kilta.log.took" : "kilta.log.took-unseen";
                if (action_ == Action::purchase && from_table) return {};
                if (is_rivals(from_) && from_.zone == Zone::discard) return "kilta.log.took-from-discards";
                if (is_rivals(from_) && from_.zone == Zone::stall) return "kilta.log.took-from-stall";
                if (is_rivals(from_)) return seen ? "kilta.log.took-from" : "kilta.log.took-unseen-from";
                return seen ? "kilta.log.took" : "kilta.log.took-unseen";
            case Zone::discard:
                if (from_ == Place{Zone::in_play, to_.owner}) return {};
                if (origin() == Place{Zone::deck, to_.owner}) return "kilta.log.discarded-from-deck";
                return has_owner(origin().zone) && origin().owner == to_.owner ? "kilta.log.discarded"
                                                                               : "kilta.log.into-discards";
            case Zone::deck: return seen ? "kilta.log.into-deck" : "kilta.log.into-deck-unseen";
            case Zone::stall: return "kilta.log.into-stall";
            case Zone::market: return "kilta.log.into-market";
            case Zone::market_deck: return "kilta.log.into-market-deck";
            case Zone::reserve: return "kilta.log.into-reserve";
            case Zone::waiting: return "kilta.log.waits";
            case Zone::in_play: return {};
            case Zone::aside: return from_.zone == Zone::hand ? "kilta.log.set-aside" : "kilta.log.looked";
            default: break;
        }
        switch (origin().zone) {
            case Zone::deck: return "kilta.log.thrown-from-deck";
            case Zone::discard: return "kilta.log.thrown-from-discards";
            case Zone::market: return "kilta.log.thrown-from-market";
            case Zone::market_deck: return is_misfit_ ? "kilta.log.did-not-fit" : "kilta.log.thrown-from-market-deck";
            default: return "kilta.log.thrown";
        }
    }

    /// Where the cards lay before anybody picked them up to choose among them.
    Place origin() const { return origin_of(from_); }
    Place origin_of(Place from) const { return from.zone == Zone::aside && looked_at_ ? *looked_at_ : from; }

    /// A technique may move no card at all.
    void tell_end_of_technique() {
        if (!played_ || played_->second != deeds_.size()) return;

        detail(words_("kilta.log.no-effect"));
    }

    void tell_cards_brought_in() {
        for (const auto& [card, from] : std::exchange(brought_in_, {}))
            detail(words_(origin_of(from).zone == Zone::discard ? "kilta.log.recalled" : "kilta.log.stacked-free",
                          {{"card", name(card)}}));
    }

    bool is_rivals(Place place) const {
        const bool is_owned = place.zone == Zone::hand || place.zone == Zone::deck || place.zone == Zone::discard ||
                              place.zone == Zone::stall || place.zone == Zone::reserve || place.zone == Zone::waiting;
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
        is_dealing_back_ = is_dealing_back_ && from_.zone == Zone::aside && to_.zone == Zone::hand;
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
        is_misfit_ = false;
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
                          (to_.zone == Zone::hand && !is_rivals(from_) && !is_rivals(to_) &&
                           (from_.zone == Zone::deck || from_.zone == Zone::junk_pile)) ||
                          to_.zone == Zone::aside;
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
    bool is_misfit_ = false;           // the cards that move next
    std::vector<Revealed> revealed_;   // a run of cards in one place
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
