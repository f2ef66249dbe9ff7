#include "games/kilta/rules/abilities.hpp"

#include <algorithm>

#include "games/kilta/rules/counters.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/study.hpp"
#include "games/kilta/rules/terms.hpp"

namespace gamenight::kilta {
namespace {

/// Finds the abilities of one kind that are in their places, and calls `visit(ability, run)` for each.
template <class Visit>
class AbilitySearch {
public:
    AbilitySearch(const Table& table, Ability::Kind kind, const Visit& visit)
        : table_(table), kind_(kind), visit_(visit) {}

    void run() const {
        unsigned posts = 0;
        for (const SetId set : table_.sets) {
            posts |= table_.content->sets[set].posts;
            meet({.set = set, .owner = table_.active}, Post::game, no_card, {{Zone::junk_pile}});
        }
        const auto search = [&](Post post, Seat owner, const auto& find_cards) {
            if ((posts >> index(post) & 1U) == 0) return;
            for (const Located& where : find_cards()) meet_card(post, owner, where);
        };
        search(Post::market, table_.active, [&] { return cards_in(table_, {Zone::market}); });
        search(Post::bin, table_.active, [&] { return cards_in(table_, {Zone::bin}); });
        for (std::size_t steps = 0; steps < table_.seat_count(); ++steps) {
            const Seat seat = seat_after(table_.active, steps, table_.seat_count());
            search(Post::stall, seat, [&] { return cards_in(table_, {Zone::stall, seat}); });
            search(Post::newest_stack, seat, [&] { return cards_in_newest_stack(table_, seat); });
            search(Post::discard, seat, [&] { return cards_in(table_, {Zone::discard, seat}); });
        }
        for (const Run& waiting : table_.waiting)
            meet(waiting.source, Post::waiting, waiting.card, waiting.where, &waiting);
        search(Post::hand, table_.active, [&] { return cards_in(table_, {Zone::hand, table_.active}); });
    }

private:
    void meet_card(Post post, Seat owner, const Located& where) const {
        const CardId id = card_at(table_, where);
        if (id == no_card) return;
        const CardId face = post == Post::hand ? table_.mover().hand[where.at].guise.face : id;
        meet({.face = face, .set = table_.card(face).set, .owner = owner}, post, id, where);
    }

    /// The abilities of a waiting card know what its steps have named.
    void meet(Source source, Post post, CardId card, const Located& where, const Run* waiting = nullptr) const {
        const Rules& rules = table_.rules_of(source);
        for (std::size_t at = 0; at < rules.abilities.size() && (rules.posts >> index(post) & 1U) != 0; ++at) {
            const Ability& ability = rules.abilities[at];
            if (ability.kind != kind_ || ability.post != post || ability.is_trait) continue;
            source.ability = static_cast<std::uint8_t>(at);
            Run run = new_run(table_, source, card, where);
            if (waiting != nullptr) {
                run.numbers = waiting->numbers;
                run.targets = waiting->targets;
                run.has_targets = !run.targets.empty();
                if (kind_ == Ability::Kind::change) run.tag = waiting->tag;
            }
            visit_(ability, run);
        }
    }

