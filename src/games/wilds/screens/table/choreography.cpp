#include "games/wilds/screens/table/choreography.hpp"

#include "games/wilds/composer/victims.hpp"
#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/screens/threat_card.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds::screens {
namespace {

using ui::Sound;

constexpr Colour hurt_pink = rgb(0xff9c8f);

struct Gait {
    ui::Time time;
    float hop;  // in pitches
    Sound sound;
};

Gait gait_of(Travel how) {
    switch (how) {
        case Travel::start: return {ui::Time(260), 0, Sound::land};
        case Travel::climb: return {ui::Time(190), 0.14F, Sound::step};
        case Travel::jump:
        case Travel::leap: return {ui::Time(380), 0.6F, Sound::jump};
        case Travel::glide: return {ui::Time(520), 0, Sound::glide};
        case Travel::push: return {ui::Time(140), 0, Sound::step};
        case Travel::ride: return {ui::Time(600), 0, Sound::glide};
        case Travel::fall: break;
    }
    return {ui::Time(420), 0, Sound::fall};
}

class Choreographer {
public:
    Choreographer(Canvas& canvas, const Arena& arena, const Words& words)
        : canvas_(canvas), arena_(arena), words_(words) {
        for (std::size_t at = 0; at < arena.before.seat_count(); ++at) parts_[at].at = arena.before.climbers[at].at;
    }

    Staging perform(const Events& events) {
        for (std::size_t at = 0; at < events.size(); ++at) {
            to_come_ = std::span(events).subspan(at);
            std::visit(*this, events[at]);
        }
        Staging staging{.next_threat = next_threat_};
        std::ranges::transform(parts_, staging.travels.begin(), &Part::travel);
        return staging;
    }

    void operator()(const RoundBegan& event) {
        canvas_.sound(event.enraged > 0 ? Sound::rage : Sound::shuffle, clock_);
        ui::float_text(canvas_, arena_.board.centre(), words_("log.round", {{"n", event.round}}), parchment, clock_,
                       64);
        light("rage", blight_teal);
        clock_ += ui::Time(400);
    }
    void operator()(const TurnBegan& event) {
        if (clock_ > ui::Time())
            clock_ = next_threat_ =
                std::max(clock_, std::ranges::max(parts_, {}, &Part::free_to_speak).free_to_speak) + ui::Time(500);
        canvas_.sound(Sound::turn, clock_);
        light(path("panel", event.seat), parchment);
    }
    void operator()(const ThreatResolved& event);
    void operator()(const Triggered& /*event*/) {
        light("giant-rules", parchment);
        clock_ += ui::Time(250);
    }
    void operator()(const BoardChanged& event);
    void operator()(const Regrew& event) {
        canvas_.sound(Sound::heal, clock_);
        ui::burst(canvas_, cell(event.at).centre(), relief_green, clock_, arena_.grid.pitch * 0.8F);
    }
    void operator()(const CrystalFled& event) {
        canvas_.sound(Sound::jump, clock_);
        canvas_.fly({.from = cell(event.from), .to = cell(event.to), .delay = clock_, .arc = arena_.grid.pitch},
                    [&](const Rect& rect) { canvas_.picture(rect, {crystal_picture(false)}); });
        ui::burst(canvas_, cell(event.to).centre(), calm_purple, clock_ + ui::Time(400), arena_.grid.pitch);
    }
    void operator()(const PursuerMoved& /*event*/) { canvas_.sound(Sound::step, clock_); }
    void operator()(const TokenPlaced& event) {
        canvas_.sound(Sound::pick, clock_);
        ui::burst(canvas_, cell(event.token.at).centre(), parchment, clock_, arena_.grid.pitch * 0.8F);
    }
    void operator()(const Met& event) {
        note(event.seat, words_(content().terrain[event.kind].name), parchment, Sound::pick);
    }
    void operator()(const Activated& event) {
        canvas_.sound(Sound::card, clock_);
        if (event.card) show(item_of(content().skills[*event.card], words_), event.seat, place_of("slot"));
    }
    void operator()(const Moved& event);
    void operator()(const FallBegan& event) {
        canvas_.shake(path("figure", event.seat), clock_, 6);
        note(event.seat, words_("wilds.falling"), hurt_pink, Sound::refuse);
    }
    void operator()(const Affected& event);
    void operator()(const Shielded& event) { note(event.seat, words_("wilds.shielded"), parchment, Sound::land); }
    void operator()(const Injured& event) {
        note(event.seat, words_(content().injuries[event.injury].name), hurt_pink, Sound::hurt);
    }
    void operator()(const Struck& event);
    void operator()(const Rested& event) {
        canvas_.sound(Sound::shuffle, clock_);
        light(path("grip", event.seat), grip_yellow);
    }
    void operator()(const SkillPlayed& event) {
        canvas_.sound(Sound::card, clock_);
        show(item_of(content().skills[event.skill], words_), event.seat, figure(event.seat));
    }
    void operator()(const AbilityUsed& event) {
        note(event.seat, words_(arena_.now.ability(event.seat)->name), parchment, Sound::card);
    }
    void operator()(const MushroomPicked& event) {
        toss(event.mushroom, figure(event.seat), place_of(path("grip", event.seat)));
        note(event.seat, words_(content().mushrooms[event.mushroom].name), parchment, Sound::pick);
    }
    void operator()(const MushroomEaten& event) {
        canvas_.sound(Sound::pick, clock_);
        toss(event.mushroom, place_of(path("grip", event.seat)), figure(event.seat));
    }
    void operator()(const MushroomThrown& event) {
        canvas_.sound(Sound::jump, clock_);
        toss(event.mushroom, figure(event.seat), figure(event.to));
    }
    void operator()(const Defeated& event);

