#include "games/wilds/composer/victims.hpp"

#include <algorithm>

namespace gamenight::wilds {

namespace {

/// Up to the first thing that a player chose.
std::span<const Event> work_of_threat(std::span<const Event> from_threat) {
    const auto is_chosen = Overloaded{[](const Affected& event) { return event.effect == Effect::draw; },
                                      [](const SkillPlayed&) { return true; },
                                      [](const AbilityUsed&) { return true; },
                                      [](const MushroomEaten&) { return true; },
                                      [](const TurnBegan&) { return true; },
                                      [](const auto&) { return false; }};
    return {from_threat.begin(),
            std::ranges::find_if(from_threat, [&](const Event& event) { return std::visit(is_chosen, event); })};
}

std::optional<Seat> victim_of(const Event& event) {
    using Victim = std::optional<Seat>;
    return std::visit(Overloaded{[](const Affected& each) { return Victim(each.seat); },
                                 [](const Shielded& each) { return Victim(each.seat); },
                                 [](const Injured& each) { return Victim(each.seat); },
                                 [](const Moved& each) {
                                     return each.how == Travel::push || each.how == Travel::fall ? Victim(each.seat)
                                                                                                 : std::nullopt;
                                 },
                                 [](const auto&) { return Victim(); }},
                      event);
}

}  // namespace

SeatSet victims_in(std::span<const Event> from_threat) {
    SeatSet victims;
    for (const Event& event : work_of_threat(from_threat)) {
        if (std::holds_alternative<Triggered>(event)) break;
        if (const auto seat = victim_of(event)) victims.add(*seat);
    }
    return victims;
}

}  // namespace gamenight::wilds
