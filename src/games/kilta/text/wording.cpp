#include "games/kilta/text/wording.hpp"

#include <algorithm>

#include "games/kilta/text/edits.hpp"

namespace gamenight::kilta {
namespace {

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

std::string_view meddling_phrase(Meddling::Kind kind) {
    using enum Meddling::Kind;
    switch (kind) {
        case discarded: return "kilta.done.discarded";
        case taken_from_hand: return "kilta.done.taken-from-hand";
        case put_in_hand: return "kilta.done.put-in-hand";
        case put_on_deck: return "kilta.done.put-on-deck";
        case thrown_from_deck: return "kilta.done.thrown-from-deck";
        case discarded_from_deck: return "kilta.done.discarded-from-deck";
        case taken_from_discard: return "kilta.done.taken-from-discard";
        case taken_from_stall: return "kilta.done.taken-from-stall";
        case put_in_stall: break;
    }
    return "kilta.done.put-in-stall";
}

class KiltaNarrator {
public:
    KiltaNarrator(const Content& content, const text::Names& names, const text::Words& words)
        : content_(content), names_(names), words_(words) {}

    void hear(const Event& event) {
        const auto* moved = std::get_if<CardMoved>(&event);
        if (moved == nullptr || moved->from != from_ || moved->to != to_) tell_moved_cards();
        std::visit([this](const auto& happening) { tell(happening); }, event);
    }

    std::vector<text::LogLine> finish() {
        tell_moved_cards();
        return std::move(lines_);
    }

private:
    const std::string& name(Seat seat) const { return names_[index(seat)]; }
    const std::string& name(CardId card) const { return words_(content_.cards[card].name); }

    void headline(Seat seat, std::string text) {
        lines_.push_back({std::move(text), seat});
        has_acted_ = true;
    }
    void detail(std::string text) { lines_.push_back({std::move(text)}); }

    void tell(const TurnBegan& /*began*/) { has_acted_ = buying_ = false; }
    void tell(const Bought& e) {
        headline(e.seat, words_("kilta.log.bought", {{"name", name(e.seat)}, {"card", name(e.card)}, {"n", e.price}}));
        buying_ = true;
    }
    void tell(const Played& e) {
        headline(e.seat, words_("kilta.log.played", {{"name", name(e.seat)}, {"card", name(e.card)}}));
    }
    void tell(const Built& e) { headline(e.seat, words_("kilta.log.built", {{"name", name(e.seat)}, {"n", e.stack}})); }
    void tell(const Passed& e) { headline(e.seat, words_("kilta.log.passed", {{"name", name(e.seat)}})); }
    void tell(const Won& e) { headline(e.seat, words_("kilta.log.won", {{"name", name(e.seat)}})); }
    void tell(const Edited& e) { detail(narrate(content_, e.edit, names_, words_)); }
    void tell(const Copied& e) { detail(words_("kilta.log.copied", {{"card", name(e.card)}, {"face", name(e.face)}})); }
    void tell(const Shown& e) { detail(words_("kilta.log.shown", {{"name", name(e.seat)}, {"card", name(e.card)}})); }
    void tell(const Rolled& e) { detail(words_("kilta.log.rolled", {{"name", name(e.seat)}, {"n", e.result}})); }
    void tell(const ValueSet& e) { detail(words_("kilta.log.value-set", {{"card", name(e.card)}, {"n", e.value}})); }
    void tell(const Guessed& e) {
        headline(e.seat, words_(e.guess == e.value ? "kilta.log.guessed-right" : "kilta.log.guessed-wrong",
                                {{"name", name(e.seat)}, {"n", e.guess}, {"m", e.value}}));
    }
    void tell(const Shuffled& e) {
        if (e.pile.zone == Zone::deck) detail(words_("kilta.log.shuffled", {{"name", name(e.pile.owner)}}));
        if (e.pile.zone == Zone::market_deck) detail(words_("kilta.log.market-shuffled"));
        if (e.pile.zone == Zone::in_play) detail(words_("kilta.log.hands-mixed"));
    }
    void tell(const CardMoved& e) {
        from_ = e.from;
        to_ = e.to;
        moved_.push_back(e.card);
    }

    /// Empty for movements that the line before has already told.
    std::string_view phrase_for_movement(bool seen) const {
        const bool from_table = from_.zone == Zone::market || from_.zone == Zone::bin;
        switch (to_.zone) {
            case Zone::hand:
                if (from_.zone == Zone::deck) return "kilta.log.drew";
                if (buying_ && from_table) return {};
                return seen ? "kilta.log.took" : "kilta.log.took-unseen";
            case Zone::discard:
                if (from_ == Place{Zone::in_play, to_.owner}) return {};
                if (from_.zone == Zone::deck) return "kilta.log.turned-over";
                return buying_ ? "kilta.log.paid" : "kilta.log.discarded";
            case Zone::deck: return "kilta.log.onto-deck";
            case Zone::stall: return "kilta.log.into-stall";
            case Zone::market: return "kilta.log.into-market";
            case Zone::in_play: return from_.zone == Zone::hand ? std::string_view() : "kilta.log.looked";
            default: return "kilta.log.thrown";
        }
    }

    void tell_moved_cards() {
        const std::vector<CardId> cards = std::exchange(moved_, {});
        const std::string_view phrase = phrase_for_movement(std::ranges::count(cards, no_card) == 0);
        if (cards.empty() || phrase.empty()) return;
        std::string text = words_(phrase, {{"name", name(to_.owner)},
                                           {"n", static_cast<int>(cards.size())},
                                           {"cards", list_of_cards(content_, cards, words_)}});
        if (!has_acted_ && to_.zone == Zone::discard) return headline(to_.owner, std::move(text));
        detail(std::move(text));
    }

    const Content& content_;
    const text::Names& names_;
    const text::Words& words_;
    std::vector<text::LogLine> lines_;
    std::vector<CardId> moved_;  // a run of cards that all went the same way
    Place from_;
    Place to_;
    bool has_acted_ = false;
    bool buying_ = false;
};

}  // namespace

std::string explain(const Content& content, const Refusal& refusal, const text::Words& words) {
    const std::string card = refusal.card == no_card ? "" : words(content.cards[refusal.card].name);
    const std::string set = refusal.set ? words(content.sets[*refusal.set].name) : "";
    return words(refusal.rule, {{"card", card}, {"set", set}, {"n", refusal.n}, {"m", refusal.m}});
}

std::vector<text::LogLine> narrate(const Content& content, std::span<const Event> events, const text::Names& names,
                                   const text::Words& words) {
    KiltaNarrator narrator(content, names, words);
    for (const Event& event : events) narrator.hear(event);
    return narrator.finish();
}

std::string tell(const Content& content, const Meddling& meddling, const text::Names& names, const text::Words& words) {
    return words(meddling_phrase(meddling.kind), {{"name", names[index(meddling.by)]},
                                                  {"n", static_cast<int>(meddling.cards.size())},
                                                  {"cards", list_of_cards(content, meddling.cards, words)}});
}

}  // namespace gamenight::kilta
