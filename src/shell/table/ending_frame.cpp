#include "shell/table/ending_frame.hpp"

#include "shell/dialog.hpp"
#include "shell/looks.hpp"
#include "shell/saves/scores.hpp"

namespace gamenight::shell {

namespace {

constexpr TextStyle tale_style = plain(text_size::body, parchment);
constexpr float tale_indent = 30;

/// The height of each line at its plain size.
std::vector<float> heights_in_tale(Canvas& canvas, const std::vector<text::LogLine>& tale, float width) {
    const auto unscaled = canvas.plain_text();
    std::vector<float> heights;
    heights.reserve(tale.size());
    for (const text::LogLine& line : tale)
        heights.push_back(canvas.height_of(line.text, tale_style, width - tale_indent) + 6);
    return heights;
}

void draw_tale(Canvas& canvas, const Rect& rect, const std::vector<text::LogLine>& tale, const play::Session& game,
               const Words& words) {
    canvas.panel(rect, raised(dark_panel));
    Rect inside = rect.inset(24, 12);
    canvas.text(inside.cut_top(40, 4), words("ending.tale"), title(text_size::heading, parchment));
    const std::vector<float> heights = heights_in_tale(canvas, tale, inside.w);
    // A television leaves out the lines that would have to shrink.
    const float share = canvas.is_television() ? 1 : inside.h / std::accumulate(heights.begin(), heights.end(), 0.0F);
    for (std::size_t at = 0; at < tale.size() && heights[at] * share <= inside.h + 1; ++at) {
        Rect row = inside.cut_top(heights[at] * share);
        const Rect dot = row.cut_left(18, tale_indent - 18).square();
        const std::optional<Seat> seat = tale[at].headline_of;
        canvas.panel(dot, seat ? disc(colour_of(looks_of(game.seats())[index(*seat)])) : disc({}, mist));
        canvas.text(row, tale[at].text, tale_style);
    }
}

}  // namespace

void EndingFrame::draw(Canvas& canvas, App& app, const play::Session& game,
                       const std::function<void(const EndingPlaces&)>& draw_own, std::vector<Button> buttons) {
    const Words& words = app.words();
    if (!summary_ || summary_->language != words.language()) {
        const GameScreens& screens = app.screens_of(game.module());
        summary_ = {words.language(), {game.opening().turn(), screens.plots_of(game)}, screens.tale_of(game, words)};
        if (game.is_branch() || !game.left_to_bots().empty())
            summary_->tale.insert(summary_->tale.begin(),
                                  {words(game.is_branch() ? "results.branch" : "results.by-bots") + '.'});
    }
    Rect area = canvas.bounds().centred(1880, 1040).shared_with(canvas.bounds().inset(12));
    const Rect bar = area.cut_bottom(76, gap);
    Rect side = area.cut_right(780, gap);
    if (canvas.is_television()) {
        // The tale takes the chart's place.
        draw_own({area, side.cut_top(430, gap)});
        if (!summary_->tale.empty()) draw_tale(canvas, side, summary_->tale, game, words);
    } else {
        const std::vector<float> heights = heights_in_tale(canvas, summary_->tale, area.w - 48);
        const float wanted = 68 + std::accumulate(heights.begin(), heights.end(), 0.0F) * canvas.text_scale();
        const Rect tale = heights.empty() ? Rect{} : area.cut_bottom(std::min(wanted, 320.0F), gap);
        draw_own({area, side.cut_top(470, gap)});
        if (!heights.empty()) draw_tale(canvas, tale, summary_->tale, game, words);
        draw_chart(canvas, side, summary_->chart, game.names(words), looks_of(game.seats()), words);
    }
    canvas.panel(bar, raised(dark_panel));
    ui::fitted_button_row(canvas, bar.inset(8), std::move(buttons));
    if (asks_what_next_) ask_what_next(canvas, app, game);
}

Button EndingFrame::again_button(const Words& words) {
    return {{"ending/again", [this] { asks_what_next_ = true; }}, words("game.again-but"), "branch", Tone::lit};
}

void EndingFrame::ask_what_next(Canvas& canvas, App& app, const play::Session& game) {
    const Words& words = app.words();
    const Callback close = [this] { close_question(); };
    Rect area = draw_dialog(canvas, "again", words("game.again-but"), 1400, 900, close);
    Button cancel = close_button("again", close, words);
    cancel.tone = Tone::plain;
    const Rect bottom = area.cut_bottom(64, gap).centred(340, 64);
    draw_evening_score(canvas, area.cut_bottom(200, gap), app, storage::latest_evening(*app.records().games()));
    const std::vector<Rect> tiles = area.columns(app.games().size(), gap);
    for (std::size_t at = 0; at < tiles.size(); ++at) {
        const GameScreens& next = *app.games()[at];
        const auto set_up = [&app, &next, &game] { app.show(next.make_next_setup(app, game)); };
        const std::string label = &next.module() == &game.module() ? next.variation(words)
                                                                   : words("again.other-game", {{"game", next.name()}});
        Rect tile = tiles[at];
        ui::button(canvas, tile.cut_bottom(68, 8), {{path("again", next.id()), set_up}, label, "play", Tone::lit});
        canvas.picture(tile, {.name = canvas.art(next.cover(*app.library().content(next.id())), "title"),
                              .fit = Fit::cover,
                              .radius = 10});
        canvas.control(tile, {.id = path("again/cover", next.id()), .action = set_up, .reach = ui::Reach::mouse});
    }
    ui::button(canvas, bottom, std::move(cancel));
}

}  // namespace gamenight::shell
