#include "games/kilta/rules/answers.hpp"

#include <algorithm>

#include "games/kilta/rules/actions.hpp"
#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/counters.hpp"
#include "games/kilta/rules/interpreter.hpp"
#include "games/kilta/rules/scope.hpp"

namespace gamenight::kilta {
namespace {

Verdict check_number_answer(const Move& answer, int least, int most) {
    if (answer.cards.empty() && answer.opponents.empty() && answer.number && *answer.number >= least &&
        *answer.number <= most)
        return std::nullopt;
    return least == 1 ? refuse("kilta.refused.number-range", most)
                      : refuse("kilta.refused.number-between", least, most);
}

Verdict check_players_answer(const Asking& asking, const Move& answer) {
    SeatSet named;
    for (const Seat seat : answer.opponents) {
        if (!asking.seats.contains(seat) || named.contains(seat)) return refuse("kilta.refused.wrong-player");
        named.add(seat);
    }
    const bool fits =
        !named.empty() && answer.opponents.size() <= asking.most && answer.cards.empty() && !answer.number;
    return fits ? Verdict() : refuse("kilta.refused.player-range", asking.most);
}

Verdict check_cards_answer(const Table& table, const Move& answer) {
    const Asking& asking = table.asking;
    const Candidates candidates = answer_candidates(table);
    for (const Pick& pick : answer.cards) {
        if (!candidates.contains({pick.zone, pick.at}))
            return refuse("kilta.refused.wrong-card", card_at(table, answer, pick));
    }
    const std::size_t count = answer.cards.size();
    const bool orders_rest = asking.orders_rest && count > asking.most;
    if (orders_rest && count != candidates.size()) return refuse("kilta.refused.order-partial");
    if (!orders_rest && (count < std::max<std::size_t>(asking.least, 1) || count > asking.most)) {
        if (asking.most == 0) return refuse("kilta.refused.order-partial");
        return asking.most == 1 ? refuse("kilta.refused.choose-one")
               : asking.least == asking.most
                   ? refuse("kilta.refused.choose-exactly", asking.most)
                   : refuse("kilta.refused.choose-between", std::max<int>(asking.least, 1), asking.most);
    }
    if (!answer_copies(table)) return check_no_targets(table, answer, 0);
    const auto copy = resolve(table, use_in(table, answer, 0), answer.cards[0].target);
    return copy ? check_no_targets(table, answer, 1) : copy.error();
}

Verdict check_payment_answer(const Table& table, const Move& answer) {
    if (answer.cards.empty()) return refuse("kilta.refused.choose-payment");
    const auto sum = tendered(table, answer);
    return sum ? check_amount(*sum, answer.cards.size(), table.asking.least) : sum.error();
}

void pay_with(Dealer& dealer, const Move& answer) {
    State& state = dealer.state();
    const int amount = state.asking.least;
    const int in_cards = tendered(state, answer)->total - money_of(state, answer.seat);
    if (answer.seat == state.active) {
        show_working_passives(dealer, {Quantity::value});
        for (std::size_t nth = 0; nth < answer.cards.size(); ++nth) take_guise(dealer, answer, nth);
    }
    dealer.emit(Paid{answer.seat, amount});
    for (const Lifted& card : dealer.lift(answer.seat, answer.cards)) dealer.to_discard(answer.seat, card);
    dealer.spend_money(answer.seat, amount - in_cards);
    state.asking.paid = amount;
}

}  // namespace

const Step& asking_step(const Table& table) {
    return step_of(table, table.running.back());
}

bool is_guess(const Table& table) {
    return table.question == Question::number && table.asking.part == Asking::own &&
           asking_step(table).block == Block::guess;
}

Zone answer_zone(const Table& table) {
    if (table.question != Question::cards) return Zone::hand;
    const auto all_lie_in = [&](Place place) {
        return std::ranges::all_of(table.asking.candidates, [&](const Located& where) { return where.place == place; });
    };
    return all_lie_in({Zone::hand, table.asking.chooser}) ? Zone::hand
           : all_lie_in({Zone::market})                   ? Zone::market
                                                          : Zone::aside;
}

Candidates answer_candidates(const Table& table) {
    Candidates picks;
    const Zone zone = answer_zone(table);
    const bool is_listed = table.question == Question::cards;
    const Locations& listed = table.asking.candidates;
    for (std::size_t nth = 0; nth < (is_listed ? listed.size() : table.picker().hand.size()); ++nth)
        picks.push_back(pick_at(zone, is_listed && zone != Zone::aside ? listed[nth].at : nth));
    return picks;
}

Located located_by(const Table& table, const Pick& pick) {
    if (pick.zone == Zone::aside) return table.asking.candidates[pick.at];
    return {{pick.zone, pick.zone == Zone::hand ? table.asking.chooser : Seat{}}, pick.at};
}

bool answer_copies(const Table& table) {
    if (table.question == Question::copy_in_refill) return true;
    if (table.asking.chooser != table.active) return false;
    if (table.question != Question::cards) return table.question == Question::payment;
    const Step& step = asking_step(table);
    return table.asking.part == 0 && step.cards->is_used && table.asking.most == 1 && answer_zone(table) == Zone::hand;
}

tl::expected<Payment, Refusal> tendered(const Table& table, const Move& answer) {
    Payment sum{.total = money_of(table, answer.seat)};
    if (answer.seat != table.active) {
        if (const Verdict refusal = check_no_targets(table, answer, 0)) return tl::unexpected(*refusal);
        for (const Pick& pick : answer.cards) {
            const int value = table.card(card_at(table, answer, pick)).value;
            sum = sum.with({value, value}, {});
        }
        return sum;
    }
    const auto cards = resolve_all(table, answer);
    if (!cards) return tl::unexpected(cards.error());
    for (const Guise& card : *cards) sum = sum.with(worth_in(table, card, Purpose::paying), {});
    return sum;
}

bool may_decline(const Table& table) {
    if (table.question == Question::payment) return money_of(table, table.asking.chooser) >= table.asking.least;
    return table.question != Question::number && table.asking.least == 0;
}

Verdict check_step_answer(const Table& table, const Move& answer) {
    const bool is_about_cards = table.question == Question::cards || table.question == Question::payment;
    if (is_about_cards && (answer.number || !answer.opponents.empty())) return refuse("kilta.refused.choose-one");
    switch (table.question) {
        case Question::cards: return check_cards_answer(table, answer);
        case Question::payment: return check_payment_answer(table, answer);
        case Question::players: return check_players_answer(table.asking, answer);
        case Question::number: return check_number_answer(answer, table.asking.least, table.asking.most);
        default: break;
    }
    if (const Verdict refusal = check_number_answer(answer, 1, table.asking.most)) return refusal;
    const bool is_closed =
        table.question == Question::option && asking_step(table).block == Block::one_of &&
        !open_options(Scope(table, table.running.back()), asking_step(table)).contains(*answer.number - 1U);
    return is_closed ? refuse("kilta.refused.option-closed") : Verdict();
}

void take_answer(Dealer& dealer, const Move& answer) {
    State& state = dealer.state();
    Asking& asking = state.asking;
    // Whoever asked has learnt something of the rival's hand, and must not take the question back for free.
    if (answer.seat != state.active && (state.question == Question::cards || state.question == Question::payment))
        dealer.emit(Consulted{});
    switch (state.question) {
        case Question::next_trigger:
            begin_due_run(dealer, *due_runs_of(state, answer.seat)[*answer.number - 1U]);
            break;
        case Question::payment: pay_with(dealer, answer); break;
        case Question::players: asking.players = answer.opponents; break;
        case Question::cards: {
            Asking::ChosenCards chosen{.by = answer.seat};
            for (const Pick& pick : answer.cards) chosen.cards.push_back(located_by(state, pick));
            if (asking.part == 0 && !answer.cards.empty()) asking.target = answer.cards[0].target;
            asking.cards[asking.part] = chosen;
            break;
        }
        default: asking.numbers[asking.part] = answer.number.value_or(0); break;
    }
    asking.clear();
    state.question = Question::action;
}

}  // namespace gamenight::kilta
