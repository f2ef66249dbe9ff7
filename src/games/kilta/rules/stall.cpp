#include "games/kilta/rules/stall.hpp"

#include <algorithm>

namespace gamenight::kilta {

StackTally StackTally::with(const Table& table, const Guise& card, Zone from) const {
    const Traits traits = powers_of(table, card.face);
    StackTally more = *this;
    more.total = total.with(table, card);
    more.may_recall += traits.recalls;
    more.is_banned = is_banned || kilta::is_banned(table, Quantity::no_building, card.face);
    more.mixes_sets = mixes_sets || traits.mixes_sets;
    more.admits_junk = admits_junk || traits.admits_junk;
    if (from == Zone::discard) {
        ++more.recalled;
        return more;
    }
    more.hand_recalls = hand_recalls || traits.recalls > 0;
    if (table.is_junk(card.face)) {
        more.has_junk = true;
    } else {
        more.set = table.card(card.face).set;
        more.has_two_sets = has_two_sets || (set && set != more.set);
    }
    return more;
}

Verdict StackTally::verdict(int wanted) const {
    if (total.cards == 0) return refuse("kilta.refused.empty-stack", wanted);
    if (is_banned) return refuse("kilta.refused.no-building");
    if (total.cards > max_stack) return refuse("kilta.refused.stack-too-tall", max_stack);
    if (recalled > 0 && !hand_recalls) return refuse("kilta.refused.no-recall");
    if (recalled > may_recall) return refuse("kilta.refused.too-many-recalled", may_recall);
    if (has_junk && !admits_junk) return refuse("kilta.refused.junk-in-stack");
    if (has_two_sets && !mixes_sets) return refuse("kilta.refused.mixed-sets");
    if (total.can_be(wanted)) return std::nullopt;
    return refuse("kilta.refused.wrong-total", std::clamp(wanted, total.least, total.most), wanted);
}

Verdict check_stack(const Table& table, const Picks& picks, const Guises& cards) {
    StackTally tally = StackTally::start(table);
    for (std::size_t nth = 0; nth < cards.size(); ++nth) tally = tally.with(table, cards[nth], picks[nth].zone);
    return tally.verdict(stack_total(table));
}

bool may_recall(const Table& table, const Move& build) {
    int room = free_recalls(table);
    for (std::size_t nth = 0; nth < build.cards.size(); ++nth) {
        int most = 0;
        for (const Copy& way : ways_to_use(table, use_in(table, build, nth))) {
            most = std::max<int>(most, powers_of(table, way.guise.face).recalls);
        }
        room += most - (build.cards[nth].zone == Zone::discard ? 1 : 0);
    }
    return room > 0 && build.cards.size() < max_stack;
}

}  // namespace gamenight::kilta
