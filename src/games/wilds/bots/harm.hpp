// Where harm comes from.
#pragma once

#include <optional>
#include <vector>

#include "games/wilds/rules/event.hpp"
#include "sim/advice.hpp"

namespace gamenight::wilds {

/// What fills a climber's track.
struct Harm {
    std::size_t damage = 0;
    std::size_t blight = 0;

    std::size_t total() const { return damage + blight; }
    Harm& operator+=(const Harm& other) {
        damage += other.damage;
        blight += other.blight;
        return *this;
    }
    bool operator==(const Harm&) const = default;
};

struct Hit {
    Seat seat;
    sim::Reason source;  // worded like a bot's reason
    Harm harm;
    bool defeats = false;
};

/// The damage and blight in one move's events, in order. `table` is from before the move.
std::vector<Hit> hits_in(const Table& table, const Events& events);

/// What dealt the last blow, if one move's events hold a defeat.
std::optional<sim::Reason> cause_of_defeat(const Table& table, const Events& events);

/// Whether it is the climber's own card, ability or mushroom.
bool is_own_doing(const sim::Reason& source);

}  // namespace gamenight::wilds
