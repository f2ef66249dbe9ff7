#include "games/kilta/composer/sideboard.hpp"

#include "games/kilta/rules/abilities.hpp"
#include "games/kilta/rules/counters.hpp"
#include "games/kilta/rules/scope.hpp"
#include "games/kilta/text/rules_text.hpp"

#include <algorithm>

namespace gamenight::kilta {
namespace {

using Kind = SideItem::Kind;

void add_counters(std::vector<SideItem>& items, const TableView& table, std::optional<Seat> seat) {
    for (const Counter& each : table.view.counters) {
        const CounterDefinition& counter = table.content().counter(each.id);
        if (counter.is_shared == seat.has_value()) continue;
        const int value = value_of(table.view, each.id, seat.value_or(Seat{}));
        const std::string label = counter_text(counter, value, table.words);
        const std::string rule = rule_of(table.content(), table.content().sets[counter.set], table.words);
        items.push_back({counter.is_money ? Kind::money : Kind::counter,
                         label,
                         rule.empty() && counter.is_money ? table.words("kilta.side.money") : rule,
                         no_card,
                         counter.set,
                         {},
                         counter.labels.empty() ? std::to_string(value) : label,
                         counter.id});
    }
}

void add_waiting(std::vector<SideItem>& items, const TableView& table, const Offers& offers, Seat seat) {
    const View& view = table.view;
    const StandingUses uses = standing_uses(view);
    for (std::size_t at = 0; at < view.waiting.size(); ++at) {
        const Run& run = view.waiting[at];
        if (run.source.owner != seat) continue;
        SideItem& item = items.emplace_back(SideItem{
            Kind::waiting, table.name(run.source.face),
            worded(table.content(), view.rules_of(run.source), {step_of(view, run)}, table.words), run.source.face});
        if (seat != table.front)
            item.details += ' ' + table.words("kilta.side.waits-for", {{"name", table.name(seat)}});
        const StandingUse* paid = std::ranges::find(uses, at, &StandingUse::waiting);
        if (paid != uses.end()) item.offer = offers.standing_use(static_cast<std::size_t>(paid - uses.begin()));
        if (item.offer.enabled())
            item.label = table.words("kilta.side.pay", {{"card", view.card(run.source.face).name}});
    }
}

void add_uses(std::vector<SideItem>& items, const TableView& table, const Offers& offers) {
    const StandingUses uses = standing_uses(table.view);
    for (std::size_t nth = 0; nth < uses.size(); ++nth) {
        const Source& source = uses[nth].run.source;
        if (uses[nth].waiting) continue;
        const Rules& rules = table.view.rules_of(source);
        items.push_back({Kind::use, table.words("kilta.side.use", {{"card", name_of(table.content(), source)}}),
                         worded(table.content(), rules, rules.abilities[source.ability], table.words), source.face,
                         source.set, offers.standing_use(nth)});
    }
}

void add_rules_in_force(std::vector<SideItem>& items, const TableView& table) {
    const View& view = table.view;
    for (const SetId id : view.sets) {
        const SetDefinition& set = table.content().sets[id];
        // A shared counter has told of it already.
        const bool is_told = std::ranges::count(items, id, &SideItem::set) > 0;
        if (!set.abilities.empty() && !is_told)
            items.push_back(
                {Kind::rule, table.words(set.name), rule_of(table.content(), set, table.words), no_card, id});
    }
    std::vector<std::string> changes;
    for (std::size_t at = 0; at < view.terms.size(); ++at) {
        const Term& term = view.terms[at];
        const bool is_lasting = at < view.lasting_terms;
        // What a card does to itself is read on the card.
        if (is_lasting && term.cards.card != no_card) continue;
        changes.push_back(term.quantity == Quantity::no_harm
                              ? table.words("kilta.side.shielded", {{"name", table.name(static_cast<Seat>(term.n))}})
                              : worded(table.content(), term, !is_lasting, table.words));
    }
    if (changes.size() > 2)
        changes = {table.words("kilta.side.changes", {{"n", count_of(changes)}}) + '\n' + text::join(changes, "\n")};
    for (const std::string& change : changes)
        items.push_back({Kind::change, change.substr(0, change.find('\n')), change});
}

}  // namespace

std::vector<SideItem> side_items(const TableView& table, const Offers& offers, std::optional<Seat> seat) {
    std::vector<SideItem> items;
    add_counters(items, table, seat);
    if (!seat) {
        add_rules_in_force(items, table);
        return items;
    }
    if (const int cards = count_of(table.view.player(*seat).reserve); cards > 0)
        items.push_back({.kind = Kind::reserve,
                         .label = table.words("kilta.side.reserve", {{"n", cards}}),
                         .details = table.words("kilta.side.reserve-tip"),
                         .brief = std::to_string(cards)});
    add_waiting(items, table, offers, *seat);
    if (seat == table.view.active) add_uses(items, table, offers);
    return items;
}

}  // namespace gamenight::kilta