    void operator()(const LeftToPlayers& event) { note(event.seat, words_("wilds.by-hand"), parchment, Sound::turn); }
    void operator()(const Edited& /*event*/) { canvas_.sound(Sound::click, clock_); }

    void operator()(const Unsealed& /*event*/) {}
    /// The ending is a screen of its own.
    void operator()(const Ended& /*event*/) {}

private:
    /// One climber's share, as far as the events have been read.
    struct Part {
        std::optional<Space> at;
        ui::Travel travel;
        ui::Time free_to_speak{};
    };

    const Content& content() const { return *arena_.now.content; }
    Rect place_of(const std::string& id) const { return canvas_.place_of(id).value_or(arena_.board.centred(80, 80)); }

    /// What happens out of sight on a zoomed board is shown at its edge.
    Rect cell(Space space) const { return arena_.grid.cell(space).kept_inside(arena_.board); }
    Rect figure(Seat seat) const {
        const std::optional<Space>& at = parts_[index(seat)].at;
        return at ? cell(*at) : place_of(path("grip", seat));
    }

    void light(const std::string& id, Colour colour) {
        if (const auto place = canvas_.place_of(id)) ui::flash(canvas_, *place, colour.faded(0.6F), clock_);
    }

    /// Words over a climber, each after the last has risen out of the way.
    void note(Seat seat, const std::string& words, Colour colour, Sound sound) {
        ui::Time start = clock_;
        // Neighbours take turns too, or their words would run together.
        const std::optional<Space> here = parts_[index(seat)].at;
        for (const Part& part : parts_) {
            if (part.at == here || (part.at && here && distance(*part.at, *here) <= 2))
                start = std::max(start, part.free_to_speak);
        }
        ui::float_text(canvas_, {figure(seat).centre().x, figure(seat).y - 10}, words, colour, start, 28);
        canvas_.sound(sound, start);
        parts_[index(seat)].free_to_speak = start + ui::Time(420);
    }

    void show(const Item& item, Seat seat, const Rect& to) {
        const Rect from = place_of(path("panel", seat)).centred(170, 250).kept_inside(canvas_.bounds());
        canvas_.fly({.from = from, .to = to.centred(to.h * 0.68F, to.h), .delay = clock_, .duration = ui::Time(560)},
                    [&](const Rect& rect) { draw_item(canvas_, rect, item); });
        clock_ += ui::Time(200);
    }

    void toss(MushroomId id, const Rect& from, const Rect& to) {
        const std::string picture = picture_of(canvas_, item_of(content().mushrooms[id], words_));
        canvas_.fly({.from = from.square(), .to = to.square(), .delay = clock_, .arc = 90, .spin = 360},
                    [&](const Rect& rect) { canvas_.picture(rect, {picture}); });
        clock_ += ui::Time(250);
    }

