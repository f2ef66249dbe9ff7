#include "games/kilta/screens/table/choreography.hpp"

#include "games/kilta/screens/cards.hpp"
#include "games/kilta/text/rules_text.hpp"

namespace gamenight::kilta::screens {
namespace {

constexpr ui::Time trip_time{400};

/// How long the table dwells on an event before the next one starts.
ui::Time dwell_on(const Event& event) {
    if (std::holds_alternative<Rolled>(event)) return ui::tumble_time;
    return ui::Time(std::holds_alternative<Shuffled>(event) || std::holds_alternative<Counted>(event) ? 260 : 0);
}

bool is_technique_played(const CardMoved& moved) {
    return moved.to.zone == Zone::in_play && (moved.from.zone == Zone::hand || moved.from.zone == Zone::waiting) &&
           moved.seen_by == SeatSet::everyone();
}

bool is_named_in(const Move& move, Place place, std::size_t at) {
    if (place.zone == Zone::market) return move.slot == id_at<Slot>(at);
    return place.owner == move.seat && move.names(pick_at(place.zone, at));
}

}  // namespace

const Choreography::LaidPile* Choreography::Layout::pile(Place place) const {
    const auto found = std::ranges::find(piles, place, &LaidPile::place);
    return found == piles.end() ? nullptr : &*found;
}

Rect Choreography::Layout::rect_of(Place place) const {
    if (const LaidPile* found = pile(place)) return found->rect;
    // Junk that leaves the game dwindles to nothing.
    return place.zone == Zone::junk_pile ? spotlight.centred(16, 20) : spotlight;
}

std::string Choreography::pile_id(Place place) {
    return path(path("pile", index(place.zone)), place.owner);
}

void Choreography::begin(Canvas& canvas, const View& view, std::span<const Event> events,
                         const std::optional<Move>& made, ui::Time lead_in) {
    content_ = view.content;
    before_ = std::exchange(now_, {});
    if (std::exchange(viewer_, view.viewer) != view.viewer) {
        // What is still in the air was for other eyes, and so was the order of the hand.
        canvas.settle();
        std::erase_if(before_.cards, [](const LaidCard& laid) { return laid.place.zone == Zone::hand; });
    }
    // A move of many cards is dealt faster, so that it takes no longer.
    const ui::Time stagger = std::min(ui::Time(80), ui::Time(1100) / std::max(1, count_of(events)));
    ui::Time clock = lead_in;
    for (const Event& event : events) {
        const auto* moved = std::get_if<CardMoved>(&event);
        if (moved == nullptr) {
            beats_.push_back({event, clock});
            clock += dwell_on(event);
            continue;
        }
        if (!trips_.empty() && trips_.back().moved.to != moved->to) clock += stagger;
        trips_.push_back(depart(*moved, clock, made));
        clock += is_technique_played(*moved) ? trip_time + ui::Time(made && lead_in == ui::Time() ? 0 : 500) : stagger;
    }
}

Choreography::Trip Choreography::depart(const CardMoved& moved, ui::Time start, const std::optional<Move>& made) {
    const auto is_it = [&](const LaidCard& laid) { return laid.place == moved.from && laid.card == moved.card; };
    auto laid = std::ranges::find_if(before_.cards, [&](const LaidCard& each) {
        return is_it(each) && made && is_named_in(*made, each.place, each.at);
    });
    if (laid == before_.cards.end()) laid = std::ranges::find_if(before_.cards, is_it);
    if (laid != before_.cards.end()) {
        const Trip trip{moved, laid->rect, start, true};
        before_.cards.erase(laid);
        return trip;
    }
    const auto earlier = std::ranges::find_if(trips_, [&](const Trip& trip) {
        return !trip.moves_on && trip.moved.to == moved.from && trip.moved.card == moved.card;
    });
    if (earlier != trips_.end()) earlier->moves_on = true;
    return {moved, before_.rect_of(moved.from), start};
}

Canvas::Scope Choreography::lay_card(Canvas& canvas, Place place, std::size_t at, CardId card, const Rect& rect) {
    const auto former = std::ranges::find_if(
        before_.cards, [&](const LaidCard& laid) { return laid.place == place && laid.card == card; });
    const bool stays = former != before_.cards.end();
    now_.cards.push_back({place, at, card, rect, stays ? former->serial : ++serials_});
    if (stays) before_.cards.erase(former);

    const auto trip = std::ranges::find_if(trips_, [&](const Trip& each) {
        return each.moved.to == place && (stays || (each.moved.card == card && !each.is_laid && !each.moves_on));
    });
    ui::Travel travel;
    if (trip != trips_.end()) {
        // The cards that stay make room as the first new one sets out.
        travel = {.delay = trip->start, .duration = trip_time};
        if (!stays) {
            travel.from = trip->from;
            travel.arc = 30;
            trip->is_laid = true;
        }
    }
    return canvas.group(path("card", now_.cards.back().serial), rect, std::move(travel));
}

void Choreography::lay_pile(Place place, const Rect& rect, std::optional<CardId> top) {
    now_.piles.push_back({place, rect, top});
}

void Choreography::finish(Canvas& canvas, const Words& words, const Rect& spotlight) {
    now_.spotlight = spotlight;
    hold_piles(canvas, words);
    for (const Trip& trip : trips_) fly(canvas, words, trip);
    for (const Beat& beat : beats_) perform(canvas, words, beat);
    trips_.clear();
    beats_.clear();
}

/// A pile keeps its old look until the card that is now on top has landed.
void Choreography::hold_piles(Canvas& canvas, const Words& words) const {
    for (const LaidPile& pile : now_.piles) {
        const LaidPile* former = before_.pile(pile.place);
        const auto last =
            std::find_if(trips_.rbegin(), trips_.rend(), [&](const Trip& trip) { return trip.moved.to == pile.place; });
        if (!pile.top || former == nullptr || former->top == pile.top || last == trips_.rend()) continue;
        canvas.fly({.from = pile.rect, .to = pile.rect, .duration = last->start + trip_time, .fade = ui::Fade::never},
                   [&](const Rect& rect) {
                       if (former->top) return draw_card(canvas, rect, *content_, *former->top, words);
                       canvas.panel(rect, {.fill = rgb(0x3a3540), .radius = std::min(card_radius, rect.w / 9)});
                   });
    }
}

void Choreography::fly(Canvas& canvas, const Words& words, const Trip& trip) const {
    const auto draw = [&](const Rect& rect) { draw_card(canvas, rect, *content_, trip.moved.card, words); };
    const auto rest = [&](const Rect& rect, ui::Time from, ui::Time until, ui::Fade fade) {
        if (until > from)
            canvas.fly({.from = rect, .to = rect, .delay = from, .duration = until - from, .fade = fade}, draw);
    };
    canvas.sound(ui::Sound::card, trip.start);
    if (trip.was_in_sight) rest(trip.from, {}, trip.start, ui::Fade::never);
    if (trip.is_laid) return;

    const LaidPile* pile = now_.pile(trip.moved.to);
    const bool lands = is_technique_played(trip.moved) || (pile != nullptr && pile->top);
    canvas.fly({.from = trip.from,
                .to = now_.rect_of(trip.moved.to),
                .delay = trip.start,
                .duration = trip_time,
                .fade = lands ? ui::Fade::never : ui::Fade::at_end,
                .arc = 30},
               draw);
    if (!is_technique_played(trip.moved)) return;
    const auto leaves = std::ranges::find_if(trips_, [&](const Trip& later) {
        return later.moved.from == trip.moved.to && later.moved.card == trip.moved.card;
    });
    const ui::Time landed = trip.start + trip_time;
    if (leaves != trips_.end()) return rest(now_.spotlight, landed, leaves->start, ui::Fade::never);
    rest(now_.spotlight, landed, landed + trip_time, ui::Fade::at_end);
}

void Choreography::perform(Canvas& canvas, const Words& words, const Beat& beat) const {
    const Point middle = now_.spotlight.centre();
    const auto roll = [&](const Rolled& rolled) {
        const DieDefinition& die = content_->die(rolled.die);
        canvas.sound(ui::Sound::die, beat.start);
        ui::roll_die(
            canvas, Rect::around({middle.x + 400, middle.y}, 130, 130), die.faces.size(), rolled.face,
            [&](const Rect& rect, std::size_t at) { draw_die(canvas, rect, die, at, words); }, beat.start);
    };
    std::visit(Overloaded{
                   roll,
                   [&](const Bought& /*bought*/) { canvas.sound(ui::Sound::coin, beat.start); },
                   [&](const Built& built) {
                       const ui::Time landed = beat.start + trip_time;
                       canvas.sound(ui::Sound::build, landed);
                       ui::burst(canvas, now_.rect_of({Zone::stall, built.seat}).centre(), leaf, landed);
                   },
                   [&](const Shuffled& shuffled) {
                       canvas.sound(ui::Sound::shuffle, beat.start);
                       canvas.shake(pile_id(shuffled.pile), beat.start);
                   },
                   [&](const Guessed& guessed) {
                       const bool is_right = guessed.guess == guessed.value;
                       ui::float_text(
                           canvas, middle,
                           std::to_string(guessed.guess) + (is_right ? " = " : " ≠ ") + std::to_string(guessed.value),
                           parchment, beat.start, 64);
                   },
                   [&](const Counted& counted) {
                       const CounterDefinition& counter = content_->counter(counted.counter);
                       if (counter.is_money) canvas.sound(ui::Sound::coin, beat.start);
                       ui::float_text(canvas, middle, counter_text(counter, counted.value, words), parchment,
                                      beat.start, 48);
                   },
                   [&](const TurnBegan& began) {
                       if (viewer_->seat == began.seat) canvas.sound(ui::Sound::turn, beat.start + trip_time);
                   },
                   [](const auto& /*quiet*/) {},
               },
               beat.event);
}

}  // namespace gamenight::kilta::screens
