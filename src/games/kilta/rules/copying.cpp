#include "games/kilta/rules/copying.hpp"

#include <algorithm>

namespace gamenight::kilta {
namespace {

constexpr std::uint32_t hand_bit(std::size_t at) {
    return 1U << at;
}

/// Follows every chain of copies from one card. A chain goes on from the user's seat whichever chameleon it meets, so
/// each source needs only one visit.
class ChainSearch {
public:
    ChainSearch(const Table& table, const Use& use) : table_(table), use_(use) {
        if (const auto source = table.traits(use.guise).copies) visit(*source);
    }

    const Copies& found() const { return found_; }

private:
    void visit(CopySource source) {
        const std::uint32_t bit = 1U << index(source);
        if ((visited_ & bit) != 0) return;
        visited_ |= bit;

        const Player& user = table_.mover();
        switch (source) {
            case CopySource::newest_stack:
                if (user.stall.empty()) break;
                for (const CardId id : user.stall.back()) meet(id);
                break;
            case CopySource::opponent_discards:
                for (const Seat seat : table_.opponents()) meet_top(table_.player(seat).discard);
                break;
            case CopySource::bin: meet_top(table_.bin); break;
            case CopySource::market:
                for (const CardId id : table_.market) meet(id);
                break;
            case CopySource::hand:
                for (std::size_t at = 0; at < user.hand.size(); ++at) {
                    if ((use_.not_targets & hand_bit(at)) == 0)
                        meet(user.hand[at].guise, static_cast<std::uint8_t>(at));
                }
                break;
        }
    }

    void meet_top(const OpenPile& pile) {
        if (!pile.empty()) meet(pile.back());
    }

    void meet(CardId id) {
        if (id != no_card) meet(table_.printed(id), Target::elsewhere);
    }

    void meet(const Guise& original, std::uint8_t in_hand) {
        const Traits& traits = table_.traits(original);
        const bool stops_for_free_use = use_.free && traits.has_free_use && original.face != use_.guise.face;
        if (!traits.copies || stops_for_free_use)
            found_.push_back({{original.face, in_hand}, copy_of(original), by_way_of_});
        if (!traits.copies) return;
        const CardId before = by_way_of_;
        if (before == no_card && in_hand == Target::elsewhere) by_way_of_ = original.face;
        visit(*traits.copies);
        by_way_of_ = before;
    }

    Guise copy_of(const Guise& original) const {
        if (use_.guise.altered)
            return {.face = original.face, .value = use_.guise.value, .altered = true, .since = use_.guise.since};
        const Traits& traits = table_.traits(original);
        const bool cannot_roll = original.altered && traits.alters_itself;
        // Beyond the value itself, a change matters only to a card that rolls or copies on.
        const bool altered = cannot_roll || (original.altered && traits.copies);
        return {.face = original.face,
                .value = original.value,
                .altered = altered,
                .spent = cannot_roll,
                .since = original.since};
    }

    const Table& table_;
    const Use& use_;
    std::uint32_t visited_ = 0;
    CardId by_way_of_ = no_card;
    Copies found_;
};

/// A chameleon with a free use of its own spends that before it copies.
bool uses_own_passive(const Table& table, const Use& use) {
    return use.free && table.traits(use.guise).has_free_use && !use.guise.spent;
}

}  // namespace

Use use_in(const Table& table, const Move& move, std::size_t nth) {
    const Pick& pick = move.cards[nth];
    if (pick.zone == Zone::discard) {
        const CardId id = table.mover().discard[pick.at];
        return {.card = id, .guise = table.printed(id)};
    }
    Use use = use_of_hand_card(table, pick.at);
    if (move.verb == Verb::play) use.not_targets |= hand_bit(move.cards[0].at);
    use.free = move.verb == Verb::use;
    return use;
}

Copies distinct_copies(const Table& table, const Use& use) {
    Copies distinct;
    if (!table.traits(use.guise).copies) return distinct;
    const ChainSearch search(table, use);
    for (const Copy& copy : search.found()) {
        const auto same = [&](const Copy& other) { return other.guise == copy.guise; };
        if (std::ranges::none_of(distinct, same)) distinct.push_back(copy);
    }
    return distinct;
}

Copies ways_to_use(const Table& table, const Use& use) {
    Copies ways = distinct_copies(table, use);
    if (ways.empty() || uses_own_passive(table, use)) ways.push_front({{}, use.guise});
    return ways;
}

bool can_reach(const Table& table, const Use& use, Target target) {
    const ChainSearch search(table, use);
    return std::ranges::any_of(search.found(), [&](const Copy& copy) { return copy.target == target; });
}

tl::expected<Copy, Refusal> resolve(const Table& table, const Use& use, Target target) {
    const bool copies = table.traits(use.guise).copies.has_value();
    if (!target.named()) {
        if (!copies || uses_own_passive(table, use)) return Copy{{}, use.guise};
        const Copies ways = ways_to_use(table, use);
        if (ways.size() > 1) return tl::unexpected(refuse("kilta.refused.copy-unsaid", use.card));
        return ways[0];
    }
    if (!copies) {
        if (use.guise.face == use.card) return tl::unexpected(refuse("kilta.refused.does-not-copy", use.card));
        if (use.guise.face != target.face)
            return tl::unexpected(refuse("kilta.refused.copied-already", use.guise.face));
        return Copy{{}, use.guise};
    }
    const ChainSearch search(table, use);
    for (const Copy& copy : search.found()) {
        if (copy.target == target) return copy;
    }
    return tl::unexpected(refuse("kilta.refused.no-original", target.face));
}

tl::expected<Guises, Refusal> resolve_all(const Table& table, const Move& move) {
    Guises guises;
    for (std::size_t nth = 0; nth < move.cards.size(); ++nth) {
        if (const Guise* plain = as_it_lies(table, move.cards[nth])) {
            guises.push_back(*plain);
            continue;
        }
        const auto copy = resolve(table, use_in(table, move, nth), move.cards[nth].target);
        if (!copy) return tl::unexpected(copy.error());
        guises.push_back(copy->guise);
    }
    return guises;
}

}  // namespace gamenight::kilta
