#include "games/kilta/bots/promise.hpp"

#include <algorithm>

#include "games/kilta/bots/roles.hpp"
#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/counters.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/scope.hpp"

namespace gamenight::kilta::ai {
namespace {

constexpr float per_coin = 0.1F;

/// The turns that one of each saves. These are estimates, which the bots' look ahead corrects once a thing has come.
float worth_of(Role role) {
    switch (role) {
        case Role::acts_again: return 0.7F;
        case Role::takes_from_market:
        case Role::picks_from_market: return 0.55F;
        case Role::draws_from_market:
        case Role::takes_discard:
        case Role::thins_hand:
        case Role::thins_discard: return 0.3F;
        case Role::picks:
        case Role::takes_back:
        case Role::eases_stack:
        case Role::raises: return 0.2F;
        case Role::draws:
        case Role::widens_hand: return 0.15F;
        case Role::gains_money: return per_coin;
        case Role::waits:
        case Role::redraws: return 0;
        default: return 0.08F;
    }
}

float worth_of(const Content& content, std::span<const Step> steps) {
    float worth = 0;
    for (const Gain& gain : gains_of(content, steps)) worth += worth_of(gain.role) * gain.amount;
    return worth;
}

float worth_of(const Content& content, const Ability& ability) {
    const std::optional<Gain> gain = ability.kind == Ability::Kind::change ? gain_of(ability.change) : std::nullopt;
    return (gain ? worth_of(gain->role) * gain->amount : worth_of(content, ability.steps)) * (ability.guard ? 0.5F : 1);
}

float stacks_left(const Player& player) {
    return static_cast<float>(stacks_to_win - player.stall.size());
}

/// Money buys nothing once the last stack is in sight, and a hoard is slow to spend.
float worth_of_money(int money, const Player& player) {
    constexpr int hoard = 5;
    const float coins = static_cast<float>(std::min(money, hoard)) + static_cast<float>(std::max(0, money - hoard)) / 3;
    return per_coin * coins * std::min(1.0F, stacks_left(player) / 3);
}

}  // namespace

Promises::Perks Promises::perks_of(const Content& content, const CardDefinition& card) {
    Perks perks;
    for (const Ability& ability : card.abilities) {
        const float worth = ability.is_trait ? 0 : worth_of(content, ability);
        const bool is_own_trigger = ability.kind == Ability::Kind::trigger && is_own(ability.on.occasion);
        if (is_own_trigger) {
            (ability.on.occasion == Occasion::bought      ? perks.bought
             : ability.on.occasion == Occasion::paid_with ? perks.paid_with
                                                          : perks.built_with) += worth;
        } else if (ability.post == Post::stall) {
            perks.in_stall += worth / 2;
        }
    }
    return perks;
}

Promises::Promises(const Table& table) {
    if (!table.is_lively()) return;
    perks_.resize(table.content->cards.size());
    for (const SetId set : table.sets) {
        for (const CardId id : table.content->sets[set].cards)
            perks_[index(id)] = perks_of(*table.content, table.card(id));
    }
}

float Promises::of_waiting(const Table& table, const Run& run) const {
    const auto [place, is_new] = waiting_.try_emplace(&step_of(table, run));
    if (!is_new) return place->second;
    float& worth = place->second;
    for (std::size_t depth = 0; depth < run.frames.size(); ++depth) {
        const bool is_last = depth + 1 == run.frames.size();
        worth += worth_of(*table.content,
                          std::span(steps_at(table, run, depth)).subspan(run.frames[depth].at + (is_last ? 0U : 1U)));
    }
    for (const Ability& ability : table.rules_of(run.source).abilities)
        worth += ability.post == Post::waiting ? worth_of(*table.content, ability) : 0;
    return worth;
}

float Promises::standing(const Table& table, Seat seat) const {
    if (perks_.empty()) return 0;
    const Player& player = table.player(seat);
    float worth = worth_of_money(money_of(table, seat), player);
    for (const Run& run : table.waiting) worth += run.source.owner == seat ? of_waiting(table, run) : 0;
    for (const Stack& stack : player.stall) {
        for (const CardId id : stack) worth += perks(id).in_stall * stacks_left(player);
    }
    return worth;
}

float Promises::of_purchase(const Table& table, Slot slot, const Guises& cards) const {
    if (perks_.empty()) return 0;
    float worth = perks(card_in(table, slot)).bought;
    for (const Guise& card : cards) worth += perks(card.face).paid_with;
    const int spent = table.money > 0 ? std::max(0, price(table, slot) - total_worth(table, cards)) : 0;
    return worth + worth_of_money(table.money - spent, table.mover()) - worth_of_money(table.money, table.mover());
}

float Promises::of_stack(const Table& table, const Move& build, const Guises& cards) const {
    float worth = 0;
    for (std::size_t nth = 0; nth < cards.size() && !perks_.empty(); ++nth)
        worth += perks(cards[nth].face).built_with +
                 perks(card_at(table, build, build.cards[nth])).in_stall * (stacks_left(table.mover()) - 1);
    return worth;
}

}  // namespace gamenight::kilta::ai
