#include "games/kilta/rules/cheapest.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/stall.hpp"

namespace gamenight::kilta {
namespace {

/// What a selection takes from the player. Less is better, and junk is a gain to be rid of.
struct Outlay {
    int animal_value = 0;
    int animals = 0;
    int junk_kept = 0;
    std::uint32_t hand_cards = 0;  // a bit for each, so that earlier ones win a tie

    Outlay with(const Table& table, CardId card, const Pick& pick) const {
        const std::uint32_t cards = hand_cards | (pick.zone == Zone::hand ? 1U << pick.at : 0U);
        if (table.is_junk(card)) return {animal_value, animals, junk_kept - 1, cards};
        return {animal_value + table.card(card).value, animals + 1, junk_kept, cards};
    }

    auto operator<=>(const Outlay&) const = default;
};

/// A card that may or must be in the selection.
struct Ingredient {
    Pick pick;
    CardId card;
    Copies ways;
    bool is_needed = false;
    std::uint32_t earlier_twins = 0;  // it is taken only with these, so that no selection comes twice
};

struct PaymentGoal {
    using Tally = Payment;

    Slot slot;
    int price;

    static Tally add(const Table& table, const Tally& tally, const Guise& card, Zone /*from*/) {
        return tally.with(table, card);
    }
    /// The same for any two tallies that every further card treats alike.
    auto key(const Tally& tally) const {
        return std::tuple(std::min(tally.total, price), std::min(tally.least, price),
                          std::clamp(tally.least_price(), 0, price + 1), tally.opens_bin, tally.overpays_freely);
    }
    static bool is_hopeless(const Tally& /*tally*/) { return false; }
    bool is_met(const Tally& tally) const { return tally.buys(slot, price); }
};

struct StackGoal {
    using Tally = StackTally;

    int wanted;

    static Tally add(const Table& table, const Tally& tally, const Guise& card, Zone from) {
        return tally.with(table, card, from);
    }
    auto key(const Tally& tally) const {
        const int sets = tally.mixes_sets     ? -1
                         : tally.has_two_sets ? -2
                         : tally.set          ? static_cast<int>(*tally.set)
                                              : -3;
        const int junk = tally.admits_junk ? -1 : static_cast<int>(tally.has_junk);
        const int room_to_recall = std::min(tally.may_recall - tally.recalled, static_cast<int>(max_stack));
        return std::tuple(tally.total.least, std::min(tally.total.most, wanted), sets, junk, room_to_recall,
                          tally.hand_recalls ? -1 : std::min(tally.recalled, 1));
    }
    bool is_hopeless(const Tally& tally) const {
        return tally.is_banned || tally.total.least > wanted || tally.total.cards > max_stack;
    }
    bool is_met(const Tally& tally) const { return !tally.verdict(wanted); }
};

template <class Goal>
class CheapestSelections {
public:
    CheapestSelections(const Table& table, Goal goal, std::size_t count) : table_(table), goal_(goal), count_(count) {
        const auto start = Goal::Tally::start(table);
        classes_[goal_.key(start)] = {Selection{start}};
    }

    void offer(const Ingredient& ingredient) {
        const Classes before = ingredient.is_needed ? std::exchange(classes_, {}) : classes_;
        std::vector<Key> tried;
        for (const Copy& way : ingredient.ways) {
            const Key alone = goal_.key(Goal::add(table_, {}, way.guise, ingredient.pick.zone));
            if (std::ranges::count(tried, alone) > 0 ||
                goal_.is_hopeless(Goal::add(table_, {}, way.guise, ingredient.pick.zone)))
                continue;
            tried.push_back(alone);
            for (const auto& [key, selections] : before) extend(selections, ingredient, way);
        }
    }

    /// Those that meet the goal, the cheapest first.
    std::vector<Picks> found() const {
        Selections met;
        for (const auto& [key, selections] : classes_) {
            for (const Selection& selection : selections) {
                if (goal_.is_met(selection.tally)) keep(met, selection);
            }
        }
        std::vector<Picks> all(met.size());
        for (std::size_t nth = 0; nth < met.size(); ++nth) {
            for (std::size_t at = met[nth].last; at != 0; at = links_[at].before) all[nth].push_front(links_[at].pick);
        }
        return all;
    }

private:
    struct Selection {
        typename Goal::Tally tally{};
        Outlay outlay{};
        std::size_t last = 0;  // among the links
    };
    struct Link {
        std::size_t before = 0;
        Pick pick{};
    };
    using Key = decltype(std::declval<Goal>().key({}));
    using Selections = std::vector<Selection>;  // the cheapest first
    using Classes = std::map<Key, Selections>;

