// Wilds in JSON. The readers throw InputError with every fault.
#pragma once

#include "games/wilds/rules/setup.hpp"
#include "json/position_parts.hpp"

namespace gamenight::wilds {

void read_content(const Json& definitions, Content& content);

/// What can be played but was hardly meant, in definitions that `content` was read from.
std::vector<Fault> warnings_about(const Json& definitions, const Content& content);

WrittenPosition<State> read_position(const Content& content, const Field& field);
Json write_position(const State& state, const text::Names& names);

/// Null until the game is over.
Json write_result(const Table& table);

/// A save stores only what its opening cannot tell for certain: the difficulty.
Setup read_setup(const Table& opening, const Field& stored);
Json write_setup(const Content& content, const Setup& setup);

/// As a save's set-up and a result have it.
std::optional<JourneyMark> read_journey_mark(const Field& field);
Json write_journey_mark(const JourneyMark& mark);

}  // namespace gamenight::wilds
