#include "games/kilta/rules/interpreter.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "games/kilta/rules/actions.hpp"
#include "games/kilta/rules/block_facts.hpp"
#include "games/kilta/rules/counters.hpp"
#include "games/kilta/rules/steps.hpp"
#include "games/kilta/rules/study.hpp"
#include "games/kilta/rules/terms.hpp"

namespace gamenight::kilta {
namespace {

void push_run(State& state, Run run) {
    if (run.holds_card()) run.where = located({Zone::in_play, run.source.owner}, state.running.size());
    state.running.push_back(run);
}

/// Moves a technique between play and waiting, or from play to the discard pile.
void note_technique_moved(Dealer& dealer, const Run& run, const Located& from, const Located& to) {
    dealer.note_placed({run.card, from.place}, to.place);
    follow_card(dealer.state(), from, {run.card, to, SeatSet::everyone()});
}

void wake(Dealer& dealer, std::size_t at, bool is_paid_for) {
    State& state = dealer.state();
    Run run = state.waiting.take(at);
    const Located from = run.where;
    close_gaps(state, from);
    run.is_due = false;
    run.frames.back().did = true;
    if (is_paid_for) {
        run.frames.push_back({});
    } else {
        ++run.frames.back().round;
    }
    push_run(state, run);
    dealer.emit(Triggered{run.source});
    note_technique_moved(dealer, run, from, state.running.back().where);
}

/// The cards that `play` names, where they lie now that the technique has left the hand.
void answer_in_advance(State& state, const Move& play, const CardDefinition& card) {
    const Wants& wants = card.wants;
    if (wants.cards == Wants::Cards::none) return;
    Asking::ChosenCards chosen{.by = state.active};
    if (play.slot) chosen.cards.push_back(located({Zone::market}, index(*play.slot)));
    const std::size_t gone = play.cards[0].at;
    for (std::size_t nth = 1; nth < play.cards.size(); ++nth) {
        const Pick& pick = play.cards[nth];
        if (pick.zone == Zone::stall) {
            chosen.cards.push_back(located({Zone::stall, play.opponents[0]}, *play.stack * max_stack + pick.at));
        } else {
            const Place place{pick.zone, has_owner(pick.zone) ? state.active : Seat{}};
            chosen.cards.push_back(located(place, pick.at - (pick.zone == Zone::hand && pick.at > gone ? 1U : 0U)));
        }
        Target& target = state.asking.target = pick.target;
        if (target.in_hand != Target::elsewhere && target.in_hand > gone) --target.in_hand;
    }
    state.asking.cards[first_step(card.steps).with ? 1 : 0] = chosen;
}

class Interpreter {
public:
    explicit Interpreter(Dealer& dealer)
        : dealer_(dealer), state_(dealer.state()), run_(state_.running.back()), frame_(run_.frames.back()) {}

    void take_step() {
        const Steps& steps = steps_at(state_, run_, run_.frames.size() - 1);
        if (frame_.at == steps.size()) return leave_list();
        const Step& step = steps[frame_.at];
        if (frame_.rounds == 0 && !enter(step)) return;
        if (frame_.round < frame_.rounds && !take_round(step)) return;
        if (frame_.round < frame_.rounds) return;
        const bool is_unpaid = frame_.at == 0 && !frame_.did && opening_cost(steps) != nullptr;
        pass_on();
        if (is_unpaid) frame_.at = static_cast<std::uint8_t>(steps.size());
    }

private:
    void pass_on() {
        run_.did = frame_.did;
        frame_ = {.at = static_cast<std::uint8_t>(frame_.at + 1)};
        state_.asking.forget_answers();
    }

    void leave_list() {
        if (run_.frames.size() == 1) return finish();
        run_.frames.pop_back();
        ++run_.frames.back().round;
    }

    void finish() {
        if (state_.running.size() == 1) clear_aside(dealer_, run_.source.owner);
        state_.asking.forget_answers();
        state_.settle_build();
        const Run run = state_.running.pop_back();
        forget_names(state_, run);
        if (!run.holds_card()) return;
        OpenPile& discard = state_.player(run.source.owner).discard;
        discard.push_back(run.card);
        note_technique_moved(dealer_, run, run.where, located({Zone::discard, run.source.owner}, discard.size() - 1));
    }

