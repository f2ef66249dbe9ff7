#pragma once

#include "games/kilta/rules/event.hpp"
#include "games/kilta/screens/common.hpp"

namespace gamenight::kilta::screens {

/// Which tray lies over the market and the stall, and how far it has been turned.
class TrayState {
public:
    const std::optional<Place>& browsed() const { return browsed_; }
    bool shows_log() const { return shows_log_; }
    bool is_open() const { return browsed_ || shows_log_; }
    bool is_in_use() const { return is_open() || !log_pages_.empty(); }

    std::size_t& page() { return page_; }
    std::vector<std::size_t>& log_pages() { return log_pages_; }

    /// These open that tray, or close it if it is open.
    Control browse_control(std::string id, Place place);
    Callback toggle_log();

    /// Goes round every pile of the table, starting from the nearest seat's.
    Callback next_pile(Seat front, std::size_t seat_count);

    void close_log() { shows_log_ = false; }
    void close();
    Button close_button(const Words& words);

private:
    std::optional<Place> browsed_;
    bool shows_log_ = false;
    std::size_t page_ = 0;
    std::vector<std::size_t> log_pages_;
};

/// Returns the room inside.
Rect draw_tray_frame(Canvas& canvas, const Rect& rect);

}  // namespace gamenight::kilta::screens
