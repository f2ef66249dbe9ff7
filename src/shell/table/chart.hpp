// The course of a game, turn by turn.
#pragma once

#include "play/look.hpp"
#include "play/session.hpp"
#include "shell/common.hpp"

namespace gamenight::shell {

struct Plot {
    std::string_view heading;  // a phrase's key
    int highest = 0;
    bool by_seat = true;  // otherwise it has one line, for the whole table

    /// Each has a value for the start, and one for the end of every turn.
    std::vector<std::vector<int>> lines{};
};

struct Chart {
    int first_turn = 1;
    std::vector<Plot> plots;
};

/// The entries that a line has a value for.
std::vector<std::size_t> charted_entries(const play::Session& game);

/// Each seat has a shape as well as a colour.
void draw_chart(Canvas& canvas, const Rect& rect, const Chart& chart, const text::Names& names,
                const std::vector<play::Look>& looks, const Words& words);

}  // namespace gamenight::shell
