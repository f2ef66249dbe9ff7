#include "games/kilta/rules/scope.hpp"

#include <algorithm>

#include "games/kilta/rules/counters.hpp"

namespace gamenight::kilta {
namespace {

int bounded(int amount) {
    return std::clamp(amount, -max_amount, max_amount);
}

std::int8_t small(int amount) {
    return static_cast<std::int8_t>(std::clamp(amount, -max_worth, max_worth));
}

/// Rounds toward minus infinity, as `/` does not.
int divided(int amount, int divisor) {
    return amount >= 0 ? amount / divisor : -((divisor - 1 - amount) / divisor);
}

/// A filter that names a set or a card which is not there lets nothing through.
constexpr std::int8_t unreachable_value = INT8_MAX;

void for_each_reference(Table& table, const auto& visit) {
    for (Run& run : table.running) visit(run.where);
    for (Run& run : table.waiting) visit(run.where);
    for (Run& run : table.due) visit(run.where);
    for (NamedCard& card : table.named) visit(card.where);
}

}  // namespace

Seats Scope::seats(const Who& who) const {
    const Seat you = run_.source.owner;
    switch (who.kind) {
        case Who::Kind::you: return {you};
        case Who::Kind::opponent:
        case Who::Kind::anyone: return run_.targets.empty() ? Seats{} : Seats{run_.targets[0]};
        case Who::Kind::opponents: return run_.targets;
        case Who::Kind::each_opponent: return table_.opponents_of(you);
        case Who::Kind::next: return {table_.opponents_of(you)[0]};
        case Who::Kind::previous: return {table_.opponents_of(you).back()};
        case Who::Kind::active: return {table_.active};
        case Who::Kind::owner: return {owner_};
        case Who::Kind::named: return number(who.name) == 0 ? Seats{} : Seats{static_cast<Seat>(number(who.name) - 1)};
        case Who::Kind::everyone: break;
    }
    Seats all = table_.opponents_of(you);
    all.push_front(you);
    return all;
}

std::optional<Seat> Scope::seat(const Who& who) const {
    if (who.kind == Who::Kind::you) return run_.source.owner;
    if (who.is_several()) return owner_;
    const Seats found = seats(who);
    return found.empty() ? std::nullopt : std::optional(found[0]);
}

const DieFace* Scope::face(const Pile& roll) const {
    const auto nth = static_cast<std::size_t>(number(roll.name));
    const std::vector<DieFace>& faces = table_.content->die(roll.die).faces;
    return nth == 0 || nth > faces.size() ? nullptr : &faces[nth - 1];
}

std::optional<Place> Scope::find_place(const Pile& pile) const {
    std::optional<Zone> zone = pile.zone;
    if (pile.kind == Pile::Kind::rolled) zone = face(pile) != nullptr ? face(pile)->place : std::nullopt;
    if (!zone || pile.kind == Pile::Kind::named) return std::nullopt;
    if (!has_owner(*zone)) return Place{*zone};
    const std::optional<Seat> owner = zone == Zone::aside ? run_.source.owner : seat(pile.of);
    return owner ? std::optional(Place{*zone, *owner}) : std::nullopt;
}

Locations Scope::cards_in(const Pile& pile) const {
    if (const std::optional<Place> there = place(pile))
        return pile.kind == Pile::Kind::newest_stack ? cards_in_newest_stack(table_, there->owner)
                                                     : kilta::cards_in(table_, *there);
    Locations cards;
    const auto add = [&](CardId id, const Located& last) {
        if (const auto found = find_again(table_, id, last, cards)) cards.push_back(*found);
    };
    if (pile.is_this()) add(run_.card, run_.where);
    for (const NamedCard& card : table_.named) {
        if (pile.kind == Pile::Kind::named && card.tag == run_.tag && card.name == pile.name) add(card.id, card.where);
    }
    return cards;
}

CardId Scope::first_card(Name name) const {
    if (name == this_card) return run_.source.face;
    const NamedCard* found = std::ranges::find_if(
        table_.named, [&](const NamedCard& card) { return card.tag == run_.tag && card.name == name; });
    return found == table_.named.end() ? no_card : found->id;
}

SeatSet Scope::knowers(Name name) const {
    SeatSet all = SeatSet::everyone();
    for (const NamedCard& card : table_.named) {
        if (card.tag == run_.tag && card.name == name) all = all & card.known_to;
    }
    return all;
}

Match Scope::match(const Filter& filter) const {
    Match match = filter.fixed;
    if (filter.least) match.least = small(amount(*filter.least));
    if (filter.most) match.most = small(amount(*filter.most));
    if (const auto [name, is_of_cards] = filter.card; name != no_name) {
        match.card = is_of_cards ? first_card(name) : static_cast<CardId>(number(name) - 1);
        if (match.card == no_card) match.least = unreachable_value;
    }
    if (const auto [name, is_of_cards] = filter.set; name == this_card) {
        match.set = run_.source.set;
    } else if (name != no_name) {
        const CardId card = is_of_cards ? first_card(name) : no_card;
        match.set = card != no_card ? table_.card(card).set
                    : is_of_cards   ? any_set
                                    : static_cast<SetId>(number(name) - 1);
        if (match.set == any_set) match.least = unreachable_value;
    }
    return match;
}

Term Scope::term(const Change& change, int n) const {
    const int most = change.operation == Operation::between ? std::max(n, amount(*change.amount.most)) : 0;
    if (change.quantity == Quantity::no_harm) n = static_cast<int>(index(run_.source.owner));
    return {match(change.only), change.quantity, change.operation, change.when, small(n), small(most)};
}

/// Calls `visit(id, where)`. Named cards count even when they have left their places, and then lie nowhere.
void Scope::for_each_measured(const Amount& amount, const auto& visit) const {
    const Pile& pile = amount.pile;
    if (pile.is_this()) return visit(run_.card, find_again(table_, run_.card, run_.where));
    if (pile.kind == Pile::Kind::named) {
        for (const NamedCard& card : table_.named) {
            if (card.tag == run_.tag && card.name == pile.name) visit(card.id, find_again(table_, card.id, card.where));
        }
        return;
    }
    for (const Seat owner : seats(pile.of)) {
        Pile theirs = pile;
        theirs.of = {Who::Kind::owner};
        Locations cards = Scope(table_, run_, owner).cards_in(theirs);
        if (amount.depth > 0) cards.shorten_to(std::min(cards.size(), amount.depth));
        for (const Located& where : cards) visit(card_at(table_, where), std::optional(where));
    }
}

int Scope::measure_cards(const Amount& amount) const {
    const bool counts_all = amount.measure == Measure::count && amount.only.is_open();
    if (counts_all && amount.pile.kind == Pile::Kind::named && !amount.pile.is_this()) return number(amount.pile.name);
    const Match only = match(amount.only);
    std::optional<int> result;
    FixedVector<SetId, UINT8_MAX> sets;
    for_each_measured(amount, [&](CardId id, const std::optional<Located>& where) {
        if (!counts_all && !table_.content->matches(id, only)) return;
        if (amount.measure == Measure::count) {
            result = result.value_or(0) + 1;
            return;
        }
        // A lasting change may rest on this amount, so only what has happened to the card itself counts.
        const bool is_held = where && where->place == Place{Zone::hand, table_.active};
        const int value = is_held ? table_.mover().hand[where->at].guise.value + table_.raise : table_.card(id).value;
        if (amount.measure == Measure::value) result = result.value_or(0) + value;
        if (amount.measure == Measure::highest) result = std::max(result.value_or(value), value);
        if (amount.measure == Measure::lowest) result = std::min(result.value_or(value), value);
        if (!table_.is_junk(id) && !sets.full() && !sets.contains(table_.card(id).set))
            sets.push_back(table_.card(id).set);
    });
    return amount.measure == Measure::sets ? static_cast<int>(sets.size()) : result.value_or(0);
}

int Scope::measure(const Amount& amount) const {
    const auto sum_over_seats = [&](const auto& of_one) {
        int sum = 0;
        for (const Seat each : seats(amount.pile.of)) sum += of_one(each);
        return sum;
    };
    switch (amount.measure) {
        case Measure::constant: return amount.n;
        case Measure::number: return number(amount.pile.name);
        case Measure::roll: return face(amount.pile) != nullptr ? face(amount.pile)->number : 0;
        case Measure::players: return static_cast<int>(seats(amount.pile.of).size());
        case Measure::stacks:
            return sum_over_seats([&](Seat each) { return static_cast<int>(table_.player(each).stall.size()); });
        case Measure::counter: return sum_over_seats([&](Seat each) { return value_of(table_, amount.counter, each); });
        default: return measure_cards(amount);
    }
}

int Scope::amount(const Amount& amount) const {
    int result = bounded(measure(amount));
    if (amount.times) result = bounded(result * this->amount(*amount.times));
    if (amount.divisor != 1) result = divided(result + (amount.rounds_up ? amount.divisor - 1 : 0), amount.divisor);
    if (amount.plus) result += this->amount(*amount.plus);
    if (amount.minus) result -= this->amount(*amount.minus);
    if (amount.cap) result = std::min(result, this->amount(*amount.cap));
    return bounded(result);
}

bool Scope::holds(const Condition& condition) const {
    const auto part_holds = [this](const Condition& part) { return holds(part); };
    switch (condition.kind) {
        case Condition::Kind::did: return run_.did;
        case Condition::Kind::face:
            return face(condition.amount.pile) != nullptr && face(condition.amount.pile)->word == condition.face;
        case Condition::Kind::all: return std::ranges::all_of(condition.parts, part_holds);
        case Condition::Kind::any: return std::ranges::any_of(condition.parts, part_holds);
        case Condition::Kind::none: return std::ranges::none_of(condition.parts, part_holds);
        case Condition::Kind::compare: break;
    }
    const int measured = amount(condition.amount);
    return (!condition.at_least || measured >= amount(*condition.at_least)) &&
           (!condition.at_most || measured <= amount(*condition.at_most));
}

FixedVector<std::size_t, max_options> open_options(const Scope& scope, const Step& step) {
    FixedVector<std::size_t, max_options> open;
    for (std::size_t at = 0; at < step.option_guards.size(); ++at) {
        if (scope.holds(step.option_guards[at])) open.push_back(at);
    }
    return open;
}

Run new_run(const Table& table, const Source& source, CardId card, const Located& where) {
    Run run{.source = source, .card = card, .where = where, .frames = {Frame{}}};
    const auto is_taken_in = [&](const auto& runs) { return std::ranges::count(runs, run.tag, &Run::tag) > 0; };
    while (is_taken_in(table.running) || is_taken_in(table.waiting) || is_taken_in(table.due)) ++run.tag;
    return run;
}

const Steps& steps_of(const Table& table, const Source& source) {
    return source.ability == Source::technique ? table.card(source.face).steps
                                               : table.rules_of(source).abilities[source.ability].steps;
}

const Steps& steps_at(const Table& table, const Run& run, std::size_t depth) {
    const Steps* steps = &steps_of(table, run.source);
    for (std::size_t above = 0; above < depth; ++above)
        steps = &(*steps)[run.frames[above].at].branches[run.frames[above].branch];
    return *steps;
}

const Step& step_of(const Table& table, const Run& run) {
    return steps_at(table, run, run.frames.size() - 1)[run.frames.back().at];
}

void name_card(Table& table, Run& run, Name name, NamedCard card) {
    if (name == no_name || table.named.full()) return;
    ++run.numbers[index(name)];
    card.tag = run.tag;
    card.name = name;
    const NamedCard* after = std::ranges::upper_bound(table.named, run.tag, {}, &NamedCard::tag);
    table.named.insert(static_cast<std::size_t>(after - table.named.begin()), card);
}

void forget_name(Table& table, Run& run, Name name) {
    if (name == no_name) return;
    run.numbers[index(name)] = 0;
    table.named.erase_if([&](const NamedCard& card) { return card.tag == run.tag && card.name == name; });
}

void forget_names(Table& table, const Run& run) {
    table.named.erase_if([&](const NamedCard& card) { return card.tag == run.tag; });
}

void renumber_tags(Table& table) {
    for (NamedCard& card : table.named)
        card.tag =
            static_cast<std::uint8_t>(std::ranges::find(table.waiting, card.tag, &Run::tag) - table.waiting.begin());
    std::ranges::stable_sort(table.named, {}, [](const NamedCard& card) { return std::pair(card.tag, card.name); });
    for (std::size_t at = 0; at < table.waiting.size(); ++at) table.waiting[at].tag = static_cast<std::uint8_t>(at);
}

void close_gaps(Table& table, const Located& gone) {
    for_each_reference(table, [&](Located& where) { close_gap(gone, where); });
}

void slide_market(Table& table) {
    for_each_reference(table, [&](Located& where) {
        if (where.place.zone != Zone::market) return;
        const bool is_gone = where.at >= market_slots || table.market[where.at] == no_card;
        where = is_gone ? Located{{Zone::junk_pile}}
                        : located(where.place,
                                  where.at - static_cast<std::size_t>(std::count(
                                                 table.market.begin(), table.market.begin() + where.at, no_card)));
    });
    std::size_t filled = 0;
    for (CardId& slot : table.market) {
        const CardId card = std::exchange(slot, no_card);
        table.market[filled] = card;
        filled += card == no_card ? 0 : 1;
    }
}

void lose_track(Table& table, Place shuffled) {
    for_each_reference(table, [&](Located& where) {
        if (where.place == shuffled) where = {{Zone::junk_pile}};
    });
}

void follow_card(Table& table, const Located& from, const NamedCard& moved) {
    if (table.named.empty() && !table.is_lively() && std::ranges::all_of(table.running, &Run::holds_card)) return;
    const auto is_from = [&](const Located& where) {
        return from.place.zone == Zone::market ? where == from : where.place == from.place;
    };
    const auto follow_this = [&](Run& run) {
        // A technique that has left play cannot come back by following a like card.
        const bool is_taken_up = moved.where.place.zone == Zone::in_play || moved.where.place.zone == Zone::waiting;
        if (run.card == moved.id && is_from(run.where) && !run.holds_card() && !is_taken_up) run.where = moved.where;
    };
    std::ranges::for_each(table.running, follow_this);
    std::ranges::for_each(table.waiting, follow_this);
    std::ranges::for_each(table.due, follow_this);

    // Of like cards under one name, only one has moved.
    FixedVector<const NamedCard*, decltype(Table::named)::capacity()> followed;
    for (NamedCard& card : table.named) {
        const auto is_namesake = [&](const NamedCard* other) {
            return other->tag == card.tag && other->name == card.name;
        };
        if (card.id != moved.id || !is_from(card.where) || std::ranges::any_of(followed, is_namesake)) continue;
        card.where = moved.where;
        card.known_to = moved.known_to;
        followed.push_back(&card);
    }
}

}  // namespace gamenight::kilta
