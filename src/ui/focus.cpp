#include "ui/focus.hpp"

#include <cmath>
#include <limits>
#include <span>

namespace gamenight::ui {
namespace {

using Stop = FocusMap::Stop;

constexpr float out_of_reach = std::numeric_limits<float>::infinity();

bool says_or_does_something(const Control& control) {
    return control.action || !control.tip.empty() || !control.refusal.empty();
}

bool is_tab_stop(const Stop& stop) {
    return stop.control->reach == Reach::tab && says_or_does_something(*stop.control);
}

/// Cards overlap, so any corner that shows will do.
bool is_buried(const Rect& rect, std::span<const Rect> above) {
    for (const float across : {0.5F, 0.03F, 0.97F}) {
        for (const float down : {0.5F, 0.1F, 0.9F}) {
            const Point point{rect.x + rect.w * across, rect.y + rect.h * down};
            if (std::ranges::none_of(above, [&](const Rect& other) { return other.contains(point); })) return false;
        }
    }
    return true;
}

/// A panel that only keeps clicks from what is under it.
bool is_backing(const Stop& stop, std::span<const Rect> above) {
    return !says_or_does_something(*stop.control) && std::ranges::any_of(above, [&](const Rect& other) {
        return other.area() > 0 && other.area() * 4 < stop.rect.area() && stop.rect.encloses(other);
    });
}

const Stop* cheapest(std::span<const Stop> stops, const auto& cost_of) {
    const Stop* best = nullptr;
    float least = out_of_reach;
    for (const Stop& stop : stops) {
        const float cost = cost_of(stop);
        if (cost >= least) continue;
        least = cost;
        best = &stop;
    }
    return best;
}

std::string_view family_of(std::string_view id) {
    return id.substr(0, id.rfind('/'));
}

}  // namespace

std::size_t first_live_node(const Nodes& nodes, const Rect& window) {
    for (std::size_t at = nodes.size(); at-- > 0;) {
        if (nodes[at].rect.encloses(window.inset(1)) && std::holds_alternative<Control>(nodes[at].look)) return at;
    }
    return 0;
}

FocusMap::FocusMap(const Nodes& nodes, const Rect& window) {
    std::vector<Stop> live;
    std::vector<Rect> seen;
    for (const Node& node : std::span(nodes).subspan(first_live_node(nodes, window))) {
        const Control* control = node.control();
        if (control == nullptr || node.rect.area() <= 0) continue;
        live.push_back({control, node.rect});
        seen.push_back(node.seen());
    }
    for (std::size_t at = 0; at < live.size(); ++at) {
        const Stop& stop = live[at];
        const auto above = std::span(seen).subspan(at + 1);
        if (stop.control->reach == Reach::mouse || is_backing(stop, above)) continue;
        if (!above.empty() && stop.rect.encloses(window.inset(1))) continue;
        // What is clipped away can be reached all the same, and its screen can then bring it into view.
        if (seen[at].area() <= 0 || !is_buried(seen[at], above)) stops_.push_back(stop);
    }
}

const Stop* FocusMap::find(std::string_view id) const {
    const auto found = std::ranges::find_if(stops_, [&](const Stop& stop) { return stop.control->id == id; });
    return found == stops_.end() ? nullptr : &*found;
}

const Stop* FocusMap::first() const {
    return cheapest(stops_, [](const Stop& stop) {
        if (!stop.control->enabled()) return 3.0F;
        return stop.control->preferred ? 0.0F : is_tab_stop(stop) ? 1.0F : 2.0F;
    });
}

const Stop* FocusMap::heir_of(std::string_view id, Point place) const {
    const Stop* neighbour = cheapest(stops_, [&](const Stop& stop) {
        if (!stop.control->enabled() || family_of(stop.control->id) != family_of(id)) return out_of_reach;
        return distance(stop.rect.centre(), place);
    });
    return neighbour != nullptr ? neighbour : first();
}

const Stop* FocusMap::next(const Stop& from, Key key) const {
    if (key.code == keys::tab.code) return next_in_order(from, key.shift);
    if (key == keys::left) return next_towards(from, {-1, 0});
    if (key == keys::right) return next_towards(from, {1, 0});
    if (key == keys::up) return next_towards(from, {0, -1});
    return key == keys::down ? next_towards(from, {0, 1}) : nullptr;
}

const Stop* FocusMap::next_in_order(const Stop& from, bool backwards) const {
    const auto start = static_cast<std::size_t>(&from - stops_.data());
    for (std::size_t steps = 1; steps < stops_.size(); ++steps) {
        const Stop& stop = stops_[(backwards ? start + stops_.size() - steps : start + steps) % stops_.size()];
        if (is_tab_stop(stop)) return &stop;
    }
    return nullptr;
}

const Stop* FocusMap::next_towards(const Stop& from, Point direction) const {
    const bool is_level = direction.y == 0;
    const Point start = from.rect.centre();
    return cheapest(stops_, [&](const Stop& stop) {
        const Point end = stop.rect.centre();
        const float ahead = (end.x - start.x) * direction.x + (end.y - start.y) * direction.y;
        if (ahead < 4) return out_of_reach;
        const float aside = std::abs(is_level ? end.y - start.y : end.x - start.x);
        const float breadth = is_level ? from.rect.h + stop.rect.h : from.rect.w + stop.rect.w;
        const float length = is_level ? from.rect.w + stop.rect.w : from.rect.h + stop.rect.h;
        // What shares a row or a column comes before what is nearer but off to one side.
        const float miss = aside - breadth / 2 + 1;
        if (miss > 0 && ahead < length / 2 - 1) return out_of_reach;
        return std::max(ahead - length / 2, 0.0F) + (ahead + aside) * 0.2F + (miss > 0 ? 100 + 3 * miss : 0);
    });
}

}  // namespace gamenight::ui
