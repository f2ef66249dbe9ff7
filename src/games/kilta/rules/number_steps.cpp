#include "games/kilta/rules/counters.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/places.hpp"
#include "games/kilta/rules/steps.hpp"
#include "games/kilta/rules/terms.hpp"

#include <algorithm>

namespace gamenight::kilta {
namespace {

/// Changes the values of single cards, which only the active player's hand can remember.
Outcome change_cards(const Task& task) {
    State& state = task.state();
    const Change& change = task.step.change;
    const std::optional<Taken> wanted = task.chooser().cards(*task.step.cards, 0);
    if (!wanted) return Outcome::asked;
    if (wanted->cards.size() + wanted->at_random == 0) return Outcome::nothing;
    const std::optional<int> n = task.chooser().amount(change.amount, task.run.source.owner);
    if (!n) return Outcome::asked;

    Taken taken = *wanted;
    taken.draw_all(state.chance.picks());
    taken.cards.erase_if([&](const Located& where) { return where.place != Place{Zone::hand, state.active}; });
    take_up(task.dealer, *task.step.cards, taken.cards);
    for (const Located& where : taken.cards) {
        HandCard& card = state.mover().hand[where.at];
        change_value(state, card.guise, change.operation, *n);
        task.dealer.emit(ValueSet{state.active, card.id, state.worth(card.guise)});
        name_card(state, task.run, task.step.as, {card.id, where, SeatSet::everyone()});
    }
    return done_if(!taken.cards.empty());
}

Outcome name_player(const Task& task, Seat by) {
    Seats candidates = task.scope.seats(task.step.who);
    if (task.step.other) {
        const Seats excepted = task.scope.seats(*task.step.other);
        candidates.erase_if([&](Seat seat) { return excepted.contains(seat); });
    }
    const std::optional<Seats> named = task.chooser().players(by, candidates, 1, 1);
    if (!named) return Outcome::asked;
    if (named->empty()) return Outcome::nothing;
    const int seat = static_cast<int>(index((*named)[0]));
    task.dealer.emit(Named{by, Naming::player, seat});
    task.name_number(seat + 1);
    return Outcome::done;
}

}  // namespace

Outcome change_number(const Task& task) {
    if (task.step.cards) return change_cards(task);
    State& state = task.state();
    const Change& change = task.step.change;
    if (!task.scope.seats(change.affects).contains(state.active)) return Outcome::nothing;
    const std::optional<int> n = change.operation == Operation::between
                                     ? task.scope.amount(change.amount.least)
                                     : task.chooser().amount(change.amount, task.run.source.owner);
    if (!n) return Outcome::asked;
    const Term term = task.scope.term(change, *n);
    if (!add_term(state, term)) {
        task.dealer.emit(GaveUp{task.run.source});
        return Outcome::nothing;
    }
    task.dealer.emit(TermAdded{term});
    return Outcome::done;
}

Outcome count_counter(const Task& task) {
    const Step& step = task.step;
    const std::optional<Seat> holder = task.scope.seat(step.who);
    const std::optional<Seat> receiver = step.other ? task.scope.seat(*step.other) : std::nullopt;
    if (!holder || (step.other && !receiver)) return Outcome::nothing;
    const int held = value_of(task.state(), *step.counter, *holder);
    const CounterDefinition& counter = task.state().content->counter(*step.counter);
    int cap = step.is_backwards && !counter.wraps ? held - counter.least : max_amount;
    if (receiver && !counter.wraps)
        cap = std::min(cap, counter.most - value_of(task.state(), *step.counter, *receiver));
    const std::optional<int> n = task.chooser().amount(step.change.amount, task.run.source.owner, cap);
    if (!n) return Outcome::asked;

    const int by = task.dealer.count(*holder, *step.counter,
                                     step.change.operation == Operation::set ? *n - held
                                     : step.is_backwards                     ? -*n
                                                                             : *n);
    if (receiver) task.dealer.count(*receiver, *step.counter, -by);
    task.name_number(std::abs(by));
    return done_if(by != 0);
}

Outcome pay_amount(const Task& task) {
    State& state = task.state();
    const Step& step = task.step;
    // The cards were paid when they were chosen.
    if (const auto paid = state.asking.paid) {
        task.name_number(*paid);
        return Outcome::done;
    }
    const std::optional<Seat> payer = task.scope.seat(step.by);
    if (!payer) return Outcome::nothing;
    const int means = step.counter ? spendable(state, *step.counter, *payer) : means_of(state, *payer);
    if (means < task.scope.amount(step.n->least)) return Outcome::nothing;
    const std::optional<int> amount = task.chooser().amount(*step.n, *payer, std::min(means, UINT8_MAX));
    if (!amount) return Outcome::asked;

    if (*amount > 0 && !step.counter && !state.player(*payer).hand.empty()) {
        task.chooser().ask(Question::payment, *payer, *amount, *amount);
        return Outcome::asked;
    }
    if (step.counter) {
        task.dealer.count(*payer, *step.counter, -std::max(0, *amount));
    } else {
        task.dealer.spend_money(*payer, *amount);
    }
    task.name_number(std::max(0, *amount));
    return Outcome::done;
}

Outcome roll_die(const Task& task) {
    const std::optional<Seat> roller = task.scope.seat(task.step.by);
    if (roller) task.name_number(static_cast<int>(task.dealer.roll(*roller, task.step.die)) + 1);
    return done_if(roller.has_value());
}

std::vector<int> nameable(const Table& table, Naming what) {
    std::vector<int> found;
    for (const SetId id : table.sets) {
        const SetDefinition& set = table.content->sets[id];
        if (what == Naming::set && !set.junk) found.push_back(static_cast<int>(index(id)));
        for (const CardId card : set.cards) {
            if (what == Naming::card && found.size() < UINT8_MAX) found.push_back(static_cast<int>(index(card)));
        }
    }
    return found;
}

Outcome name_something(const Task& task) {
    const Step& step = task.step;
    const std::optional<Seat> by = task.scope.seat(step.by);
    if (!by) return Outcome::nothing;
    if (step.naming == Naming::player) return name_player(task, *by);
    if (step.naming == Naming::number) {
        const std::optional<int> number = task.chooser().amount(*step.n, *by);
        if (!number) return Outcome::asked;
        task.dealer.emit(Named{*by, step.naming, *number});
        task.name_number(*number);
        return Outcome::done;
    }
    const std::vector<int> options = nameable(task.state(), step.naming);
    if (options.empty()) return Outcome::nothing;
    const std::optional<int> option = task.chooser().number(Question::option, *by, 1, static_cast<int>(options.size()));
    if (!option) return Outcome::asked;
    const int which = options[static_cast<std::size_t>(*option - 1)];
    task.dealer.emit(Named{*by, step.naming, which});
    task.name_number(which + 1);
    return Outcome::done;
}

}  // namespace gamenight::kilta
