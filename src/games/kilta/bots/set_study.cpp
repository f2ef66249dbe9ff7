#include "games/kilta/bots/set_study.hpp"

#include "games/kilta/bots/playout.hpp"
#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/rules.hpp"
#include "sim/job.hpp"

namespace gamenight::kilta {
namespace {

/// A card whose abilities are all changes or copying has no moment of its own, so it counts when it is paid or built
/// with.
bool works_when_spent(const CardDefinition& card) {
    return !card.is_technique() &&
           std::ranges::all_of(card.abilities, [&](const Ability& each) { return each.kind == Ability::Kind::change; });
}

/// From the other sets, and as near in value as there is.
CardId rival_of(const Content& content, const Setup& setup, CardId card, Random& random) {
    std::vector<CardId> others;
    for (const SetId set : setup.sets) {
        if (set != content.cards[card].set) std::ranges::copy(content.sets[set].cards, std::back_inserter(others));
    }
    random.shuffle(others);
    return std::ranges::min(
        others, {}, [&](CardId each) { return std::abs(content.cards[each].value - content.cards[card].value); });
}

void deal_in_place_of_junk(State& state, Seat seat, CardId card) {
    auto& deck = state.player(seat).deck;
    if (auto* junk = std::ranges::find(deck, state.content->junk, &HiddenCard::id); junk != deck.end()) junk->id = card;
}

}  // namespace

int SetStudy::Edge::side() const {
    const sim::Interval interval = sim::wilson_interval(wins, games);
    return games == 0 ? 0 : interval.low > 0.5 ? 1 : interval.high < 0.5 ? -1 : 0;
}

void SetStudy::play(const Content& content, SetId set, sim::Level level) {
    // The same games for every version of a set, so that a change shows.
    Random random(games);
    const Setup setup{.sets = random_sets(content, min_players, random, Boxes::all, {set})};
    State start = new_game(content, setup, random.next_seed());
    const std::vector<CardId>& own = content.sets[set].cards;
    const CardId tried = own.empty() ? content.junk : own[games % own.size()];
    const std::array dealt{tried, rival_of(content, setup, tried, random)};
    for (const Seat seat : {Seat{0}, Seat{1}}) deal_in_place_of_junk(start, seat, dealt[index(seat)]);
    const Overloaded note{[&](const Bought& bought) {
                              ++cards[bought.card].bought;
                              ++sets[content.cards[bought.card].set].bought;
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
    const Playout playout = play_out(start, std::array{level, level}, {.on_move = watch});

    ++games;
    turns += static_cast<std::size_t>(playout.turns);
    unfinished += playout.winner ? 0 : 1;
    for (const SetId each : setup.sets) ++sets[each].games;
    for (const Seat seat : {Seat{0}, Seat{1}}) {
        const CardId card = dealt[index(seat)];
        for (Edge* edge : {&cards[card].edge, &sets[content.cards[card].set].edge}) {
            ++edge->games;
            edge->wins += playout.winner == seat ? 1 : 0;
        }
    }
}

}  // namespace gamenight::kilta
