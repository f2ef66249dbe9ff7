#include "games/kilta/rules/run_secrets.hpp"

#include "games/kilta/rules/answers.hpp"
#include "games/kilta/rules/copying.hpp"
#include "games/kilta/rules/interpreter.hpp"
#include "games/kilta/rules/places.hpp"

#include <algorithm>

namespace gamenight::kilta {
namespace {

constexpr std::uint8_t unknown_position = UINT8_MAX;

bool is_secret(const Located& where) {
    return is_hidden(where.place.zone);
}

/// A view sorts the others' hands, and must not tell where in a hidden place a card lies that it does not show.
Located as_shown(const View& seen, CardId id, const Located& where, const Locations& taken = {}) {
    if (!is_secret(where)) return where;
    const bool is_sorted = where.place.zone == Zone::hand && seen.viewer.seat != where.place.owner;
    return find_again(seen, id, {where.place, is_sorted ? std::uint8_t{0} : where.at}, taken)
        .value_or(Located{where.place, unknown_position});
}

void relocate(const View& seen, const State& state, auto& cards) {
    Locations taken;
    for (Located& where : cards) {
        where = as_shown(seen, card_at(state, where), where, taken);
        taken.push_back(where);
    }
}

void hide_asking(View& seen, const State& state) {
    Asking& asking = seen.asking;
    for (auto& answer : asking.cards) {
        if (!answer || seen.viewer.seat == answer->by) {
            if (answer) relocate(seen, state, answer->cards);
            continue;
        }
        for (Located& where : answer->cards) {
            if (is_secret(where)) where.at = unknown_position;
        }
        asking.target = {};
    }
    if (seen.viewer.seat == asking.chooser) return relocate(seen, state, asking.candidates);

    if (seen.question == Question::cards &&
        (asking.candidates.empty() || std::ranges::any_of(asking.candidates, is_secret))) {
        asking.candidates.clear();
        asking.least = asking.most = 0;
        asking.orders_rest = false;
    }
    // How much a hand could pay.
    if (seen.question == Question::number && asking_step(seen).block == Block::pay) asking.most = asking.least;
}

/// One of the place's cards that are not taken yet.
std::optional<Located> any_card_in(const Table& table, Place place, const auto& taken, Random& random) {
    Locations cards = cards_in(table, place);
    cards.erase_if([&](const Located& where) { return taken.contains(where); });
    return cards.empty() ? std::nullopt : std::optional(random.pick(cards));
}

void imagine_answers(State& state, Random& random) {
    for (auto& answer : state.asking.cards) {
        for (std::size_t nth = 0; answer && nth < answer->cards.size(); ++nth) {
            Located& where = answer->cards[nth];
            if (where.at != unknown_position) continue;
            where = *any_card_in(state, where.place, answer->cards, random);
            if (where.place == Place{Zone::hand, state.active})
                state.asking.target = random.pick(ways_to_use(state, use_of_hand_card(state, where.at))).target;
        }
    }
}

/// Has the step ask again. If the cards as they were dealt leave nothing to ask, the question has only `done` left.
void ask_again(State& state) {
    State trial = state;
    trial.question = Question::action;
    trial.asking.clear();
    Dealer dealer(trial, nullptr);
    take_step(dealer);
    const bool asks_the_same =
        trial.question == state.question && trial.running == state.running && trial.asking.part == state.asking.part;
    const auto is_there = [&](const Located& where) { return card_at(state, where) == card_at(trial, where); };
    if (asks_the_same && std::ranges::all_of(trial.asking.candidates, is_there)) state.asking = trial.asking;
}

}  // namespace

bool is_on_offer_to(const Table& table, const Viewer& viewer, const Located& where) {
    return viewer.seat == table.asking.chooser && table.asking.candidates.contains(where);
}

void show_what_is_on_offer(View& seen) {
    if (!seen.viewer.seat) return;
    const Seat viewer = *seen.viewer.seat;
    const auto show = [&](const Located& where) {
        Player& owner = seen.player(where.place.owner);
        if (where.place.zone == Zone::hand) owner.hand[where.at].known_to.add(viewer);
        if (where.place.zone == Zone::deck) owner.deck[where.at].known_to.add(viewer);
        if (where.place.zone == Zone::market_deck) seen.market_deck[where.at].known_to.add(viewer);
        if (where.place.zone == Zone::aside) seen.aside[where.at].known_to.add(viewer);
    };
    if (viewer == seen.asking.chooser) std::ranges::for_each(seen.asking.candidates, show);
    // The step notes who has seen what only when it has all its answers.
    for (const auto& answer : seen.asking.cards) {
        if (answer && answer->by == viewer) std::ranges::for_each(answer->cards, show);
    }
    // To know what is left in one's deck would be to know what has been taken from it.
    const auto is_taken_unseen = [&](const Lifted& card) {
        return card.deck == Place{Zone::deck, viewer} && !card.known_to.contains(viewer);
    };
    if (Player& own = seen.player(viewer); std::ranges::any_of(seen.aside, is_taken_unseen))
        own.planted = static_cast<std::uint8_t>(own.deck.size());
}

void hide_runs(View& seen, const State& state) {
    for (NamedCard& card : seen.named) {
        const bool is_known = knows(seen.viewer, card.known_to);
        if (!is_known) card.id = no_card;
        card.known_to = is_known ? as_known_by(seen.viewer) : SeatSet();
        if (is_secret(card.where)) card.where.at = 0;
    }
    const auto hide_position = [&](Run& run) {
        if (is_secret(run.where) && run.where.place != Place{Zone::hand, seen.viewer.seat.value_or(Seat{UINT8_MAX})})
            run.where.at = 0;
    };
    std::ranges::for_each(seen.running, hide_position);
    std::ranges::for_each(seen.due, hide_position);
    hide_asking(seen, state);
}

void imagine_runs(State& state, const Viewer& viewer, Random& random) {
    Locations taken;
    for (NamedCard& card : state.named) {
        if (card.id != no_card) continue;
        const std::optional<Located> where = any_card_in(state, card.where.place, taken, random);
        card.id = where ? card_at(state, *where) : state.content->junk;
        if (where) taken.push_back(*where);
    }
    if (state.running.empty()) return;
    imagine_answers(state, random);
    if (state.question == Question::cards && viewer.seat != state.asking.chooser && state.asking.candidates.empty())
        ask_again(state);
}

}  // namespace gamenight::kilta
