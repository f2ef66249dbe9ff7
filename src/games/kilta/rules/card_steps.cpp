#include <algorithm>
#include <array>

#include "games/kilta/rules/abilities.hpp"
#include "games/kilta/rules/actions.hpp"
#include "games/kilta/rules/places.hpp"
#include "games/kilta/rules/stall.hpp"
#include "games/kilta/rules/steps.hpp"

namespace gamenight::kilta {
namespace {

/// A card in the air, and where it lay.
struct Carried {
    Lifted card;
    Located from;
};
using Load = FixedVector<Carried, max_cards>;

/// Who sees a card as it is put there.
SeatSet onlookers_at(const Task& task, Place place) {
    if (place.zone == Zone::hand || place.zone == Zone::reserve) return SeatSet(place.owner);
    if (place.zone == Zone::aside && !task.step.is_face_down) return SeatSet(task.run.source.owner);
    return is_hidden(place.zone) ? SeatSet() : SeatSet::everyone();
}

/// Lifts the cards in their order. `others` are yet to be lifted, and are kept pointing at theirs.
Load lift_all(Dealer& dealer, const Locations& cards, std::optional<SeatSet> witnesses, SeatSet onlookers,
              Locations& others) {
    Load load;
    Locations left;
    left.copy_from(cards);
    for (std::size_t nth = 0; nth < cards.size(); ++nth) {
        const Located where = left[nth];
        // Whoever sees a card leave a hand knows which it was. Its place in a deck stays a secret.
        const bool is_held = where.place.zone == Zone::hand || where.place.zone == Zone::reserve;
        load.push_back(
            {dealer.lift(where, is_held ? witnesses.value_or(SeatSet()) | onlookers : witnesses), cards[nth]});
        // The top card of a pile leaves no gap.
        const bool is_piled = is_deck(where.place.zone) || where.place.zone == Zone::discard;
        if (is_piled && card_at(dealer.state(), where) == no_card) continue;
        for (Located& other : std::span(left).subspan(nth + 1)) close_gap(where, other);
        for (Located& other : others) close_gap(where, other);
        close_gaps(dealer.state(), where);
    }
    return load;
}

NamedCard set_down(Dealer& dealer, const Carried& carried, Place place, std::optional<std::size_t> at = {}) {
    State& state = dealer.state();
    const NamedCard placed = dealer.put(carried.card, place, at);
    if (carried.from.place.zone == Zone::in_play) state.running[carried.from.at].where = placed.where;
    follow_card(state, carried.from, placed);
    return placed;
}

void deliver(const Task& task, Carried carried, Place place, std::optional<std::size_t> at, Name name) {
    if (place.zone == Zone::aside) carried.card.known_to = carried.card.known_to | onlookers_at(task, place);
    const NamedCard placed = set_down(task.dealer, carried, place, at);
    name_card(task.state(), task.run, name, placed);
    // It counts for the player who loses it, on their own turn.
    const bool is_thrown = placed.where.place.zone == Zone::bin && has_owner(carried.from.place.zone) &&
                           carried.from.place.owner == task.state().active;
    if (is_thrown && task.state().is_lively())
        announce_to(task.dealer, Occasion::thrown, placed.id, placed, std::array{placed});
}

/// The first card ends on top of a deck. Anywhere else they are laid down one by one.
void deliver_all(const Task& task, const Load& load, Place place, const Destination& to, Name name) {
    const bool is_under = to.end == Destination::End::bottom && place.zone != Zone::market && place.zone != Zone::stall;
    const bool is_last_first = is_deck(place.zone) && !is_under;
    for (std::size_t nth = 0; nth < load.size(); ++nth) {
        const Carried& carried = load[is_last_first ? load.size() - 1 - nth : nth];
        const bool goes_home = to.pile.of.kind == Who::Kind::owner && has_owner(place.zone) &&
                               has_owner(carried.from.place.zone) && carried.from.place.zone != Zone::aside;
        deliver(task, carried, goes_home ? Place{place.zone, carried.from.place.owner} : place,
                is_under ? std::optional<std::size_t>(0) : std::nullopt, name);
    }
    if (to.end == Destination::End::shuffled && !load.empty() && (is_deck(place.zone) || place.zone == Zone::aside)) {
        task.dealer.shuffle(place);
        lose_track(task.state(), place);
    }
}

/// A stack keeps its place in the stall whatever is taken from it.
void fill_empty_stacks(Dealer& dealer, const Load& gone) {
    State& state = dealer.state();
    for (const auto& [card, from] : gone) {
        if (from.place.zone == Zone::stall && state.player(from.place.owner).stall[from.at / max_stack].empty())
            dealer.put({state.content->junk, {Zone::junk_pile}, SeatSet::everyone()}, from.place, from.at);
    }
}

/// Cards from a stall or the junk pile add to those in play, of which there can be only so many.
void keep_within_limit(const Table& table, Locations& cards, std::size_t in_the_air = 0) {
    const auto is_new = [](const Located& where) {
        return where.place.zone == Zone::stall || where.place.zone == Zone::junk_pile;
    };
    if (std::ranges::none_of(cards, is_new)) return;
    const std::size_t in_play = std::min(max_cards, table.cards_outside_stalls() + in_the_air);
    cards.shorten_to(std::min(cards.size(), max_cards - in_play));
}

/// Returns whether any went.
bool send_rest(const Task& task, Locations rest, std::optional<SeatSet> witnesses) {
    const std::optional<Place> place = task.step.rest ? task.scope.place(task.step.rest->pile) : std::nullopt;
    if (!place) return false;
    rest.shorten_to(std::min(rest.size(), room_in(task.state(), *place)));
    keep_within_limit(task.state(), rest);
    Locations none;
    const Load load = lift_all(task.dealer, rest, witnesses, onlookers_at(task, *place), none);
    deliver_all(task, load, *place, *task.step.rest, no_name);
    fill_empty_stacks(task.dealer, load);
    return !load.empty();
}

bool is_plain_draw(const Step& step, Place from, Place to) {
    const Selection& cards = *step.cards;
    return is_deck(from.zone) && !is_deck(to.zone) && cards.pick == Picking::top && !cards.n.is_all &&
           cards.depth == 0 && !cards.is_ordered && cards.only.is_open() && !step.rest &&
           step.to->end == Destination::End::top;
}

/// One card at a time, so that the discards are shuffled only when the deck has run out.
Outcome draw_cards(const Task& task, Place from, Place to) {
    const Selection& cards = *task.step.cards;
    const auto count = task.chooser().amount(cards.n, task.scope.seat(cards.by).value_or(task.run.source.owner),
                                             static_cast<int>(room_in(task.state(), to)), 0);
    if (!count) return Outcome::asked;
    int drawn = 0;
    for (; drawn < *count && task.dealer.prepare_to_draw(from); ++drawn)
        deliver(task, {task.dealer.draw(from), {from}}, to, {}, task.step.as);
    return done_if(drawn > 0);
}

/// Where the cards of a swap go. One that takes the place of a technique in play goes to the hand.
std::optional<Place> place_left_by(const Task& task, const Selection& selection, const Locations& cards) {
    const std::optional<Place> place = cards.empty() ? task.scope.place(selection.pile) : cards[0].place;
    if (place && (place->zone == Zone::in_play || place->zone == Zone::waiting)) return Place{Zone::hand, place->owner};
    return place;
}

/// Each card takes the position of one that has gone, as far as there are any.
void fill_positions(const Task& task, const Load& load, Place place, const Load& gone, Name name) {
    FixedVector<std::size_t, max_cards> positions;
    for (const Carried& each : gone) {
        if (each.from.place == place) positions.push_back(each.from.at);
    }
    std::ranges::sort(positions);
    for (std::size_t nth = 0; nth < load.size(); ++nth)
        deliver(task, load[nth], place, nth < positions.size() ? std::optional(positions[nth]) : std::nullopt, name);
}

/// Tries the chameleons' copies, and prefers a stack that earns another build.
class StackFitter {
public:
    StackFitter(const Table& table, const Locations& cards) : table_(table), cards_(cards) {
        if (cards.size() <= max_stack) extend({});
    }

