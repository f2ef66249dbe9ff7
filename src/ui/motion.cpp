#include "ui/motion.hpp"

#include <cmath>
#include <numbers>

namespace gamenight::ui {
namespace {

constexpr Time shake_time{380};
constexpr Time cross_fade_time{900};

/// Moves can be made faster than they are shown, and the oldest effects then give way.
constexpr std::size_t most_sprites = 160;

/// Starts briskly and comes softly to rest.
float eased(float share) {
    const float left = 1 - share;
    return 1 - left * left * left * (1 + 2 * share);
}

float hop(float share) {
    return 4 * share * (1 - share);
}

Rect between(const Rect& from, const Rect& to, float share) {
    return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share), std::lerp(from.w, to.w, share),
            std::lerp(from.h, to.h, share)};
}

/// What takes something laid out in `rect` to `shown`.
Pose pose_for(const Rect& rect, const Rect& shown) {
    const Point stretch{rect.w > 0 ? shown.w / rect.w : 1, rect.h > 0 ? shown.h / rect.h : 1};
    return {stretch, {shown.x - rect.x * stretch.x, shown.y - rect.y * stretch.y}, 1, 0, shown.centre()};
}

Time usual_duration(const Rect& from, const Rect& to, std::size_t waypoints) {
    const float length = distance(from.centre(), to.centre());
    if (waypoints > 0) return Time(170) * static_cast<int>(waypoints + 1);
    return Time(std::lround(std::min(90 + 14 * std::sqrt(length), 480.0F)));
}

float opacity_in_flight(Fade fade, float share) {
    if (fade == Fade::never) return 1;
    return fade == Fade::throughout ? 1 - share : std::min(1.0F, (1 - share) * 4);
}

}  // namespace

float Motion::Span::share_at(Time now) const {
    if (now >= end) return 1;
    return now <= start ? 0 : static_cast<float>((now - start).count()) / static_cast<float>((end - start).count());
}

Motion::Span Motion::span_of(Time delay, Time duration) const {
    const auto after = [&](Time time) { return now_ + Time(std::lround(static_cast<float>(time.count()) / speed_)); };
    return {after(delay), after(delay + duration)};
}

Motion::Journey Motion::journey_of(const Group& group, bool jumps) const {
    const Travel& travel = group.travel;
    const auto known = journeys_.find(group.id);
    const bool is_new = known == journeys_.end();
    if (jumps || (is_new && !travel.from && !travel.fades_in)) return {group.rect, group.rect};
    if (!is_new) {
        Journey old = known->second;
        // A small change of goal, as when a card rises under the mouse, does not restart what is under way.
        const bool is_nudge = now_ < old.span.end && travel.via.empty() &&
                              (now_ <= old.span.start || distance(old.to.centre(), group.rect.centre()) < 10);
        if (old.to == group.rect || is_nudge) {
            old.to = group.rect;
            return old;
        }
    }
    const Rect from = is_new ? travel.from.value_or(group.rect) : place_on(known->second);
    Time duration = travel.duration > Time(0) ? travel.duration : usual_duration(from, group.rect, travel.via.size());
    if (is_new && travel.duration == Time(0)) duration = std::max(duration, Time(240));
    return {from, group.rect, travel, span_of(travel.delay, duration), is_new};
}

void Motion::follow_slots(const Nodes& nodes, bool jumps) {
    std::map<std::string, Slot> slots;
    for (const Node& node : nodes) {
        const auto* picture = std::get_if<Picture>(&node.look);
        if (picture == nullptr || picture->slot.empty()) continue;
        Slot slot{node};
        if (const auto known = slots_.find(picture->slot); known != slots_.end() && !jumps) {
            const Slot& old = known->second;
            const bool is_same = std::get<Picture>(old.picture.look).name == picture->name;
            slot.former = is_same ? old.former : old.picture;
            slot.span = is_same ? old.span : span_of({}, cross_fade_time);
        }
        slots.emplace(picture->slot, std::move(slot));
    }
    slots_ = std::move(slots);
}

void Motion::follow(const BuiltScreen& built, AnimationBatch animations, const Preferences& preferences) {
    speed_ = std::max(0.1F, preferences.speed);
    if (animations.settles) settle();
    const bool jumps = animations.settles || preferences.reduced_motion;
    std::map<std::string, Journey> journeys;
    for (const Group& group : built.groups) journeys.emplace(group.id, journey_of(group, jumps));
    journeys_ = std::move(journeys);
    follow_slots(built.nodes, jumps);

    for (Sprite& sprite : animations.sprites) {
        Flight& flight = sprite.flight;
        if (preferences.reduced_motion && !flight.informs) continue;
        if (preferences.reduced_motion) flight = {flight.from, flight.from, flight.delay, flight.duration};
        const Span span = span_of(flight.delay, flight.duration);
        sprites_.emplace_back(std::move(sprite), span);
    }
    if (sprites_.size() > most_sprites) sprites_.erase(sprites_.begin(), sprites_.end() - most_sprites);
    if (preferences.reduced_motion) return;
    for (const Shake& shake : animations.shakes) shakes_.emplace_back(shake, span_of(shake.delay, shake_time));
}

