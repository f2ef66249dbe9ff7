#include "games/wilds/composer/outlook.hpp"

#include <algorithm>

#include "games/wilds/rules/board.hpp"
#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds {

std::vector<Loss> losses_of(const Toll& toll, const text::Words& words) {
    std::vector<Loss> losses;
    for (const auto& [effect, amount] : {std::pair{Effect::damage, toll.damage},
                                         {Effect::blight, toll.blight},
                                         {Effect::lose_grip, toll.grip},
                                         {Effect::injure, toll.injuries}}) {
        const Step step{effect, amount};
        if (amount > 0)
            losses.push_back({effect, describe(step, words), summarise(step, words), std::to_string(amount)});
    }
    if (toll.defeated) {
        losses.push_back({Loss::Sign::defeat, words("wilds.route.defeated"), words("wilds.toll.defeated")});
    } else if (toll.falls) {
        losses.push_back({Loss::Sign::fall, words("wilds.route.falls"), words("wilds.toll.falls")});
    }
    return losses;
}

std::string summarise_toll(const Toll& toll, const text::Words& words) {
    std::vector<std::string> parts;
    if (toll.moved_to) parts.push_back(words("wilds.toll.moved", {{"space", label(*toll.moved_to)}}));
    if (toll.is_caught) parts.push_back(words("wilds.toll.caught"));
    for (const Loss& loss : losses_of(toll, words)) parts.push_back(loss.brief);
    return parts.empty() ? words("wilds.toll.none") : text::join(parts, ", ");
}

std::vector<Loss> consequences_of(const TableView& table, const Route& route) {
    std::vector<Loss> list = losses_of(route.toll, table.words);
    if (const std::string spaces = mushrooms_passed(table, route.moves); !spaces.empty())
        list.push_back({Loss::Sign::mushroom, table.words("wilds.route.mushroom", {{"spaces", spaces}})});
    if (!table.view.threat_is_revealed() || route.toll.is_grave()) return list;
    const Toll then = forecast(table.view, route.moves)[index(table.mover())];
    if (then == Toll{}) {
        list.push_back({Loss::Sign::safe, table.words("wilds.route.safe")});
    } else {
        list.push_back({Loss::Sign::threatened,
                        table.words("wilds.route.threatened", {{"what", summarise_toll(then, table.words)}})});
    }
    if (std::string picked = forecast_if_picked(table, route.moves); !picked.empty())
        list.push_back({Loss::Sign::threatened, std::move(picked)});
    return list;
}

std::string recite_route(const Route& route, const text::Words& words) {
    std::vector<std::string> parts;
    for (auto move = route.moves.begin(); move != route.moves.end();) {
        const auto next =
            std::find_if(move, route.moves.end(), [&](const auto& each) { return each.verb != move->verb; });
        parts.push_back(words("wilds.action." + std::string(word_for(verb_words, move->verb))));
        if (next - move > 1) parts.back() += " ×" + std::to_string(next - move);
        move = next;
    }
    return text::join(parts, " · ");
}

std::string warning_of(const TableView& table, std::span<const Move> moves) {
    // A view does not know which mushroom would be picked, and picking one harms nobody.
    if (moves.back().verb == Verb::pick) return "";
    if (moves.back().verb == Verb::end && table.view.is_last_turn()) return table.words("wilds.risk.last-turn");
    const Tolls tolls = tolls_of(table.view, moves);
    std::vector<std::string> sentences;
    for (const Seat seat : table.view.survivors()) {
        const Toll& toll = tolls[index(seat)];
        const bool means_to_fall = moves.back().verb == Verb::let_go && moves.back().seat == seat;
        if (toll.defeated || (toll.falls && !means_to_fall))
            sentences.push_back(
                table.words(toll.defeated ? "wilds.risk.defeat" : "wilds.risk.fall", {{"name", table.name(seat)}}));
    }
    for (const Space twin :
         moves.back().verb == Verb::end ? twins_lost_with_this_turn(table.view) : std::vector<Space>())
        sentences.push_back(table.words("wilds.risk.twin", {{"space", label(twin)}}));
    if (const auto to =
            moves.size() == 1 && moves[0].verb == Verb::strike ? flight_from(table.view, moves[0]) : std::nullopt)
        sentences.push_back(table.words("wilds.strike-flees", {{"space", label(*to)}}));
    const auto defeats = std::ranges::count(tolls, true, &Toll::defeated);
    if (defeats > 0 && defeats < count_of(table.view.survivors()) && !table.view.final_turns)
        sentences.push_back(table.words("wilds.risk.last-turns"));
    return text::join(sentences, " ");
}

