#include "games/wilds/screens/table/sheets.hpp"

#include <ranges>

#include "games/wilds/screens/table/holding_card.hpp"
#include "games/wilds/screens/threat_card.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds::screens {

Callback Sheets::opener(Sheet sheet, Seat seat) {
    return [this, sheet, seat] {
        sheet_ = sheet;
        seat_ = seat;
        page_ = 0;
    };
}

/// A log that is turned back holds up the bots, so it must not stay so out of sight.
bool Sheets::close() {
    log_pages_.clear();
    return std::exchange(sheet_, std::nullopt).has_value();
}

std::vector<Button> Sheets::buttons() {
    const auto button = [this](std::string_view id, Sheet sheet, ui::Key key, std::string_view label) {
        const Callback shut = [this] { close(); };
        return Button{{.id = path("sheet", id), .action = sheet_ == sheet ? shut : opener(sheet), .key = key},
                      table_.words(label)};
    };
    return {button("giant", Sheet::giant, {'i'}, "wilds.giant"), button("hands", Sheet::hands, {'a'}, "wilds.hands"),
            button("log", Sheet::log, {'l'}, "log.title")};
}

void Sheets::draw(Canvas& canvas, const Log& log) {
    if (!sheet_) return;
    const Callback shut = [this] { close(); };
    ui::shade(canvas, "sheet/outside", shut);
    const Rect box =
        canvas.window().centred(sheet_ == Sheet::log ? 860 : 1840, 1020).shared_with(canvas.window().inset(8));
    canvas.panel(box, raised(dark_panel));
    canvas.control(box, {"sheet/panel"});
    Rect area = box.inset(24, 18);
    Rect header = area.cut_top(56, 10);
    ui::button(canvas, header.cut_right(170, gap), {{"sheet/close", shut}, table_.words("game.close"), "close"});
    // The key that opened a sheet closes it, and the others' keys go straight to theirs.
    for (const Button& each : buttons())
        canvas.shortcut(path("key", each.control.id), each.control.key, each.control.action);
    switch (*sheet_) {
        case Sheet::hands: return draw_hands_sheet(canvas, area, header);
        case Sheet::giant: return draw_giant_sheet(canvas, area, header);
        case Sheet::climber: return draw_climber_sheet(canvas, area, header);
        case Sheet::log:
            return draw_log(canvas, area, log, table_.words("log.round", {{"n", table_.view.round}}), log_pages_,
                            table_.words);
    }
}

void Sheets::draw_small_log(Canvas& canvas, const Rect& rect, const Log& log) {
    if (rect.h > 160 && sheet_ != Sheet::log) {
        draw_log(canvas, rect, log, "", log_pages_, table_.words);
    } else if (rect.h > 60) {
        draw_log_lines(canvas, rect.inset(6, 0), log, log.lines.size());
    }
}

void Sheets::draw_giant_sheet(Canvas& canvas, Rect area, Rect header) {
    const std::size_t per_page = canvas.is_television() ? 2 : 5;
    const Giant& giant = table_.view.giant();
    const auto [first, end] =
        ui::pager(canvas, header.cut_right(220), "sheet", page_, giant.threats.size(), per_page, parchment);
    canvas.text(header, table_.words(giant.name), title(text_size::headline, parchment));

    // A television has the rule beside the threats, and no story. Mutations take the story's place too.
    const bool has_story = !canvas.is_television() && table_.view.mutations.empty();
    Rect rule = canvas.is_television() ? area.cut_right(330, gap) : area.cut_top(150, gap);
    if (has_story)
        canvas.text(rule.cut_left(rule.w - 740, 40), table_.words(giant.opening),
                    {.size = text_size::lead, .colour = mist, .face = ui::Face::italic, .from_top = true});
    canvas.text(rule.cut_top(34), table_.words("wilds.special-rule"), title(text_size::heading, parchment));
    canvas.text(rule, text::join(describe_rules(table_.view, table_.words), has_story ? " " : "  ·  "),
                {.size = text_size::lead, .colour = parchment, .from_top = true});

    const std::vector<Rect> columns = area.columns(per_page, gap);
    for (std::size_t at = first; at < end; ++at) {
        const auto id = id_at<ThreatId>(at);
        Rect column = columns[at - first];
        const bool to_come = std::ranges::count(table_.view.threats, id, &ThreatCard::id) > 0;
        const bool revealed = table_.view.threat_is_revealed() && table_.view.threats[0].id == id;
        canvas.text(column.cut_top(30, 4),
                    table_.words(revealed  ? "wilds.now"
                                 : to_come ? "wilds.to-come"
                                           : "wilds.resolved"),
                    strong(text_size::body, to_come ? parchment : mist, Align::centre));
        const std::vector<Rect> sides = column.rows(2, 10);
        draw_threat_card(canvas, sides[0], table_.view, {id, false}, table_.words);
        draw_threat_card(canvas, sides[1], table_.view, {id, true}, table_.words);
    }
}

