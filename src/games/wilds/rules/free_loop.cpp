#include "games/wilds/rules/free_loop.hpp"

#include <algorithm>
#include <set>

namespace gamenight::wilds {

namespace {

/// What playing a card gains in the hand, in the deck, and against damage, blight and injuries.
using Balance = std::array<int, 5>;

Balance balance_of(const Skill& skill) {
    const auto sum = [&](Effect effect) {
        int amount = 0;
        for (const Step& step : skill.steps) amount += step.effect == effect ? step.n : 0;
        return amount;
    };
    return {sum(Effect::draw) - 1, sum(Effect::regain_grip) - sum(Effect::draw) - sum(Effect::lose_grip),
            sum(Effect::heal) - sum(Effect::damage), sum(Effect::cleanse) - sum(Effect::blight),
            sum(Effect::cure) - sum(Effect::injure)};
}

bool pay_for_each_other(const Balance& first, const Balance& second) {
    constexpr int most_plays = 4;
    for (int firsts = 1; firsts <= most_plays; ++firsts) {
        for (int seconds = 1; seconds <= most_plays; ++seconds) {
            if (std::ranges::equal(first, second, [&](int a, int b) { return firsts * a + seconds * b >= 0; }))
                return true;
        }
    }
    return false;
}

}  // namespace

std::vector<SkillId> free_loop_in(const Content& content, std::span<const SkillId> deck) {
    const std::set<SkillId> cards(deck.begin(), deck.end());
    std::vector<SkillId> pair;
    for (const SkillId first : cards) {
        for (const SkillId second : cards) {
            if (!pay_for_each_other(balance_of(content.skills[first]), balance_of(content.skills[second]))) continue;
            if (first == second) return {first};
            if (pair.empty()) pair = {first, second};
        }
    }
    return pair;
}

}  // namespace gamenight::wilds
