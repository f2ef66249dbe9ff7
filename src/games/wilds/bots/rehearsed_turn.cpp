#include "games/wilds/bots/rehearsed_turn.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "games/wilds/bots/turn_search.hpp"
#include "games/wilds/rules/rules.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds {

namespace {

int crystal_points(const Table& table) {
    int points = 0;
    for (const Crystal& crystal : table.crystals) points += crystal.value;
    return points;
}

bool is_travel(Verb verb) {
    return verb == Verb::climb || verb == Verb::jump || verb == Verb::glide;
}

/// `count` is how many like moves in a row end with this one.
std::string order_for(const Table& table, const Move& move, int count, const text::Names& names,
                      const text::Words& words) {
    const Climber& climber = table.climber(move.seat);
    const auto naming = [&](const std::string& verb, const Localised& what) {
        std::vector<std::string> targets;
        for (const Argument& argument : move.arguments)
            targets.push_back(std::visit(
                Overloaded{[&](Seat seat) { return names[index(seat)]; }, [](Space space) { return label(space); }},
                argument));
        return words("wilds.coach." + verb, {{"what", what}}) +
               (targets.empty() ? "" : " (" + text::join(targets, ", ") + ')');
    };
    const auto skill = [&] { return table.content->skills[climber.hand[move.items[0]]].name; };
    const auto mushroom = [&] { return table.content->mushrooms[climber.mushrooms[move.items[0]]].name; };
    switch (move.verb) {
        case Verb::start:
        case Verb::climb:
        case Verb::jump:
        case Verb::glide: return words("wilds.coach.go", {{"space", label(*move.to)}});
        case Verb::strike: return words("wilds.coach.strike", {{"n", move.amount}});
        case Verb::rest: return words("wilds.action.rest");
        case Verb::mend: return words("wilds.coach.mend", {{"n", count}});
        case Verb::activate: return move.items.empty() ? words("wilds.activate-empty") : naming("activate", skill());
        case Verb::fall:
            return move.to ? words("wilds.fall-to", {{"space", label(*move.to)}}) : words("wilds.coach.land");
        case Verb::skill: return naming(move.focus ? "play-focused" : "play", skill());
        case Verb::ability: return naming("use", table.ability(move.seat)->name);
        case Verb::eat: return naming("eat", mushroom());
        case Verb::throw_mushroom: return naming("throw", mushroom());
        case Verb::let_go: return words("wilds.use.let-go");
        case Verb::pick: return words("wilds.use.pick");
        default: return words("wilds.finish");
    }
}

/// Something that can be counted at the end of a turn. Less is better.
struct Measure {
    std::string_view phrase;
    int (*of)(const Table&);
    int weight;  // roughly in points, to tell which difference matters most
};

template <int (*Of)(const Climber&)>
int party_total(const Table& table) {
    int total = 0;
    for (const Climber& climber : table.climbers) total += Of(climber);
    return total;
}

int steps_to_crystal(const Table& table) {
    const std::optional<Space> at = table.climber(table.active).at;
    if (!at || table.crystals.empty()) return 0;
    return distance(
        *at, std::ranges::min(table.crystals, {}, [&](const Crystal& each) { return distance(*at, each.at); }).at);
}

constexpr auto measures = std::to_array<Measure>({
    {"defeats", party_total<[](const Climber& each) { return each.defeated ? 1 : 0; }>, 100},
    {"crystals", crystal_points, 4},
    {"blight", party_total<[](const Climber& each) { return each.blight; }>, 5},
    {"damage", party_total<[](const Climber& each) { return each.damage; }>, 3},
    {"injuries", party_total<[](const Climber& each) { return static_cast<int>(each.injuries.size()); }>, 8},
    {"cards", party_total<[](const Climber& each) { return -static_cast<int>(each.hand.size() + each.deck.size()); }>,
     1},
    {"steps", steps_to_crystal, 2},
});

}  // namespace

RehearsedTurn RehearsedTurn::of(const State& start, std::span<const Move> moves) {
    RehearsedTurn turn{.end = start};
    for (const Move& move : moves) {
        if (move.verb == Verb::end || turn.end.turn != start.turn || !turn.end.threat_is_revealed()) break;
        const State before = turn.end;
        if (apply(turn.end, move, &turn.events)) break;
        turn.stages.push_back({before, move});
    }
    turn.unspent = turn.end.ap;
    if (turn.end.turn == start.turn && !turn.end.is_over()) ai::play_out_threat(turn.end, &turn.events);
    return turn;
}

