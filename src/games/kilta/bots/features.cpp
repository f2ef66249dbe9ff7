#include "games/kilta/bots/features.hpp"

#include <algorithm>
#include <bit>

namespace gamenight::kilta::ai {
namespace {

constexpr std::size_t junk_kin = 0;
constexpr int last_stack = stacks_to_win;

/// What some cards may still lack of a stack, a bit for each amount. The lowest bit means that they make it.
using Gaps = unsigned;

constexpr Gaps narrowed(Gaps gaps, int value) {
    return value > last_stack ? gaps : gaps | gaps >> value;
}

constexpr std::uint64_t one_card_of(int value) {
    return value > last_stack ? 0 : std::uint64_t{1} << (8 * (value - 1));
}

/// For each set of gaps without the lowest bit, the bytes that count the cards which fill one.
constexpr auto fillers = [] {
    std::array<std::uint64_t, 256> masks{};
    for (unsigned gaps = 0; gaps < masks.size(); ++gaps) {
        for (int value = 1; value <= last_stack; ++value)
            masks[gaps] |= (gaps >> (value - 1) & 1U) * one_card_of(value) * 0xFF;
    }
    return masks;
}();

int cards_that_fill(Gaps gaps, std::uint64_t counts) {
    // The product has the sum of all bytes in its highest one.
    return static_cast<int>((counts & fillers[gaps >> 1U]) * 0x0101010101010101U >> 56U);
}

/// The totals that these cards can make, a bit for each.
unsigned totals_of(std::uint64_t counts) {
    unsigned totals = 1;
    for (int value = 1; counts != 0; ++value, counts >>= 8U) {
        const auto copies = counts & 0xFFU;
        // More than three alike seldom make a new total.
        totals |= copies > 0 ? totals << value : 0;
        totals |= copies > 1 ? totals << value : 0;
        totals |= copies > 2 ? totals << value : 0;
    }
    return totals;
}

bool fetches_a_card(Role role) {
    using enum Role;
    return (role >= draws && role <= takes_discard) || (role >= takes_from_market && role <= swaps_with_stall) ||
           role == trades;
}

bool eases_building(Role role) {
    using enum Role;
    return role == eases_stack || role == widens_hand || role == recalls || role == stretches ||
           (role >= admits_junk && role <= builds_again);
}

constexpr float real(auto number) {
    return static_cast<float>(number);
}

}  // namespace

CardNotes::CardNotes(const State& state) : notes_(state.content->cards.size() + 1), roles_(notes_.size()) {
    std::vector<std::uint8_t> kin_of_set(state.content->sets.size());
    std::vector<SetId> sets{state.card(state.content->junk).set};
    for_each_card(state, [&](CardId id) {
        std::uint8_t& kin = kin_of_set[index(state.card(id).set)];
        if (kin != junk_kin || state.is_junk(id)) return;
        kins_in_play_ = std::min(kins_in_play_ + 1, kins);
        kin = static_cast<std::uint8_t>(kins_in_play_ - 1);
        sets.push_back(state.card(id).set);
    });
    std::vector<CardId> cards;
    for (const SetId set : sets) std::ranges::copy(state.content->sets[set].cards, std::back_inserter(cards));
    for (const CardId id : cards) {
        const CardDefinition& card = state.card(id);
        const Traits& traits = card.traits;
        const Roles roles = roles_of(*state.content, id);
        notes_[place_of(id)] = {
            .kin = kin_of_set[index(card.set)],
            .value = static_cast<std::uint8_t>(card.value),
            .bonus_action = card.bonus_action,
            .fetches = std::ranges::any_of(roles, fetches_a_card),
            .builds = std::ranges::any_of(roles, eases_building),
            .shifts = traits.copies || traits.alters_itself,
            .admits_junk = traits.admits_junk,
            .mixes_sets = traits.mixes_sets,
        };
        roles_[place_of(id)] = roles;
    }
}

inline void Surveyor::Stock::add(const CardNotes::Note& card, int copies) {
    counts[card.kin] += one_card_of(card.value) * static_cast<Counts>(copies);
    values[card.kin] += card.value * copies;
    cards += copies;
    value += card.value * copies;
    bonus_actions += card.bonus_action * copies;
    fetchers += card.fetches * copies;
    builders += card.builds * copies;
    shifters += card.shifts * copies;
}

struct Surveyor::Kept {
    Stock stock;
    std::array<Gaps, CardNotes::kins> gaps{};
};

Surveyor::Surveyor(const CardNotes& notes, const Table& table, Seat seat)
    : notes_(notes), table_(table), seat_(seat), player_(table.player(seat)) {
    for (const HiddenCard& card : player_.deck) deck_.add(notes[card.id]);
    owned_ = deck_;
    // What lasts now is likely to hold on the next turn too.
    for (const Term& term : std::span(table.terms).first(seat == table.active ? table.lasting_terms : 0)) {
        mixes_sets_ = mixes_sets_ || (term.quantity == Quantity::mixed_sets && term.cards == Match{});
        if (term.quantity == Quantity::hand_size && term.operation == Operation::add) hand_size_ += term.n;
    }
    for (const HandCard& card : player_.hand) owned_.add(notes[card.id]);
    for (const CardId id : player_.discard) owned_.add(notes[id]);
    for (const CardId id : player_.reserve) owned_.add(notes[id]);
    for_each_waiting_card(table, seat, [&](CardId id) { owned_.add(notes[id]); });
}

Features Surveyor::survey(const Change& change, Moment moment) const {
    const int stack = next_stack_after(player_, change);
    // The reserve comes on top of a full hand.
    const int hand_size = moment == Moment::to_draw ? hand_size_ + static_cast<int>(player_.reserve.size()) : 0;
    const Stock owned = owned_after(change);
    Features features{};
    features[Feature::always] = 1;
    note_hand(features, kept_after(change, stack), owned, stack, hand_size);
    note_stock(features, owned, stack);
    return features;
}

Surveyor::Stock Surveyor::owned_after(const Change& change) const {
    Stock owned = owned_;
    if (change.gained != no_card) owned.add(notes_[change.gained]);
    if (change.junk_thrown > 0) {
        // Some of it may have been copies of junk.
        owned.add(notes_[table_.content->junk], -std::min(change.junk_thrown, owned.values[junk_kin]));
    }
    if (change.built == nullptr) return owned;
    for (const Pick& pick : *change.built) {
        owned.add(notes_[pick.zone == Zone::hand ? player_.hand[pick.at].id : player_.discard[pick.at]], -1);
    }
    return owned;
}

Surveyor::Kept Surveyor::kept_after(const Change& change, int stack) const {
    Kept kept;
    kept.gaps.fill(1U << stack);
    Gaps mixed = 1U << stack;
    bool mixes_sets = change.built == nullptr && mixes_sets_;
    std::size_t junk_taker = junk_kin;
    const auto keep = [&](CardId id) {
        const CardNotes::Note& card = notes_[id];
        kept.stock.add(card);
        kept.gaps[card.kin] = narrowed(kept.gaps[card.kin], card.value);
        mixed = card.kin == junk_kin ? mixed : narrowed(mixed, card.value);
        mixes_sets = mixes_sets || card.mixes_sets;
        junk_taker = card.admits_junk ? card.kin : junk_taker;
    };
    for (std::size_t at = 0; at < player_.hand.size(); ++at) {
        if ((change.spent >> at & 1U) == 0) keep(player_.hand[at].id);
    }
    if (change.gained != no_card) keep(change.gained);
    for (const CardId id : player_.reserve) keep(id);

    if (mixes_sets) kept.gaps.fill(mixed);
    kept.gaps[junk_kin] = 0;
    if (junk_taker != junk_kin) {
        Gaps& gaps = kept.gaps[junk_taker];
        for (int junk = 0; junk < kept.stock.values[junk_kin]; ++junk) gaps = narrowed(gaps, 1);
        kept.gaps[junk_kin] = gaps;
    }
    return kept;
}

void Surveyor::note_hand(Features& features, const Kept& kept, const Stock& owned, int stack, int hand_size) const {
    // The chance that any one card is drawn, from the deck and then from the discard pile.
    const int draws = std::max(0, hand_size - kept.stock.cards);
    const int discarded = owned.cards - deck_.cards - kept.stock.cards;
    const float from_deck = real(std::min(draws, deck_.cards)) / real(std::max(deck_.cards, 1));
    const float from_discard =
        real(std::max(0, std::min(draws - deck_.cards, discarded))) / real(std::max(discarded, 1));
    const auto drawn = [&](int in_deck, int elsewhere) {
        return from_deck * real(in_deck) + from_discard * real(elsewhere);
    };

    std::size_t lead = junk_kin;
    int gap = stack + 1;
    int fillers_in_deck = 0;
    int fillers_discarded = 0;
    for (std::size_t kin = notes_.kins_in_play(); kin-- > 0;) {
        const Gaps gaps = kept.gaps[kin];
        fillers_in_deck += cards_that_fill(gaps, deck_.counts[kin]);
        fillers_discarded += cards_that_fill(gaps, owned.counts[kin] - deck_.counts[kin] - kept.stock.counts[kin]);
        const int least = std::countr_zero(gaps);
        if (least < gap || (least == gap && kin != junk_kin && owned.values[kin] > owned.values[lead])) lead = kin;
        gap = std::min(gap, least);
    }
    const int money = kept.stock.value;
    features[Feature::money] = real(money) + drawn(deck_.value, owned.value - deck_.value - money);
    features[Feature::kept_cards] = real(kept.stock.cards);
    features[Feature::kept_jokers] = real(kept.stock.shifters + kept.stock.fetchers);
    features[Feature::side_value] = real(std::clamp(money - kept.stock.values[junk_kin] - (stack - gap), 0, stack + 1));
    if (gap == 0) {
        features[Feature::ready] = 1;
        return;
    }
    const float expected = drawn(fillers_in_deck, fillers_discarded);
    // Close to the true chance of at least one, for a few draws from a small pile.
    const float chance = expected >= 2 ? 1 : expected - expected * expected / 4;
    const bool for_sale = std::ranges::any_of(table_.market, [&](CardId id) {
        const CardNotes::Note& card = notes_[id];
        return id != no_card && card.value <= last_stack && (kept.gaps[card.kin] >> card.value & 1U) != 0;
    });
    features[Feature::chance] = chance;
    features[Feature::for_sale] = for_sale ? 1 - chance : 0;
    features[Feature::progress] = real(stack - gap);
    features[Feature::lead_set_draws] =
        drawn(deck_.values[lead], owned.values[lead] - deck_.values[lead] - kept.stock.values[lead]);
}

void Surveyor::note_stock(Features& features, const Stock& owned, int stack) const {
    const int needed = (last_stack * (last_stack + 1) - stack * (stack - 1)) / 2;
    const int needed_soon = std::min(2 * stack + 1, needed);
    const int junk = owned.values[junk_kin];
    const int value = owned.value - junk;
    int best_set = 0;
    unsigned totals = 0;
    for (std::size_t kin = junk_kin + 1; kin < notes_.kins_in_play(); ++kin) {
        best_set = std::max(best_set, owned.values[kin]);
        totals |= totals_of(owned.counts[kin]);
    }
    // Cards seldom fit together without some to spare.
    constexpr int spare = 8;
    features[Feature::value] = real(std::min(value, needed + spare));
    features[Feature::best_set_value] = real(std::min(best_set, needed + spare));
    features[Feature::value_lacking] = real(std::max(0, needed_soon - value));
    features[Feature::has_next_stack] = real(totals >> stack & 1U);
    features[Feature::has_stack_after] = stack < last_stack ? real(totals >> (stack + 1) & 1U) : 0;
    features[Feature::animals] = real(owned.cards - junk);
    features[Feature::junk] = real(junk);
    features[Feature::mean_value] = real(owned.value) / real(std::max(owned.cards, 1));
    // Without a limit, a hoard of such cards would look better than the stack that it could make.
    features[Feature::bonus_actions] = real(std::min(owned.bonus_actions, 6));
    features[Feature::fetchers] = real(std::min(owned.fetchers, 3));
    features[Feature::builders] = real(std::min(owned.builders, 3));
    features[Feature::shifters] = real(std::min(owned.shifters, 4));
}

}  // namespace gamenight::kilta::ai
