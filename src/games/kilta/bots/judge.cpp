#include "games/kilta/bots/judge.hpp"

#include <algorithm>
#include <limits>

#include "games/kilta/bots/levels.hpp"
#include "games/kilta/rules/moves.hpp"
#include "games/kilta/rules/rules.hpp"
#include "games/kilta/rules/selections.hpp"
#include "sim/job.hpp"

namespace gamenight::kilta::ai {
namespace {

constexpr float never = std::numeric_limits<float>::max();

/// Remembers the latest purchases. Payments that differ only in what their chameleons copy have the same result.
class Memo {
public:
    float of(const Change& change, const auto& work_out) {
        for (const auto& [seen, turns] : entries_) {
            if (seen == change) return turns;
        }
        if (entries_.full()) entries_.clear();
        entries_.push_back({change, work_out()});
        return entries_.back().turns;
    }

private:
    struct Entry {
        Change change;
        float turns = 0;
    };
    FixedVector<Entry, 64> entries_;
};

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

std::optional<Move> free_use_before(const Table& table, const Move& action) {
    if (action.verb == Verb::build || action.slot == bin_slot) return std::nullopt;
    const Hand& hand = table.mover().hand;
    for (std::size_t at = 0; at < hand.size(); ++at) {
        if (table.traits(hand[at].guise).has_free_use() && !hand[at].guise.spent) {
            return Move{.verb = Verb::use, .seat = table.active, .cards = {pick_at(Zone::hand, at)}};
        }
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
    return estimate(Surveyor(notes_, table, seat), {}, Moment::to_act);
}

float Judge::saving(const Table& table) const {
    const auto can_do_more = [&](const HandCard& card) {
        const CardDefinition& face = table.card(card.guise.face);
        return face.is_technique() || face.traits.copies || (face.traits.has_free_use() && !card.guise.spent);
    };
    if (table.question != Question::action || std::ranges::none_of(table.mover().hand, can_do_more)) return 0;
    return std::max(0.0F, forecast(table, table.active).saving);
}

float Judge::turns_after(const Surveyor& surveyor, const Table& table, const Change& change) const {
    const int stack = table.mover().next_stack() + (change.built != nullptr ? 1 : 0);
    if (stack > static_cast<int>(stacks_to_win)) return 0;
    // Nothing but the win itself may look as good as the win.
    constexpr float least = 0.5F;
    return std::max(least, estimate(surveyor, change, Moment::to_draw).turns);
}

/// Calls `note(turns, make_move)`. Few of the moves are ever made.
void Judge::weigh_builds_and_purchases(const Table& table, const Surveyor& surveyor, const auto& note) const {
    const auto weigh_build = [&](const Move& build) {
        const Change change = change_by(table, build);
        float turns = turns_after(surveyor, table, change);
        const auto builds_again = [&](const Guise& card) { return table.traits(card).builds_again; };
        if (turns > 0 && std::ranges::any_of(*resolve_all(table, build), builds_again)) {
            turns -= surveyor.after(change)[Feature::ready] * std::min(1.0F, turns - 0.1F);
        }
        note(turns, [&] { return build; });
        return true;
    };
    within_budget([&](WorkBudget& budget) { for_each_build(table, budget, weigh_build); });
    if (table.question == Question::extra_build) {
        return note(turns_after(surveyor, table, {}), [&] { return Move{.verb = Verb::done, .seat = table.active}; });
    }
    Memo memo;
    const auto weigh_purchase = [&](const Move& payment, const Guises& cards, Slot slot) {
        const int junk = most_junk_thrown(table, slot, cards);
        const Change change{hand_cards_in(payment.cards), card_in(table, slot), junk};
        note(memo.of(change, [&] { return turns_after(surveyor, table, change); }), [&] {
            Move buy = payment;
            buy.slot = slot;
            if (junk > 0) buy.number = junk;
            return buy;
        });
        return true;
    };
    within_budget([&](WorkBudget& budget) { for_each_payment(table, Slot{}, bin_slot, budget, weigh_purchase); });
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
    for (std::size_t kin = 0; kin < notes_.kins_in_play(); ++kin) {
        if (kin > 0 && kept[kin] == 0) continue;
        note(turns_after(surveyor, table, {~kept[kin]}), [&] { return discard_of(table, ~kept[kin]); });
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
            note(turns_after(surveyor, table, change_by(table, discard)), [&] { return discard; });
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

void Judge::answer_questions(State& state, Seat seat) const {
    while (!is_choosing_an_action(state) && state.question != Question::game_over) {
        Plan best{.turns = never};
        if (state.question == Question::guess_value) {
            const int guess = state.worth(state.chance.picks().pick(state.mover().hand).guise);
            best.move = {.verb = Verb::choose, .seat = *to_move(state), .number = std::min(guess, highest_guess)};
        } else if (state.active != seat || state.question == Question::copy_in_refill) {
            best.move = first_answer(state);
        } else {
            // It stands if every answer looks hopeless.
            best.move = first_answer(state);
            for_each_move(state, Verb::choose, [&](const Move& answer) {
                if (const float turns = glance_at(state, answer); turns < best.turns) best = {answer, turns};
                return !is_tired();
            });
        }
        apply(state, best.move, nullptr);
    }
}

float Judge::glance_at(State state, const Move& move) const {
    sim::interruption_point();
    const auto opponents = state.technique ? state.technique->opponents : move.opponents;
    const float before = opponents_turns(state, opponents);
    apply(state, move, nullptr);
    answer_questions(state, move.seat);
    if (state.question == Question::game_over) return 0;
    const float setback = opponents_turns(state, opponents) - before;
    const bool turn_passed = std::exchange(state.active, move.seat) != move.seat;
    return (turn_passed ? 1 - saving(state) : 0) + best_action(state).turns - setback;
}

}  // namespace gamenight::kilta::ai