    void give_up() {
        dealer_.emit(GaveUp{run_.source});
        finish();
    }

    /// An ability has had no `play` to name its targets. Returns false if it had to ask.
    bool take_aim(const Step& step) {
        const bool has_guards =
            std::ranges::any_of(step.option_guards, [](const auto& guard) { return guard.has_value(); });
        const bool asks_first =
            (step.block == Block::may || step.block == Block::one_of) && !step.by.is_target() && !has_guards;
        if (run_.has_targets || !step.aim || asks_first) return true;
        const Scope scope(state_, run_);
        const bool is_several = step.aim->kind == Who::Kind::opponents;
        Seats candidates =
            scope.seats({step.aim->kind == Who::Kind::anyone ? Who::Kind::everyone : Who::Kind::each_opponent});
        candidates.erase_if([&](Seat seat) { return must_spare(seat); });
        const auto targets =
            Chooser(dealer_, scope)
                .players(run_.source.owner, candidates, is_several ? 0 : 1, is_several ? step.most_targets : 1);
        if (!targets) return false;
        run_.targets = *targets;
        run_.has_targets = true;
        state_.asking.forget_answers();
        return true;
    }

    /// Returns whether the step is to be done now.
    bool enter(const Step& step) {
        // The run that meets the limit is dropped. Others get as much again, and then none goes on.
        if (++state_.work == max_work + 1 || state_.work > 2 * max_work) {
            give_up();
            return false;
        }
        const bool is_due = run_.did || !step.if_done;
        if (is_due && !take_aim(step)) return false;
        if (is_due && step.consults) dealer_.emit(Consulted{});

        const Scope scope(state_, run_);
        const bool lacks_target =
            step.aim && run_.targets.empty() && (step.branches.empty() || step.block == Block::steps);
        if (is_due && !lacks_target && scope.holds(step.guard))
            frame_.rounds = static_cast<std::uint8_t>(step.each ? scope.seats(*step.each).size() : 1);
        forget_name(state_, run_, step.as);
        forget_name(state_, run_, step.list);
        if (frame_.rounds == 0) pass_on();
        return frame_.rounds > 0;
    }

    /// Returns whether the round is over, and the run still at this step.
    bool take_round(const Step& step) {
        std::optional<Seat> owner;
        if (step.each) {
            owner = Scope(state_, run_).seats(*step.each)[frame_.round];
        } else if (step.cards && step.cards->pile.of.kind != Who::Kind::you) {
            owner = Scope(state_, run_).seat(step.cards->pile.of);
        }
        const Scope scope(state_, run_, owner);
        const Task task{dealer_, run_, step, scope};
        if (step.block == Block::wait) return wait();
        if (!step.branches.empty()) return open_branch(task);

        const Outcome outcome = touches_shielded(task) ? Outcome::nothing : perform(task);
        if (outcome == Outcome::asked) return false;
        if (outcome == Outcome::done) frame_.did = true;
        if (outcome != Outcome::nothing && facts_of(step.block).is_deed) note_deed();
        ++frame_.round;
        state_.asking.forget_answers();
        return true;
    }

    bool must_spare(Seat seat) const {
        return run_.source.owner == state_.active && run_.source.face != no_card && is_shielded(state_, seat);
    }

    bool touches_shielded(const Task& task) const {
        if (state_.terms.empty()) return false;
        const Step& step = task.step;
        const auto is_spared = [&](const Who& who) {
            const std::optional<Seat> seat = task.scope.seat(who);
            return seat && must_spare(*seat);
        };
        return (step.cards && is_spared(step.cards->pile.of)) || (step.with && is_spared(step.with->pile.of)) ||
               (step.to && is_spared(step.to->pile.of)) || (step.block == Block::count && is_spared(step.who)) ||
               (step.block == Block::pay && is_spared(step.by));
    }

    void note_deed() {
        for (std::size_t above = 0; above + 1 < run_.frames.size(); ++above) run_.frames[above].did = true;
    }

