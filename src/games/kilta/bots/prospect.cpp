#include "games/kilta/bots/prospect.hpp"

#include <algorithm>
#include <bit>
#include <span>

namespace gamenight::kilta::ai {
namespace {

/// A bit for each amount from 0 up: those that a card can add to a stack, or that a stack may still lack.
using Amounts = unsigned;

constexpr Amounts just(int amount) {
    return amount > static_cast<int>(stacks_to_win) ? 0 : 1U << amount;
}

/// What a stack may lack once it can also use a card.
Amounts lack_with(Amounts lack, Amounts card) {
    Amounts after = lack;
    for (; card != 0; card &= card - 1) after |= lack >> std::countr_zero(card);
    return after;
}

/// The hypergeometric chance that `draws` of `pool` cards, which include these useful ones, leave no lack.
float chance_to_fill(Amounts lack, std::span<const Amounts> useful, int draws, int pool) {
    if ((lack & 1U) != 0) return 1;
    float chance = 0;
    float none_yet = 1;
    for (std::size_t at = 0; at < useful.size() && draws > 0 && pool >= draws; ++at, --pool) {
        const float drawn = none_yet * static_cast<float>(draws) / static_cast<float>(pool);
        chance += drawn * chance_to_fill(lack_with(lack, useful[at]), useful.subspan(at + 1), draws - 1, pool - 1);
        none_yet -= drawn;
    }
    return chance;
}

/// What each card could add to a stack of one kin.
class StackMaker {
public:
    StackMaker(const Prospect& prospect, const CardNotes& notes, const Table& table, Seat seat, std::size_t kin)
        : prospect_(prospect), notes_(notes), table_(table), seat_(seat), kin_(kin) {}

    Amounts amounts_of(CardId id) const {
        const CardNotes::Note& note = notes_[id];
        if (note.shifts && table_.card(id).traits.copies) return as_copy(id);
        return as_printed(id);
    }

private:
    Amounts as_printed(CardId id) const {
        const CardNotes::Note& note = notes_[id];
        if (note.kin != kin_) return 0;
        return note.builds ? with_helpers(table_.card(id).traits, just(note.value)) : just(note.value);
    }

    /// A card that lets others into its stack counts as if it were worth theirs too.
    Amounts with_helpers(const Traits& traits, Amounts amounts) const {
        if (traits.stretch > 0) amounts |= amounts << 1U | amounts >> 1U;
        const auto may_add = [&](CardId id) { amounts |= amounts * just(notes_[id].value); };
        if (traits.admits_junk) {
            const auto junk_in = [&](const OpenPile& pile) { return std::ranges::count(pile, table_.content->junk); };
            const auto drawn = prospect_.chance_of_each_in_pool() * static_cast<float>(junk_in(prospect_.pool));
            const auto junk = junk_in(prospect_.sure) + static_cast<int>(drawn);
            for (int added = 0; added < junk; ++added) may_add(table_.content->junk);
        }
        if (traits.mixes_sets) {
            for (const CardId id : prospect_.sure) {
                if (notes_[id].kin != kin_ && !table_.is_junk(id)) may_add(id);
            }
        }
        if (traits.recalls > 0) {
            const Amounts alone = amounts;
            for (const CardId id : prospect_.rest) amounts |= alone * just(notes_[id].value);
        }
        return amounts & (2 * just(stacks_to_win) - 1);
    }

    Amounts as_copy(CardId copier) const {
        Amounts amounts = 0;
        bool has_original = false;
        const auto meet = [&](CardId id) {
            if (id == no_card || table_.card(id).traits.copies) return;
            has_original = true;
            amounts |= as_printed(id);
        };
        const auto meet_top = [&](const OpenPile& pile) { meet(pile.empty() ? no_card : pile.back()); };
        switch (*table_.card(copier).traits.copies) {
            case CopySource::newest_stack: std::ranges::for_each(prospect_.newest_stack, meet); break;
            case CopySource::market: std::ranges::for_each(table_.market, meet); break;
            case CopySource::hand: std::ranges::for_each(prospect_.sure, meet); break;
            case CopySource::bin: meet_top(table_.bin); break;
            case CopySource::opponent_discards:
                for (const Player& other : table_.players) {
                    if (&other != &table_.player(seat_)) meet_top(other.discard);
                }
                break;
        }
        return has_original ? amounts : as_printed(copier);
    }