void Sheets::draw_hands_sheet(Canvas& canvas, const Rect& area, Rect header) {
    std::vector<std::vector<Holding>> hands(table_.view.seat_count());
    std::size_t longest = 0;
    for (std::size_t at = 0; at < hands.size(); ++at) {
        const Seat seat = id_at<Seat>(at);
        const Climber& climber = table_.view.climber(seat);
        for (std::size_t card = 0; card < climber.hand.size(); ++card)
            hands[at].push_back({Holding::Kind::skill, seat, card});
        if (table_.view.ability(seat)) hands[at].push_back({Holding::Kind::ability, seat});
        for (std::size_t mushroom = 0; mushroom < climber.mushrooms.size(); ++mushroom)
            hands[at].push_back({Holding::Kind::mushroom, seat, mushroom});
        longest = std::max(longest, hands[at].size());
    }
    const std::size_t per_page = std::clamp<std::size_t>(longest, 4, 6);
    const auto [first, end] = ui::pager(canvas, header.cut_right(220), "sheet", page_, longest, per_page, parchment);
    canvas.text(header, table_.words("wilds.all-hands"), title(text_size::headline, parchment));

    const auto count = static_cast<float>(hands.size());
    const std::vector<Rect> columns = area.centred(std::min(area.w, 720 * count), area.h).columns(hands.size(), gap);
    for (std::size_t at = 0; at < hands.size(); ++at) {
        Rect column = columns[at];
        Rect owner = column.cut_top(52, 8);
        canvas.picture(owner.cut_left(owner.h, 10), {portrait_of(canvas, table_.character(id_at<Seat>(at)))});
        draw_name(canvas, owner, table_.names[at], title(text_size::heading, parchment));
        const std::vector<Rect> rows = column.rows(per_page, 10);
        for (std::size_t row = first; row < std::min(end, hands[at].size()); ++row) {
            draw_item(canvas, rows[row - first], item_for(table_, hands[at][row]));
            if (remedy_in(previews_, hands[at][row]) != nullptr) mark_remedy(canvas, rows[row - first]);
        }
    }
}

void Sheets::draw_climber_sheet(Canvas& canvas, Rect area, Rect header) {
    constexpr std::size_t per_column = 6;
    constexpr std::size_t column_count = 4;
    const Climber& climber = table_.view.climber(seat_);

    struct Column {
        std::string heading;
        std::vector<Item> items;
    };
    std::vector<Column> columns;
    const auto add = [&](std::string_view heading, const std::vector<Item>& items) {
        columns.push_back({table_.words(heading, {{"n", count_of(items)}}), {}});
        for (const Item& item : items) {
            if (columns.back().items.size() == per_column) columns.emplace_back();
            columns.back().items.push_back(item);
        }
    };
    const auto cards = [&](const auto& pile) {
        std::vector<Item> items;
        for (const SkillId id : pile) items.push_back(item_of(table_.content().skills[id], table_.words));
        return items;
    };
    std::vector<Item> own;
    if (table_.view.ability(seat_)) own.push_back(ability_item(table_.character(seat_), table_.words));
    for (const MushroomId id : climber.mushrooms) own.push_back(item_of(table_.content().mushrooms[id], table_.words));
    for (const InjuryId id : climber.injuries) own.push_back(item_of(table_.content().injuries[id], table_.words));
    add("wilds.sheet.own", own);
    add("wilds.sheet.hand", cards(climber.hand));
    add("wilds.sheet.discard", cards(climber.discard | std::views::reverse));
    add("wilds.sheet.deck", cards(climber.deck));

    const auto [first, end] =
        ui::pager(canvas, header.cut_right(220, gap), "sheet", page_, columns.size(), column_count, parchment);
    std::vector<Button> tabs;
    for (std::size_t at = 0; at < table_.view.seat_count(); ++at) {
        const Seat seat = id_at<Seat>(at);
        tabs.push_back({.control = {path("sheet/climber", seat), opener(Sheet::climber, seat)},
                        .label = table_.name(seat),
                        .tone = chosen_if(seat == seat_)});
    }
    canvas.picture(header.cut_left(header.h, gap), {portrait_of(canvas, table_.character(seat_))});
    const Rect tab_row = header.cut_left(std::min(header.w, 300 * static_cast<float>(tabs.size())));
    ui::button_row(canvas, tab_row, std::move(tabs));

    const std::vector<Rect> places = area.columns(column_count, gap);
    for (std::size_t at = first; at < end; ++at) {
        Rect place = places[at - first];
        canvas.text(place.cut_top(40, 6), columns[at].heading, strong(text_size::lead, parchment));
        const std::vector<Rect> rows = place.rows(per_column, 8);
        for (std::size_t row = 0; row < columns[at].items.size(); ++row)
            draw_item(canvas, rows[row], columns[at].items[row]);
    }
}

}  // namespace gamenight::wilds::screens
