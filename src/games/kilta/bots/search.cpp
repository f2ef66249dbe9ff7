#include "games/kilta/bots/search.hpp"

#include "games/kilta/bots/levels.hpp"
#include "games/kilta/rules/answers.hpp"
#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/moves.hpp"
#include "games/kilta/rules/proposals.hpp"
#include "games/kilta/rules/study.hpp"

namespace gamenight::kilta::ai {
namespace {

/// Such a swap changes nothing, and could go on for ever.
bool swaps_for_its_like(const Table& table, const Move& play) {
    const CardId played = card_at(table, play, play.cards[0]);
    if (play.stack) return card_at(table, play, play.cards[1]) == played;
    if (!play.slot || card_in(table, *play.slot) != played) return false;
    const CardId face = play.cards[0].target.named() ? play.cards[0].target.face : played;
    return table.card(face).is_technique() && first_step(table.card(face).steps).block == Block::swap;
}

Move likeliest_guess(const View& view, Random& random) {
    constexpr int deals = 32;
    std::array<int, highest_guess + 1> seen{};
    for (int dealt = 0; dealt < deals; ++dealt) {
        State state = deal(view, random);
        Events events;
        apply_legal(state, first_answer(state), &events);
        for (const Event& event : events) {
            if (const auto* guessed = std::get_if<Guessed>(&event))
                ++seen[static_cast<std::size_t>(std::clamp(guessed->value, 1, highest_guess))];
        }
    }
    return {.verb = Verb::choose,
            .seat = *to_move(view),
            .number = std::max_element(seen.begin() + 1, seen.end()) - seen.begin()};
}

}  // namespace

std::vector<Plan> candidates_of(const View& view, Verb verb) {
    std::vector<Plan> plans;
    for_each_move(view, verb, [&](const Move& move) {
        if (verb != Verb::play || !swaps_for_its_like(view, move)) plans.push_back({move});
        return std::ssize(plans) < most_selections;
    });
    return plans;
}

std::vector<Plan> answers_to_weigh(const View& view) {
    std::vector<Plan> plans;
    for_each_answer(view, [&](const Move& move) {
        plans.push_back({move});
        return std::ssize(plans) < most_answers;
    });
    // Of two that look alike, to do something stays first.
    if (plans[0].move.verb == Verb::done) std::ranges::rotate(plans, plans.begin() + 1);
    return plans;
}

std::optional<Move> plain_answer(const View& view, Random& random) {
    // One more card in the refill is always welcome.
    if (view.question == Question::copy_in_refill) return first_answer(view);
    if (is_guess(view)) return likeliest_guess(view, random);
    if (view.question == Question::manual || view.question == Question::next_trigger) return first_answer(view);
    return std::nullopt;
}

std::optional<Move> freak_hands_stack(const View& view) {
    constexpr std::size_t largest_usual_hand = 9;
    if (!is_choosing_an_action(view) || view.mover().hand.size() <= largest_usual_hand) return std::nullopt;
    WorkBudget budget(most_selections);
    return for_each_build(view, budget, [](const Move& /*build*/) { return true; }) ? std::nullopt
                                                                                    : propose_stack(view);
}

}  // namespace gamenight::kilta::ai
