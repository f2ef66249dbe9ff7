#include "wilds/state.hpp"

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
    for (std::size_t steps = 0; steps < seat_count(); ++steps) {
        const Seat seat = seat_after(active, steps, seat_count());
        if (!climber(seat).defeated) seats.push_back(seat);
    }
    return seats;
}

std::optional<std::size_t> Table::crystal_at(Space space) const {
    return find_at(crystals, space);
}

std::optional<std::size_t> Table::site_at(Space space) const {
    return find_at(sites, space);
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
    return first_faller(table).value_or(table.active);
}

}  // namespace gamenight::wilds