int RehearsedTurn::crystals_struck() const {
    return stages.empty() ? 0 : crystal_points(stages.front().table) - crystal_points(end);
}

int RehearsedTurn::harm() const {
    int total = 0;
    for (const Climber& climber : end.climbers) total += climber.damage + climber.blight;
    return total;
}

std::string RehearsedTurn::orders(const text::Names& names, const text::Words& words, std::size_t first_stage) const {
    std::vector<std::string> all;
    int count = 1;
    for (std::size_t at = first_stage; at < stages.size(); ++at, ++count) {
        const auto& [table, move] = stages[at];
        const Verb next = at + 1 < stages.size() ? stages[at + 1].move.verb : Verb::end;
        if ((is_travel(move.verb) && is_travel(next)) || (move.verb == Verb::mend && next == Verb::mend)) continue;
        const std::string order = order_for(table, move, std::exchange(count, 0), names, words);
        all.push_back(move.seat == table.active ? order : names[index(move.seat)] + ": " + order);
    }
    return all.empty() ? words("wilds.finish") : text::join(all, " → ");
}

std::string RehearsedTurn::outcome(const text::Names& names, const text::Words& words) const {
    if (end.phase == Phase::won) return words("wilds.coach.wins");
    std::map<std::string, text::Names> victims;  // by what befalls them
    for (std::size_t at = 0; at < end.seat_count(); ++at) {
        const Seat seat = id_at<Seat>(at);
        std::vector<std::string> harms;
        const auto count = [&]<class Kind>(const auto& amount) {
            int total = 0;
            for (const Event& event : events) {
                if (const Kind* each = std::get_if<Kind>(&event); each != nullptr && each->seat == seat)
                    total += amount(*each);
            }
            return total;
        };
        const auto once = [](const auto& /*event*/) { return 1; };
        for (const Effect harm : {Effect::damage, Effect::blight, Effect::lose_grip}) {
            const int n =
                count.operator()<Affected>([&](const Affected& each) { return each.effect == harm ? each.n : 0; });
            if (n > 0) harms.push_back(summarise({harm, n}, words));
        }
        if (const int n = count.operator()<Injured>(once); n > 0)
            harms.push_back(summarise({Effect::injure, n}, words));
        if (count.operator()<FallBegan>(once) > 0) harms.push_back(words("wilds.toll.falls"));
        if (count.operator()<Defeated>(once) > 0) harms.push_back(words("wilds.toll.defeated"));
        if (!harms.empty()) victims[text::join(harms, ", ")].push_back(names[at]);
    }
    std::vector<std::string> prices;
    prices.reserve(victims.size());
    for (const auto& [harms, who] : victims) prices.push_back(harms + " (" + text::join(who, ", ") + ')');
    std::vector<std::string> sentences;
    if (crystals_struck() > 0) sentences.push_back(words("wilds.coach.takes-off", {{"n", crystals_struck()}}));
    if (const int steps = steps_to_crystal(end); end.climber(end.active).at)
        sentences.push_back(words(steps == 0 ? "wilds.coach.ends-on" : "wilds.coach.ends-near", {{"n", steps}}));
    sentences.push_back(
        words(prices.empty() ? "wilds.coach.no-harm" : "wilds.coach.accepts", {{"harm", text::join(prices, "; ")}}));
    return text::join(sentences, " ");
}

std::string RehearsedTurn::against(const RehearsedTurn& other, const text::Words& words) const {
    const auto excess = [&](const Measure& measure) {
        // A crystal that was left standing is near, but that is no merit.
        const bool is_comparable = measure.phrase != "steps" || end.crystals.size() == other.end.crystals.size();
        return is_comparable ? measure.of(end) - measure.of(other.end) : 0;
    };

    const auto [best, worst] =
        std::ranges::minmax(measures, {}, [&](const Measure& each) { return excess(each) * each.weight; });
    if (excess(worst) <= 0) return "";
    const std::string drawback = words("wilds.coach.more." + std::string(worst.phrase), {{"n", excess(worst)}});
    if (excess(best) >= 0) return words("wilds.coach.it-would", {{"worse", drawback}});
    return words("wilds.coach.it-would-but",
                 {{"better", words("wilds.coach.less." + std::string(best.phrase), {{"n", -excess(best)}})},
                  {"worse", drawback}});
}

}  // namespace gamenight::wilds
