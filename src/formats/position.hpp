// A position is the table at the start of a turn. The readers throw InputError.
#pragma once

#include "formats/field.hpp"
#include "kilta/state.hpp"
#include "text/words.hpp"
#include "wilds/state.hpp"

namespace gamenight::formats {

template <class State>
struct Position {
    State state;
    text::Names names;
};

Position<kilta::State> read_position(const kilta::Content& content, const Field& field);
Position<wilds::State> read_position(const wilds::Content& content, const Field& field);

Json write_position(const kilta::State& state, const text::Names& names);
Json write_position(const wilds::State& state, const text::Names& names);

/// Null until the game is over.
Json write_result(const kilta::Table& table);
Json write_result(const wilds::Table& table);

}  // namespace gamenight::formats
