#include "games/wilds/screens/book.hpp"

#include "games/wilds/screens/giant_picture.hpp"

#include "games/wilds/best_climb.hpp"
#include "games/wilds/text/wording.hpp"
#include "shell/fitted_text.hpp"

namespace gamenight::wilds::screens {
namespace {

constexpr Colour book_leather = rgb(0x4a2f27);
constexpr Colour book_red = rgb(0x8a3b2a);
constexpr std::size_t giants_a_row = 2;
constexpr std::size_t giant_rows = 6;

bool was_freed(const App& app, const Giant& giant, Difficulty difficulty) {
    const auto best = best_climb(app.records(), giant.id, difficulty);
    return best && best->was_won();
}

void draw_book_entry(Canvas& canvas, const Rect& rect, const App& app, const Giant& giant, bool is_open, bool is_freed,
                     Callback turn_to) {
    const bool pointed =
        canvas.control(rect, {.id = path("book/giant", giant.id), .action = std::move(turn_to), .preferred = is_open});
    canvas.panel(rect, {.fill = is_open ? book_red : pointed ? parchment_dark : rgb(0xeadbbb), .radius = radius});
    Rect area = rect.inset(6);
    const Rect picture = area.cut_left(area.h, 10);
    draw_giant_picture(canvas, picture, giant, is_freed);
    if (is_freed) draw_freed_seal(canvas, picture.moved(8, -8));
    const auto unscaled = canvas.plain_text();
    const Colour colour = is_open ? parchment : ink;
    Rect heading = area.cut_top(34);
    draw_complexity(canvas, heading.cut_right(75, 4).centred(75, 15), giant, colour);
    draw_name(canvas, heading, app.words()(giant.name), title(text_size::lead, colour));
    draw_elided(canvas, area, app.words()(giant.idea.empty() ? giant.epithet : giant.idea),
                {.size = text_size::small, .colour = colour, .from_top = true});
}

void draw_best_results(Canvas& canvas, Rect area, const App& app, const Giant& giant) {
    const Words& words = app.words();
    canvas.text(area.cut_top(36, 4), words("wilds.book.best"), title(text_size::heading, ink));
    const std::vector<Rect> cells = area.columns(difficulties.size(), 8);
    for (const Difficulty difficulty : difficulties) {
        const bool freed = was_freed(app, giant, difficulty);
        canvas.panel(cells[index(difficulty)], {.fill = freed ? book_red : parchment_dark, .radius = 10});
        Rect cell = cells[index(difficulty)].inset(8, 6);
        canvas.text(cell.cut_top(30), difficulty_name(difficulty, words),
                    strong(text_size::body, freed ? parchment : ink, Align::centre));
        canvas.text(cell, best_result(app, giant, difficulty),
                    plain(text_size::small, freed ? parchment : faint_ink, Align::centre));
    }
}

void draw_giant_page(Canvas& canvas, Rect page, const App& app, const Content& content, const Giant& giant,
                     bool is_freed) {
    const Words& words = app.words();
    draw_best_results(canvas, page.cut_bottom(134, gap), app, giant);

    const TextStyle story_style = plain(text_size::body, ink);
    const TextStyle rules_style = strong(text_size::body, book_red);
    const std::string& story = words(giant.opening);
    const std::string rules = text::join(describe_rules(content, giant, words), " ");
    const float story_height = canvas.height_of(story, story_style, page.w);
    const float rules_height = canvas.height_of(rules, rules_style, page.w);
    // The picture takes what the words leave. Should they want more than all, each gets its share.
    constexpr float heading = 104;
    draw_giant_picture(canvas, page.cut_top(std::max(150.0F, page.h - heading - story_height - rules_height - 20), 8),
                       giant, is_freed);

    Rect name_row = page.cut_top(56);
    if (giant.complexity > 0) {
        Rect scale = name_row.cut_right(170, gap);
        canvas.text(scale.cut_top(26), words("wilds.book.complexity"),
                    plain(text_size::small, faint_ink, Align::centre));
        draw_complexity(canvas, scale, giant, book_red);
    }
    canvas.text(name_row, words(giant.name), title(text_size::headline, ink));
    canvas.text(page.cut_top(32, 8), words(giant.epithet), {text_size::lead, faint_ink, ui::Face::italic});
    const float story_share = story_height / std::max(1.0F, story_height + rules_height);
    canvas.text(page.cut_top((page.h - 8) * story_share, 8), story, story_style);
    canvas.text(page, rules, rules_style);
}

}  // namespace

void GiantBook::open_at(GiantId giant) {
    *this = {};
    contents_page_ = index(giant) / (giants_a_row * giant_rows);
}

void GiantBook::draw_filters(Canvas& canvas, Rect row, const Words& words) {
    // A second click on a filter takes it off.
    const auto filter = [this](const std::string& id, const std::string& label, auto& chosen, auto value) {
        const Callback choose = [this, &chosen, value] {
            chosen = chosen == value ? std::remove_reference_t<decltype(chosen)>() : value;
            contents_page_ = 0;
        };
        return Button{.control = {path("book", id), choose}, .label = label, .tone = chosen_if(chosen == value)};
    };
    ui::button_row(canvas, row.cut_right(370, 20),
                   {filter("bound", words("wilds.book.bound"), lists_freed_, std::optional(false)),
                    filter("freed", words("wilds.book.freed"), lists_freed_, std::optional(true))},
                   6);
    std::vector<Button> levels;
    for (int level = 1; level <= max_complexity; ++level) {
        levels.push_back(
            filter(path("complexity", static_cast<std::size_t>(level)), std::to_string(level), complexity_, level));
        levels.back().icon = "star";
        levels.back().control.tip = words("wilds.book.complexity");
    }
    ui::button_row(canvas, row, std::move(levels), 6);
}

void GiantBook::draw(Canvas& canvas, const App& app, const Content& content, GiantId& giant,
                     const std::set<std::string>& freed, const Callback& close) {
    const Words& words = app.words();
    ui::shade(canvas, "book/outside", close);
    const Rect cover = canvas.bounds().centred(1780, 1040);
    canvas.panel(cover, raised({.fill = book_leather, .fill_below = rgb(0x33201c), .radius = 20}));
    canvas.control(cover, {"book/cover"});
    Rect right = cover.inset(18);
    Rect left = right.cut_left(right.w / 2 - 2, 4);
    canvas.panel(left, light_panel);
    canvas.panel(right, light_panel);

    left = left.inset(30, 22);
    Rect header = left.cut_top(58, 10);
    draw_filters(canvas, left.cut_top(50, 10), words);
    std::vector<GiantId> listed = content.giants.ids();
    std::erase_if(listed, [&](GiantId id) {
        const Giant& each = content.giants[id];
        return (complexity_ != 0 && each.complexity != complexity_) ||
               (lists_freed_ && freed.contains(each.id) != *lists_freed_);
    });
    if (listed.empty()) canvas.text(left, words("wilds.book.none"), plain(text_size::lead, faint_ink, Align::centre));
    const auto [first, last] = ui::pager(canvas, header.cut_right(240), "book/page", contents_page_, listed.size(),
                                         giants_a_row * giant_rows, ink);
    canvas.text(header, words("wilds.book"), title(text_size::headline, ink));
    const std::vector<Rect> rows = left.rows(giant_rows, 8);
    for (std::size_t at = first; at < last; ++at) {
        const GiantId entry = listed[at];
        const Rect place = rows[(at - first) / giants_a_row].columns(giants_a_row, 12)[(at - first) % giants_a_row];
        draw_book_entry(canvas, place, app, content.giants[entry], entry == giant,
                        freed.contains(content.giants[entry].id), [&giant, entry] { giant = entry; });
    }

    right = right.inset(30, 22);
    ui::button(canvas, right.cut_bottom(64, gap),
               {{"book/choose", close}, words("wilds.book.choose"), "check", Tone::primary});
    draw_giant_page(canvas, right, app, content, content.giants[giant], freed.contains(content.giants[giant].id));
}

void draw_giant_picture(Canvas& canvas, const Rect& rect, const Giant& giant, bool is_freed) {
    canvas.panel(rect, well);
    const std::string picture = canvas.art(path("wilds/giants", giant.id), "");
    if (picture.empty()) return canvas.picture(rect.inset(10), {"wilds/pieces/crystal"});
    canvas.picture(rect, {.name = picture, .fit = Fit::cover, .radius = 10, .variant = is_freed ? freed_variant : ""});
}

void draw_complexity(Canvas& canvas, const Rect& rect, const Giant& giant, Colour colour) {
    if (giant.complexity == 0) return;
    const std::vector<Rect> places = rect.columns(max_complexity, 0);
    for (int at = 0; at < max_complexity; ++at) {
        const Rect place = places[static_cast<std::size_t>(at)].square();
        if (at < giant.complexity)
            canvas.icon(place, "star", colour);
        else
            canvas.panel(place.centred(6, 6), disc(colour.faded(0.45F)));
    }
}

void draw_freed_seal(Canvas& canvas, const Rect& picture) {
    const Rect seal{picture.right() - 46, picture.y + 6, 40, 40};
    canvas.panel(seal, disc(book_red, parchment));
    canvas.icon(seal.inset(9), "check", parchment);
}

std::string best_result(const App& app, const Giant& giant, Difficulty difficulty) {
    const Words& words = app.words();
    const auto best = best_climb(app.records(), giant.id, difficulty);
    if (!best) return words("wilds.book.untried");
    if (best->was_won()) return words("wilds.book.won", {{"n", best->turns}});
    return words("wilds.book.lost", {{"n", climb_in(best->details).crystals_left}});
}

}  // namespace gamenight::wilds::screens
