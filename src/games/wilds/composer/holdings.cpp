#include "games/wilds/composer/holdings.hpp"

#include "games/wilds/rules/check.hpp"
#include "games/wilds/rules/climber.hpp"
#include "games/wilds/rules/moves.hpp"
#include "games/wilds/rules/skills.hpp"
#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds {

std::vector<Offer> uses_of(const TableView& table, WildsComposer& composer, const Holding& holding) {
    const Seat seat = holding.seat;
    std::vector<Offer> offers;
    const auto add = [&](const Move& move, std::string label, std::string note = {}) {
        offers.push_back(composer.offer(use_id(move), move, std::move(label), Emphasis::lit, std::move(note)));
        offers.back().key = play::digit_for(offers.size() - 1);
    };
    switch (holding.kind) {
        case Holding::Kind::skill: {
            Move skill = move_with(Verb::skill, seat, holding.at);
            if (!check_moment(table.view, seat, Verb::activate)) {
                const Move activation = move_with(Verb::activate, seat, holding.at);
                add(activation, table.words("wilds.use.activate", {{"n", points_from(table.view, activation)}}));
            }
            add(skill, table.words("wilds.use.skill"));
            if (!table.view.climber(seat).focused) break;
            const Steps& steps = steps_of(table.view, skill);
            for (const Focus focus : numbers_in(steps)) {
                skill.focus = focus;
                const Step raised = with_focus(steps[focus.step], focus.step, focus);
                add(skill, table.words("wilds.use.focus"),
                    focus.field == Focus::Field::range ? table.words("wilds.range", {{"n", raised.range}})
                                                       : summarise(raised, table.words));
            }
            break;
        }
        case Holding::Kind::ability:
            add({.verb = Verb::ability, .seat = seat}, table.words("wilds.use.ability"));
            break;
        case Holding::Kind::mushroom:
            add(move_with(Verb::eat, seat, holding.at), table.words("wilds.use.eat"));
            if (table.view.seat_count() > 1)
                add(move_with(Verb::throw_mushroom, seat, holding.at), table.words("wilds.use.throw"));
            break;
        case Holding::Kind::figure:
            // These have the same letters as everywhere else, so that no stray digit starts a fall.
            add({.verb = Verb::pick, .seat = seat}, table.words("wilds.use.pick"));
            offers.back().key = 'p';
            add({.verb = Verb::let_go, .seat = seat}, table.words("wilds.use.let-go"));
            offers.back().key = 'f';
            break;
        case Holding::Kind::injury: break;
    }
    return offers;
}

std::optional<Move> usual_use(const Holding& holding) {
    if (holding.kind == Holding::Kind::skill) return move_with(Verb::skill, holding.seat, holding.at);
    if (holding.kind == Holding::Kind::mushroom) return move_with(Verb::eat, holding.seat, holding.at);
    if (holding.kind == Holding::Kind::ability) return Move{.verb = Verb::ability, .seat = holding.seat};
    return std::nullopt;
}

std::string use_id(const Move& move) {
    const std::string id = path("use", word_for(verb_words, move.verb));
    return move.focus ? path(path(id, move.focus->step + 1U), index(move.focus->field)) : id;
}

bool is_usable(const TableView& table, const Holding& holding) {
    const auto can = [&](Verb verb) { return !check_draft(table.view, move_with(verb, holding.seat, holding.at)); };
    if (table.bots.contains(holding.seat) || !table.locked.empty()) return false;
    switch (holding.kind) {
        case Holding::Kind::skill: return !check_moment(table.view, holding.seat, Verb::activate) || can(Verb::skill);
        case Holding::Kind::ability: return !check_draft(table.view, {.verb = Verb::ability, .seat = holding.seat});
        case Holding::Kind::mushroom: return can(Verb::eat) || can(Verb::throw_mushroom);
        default: return false;
    }
}

const Move* remedy_in(const Previews& previews, const Holding& holding) {
    const auto by = [&](Verb verb) { return previews.remedy(holding.seat, verb, holding.at); };
    switch (holding.kind) {
        case Holding::Kind::skill: return by(Verb::activate) != nullptr ? by(Verb::activate) : by(Verb::skill);
        case Holding::Kind::ability: return by(Verb::ability);
        case Holding::Kind::mushroom: return by(Verb::eat);
        default: return nullptr;
    }
}

}  // namespace gamenight::wilds