    using Ways = FixedVector<Copy, max_stack>;
    const std::optional<Ways>& best() const { return best_; }

private:
    void extend(const StackTally& tally) {
        if (ways_.size() == cards_.size()) {
            const auto builds_again = [&](const Copy& way) { return powers_of(table_, way.guise.face).builds_again; };
            if (!tally.verdict(stack_total(table_)) && (!best_ || std::ranges::any_of(ways_, builds_again)))
                best_ = ways_;
            return;
        }
        const Located& where = cards_[ways_.size()];
        const CardId id = card_at(table_, where);
        const bool is_held = where.place == Place{Zone::hand, table_.active};
        for (const Copy& way :
             ways_to_use(table_, is_held ? use_of_hand_card(table_, where.at) : Use{id, table_.printed(id)})) {
            if (++tried_ > max_work) return;
            ways_.push_back(way);
            extend(tally.with(table_, way.guise, Zone::hand));
            ways_.pop_back();
        }
    }

    const Table& table_;
    const Locations& cards_;
    Ways ways_;
    std::optional<Ways> best_;
    int tried_ = 0;
};

}  // namespace

std::optional<Taken> Task::take_cards(std::size_t room) const {
    std::optional<Taken> taken = chooser().cards(*step.cards, 0, room, step.rest.has_value());
    if (taken) taken->draw_all(state().chance.picks());
    return taken;
}

void Task::name_in_place(const Taken& taken, Name name) const {
    for (const Located& where : taken.cards) {
        const SeatSet can_tell =
            is_hidden(where.place.zone) ? taken.witnesses.value_or(SeatSet::everyone()) : SeatSet::everyone();
        name_card(state(), run, name, {card_at(state(), where), where, knowers_of(state(), where) & can_tell});
    }
}

void take_up(Dealer& dealer, const Selection& selection, const Locations& cards) {
    State& state = dealer.state();
    const auto is_held = [&](const Located& where) { return where.place == Place{Zone::hand, state.active}; };
    if (cards.size() != 1 || !is_held(cards[0])) dealer.reveal(cards, SeatSet::everyone());
    for (const Located& where : cards) {
        if (!is_held(where)) continue;
        HandCard& card = state.mover().hand[where.at];
        if (card.known_to != SeatSet::everyone() || selection.is_used) dealer.show(where.at);
        if (!selection.is_used) continue;
        const Use use = use_of_hand_card(state, where.at);
        const Copy copy = resolve(state, use, state.asking.target).value_or(ways_to_use(state, use)[0]);
        dealer.announce(card.id, copy);
        card.guise = copy.guise;
    }
}

Outcome move_cards(const Task& task) {
    const Step& step = task.step;
    const std::optional<Place> to = task.scope.place(step.to->pile);
    if (!to) return Outcome::nothing;
    if (const auto from = task.scope.place(step.cards->pile); from && is_plain_draw(step, *from, *to))
        return draw_cards(task, *from, *to);

    std::optional<Taken> taken = task.take_cards(room_in(task.state(), *to));
    if (!taken) return Outcome::asked;
    keep_within_limit(task.state(), taken->cards);
    const Load load = lift_all(task.dealer, taken->cards, taken->witnesses, onlookers_at(task, *to), taken->rest);
    // The cards may go back among the rest, so those are lifted first.
    const std::optional<Place> rest_to = step.rest ? task.scope.place(step.rest->pile) : std::nullopt;
    taken->rest.shorten_to(rest_to ? std::min(taken->rest.size(), room_in(task.state(), *rest_to)) : 0);
    keep_within_limit(task.state(), taken->rest, load.size());
    Locations none;
    const Load rest =
        lift_all(task.dealer, taken->rest, taken->witnesses, rest_to ? onlookers_at(task, *rest_to) : SeatSet(), none);

    deliver_all(task, load, *to, *step.to, step.as);
    if (rest_to) deliver_all(task, rest, *rest_to, *step.rest, no_name);
    fill_empty_stacks(task.dealer, load);
    fill_empty_stacks(task.dealer, rest);
    return !load.empty() ? Outcome::done : rest.empty() ? Outcome::nothing : Outcome::missed;
}

Outcome swap_cards(const Task& task) {
    const Step& step = task.step;
    State& state = task.state();
    const auto is_whole_pile = [](const Selection& selection) {
        return selection.n.is_all && selection.pile.kind != Pile::Kind::named;
    };
    const bool is_whole = is_whole_pile(*step.cards) || is_whole_pile(*step.with);
    Chooser chooser = task.chooser();
    std::optional<Taken> ours = chooser.cards(*step.cards, 0);
    if (!ours) return Outcome::asked;
    // There is no use in choosing a card for a swap with nothing.
    if (ours->eligible.empty() && !is_whole && step.cards->pick != Picking::slot) return Outcome::nothing;
    chooser.leave_in_place(ours->eligible);
    chooser.pass_over(ours->cards);
    std::optional<Taken> theirs = chooser.cards(*step.with, 1);
    if (!theirs) return Outcome::asked;

    if (step.cards->pick == Picking::random && step.with->pick == Picking::random && !step.cards->n.is_all &&
        !step.with->n.is_all)
        ours->at_random = theirs->at_random = std::min(ours->at_random, theirs->at_random);
    while (ours->at_random + theirs->at_random > 0) {
        if (ours->at_random > 0) ours->draw_one(state.chance.picks());
        if (theirs->at_random > 0) theirs->draw_one(state.chance.picks());
    }
    const auto is_named = [](const Selection& selection) { return selection.pile.kind == Pile::Kind::named; };
    const bool may_overlap = is_named(*step.cards) || is_named(*step.with) ||
                             task.scope.place(step.cards->pile) == task.scope.place(step.with->pile);
    if (may_overlap) theirs->cards.erase_if([&](const Located& where) { return ours->cards.contains(where); });
    // An empty slot of the market is a position too.
    const auto has_position = [](const Selection& selection, const Taken& taken) {
        return !taken.cards.empty() || selection.pick == Picking::slot;
    };
    const auto here = place_left_by(task, *step.cards, ours->cards);
    const auto there = place_left_by(task, *step.with, theirs->cards);
    if (!here || !there || (!is_whole && (!has_position(*step.cards, *ours) || !has_position(*step.with, *theirs))))
        return Outcome::nothing;
    const bool is_even =
        ours->cards.size() == theirs->cards.size() && here->zone != Zone::junk_pile && there->zone != Zone::junk_pile;
    if (!is_even) {
        keep_within_limit(state, ours->cards);
        keep_within_limit(state, theirs->cards, ours->cards.size());
    }

    Locations their_positions;
    their_positions.copy_from(theirs->cards);
    const Load given = lift_all(task.dealer, ours->cards, ours->witnesses, onlookers_at(task, *there), theirs->cards);
    Load got = lift_all(task.dealer, theirs->cards, theirs->witnesses, onlookers_at(task, *here), ours->rest);
    for (std::size_t nth = 0; nth < got.size(); ++nth) got[nth].from = their_positions[nth];
    const auto hand_over = [&](const Load& load, Place place, const Selection& left, const Load& gone, Name name) {
        if (left.pick == Picking::slot && gone.empty() && !load.empty())
            return fill_positions(task, load, place, {{{}, located(place, left.slot)}}, name);
        if (is_whole && place.zone != Zone::stall) return deliver_all(task, load, place, {}, name);
        fill_positions(task, load, place, gone, name);
    };
    hand_over(given, *there, *step.with, got, step.as);
    hand_over(got, *here, *step.cards, given, step.list);
    fill_empty_stacks(task.dealer, given);
    fill_empty_stacks(task.dealer, got);
    return done_if(!given.empty() || !got.empty());
}

Outcome reveal_cards(const Task& task) {
    std::optional<Taken> taken = task.take_cards();
    if (!taken) return Outcome::asked;
    const std::optional<Seat> by = task.scope.seat(task.step.cards->by);
    const SeatSet to = task.step.block == Block::show ? SeatSet::everyone() : by ? SeatSet(*by) : SeatSet();
    if (task.step.block == Block::show && task.step.cards->is_used)
        take_up(task.dealer, *task.step.cards, taken->cards);
    task.dealer.reveal(taken->cards, to);
    if (taken->witnesses) taken->witnesses = *taken->witnesses | to;
    task.name_in_place(*taken, task.step.as);
    return done_if(!taken->cards.empty());
}

Outcome guess_cards(const Task& task) {
    State& state = task.state();
    const std::optional<Seat> guesser = task.scope.seat(task.step.who);
    std::optional<Taken> taken = task.chooser().cards(*task.step.cards, 0);
    if (!taken) return Outcome::asked;
    if (!guesser || taken->cards.size() + taken->at_random == 0) return Outcome::nothing;
    const std::optional<int> guess = task.chooser().number(Question::number, *guesser, 1, highest_guess);
    if (!guess) return Outcome::asked;

    taken->draw_all(state.chance.picks());
    take_up(task.dealer, *task.step.cards, taken->cards);
    int value = 0;
    for (const Located& where : taken->cards) {
        const bool is_held = where.place == Place{Zone::hand, state.active};
        value += is_held ? state.worth(state.mover().hand[where.at].guise) : state.card(card_at(state, where)).value;
        name_card(state, task.run, task.step.as, {card_at(state, where), where, SeatSet::everyone()});
    }
    task.dealer.emit(Guessed{*guesser, *guess, card_at(state, taken->cards[0]), value});
    return *guess == value ? Outcome::done : Outcome::missed;
}

Outcome perform_card(const Task& task) {
    State& state = task.state();
    std::optional<Taken> taken = task.take_cards(1);
    if (!taken) return Outcome::asked;
    if (taken->cards.empty()) return Outcome::nothing;
    const Located where = taken->cards[0];
    take_up(task.dealer, *task.step.cards, taken->cards);
    taken->witnesses.reset();
    task.name_in_place(*taken, task.step.as);
    const CardId face = where.place == Place{Zone::hand, state.active} ? state.mover().hand[where.at].guise.face
                                                                       : card_at(state, where);
    if (!state.card(face).is_technique() || state.running.full()) return Outcome::missed;
    // The card stays where it lies, so for these steps there is no `this`.
    const Source source{face, state.card(face).set, Source::technique, task.run.source.owner};
    task.dealer.emit(Performed{source.owner, face});
    state.running.push_back(new_run(state, source, face, {{Zone::junk_pile}}));
    return Outcome::done;
}

Outcome shuffle_cards(const Task& task) {
    const std::optional<Place> place = task.scope.place(task.step.to->pile);
    if (!place) return Outcome::nothing;
    task.dealer.shuffle(*place);
    lose_track(task.state(), *place);
    return Outcome::done;
}

Outcome build_from_cards(const Task& task) {
    State& state = task.state();
    if (task.run.source.owner != state.active) return Outcome::nothing;
    if (!task.step.cards) {
        state.owe_build();
        return Outcome::done;
    }
    std::optional<Taken> taken = task.take_cards();
    if (!taken) return Outcome::asked;
    if (taken->cards.empty()) return Outcome::nothing;

    const std::optional<StackFitter::Ways> ways = StackFitter(state, taken->cards).best();
    if (!ways) {
        if (!task.step.rest) task.dealer.reveal(taken->cards, SeatSet::everyone());
        task.dealer.emit(Misfit{});
        task.name_in_place(*taken, task.step.as);
        send_rest(task, taken->cards, taken->witnesses);
        return Outcome::missed;
    }
    Guises guises;
    for (std::size_t nth = 0; nth < ways->size(); ++nth) {
        task.dealer.announce(card_at(state, taken->cards[nth]), (*ways)[nth]);
        guises.push_back((*ways)[nth].guise);
    }
    const Load load = lift_all(task.dealer, taken->cards, taken->witnesses, SeatSet::everyone(), taken->rest);
    fill_empty_stacks(task.dealer, load);
    LiftedCards cards;
    for (const auto& [card, from] : load) {
        const NamedCard placed{
            card.id, located({Zone::stall, state.active}, state.mover().stall.size() * max_stack + cards.size()),
            SeatSet::everyone()};
        follow_card(state, from, placed);
        name_card(state, task.run, task.step.as, placed);
        cards.push_back(card);
    }
    lay_stack(task.dealer, cards, guises);
    return Outcome::done;
}

void clear_aside(Dealer& dealer, Seat owner) {
    State& state = dealer.state();
    while (!state.aside.empty()) {
        const Located where = located({Zone::aside, owner}, state.aside.size() - 1);
        Place home = state.aside.back().from;
        if (home.zone == Zone::aside || home.zone == Zone::in_play || home.zone == Zone::waiting)
            home.zone = Zone::discard;
        set_down(dealer, {dealer.lift(where, std::nullopt), where}, home);
    }
}

}  // namespace gamenight::kilta
