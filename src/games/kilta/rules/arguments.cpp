#include "games/kilta/rules/arguments.hpp"

#include <algorithm>

#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/copying.hpp"

namespace gamenight::kilta {
namespace {

bool is_fair_target(const Table& table, Wants::Opponent wanted, const Player& opponent) {
    switch (wanted) {
        case Wants::Opponent::none: return false;
        case Wants::Opponent::with_discards: return !opponent.discard.empty();
        case Wants::Opponent::with_stack: return !opponent.stall.empty();
        case Wants::Opponent::with_hand_card: return table.mover().hand.size() > 1;
        case Wants::Opponent::any:
        case Wants::Opponent::several: break;
    }
    return true;
}

Verdict check_opponents(const Table& table, const Move& play, CardId face) {
    const Wants& wants = table.card(face).wants;
    const auto candidates = opponent_candidates(table, wants);
    SeatSet named;
    for (const Seat seat : play.opponents) {
        if (seat == table.active) return refuse("kilta.refused.aimed-at-self", face);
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
    return candidates.contains(*play.slot) ? Verdict() : refuse("kilta.refused.slot-empty");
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
    if (is_order(wants.cards)) {
        if (named != 0 && named != candidates.size()) return refuse("kilta.refused.order-partial");
    } else if (!candidates.empty() && named != 1) {
        return refuse("kilta.refused.card-unsaid", face);
    }
    if (wants.cards != Wants::Cards::used_hand_card || named == 0) return check_no_targets(table, play, 1);
    const auto copy = resolve(table, use_in(table, play, 1), play.cards[1].target);
    return copy ? Verdict() : copy.error();
}

}  // namespace

FixedVector<Seat, max_seats> opponent_candidates(const Table& table, const Wants& wants) {
    FixedVector<Seat, max_seats> candidates;
    for (const Seat seat : table.opponents()) {
        if (is_fair_target(table, wants.opponent, table.player(seat))) candidates.push_back(seat);
    }
    return candidates;
}

Candidates card_candidates(const Table& table, const Move& play, const Wants& wants) {
    Candidates candidates;
    const auto add = [&](Zone zone, std::size_t count, auto fits) {
        for (std::size_t at = 0; at < count; ++at) {
            if (fits(at)) candidates.push_back(pick_at(zone, at));
        }
    };
    const Player& mover = table.mover();
    switch (wants.cards) {
        case Wants::Cards::hand_card:
        case Wants::Cards::used_hand_card:
        case Wants::Cards::hand_order:
            add(Zone::hand, mover.hand.size(), [&](std::size_t at) { return at != play.cards[0].at; });
            break;
        case Wants::Cards::discarded_animal:
            add(Zone::discard, mover.discard.size(), [&](std::size_t at) { return !table.is_junk(mover.discard[at]); });
            // Of two like cards, a move means the topmost.
            std::ranges::reverse(candidates);
            break;
        case Wants::Cards::market_order:
            add(Zone::market, market_slots, [&](std::size_t at) { return table.market[at] != no_card; });
            break;
        case Wants::Cards::none:
            if (wants.opponent != Wants::Opponent::with_stack || play.opponents.empty()) break;
            add(Zone::stall, max_stack,
                [&](std::size_t at) { return card_at(table, play, pick_at(Zone::stall, at)) != no_card; });
            break;
    }
    return candidates;
}

FixedVector<Slot, market_slots> slot_candidates(const Table& table, const Wants& wants) {
    FixedVector<Slot, market_slots> candidates;
    for (std::size_t at = 0; wants.slot && at < market_slots; ++at) {
        if (table.market[at] != no_card) candidates.push_back(id_at<Slot>(at));
    }
    return candidates;
}

Verdict check_arguments(const Table& table, const Move& play, CardId face) {
    if (const Verdict refusal = check_opponents(table, play, face)) return refusal;
    if (const Verdict refusal = check_slot(table, play, face)) return refusal;
    const bool swaps_with_stall = table.card(face).wants.opponent == Wants::Opponent::with_stack;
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
