#include "games/kilta/screens/table/tray_state.hpp"

namespace gamenight::kilta::screens {

Control TrayState::browse_control(std::string id, Place place) {
    return {std::move(id), [this, place] {
                const bool was_open = browsed_ == place;
                close();
                if (!was_open) browsed_ = place;
            }};
}

Callback TrayState::toggle_log() {
    return [this] {
        const bool was_open = shows_log_;
        close();
        shows_log_ = !was_open;
    };
}

Callback TrayState::next_pile(Seat front, std::size_t seat_count) {
    std::vector<Place> piles{{Zone::deck, front}, {Zone::discard, front}, {Zone::stall, front}, {Zone::bin}};
    for (std::size_t steps = 1; steps < seat_count; ++steps) {
        for (const Zone zone : {Zone::hand, Zone::discard, Zone::stall})
            piles.push_back({zone, seat_after(front, steps, seat_count)});
    }
    return [this, piles] {
        const auto open = std::ranges::find_if(piles, [&](const Place& pile) { return browsed_ == pile; });
        const auto next = open == piles.end() ? piles.begin() : open + 1;
        close();
        if (next != piles.end()) browsed_ = *next;
    };
}

void TrayState::close() {
    browsed_.reset();
    close_log();
    log_pages_.clear();
    page_ = 0;
}

Button TrayState::close_button(const Words& words) {
    return {{.id = "tray/close", .action = [this] { close(); }, .key = ui::keys::escape, .preferred = !browsed_},
            words("game.close")};
}

Rect draw_tray_frame(Canvas& canvas, const Rect& rect) {
    canvas.panel(rect, raised(dark_panel));
    canvas.control(rect, {.id = "tray", .reach = ui::Reach::mouse});
    return rect.inset(20, 14);
}

}  // namespace gamenight::kilta::screens
