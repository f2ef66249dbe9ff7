#include "games/kilta/text/wording.hpp"

#include "games/kilta/text/deeds.hpp"

namespace gamenight::kilta {

std::string explain(const Content& content, const Refusal& refusal, const text::Words& words) {
    const Localised card = refusal.card == no_card ? Localised() : content.cards[refusal.card].name;
    const std::string set = refusal.set ? words(content.sets[*refusal.set].name) : "";
    return words(refusal.rule, {{"card", card}, {"set", set}, {"n", refusal.n}, {"m", refusal.m}});
}

std::vector<text::LogLine> narrate(const Content& content, std::span<const Event> events, const text::Names& names,
                                   const text::Words& words) {
    std::vector<text::LogLine> lines;
    for (Deed& deed : deeds_in(content, events, names, words)) lines.push_back(std::move(deed.line));
    return lines;
}

}  // namespace gamenight::kilta
