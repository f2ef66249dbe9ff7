#include "games/wilds/composer/next_offers.hpp"

#include "games/wilds/composer/holdings.hpp"
#include "games/wilds/composer/prompt.hpp"
#include "games/wilds/text/notation.hpp"

namespace gamenight::wilds {

namespace {

/// What is opened to make the move. For one that uses no card, ability or mushroom it is the figure.
Holding holding_of(const Move& move) {
    const bool is_mushroom = move.verb == Verb::eat || move.verb == Verb::throw_mushroom;
    if (move.verb == Verb::skill || is_mushroom)
        return {is_mushroom ? Holding::Kind::mushroom : Holding::Kind::skill, move.seat, move.items[0]};
    return {move.verb == Verb::ability ? Holding::Kind::ability : Holding::Kind::figure, move.seat, 0};
}

}  // namespace

std::vector<std::string> offers_towards(std::span<const Move> plan, const WildsComposer& composer,
                                        const std::optional<Holding>& opened) {
    const Move& move = plan.front();
    const auto begins_with = [&](const std::vector<Move>& moves) {
        return std::ranges::mismatch(moves, plan).in1 == moves.end();
    };
    if (!composer.risky().empty()) return {begins_with(composer.risky()) ? "risk/agree" : "risk/cancel"};
    if (!composer.passing().empty()) return {begins_with(composer.passing()) ? "way/past" : "cancel"};
    for (std::size_t steps = plan.size(); steps > 1; --steps) {
        const auto& ways = composer.previews().ways();
        const auto way = plan[steps - 1].to ? ways.find(*plan[steps - 1].to) : ways.end();
        if (way != ways.end() && std::ranges::equal(composer.preferred(way->second).moves, plan.first(steps)))
            return {space_id(way->first)};
    }
    if (composer.aimed()) {
        Move so_far = move;
        while (so_far.arguments.size() > composer.aimed()->arguments.size()) so_far.arguments.pop_back();
        // A card opens aimed for its plain use, with the buttons for the others still on show.
        const bool is_open = opened == holding_of(move);
        if (so_far != *composer.aimed()) return {is_open ? use_id(move) : "cancel"};
        return {std::visit(
            Overloaded{[](Seat seat) { return path("aim", seat); }, [](Space space) { return space_id(space); }},
            move.arguments[so_far.arguments.size()])};
    }
    const std::string action = path("action", word_for(verb_words, move.verb));
    const auto held = [&](const std::string& id) {
        return std::vector{opened == holding_of(move) ? use_id(move) : id};
    };
    switch (move.verb) {
        case Verb::climb:
        case Verb::jump:
        case Verb::glide: return {composer.travel() == move.verb ? "" : action, space_id(*move.to)};
        case Verb::start:
        case Verb::fall: return {move.to ? space_id(*move.to) : action};
        case Verb::strike: return {action, path("strike", static_cast<std::size_t>(move.amount))};
        case Verb::activate: return {move.items.empty() ? "activate" : path("activate", move.items[0] + 1U)};
        case Verb::skill: return held(path(path("card", move.seat), move.items[0] + 1U));
        case Verb::eat:
        case Verb::throw_mushroom: return held(path(path("mushroom", move.seat), move.items[0] + 1U));
        case Verb::ability: return held(path("ability", move.seat));
        case Verb::let_go: return held(path("climber", move.seat));
        case Verb::end: return {composer.is_taught() ? action : "action/finish"};
        case Verb::pick: return {path("pick", move.seat)};
        default: break;
    }
    std::vector<std::string> ids{action};
    for (const std::uint8_t card : move.items) ids.push_back(path("discard", card + 1U));
    return ids;
}

}  // namespace gamenight::wilds