    const Table& table_;
    Ability::Kind kind_;
    const Visit& visit_;
};

template <class Visit>
void for_each_ability(const Table& table, Ability::Kind kind, const Visit& visit) {
    AbilitySearch<Visit>(table, kind, visit).run();
}

bool is_in_force(const Table& table, const Ability& ability, const Run& run) {
    const Scope scope(table, run);
    return scope.seats(ability.change.affects).contains(table.active) && scope.holds(ability.guard);
}

/// What a card in the hand does to itself holds for every card that is or can become one like it, and only once.
void for_each_own_change(const Table& table, const auto& visit) {
    const Hand& hand = table.mover().hand;
    const bool is_in_sight = std::ranges::count(hand, no_card, &HandCard::id) == 0;
    FixedVector<CardId, max_terms> met;
    const auto meet = [&](CardId face, std::size_t at) {
        const CardDefinition& card = table.card(face);
        if ((card.posts >> index(Post::hand) & 1U) == 0 || met.contains(face) || met.full()) return;
        met.push_back(face);
        for (std::size_t nth = 0; nth < card.abilities.size(); ++nth) {
            const Ability& ability = card.abilities[nth];
            if (ability.kind != Ability::Kind::change || ability.post != Post::hand || ability.is_trait ||
                !ability.change.only.is_this())
                continue;
            visit(ability, new_run(table, {face, card.set, static_cast<std::uint8_t>(nth), table.active}, hand[at].id,
                                   located({Zone::hand, table.active}, at)));
        }
    };
    for (std::size_t at = 0; at < hand.size(); ++at) {
        if (hand[at].id == no_card) continue;
        meet(hand[at].guise.face, at);
        if (!is_in_sight || !table.traits(hand[at].guise).copies) continue;
        for (const Copy& copy : distinct_copies(table, use_of_hand_card(table, at))) meet(copy.guise.face, at);
    }
}

bool is_cue(const Table& table, const Cue& cue, Occasion occasion, const Run& run, std::span<const NamedCard> cards) {
    const bool is_yours = run.source.owner == table.active;
    if (cue.occasion != occasion || (cue.by != Cue::Actor::anyone && is_yours != (cue.by == Cue::Actor::you)))
        return false;
    const Match only = Scope(table, run).match(cue.only);
    return cue.only.is_open() ||
           std::ranges::any_of(cards, [&](const NamedCard& card) { return table.content->matches(card.id, only); });
}

void name_cards(Table& table, Run& run, Name name, std::span<const NamedCard> cards) {
    forget_name(table, run, name);
    for (const NamedCard& card : cards) name_card(table, run, name, card);
}

void set_off(Dealer& dealer, const Ability& ability, Run run, Occasion occasion, std::span<const NamedCard> cards) {
    State& state = dealer.state();
    if (!is_cue(state, ability.on, occasion, run, cards)) return;
    if (state.due.full()) return dealer.emit(GaveUp{run.source});
    name_cards(state, run, ability.as, cards);
    if (!Scope(state, run).holds(ability.guard)) return forget_names(state, run);
    if (run.where.place.zone == Zone::hand && knowers_of(state, run.where) != SeatSet::everyone())
        dealer.show(run.where.at);
    state.due.push_back(run);
}

/// The payment that a waiting card goes on for, if it has one.
const Step* price_of(const Table& table, const Run& waiting) {
    const Step& wait = step_of(table, waiting);
    return wait.branches.empty() ? nullptr : wait.branches[0].data();
}

bool can_pay(const Table& table, const Run& run, const Step& pay, std::optional<std::size_t> spared) {
    const int cost = Scope(table, run).amount(pay.n->least);
    if (pay.counter) return spendable(table, *pay.counter, run.source.owner) >= cost;
    return means_of(table, run.source.owner, spared) >= cost;
}

}  // namespace

void review_lively_terms(Table& table) {
    table.money = money_of(table, table.active);
    decltype(Table::terms) terms;
    const auto add = [&](const Ability& ability, const Run& run) {
        if (terms.size() == max_terms / 2 || !is_in_force(table, ability, run)) return;
        const Scope scope(table, run);
        const Term term = scope.term(ability.change, scope.amount(ability.change.amount.least));
        // Two like cards in the market do not each change the other's price.
        if (!ability.change.only.is_this() || ability.post == Post::hand || !terms.contains(term))
            terms.push_back(term);
    };
    for_each_ability(table, Ability::Kind::change, [&](const Ability& ability, const Run& run) {
        if (ability.post != Post::hand || !ability.change.only.is_this()) add(ability, run);
    });
    for_each_own_change(table, add);

    const std::size_t lasting = terms.size();
    for (std::size_t at = table.lasting_terms; at < table.terms.size(); ++at) terms.push_back(table.terms[at]);
    table.terms.copy_from(terms);
    table.lasting_terms = static_cast<std::uint8_t>(lasting);
}

void skip_to_turn_of(Table& table, Seat seat) {
    table.active = seat;
    table.question = Question::action;
    table.phase = Phase::actions;
    table.actions = 1;
    table.raise = 0;
    table.builds_owed = table.lasting_terms = 0;
    table.terms.clear();
    table.used.clear();
    table.running.clear();
    table.aside.clear();
    table.due.clear();
    table.asking.clear();
    review_terms(table);
}

void show_working_passives(Dealer& dealer, std::initializer_list<Quantity> quantities) {
    const State& state = dealer.state();
    if (state.lasting_terms == 0) return;
    for_each_ability(state, Ability::Kind::change, [&](const Ability& ability, const Run& run) {
        if (ability.post == Post::hand && !ability.change.only.is_this() &&
            std::ranges::count(quantities, ability.change.quantity) > 0 && is_in_force(state, ability, run) &&
            knowers_of(state, run.where) != SeatSet::everyone())
            dealer.show(run.where.at);
    });
}

bool can_start(const Table& table, const Run& run, std::optional<std::size_t> spared) {
    const Step* cost = opening_cost(steps_of(table, run.source));
    return cost == nullptr || can_pay(table, run, *cost, spared);
}

Run use_in_hand(const Table& table, CardId face, std::size_t at) {
    const std::vector<Ability>& abilities = table.card(face).abilities;
    const auto use = std::ranges::find_if(
        abilities, [](const Ability& each) { return each.kind == Ability::Kind::use && each.post == Post::hand; });
    return new_run(table,
                   {face, table.card(face).set, static_cast<std::uint8_t>(use - abilities.begin()), table.active},
                   table.mover().hand[at].id, located({Zone::hand, table.active}, at));
}

bool may_use(const Table& table, const Run& use) {
    return !table.running.full() &&
           Scope(table, use).holds(table.rules_of(use.source).abilities[use.source.ability].guard) &&
           can_start(table, use);
}

StandingUses standing_uses(const Table& table) {
    StandingUses uses;
    if (!table.is_lively() || table.running.full()) return uses;
    for (std::size_t at = 0; at < table.waiting.size() && !uses.full(); ++at) {
        const Run& run = table.waiting[at];
        const Step* price = run.source.owner == table.active && !run.is_due ? price_of(table, run) : nullptr;
        if (price != nullptr && can_pay(table, run, *price, {})) uses.push_back({run, Post::waiting, at});
    }
    // Each copy of a card has its use once.
    FixedVector<Source, 64> met;
    for_each_ability(table, Ability::Kind::use, [&](const Ability& ability, const Run& run) {
        if (ability.post == Post::hand || run.source.owner != table.active || met.full() || uses.full() ||
            table.used.full())
            return;
        met.push_back(run.source);
        const bool is_next = std::ranges::count(met, run.source) == std::ranges::count(table.used, run.source) + 1;
        if (is_next && may_use(table, run)) uses.push_back({run, ability.post});
    });
    return uses;
}

void announce_lively(Dealer& dealer, Occasion occasion, std::span<const NamedCard> cards) {
    State& state = dealer.state();
    for (Run& run : state.waiting) {
        const Step& wait = step_of(state, run);
        if (run.is_due || !wait.until || !is_cue(state, *wait.until, occasion, run, cards)) continue;
        run.is_due = true;
        name_cards(state, run, wait.as, cards);
    }
    for_each_ability(state, Ability::Kind::trigger,
                     [&](const Ability& ability, const Run& run) { set_off(dealer, ability, run, occasion, cards); });
}

void announce_to(Dealer& dealer, Occasion occasion, CardId face, const NamedCard& card,
                 std::span<const NamedCard> cards) {
    const State& state = dealer.state();
    const CardDefinition& printed = state.card(face);
    for (std::size_t at = 0; at < printed.abilities.size(); ++at) {
        if (printed.abilities[at].kind != Ability::Kind::trigger) continue;
        const Source source{face, printed.set, static_cast<std::uint8_t>(at), state.active};
        set_off(dealer, printed.abilities[at], new_run(state, source, card.id, card.where), occasion, cards);
    }
}

DueRuns due_runs_of(const Table& table, Seat owner) {
    DueRuns runs;
    const auto add = [&](const Run& run) {
        const auto is_alike = [&](const Run* other) {
            return other->source == run.source && other->frames == run.frames;
        };
        if (run.source.owner == owner && std::ranges::none_of(runs, is_alike)) runs.push_back(&run);
    };
    for (const Run& run : table.waiting) {
        if (run.is_due) add(run);
    }
    std::ranges::for_each(table.due, add);
    return runs;
}

}  // namespace gamenight::kilta
