#include "games/kilta/bots/roles.hpp"

namespace gamenight::kilta::ai {
namespace {

/// What an amount comes to as a rule.
float usual_amount(const Range& range) {
    constexpr float unknown = 2;
    if (range.is_all) return unknown;
    const Amount& amount = range.most ? *range.most : range.least;
    return amount.is_fixed() ? std::clamp(static_cast<float>(amount.n), -4.0F, 4.0F) : unknown;
}

/// Reads steps as a player would, who has never seen the card.
class StepReader {
public:
    explicit StepReader(const Content& content) : content_(content) {}

    std::vector<Gain> gains;

    void read(std::span<const Step> steps, float share) {
        for (const Step& step : steps) {
            const float likely = step.guard ? share / 2 : share;
            if (const std::optional<Gain> gain = gain_of_step(step))
                gains.push_back({gain->role, gain->amount * likely});
            if (step.block == Block::wait)
                share *= step.until && step.until->occasion == Occasion::turn_start ? 0.9F : 0.6F;
            const bool is_either = step.block == Block::branch || step.block == Block::one_of;
            const bool repeats = step.block == Block::repeat || step.block == Block::for_each;
            for (const Steps& branch : step.branches)
                read(branch, is_either ? likely / 2 : repeats ? likely * 1.5F : likely);
        }
    }

private:
    static bool is_own(const Pile& pile) { return pile.of.kind == Who::Kind::you; }

    static std::optional<Role> role_of_taking(const Pile& from, bool is_chosen) {
        if (from.kind == Pile::Kind::named) return Role::takes_back;
        if (from.kind == Pile::Kind::rolled) return is_chosen ? Role::picks_from_market : Role::draws_from_market;
        switch (from.zone) {
            case Zone::deck: return !is_own(from) ? Role::takes_discard : is_chosen ? Role::picks : Role::draws;
            case Zone::market_deck: return is_chosen ? Role::picks_from_market : Role::draws_from_market;
            case Zone::discard: return is_own(from) ? Role::takes_back : Role::takes_discard;
            case Zone::market:
            case Zone::bin: return Role::takes_from_market;
            case Zone::hand: return is_own(from) ? std::nullopt : std::optional(Role::trades);
            case Zone::stall: return Role::swaps_with_stall;
            default: return std::nullopt;
        }
    }

    static std::optional<Role> role_of_moving(const Pile& from, const Pile& to, const Selection& cards) {
        const bool is_thrown = to.is(Zone::bin) || to.is(Zone::junk_pile);
        const bool is_theirs = from.kind != Pile::Kind::named && has_owner(from.zone) && !is_own(from);
        if (is_own(to) && (to.is(Zone::hand) || to.is(Zone::reserve)) && !(from.is(Zone::hand) && is_own(from)))
            return role_of_taking(from, cards.is_chosen());
        if (is_theirs) return from.is(Zone::hand) ? Role::forces_discard : Role::raids;
        if (!is_own(to)) return Role::plants;
        if (to.is(Zone::reserve)) return Role::reserves;
        if (is_thrown && from.is(Zone::market)) return Role::renews_market;
        if (is_thrown && (from.is(Zone::discard) || from.is(Zone::deck))) return Role::thins_discard;
        if (is_thrown && from.is(Zone::hand)) return Role::thins_hand;
        if (from.is(Zone::hand) && to.is(Zone::discard)) return Role::redraws;
        const bool is_new = from.is(Zone::market) || from.is(Zone::market_deck) || from.is(Zone::bin);
        if (is_new && (to.is(Zone::discard) || to.is(Zone::deck))) return Role::draws_from_market;
        return to.is(Zone::deck) && !from.is(Zone::hand) ? std::optional(Role::reserves) : std::nullopt;
    }

    std::optional<Gain> gain_of_move(const Step& step) {
        const Selection& cards = *step.cards;
        const Pile& from = cards.pile.is(Zone::aside) ? set_aside_ : cards.pile;
        if (step.to->pile.is(Zone::aside)) {
            set_aside_ = from;
            return std::nullopt;
        }
        // Mixed hands are dealt back, and a hand that is discarded is drawn anew.
        const bool is_refill = !gains.empty() && (gains.back().role == Role::mixes_hands ||
                                                  (gains.back().role == Role::redraws && !cards.n.is_fixed()));
        const std::optional<Role> role = is_refill ? std::nullopt : role_of_moving(from, step.to->pile, cards);
        return role ? std::optional(Gain{*role, usual_amount(cards.n)}) : std::nullopt;
    }

    static Role role_of_swap(const Step& step) {
        const auto touches = [&](Zone zone) { return step.cards->pile.is(zone) || step.with->pile.is(zone); };
        if (touches(Zone::market) || touches(Zone::bin) || touches(Zone::market_deck)) return Role::swaps_with_market;
        if (touches(Zone::stall)) return Role::swaps_with_stall;
        return !is_own(step.cards->pile) || !is_own(step.with->pile) ? Role::exchanges
               : touches(Zone::hand)                                 ? Role::takes_back
                                                                     : Role::swaps_piles;
    }

