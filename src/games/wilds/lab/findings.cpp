#include "games/wilds/lab/findings.hpp"

#include "games/wilds/bots/verdict.hpp"
#include "games/wilds/lab/parts.hpp"
#include "games/wilds/screens/giant_picture.hpp"
#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"
#include "shell/watch/replay.hpp"
#include "sim/advice.hpp"
#include "text/figures.hpp"

namespace gamenight::wilds::screens {
namespace {

struct UseLook {
    std::size_t CardUse::*part;
    std::string_view phrase;
    Colour colour;
};

constexpr std::array use_looks{UseLook{&CardUse::points, "lab.cards.points", rgb(0x7fb4e8)},
                               UseLook{&CardUse::skill, "lab.cards.skill", rgb(0xdcc0ff)},
                               UseLook{&CardUse::unused, "lab.cards.unused", rgb(0x8d8494)}};

void draw_swatch(Canvas& canvas, Rect rect, Colour colour, std::string_view label) {
    canvas.panel(rect.cut_left(18, 8).square(), {.fill = colour, .radius = 4});
    draw_name(canvas, rect, label, plain(text_size::body, parchment_dark));
}

/// A column of a chart by turns, in two parts.
struct TurnColumn {
    int first = 0;
    int last = 0;
    std::array<std::size_t, 2> parts{};

