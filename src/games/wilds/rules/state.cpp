#include "games/wilds/rules/state.hpp"

#include <algorithm>

namespace gamenight::wilds {
namespace {

std::optional<std::size_t> find_at(const auto& pieces, Space space) {
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        if (pieces[at].at == space) return at;
    }
    return std::nullopt;
}

}  // namespace

const ThreatSide& Table::side_of(ThreatCard card) const {
    const Threat& threat = giant().threats[card.id];
    return card.enraged ? threat.enraged : threat.calm;
}

Seats Table::survivors() const {
    Seats seats;
    for (std::size_t at = index(active); at < seat_count(); ++at) {
        if (!climbers[at].defeated) seats.push_back(id_at<Seat>(at));
    }
    for (std::size_t at = 0; at < index(active); ++at) {
        if (!climbers[at].defeated) seats.push_back(id_at<Seat>(at));
    }
    return seats;
}

std::optional<std::size_t> Table::crystal_at(Space space) const {
    return find_at(crystals, space);
}

std::optional<std::size_t> Table::site_at(Space space) const {
    return find_at(sites, space);
}

std::optional<std::size_t> Table::token_at(Space space) const {
    return find_at(tokens, space);
}

bool Table::is_missed_twin(const Crystal& printed) const {
    return printed.twin > 0 && !crystal_at(printed.at) &&
           std::ranges::count(crystals, printed.twin, &Crystal::twin) > 0;
}

bool Table::stands_alone(const Crystal& crystal) const {
    return crystal.twin > 0 && std::ranges::count(crystals, crystal.twin, &Crystal::twin) <
                                   std::ranges::count(giant().crystals, crystal.twin, &Crystal::twin);
}

bool Table::is_sealed(const Crystal& crystal) const {
    return crystal.order > 0 && std::ranges::any_of(crystals, [&](const Crystal& other) {
               return other.order > 0 && other.order < crystal.order;
           });
}

int Table::flooded_rows() const {
    for (int row = 0; row < giant().rows; ++row) {
        for (int column = 0; column < giant().columns; ++column) {
            if (!covered.contains(space_at(column, row))) return row;
        }
    }
    return giant().rows;
}

bool is_anyone_falling(const Table& table) {
    return std::ranges::any_of(table.climbers,
                               [](const Climber& climber) { return climber.falling && !climber.defeated; });
}

std::optional<Seat> first_faller(const Table& table) {
    for (const Seat seat : table.survivors()) {
        if (table.climber(seat).falling) return seat;
    }
    return std::nullopt;
}

std::optional<Seat> to_move(const Table& table) {
    if (table.is_over()) return std::nullopt;
    if (table.phase == Phase::placing) {
        for (const Seat seat : table.survivors()) {
            if (!table.climber(seat).at) return seat;
        }
    }
    return is_anyone_falling(table) ? first_faller(table) : table.active;
}

}  // namespace gamenight::wilds
