#include "games/kilta/rules/counters.hpp"

#include <algorithm>
#include <vector>

namespace gamenight::kilta {
namespace {

std::vector<SetId> sets_on(const Table& table) {
    std::vector<SetId> sets(table.sets.begin(), table.sets.end());
    sets.push_back(table.card(table.content->junk).set);
    for_each_card(table, [&](CardId id) {
        if (id != no_card) sets.push_back(table.card(id).set);
    });
    std::ranges::sort(sets);
    sets.erase(std::ranges::unique(sets).begin(), sets.end());
    return sets;
}

void note_counters(Table& table, const SetDefinition& set) {
    for (const CounterId id : set.counters) {
        if (table.counters.full() || std::ranges::count(table.counters, id, &Counter::id) > 0) continue;
        table.counters.push_back({id});
        table.counters.back().values.fill(static_cast<std::int16_t>(table.content->counter(id).start));
    }
    std::ranges::sort(table.counters, {}, &Counter::id);
}

std::size_t holder(const Table& table, CounterId counter, Seat seat) {
    return table.content->counter(counter).is_shared ? 0 : index(seat);
}

}  // namespace

void note_sets(Table& table) {
    const auto is_lively = [&](SetId set) { return table.content->sets[set].is_lively; };
    if (table.is_lively() || std::ranges::any_of(sets_on(table), is_lively)) make_lively(table);
}

void make_lively(Table& table) {
    // A made-up position may have more sets than there is room for.
    std::vector<SetId> sets = sets_on(table);
    std::ranges::stable_partition(sets, [&](SetId set) { return table.content->sets[set].is_lively; });
    sets.resize(std::min(sets.size(), max_sets));
    std::ranges::sort(sets);
    table.sets.clear();
    for (const SetId set : sets) {
        table.sets.push_back(set);
        note_counters(table, table.content->sets[set]);
    }
}

int value_of(const Table& table, CounterId counter, Seat seat) {
    const Counter* found = std::ranges::find(table.counters, counter, &Counter::id);
    return found == table.counters.end() ? table.content->counter(counter).start
                                         : found->values[holder(table, counter, seat)];
}

int set_counter(Table& table, CounterId counter, Seat seat, int value) {
    const CounterDefinition& bounds = table.content->counter(counter);
    Counter* found = std::ranges::find(table.counters, counter, &Counter::id);
    if (found == table.counters.end()) return bounds.start;
    const int span = bounds.most - bounds.least + 1;
    value = bounds.wraps ? bounds.least + ((value - bounds.least) % span + span) % span
                         : std::clamp(value, bounds.least, bounds.most);
    return found->values[holder(table, counter, seat)] = static_cast<std::int16_t>(value);
}

int money_of(const Table& table, Seat seat) {
    int money = 0;
    for (const Counter& counter : table.counters) {
        if (table.content->counter(counter.id).is_money) money += std::max(0, spendable(table, counter.id, seat));
    }
    return money;
}

int highest_roll(const Table& table) {
    int highest = die_faces.back();
    for (const DieDefinition& die : table.content->dice) {
        if (!table.sets.contains(die.set)) continue;
        for (std::size_t at = 0; at < die.faces.size(); ++at)
            highest = std::max(highest, die.faces[at].word.empty() ? die.faces[at].number : static_cast<int>(at) + 1);
    }
    return highest;
}

}  // namespace gamenight::kilta