std::string forecast_for_moved(const TableView& table, const Move& move) {
    if (!table.view.threat_is_revealed() || move.verb == Verb::pick || move.verb == Verb::end) return "";
    const Tolls now = tolls_of(table.view, {&move, 1});
    const Tolls then = forecast(table.view, {&move, 1});
    std::vector<std::string> lines;
    for (const Seat seat : table.view.survivors()) {
        const Toll& toll = now[index(seat)];
        if (!toll.moved_to || toll.is_grave()) continue;
        lines.push_back(table.words(then[index(seat)] == Toll{} ? "wilds.moved.safe" : "wilds.moved.threatened",
                                    {{"name", table.name(seat)},
                                     {"space", label(*toll.moved_to)},
                                     {"what", summarise_toll(then[index(seat)], table.words)}}));
    }
    return text::join(lines, "\n");
}

std::string mushrooms_passed(const TableView& table, std::span<const Move> route) {
    const std::vector<Move> moves = with_mushrooms_picked(table.view, route);
    std::vector<std::string> spaces;
    for (std::size_t at = 1; at < moves.size(); ++at) {
        if (moves[at].verb == Verb::pick) spaces.push_back(label(*moves[at - 1].to));
    }
    return text::join(spaces, ", ");
}

std::string forecast_if_picked(const TableView& table, std::span<const Move> route) {
    // A mushroom keeps the cover off its space, so picking it can let the cover spread further.
    const std::vector<Move> picking = with_mushrooms_picked(table.view, route);
    if (picking.size() == route.size()) return "";
    const Toll then = forecast(table.view, picking)[index(table.mover())];
    if (then == forecast(table.view, route)[index(table.mover())]) return "";
    return table.words("wilds.route.if-picked", {{"what", summarise_toll(then, table.words)}});
}

std::string describe_remedy(const TableView& table, const Previews& previews, const Move& remedy) {
    const Tolls then = forecast(table.view, {&remedy, 1});
    std::vector<std::string> lines{
        table.words(remedy.verb == Verb::activate ? "wilds.remedy.in-slot" : "wilds.remedy.used")};
    for (const Seat seat : table.view.survivors()) {
        if (then[index(seat)] != previews.forecast()[index(seat)])
            lines.push_back(table.name(seat) + ": " + summarise_toll(then[index(seat)], table.words));
    }
    return text::join(lines, "\n");
}

std::string describe_space(const TableView& table, Space space) {
    const Terrain& terrain = table.view.terrain(space);
    std::vector<std::string> lines{label(space) + " · " + table.words(terrain.name), describe(terrain, table.words)};
    if (terrain.air && table.view.covered.contains(space)) {
        const Terrain& beneath = table.content().terrain[table.view.giant().terrain_at(space, table.view.pose)];
        lines.push_back(table.words("wilds.space.beneath", {{"name", beneath.name}}));
    }
    if (const auto at = table.view.crystal_at(space)) {
        const Crystal& crystal = table.view.crystals[*at];
        lines.push_back(table.words(crystal.blighted ? "wilds.space.blighted-crystal" : "wilds.space.crystal",
                                    {{"n", crystal.value}}));
        if (crystal.order > 0)
            lines.push_back(table.words(table.view.is_sealed(crystal) ? "wilds.space.sealed" : "wilds.space.unsealed",
                                        {{"n", crystal.order}}));
    }
    for (const Crystal& printed : table.view.giant().crystals_in(table.view.pose)) {
        if (printed.at != space) continue;
        if (printed.regrows) lines.push_back(table.words("wilds.space.regrows"));
        if (table.view.is_missed_twin(printed))
            lines.push_back(table.words("wilds.space.missed-twin", {{"what", twin_label(printed)}}));
    }
    if (const auto at = table.view.crystal_at(space); at && table.view.crystals[*at].twin > 0)
        lines.push_back(table.words("wilds.space.twin", {{"what", twin_label(table.view.crystals[*at])}}));
    if (const auto at = table.view.token_at(space); at && !table.content().terrain[table.view.tokens[*at].kind].ledge)
        lines.push_back(describe_token(table.content().terrain[table.view.tokens[*at].kind], table.words));
    if (table.view.pursuer == space)
        lines.push_back(describe_pursuer(table.content().terrain[table.view.giant().pursuer->kind], table.words));
    if (table.view.site_at(space)) lines.push_back(table.words("wilds.space.mushroom"));
    if (const auto other = table.view.giant().passage_from(space))
        lines.push_back(table.words("wilds.space.passage", {{"space", label(*other)}}));
    std::erase(lines, "");
    return text::join(lines, "\n");
}

std::string toll_of_move(const TableView& table, const Move& move) {
    const Tolls tolls = tolls_of(table.view, {&move, 1});
    std::vector<std::string> parts;
    for (const Seat seat : table.view.survivors()) {
        if (tolls[index(seat)] != Toll{})
            parts.push_back(table.name(seat) + ": " + summarise_toll(tolls[index(seat)], table.words));
    }
    return text::join(parts, "; ");
}

}  // namespace gamenight::wilds
