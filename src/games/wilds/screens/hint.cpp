#include "games/wilds/screens/table.hpp"
#include "games/wilds/text/notation.hpp"

namespace gamenight::wilds::screens {

std::string WildsTable::space_id(Space space) {
    return path("space", spell(space));
}

std::string WildsTable::use_id(const Move& move) {
    const std::string id = path("use", word_for(verb_words, move.verb));
    return move.focus ? path(path(id, move.focus->step + 1U), index(move.focus->field)) : id;
}

std::vector<std::string> WildsTable::controls_for(const Move& move) const {
    if (!risky_.empty()) return {risky_.back() == move ? "risk/agree" : "risk/cancel"};
    if (aimed_) {
        Move so_far = move;
        while (so_far.arguments.size() > aimed_->arguments.size()) so_far.arguments.pop_back();
        if (so_far != *aimed_) return {"cancel"};
        return {std::visit(
            Overloaded{[](Seat seat) { return path("aim", seat); }, [](Space space) { return space_id(space); }},
            move.arguments[so_far.arguments.size()])};
    }
    const std::string action = path("action", word_for(verb_words, move.verb));
    const auto held = [&](const std::string& id) { return std::vector{opened_ ? use_id(move) : id}; };
    switch (move.verb) {
        case Verb::climb:
        case Verb::jump:
        case Verb::glide: return {travel_ == move.verb ? "" : action, space_id(*move.to)};
        case Verb::start:
        case Verb::fall: return {move.to ? space_id(*move.to) : action};
        case Verb::strike: return {action, path("strike", static_cast<std::size_t>(move.amount))};
        case Verb::activate: return {move.items.empty() ? "activate" : path("activate", move.items[0] + 1U)};
        case Verb::skill: return held(path(path("card", move.seat), move.items[0] + 1U));
        case Verb::eat:
        case Verb::throw_mushroom: return held(path(path("mushroom", move.seat), move.items[0] + 1U));
        case Verb::ability: return held(path("ability", move.seat));
        case Verb::let_go: return held(path("climber", move.seat));
        case Verb::pick: return {path("pick", move.seat)};
        default: break;
    }
    std::vector<std::string> ids{action};
    for (const std::uint8_t card : move.items) ids.push_back(path("discard", card + 1U));
    return ids;
}

}  // namespace gamenight::wilds::screens
