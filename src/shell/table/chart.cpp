#include "shell/table/chart.hpp"
#include "shell/looks.hpp"

namespace gamenight::shell {
namespace {

struct Pen {
    Colour colour;
    std::string_view mark;
};

using Pens = std::vector<Pen>;  // by seat

constexpr std::array<std::string_view, max_seats> seat_marks{"mark-circle", "mark-square", "mark-triangle",
                                                             "mark-cross"};
constexpr Pen table_pen{rgb(0xc3a6f7), ""};

/// A round distance between the numbers on an axis, so that there are no more than about `most` of them.
int tick_step(int span, int most) {
    for (int power = 1;; power *= 10) {
        for (const int step : {power, 2 * power, 5 * power}) {
            if (span <= step * most) return step;
        }
    }
}

struct Axes {
    Rect area;
    int turns;
    int highest;

    Point at(int turn, int value) const {
        return {area.x + area.w * static_cast<float>(turn) / static_cast<float>(turns),
                area.bottom() - area.h * static_cast<float>(value) / static_cast<float>(highest)};
    }
};

void draw_axes(Canvas& canvas, const Axes& axes, int first_turn) {
    const Rect& area = axes.area;
    for (int value = 0; value <= axes.highest; value += tick_step(axes.highest, 5)) {
        const float y = axes.at(0, value).y;
        canvas.panel({area.x, y - 1, area.w, 2}, {.fill = value == 0 ? mist : edge.faded(0.7F)});
        canvas.text({area.x - 54, y - 14, 42, 28}, std::to_string(value), plain(text_size::small, mist, Align::right));
    }
    const int step = tick_step(axes.turns, static_cast<int>(area.w / 64));
    for (int turn = 0; turn <= axes.turns; ++turn) {
        const int number = first_turn - 1 + turn;
        if (number % step != 0) continue;
        canvas.text({axes.at(turn, 0).x - 28, area.bottom() + 10, 56, 28}, std::to_string(number),
                    plain(text_size::small, mist, Align::centre));
    }
}

/// Lines that run together are set a little apart, and their marks take turns, so that none hides another.
void draw_plot_line(Canvas& canvas, const Axes& axes, const std::vector<int>& values, const Pen& pen, std::size_t nth,
                    std::size_t count) {
    const float apart = 4 * (static_cast<float>(nth) - static_cast<float>(count - 1) / 2);
    std::vector<Point> points;
    for (const int value : values) {
        points.push_back(axes.at(count_of(points), std::min(value, axes.highest)));
        points.back().y += apart;
    }
    canvas.line(points, pen.colour, 4);
    if (pen.mark.empty()) return;
    const std::size_t every =
        count * std::max<std::size_t>(1, points.size() * 26 / static_cast<std::size_t>(axes.area.w));
    for (std::size_t at = 0; at < points.size(); ++at) {
        if (at % every != nth && at + 1 < points.size()) continue;
        canvas.icon(Rect::around(points[at], 24, 24), pen.mark, room);
        canvas.icon(Rect::around(points[at], 18, 18), pen.mark, pen.colour);
    }
}

void draw_plot(Canvas& canvas, Rect area, const Plot& plot, int first_turn, const Pens& seat_pens, const Words& words) {
    canvas.text(area.cut_top(44, 16), words(plot.heading), strong(text_size::lead, parchment, Align::centre));
    area.cut_left(50);
    area.cut_right(20);
    area.cut_bottom(40);
    const Axes axes{area, std::max(1, count_of(plot.lines.front()) - 1), std::max(1, plot.highest)};
    draw_axes(canvas, axes, first_turn);
    for (std::size_t at = 0; at < plot.lines.size(); ++at)
        draw_plot_line(canvas, axes, plot.lines[at], plot.by_seat ? seat_pens[at] : table_pen, at, plot.lines.size());
}

void draw_legend(Canvas& canvas, const Rect& area, const text::Names& names, const Pens& seat_pens) {
    const std::vector<Rect> rows = area.rows((names.size() + 1) / 2, 0);
    for (std::size_t at = 0; at < names.size(); ++at) {
        Rect place = rows[at / 2].columns(2, gap)[at % 2];
        const Rect sample = place.cut_left(44, 10);
        canvas.panel(sample.centred(sample.w, 4), {.fill = seat_pens[at].colour});
        canvas.icon(sample.centred(22, 22), seat_pens[at].mark, seat_pens[at].colour);
        canvas.text(place, names[at], strong(text_size::body, parchment));
    }
}

}  // namespace

std::vector<std::size_t> charted_entries(const play::Session& game) {
    std::vector<std::size_t> entries;
    for (std::size_t at = 0; at <= game.now(); ++at) {
        if (game.history()[at].begins_turn || at == game.now()) entries.push_back(at);
    }
    return entries;
}

void draw_chart(Canvas& canvas, const Rect& rect, const Chart& chart, const text::Names& names,
                const std::vector<play::Look>& looks, const Words& words) {
    if (chart.plots.empty()) return;
    Pens pens;
    for (const play::Look look : looks) pens.push_back({colour_of(look), seat_marks[pens.size()]});
    canvas.panel(rect, raised(dark_panel));
    Rect inside = rect.inset(20, 12);
    draw_legend(canvas, inside.cut_bottom(names.size() > 2 ? 76 : 38, 2).inset(8, 0), names, pens);
    canvas.text(inside.cut_bottom(28), words("chart.turn"), {text_size::small, mist, ui::Face::italic, Align::centre});
    const std::vector<Rect> places = inside.columns(chart.plots.size(), 20);
    for (std::size_t at = 0; at < places.size(); ++at)
        draw_plot(canvas, places[at], chart.plots[at], chart.first_turn, pens, words);
}

}  // namespace gamenight::shell
