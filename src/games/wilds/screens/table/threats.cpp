#include "games/wilds/screens/table/threats.hpp"

#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/screens/table/loss_sign.hpp"
#include "games/wilds/screens/threat_card.hpp"
#include "games/wilds/text/wording.hpp"
#include "shell/fitted_text.hpp"

namespace gamenight::wilds::screens {

namespace {

constexpr float forecast_heading = 30;

/// More than two victims stand in two columns.
float forecast_height(std::size_t victims) {
    return forecast_heading + 4 + 32 * static_cast<float>(std::min<std::size_t>(victims, 2));
}

}  // namespace

void draw_opening(Canvas& canvas, const Rect& rect, const TableView& table) {
    const Giant& giant = table.view.giant();
    canvas.panel(rect, light_panel);
    canvas.panel(rect.inset(8), {.radius = 8, .border = faint_ink.faded(0.35F)});
    canvas.control(rect, {.id = "opening", .reach = ui::Reach::mouse});
    const TextStyle story{text_size::lead, ink, ui::Face::italic, Align::centre};
    Rect inside = rect.inset(26, 30);
    inside = inside.centred(inside.w,
                            std::min(inside.h, 230 + canvas.height_of(table.words(giant.opening), story, inside.w)));
    canvas.picture(inside.cut_top(84), {"wilds/pieces/crystal"});
    draw_name(canvas, inside.cut_top(62), table.words(giant.name), title(text_size::headline, ink, Align::centre));
    canvas.text(inside.cut_top(50, 8), table.words(giant.epithet), strong(text_size::body, faint_ink, Align::centre));
    canvas.panel(inside.cut_top(2, 18).inset(80, 0), {.fill = faint_ink.faded(0.5F)});
    draw_elided(canvas, inside, table.words(giant.opening), story);
}

void ThreatPanel::draw(Canvas& canvas, const Rect& rect) const {
    canvas.panel(rect, dark_panel);
    Rect inside = rect.inset(12, 8);
    Rect header = inside.cut_top(36, 2);
    if (table.view.final_turns && !table.view.is_over()) {
        const Rect tag = header.cut_right(210).inset(0, 2);
        canvas.panel(tag, disc(warning));
        canvas.text(tag.inset(8, 0), table.words("wilds.final-turns", {{"n", table.view.final_turns->owed.size()}}),
                    strong(text_size::small, ui::white, Align::centre));
    }
    canvas.text(header, table.words("wilds.threats"), title(text_size::heading, parchment));
    draw_threat_row(canvas, inside.cut_top(64, 8));
    draw_rage(canvas, inside.cut_bottom(36, 6));
    draw_card(canvas, inside);
}

void ThreatPanel::draw_card(Canvas& canvas, const Rect& rect) const {
    if (table.view.threat_is_revealed()) return draw_revealed_threat(canvas, rect);
    // The card's place is free, for what the threat has just done.
    canvas.panel(rect, well);
    draw_log_lines(canvas, rect.inset(10, 6), log, log.lines.size());
}

float ThreatPanel::card_height(const Canvas& canvas, float width) const {
    constexpr float for_log = 240;
    if (!table.view.threat_is_revealed()) return for_log;
    return threat_card_height(canvas, width, table.view, table.view.threats[0], table.words) +
           forecast_height(victims().size());
}

std::vector<Seat> ThreatPanel::victims() const {
    std::vector<Seat> seats;
    for (const Seat seat : table.view.survivors()) {
        if (previews.forecast()[index(seat)] != Toll{}) seats.push_back(seat);
    }
    return seats;
}

void ThreatPanel::draw_revealed_threat(Canvas& canvas, const Rect& rect) const {
    const std::vector<Seat> victims = this->victims();

    const std::size_t across = victims.size() > 2 ? 2 : 1;
    const std::size_t down = std::min<std::size_t>(victims.size(), 2);

    const auto turned_up = canvas.group("threat", rect, {.fades_in = table.has_news});
    Rect foot =
        draw_threat_card(canvas, rect, table.view, table.view.threats[0], table.words, forecast_height(victims.size()));
    canvas.panel(foot.cut_top(4).cut_top(1.5F), {.fill = faint_ink.faded(0.35F)});
    Rect title_row = foot.cut_top(forecast_heading);
    if (!previews.remedies().empty()) {
        const Rect tag = title_row.cut_right(forecast_heading, 4);
        draw_remedy_sign(canvas, tag);
        canvas.control(tag, {.id = "remedies", .tip = table.words("wilds.risk.remedies"), .reach = ui::Reach::arrows});
    }
    canvas.text(title_row, table.words(victims.empty() ? "wilds.hits-nobody" : "wilds.forecast"),
                strong(text_size::small, victims.empty() ? relief_green : warning));
    const std::vector<Rect> rows = foot.rows(down, 0);
    for (std::size_t at = 0; at < victims.size(); ++at)
        draw_forecast(canvas, rows[at / across].columns(across, 6)[at % across], victims[at]);
}

void ThreatPanel::draw_forecast(Canvas& canvas, Rect rect, Seat seat) const {
    const Toll& toll = previews.forecast()[index(seat)];
    canvas.control(rect, {.id = path("forecast", seat),
                          .tip = table.name(seat) + ": " + summarise_toll(toll, table.words),
                          .reach = ui::Reach::arrows});
    canvas.picture(rect.cut_left(30, 6).square(), {portrait_of(canvas, table.character(seat))});
    std::vector<Loss> losses = losses_of(toll, table.words);
    if (toll.moved_to && !toll.is_grave())
        losses.push_back({.sign = Loss::Sign::moved, .figure = label(*toll.moved_to)});
    if (losses.empty()) return;
    // The signs come first, and the name has what they leave.
    const float pitch = std::min(losses.size() > 2 ? 46.0F : 60.0F, rect.w / static_cast<float>(losses.size()));
    Rect signs = rect.cut_right(pitch * static_cast<float>(losses.size()));
    if (can_fit(canvas, rect, table.name(seat), strong(text_size::small, ink)))
        canvas.text(rect, table.name(seat), strong(text_size::small, ink));
    for (const Loss& loss : losses) {
        Rect place = signs.cut_left(pitch);
        draw_loss_sign(canvas, place.cut_left(std::min(27.0F, pitch * 0.58F), 2).square(), loss);
        draw_name(canvas, place, loss.figure, strong(text_size::body, ink));
    }
}

void ThreatPanel::draw_threat_row(Canvas& canvas, const Rect& rect) const {
    canvas.control(rect, {.id = "threats", .reach = ui::Reach::mouse});
    const std::size_t total = std::max(table.view.giant().threats.size(), table.view.threats.size());
    const std::size_t done = total - table.view.threats.size();
    const std::vector<Rect> places = rect.columns(total, 5);
    for (std::size_t at = 0; at < total; ++at) {
        Rect place = places[at];
        canvas.control(place, {.id = path("threat", at + 1),
                               .action = open_sheet,
                               .tip = table.words("wilds.threats-tip"),
                               .reach = ui::Reach::arrows});
        if (at < done) {
            canvas.panel(place, {.fill = well.fill, .radius = 9, .border = edge});
            canvas.icon(place.centred(28, 28), "check", edge.towards(mist, 0.3F));
            continue;
        }
        const ThreatCard card = table.view.threats[at - done];
        const bool revealed = at == done && table.view.threat_is_revealed();
        const Colour mood = mood_colour(card.enraged);
        const Colour deep = mood.towards(room, 0.5F);
        canvas.panel(place, {.fill = revealed ? parchment : deep, .radius = 9, .border = mood});
        if (place.w > 56)
            canvas.text(place.cut_bottom(26),
                        table.words(revealed       ? "wilds.now"
                                    : card.enraged ? "wilds.rage"
                                                   : "wilds.calm"),
                        strong(text_size::small, revealed ? ink : parchment, Align::centre));
        const Rect icon = place.inset(4).moved(0, 3).square();
        canvas.picture(icon, {.name = revealed       ? threat_icon(canvas, table.view.giant(), card.id)
                                      : card.enraged ? "icons/rage"
                                                     : "icons/calm",
                              .tint = revealed ? deep : mood.towards(ui::white, 0.4F)});
    }
}

void ThreatPanel::draw_rage(Canvas& canvas, Rect rect) const {
    canvas.control(rect, {.id = "rage", .tip = table.words("wilds.rage-tip"), .reach = ui::Reach::arrows});
    canvas.text(rect.cut_left(62, 4), table.words("wilds.rage"), title(text_size::body, parchment));
    const auto unscaled = canvas.plain_text();
    const std::vector<int>& track = table.view.rules().rage_track;
    const std::vector<Rect> steps = rect.columns(track.size(), 3);
    canvas.panel(rect.centred(rect.w - 20, 2), {.fill = edge});
    for (std::size_t at = 0; at < track.size(); ++at) {
        const bool here = static_cast<int>(at) == table.view.rage_step;
        const bool ahead = static_cast<int>(at) > table.view.rage_step;
        const Rect step = steps[at].square();
        canvas.panel(step, here ? Panel{.fill = blight_teal, .radius = 6}
                                : disc(well.fill, ahead ? blight_teal.towards(room, 0.4F) : edge));
        canvas.text(step, std::to_string(track[at]),
                    strong(text_size::small,
                           here    ? ink
                           : ahead ? parchment
                                   : mist,
                           Align::centre));
    }
}

}  // namespace gamenight::wilds::screens