    Outcome perform(const Task& task) {
        switch (task.step.block) {
            case Block::move: return move_cards(task);
            case Block::swap: return swap_cards(task);
            case Block::look:
            case Block::show: return reveal_cards(task);
            case Block::guess: return guess_cards(task);
            case Block::perform: return perform_card(task);
            case Block::shuffle: return shuffle_cards(task);
            case Block::fill_market: dealer_.fill_market(); return Outcome::done;
            case Block::build: return build_from_cards(task);
            case Block::change: return change_number(task);
            case Block::count: return count_counter(task);
            case Block::pay: return pay_amount(task);
            case Block::roll: return roll_die(task);
            case Block::name: return name_something(task);
            case Block::act_again: return act_again();
            case Block::end_turn: return done_if(std::exchange(state_.actions, 0) > 0);
            case Block::manual:
                if (state_.asking.numbers[Asking::own]) return Outcome::done;
                task.chooser().ask(Question::manual, run_.source.owner, 0, 0);
                return Outcome::asked;
            default: return Outcome::nothing;
        }
    }

    Outcome act_again() {
        if (run_.source.owner != state_.active || state_.phase != Phase::actions || state_.actions == max_actions)
            return Outcome::nothing;
        ++state_.actions;
        dealer_.emit(ActionGained{state_.active});
        return Outcome::done;
    }

    bool wait() {
        // A card that has put itself away has nothing to wait with.
        if (!run_.holds_card()) {
            finish();
        } else if (state_.waiting.full()) {
            give_up();
        } else {
            note_deed();
            if (state_.running.size() == 1) clear_aside(dealer_, run_.source.owner);
            run_.did = true;
            Run run = state_.running.pop_back();
            const Located from =
                std::exchange(run.where, located({Zone::waiting, run.source.owner}, state_.waiting.size()));
            state_.waiting.push_back(run);
            note_technique_moved(dealer_, run, from, run.where);
        }
        return false;
    }

    /// Goes into one of the step's lists, or ends its rounds.
    bool open_branch(const Task& task) {
        const std::optional<std::size_t> branch = branch_of(task);
        if (state_.question != Question::action) return false;
        if (!branch || *branch >= task.step.branches.size()) {
            frame_.round = frame_.rounds;
            return true;
        }
        // A plain list passes on what `play` has answered.
        if (task.step.block != Block::steps) state_.asking.forget_answers();
        frame_.branch = static_cast<std::uint8_t>(*branch);
        run_.frames.push_back({});
        return false;
    }

    std::optional<std::size_t> branch_of(const Task& task) {
        const Step& step = task.step;
        const Seat by = task.scope.seat(step.by).value_or(run_.source.owner);
        switch (step.block) {
            case Block::branch: return task.scope.holds(step.test) ? 0 : 1;
            case Block::may: {
                // Whether a hand could pay is its owner's secret, but anyone can see a counter.
                const Step* cost = opening_cost(step.branches[0]);
                if (cost != nullptr && cost->counter &&
                    spendable(state_, *cost->counter, run_.source.owner) < task.scope.amount(cost->n->least))
                    return 1;
                return task.chooser().number(Question::option, by, 0, 1) == 1 ? 0 : 1;
            }
            case Block::one_of: return chosen_option(task, by);
            case Block::repeat: return repeats(task) ? std::optional(0U) : std::nullopt;
            case Block::for_each:
                return (step.cards ? name_next_card(task) : name_next_player(task)) ? std::optional(0U) : std::nullopt;
            default: return 0;
        }
    }

    std::optional<std::size_t> chosen_option(const Task& task, Seat by) {
        const FixedVector<std::size_t, max_options> open = open_options(task.scope, task.step);
        if (open.empty()) return std::nullopt;
        if (open.size() == 1) return open[0];
        return task.chooser().number(Question::option, by, 1, static_cast<int>(task.step.branches.size())).value_or(1) -
               1;
    }

    bool repeats(const Task& task) {
        if (!task.step.n) {
            frame_.round = 0;
            frame_.rounds = 2;
        } else if (frame_.round == 0) {
            const int times = task.chooser().amount(*task.step.n, run_.source.owner, UINT8_MAX).value_or(0);
            if (times <= 0) return false;
            frame_.rounds = static_cast<std::uint8_t>(times);
        }
        return task.scope.holds(task.step.test);
    }

    bool name_next_player(const Task& task) {
        Seats seats = task.scope.seats(task.step.who);
        if (seats.empty()) return false;
        if (task.step.is_backwards) std::reverse(seats.begin() + (seats[0] == run_.source.owner ? 1 : 0), seats.end());
        frame_.rounds = static_cast<std::uint8_t>(seats.size());
        task.name_number(static_cast<int>(index(seats[frame_.round])) + 1);
        return true;
    }