    const Prospect& prospect_;
    const CardNotes& notes_;
    const Table& table_;
    Seat seat_;
    std::size_t kin_;
};

/// Puts the cards that stay in the hand in `sure`, and the discard pile in `rest`.
void make_change(Prospect& prospect, const Table& table, const Player& player, const Change& change) {
    int junk_to_throw = change.junk_thrown;
    for (std::size_t at = 0; at < player.hand.size(); ++at) {
        const CardId id = player.hand[at].id;
        if ((change.spent >> at & 1U) == 0) {
            prospect.sure.push_back(id);
        } else if (change.built != nullptr) {
            prospect.newest_stack.push_back(id);
        } else if (!table.is_junk(id) || junk_to_throw-- <= 0) {
            prospect.rest.push_back(id);
        }
    }
    if (change.gained != no_card) prospect.sure.push_back(change.gained);
    for (std::size_t at = 0; at < player.discard.size(); ++at) {
        const auto is_this = [&](const Pick& pick) { return pick.is_same_card(pick_at(Zone::discard, at)); };
        if (change.built != nullptr && std::ranges::any_of(*change.built, is_this)) {
            prospect.newest_stack.push_back(player.discard[at]);
        } else {
            prospect.rest.push_back(player.discard[at]);
        }
    }
    if (change.built == nullptr && !player.stall.empty()) prospect.newest_stack = player.stall.back();
}

}  // namespace

Prospect::Prospect(const Table& table, Seat seat, const Change& change, Moment moment)
    : stack(next_stack_after(table.player(seat), change)) {
    const Player& player = table.player(seat);
    make_change(*this, table, player, change);
    for (const HiddenCard& card : player.deck) pool.push_back(card.id);
    for (const CardId id : player.reserve) sure.push_back(id);
    for_each_waiting_card(table, seat, [&](CardId id) { rest.push_back(id); });
    if (moment == Moment::to_act) return;

    draws = base_hand_size + static_cast<int>(player.reserve.size());
    for (const CardId id : sure) draws += table.card(id).traits.hand_size - 1;
    draws = std::max(draws, 0);
    const auto draw_whole_pool = [&] {
        draws -= static_cast<int>(pool.size());
        while (!pool.empty()) sure.push_back(pool.pop_back());
    };
    if (draws >= std::ssize(pool)) draw_whole_pool();
    reshuffles = pool.empty() && draws > 0;
    if (!reshuffles) return;
    while (!rest.empty()) pool.push_back(rest.pop_back());
    if (draws < std::ssize(pool)) return;
    draw_whole_pool();
    new_junk = std::exchange(draws, 0);
    for (int added = 0; added < new_junk && !sure.full(); ++added) sure.push_back(table.content->junk);
}

Odds odds_of(const Prospect& prospect, const CardNotes& notes, const Table& table, Seat seat) {
    Odds odds{.gap = prospect.stack};
    float of_failing = 1;
    std::array<Amounts, CardNotes::kins> lacks{};
    for (std::size_t kin = 1; kin < notes.kins_in_play(); ++kin) {
        const StackMaker maker(prospect, notes, table, seat, kin);
        Amounts& lack = lacks[kin] = just(prospect.stack);
        for (const CardId id : prospect.sure) lack = lack_with(lack, maker.amounts_of(id));
        if (std::countr_zero(lack) < odds.gap) {
            odds.gap = std::countr_zero(lack);
            odds.leading_kin = kin;
        }
        // The work doubles with each useful card.
        FixedVector<Amounts, 7> useful;
        for (std::size_t at = 0; prospect.draws > 0 && at < prospect.pool.size() && !useful.full(); ++at) {
            if (const Amounts amounts = maker.amounts_of(prospect.pool[at])) useful.push_back(amounts);
        }
        of_failing *= 1 - chance_to_fill(lack, useful, prospect.draws, static_cast<int>(prospect.pool.size()));
    }
    odds.of_building = 1 - of_failing;
    for (std::size_t slot = 0; slot < market_slots; ++slot) {
        const CardNotes::Note& card = notes[table.market[slot]];
        if (odds.gap == 0 || (lacks[card.kin] & just(card.value)) == 0) continue;
        const int price = card.value + static_cast<int>(slot);
        if (odds.cheapest_filler == 0 || price < odds.cheapest_filler) odds.cheapest_filler = price;
    }
    return odds;
}

}  // namespace gamenight::kilta::ai
