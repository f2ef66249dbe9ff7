#include "games/kilta/rules/stall.hpp"

#include <algorithm>

namespace gamenight::kilta {
namespace {

Verdict check_recalls(const Table& table, const Picks& picks, const Guises& cards) {
    int recalled = 0;
    int allowed = 0;
    bool opened_from_hand = false;
    for (std::size_t nth = 0; nth < cards.size(); ++nth) {
        const int recalls = table.traits(cards[nth]).recalls;
        allowed += recalls;
        if (picks[nth].zone == Zone::discard) {
            ++recalled;
        } else if (recalls > 0) {
            opened_from_hand = true;
        }
    }
    if (recalled == 0) return std::nullopt;
    if (!opened_from_hand) return refuse("kilta.refused.no-recall");
    if (recalled > allowed) return refuse("kilta.refused.too-many-recalled", allowed);
    return std::nullopt;
}

/// Cards from the discard pile ignore these two rules, but their passives lift them for the others.
Verdict check_one_set_and_no_junk(const Table& table, const Picks& picks, const Guises& cards) {
    bool admits_junk = false;
    bool mixes_sets = false;
    for (const Guise& card : cards) {
        admits_junk = admits_junk || table.traits(card).admits_junk;
        mixes_sets = mixes_sets || table.traits(card).mixes_sets;
    }
    std::optional<SetId> set;
    for (std::size_t nth = 0; nth < cards.size(); ++nth) {
        if (picks[nth].zone == Zone::discard) continue;
        const CardId face = cards[nth].face;
        if (table.is_junk(face)) {
            if (!admits_junk) return refuse("kilta.refused.junk-in-stack");
            continue;
        }
        if (set && set != table.card(face).set && !mixes_sets) return refuse("kilta.refused.mixed-sets");
        set = table.card(face).set;
    }
    return std::nullopt;
}

Verdict check_total(const Table& table, const Guises& cards) {
    StackTotal total;
    for (const Guise& card : cards) total = total.with(table, card);
    const int wanted = table.mover().next_stack();
    if (total.can_be(wanted)) return std::nullopt;
    return refuse("kilta.refused.wrong-total", std::clamp(wanted, total.least, total.most), wanted);
}

}  // namespace

Verdict check_stack(const Table& table, const Picks& picks, const Guises& cards) {
    if (cards.empty()) return refuse("kilta.refused.empty-stack", table.mover().next_stack());
    if (cards.size() > max_stack) return refuse("kilta.refused.stack-too-tall", max_stack);
    if (const Verdict refusal = check_recalls(table, picks, cards)) return refusal;
    if (const Verdict refusal = check_one_set_and_no_junk(table, picks, cards)) return refusal;
    return check_total(table, cards);
}

bool may_recall(const Table& table, const Move& build) {
    int room = 0;
    for (std::size_t nth = 0; nth < build.cards.size(); ++nth) {
        int most = 0;
        for (const Copy& way : ways_to_use(table, use_in(table, build, nth))) {
            most = std::max(most, table.traits(way.guise).recalls);
        }
        room += most - (build.cards[nth].zone == Zone::discard ? 1 : 0);
    }
    return room > 0 && build.cards.size() < max_stack;
}

}  // namespace gamenight::kilta
