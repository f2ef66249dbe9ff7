#pragma once

#include "games/pig/rules/game.hpp"
#include "json/position_parts.hpp"

namespace gamenight::pig {

void read_content(const Json& definitions, Content& content);
WrittenPosition<State> read_position(const Content& content, const Field& position);
Json write_position(const State& state, const text::Names& names);
Json write_result(const Table& table);

// The opening tells the whole set-up, so nothing is stored.
inline Setup read_setup(const Table& opening, const Field& /*stored*/) {
    return {opening.seat_count(), opening.active};
}
inline Json write_setup(const Content& /*content*/, const Setup& /*setup*/) {
    return Json::object();
}

}  // namespace gamenight::pig
