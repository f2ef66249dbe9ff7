#include "kilta/moves.hpp"

#include <algorithm>
#include <vector>

#include "kilta/check.hpp"
#include "kilta/draft.hpp"
#include "kilta/market.hpp"
#include "kilta/stall.hpp"

namespace gamenight::kilta {
namespace {

/// Walks through the different selections of cards. Twins are taken in the order they lie, each in a way no earlier
/// than the one before it, so that no selection comes twice.
class Selections {
public:
    Selections(const Table& table, Verb verb) : table_(table), move_{.verb = verb, .seat = table.active} {
        const Player& mover = table.mover();
        for (std::size_t at = 0; at < mover.hand.size(); ++at) add_card(pick_at(Zone::hand, at));
        const auto recalls = [&](const Group& group) {
            return std::ranges::any_of(group.ways,
                                       [&](const Copy& way) { return table.traits(way.guise).recalls > 0; });
        };
        if (verb != Verb::build || std::ranges::none_of(groups_, recalls)) return;
        for (std::size_t at = mover.discard.size(); at-- > 0;) add_card(pick_at(Zone::discard, at));
    }

    /// `visit` sees every selection, the empty one too. `can_grow` prunes those that more cards cannot make legal.
    bool walk(const auto& can_grow, const auto& visit) { return walk_from(0, 0, 0, can_grow, visit); }

private:
    struct Group {
        Use use;
        std::vector<Pick> twins;
        Copies ways;
    };

    void add_card(Pick pick) {
        const Use use = use_in(table_, {.verb = move_.verb, .cards = {pick}}, 0);
        for (Group& group : groups_) {
            if (group.twins[0].zone == pick.zone && group.use.card == use.card && group.use.guise == use.guise) {
                return group.twins.push_back(pick);
            }
        }
        groups_.push_back(
            {use, {pick}, move_.verb == Verb::discard ? Copies{{{}, use.guise}} : ways_to_use(table_, use)});
    }

    /// `taken` twins of group `first` are in the move, the last of them in its `first_way`.
    bool walk_from(std::size_t first, std::size_t taken, std::size_t first_way, const auto& can_grow,
                   const auto& visit) {
        if (!visit(move_, guises_)) return false;
        if (move_.cards.full() || !can_grow(move_, guises_)) return true;
        for (std::size_t at = first; at < groups_.size(); ++at, taken = 0, first_way = 0) {
            const Group& group = groups_[at];
            if (taken == group.twins.size()) continue;
            Pick pick = group.twins[taken];
            for (std::size_t way = first_way; way < group.ways.size(); ++way) {
                pick.target = group.ways[way].target;
                move_.cards.push_back(pick);
                guises_.push_back(group.ways[way].guise);
                if (!walk_from(at, taken + 1, way, can_grow, visit)) return false;
                move_.cards.pop_back();
                guises_.pop_back();
            }
        }
        return true;
    }

    const Table& table_;
    std::vector<Group> groups_;
    Move move_;
    Guises guises_;
};

bool for_each_build(const Table& table, const Visitor& visit) {
    const auto can_grow = [&](const Move& move, const Guises& cards) {
        int least = 0;
        for (const Guise& card : cards) least += least_in_stack(table, card);
        return least <= table.mover().next_stack() && move.cards.size() < max_stack;
    };
    return Selections(table, Verb::build).walk(can_grow, [&](const Move& move, const Guises& cards) {
        return check_stack(table, move.cards, cards) || visit(move);
    });
}

bool for_each_discard(const Table& table, const Visitor& visit) {
    return Selections(table, Verb::discard)
        .walk([](const Move&, const Guises&) { return true; },
              [&](const Move& move, const Guises&) { return visit(move); });
}

/// For the moves that start with one hand card: `use` and `play`.
bool for_each_with_one_card(const Table& table, Verb verb, const Visitor& visit) {
    const Hand& hand = table.mover().hand;
    for (std::size_t at = 0; at < hand.size(); ++at) {
        const auto twin = [&](const HandCard& card) { return card.is_twin_of(hand[at]); };
        if (std::any_of(hand.begin(), hand.begin() + at, twin)) continue;
        const Move move{.verb = verb, .seat = table.active, .cards = {pick_at(Zone::hand, at)}};
        if (!for_each_completion(table, {move}, visit)) return false;
    }
    return true;
}

bool can_overpay(const Table& table) {
    for (std::size_t at = 0; at < table.mover().hand.size(); ++at) {
        for (const Copy& way : ways_to_use(table, use_of_hand_card(table, at))) {
            if (table.traits(way.guise).overpays_freely) return true;
        }
    }
    return false;
}

}  // namespace

bool for_each_purchase(const Table& table, Slot slot, const Visitor& visit) {
    if (card_in(table, slot) == no_card) return true;
    const bool overpays = can_overpay(table);
    // Once the price is met, any further card is needless.
    const auto can_grow = [&](const Move&, const Guises& payment) {
        return overpays || total_worth(table, payment) < price(table, slot);
    };
    return Selections(table, Verb::buy).walk(can_grow, [&](const Move& selection, const Guises& payment) {
        if (check_payment(table, slot, payment)) return true;
        Move move = selection;
        move.slot = slot;
        if (!visit(move)) return false;
        for (int junk = 1; junk <= most_junk_thrown(table, slot, payment); ++junk) {
            move.number = junk;
            if (!visit(move)) return false;
        }
        return true;
    });
}

bool for_each_move(const Table& table, Verb verb, const Visitor& visit) {
    if (check_moment(table, verb)) return true;
    switch (verb) {
        case Verb::buy:
            for (std::size_t slot = 0; slot <= index(bin_slot); ++slot) {
                if (!for_each_purchase(table, id_at<Slot>(slot), visit)) return false;
            }
            return true;
        case Verb::build: return for_each_build(table, visit);
        case Verb::discard: return for_each_discard(table, visit);
        case Verb::use:
        case Verb::play: return for_each_with_one_card(table, verb, visit);
        case Verb::choose:
        case Verb::done: break;
    }
    return for_each_completion(table, {Move{.verb = verb, .seat = *to_move(table)}}, visit);
}

bool for_each_move(const Table& table, const Visitor& visit) {
    // The kinds with the most moves come last, so that a list that is cut short still has the others.
    constexpr std::array verbs{Verb::choose, Verb::done, Verb::build, Verb::use, Verb::play, Verb::buy, Verb::discard};
    return std::ranges::all_of(verbs, [&](Verb verb) { return for_each_move(table, verb, visit); });
}

}  // namespace gamenight::kilta
