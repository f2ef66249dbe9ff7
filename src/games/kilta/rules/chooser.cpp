#include "games/kilta/rules/chooser.hpp"

#include "games/kilta/rules/places.hpp"

#include <algorithm>
#include <utility>

namespace gamenight::kilta {
namespace {

/// A number is picked from a row of buttons.
constexpr int highest_choice = 99;

void take_out(Locations& cards, const auto& others) {
    cards.erase_if([&](const Located& where) { return others.contains(where); });
}

bool lies_hidden(const Located& where) {
    return is_hidden(where.place.zone);
}

}  // namespace

void Taken::draw_one(Random& random) {
    --at_random;
    cards.push_back(eligible.take(random.below(eligible.size())));
    take_out(rest, cards);
}

void Taken::draw_all(Random& random) {
    while (at_random > 0) draw_one(random);
}

std::nullopt_t Chooser::ask(Question question, Seat by, int least, int most, std::size_t part) {
    Asking& asking = state_.asking;
    state_.question = question;
    asking.chooser = by;
    asking.part = static_cast<std::uint8_t>(part);
    asking.least = static_cast<std::uint8_t>(least);
    asking.most = static_cast<std::uint8_t>(most);
    return std::nullopt;
}

std::optional<int> Chooser::number(Question question, Seat by, int least, int most, std::size_t part) {
    if (const auto answer = state_.asking.numbers[part]) return *answer;
    if (least >= most) return most;
    return ask(question, by, least, most, part);
}

std::optional<int> Chooser::amount(const Range& range, Seat by, int cap, std::size_t part) {
    const int least = scope_.amount(range.least);
    if (!range.most) return std::min(least, cap);
    const int most = std::clamp(std::min(scope_.amount(*range.most), cap), 0, highest_choice);
    return number(Question::number, by, std::max(0, least), most, part);
}

std::optional<Seats> Chooser::players(Seat by, const Seats& candidates, int least, int most) {
    if (state_.asking.players) return state_.asking.players;
    if (std::ssize(candidates) <= least) return candidates;
    for (const Seat seat : candidates) state_.asking.seats.add(seat);
    return ask(Question::players, by, least, std::min(most, static_cast<int>(candidates.size())));
}

Locations Chooser::window_of(const Selection& selection, int count) {
    const bool draws = selection.pick == Picking::top && !selection.n.is_all && selection.only.is_open();
    const std::size_t depth = selection.depth > 0 ? selection.depth : draws ? static_cast<std::size_t>(count) : 0;
    if (const auto place = scope_.place(selection.pile); place && is_deck(place->zone)) {
        const Place discards{place->zone == Zone::deck ? Zone::discard : Zone::bin, place->owner};
        const auto would_move = [&](const Located& where) { return where.place == *place || where.place == discards; };
        if (in_place_ == nullptr || std::ranges::none_of(*in_place_, would_move))
            dealer_.make_deep_enough(*place, depth);
    }

    Locations window = scope_.cards_in(selection.pile);
    if (selection.pick == Picking::bottom) std::ranges::reverse(window);
    if (selection.pick == Picking::slot)
        window.erase_if([&](const Located& where) { return where.at != selection.slot; });
    if (selection.depth > 0) window.shorten_to(std::min(window.size(), selection.depth));
    return window;
}

bool Chooser::ask_about(const Locations& shown, const Locations& offered, Seat by, std::size_t part) {
    Locations& candidates = state_.asking.candidates;
    candidates.copy_from(offered);
    dealer_.reveal(shown, SeatSet(by));
    // The order of another's hand would tell which cards came last.
    const auto is_in_other_hand = [&](const Located& where) {
        return where.place.zone == Zone::hand && where.place.owner != by;
    };
    if (std::ranges::all_of(candidates, is_in_other_hand))
        std::ranges::stable_sort(candidates, {}, [&](const Located& where) { return card_at(state_, where); });

    ask(Question::cards, by, 0, 0, part);
    return false;
}

bool Chooser::choose(const Selection& selection, std::size_t part, std::size_t room, bool moves_rest, Taken& taken) {
    const std::optional<Seat> by = scope_.seat(selection.by);
    const int wanted = scope_.amount(selection.n.least);
    const int allowed = std::min(selection.n.most ? scope_.amount(*selection.n.most) : wanted,
                                 static_cast<int>(std::min(room, max_hand)));
    const int most = std::clamp(allowed, 0, static_cast<int>(taken.eligible.size()));
    const int least = std::clamp(wanted, 0, most);
    // Not to be asked would tell the others that no hidden card fits.
    const bool keeps_face = wanted <= 0 && allowed > 0 && std::ranges::any_of(taken.rest, lies_hidden);
    if (!by || (most == 0 && !keeps_face)) return true;

    const bool orders_rest = selection.is_ordered && moves_rest && least == most && taken.eligible.size() <= max_hand;
    const auto& answer = state_.asking.cards[part];
    if (!answer) {
        ask_about(taken.rest, taken.eligible, *by, part);
        state_.asking.orders_rest = orders_rest;
        ask(Question::cards, *by, least, most, part);
        return false;
    }
    take_out(taken.rest, answer->cards);
    for (std::size_t nth = 0; nth < answer->cards.size(); ++nth) {
        if (orders_rest && std::cmp_greater_equal(nth, most)) {
            taken.rest.insert(nth - taken.cards.size(), answer->cards[nth]);
        } else {
            taken.cards.push_back(answer->cards[nth]);
        }
    }
    taken.witnesses = SeatSet(*by);
    return true;
}

bool Chooser::put_in_order(const Selection& selection, std::size_t part, Taken& taken) {
    const std::optional<Seat> by = scope_.seat(selection.by);
    if (!by || taken.cards.size() < 2 || taken.cards.size() > max_hand) return true;
    const auto& answer = state_.asking.cards[part];
    if (!answer) {
        state_.asking.orders_rest = true;
        return ask_about(taken.cards, taken.cards, *by, part);
    }
    take_out(taken.cards, answer->cards);
    for (std::size_t nth = 0; nth < answer->cards.size(); ++nth) taken.cards.insert(nth, answer->cards[nth]);
    taken.witnesses = SeatSet(*by);
    return true;
}

std::optional<Taken> Chooser::cards(const Selection& selection, std::size_t part, std::size_t room, bool moves_rest) {
    std::optional<int> count = static_cast<int>(room);
    if (!selection.n.is_all && !selection.is_chosen())
        count = amount(selection.n, scope_.seat(selection.by).value_or(state_.active), *count, part);
    // There is one result, so that it is never copied.
    std::optional<Taken> taken(std::in_place);
    if (!count) {
        taken.reset();
        return taken;
    }
    taken->rest.copy_from(window_of(selection, std::max(0, *count)));
    taken->eligible.copy_from(taken->rest);
    if (!selection.only.is_open()) {
        const Match only = scope_.match(selection.only);
        taken->eligible.erase_if(
            [&](const Located& where) { return !state_.content->matches(card_at(state_, where), only); });
        taken->witnesses = SeatSet();
    }
    if (selection.pile.kind == Pile::Kind::named && !taken->witnesses)
        taken->witnesses = scope_.knowers(selection.pile.name);
    if (selection.is_chosen()) {
        if (taken_already_ != nullptr) take_out(taken->eligible, *taken_already_);
        if (!choose(selection, part, room, moves_rest, *taken)) taken.reset();
        return taken;
    }

    const std::size_t size = std::min(static_cast<std::size_t>(std::max(0, *count)), taken->eligible.size());
    if (selection.pick == Picking::random && !selection.n.is_all) {
        taken->at_random = size;
        taken->witnesses = SeatSet();
        return taken;
    }
    taken->cards.copy_from(taken->eligible);
    taken->cards.shorten_to(size);
    std::size_t met = 0;
    taken->rest.erase_if([&](const Located& where) { return met < size && where == taken->cards[met] && ++met > 0; });
    if (selection.is_ordered && !put_in_order(selection, part, *taken)) taken.reset();
    return taken;
}

}  // namespace gamenight::kilta
