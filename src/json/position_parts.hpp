// What the games' positions share. A position is the table at the start of a turn.
#pragma once

#include <algorithm>
#include <ranges>
#include <span>

#include "core/random.hpp"
#include "json/field.hpp"
#include "text/words.hpp"

namespace gamenight {

inline constexpr int max_turn = 1'000'000'000;

template <class State>
struct WrittenPosition {
    State state;
    text::Names names;
};

std::uint64_t read_seed(const Field& position);

/// Replaces the streams with those in the position's `random`, if it has them.
void read_streams(const Field& position, std::span<Random> streams);
Json write_streams(std::span<const Random> streams);

Seat read_seat(const Field& field, std::size_t seat_count);

/// Notes a fault if a field that only a turn under way can have is in use.
void require_turn_start(const Field& field, bool in_use);

/// Appends the ids in a list, as many as fit.
void read_ids(const Field& list, const auto& catalogue, std::string_view kind, auto& ids) {
    for (const Field& item : list.items(ids.capacity())) {
        if (const auto id = item.id_in(catalogue, kind)) ids.push_back(*id);
    }
}

/// A file lists a pile top first, and the state keeps its top last.
void read_pile(const Field& list, const auto& catalogue, std::string_view kind, auto& pile) {
    read_ids(list, catalogue, kind, pile);
    std::ranges::reverse(pile);
}

Json write_ids(const auto& catalogue, const auto& ids) {
    return Json::list_of(ids, [&](auto id) { return catalogue[id].id; });
}

Json write_pile(const auto& catalogue, const auto& pile) {
    return write_ids(catalogue, pile | std::views::reverse);
}

}  // namespace gamenight
