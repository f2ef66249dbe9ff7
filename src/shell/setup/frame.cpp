#include "shell/setup/frame.hpp"

#include "shell/app_buttons.hpp"
#include "shell/pack_changes.hpp"
#include "shell/page.hpp"

namespace gamenight::shell {

Rect draw_setup_frame(Canvas& canvas, App& app, const SetupFrame& frame) {
    const Words& words = app.words();
    auto [area, buttons] = draw_page(
        canvas, app,
        app.guides_next_game() ? std::string(frame.heading) + " · " + words("guide.title") : std::string(frame.heading),
        frame.backdrop);
    ui::button(canvas, buttons.cut_left(200, gap), language_button(app));
    ui::button(canvas, buttons.cut_right(280, gap),
               {{"start", frame.start, frame.refusal}, words("setup.start"), "play", Tone::primary});
    if (frame.quick_start)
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

void draw_occupants(Canvas& canvas, Rect rect, Seat seat, const play::SeatConfig& seat_config,
                    const std::function<void(play::SeatConfig)>& change, const Words& words) {
    const auto button_for = [&](const std::string& word, std::optional<sim::Level> level) {
        play::SeatConfig next = seat_config;
        next.bot = level;
        return Button{.control = {.id = path(path("sitter", seat), word),
                                  .action = [change, next] { change(next); },
                                  .tip = level ? name_of(*level, words) : ""},
                      .label = words("seat." + word),
                      .tone = chosen_if(level == seat_config.bot)};
    };
    ui::button(canvas, rect.cut_left(rect.w * 0.2F, 10), button_for("person", std::nullopt));
    canvas.icon(rect.cut_left(28, 4).square(), "bot", mist);
    const std::vector<Rect> places = rect.columns(4, 4);
    auto place = places.begin();
    for (const sim::Level level : {sim::Level::easy, sim::Level::normal, sim::Level::hard, sim::Level::random})
        ui::button(canvas, *place++, button_for(std::string(word_for(sim::levels, level)), level));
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
