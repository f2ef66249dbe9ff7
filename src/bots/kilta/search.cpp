// The normal and hard levels. Both try their candidates on deals of the hidden cards, the same deals for all.
#include <algorithm>
#include <cmath>

#include "bots/kilta/judge.hpp"
#include "bots/kilta/levels.hpp"
#include "kilta/check.hpp"
#include "kilta/market.hpp"
#include "kilta/moves.hpp"

namespace gamenight::kilta::ai {
namespace {

// Normal's effort, and hard's for its shortlist.
constexpr int glances = 4;

// Hard's effort.
constexpr std::size_t shortlisted_actions = 8;
constexpr std::size_t shortlisted_techniques = 4;
constexpr std::size_t most_playouts = 500;

/// Such a swap changes nothing, and could go on for ever.
bool swaps_for_its_like(const Table& table, const Move& play) {
    const CardId played = card_at(table, play, play.cards[0]);
    if (play.stack) return card_at(table, play, play.cards[1]) == played;
    if (!play.slot || card_in(table, *play.slot) != played) return false;
    const CardId face = play.cards[0].target.named() ? play.cards[0].target.face : played;
    return table.card(face).is_technique() && table.card(face).steps[0].effect == Effect::swap_with_market;
}

class Search {
public:
    Search(const View& view, const Weights& weights, Random& random)
        : view_(view), random_(random), sample_(deal(view, random)), judge_(sample_, weights) {}

    Move normal_move(bool may_play) {
        if (const auto answer = plain_answer()) return *answer;
        if (!is_choosing_an_action(view_)) return at_a_glance(Verb::choose, 1)[0].move;

        const Plan action = judge_.best_action(sample_);
        if (action.wins()) return action.move;
        if (const auto use = free_use_before(view_, action.move)) return *use;
        const std::vector<Plan> techniques = at_a_glance(Verb::play, may_play ? 1 : 0);
        return !techniques.empty() && techniques[0].turns < action.turns ? techniques[0].move : action.move;
    }

    Move hard_move(bool may_play) {
        if (const auto answer = plain_answer()) return *answer;
        if (!is_choosing_an_action(view_)) return race(at_a_glance(Verb::choose, shortlisted_actions));

        std::vector<Plan> candidates = judge_.best_actions(sample_, shortlisted_actions);
        if (candidates[0].wins()) return candidates[0].move;
        if (const auto use = free_use_before(view_, candidates[0].move)) return *use;
        for (const Verb verb : {Verb::use, Verb::play}) {
            const std::vector<Plan> more =
                at_a_glance(verb, verb == Verb::use || may_play ? shortlisted_techniques : 0);
            candidates.insert(candidates.end(), more.begin(), more.end());
        }
        return race(std::move(candidates));
    }

private:
    /// Adds what `judge` makes of each candidate on new deals to its turns, and puts the best first.
    void try_on_deals(std::vector<Plan>& candidates, int deals, const auto& judge) {
        while (deals-- > 0) {
            const State state = deal(view_, random_);
            for (Plan& candidate : candidates) candidate.turns += judge(state, candidate.move);
        }
        std::ranges::stable_sort(candidates, {}, &Plan::turns);
    }

    /// The best `count` moves of one kind.
    std::vector<Plan> at_a_glance(Verb verb, std::size_t count) {
        std::vector<Plan> plans;
        if (count == 0) return plans;
        for_each_move(view_, verb, [&](const Move& move) {
            if (verb != Verb::play || !swaps_for_its_like(view_, move)) plans.push_back({move});
            return true;
        });
        if (plans.empty()) return plans;
        try_on_deals(plans, glances,
                     [&](const State& state, const Move& move) { return judge_.glance_at(state, move) / glances; });
        plans.resize(std::min(plans.size(), count));
        return plans;
    }

    /// Plays the candidates out in heats, and drops those that fall further behind than luck would explain.
    Move race(std::vector<Plan> candidates) {
        constexpr int deals_a_heat = 8;
        constexpr float luck = 1.3F;  // in turns: a generous spread for the gap between two moves on one deal
        // The first impression counts as much as half a heat.
        for (Plan& candidate : candidates) candidate.turns *= deals_a_heat / 2.0F;

        std::size_t playouts = 0;
        for (int deals = deals_a_heat; candidates.size() > 1 && playouts < most_playouts; deals += deals_a_heat) {
            playouts += deals_a_heat * candidates.size();
            try_on_deals(candidates, deals_a_heat,
                         [&](const State& state, const Move& move) { return judge_.play_out(state, move); });
            const float cut = candidates[0].turns + luck * std::sqrt(static_cast<float>(deals));
            std::erase_if(candidates, [&](const Plan& candidate) { return candidate.turns > cut; });
        }
        return candidates[0].move;
    }

    /// For the questions that need no looking ahead. One more card in the refill is always welcome.
    std::optional<Move> plain_answer() {
        if (view_.question == Question::copy_in_refill) return first_answer(view_);
        if (view_.question == Question::guess_value) return likeliest_guess();
        return std::nullopt;
    }

    Move likeliest_guess() {
        constexpr int deals = 32;
        std::array<int, highest_guess + 1> seen{};
        for (int dealt = 0; dealt < deals; ++dealt) {
            const State state = deal(view_, random_);
            ++seen[static_cast<std::size_t>(std::clamp(state.worth(state.technique->wager->guise), 1, highest_guess))];
        }
        return {.verb = Verb::choose, .seat = *to_move(view_), .number = std::ranges::max_element(seen) - seen.begin()};
    }

    const View& view_;
    Random& random_;
    State sample_;
    Judge judge_;
};

}  // namespace

Move normal_move(const View& view, bool may_play, Random& random, const Weights& weights) {
    return Search(view, weights, random).normal_move(may_play);
}

Move hard_move(const View& view, bool may_play, Random& random) {
    return Search(view, fitted_weights(), random).hard_move(may_play);
}

}  // namespace gamenight::kilta::ai