    std::optional<Gain> gain_of_step(const Step& step) {
        const bool is_money = step.counter && content_.counter(*step.counter).is_money;
        switch (step.block) {
            case Block::move: return gain_of_move(step);
            case Block::swap: return Gain{role_of_swap(step)};
            case Block::perform: return Gain{Role::picks};
            case Block::guess: return Gain{Role::wagers};
            case Block::shuffle:
                return step.to->pile.is(Zone::aside) ? std::optional(Gain{Role::mixes_hands}) : std::nullopt;
            case Block::build:
                return Gain{step.cards && is_deck(step.cards->pile.zone) ? Role::builds_by_luck : Role::builds_again};
            case Block::change:
                return step.cards ? Gain{step.cards->pile.is_this() ? Role::rolls : Role::wagers}
                                  : gain_of(step.change);
            case Block::count: {
                if (!is_money) return std::nullopt;
                const bool is_gain = step.other ? step.other->kind == Who::Kind::you
                                                : step.is_backwards != (step.who.kind == Who::Kind::you);
                return Gain{Role::gains_money, usual_amount(step.change.amount) * (is_gain ? 1.0F : -1.0F)};
            }
            case Block::pay:
                return step.by.kind == Who::Kind::you ? Gain{Role::gains_money, -usual_amount(*step.n)}
                                                      : Gain{Role::taxes};
            case Block::act_again: return Gain{Role::acts_again};
            case Block::wait: return Gain{Role::waits};
            default: return std::nullopt;
        }
    }

    const Content& content_;
    Pile set_aside_{.zone = Zone::deck};  // where the cards aside came from
};

Role role_of(CopySource source) {
    switch (source) {
        case CopySource::newest_stack: return Role::copies_stack;
        case CopySource::opponent_discards: return Role::copies_discard;
        case CopySource::bin: return Role::copies_bin;
        case CopySource::market: return Role::copies_market;
        case CopySource::hand: break;
    }
    return Role::copies_hand;
}

}  // namespace

std::vector<Gain> gains_of(const Content& content, std::span<const Step> steps) {
    StepReader reader(content);
    reader.read(steps, 1);
    return reader.gains;
}

std::optional<Gain> gain_of(const kilta::Change& change) {
    const float amount = change.operation == Operation::add ? usual_amount(change.amount) : 2;
    if (change.quantity == Quantity::winning_stacks) return Gain{Role::acts_again};
    if (change.affects.kind != Who::Kind::you && change.affects.kind != Who::Kind::everyone) return Gain{Role::taxes};
    switch (change.quantity) {
        case Quantity::value:
            return Gain{change.operation >= Operation::stretch ? Role::stretches : Role::raises, amount};
        case Quantity::price: return Gain{Role::cheapens, change.operation == Operation::add ? -amount : amount};
        case Quantity::stack_total: return Gain{Role::eases_stack};
        case Quantity::hand_size: return Gain{Role::widens_hand, amount};
        case Quantity::buy_from_bin: return Gain{Role::buys_from_bin};
        case Quantity::overpay: return Gain{Role::overpays};
        case Quantity::junk_in_stack: return Gain{Role::admits_junk};
        case Quantity::mixed_sets: return Gain{Role::mixes_sets};
        case Quantity::recall: return Gain{Role::recalls};
        case Quantity::build_again: return Gain{Role::builds_again};
        default: return std::nullopt;
    }
}

Roles roles_of(const Content& content, CardId id) {
    if (id == content.junk) return {Role::junk};
    const CardDefinition& card = content.cards[id];
    const auto above_one = static_cast<std::size_t>(card.value - 1);
    Roles roles{std::min(id_at<Role>(index(Role::worth_1) + above_one), Role::worth_5)};
    const auto add = [&](Role role) {
        if (!roles.full() && !roles.contains(role)) roles.push_back(role);
    };
    const auto add_all = [&](const Steps& steps) {
        for (const Gain& gain : gains_of(content, steps)) {
            if (gain.amount > 0) add(gain.role);
        }
    };
    add_all(card.steps);
    for (const Ability& ability : card.abilities) {
        add_all(ability.steps);
        if (const auto gain = ability.kind == Ability::Kind::change ? gain_of(ability.change) : std::nullopt;
            gain && gain->amount > 0)
            add(gain->role);
        if (ability.kind == Ability::Kind::trigger && is_own(ability.on.occasion)) add(Role::works_when_spent);
        if (ability.post == Post::stall || ability.post == Post::newest_stack) add(Role::works_from_stall);
    }
    if (card.traits.copies) add(role_of(*card.traits.copies));
    return roles;
}

}  // namespace gamenight::kilta::ai
