#include "games/kilta/rules/arguments.hpp"

#include <algorithm>

#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/copying.hpp"
#include "games/kilta/rules/market.hpp"

namespace gamenight::kilta {
namespace {

bool is_fair_target(const Table& table, Wants::Opponent wanted, const Player& opponent) {
    switch (wanted) {
        case Wants::Opponent::none: return false;
        case Wants::Opponent::with_discards: return !opponent.discard.empty();
        case Wants::Opponent::with_stack: return !opponent.stall.empty();
        case Wants::Opponent::with_hand_card: return table.mover().hand.size() > 1;
        case Wants::Opponent::any:
        case Wants::Opponent::or_self:
        case Wants::Opponent::several: break;
    }
    return true;
}

Verdict check_opponents(const Table& table, const Move& play, CardId face) {
    const Wants& wants = table.card(face).wants;
    const auto candidates = opponent_candidates(table, wants);
    SeatSet named;
    for (const Seat seat : play.opponents) {
        if (seat == table.active && wants.opponent != Wants::Opponent::or_self)
            return refuse("kilta.refused.aimed-at-self", face);
        if (!candidates.contains(seat)) return refuse("kilta.refused.wrong-opponent", face);
        if (named.contains(seat)) return refuse("kilta.refused.opponent-twice", face);
        named.add(seat);
    }
    if (named.size() > wants.most_opponents)
        return refuse("kilta.refused.too-many-opponents", face, wants.most_opponents);
    const bool must_aim = !candidates.empty() && wants.opponent != Wants::Opponent::several;
    if (must_aim && named.empty()) return refuse("kilta.refused.opponent-unsaid", face);
    return std::nullopt;
}

Verdict check_slot(const Table& table, const Move& play, CardId face) {
    const auto candidates = slot_candidates(table, table.card(face).wants);
    if (!play.slot) return candidates.empty() ? Verdict() : refuse("kilta.refused.slot-unsaid");
    if (candidates.contains(*play.slot)) return std::nullopt;
    const CardId there = *play.slot == bin_slot ? no_card : card_in(table, *play.slot);
    return there == no_card ? refuse("kilta.refused.slot-empty") : refuse("kilta.refused.wrong-card", there);
}

Verdict check_cards(const Table& table, const Move& play, CardId face) {
    const Wants& wants = table.card(face).wants;
    const Candidates candidates = card_candidates(table, play, wants);
    const std::size_t named = play.cards.size() - 1;
    for (std::size_t nth = 1; nth <= named; ++nth) {
        const Pick& pick = play.cards[nth];
        if (!candidates.contains({pick.zone, pick.at})) {
            return refuse("kilta.refused.wrong-card", card_at(table, play, pick));
        }
    }
    if (wants.cards == Wants::Cards::order) {
        if (named != 0 && named != candidates.size()) return refuse("kilta.refused.order-partial");
    } else if (!candidates.empty() && named != 1) {
        return refuse("kilta.refused.card-unsaid", face);
    }
    if (!wants.is_used || wants.cards != Wants::Cards::card || named == 0) return check_no_targets(table, play, 1);
    const auto copy = resolve(table, use_in(table, play, 1), play.cards[1].target);
    return copy ? Verdict() : copy.error();
}

}  // namespace

FixedVector<Seat, max_seats> opponent_candidates(const Table& table, const Wants& wants) {
    FixedVector<Seat, max_seats> candidates;
    for (const Seat seat : table.opponents()) {
        if (is_fair_target(table, wants.opponent, table.player(seat)) && !is_shielded(table, seat))
            candidates.push_back(seat);
    }
    if (wants.opponent == Wants::Opponent::or_self) candidates.push_back(table.active);
    return candidates;
}

Candidates card_candidates(const Table& table, const Move& play, const Wants& wants) {
    Candidates candidates;
    if (wants.cards == Wants::Cards::none || wants.cards == Wants::Cards::slot) return candidates;
    const std::size_t count = wants.zone == Zone::discard ? table.mover().discard.size()
                              : wants.zone == Zone::bin   ? table.bin.size()
                              : wants.zone == Zone::hand  ? table.mover().hand.size()
                                                          : max_stack;
    for (std::size_t at = 0; at < count; ++at) {
        const Pick pick = pick_at(wants.zone, at);
        if (!pick.is_same_card(play.cards[0]) && table.content->matches(card_at(table, play, pick), wants.only))
            candidates.push_back(pick);
    }
    // Of two like cards in a pile, a move means the topmost.
    if (is_pile(wants.zone)) std::ranges::reverse(candidates);
    return candidates;
}

FixedVector<Slot, market_slots> slot_candidates(const Table& table, const Wants& wants) {
    FixedVector<Slot, market_slots> candidates;
    for (std::size_t at = 0; wants.cards == Wants::Cards::slot && at < market_slots; ++at) {
        if (table.content->matches(table.market[at], wants.only)) candidates.push_back(id_at<Slot>(at));
    }
    return candidates;
}

Verdict check_arguments(const Table& table, const Move& play, CardId face) {
    if (const Verdict refusal = check_opponents(table, play, face)) return refusal;
    if (const Verdict refusal = check_slot(table, play, face)) return refusal;
    const bool swaps_with_stall = table.card(face).wants.cards == Wants::Cards::stall_card;
    if (swaps_with_stall && !play.opponents.empty() && play.cards.size() == 1) {
        return refuse("kilta.refused.card-unsaid", face);
    }
    return check_cards(table, play, face);
}

Verdict check_no_targets(const Table& table, const Move& move, std::size_t first) {
    for (std::size_t nth = first; nth < move.cards.size(); ++nth) {
        const Pick& pick = move.cards[nth];
        if (pick.target.named()) return refuse("kilta.refused.not-being-used", card_at(table, move, pick));
    }
    return std::nullopt;
}

}  // namespace gamenight::kilta
