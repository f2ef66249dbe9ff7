#include "screens/wilds/table.hpp"

#include "text/wilds_text.hpp"
#include "wilds/check.hpp"
#include "wilds/moves.hpp"

namespace gamenight::screens {

void WildsTable::build(Canvas& canvas, Showing showing) {
    showing_ = std::move(showing);
    pointed_.reset();
    targets_ = aimed_ ? next_arguments(view(), *aimed_) : std::vector<wilds::Argument>();
    find_destinations();

    Rect area = table_area(canvas);
    const Rect left = area.cut_left(374).inset(12, 14);
    Rect right = area.cut_right(390).inset(12, 14);
    const Rect bar = area.cut_bottom(101);
    board_ = area;
    draw_action_bar(canvas, bar.inset(4, 10).moved(0, -2));
    draw_party(canvas, left);
    draw_threats(canvas, right.cut_top(540, gap));
    draw_hand(canvas, right);
    // After the panels, since what it says of a space may lie over them.
    draw_board(canvas, area);
    draw_holding(canvas);
    if (showing_.hint) mark_hinted(canvas, controls_for(showing_.hint->move));
    if (sheet_) draw_sheet(canvas);
}

bool WildsTable::step_back() {
    return std::exchange(sheet_, std::nullopt) || std::exchange(opened_, std::nullopt) ||
           std::exchange(aimed_, std::nullopt) || std::exchange(sizing_strike_, false) ||
           std::exchange(travel_, wilds::Verb::climb) != wilds::Verb::climb;
}

void WildsTable::reset() {
    travel_ = wilds::Verb::climb;
    sizing_strike_ = false;
    aimed_.reset();
    opened_.reset();
    discards_.clear();
    log_pages_.clear();
}

std::string WildsTable::explain(const wilds::Verdict& verdict) const {
    return verdict ? text::explain(content(), *verdict, words_) : "";
}

void WildsTable::advance(wilds::Move move) {
    opened_.reset();
    while (is_anytime(move.verb) && check(view(), move)) {
        const std::vector<wilds::Argument> next = next_arguments(view(), move);
        if (next.size() != 1 || !std::holds_alternative<Seat>(next[0])) {
            aimed_ = move;
            return;
        }
        move.arguments.push_back(next[0]);
    }
    submit_(move);
}

Control WildsTable::control_for(std::string id, const wilds::Move& move) {
    if (!showing_.locked.empty()) return {std::move(id), [] {}, showing_.locked};
    if (showing_.bots.contains(move.seat)) return {std::move(id), [] {}, words_("wilds.bots-climber")};
    return {std::move(id), [this, move] { advance(move); },
            explain(is_anytime(move.verb) ? check_draft(view(), move) : check(view(), move))};
}

std::optional<wilds::Verb> WildsTable::board_verb() const {
    for (const wilds::Verb verb : {wilds::Verb::start, wilds::Verb::fall, travel_}) {
        if (!aimed_ && !sizing_strike_ && !bot_moves() && !check_moment(view(), mover(), verb)) return verb;
    }
    return std::nullopt;
}

void WildsTable::find_destinations() {
    destinations_.clear();
    const auto verb = board_verb();
    if (!verb) return;
    for (auto& [space, ways] : routes(view(), mover(), *verb)) destinations_.emplace(space, ways.cheapest);
}

Action WildsTable::open_sheet(Sheet sheet, Seat seat) {
    return [this, sheet, seat] {
        opened_.reset();
        sheet_ = sheet;
        sheet_seat_ = seat;
        sheet_page_ = 0;
    };
}

}  // namespace gamenight::screens