    Canvas& canvas_;
    const Arena& arena_;
    const Words& words_;
    std::array<Part, max_seats> parts_;
    ui::Time clock_{};
    ui::Time next_threat_{};
    std::span<const Event> to_come_;  // from the event that is being read
};

void Choreographer::operator()(const Moved& event) {
    Part& part = parts_[index(event.seat)];
    const Gait gait = gait_of(event.how);
    if (part.travel.duration == ui::Time(0)) {
        part.travel.delay = clock_;
    } else {
        part.travel.via.push_back(arena_.grid.cell(*part.at).centre());
    }
    if (event.how == Travel::start) part.travel.from = arena_.grid.cell(event.to.shifted(0, 1));
    part.travel.duration += gait.time;
    part.travel.arc = std::max(part.travel.arc, gait.hop * arena_.grid.pitch);
    part.at = event.to;
    // Riders go together, with their limbs.
    if (event.how == Travel::ride) return;
    canvas_.sound(gait.sound, clock_);
    clock_ += gait.time;
    if (event.how == Travel::fall && arena_.now.terrain(event.to).ledge) canvas_.sound(Sound::land, clock_);
}

void Choreographer::operator()(const ThreatResolved& event) {
    const Colour mood = mood_colour(event.threat.enraged);
    const SeatSet victims = victims_in(to_come_);
    const std::string icon = threat_icon(canvas_, arena_.now.giant(), event.threat.id);
    for (std::size_t at = 0; at < arena_.now.seat_count(); ++at) {
        if (!victims.contains(id_at<Seat>(at))) continue;
        const Rect target = figure(id_at<Seat>(at));
        canvas_.fly(
            {.from = target.inset(-target.w).moved(0, -target.h).kept_inside(arena_.board),
             .to = target.inset(-target.w * 0.2F),
             .delay = clock_,
             .duration = ui::Time(520),
             .spin = 25},
            [&](const Rect& rect) { canvas_.picture(rect, {.name = icon, .tint = mood.towards(ui::white, 0.5F)}); });
    }
    if (victims.empty())
        ui::float_text(
            canvas_, arena_.board.centre(),
            words_("wilds.story.missed", {{"what", words_(arena_.now.giant().threats[event.threat.id].name)}}),
            parchment, clock_, 36);
    clock_ += ui::Time(200);
    canvas_.sound(Sound::blow, clock_);
    canvas_.shake("scene", clock_, event.threat.enraged ? 12 : 7);
    for (const auto& [first, last] : marked_strips(arena_.before)) {
        const Rect strip = arena_.grid.cell(first).joined(arena_.grid.cell(last)).shared_with(arena_.board);
        if (strip.area() > 0) ui::flash(canvas_, strip, mood, clock_, 0);
    }
    clock_ += ui::Time(160);
}

void Choreographer::operator()(const BoardChanged& event) {
    canvas_.sound(event.how == Effect::move_limbs ? Sound::blow : Sound::glide, clock_);
    light("giant-rules", parchment);
    if (event.how != Effect::spread) return;
    for (const Space space : arena_.now.giant().spaces()) {
        if (arena_.now.covered.contains(space) && !arena_.before.covered.contains(space))
            ui::flash(canvas_, cell(space), blight_teal, clock_, round);
    }
}

void Choreographer::operator()(const Affected& event) {
    if (event.effect == Effect::draw) {
        light(path("grip", event.seat), grip_yellow);
        return canvas_.sound(Sound::card, clock_);
    }
    const bool harms = is_harm(event.effect);
    if (harms) {
        canvas_.shake(path("figure", event.seat), clock_, 7);
        light(path(event.effect == Effect::lose_grip ? "grip" : "track", event.seat), damage_red);
    }
    const std::string words =
        event.effect == Effect::protect ? words_("wilds.shielded") : summarise({event.effect, event.n}, words_);

    note(event.seat, words, harms ? hurt_pink : relief_green.towards(ui::white, 0.5F),
         harms ? Sound::hurt : Sound::heal);
}

void Choreographer::operator()(const Struck& event) {
    const std::string id = crystal_id(arena_.before, event.at);
    const Rect place = canvas_.former_place_of(id).value_or(cell(event.at)).kept_inside(arena_.board);
    const auto known = arena_.before.crystal_at(event.at);
    const bool blighted = known && arena_.before.crystals[*known].blighted;
    const bool breaks = event.left == 0;
    canvas_.sound(breaks ? Sound::shatter : Sound::strike, clock_);
    if (!breaks) canvas_.shake(id, clock_, 5);
    const Rect end = breaks ? place.inset(-place.w * 0.4F) : place;
    canvas_.fly({.from = place, .to = end, .delay = clock_, .duration = ui::Time(520), .fade = ui::Fade::throughout},
                [&](const Rect& rect) {
                    if (breaks) canvas_.picture(rect, {crystal_picture(blighted)});
                    const auto at = [&](float x, float y) { return Point{rect.x + rect.w * x, rect.y + rect.h * y}; };
                    canvas_.line({at(0.56F, 0.12F), at(0.42F, 0.38F), at(0.6F, 0.54F), at(0.44F, 0.88F)}, ui::white, 4);
                });
    ui::burst(canvas_, place.centre(), mood_colour(blighted), clock_, arena_.grid.pitch * (breaks ? 2.0F : 0.9F));
    if (breaks) light("crystals", calm_purple);
    clock_ += ui::Time(260);
}

void Choreographer::operator()(const Defeated& event) {
    const Rect place = figure(event.seat);
    const std::string picture = figure_of(canvas_, content().characters[arena_.now.climber(event.seat).character]);
    canvas_.fly({.from = place,
                 .to = place.moved(0, place.h * 2).kept_inside(arena_.board),
                 .delay = clock_ + ui::Time(400),
                 .duration = ui::Time(900),
                 .fade = ui::Fade::throughout,
                 .waits = true},
                [&](const Rect& rect) { canvas_.picture(rect, {picture}); });
    note(event.seat, words_("wilds.defeated"), hurt_pink, Sound::fall);
}

}  // namespace

Staging choreograph(Canvas& canvas, const Arena& arena, const Events& events, const Words& words) {
    return Choreographer(canvas, arena, words).perform(events);
}

}  // namespace gamenight::wilds::screens
