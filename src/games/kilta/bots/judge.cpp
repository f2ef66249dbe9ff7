#include "games/kilta/bots/judge.hpp"

#include <algorithm>
#include <limits>

#include "games/kilta/bots/levels.hpp"
#include "games/kilta/rules/abilities.hpp"
#include "games/kilta/rules/answers.hpp"
#include "games/kilta/rules/moves.hpp"
#include "games/kilta/rules/rules.hpp"
#include "games/kilta/rules/scope.hpp"
#include "games/kilta/rules/selections.hpp"
#include "sim/job.hpp"

namespace gamenight::kilta::ai {
namespace {

constexpr float never = std::numeric_limits<float>::max();
constexpr float hopeless_turns = 100;

/// Remembers the latest purchases. Payments that differ only in what their chameleons copy have the same result.
class Memo {
public:
    /// The slot matters when money pays.
    float of(const Change& change, Slot slot, const auto& work_out) {
        for (const auto& [seen, its_slot, turns] : entries_) {
            if (seen == change && its_slot == slot) return turns;
        }
        if (entries_.full()) entries_.clear();
        entries_.push_back({change, slot, work_out()});
        return entries_.back().turns;
    }

private:
    struct Entry {
        Change change;
        Slot slot{};
        float turns = 0;
    };
    FixedVector<Entry, 64> entries_;
};

/// Whether the steps only roll, add to a value or turn up a card of the market deck.
bool is_harmless(const Steps& steps) {
    return std::ranges::all_of(steps, [](const Step& step) {
        const bool adds_roll = step.block == Block::change && step.change.quantity == Quantity::value &&
                               step.change.operation == Operation::add &&
                               step.change.amount.least.measure == kilta::Measure::roll;
        return step.block == Block::roll || adds_roll ||
               (step.block == Block::move && step.cards->pile.is(Zone::market_deck) && step.to->pile.is(Zone::bin));
    });
}

/// Whom a step can touch is known only when it has been done, in a game of lively sets.
Seats rivals_touched(const Table& table, const Move& move) {
    Seats seats = table.is_lively() ? table.opponents_of(move.seat) : targets_of(table, move);
    seats.erase_if([&](Seat seat) { return seat == move.seat; });
    return seats;
}

Move discard_of(const Table& table, HandMask spent) {
    Move move{.verb = Verb::discard, .seat = table.active};
    for (std::size_t at = 0; at < table.mover().hand.size(); ++at) {
        if ((spent >> at & 1U) != 0) move.cards.push_back(pick_at(Zone::hand, at));
    }
    return move;
}

}  // namespace

bool is_choosing_an_action(const Table& table) {
    return table.question == Question::action || table.question == Question::extra_build;
}

Change change_by(const Table& table, const Move& move) {
    return {.spent = hand_cards_in(move.cards),
            .gained = move.slot ? card_in(table, *move.slot) : no_card,
            .junk_thrown = move.number.value_or(0),
            .built = move.verb == Verb::build ? &move.cards : nullptr};
}

Seats targets_of(const Table& table, const Move& move) {
    if (table.running.empty() || table.question == Question::players) return move.opponents;
    return table.running.back().targets;
}

std::optional<Move> free_use_before(const Table& table, const Move& action) {
    if (action.verb == Verb::build || action.slot == bin_slot) return std::nullopt;
    const Hand& hand = table.mover().hand;
    for (std::size_t at = 0; at < hand.size(); ++at) {
        const Guise& card = hand[at].guise;
        if (!table.traits(card).has_free_use || card.spent ||
            !is_harmless(steps_of(table, use_in_hand(table, card.face, at).source)))
            continue;
        const Move use{.verb = Verb::use, .seat = table.active, .cards = {pick_at(Zone::hand, at)}};
        if (!check(table, use)) return use;
    }
    return std::nullopt;
}

Forecast Judge::estimate(const Surveyor& surveyor, const Change& change, Moment moment) const {
    constexpr std::size_t least_work = 20;
    const Player& player = surveyor.table().player(surveyor.seat());
    budget_.spend(
        static_cast<std::int64_t>(least_work + player.hand.size() + player.deck.size() + player.discard.size()));
    return estimator_.forecast(surveyor, change, moment);
}

/// Calls `walk(budget)` with a share of the judge's own, and pays for what it used.
void Judge::within_budget(const auto& walk) const {
    constexpr std::int64_t when_tired = 32;
    const std::int64_t share = is_tired() ? when_tired : most_selections;
    WorkBudget budget(share);
    walk(budget);
    budget_.spend(share - budget.left());
}

Forecast Judge::forecast(const Table& table, Seat seat) const {
    Forecast found = estimate(Surveyor(notes_, table, seat), {}, Moment::to_act);
    found.turns -= promises_.standing(table, seat);
    return found;
}

float Judge::saving(const Table& table) const {
    const auto can_do_more = [&](const HandCard& card) {
        const CardDefinition& face = table.card(card.guise.face);
        return face.is_technique() || face.traits.copies || (face.traits.has_free_use && !card.guise.spent);
    };
    if (table.question != Question::action || std::ranges::none_of(table.mover().hand, can_do_more)) return 0;
    return std::max(0.0F, forecast(table, table.active).saving);
}

float Judge::turns_after(const Surveyor& surveyor, const Change& change, float promise) const {
    const int stack = surveyor.table().mover().next_stack() + (change.built != nullptr ? 1 : 0);
    if (stack > static_cast<int>(stacks_to_win)) return 0;
    // Nothing but the win itself may look as good as the win.
    constexpr float least = 0.5F;
    return std::max(least, estimate(surveyor, change, Moment::to_draw).turns - promise);
}

/// Calls `note(turns, make_move)`. Few of the moves are ever made.
void Judge::weigh_builds_and_purchases(const Table& table, const Surveyor& surveyor, const auto& note) const {
    const float promise = promises_.standing(table, table.active);
    const auto weigh_build = [&](const Move& build) {
        const Change change = change_by(table, build);
        const Guises cards = *resolve_all(table, build);
        float turns = turns_after(surveyor, change, promise + promises_.of_stack(table, build, cards));
        const auto builds_again = [&](const Guise& card) { return powers_of(table, card.face).builds_again; };
        if (turns > 0 && std::ranges::any_of(cards, builds_again)) {
            turns -= surveyor.after(change)[Feature::ready] * std::min(1.0F, turns - 0.1F);
        }
        note(turns, [&] { return build; });
        return true;
    };
    within_budget([&](WorkBudget& budget) { for_each_build(table, budget, weigh_build); });
    if (table.question == Question::extra_build) {
        return note(turns_after(surveyor, {}, promise), [&] { return Move{.verb = Verb::done, .seat = table.active}; });
    }
    Memo memo;
    const auto weigh_purchase = [&](const Move& payment, const Guises& cards, Slot slot) {
        const int junk = most_junk_thrown(table, slot, cards);
        const Change change{hand_cards_in(payment.cards), card_in(table, slot), junk};
        note(
            memo.of(change, table.money > 0 ? slot : Slot{},
                    [&] { return turns_after(surveyor, change, promise + promises_.of_purchase(table, slot, cards)); }),
            [&] {
                Move buy = payment;
                buy.slot = slot;
                if (junk > 0) buy.number = junk;
                return buy;
            });
        return true;
    };
    within_budget([&](WorkBudget& budget) { for_each_payment(table, budget, weigh_purchase); });
}

Plan Judge::best_action(const Table& table) const {
    const Surveyor surveyor(notes_, table, table.active);
    Plan best{.turns = never};
    const auto note = [&](float turns, const auto& make_move) {
        if (turns < best.turns) best = {make_move(), turns};
    };
    weigh_builds_and_purchases(table, surveyor, note);
    if (table.question == Question::extra_build || best.move.verb == Verb::build) return best;

    // The discards worth a look keep one set, or nothing.
    std::array<HandMask, CardNotes::kins> kept{};
    const Hand& hand = table.mover().hand;
    for (std::size_t at = 0; at < hand.size(); ++at) kept[notes_[hand[at].id].kin] |= 1U << at;
    kept[0] = 0;
    const float promise = promises_.standing(table, table.active);
    for (std::size_t kin = 0; kin < notes_.kins_in_play(); ++kin) {
        if (kin > 0 && kept[kin] == 0) continue;
        note(turns_after(surveyor, {~kept[kin]}, promise), [&] { return discard_of(table, ~kept[kin]); });
    }
    return best;
}

std::vector<Plan> Judge::best_actions(const Table& table, std::size_t count) const {
    const Surveyor surveyor(notes_, table, table.active);
    std::vector<Plan> best;
    const auto note = [&](float turns, const auto& make_move) {
        const auto place = std::ranges::upper_bound(best, turns, {}, &Plan::turns);
        if (static_cast<std::size_t>(place - best.begin()) >= count) return;
        best.insert(place, {make_move(), turns});
        if (best.size() > count) best.pop_back();
    };
    weigh_builds_and_purchases(table, surveyor, note);
    within_budget([&](WorkBudget& budget) {
        for_each_move(table, Verb::discard, [&](const Move& discard) {
            note(turns_after(surveyor, change_by(table, discard), promises_.standing(table, table.active)),
                 [&] { return discard; });
            return budget.spend();
        });
    });
    return best;
}

float Judge::opponents_turns(const Table& table, const FixedVector<Seat, max_seats>& opponents) const {
    float turns = 0;
    for (const Seat seat : opponents) turns += forecast(table, seat).turns;
    // A blow to one opponent matters less when there are others.
    return turns / static_cast<float>(table.seat_count() - 1);
}

void Judge::play(State& state, const Move& move) const {
    // Lively sets have their changes worked out anew after each step.
    budget_.spend(std::int64_t{apply_legal(state, move, nullptr)} * (state.is_lively() ? 10 : 1));
}

void Judge::answer_questions(State& state, Seat seat) const {
    // Each answer that is weighed has its own questions, so only the first few get any thought.
    constexpr int deepest = 2;
    ++depth_;
    while (!is_choosing_an_action(state) && state.question != Question::game_over) {
        // It stands if every answer looks hopeless.
        Plan best{first_answer(state), never};
        if (is_guess(state)) {
            const Hand& hand = state.mover().hand;
            best.move.number =
                hand.empty() ? 1 : std::clamp(state.worth(state.chance.picks().pick(hand).guise), 1, highest_guess);
        } else if (to_move(state) == seat && state.active == seat && state.question > Question::next_trigger &&
                   depth_ <= deepest && !is_tired()) {
            int weighed = 0;
            for_each_answer(state, [&](const Move& answer) {
                if (const float turns = glance_at(state, answer); turns < best.turns) best = {answer, turns};
                return !is_tired() && ++weighed < most_answers / depth_;
            });
        }
        play(state, best.move);
    }
    --depth_;
}

float Judge::glance_at(const State& start, const Move& move) const {
    sim::interruption_point();
    const Seats rivals = rivals_touched(start, move);
    const float before = opponents_turns(start, rivals);
    State state = copy_of(start);
    play(state, move);
    answer_questions(state, move.seat);
    if (state.question == Question::game_over) return state.active == move.seat ? 0 : hopeless_turns;

    const float setback = opponents_turns(state, rivals) - before;
    const bool turn_passed = state.active != move.seat || state.turn != start.turn;
    // Actions in hand beyond the next are as good as turns.
    const float spare_actions = turn_passed ? 0 : 0.7F * static_cast<float>(std::max(0, state.actions - 1));
    if (state.active != move.seat) skip_to_turn_of(state, move.seat);
    const float turns = (turn_passed ? 1 - saving(state) : 0) + best_action(state).turns;
    return (turns == 0 ? 0 : std::max(0.1F, turns - spare_actions)) - setback;
}

}  // namespace gamenight::kilta::ai
