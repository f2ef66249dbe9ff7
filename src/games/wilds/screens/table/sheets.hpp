#pragma once

#include "games/wilds/composer/previews.hpp"
#include "games/wilds/composer/table_view.hpp"
#include "games/wilds/screens/common.hpp"
#include "shell/table/log.hpp"

namespace gamenight::wilds::screens {

enum class Sheet : std::uint8_t { giant, hands, climber, log };

/// Sheets cover the table with something to read in full: the giant, all hands, one climber, or the log.
class Sheets {
public:
    Sheets(const TableView& table, const Previews& previews) : table_(table), previews_(previews) {}

    Callback opener(Sheet sheet, Seat seat = {});
    std::vector<Button> buttons();

    /// The open sheet, if any.
    void draw(Canvas& canvas, const Log& log);

    /// The log in whatever room the table has for it.
    void draw_small_log(Canvas& canvas, const Rect& rect, const Log& log);

    bool is_open() const { return sheet_.has_value(); }
    bool is_in_use() const { return sheet_ || !log_pages_.empty(); }

    /// Returns whether one was open.
    bool close();
    void show_latest_log() { log_pages_.clear(); }

private:
    void draw_giant_sheet(Canvas& canvas, Rect area, Rect header);
    void draw_hands_sheet(Canvas& canvas, const Rect& area, Rect header);
    void draw_climber_sheet(Canvas& canvas, Rect area, Rect header);

    const TableView& table_;
    const Previews& previews_;
    std::optional<Sheet> sheet_;
    Seat seat_{};
    std::size_t page_ = 0;
    std::vector<std::size_t> log_pages_;
};

}  // namespace gamenight::wilds::screens