    bool name_next_card(const Task& task) {
        if (frame_.round == 0) {
            const std::optional<Taken> taken = task.take_cards();
            if (!taken || taken->cards.empty()) return false;
            task.name_in_place(*taken, task.step.list);
            frame_.rounds = static_cast<std::uint8_t>(taken->cards.size());
        }
        forget_name(state_, run_, task.step.as);
        const NamedCard* next = std::ranges::find_if(
            state_.named, [&](const NamedCard& card) { return card.tag == run_.tag && card.name == task.step.list; });
        if (next == state_.named.end()) return false;
        --run_.numbers[index(task.step.list)];
        name_card(state_, run_, task.step.as, state_.named.take(static_cast<std::size_t>(next - state_.named.begin())));
        return true;
    }

    Dealer& dealer_;
    State& state_;
    Run& run_;
    Frame& frame_;
};

}  // namespace

void begin_technique(Dealer& dealer, const Move& play) {
    State& state = dealer.state();
    const CardId face = take_guise(dealer, play, 0).face;
    const CardDefinition& technique = state.card(face);
    const Lifted card = dealer.lift_from_hand(state.active, play.cards[0].at);
    SeatSet targets;
    for (const Seat seat : play.opponents) targets.add(seat);
    dealer.emit(Played{state.active, face, targets});
    const Place in_play{Zone::in_play, state.active};
    dealer.note_placed(card, in_play);

    Run run = new_run(state, {face, technique.set, Source::technique, state.active}, card.id, {in_play});
    run.targets = play.opponents;
    run.has_targets = true;
    push_run(state, run);
    answer_in_advance(state, play, technique);
    if (!technique.bonus_action) --state.actions;
    // What this sets off waits until the technique is over.
    announce(dealer, Occasion::technique, std::array{NamedCard{card.id, {in_play}, SeatSet::everyone()}});
}

void begin_use(Dealer& dealer, const Move& use) {
    State& state = dealer.state();
    if (use.number) {
        const StandingUse standing = standing_uses(state)[*use.number];
        if (standing.waiting) return wake(dealer, *standing.waiting, true);
        state.used.push_back(standing.run.source);
        dealer.emit(Triggered{standing.run.source});
        return push_run(state, standing.run);
    }
    const std::size_t at = use.cards[0].at;
    dealer.show(at);
    Guise& guise = state.mover().hand[at].guise;
    guise = take_guise(dealer, use, 0);
    guise.spent = true;
    push_run(state, use_in_hand(state, guise.face, at));
}

void begin_due_run(Dealer& dealer, const Run& due) {
    State& state = dealer.state();
    if (due.is_due) return wake(dealer, due.where.at, false);
    const Run run = state.due.take(static_cast<std::size_t>(&due - state.due.begin()));
    dealer.emit(Triggered{run.source});
    push_run(state, run);
}

bool begin_due_run(Dealer& dealer) {
    State& state = dealer.state();

    for (std::size_t steps = 0; steps < state.seat_count(); ++steps) {
        const Seat owner = seat_after(state.active, steps, state.seat_count());
        const DueRuns runs = due_runs_of(state, owner);
        if (runs.empty()) continue;
        const auto* gain = std::ranges::find_if(runs, [&](const Run* run) {
            return !run->is_due && state.rules_of(run->source).abilities[run->source.ability].is_plain_gain;
        });
        const auto is_draw = [&](const Run* run) {
            const std::span rest =
                std::span(steps_of(state, run->source)).subspan(run->is_due ? run->frames[0].at + 1U : 0);
            return run->frames.size() == 1 && std::ranges::all_of(rest, only_draws);
        };
        if (gain != runs.end() || runs.size() == 1 || std::ranges::all_of(runs, is_draw)) {
            begin_due_run(dealer, gain != runs.end() ? **gain : *runs[0]);
        } else {
            state.question = Question::next_trigger;
            state.asking.chooser = owner;
            state.asking.least = 1;
            state.asking.most = static_cast<std::uint8_t>(runs.size());
        }
        return true;
    }
    return false;
}

void take_step(Dealer& dealer) {
    Interpreter(dealer).take_step();
}

}  // namespace gamenight::kilta
