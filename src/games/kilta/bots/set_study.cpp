#include "games/kilta/bots/set_study.hpp"

#include "games/kilta/bots/playout.hpp"
#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/rules.hpp"
#include "sim/job.hpp"

namespace gamenight::kilta {
namespace {

using Purchases = std::array<std::size_t, min_players>;

/// A card whose abilities are all changes or copying has no moment of its own, so it counts when it is paid or built
/// with.
bool works_when_spent(const CardDefinition& card) {
    return !card.is_technique() &&
           std::ranges::all_of(card.abilities, [&](const Ability& each) { return each.kind == Ability::Kind::change; });
}

void note_edge(SetStudy::Edge& edge, const Purchases& bought, std::optional<Seat> winner) {
    if (!winner || bought[0] == bought[1]) return;
    ++edge.games;
    edge.wins += (bought[0] > bought[1]) == (*winner == Seat{}) ? 1 : 0;
}

}  // namespace

int SetStudy::compare(SetId set) const {
    Edge own;
    Edge others;
    for (const auto& [id, found] : sets) {
        (id == set ? own : others).games += found.edge.games;
        (id == set ? own : others).wins += found.edge.wins;
    }
    if (own.games == 0) return 0;
    const sim::Interval interval = sim::wilson_interval(own.wins, own.games);
    const double usual = sim::share(others.wins, others.games);
    return usual < interval.low ? 1 : usual > interval.high ? -1 : 0;
}

void SetStudy::play(const Content& content, SetId set, sim::Level level) {
    // The same games for every version of a set, so that a change shows.
    Random random(games);
    const Setup setup{.sets = random_sets(content, min_players, random, Boxes::all, {set})};
    std::map<CardId, Purchases> of_cards;
    std::map<SetId, Purchases> of_sets;
    const Overloaded note{[&](const Bought& bought) {
                              ++of_cards[bought.card][index(bought.seat)];
                              ++of_sets[content.cards[bought.card].set][index(bought.seat)];
                          },
                          [&](const Played& played) { ++cards[played.card].used; },
                          [&](const Triggered& triggered) {
                              if (triggered.source.face != no_card && triggered.source.ability != Source::technique)
                                  ++cards[triggered.source.face].used;
                          },
                          [&](const GaveUp& stop) { stopped += stop.source.set == set ? 1 : 0; },
                          [](const auto& /*other*/) {}};
    const auto watch = [&](const State& state, const sim::Advice<Move>& advice) {
        sim::interruption_point();
        const Move& move = advice.move;
        for (const Pick& pick : move.cards) {
            const CardId card = card_at(state, move, pick);
            if (move.verb == Verb::use || (move.verb <= Verb::build && works_when_spent(content.cards[card])))
                ++cards[card].used;
        }
        State after = copy_of(state);
        Events events;
        apply_legal(after, move, &events);
        for (const Event& event : events) std::visit(note, event);
    };
    const Playout playout =
        play_out(new_game(content, setup, random.next_seed()), std::array{level, level}, {.on_move = watch});

    ++games;
    turns += static_cast<std::size_t>(playout.turns);
    unfinished += playout.winner ? 0 : 1;
    for (const auto& [card, bought] : of_cards) {
        cards[card].bought += bought[0] + bought[1];
        note_edge(cards[card].edge, bought, playout.winner);
    }
    for (const SetId each : setup.sets) {
        ++sets[each].games;
        sets[each].bought += of_sets[each][0] + of_sets[each][1];
        note_edge(sets[each].edge, of_sets[each], playout.winner);
    }
}

}  // namespace gamenight::kilta
