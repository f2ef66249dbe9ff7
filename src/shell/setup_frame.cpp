#include "shell/setup_frame.hpp"

#include "shell/pack_changes.hpp"
#include "shell/page.hpp"

namespace gamenight::shell {

Rect draw_setup_frame(Canvas& canvas, App& app, const SetupFrame& frame) {
    const Words& words = app.words();
    auto [area, buttons] = draw_page(canvas, app, frame.heading, frame.backdrop);
    ui::button(canvas, buttons.cut_left(200, gap), language_button(app));
    ui::button(canvas, buttons.cut_right(280, gap),
               {{"start", frame.start, frame.refusal}, words("setup.start"), "play", Tone::primary});
    ui::button(canvas, buttons.cut_right(240, gap), {{"quick", frame.quick_start}, words("setup.quick-start")});
    if (auto packs = pack_changes_button(app, frame.game))
        ui::button(canvas, buttons.cut_left(270, gap), std::move(*packs));
    canvas.text(buttons, frame.refusal.empty() ? frame.caution : frame.refusal,
                plain(text_size::lead, pale_warning, Align::centre));
    return area;
}

Rect draw_section(Canvas& canvas, Rect& area, std::string_view heading) {
    canvas.panel(area, dark_panel);
    area = area.inset(22, 16);
    Rect header = area.cut_top(54, gap);
    const TextStyle style = title(text_size::large, parchment);
    canvas.text(header.cut_left(canvas.width_of(heading, style), 24), heading, style);
    return header;
}

Button occupant_button(Seat seat, const play::SeatConfig& seat_config,
                       const std::function<void(play::SeatConfig)>& change, const Words& words) {
    using sim::Level;
    constexpr std::array<std::optional<Level>, 6> cycle{
        {{}, Level::easy, Level::normal, Level::hard, Level::random, {}}};
    play::SeatConfig next = seat_config;
    next.bot = *(std::ranges::find(cycle, seat_config.bot) + 1);
    return {{.id = path("sitter", seat), .action = [change, next] { change(next); }, .tip = words("seat.tip")},
            words(seat_config.bot ? "seat.bot." + std::string(word_for(sim::levels, *seat_config.bot)) : "seat.person"),
            seat_config.bot ? "bot" : "",
            chosen_if(seat_config.bot.has_value())};
}

std::vector<Button> seat_count_buttons(std::size_t fewest, std::size_t current,
                                       const std::function<void(std::size_t)>& choose) {
    std::vector<Button> buttons;
    for (std::size_t count = fewest; count <= max_seats; ++count) {
        buttons.push_back({.control = {path("seats", count), [choose, count] { choose(count); }},
                           .label = std::to_string(count),
                           .tone = chosen_if(count == current)});
    }
    return buttons;
}

}  // namespace gamenight::shell