    std::string span() const { return std::to_string(first) + (last > first ? "–" + std::to_string(last) : ""); }
};

/// At most 30 columns, so one may span several turns.
template <class Counts>
std::vector<TurnColumn> columns_of(const std::map<int, Counts>& turns, std::size_t Counts::*lower,
                                   std::size_t Counts::*upper) {
    std::vector<TurnColumn> columns;
    for (const auto& [turn, counts] : turns) {
        const int first = turns.begin()->first;
        const int width = (turns.rbegin()->first - first) / 30 + 1;
        while (columns.empty() || columns.back().last < turn) {
            const int next = first + count_of(columns) * width;
            columns.push_back({next, next + width - 1});
        }
        columns.back().parts[0] += counts.*lower;
        columns.back().parts[1] += counts.*upper;
    }
    return columns;
}

struct ChartPart {
    Colour colour;
    std::string label;
};

void draw_turn_chart(Canvas& canvas, Rect area, std::string_view heading, const std::array<ChartPart, 2>& parts,
                     const std::vector<TurnColumn>& columns,
                     const std::function<Control(const TurnColumn&)>& control_of) {
    Rect header = area.cut_top(38, 8);
    for (const ChartPart& part : {parts[1], parts[0]})
        draw_swatch(canvas, header.cut_right(140), part.colour, part.label);
    draw_name(canvas, header, heading, title(text_size::lead, parchment));
    canvas.panel(area, well);
    if (columns.empty()) return;
    const auto unscaled = canvas.plain_text();
    area = area.inset(14, 8);
    const Rect axis = area.cut_bottom(28, 2);
    std::size_t tallest = 0;
    for (const TurnColumn& column : columns) tallest = std::max(tallest, column.parts[0] + column.parts[1]);
    const std::vector<Rect> places =
        area.fan(columns.size(), std::min(60.0F, area.w / static_cast<float>(columns.size()) - 3), 3);
    const std::size_t labelled = (places.size() + 9) / 10;
    for (std::size_t at = 0; at < places.size(); ++at) {
        Control control = control_of(columns[at]);
        control.reach = at == 0 ? ui::Reach::tab : ui::Reach::arrows;
        if (canvas.control(places[at], std::move(control))) canvas.panel(places[at], {.fill = plum});
        Rect column = places[at];
        for (std::size_t part = 0; part < parts.size(); ++part) {
            const float height =
                std::ceil((area.h - 4) * static_cast<float>(sim::share(columns[at].parts[part], tallest)));
            if (height > 0) canvas.panel(column.cut_bottom(height), {.fill = parts[part].colour});
        }
        if (at % labelled == 0)
            canvas.text(Rect::around({column.centre().x, axis.centre().y}, 48, axis.h),
                        std::to_string(columns[at].first), plain(text_size::small, mist, Align::centre));
    }
}

std::string for_a_climb(std::size_t sum, const Findings& findings, const Words& words) {
    return text::decimal(words, sim::share(sum, findings.lengths.games), 1);
}

}  // namespace

std::vector<ListLine> lines_on_page(Canvas& canvas, Rect area, const std::string& id, std::size_t count, float height,
                                    std::size_t& page) {
    constexpr float spacing = 5;
    const auto fitting = [&] {
        return std::max<std::size_t>(1, static_cast<std::size_t>((area.h + spacing) / (height + spacing)));
    };
    const Rect footer = area.cut_bottom(count > fitting() ? 48 : 0);
    const auto [first, last] =
        ui::pager(canvas, footer.centred(260, 42).moved(0, 3), id, page, count, fitting(), parchment);
    std::vector<ListLine> lines;
    for (std::size_t at = first; at < last; ++at) lines.push_back({area.cut_top(height, spacing), at});
    return lines;
}

void draw_turns(Canvas& canvas, Rect area, const Findings& findings, const ShowRuns& show, const Words& words) {
    draw_turn_chart(canvas, area, words("lab.turns.title"),
                    {{{win_green, words("lab.won")}, {loss_red, words("lab.lost")}}},
                    columns_of(findings.turns, &Endings::won, &Endings::lost), [&](const TurnColumn& column) {
                        const std::string tip = words("lab.turns.tip", {{"turns", column.span()},
                                                                        {"won", static_cast<int>(column.parts[0])},
                                                                        {"lost", static_cast<int>(column.parts[1])}});
                        const auto ended_then = [column](const Run& run) {
                            return run.climb.turns >= column.first && run.climb.turns <= column.last;
                        };
                        return Control{.id = path("turns", static_cast<std::size_t>(column.first)),
                                       .action = [=] { show(tip, ended_then); },
                                       .tip = tip};
                    });
}

void draw_harm_by_turn(Canvas& canvas, Rect area, const Findings& findings, const ShowRuns& show, const Words& words) {
    draw_turn_chart(canvas, area, words("lab.harm.by-turn"),
                    {{{damage_red, words("lab.harm.damage")}, {blight_teal, words("lab.harm.blight")}}},
                    columns_of(findings.harm_by_turn, &Harm::damage, &Harm::blight), [&](const TurnColumn& column) {
                        const std::string tip =
                            words("lab.harm.turn-tip", {{"turns", column.span()},
                                                        {"damage", for_a_climb(column.parts[0], findings, words)},
                                                        {"blight", for_a_climb(column.parts[1], findings, words)}});
                        const auto lasted = [column](const Run& run) { return run.climb.turns >= column.first; };
                        return Control{.id = path("harm/turn", static_cast<std::size_t>(column.first)),
                                       .action = [=] { show(tip, lasted); },
                                       .tip = tip};
                    });
}

void draw_harm_by_source(Canvas& canvas, Rect area, const Findings& findings, std::size_t& page, const ShowRuns& show,
                         const Words& words) {
    canvas.text(area.cut_top(38, 6), words("lab.harm.by-source"), title(text_size::lead, parchment));
    if (findings.harm.empty())
        return canvas.text(area.cut_top(44), words("lab.harm.none"), plain(text_size::body, mist));
    for (auto [row, at] : lines_on_page(canvas, area, "harm", findings.harm.size(), 34, page)) {
        const SourceHarm& harm = findings.harm[at];
        const std::string name = explain(harm.source, words);
        const auto was_hit = [source = harm.source](const Run& run) {
            return harm_from(run.ordeal.harm, source) != Harm{};
        };
        if (canvas.control(row, {.id = path("harm/source", at + 1),
                                 .action = [=] { show(name, was_hit); },
                                 .tip = words("lab.runs.behind")}))
            canvas.panel(row.inset(-4, -2), {.fill = plum, .radius = 6});
        const auto unscaled = canvas.plain_text();
        const Rect bars = row.cut_right(row.w * 0.44F, 10);
        draw_name(canvas, row, name, plain(text_size::body, parchment));
        std::vector<Rect> halves = bars.columns(2, 12);
        for (const auto& [half, amount, colour] :
             {std::tuple{halves[0], harm.count.damage, damage_red}, {halves[1], harm.count.blight, blight_teal}}) {
            Rect bar = half;
            canvas.text(bar.cut_left(48, 6), amount == 0 ? "–" : for_a_climb(amount, findings, words),
                        strong(text_size::small, parchment, Align::right));
            draw_bar(canvas, bar.inset(0, 9), sim::share(amount, findings.harm[0].count.total()), colour);
        }
    }
}

void draw_card_use(Canvas& canvas, Rect area, const Content& content, const Findings& findings, std::size_t& page,
                   const Words& words) {
    const std::vector<Rect> legend = area.cut_top(36, 8).columns(use_looks.size(), 8);
    for (std::size_t at = 0; at < legend.size(); ++at)
        draw_swatch(canvas, legend[at], use_looks[at].colour, words(use_looks[at].phrase));
    const std::vector<std::pair<SkillId, CardUse>> cards(findings.cards.begin(), findings.cards.end());
    for (auto [row, at] : lines_on_page(canvas, area, "cards", cards.size(), 52, page)) {
        const auto& [card, use] = cards[at];
        const Item item = item_of(content.skills[card], words);
        canvas.control(row, {.id = path("card", content.skills[card].id),
                             .tip = item.text + ' ' +
                                    words("lab.cards.tip", {{"points", static_cast<int>(use.points)},
                                                            {"skill", static_cast<int>(use.skill)},
                                                            {"unused", static_cast<int>(use.unused)}})});
        const auto unscaled = canvas.plain_text();
        canvas.picture(row.cut_left(row.h, 6),
                       {.name = canvas.art(item.picture, item.plain_picture), .fit = Fit::cover, .radius = 8});
        canvas.text(row.cut_left(32, 4), std::to_string(*item.ap),
                    strong(text_size::lead, parchment_dark, Align::centre));
        draw_name(canvas, row.cut_left(190, 8), item.name, title(text_size::lead, parchment));
        Rect bar = row.inset(0, 8);
        canvas.panel(bar, {.fill = well.fill});
        for (const UseLook& look : use_looks) {
            const double share = sim::share(use.*look.part, use.total());
            const Rect piece = bar.cut_left(row.w * static_cast<float>(share));
            if (piece.w >= 1) canvas.panel(piece, {.fill = look.colour});
            if (piece.w >= 56)
                canvas.text(piece, rate_in_words(share, words), strong(text_size::small, room, Align::centre));
        }
    }
}

void draw_heat(Canvas& canvas, const Rect& area, const Content& content, GiantId giant, const HeatMap& map,
               std::size_t Heat::*kind, const Words& words) {
    const Table table = bare_table(content, giant);
    const Grid grid = fit_grid(table.giant(), area);
    draw_scene(canvas, area, grid, table);
    canvas.panel(area, {.fill = room.faded(0.5F)});
    std::size_t most = 0;
    for (const auto& each : map) most = std::max(most, each.second.*kind);
    for (const auto& [space, heat] : map) {
        if (heat.*kind == 0) continue;
        // The root keeps a seldom used route in sight beside a busy one.
        const auto warmth = static_cast<float>(std::sqrt(sim::share(heat.*kind, most)));
        const Colour colour = warmth < 0.5F ? rgb(0x8a2d8f).towards(rgb(0xf0503c), 2 * warmth)
                                            : rgb(0xf0503c).towards(rgb(0xffe98a), 2 * warmth - 1);
        canvas.panel(grid.cell(space).inset(1),
                     {.fill = colour.faded(0.45F + 0.5F * warmth), .radius = grid.pitch * 0.16F});
        canvas.control(grid.cell(space), {.id = path("heat", spell(space)),
                                          .tip = words("lab.heat.tip", {{"space", label(space)},
                                                                        {"went", static_cast<int>(heat.went)},
                                                                        {"fell", static_cast<int>(heat.fell)},
                                                                        {"defeated", static_cast<int>(heat.defeated)}}),
                                          .reach = ui::Reach::arrows});
    }
    draw_holds(canvas, grid, table);
    draw_coordinates(canvas, area, grid, table);

    draw_pieces(canvas, grid, table);
}

void draw_skipped(Canvas& canvas, Rect area, const Findings& findings, std::size_t& page, const Words& words) {
    canvas.text(area.cut_top(96, 8), words("lab.skipped.about"), plain(text_size::body, mist));
    for (auto [row, at] : lines_on_page(canvas, area, "skipped", findings.skipped.size(), 150, page)) {
        const auto& [step, count] = findings.skipped[at];
        canvas.panel(row, well);
        row = row.inset(14, 6);
        Rect header = row.cut_top(36);
        canvas.text(header.cut_right(280, 8), words("lab.skipped.times", {{"n", static_cast<int>(count)}}),
                    strong(text_size::body, parchment, Align::right));
        draw_name(canvas, header, words(*step.owner), title(text_size::lead, parchment));
        canvas.text(row, words(*step.text), plain(text_size::body, parchment_dark));
    }
}

std::string name_of(const Run& run, const Content& content, const Words& words) {
    return std::to_string(run.game + 1) + ".  " + words(content.giants[run.setup.giant].name) + " · " +
           difficulty_name(run.setup.difficulty, words);
}

void draw_run_button(Canvas& canvas, const Rect& rect, std::string id, App& app, const StudyRequest& request,
                     const Run& run, bool with_cause) {
    const Words& words = app.words();
    const auto open = [&app, box = request.box, level = request.level, setup = run.setup, seed = run.seed] {
        show_replay(app, replay_of(box, setup, seed, level));
    };
    const std::string outcome = outcome_of(run.climb, words);
    ui::button(canvas, rect,
               {{.id = std::move(id),
                 .action = open,
                 .tip = words("lab.runs.tip",
                              {{"what", outcome}, {"n", run.climb.turns}, {"seed", std::to_string(run.seed)}})}});
    Rect inside = rect.inset(10, 4);
    canvas.icon(inside.cut_left(24, 8).square(), run.won() ? "crown" : "skull", run.won() ? win_green : loss_red);
    canvas.icon(inside.cut_right(22, 6).square(), "play", mist);
    draw_name(canvas, inside, with_cause || run.won() ? outcome : words("lab.lost"), plain(text_size::body, parchment));
}

}  // namespace gamenight::wilds::screens
