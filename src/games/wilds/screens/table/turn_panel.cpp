#include "games/wilds/screens/table/turn_panel.hpp"

#include "games/wilds/text/wording.hpp"
#include "shell/fitted_text.hpp"

namespace gamenight::wilds::screens {
namespace {

/// Two cards stand side by side. More lie in a list, and many in two.
std::vector<Rect> places_in_hand(const Rect& rect, std::size_t count) {
    constexpr std::size_t longest_list = 7;
    if (count <= 2 && rect.h > 200) return rect.fan(count, rect.w / 2 - 6, 12);
    if (count <= longest_list && rect.h / static_cast<float>(count) > 28) return rect.rows(count, rect.h > 200 ? 9 : 4);
    std::vector<Rect> places;
    for (const Rect& row : rect.rows((count + 1) / 2, 7)) {
        for (const Rect& place : row.columns(2, 8)) places.push_back(place);
    }
    return places;
}

}  // namespace

void TurnPanel::draw(Canvas& canvas, const Rect& rect, const std::vector<text::LogLine>& last_turn) const {
    canvas.panel(rect, dark_panel);
    Rect inside = rect.inset(12, 9);
    const bool is_roomy = inside.h > 300;
    if (!last_turn.empty()) {
        draw_story(canvas, inside, last_turn);
        // The party's panels and the bar show the hand too.
        if (inside.h < 150) return;
    } else {
        if (is_roomy) draw_phases(canvas, inside.cut_top(30, 6));
        draw_points(canvas, inside.cut_top(64, 2));
    }
    if (is_roomy)
        draw_name(canvas, inside.cut_top(30, 4), table.words("wilds.hand-of", {{"name", table.name(table.mover())}}),
                  title(text_size::body, parchment));
    draw_hand(canvas, inside.cut_top(inside.h - 4));
}

/// Cuts as much as it needs from the top of `area`.
void TurnPanel::draw_story(Canvas& canvas, Rect& area, const std::vector<text::LogLine>& lines) const {
    std::vector<std::string> sentences;
    sentences.reserve(lines.size());
    for (const text::LogLine& line : lines) sentences.push_back(line.text);
    const std::string story = text::join(sentences, "\n");
    const TextStyle style{.size = text_size::small, .colour = parchment, .from_top = true};
    const Rect place = area.cut_top(std::min(area.h, canvas.height_of(story, style, area.w - 16) + 44), 6);
    canvas.panel(place, well);
    canvas.control(place, {.id = "last-turn", .tip = story, .reach = ui::Reach::arrows});
    Rect inside = place.inset(8, 4);
    Rect heading = inside.cut_top(30, 2);
    canvas.icon(heading.cut_left(22, 6).square(), "replay", mist);
    canvas.text(heading, table.words("wilds.story.title"), strong(text_size::small, mist));
    draw_elided(canvas, inside, story, style);
}

void TurnPanel::draw_phases(Canvas& canvas, Rect rect) const {
    canvas.control(rect, {.id = "phases", .tip = table.words("wilds.phases-tip"), .reach = ui::Reach::arrows});
    constexpr std::array phases{"wilds.phase.card", "wilds.phase.act", "wilds.phase.threat", "wilds.phase.draw"};
    const std::size_t now = table.view.phase == Phase::activating ? 0 : table.view.phase == Phase::acting ? 1 : 3;
    const std::vector<Rect> places = rect.columns(phases.size(), 16);
    for (std::size_t at = 0; at < phases.size(); ++at) {
        const Rect& place = places[at];
        canvas.text(place, table.words(phases[at]),
                    at == now ? strong(text_size::small, parchment, Align::centre)
                              : plain(text_size::small, mist, Align::centre));
        if (at > 0) canvas.icon(Rect::around({place.x - 8, place.centre().y}, 16, 16), "right", mist.faded(0.7F));
    }
    const Rect underline = Rect(places[now]).cut_bottom(3).inset(6, 0).moved(0, 1);
    const auto gliding = canvas.group("phase", underline);
    canvas.panel(underline, {.fill = parchment, .radius = 2});
}

void TurnPanel::draw_points(Canvas& canvas, Rect rect) const {
    const Rect slot = rect.cut_left(96, 12);
    Control slot_control{.id = "slot", .tip = table.words("wilds.slot-tip"), .reach = ui::Reach::arrows};
    canvas.panel(slot, {.fill = well.fill, .radius = 9, .border = edge});
    if (table.view.slot) {
        const Item item = item_of(table.content().skills[*table.view.slot], table.words);
        draw_item_picture(canvas, slot, item, 28);
        slot_control.tip = item.name + '\n' + (item.footnote.empty() ? slot_control.tip : item.footnote);
    }
    canvas.control(slot, std::move(slot_control));

    canvas.control(rect, {.id = "ap", .reach = ui::Reach::mouse});

    canvas.text(rect.cut_top(32),
                spent > 0 ? table.words("wilds.ap-after", {{"n", table.view.ap - spent}})
                          : table.words("wilds.ap-left", {{"n", table.view.ap}}),
                title(text_size::lead, table.view.ap > 0 ? parchment : mist));
    int left = table.view.ap;
    const auto pips = static_cast<std::size_t>(table.view.ap);
    for (const Rect& place : rect.cut_left(std::min(rect.w, 34 * static_cast<float>(pips))).fan(pips, 28, 6)) {
        // Those that the route under the mouse would take are hollow.
        const bool is_kept = left-- > spent;
        canvas.panel(place.square(), is_kept ? disc(gold, rgb(0xb87f1c)) : disc(well.fill, gold));
    }
}

void TurnPanel::draw_hand(Canvas& canvas, const Rect& rect) const {
    const Seat seat = table.mover();
    const Cards& hand = table.view.climber(seat).hand;
    if (hand.empty())
        return canvas.text(rect, table.words("game.hand-empty"), plain(text_size::body, mist, Align::centre));
    const std::vector<Rect> places = places_in_hand(rect, hand.size());
    for (std::size_t at = 0; at < hand.size(); ++at) {
        const Holding skill{Holding::Kind::skill, seat, at};
        const Rect& place = places[at];
        const auto like_before = static_cast<std::size_t>(std::count(hand.begin(), &hand[at], hand[at]));
        const auto dealt =
            canvas.group(path(path(path("held", seat), table.content().skills[hand[at]].id), like_before), place,
                         {.delay = ui::Time(60) * static_cast<int>(at), .fades_in = table.has_news});
        draw_item(canvas, place, item_for(table, skill));
        if (remedy_in(composer.previews(), skill) != nullptr) {
            mark_remedy(canvas, place);
        } else if (is_usable(table, skill)) {
            ui::light_up(canvas, place.inset(1), 9, false);
        }
        if (composer.discards().contains(static_cast<std::uint8_t>(at))) {
            canvas.panel(place, {.fill = room.faded(0.55F), .radius = 10});
            canvas.icon(place.centred(36, 36), "trash", ui::white);
        }
        const ui::Key key = has_digits ? ui::digit_key(at) : ui::Key{};
        if (ui::has_cap(canvas, key) && place.h > 70) {
            const Rect cap = place.h > place.w ? Rect::around({place.centre().x, place.y + 8}, 28, 28)
                                               : Rect{place.right() - 50, place.y + 4, 28, 28};
            canvas.panel(cap, {.fill = light_panel.fill, .radius = 6});
            ui::key_cap(canvas, cap, key, ink);
        }
        card.add_control(canvas, place, {.id = path("hand", at + 1), .key = key}, skill);
    }
}

}  // namespace gamenight::wilds::screens
