#include "games/kilta/bots/search.hpp"

#include "games/kilta/bots/levels.hpp"
#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/moves.hpp"
#include "games/kilta/rules/proposals.hpp"

namespace gamenight::kilta::ai {
namespace {

/// Such a swap changes nothing, and could go on for ever.
bool swaps_for_its_like(const Table& table, const Move& play) {
    const CardId played = card_at(table, play, play.cards[0]);
    if (play.stack) return card_at(table, play, play.cards[1]) == played;
    if (!play.slot || card_in(table, *play.slot) != played) return false;
    const CardId face = play.cards[0].target.named() ? play.cards[0].target.face : played;
    return table.card(face).is_technique() && table.card(face).steps[0].effect == Effect::swap_with_market;
}

Move likeliest_guess(const View& view, Random& random) {
    constexpr int deals = 32;
    std::array<int, highest_guess + 1> seen{};
    for (int dealt = 0; dealt < deals; ++dealt) {
        const State state = deal(view, random);
        ++seen[static_cast<std::size_t>(std::clamp(state.worth(state.technique->wager->guise), 1, highest_guess))];
    }
    return {.verb = Verb::choose, .seat = *to_move(view), .number = std::ranges::max_element(seen) - seen.begin()};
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

std::optional<Move> plain_answer(const View& view, Random& random) {
    // One more card in the refill is always welcome.
    if (view.question == Question::copy_in_refill) return first_answer(view);
    if (view.question == Question::guess_value) return likeliest_guess(view, random);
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
