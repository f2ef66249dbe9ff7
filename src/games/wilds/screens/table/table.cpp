#include "games/wilds/screens/table/table.hpp"

#include "games/wilds/composer/next_offers.hpp"
#include "games/wilds/screens/table/action_bar.hpp"
#include "games/wilds/screens/table/board_frame.hpp"
#include "games/wilds/screens/table/climber_panel.hpp"
#include "games/wilds/screens/table/side_column.hpp"
#include "games/wilds/screens/table/threats.hpp"
#include "games/wilds/screens/table/turn_panel.hpp"
#include "games/wilds/screens/threat_card.hpp"
#include "shell/table/offers.hpp"
#include "shell/table/table_options.hpp"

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

    // The digits are the open card's.
    for (Offer& offer : prompt.offers) {
        if (card_.is_open() && offer.key >= '1' && offer.key <= '9') offer.key = 0;
    }

    Rect middle = table_area(canvas);
    // A television's bar needs the whole width.
    const bool is_tight = canvas.is_television();
    Rect bar = is_tight ? middle.cut_bottom(82).inset(8, 4) : Rect();
    const Rect left = is_tight ? middle.cut_left(346).inset(8, 4) : middle.cut_left(374).inset(12, 14);
    const Rect right = is_tight ? middle.cut_right(410).inset(8, 4) : middle.cut_right(390).inset(12, 14);
    if (!is_tight) bar = middle.cut_bottom(101).inset(4, 10).moved(0, -2);
    draw_giant_rules(canvas, middle, table_, sheets_.opener(Sheet::giant));
    board_.place(canvas, middle, showing.attention);
    if (const Reach* reach = board_.reach(); reach != nullptr) {
        prompt.seat = reach->seat;
        prompt.instruction = table_.words("wilds.reach", {{"n", reach->ap}});
    }
    card_.begin(middle);
    const std::optional<PointedWays>& pointed = board_.pointed_ways();

    draw_party(canvas, left, showing);
    if (table_.view.phase == Phase::placing) {
        draw_opening(canvas, right, table_);
    } else {
        draw_turn(canvas, right, showing, prompt.offers.empty() || prompt.offers.front().key != play::digit_for(0));
    }
    const Staging staging =
        choreograph(canvas, {before, table_.view, board_.grid(), middle}, showing.news, table_.words);
    const std::optional<std::string> lead = board_.draw(canvas, staging, card_);
    if (has_advanced && lead) canvas.focus(*lead);
    draw_sky(canvas, middle, showing, prompt);
    draw_bar(canvas, bar, showing, std::move(prompt), has_advanced && !lead);

    if (showing.hint) {
        // It takes the end of the board that the mover is not at.
        const std::optional<Space> at = table_.view.climber(table_.mover()).at;
        const bool is_high = at && board_.grid().cell(*at).centre().y < middle.centre().y;
        const float height = canvas.height_of(showing.hint->reason, strong(text_size::lead, ink), middle.w - 100) + 24;
        Rect area = middle.inset(8);
        const float cut = std::min(height, area.h * 0.45F);
        draw_hint(canvas, is_high ? area.cut_bottom(cut) : area.cut_top(cut), showing.hint->reason);
    }

    if (pointed) draw_ways_card(canvas, board_.grid(), table_, *pointed);
    card_.draw(canvas, [this](Seat seat) { return sheets_.opener(Sheet::climber, seat); });

    if (showing.hint) mark_hinted(canvas, offers_towards(showing.hint->move, composer_, card_.opened()));
    sheets_.draw(canvas, showing.log);
}

void WildsTable::draw_sky(Canvas& canvas, Rect board, const Showing& showing, const TurnPrompt& prompt) {
    Rect sky = board.inset(12, 10).cut_top(48);
    if (!canvas.is_television()) {
        board_.draw_tools(canvas, sky.cut_right(264, 10), {showing.rules_button, showing.reset_button});
    } else {
        board_.add_tool_keys(canvas, {showing.reset_button});
        // A caption or the bar says the same, and the board needs the room.
        if ((showing.is_taught || table_.bot_moves()) && !composer_.aimed() && composer_.risky().empty()) return;
    }
    draw_banner(canvas, sky, table_, prompt);
}

void WildsTable::draw_bar(Canvas& canvas, Rect rect, const Showing& showing, TurnPrompt prompt, bool takes_focus) {
    if (canvas.is_television()) {
        for (Button each : showing.corner_buttons) {
            if (each.control.id == "redo") continue;
            each.control.tip = std::exchange(each.label, {});
            ui::button(canvas, rect.cut_left(54, 6), std::move(each));
        }
    }
    if (!prompt.offers.empty()) {
        draw_action_bar(canvas, rect, buttons_for(std::move(prompt.offers)), takes_focus);
    } else if (table_.bot_moves()) {
        draw_log_lines(canvas, rect.centred(700, rect.h), showing.log, showing.log.lines.size());
    } else {
        canvas.text(rect, prompt.instruction, plain(text_size::lead, mist, Align::centre));
    }
}

void WildsTable::draw_turn(Canvas& canvas, Rect rect, const Showing& showing, bool has_digits) {
    const ThreatPanel threats{table_, composer_.previews(), showing.log, sheets_.opener(Sheet::giant)};
    const auto& pointed = board_.pointed_ways();
    const TurnPanel turn{table_, composer_, card_, pointed ? pointed->taken->ap : 0, has_digits};
    if (!canvas.is_television()) {
        threats.draw(canvas, rect.cut_top(rect.h * 0.54F, 12));
    } else if (is_about(showing.attention, {"threats", "rage", "threat/"})) {
        return threats.draw(canvas, rect);
    } else if (!is_about(showing.attention, {"phases"}) || is_about(showing.attention, {"threat"})) {
        threats.draw_card(canvas, rect.cut_top(std::min(rect.h - 180, threats.card_height(canvas, rect.w)), 6));
    }
    turn.draw(canvas, rect, showing.last_turn);
}

CardDrawing WildsTable::pointed_card() const {
    if (const std::optional<Holding> held = card_.shown())
        return [item = item_for(table_, *held)](Canvas& canvas, const Rect& rect) { draw_item(canvas, rect, item); };
    if (!table_.view.threat_is_revealed()) return {};
    return [this](Canvas& canvas, const Rect& rect) {
        draw_threat_card(canvas, rect, table_.view, table_.view.threats[0], table_.words);
    };
}

void WildsTable::draw_party(Canvas& canvas, Rect rect, const Showing& showing) {
    constexpr float tallest_climber = 280;
    const bool is_tight = canvas.is_television();
    draw_giant_heading(canvas, rect.cut_top(is_tight ? 50 : 76, 6).inset(8, 0), table_);

    const Rect corner = is_tight ? Rect() : rect.cut_bottom(68, 6);
    const Rect sheets = is_tight ? Rect() : rect.cut_bottom(42, 10);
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
    if (is_tight) {
        for (const Button& each : sheets_.buttons())
            canvas.shortcut(each.control.id, each.control.key, each.control.action);
    } else {
        ui::button_row(canvas, sheets, sheets_.buttons(), 6);
        draw_corner_buttons(canvas, corner, showing.corner_buttons);
    }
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
