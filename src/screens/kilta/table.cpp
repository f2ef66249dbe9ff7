#include "screens/kilta/table.hpp"

#include "kilta/check.hpp"
#include "screens/kilta/cards.hpp"
#include "text/kilta_text.hpp"

namespace gamenight::screens {

void KiltaTable::build(Canvas& canvas, Showing showing) {
    showing_ = std::move(showing);
    prompt_ = can_act() ? composer_.prompt() : std::nullopt;
    // Never carried over from the last build, which may have shown another player's secrets.
    zoomed_ = view().technique ? view().technique->face : kilta::no_card;
    if (!composer_.selected().empty()) zoomed_ = card_at(view(), {}, composer_.selected().back());

    Rect area = table_area(canvas).inset(20, 14);
    const Rect rail = area.cut_right(336, 20);
    const float spare = area.h - 1052;
    const std::vector<Rect> seats = area.cut_top(128, gap).columns(view().seat_count() - 1, gap);
    for (std::size_t at = 0; at < seats.size(); ++at)
        draw_opponent(canvas, seats[at], seat_after(showing_.front, at + 1, view().seat_count()));

    const Rect middle = area.cut_top(534 + spare / 2, gap);
    Rect stall = middle;
    draw_market(canvas, stall.cut_top(middle.h - 178, gap));
    draw_stall(canvas, stall);
    if (showing_.notice && showing_.notice->is_curtain) {
        draw_curtain(canvas, area);
    } else {
        draw_prompt_bar(canvas, area.cut_top(76, gap));
        draw_hand(canvas, area);
    }
    if (browsed_) {
        draw_browsed_pile(canvas, middle);
    } else {
        draw_options_tray(canvas, middle);
    }
    draw_rail(canvas, rail);
    if (showing_.hint) mark_hinted(canvas, controls_for(showing_.hint->move));
}

bool KiltaTable::step_back() {
    return std::exchange(browsed_, std::nullopt) || composer_.step_back();
}

void KiltaTable::reset() {
    composer_.clear();
    browsed_.reset();
    tray_page_ = 0;
    log_pages_.clear();
}

std::string KiltaTable::explain(const kilta::Verdict& verdict) const {
    return verdict ? text::explain(content(), *verdict, words_) : "";
}

std::string KiltaTable::why_not(kilta::Verb verb) const {
    if (!can_act()) return showing_.notice->text;
    if (prompt_) return words_("kilta.refused.answer-first");
    return explain(check_moment(view(), verb));
}

Control KiltaTable::control_for(std::string id, const kilta::Draft& draft) {
    const auto advance = [this, draft] {
        browsed_.reset();
        tray_page_ = 0;
        composer_.advance(draft);
    };
    return {std::move(id), advance, explain(check_draft(view(), draft))};
}

const kilta::Option* KiltaTable::option_at(kilta::Zone zone, std::size_t at) const {
    if (!prompt_) return nullptr;
    const auto found = std::ranges::find(prompt_->options, pick_at(zone, at), &kilta::Option::pick);
    return found == prompt_->options.end() ? nullptr : &*found;
}

Control KiltaTable::browse_control(std::string id, kilta::Place place) {
    return {std::move(id), [this, place] {
                browsed_ = browsed_ == place ? std::nullopt : std::optional(place);
                tray_page_ = 0;
            }};
}

bool KiltaTable::card_control(Canvas& canvas, const Rect& rect, kilta::CardId card, Control control) {
    const bool hovered = canvas.control(rect, std::move(control));
    if (hovered && card != kilta::no_card) zoomed_ = card;
    return hovered;
}

void KiltaTable::draw_rail(Canvas& canvas, Rect rect) {
    const std::vector<Rect> rows = rect.cut_top(128, gap).rows(2, 10);
    const std::vector<Button>& buttons = showing_.rail_buttons;
    const auto half = buttons.begin() + count_of(buttons) / 2;
    ui::button_row(canvas, rows[0], {buttons.begin(), half});
    ui::button_row(canvas, rows[1], {half, buttons.end()});

    const Rect zoom = rect.cut_top(534, gap);
    if (zoomed_ != kilta::no_card) {
        draw_large_card(canvas, zoom, content(), zoomed_, words_);
    } else {
        canvas.panel(zoom, dark_panel);
        Rect inside = zoom.inset(20, 16);
        canvas.paragraph(inside, words_("kilta.aid.title"), title(28, parchment), 4);
        for (const std::string_view action : {"buy", "play", "build", "discard"}) {
            inside.cut_top(7);
            canvas.paragraph(inside, words_("kilta.verb." + std::string(action)), strong(22, parchment));
            canvas.paragraph(inside, words_("kilta.aid." + std::string(action)), plain(20, mist));
        }
        canvas.text(inside.cut_bottom(50), words_("kilta.aid.hover"), {20, mist, ui::Face::italic});
    }
    const int round_number = (view().turn - 1) / count_of(view().players) + 1;
    draw_log(canvas, rect, showing_.log, words_("log.round", {{"n", round_number}}), log_pages_, words_);
}

}  // namespace gamenight::screens
