#include "games/wilds/bots/verdict.hpp"

#include "sim/advice.hpp"
#include "text/figures.hpp"

namespace gamenight::wilds {

std::string outcome_of(const Climb& climb, const text::Words& words) {
    if (climb.outcome == Climb::Outcome::lost) return explain(climb.cause, words);
    return words(climb.outcome == Climb::Outcome::won ? "study.won" : "study.unfinished");
}

std::string verdict_on(const sim::Pairs& pairs, const std::string& own, const std::string& rival,
                       const text::Words& words) {
    if (!pairs.differ()) return words("study.verdict.chance");
    return words("study.verdict.stronger", {{"name", pairs.difference() > 0 ? own : rival}});
}

std::string evidence_for(const sim::Pairs& pairs, const text::Words& words) {
    constexpr double least_shown = 0.001;
    const auto [low, high] = pairs.interval();
    const double chance = pairs.p_value();
    return words("study.difference", {{"difference", text::signed_percent(words, pairs.difference())},
                                      {"low", text::signed_percent(words, low)},
                                      {"high", text::signed_percent(words, high)}}) +
           ' ' +
           words(chance < least_shown ? "study.chance-below" : "study.chance",
                 {{"rate", text::percent(words, std::max(chance, least_shown))}});
}

}  // namespace gamenight::wilds
