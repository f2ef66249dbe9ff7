#include "games/wilds/screens/table.hpp"

#include "games/wilds/rules/check.hpp"
#include "games/wilds/rules/moves.hpp"
#include "games/wilds/text/wording.hpp"
#include "shell/dialog.hpp"

namespace gamenight::wilds::screens {

void WildsTable::build(Canvas& canvas, Showing showing) {
    const View before = showing_.view.content != nullptr ? showing_.view : showing.view;
    showing_ = std::move(showing);
    pointed_.reset();
    targets_ = aimed_ ? next_arguments(view(), *aimed_) : std::vector<Argument>();
    previews_.update(view(), board_verb());
    std::vector<Button> choices = bar_buttons();
    bar_has_digits_ = !choices.empty() && choices.front().control.key == ui::digit_key(0);

    board_ = table_area(canvas);
    const Rect left = board_.cut_left(374).inset(12, 14);
    Rect right = board_.cut_right(390).inset(12, 14);
    const Rect bar = board_.cut_bottom(101).inset(4, 10).moved(0, -2);
    draw_giant_rules(canvas, board_);
    const Grid grid = aim_lens(canvas);

    draw_party(canvas, left);
    if (view().phase == Phase::placing) {
        draw_opening(canvas, right);
    } else {
        draw_threats(canvas, right.cut_top(right.h * 0.54F, 12));
        draw_turn(canvas, right);
    }
    draw_board(canvas, grid, choreograph(canvas, {before, view(), grid, board_}, showing_.news, words_));
    Rect sky = board_.inset(12, 10).cut_top(48);
    draw_board_tools(canvas, sky.cut_right(210, 10), grid);
    draw_banner(canvas, sky);
    draw_action_bar(canvas, bar, std::move(choices));
    if (pointed_ways_ != nullptr) draw_ways_card(canvas, grid, *pointed_ways_);
    draw_holding(canvas);
    if (!risky_.empty()) draw_risk_question(canvas);
    if (showing_.hint) mark_hinted(canvas, controls_for(showing_.hint->move));
    if (sheet_) draw_sheet(canvas);
    leads_focus_ = false;
}

bool WildsTable::step_back() {
    return !std::exchange(risky_, {}).empty() || close_sheet() || std::exchange(opened_, std::nullopt) ||
           std::exchange(aimed_, std::nullopt) || std::exchange(sizing_strike_, false) ||
           std::exchange(travel_, Verb::climb) != Verb::climb;
}

void WildsTable::reset() {
    travel_ = Verb::climb;
    sizing_strike_ = false;
    aimed_.reset();
    risky_.clear();
    opened_.reset();
    discards_.clear();
    log_pages_.clear();
}

std::vector<KeyRow> WildsTable::keys() const {
    return {{{"C", "J", "G"}, words_("wilds.keys.travel")},
            {{"S", "R", "M"}, words_("wilds.keys.actions")},
            {{"F"}, words_("wilds.keys.fall")},
            {{"P"}, words_("wilds.use.pick")},
            {{"W"}, words_("wilds.keys.way")},
            {{"I"}, words_("wilds.keys.giant")},
            {{"+", "−", "0"}, words_("wilds.keys.zoom")}};
}

Control WildsTable::refused(Control control, const Verdict& verdict) const {
    if (verdict) {
        control.refusal = explain(content(), *verdict, words_);
        control.rule = verdict->rule;
    }
    return control;
}

void WildsTable::advance(Move move) {
    opened_.reset();
    leads_focus_ = true;
    while (is_anytime(move.verb) && check(view(), move)) {
        const std::vector<Argument> next = next_arguments(view(), move);
        if (next.size() != 1 || !std::holds_alternative<Seat>(next[0])) {
            aimed_ = move;
            return;
        }
        move.arguments.push_back(next[0]);
    }
    attempt({move});
}

void WildsTable::attempt(std::vector<Move> moves) {
    if (warning_of(view(), moves, showing_.names, words_).empty()) {
        submit_(moves);
    } else {
        risky_ = std::move(moves);
    }
    leads_focus_ = risky_.empty();
}

void WildsTable::draw_risk_question(Canvas& canvas) {
    const auto agree = [this] {
        leads_focus_ = true;
        submit_(std::exchange(risky_, {}));
    };
    std::string text = warning_of(view(), risky_, showing_.names, words_);
    if (risky_.back().verb == Verb::end && !previews_.remedies().empty()) text += ' ' + words_("wilds.risk.remedies");
    draw_question(canvas,
                  {"risk",
                   words_("wilds.risk.question"),
                   text,
                   {{"risk/cancel", [this] { risky_.clear(); }}, words_("wilds.risk.back"), "left"},
                   {{.id = "risk/agree", .action = agree, .key = {'e'}}, words_("wilds.risk.agree"), "warning"}});
}

Control WildsTable::control_for(std::string id, const Move& move) {
    if (!showing_.locked.empty()) return {std::move(id), [] {}, showing_.locked};
    if (showing_.bots.contains(move.seat)) return {std::move(id), [] {}, words_("wilds.bots-climber")};
    return refused({std::move(id), [this, move] { advance(move); }},
                   is_anytime(move.verb) ? check_draft(view(), move) : check(view(), move));
}

Button WildsTable::move_button(std::string id, const Move& move, std::string label, Tone tone, std::string note) {
    Control control = control_for(std::move(id), move);
    if (!check(view(), move)) control.tip = warning_of(view(), {&move, 1}, showing_.names, words_);
    std::string icon = control.tip.empty() ? "" : "warning";
    return {std::move(control), std::move(label), std::move(icon), tone, std::move(note)};
}

std::optional<Verb> WildsTable::board_verb() const {
    for (const Verb verb : {Verb::start, Verb::fall, travel_}) {
        if (!aimed_ && !sizing_strike_ && !bot_moves() && !check_moment(view(), mover(), verb)) return verb;
    }
    return std::nullopt;
}

const Route& WildsTable::preferred(const Routes& ways) const {
    return goes_safely_ && ways.safest ? *ways.safest : ways.cheapest;
}

}  // namespace gamenight::wilds::screens
