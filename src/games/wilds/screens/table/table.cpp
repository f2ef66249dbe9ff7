#include "games/wilds/screens/table/table.hpp"

#include "games/wilds/composer/next_offers.hpp"
#include "games/wilds/screens/table/action_bar.hpp"
#include "games/wilds/screens/table/board_frame.hpp"
#include "games/wilds/screens/table/climber_panel.hpp"
#include "games/wilds/screens/table/side_column.hpp"
#include "games/wilds/screens/table/threats.hpp"
#include "games/wilds/screens/table/turn_panel.hpp"
#include "shell/table/offers.hpp"

namespace gamenight::wilds::screens {

void WildsTable::build(Canvas& canvas, const Showing& showing) {
    const View before = table_.view.content != nullptr ? table_.view : showing.view;
    table_.view = showing.view;
    table_.names = showing.names;
    table_.looks = showing.looks;
    table_.bots = showing.bots;
    table_.locked = showing.locked;
    table_.is_taught = showing.is_taught;
    table_.has_news = !showing.news.empty();
    composer_.refresh();
    const bool has_advanced = composer_.take_advanced();
    if (has_advanced || sheets_.is_open()) card_.close();
    if (has_advanced && (!composer_.risky().empty() || !composer_.passing().empty())) canvas.begin_scene();
    TurnPrompt prompt = prompt_for(table_, composer_);
    if (showing.hint) prompt.instruction = showing.hint->reason;
    // The digits are the open card's.
    for (Offer& offer : prompt.offers) {
        if (card_.is_open() && offer.key >= '1' && offer.key <= '9') offer.key = 0;
    }

    Rect middle = table_area(canvas);
    const Rect left = middle.cut_left(374).inset(12, 14);
    Rect right = middle.cut_right(390).inset(12, 14);
    Rect bar = middle.cut_bottom(101).inset(4, 10).moved(0, -2);
    draw_giant_rules(canvas, middle, table_, sheets_.opener(Sheet::giant));
    board_.place(canvas, middle);
    if (const Reach* reach = board_.reach(); reach != nullptr && !showing.hint) {
        prompt.seat = reach->seat;
        prompt.instruction = table_.words("wilds.reach", {{"n", reach->ap}});
    }
    card_.begin(middle);
    const std::optional<PointedWays>& pointed = board_.pointed_ways();

    draw_party(canvas, left, showing);
    if (table_.view.phase == Phase::placing) {
        draw_opening(canvas, right, table_);
    } else {
        const bool bar_has_digits = !prompt.offers.empty() && prompt.offers.front().key == play::digit_for(0);
        ThreatPanel{table_, composer_.previews(), showing.log, sheets_.opener(Sheet::giant)}.draw(
            canvas, right.cut_top(right.h * 0.54F, 12));
        TurnPanel{table_, composer_, card_, pointed ? pointed->taken->ap : 0, !bar_has_digits}.draw(canvas, right,
                                                                                                    showing.last_turn);
    }
    const Staging staging =
        choreograph(canvas, {before, table_.view, board_.grid(), middle}, showing.news, table_.words);
    const std::optional<std::string> lead = board_.draw(canvas, staging, card_);
    if (has_advanced && lead) canvas.focus(*lead);
    Rect sky = middle.inset(12, 10).cut_top(48);
    board_.draw_tools(canvas, sky.cut_right(264, 10), {showing.rules_button, showing.reset_button});
    draw_banner(canvas, sky, table_, prompt);

    if (!prompt.offers.empty()) {
        draw_action_bar(canvas, bar, buttons_for(std::move(prompt.offers)), has_advanced && !lead);
    } else if (table_.bot_moves()) {
        draw_log_lines(canvas, bar.centred(700, bar.h), showing.log, showing.log.lines.size());
    } else {
        canvas.text(bar, prompt.instruction, plain(text_size::lead, mist, Align::centre));
    }

    if (pointed) draw_ways_card(canvas, board_.grid(), table_, *pointed);
    card_.draw(canvas, [this](Seat seat) { return sheets_.opener(Sheet::climber, seat); });

    if (showing.hint) mark_hinted(canvas, offers_towards(showing.hint->move, composer_, card_.opened()));
    sheets_.draw(canvas, showing.log);
}

void WildsTable::draw_party(Canvas& canvas, Rect rect, const Showing& showing) {
    constexpr float tallest_climber = 280;
    draw_giant_heading(canvas, rect.cut_top(76, 6).inset(8, 0), table_);
    const Rect corner = rect.cut_bottom(68, 6);
    const Rect sheets = rect.cut_bottom(42, 10);
    const std::size_t count = table_.view.seat_count();
    const float height = std::min(tallest_climber, (rect.h + 9) / static_cast<float>(count) - 9);
    for (std::size_t at = 0; at < count; ++at) {
        const Seat seat = id_at<Seat>(at);
        ClimberPanel{table_, composer_, card_, seat, sheets_.opener(Sheet::climber, seat)}.draw(
            canvas, rect.cut_top(height, 9));
    }
    // Between threats the log has the place of their card.
    if (table_.view.threat_is_revealed() || table_.view.phase == Phase::placing)
        sheets_.draw_small_log(canvas, rect, showing.log);
    ui::button_row(canvas, sheets, sheets_.buttons(), 6);
    draw_corner_buttons(canvas, corner, showing.corner_buttons);
}

bool WildsTable::step_back() {
    if (sheets_.close()) return true;
    // An open card may be aimed too.
    const bool had_card = card_.close();
    if (had_card) composer_.drop_aim();
    return had_card || composer_.step_back();
}

void WildsTable::reset() {
    composer_.clear();
    card_.close();
    sheets_.show_latest_log();
}

bool WildsTable::is_in_use() const {
    return composer_.aimed() || !composer_.risky().empty() || !composer_.passing().empty() || card_.is_open() ||
           sheets_.is_in_use();
}

std::vector<KeyRow> WildsTable::keys() const {
    return {{{"C", "J", "G"}, table_.words("wilds.keys.travel")},
            {{"S", "R", "M"}, table_.words("wilds.keys.actions")},
            {{"D"}, table_.words("wilds.keys.end")},
            {{"F"}, table_.words("wilds.keys.fall")},
            {{"P"}, table_.words("wilds.use.pick")},
            {{"W"}, table_.words("wilds.keys.way")},
            {{"I"}, table_.words("wilds.keys.giant")},
            {{"+", "−", "0"}, table_.words("wilds.keys.zoom")}};
}

}  // namespace gamenight::wilds::screens