void Motion::advance(Time now) {
    now_ = now;
    const auto is_over = [now](const auto& effect) { return now >= effect.second.end; };
    std::erase_if(sprites_, is_over);
    std::erase_if(shakes_, is_over);
}

void Motion::settle() {
    for (auto& [id, journey] : journeys_) journey.span = {};
    for (auto& [id, slot] : slots_) slot.span = {};
    sprites_.clear();
    shakes_.clear();
}

bool Motion::is_moving() const {
    const auto is_under_way = [this](const auto& entry) { return now_ < entry.second.span.end; };
    return !sprites_.empty() || !shakes_.empty() || std::ranges::any_of(journeys_, is_under_way) ||
           std::ranges::any_of(slots_, is_under_way);
}

Rect Motion::place_on(const Journey& journey) const {
    const float share = journey.span.share_at(now_);
    if (share >= 1) return journey.to;
    const std::vector<Point>& via = journey.travel.via;
    const float legs_done = share * static_cast<float>(via.size() + 1);
    const std::size_t leg = std::min(static_cast<std::size_t>(legs_done), via.size());
    const auto halt = [&](std::size_t at) {
        if (at == 0) return journey.from;
        return at > via.size() ? journey.to : Rect::around(via[at - 1], journey.to.w, journey.to.h);
    };
    const float along = eased(legs_done - static_cast<float>(leg));
    return between(halt(leg), halt(leg + 1), along).moved(0, -journey.travel.arc * hop(along));
}

Point Motion::tremor_of(const std::string& group) const {
    Point tremor;
    for (const auto& [shake, span] : shakes_) {
        if (shake.group != group) continue;
        const float share = span.share_at(now_);
        const float phase = share * 7 * std::numbers::pi_v<float>;
        tremor.x += shake.reach * (1 - share) * std::sin(phase);
        tremor.y += shake.reach * (1 - share) * std::sin(phase * 0.7F) * 0.4F;
    }
    return tremor;
}

void Motion::add_posed(Frame& frame, const Node& node, Pose pose) const {
    const auto* picture = std::get_if<Picture>(&node.look);
    if (picture != nullptr && !picture->slot.empty()) {
        const Slot& slot = slots_.at(picture->slot);
        const float share = slot.span.share_at(now_);
        if (share < 1) {
            // One is whole at all times, so that nothing shows through what they share.
            frame.push_back({&*slot.former, pose});
            frame.back().pose.opacity *= std::min(1.0F, (1 - share) * 4);
            pose.opacity *= std::min(1.0F, share * 4 / 3);
        }
    }
    if (pose.opacity > 0) frame.push_back({&node, pose});
}

void Motion::add_sprites(Frame& frame) const {
    for (const auto& [sprite, span] : sprites_) {
        const Flight& flight = sprite.flight;
        if (now_ < span.start && !flight.waits) continue;
        const float share = span.share_at(now_);
        const float along = eased(share);
        Pose pose = pose_for(sprite.rect, between(flight.from, flight.to, along).moved(0, -flight.arc * hop(along)));
        pose.opacity = opacity_in_flight(flight.fade, share);
        pose.angle = flight.spin * (along - 1);
        for (const Node& node : sprite.nodes) frame.push_back({&node, pose});
    }
}

Frame Motion::frame(const BuiltScreen& built) const {
    struct Treatment {
        Pose pose;
        Point tremor;
        bool is_lifted = false;
    };
    std::vector<Treatment> treatments(built.nodes.size());
    // A group inside another comes later, so its own journey wins.
    for (const Group& group : built.groups) {
        const Journey& journey = journeys_.at(group.id);
        const float share = journey.span.share_at(now_);
        const Point tremor = tremor_of(group.id);
        Pose pose = pose_for(journey.to, place_on(journey));
        if (journey.is_arrival && now_ < journey.span.start) pose.opacity = 0;
        if (journey.is_arrival && journey.travel.fades_in) pose.opacity = eased(share);
        for (std::size_t at = group.first; at < group.end; ++at) {
            Treatment& treatment = treatments[at];
            treatment.tremor = {treatment.tremor.x + tremor.x, treatment.tremor.y + tremor.y};
            if (share >= 1) continue;
            treatment.pose = pose;
            treatment.is_lifted = treatment.is_lifted || (journey.is_arrival && journey.travel.from);
        }
    }
    Frame frame;
    frame.reserve(built.nodes.size());
    for (const bool lifted : {false, true}) {
        for (std::size_t at = 0; at < built.nodes.size(); ++at) {
            auto [pose, tremor, is_lifted] = treatments[at];
            pose.shift = {pose.shift.x + tremor.x, pose.shift.y + tremor.y};
            if (is_lifted == lifted) add_posed(frame, built.nodes[at], pose);
        }
    }
    add_sprites(frame);
    return frame;
}

}  // namespace gamenight::ui