    void extend(const Selections& selections, const Ingredient& ingredient, const Copy& way) {
        const Pick pick{ingredient.pick.zone, ingredient.pick.at, way.target};
        Selections* target = nullptr;
        for (const Selection& selection : selections) {
            if ((ingredient.earlier_twins & ~selection.outlay.hand_cards) != 0) continue;
            const Selection more{Goal::add(table_, selection.tally, way.guise, pick.zone),
                                 selection.outlay.with(table_, ingredient.card, pick), links_.size()};
            if (goal_.is_hopeless(more.tally)) continue;
            if (target == nullptr) target = &classes_[goal_.key(more.tally)];
            if (target->size() == count_ && more.outlay >= target->back().outlay) return;
            if (keep(*target, more)) links_.push_back({selection.last, pick});
        }
    }

    bool keep(Selections& selections, const Selection& selection) const {
        const auto place = std::ranges::lower_bound(selections, selection.outlay, {}, &Selection::outlay);
        if (place != selections.end() && place->outlay == selection.outlay) return false;
        selections.insert(place, selection);
        if (selections.size() > count_) selections.pop_back();
        return true;
    }

    const Table& table_;
    Goal goal_;
    std::size_t count_;
    Classes classes_;
    std::vector<Link> links_{Link{}};
};

Ingredient ingredient_at(const Table& table, const Pick& pick) {
    const Use use = use_in(table, {.verb = Verb::build, .cards = {pick}}, 0);
    return {pick_at(pick.zone, pick.at), use.card, ways_to_use(table, use)};
}

/// The hand, in which the cards that `needed` names must be taken.
std::vector<Ingredient> hand_ingredients(const Table& table, const Move& needed) {
    const Hand& hand = table.mover().hand;
    std::vector<Ingredient> all;
    for (std::size_t at = 0; at < hand.size(); ++at) {
        Ingredient& card = all.emplace_back(ingredient_at(table, pick_at(Zone::hand, at)));
        card.is_needed = needed.names(card.pick);
        for (std::size_t earlier = 0; earlier < at && !card.is_needed; ++earlier) {
            if (hand[earlier].is_twin_of(hand[at])) card.earlier_twins |= 1U << earlier;
        }
    }
    return all;
}

bool can_recall(const Table& table, const Ingredient& card) {
    return std::ranges::any_of(card.ways,
                               [&](const Copy& way) { return powers_of(table, way.guise.face).recalls > 0; });
}

}  // namespace

std::vector<Move> cheapest_purchases(const Table& table, Slot slot, std::size_t count) {
    CheapestSelections search(table, PaymentGoal{slot, price(table, slot)}, count);
    for (const Ingredient& card : hand_ingredients(table, {})) search.offer(card);
    std::vector<Move> purchases;
    for (const Picks& cards : search.found())
        purchases.push_back({.verb = Verb::buy, .seat = table.active, .cards = cards, .slot = slot});
    return purchases;
}

std::optional<Move> cheapest_stack(const Table& table, const Picks& including) {
    Move build{.verb = Verb::build, .seat = table.active, .cards = including};
    CheapestSelections search(table, StackGoal{stack_total(table)}, 1);
    bool recalls = free_recalls(table) > 0;
    for (const Ingredient& card : hand_ingredients(table, build)) {
        search.offer(card);
        recalls = recalls || can_recall(table, card);
    }
    std::map<CardId, std::size_t> offered;
    for (std::size_t at = table.mover().discard.size(); at-- > 0;) {
        Ingredient card = ingredient_at(table, pick_at(Zone::discard, at));
        card.is_needed = build.names(card.pick);
        if (card.is_needed || (recalls && ++offered[card.card] <= stacks_to_win)) search.offer(card);
    }
    const std::vector<Picks> found = search.found();
    if (found.empty()) return std::nullopt;
    build.cards = found[0];
    return build;
}

bool has_fitting_copies(const Table& table, const Move& move, std::size_t settled) {
    const auto can_meet = [&](auto goal) {
        CheapestSelections search(table, goal, 1);
        for (std::size_t nth = 0; nth < move.cards.size(); ++nth) {
            Ingredient card = ingredient_at(table, move.cards[nth]);
            card.is_needed = true;
            const auto chosen = resolve(table, use_in(table, move, nth), move.cards[nth].target);
            if (nth < settled && chosen) card.ways = {*chosen};
            search.offer(card);
        }
        return !search.found().empty();
    };
    if (move.verb == Verb::build) return can_meet(StackGoal{stack_total(table)});
    return move.slot && is_for_sale(table, *move.slot) && can_meet(PaymentGoal{*move.slot, price(table, *move.slot)});
}

}  // namespace gamenight::kilta
