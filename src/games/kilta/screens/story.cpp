#include "games/kilta/screens/story.hpp"

#include "games/kilta/screens/cards.hpp"

namespace gamenight::kilta::screens {
namespace {

void draw_sheet(Canvas& canvas, const Rect& rect) {
    canvas.panel(rect, raised(light_panel));
    canvas.panel(rect.inset(8), {.radius = radius - 5, .border = rgb(0xc9b48a), .border_width = 1.5F});
}

}  // namespace

void draw_opening(Canvas& canvas, const Merchants& merchants, Seat first, const std::string& aside,
                  std::vector<Button> buttons, const Words& words) {
    canvas.picture(canvas.bounds(), {"kilta/table/village", Fit::cover});
    Rect area = canvas.bounds().inset(0, 24).centred(by_text_size(canvas, 1400, 1800), canvas.bounds().h - 48);
    canvas.text(area.cut_top(110), words("kilta.opening.title"), title(text_size::poster, parchment, Align::centre));
    const float buttons_width = std::min(area.w, 400 * static_cast<float>(buttons.size()));
    ui::button_row(canvas, area.cut_bottom(72, gap).centred(buttons_width, 72), std::move(buttons), gap);

    const Rect sheet = area.cut_bottom(by_text_size(canvas, 230, 290));
    const auto arrival = canvas.group("opening/sheet", sheet, {.duration = ui::Time(700), .fades_in = true});
    draw_sheet(canvas, sheet);
    Rect inside = sheet.inset(40, 18);
    const std::size_t count = merchants.names.size();
    const std::vector<Rect> seats = inside.cut_bottom(68, 4).fan(count, inside.w / max_seats - 8, 8);
    for (std::size_t at = 0; at < count; ++at) {
        const std::size_t seat = index(seat_after(first, at, count));
        const TextStyle style = title(text_size::lead, ink);
        Rect place = seats[at].centred(std::min(seats[at].w, 78 + canvas.width_of(merchants.names[seat], style)), 68);
        canvas.picture(place.cut_left(66, 10), {merchants.portraits[seat]});
        canvas.text(place, broken_name(canvas, merchants.names[seat], place.w), style);
    }
    canvas.text(inside.cut_bottom(by_text_size(canvas, 34, 46)), aside,
                strong(text_size::body, faint_ink, Align::centre));
    canvas.text(inside, words("kilta.opening.text"), {text_size::lead, ink, ui::Face::italic, Align::centre});
}

void draw_invitation(Canvas& canvas, const Rect& area, const Merchants& merchants, Seat champion, const Words& words) {
    const Rect letter = area.centred(area.w, std::min(area.h, by_text_size(canvas, 820, 930)));
    const auto arrival = canvas.group("ending/letter", letter,
                                      {.from = letter.moved(0, -60), .duration = ui::Time(700), .fades_in = true});
    draw_sheet(canvas, letter);
    Rect inside = letter.inset(56, 30);
    const Rect crest = inside.cut_top(160);
    canvas.picture(crest.centred(210, 168), {"kilta/table/laurel"});
    canvas.picture(crest.centred(110, 110), {merchants.portraits[index(champion)]});
    canvas.text(inside.cut_top(76), words("kilta.ending.invitation"), title(text_size::headline, ink, Align::centre));
    canvas.picture(inside.cut_top(22, 14).centred(380, 22), {"kilta/table/flourish"});
    Rect foot = inside.cut_bottom(110, 6);
    canvas.picture(foot.cut_right(110, gap), {"kilta/table/seal"});
    canvas.text(foot, words("kilta.ending.signed"), {text_size::lead, faint_ink, ui::Face::italic, Align::right});
    canvas.text(inside.cut_top(64), words("kilta.ending.dear", {{"name", merchants.names[index(champion)]}}),
                title(text_size::large, ink));
    canvas.text(inside, words("kilta.ending.letter"), {text_size::heading, ink, ui::Face::italic, Align::left, true});
}

void draw_standings(Canvas& canvas, const Rect& area, const Merchants& merchants, const View& view,
                    const Words& words) {
    const Seat champion = *winner(view);
    draw_sheet(canvas, area);
    Rect inside = area.inset(26, 18);
    canvas.text(inside.cut_top(70, 6), words("kilta.ending.heading", {{"name", merchants.names[index(champion)]}}),
                title(text_size::headline, ink, Align::centre));
    std::vector<Seat> standings{champion};
    std::ranges::copy(view.opponents(), std::back_inserter(standings));
    std::ranges::stable_sort(standings, std::greater(), [&](Seat seat) { return view.player(seat).stall.size(); });
    const std::vector<Rect> rows = inside.rows(standings.size(), 6);
    for (std::size_t rank = 0; rank < standings.size(); ++rank) {
        const std::size_t seat = index(standings[rank]);
        const auto& stall = view.players[seat].stall;
        Rect row = rows[rank].centred(inside.w, std::min(rows[rank].h, 128.0F));
        canvas.picture(row.cut_left(84, gap), {merchants.portraits[seat]});
        Rect heading = row.cut_top(row.h * 0.38F, 2);
        canvas.text(heading.cut_right(110), words("kilta.stacks-of", {{"n", count_of(stall)}}),
                    strong(text_size::lead, ink, Align::right));
        canvas.text(heading, merchants.names[seat], title(text_size::lead, ink));
        const std::vector<Rect> booths = row.columns(stacks_to_win, 12);
        for (std::size_t at = 0; at < booths.size(); ++at) {
            canvas.panel(booths[at].inset(-3), {.fill = at < stall.size() ? faint_ink : parchment_dark, .radius = 8});
            if (at >= stall.size()) continue;
            const std::vector<Rect> places = stack_places(booths[at], stall[at].size());
            for (std::size_t nth = 0; nth < places.size(); ++nth)
                draw_mini_card(canvas, places[nth], *view.content, stall[at][nth]);
        }
    }
}

}  // namespace gamenight::kilta::screens
