#include "games/kilta/screens/table/last_turn.hpp"

#include <algorithm>

#include "games/kilta/screens/cards.hpp"
#include "shell/fitted_text.hpp"

namespace gamenight::kilta::screens {

namespace {

constexpr float last_turn_header = 38;

ToldAction told(std::span<const Deed> deeds) {
    const Deed& first = deeds.front();
    ToldAction action{first.cards, first.brief.empty() ? first.line.text : first.brief};
    std::vector<std::string> sentences;
    std::vector<std::string> outcome;
    for (const Deed& deed : deeds) {
        sentences.push_back(deed.line.text);
        action.victims = action.victims | deed.victims;
        if (deed.roll) action.roll = deed.roll;
        if (deed.is_payment) action.payment = deed.cards;
        // Bare cards would not say who got or lost them.
        if (&deed != &first && !deed.is_payment && !deed.roll) outcome.push_back(deed.line.text);
    }
    action.outcome = text::join(outcome, " ");
    action.in_full = text::join(sentences, "\n");
    return action;
}

float height_of(const Canvas& canvas, const ToldAction& action, float width) {
    if (action.outcome.empty()) return 42;
    const float signs = 64 + 38 * static_cast<float>(action.payment.size()) +
                        (action.victims.empty() ? 0 : 22 + 34 * static_cast<float>(action.victims.size())) +
                        (action.roll ? 36.0F : 0.0F);
    const float room = std::max(width - signs, width * 0.4F);
    return 30 + canvas.height_of(action.outcome, plain(text_size::small, mist), room * canvas.text_scale()) /
                    canvas.text_scale();
}

}  // namespace

void LastTurn::draw(Canvas& canvas, const Rect& rect) const {
    const auto own_sizes = canvas.plain_text();

    const std::string id = path("last-turn", seat);
    Panel plate = dark_panel;
    plate.border = colour_of(table.look(seat)).faded(0.6F);
    canvas.panel(rect, plate);
    const bool pointed = canvas.control(rect, {id, actions.empty() ? Callback() : replay});
    Rect inside = rect.inset(10, 6);
    Rect header = inside.cut_top(last_turn_header, 2);
    if (peek.action && header.w > 350) {
        ui::button(canvas, header.cut_right(200, 6), {peek, table.words("kilta.curtain.peek")});
    } else if (peek.action) {
        Button small{.control = peek, .icon = "eye"};
        small.control.tip = table.words("kilta.curtain.peek");
        ui::button(canvas, header.cut_right(64, 6), std::move(small));
    }

    const bool is_under_way = !actions.empty() && std::get<TurnBegan>(events.front()).turn == table.view.turn;
    if (!actions.empty()) canvas.icon(header.cut_left(22, 6).square(), "replay", pointed ? gold : mist);
    canvas.text(header,
                table.words(actions.empty() ? "kilta.last-turn.none"
                            : is_under_way  ? "kilta.last-turn.now"
                                            : "kilta.last-turn.title"),
                strong(text_size::small, mist));

    // A long turn takes more columns, and so loses its words before it loses any card.
    const auto most_down = std::max<std::size_t>(1, static_cast<std::size_t>(inside.h / 42));
    const std::size_t across = std::max<std::size_t>(1, (actions.size() + most_down - 1) / most_down);
    const std::size_t down = (actions.size() + across - 1) / across;
    const float wanted = full_height(canvas, rect.w) - (rect.h - inside.h);
    Rect rest = inside;
    for (std::size_t at = 0; at < actions.size(); ++at) {
        Rect place = inside.columns(across, 6)[at / down].rows(down, 4)[at % down];
        if (across > 1) {
            canvas.text(place.cut_left(22, 2), std::to_string(at + 1), strong(text_size::small, mist, Align::centre));
        } else if (wanted <= inside.h) {
            const float least = height_of(canvas, actions[at], inside.w);
            place = rest.cut_top(
                std::min(least + (inside.h - wanted) / static_cast<float>(down), std::max(least, 96.0F)), 4);
        }
        draw_action(canvas, place, actions[at], path(id, at + 1));
    }
}

std::vector<ToldAction> LastTurn::actions_in_events() const {
    std::vector<Deed> deeds = deeds_in(table.content(), events, table.names, table.words);
    std::erase_if(deeds, [](const Deed& deed) { return deed.is_routine; });
    std::vector<ToldAction> all;
    for (auto first = deeds.begin(); first != deeds.end();) {
        const auto end = std::find_if(first + 1, deeds.end(), [](const Deed& deed) { return deed.line.headline_of; });
        all.push_back(told({first, end}));
        first = end;
    }
    return all;
}

float LastTurn::full_height(const Canvas& canvas, float width) const {
    float height = last_turn_header + 14;
    for (const ToldAction& action : actions) height += height_of(canvas, action, width - 20) + 4;
    return height;
}

void LastTurn::draw_action(Canvas& canvas, Rect rect, const ToldAction& action, const std::string& id) const {
    constexpr float least_for_words = 96;
    const auto& [shown, brief, more, in_full, payment, victims, roll] = action;
    const Control row{.id = id, .action = replay, .tip = in_full, .reach = ui::Reach::arrows};
    canvas.panel(rect, {.fill = well.fill.faded(0.5F), .radius = 8});
    canvas.control(rect, row);

    const auto cut_for = [&](std::size_t count, float each, float share) {
        return std::min((each + 2) * static_cast<float>(count), std::max(each, rect.w * share));
    };
    draw_cards(canvas, rect.cut_left(cut_for(shown.size(), std::clamp(rect.h * 0.8F, 36.0F, 60.0F), 0.5F), 4), shown,
               row, "card");

    const TextStyle bold = strong(text_size::small, parchment);
    // In a narrow place the words get a line of their own, above the signs.
    const bool has_signs = !victims.empty() || roll || !payment.empty();
    const bool is_stacked = has_signs && rect.w >= least_for_words && rect.w < 280 && rect.h >= 60;
    if (is_stacked) draw_elided(canvas, rect.cut_top(28), brief, bold);

    if (roll) draw_die(canvas, rect.cut_right(32, 4).square(), *roll);
    for (std::size_t at = 0; at < table.names.size(); ++at) {
        const Seat victim = id_at<Seat>(at);
        if (victims.contains(victim))
            draw_avatar(canvas, rect.cut_right(32, 2), table.avatar(victim), table.look(victim));
    }
    if (!victims.empty()) canvas.icon(rect.cut_right(20, 2).square(), "arrow", pale_warning);
    const float share = !is_stacked && rect.w > least_for_words + 40 ? 1 - least_for_words / rect.w : 1;
    const float for_payment = rect.w < 36 ? 0 : cut_for(payment.size(), 36, std::min(share, rect.w > 280 ? 0.45F : 1));
    if (for_payment > 0)
        draw_cards(canvas, rect.cut_right(for_payment, 4).centred(for_payment, std::min(rect.h, 48.0F)), payment, row,
                   "result");
    if (rect.w < least_for_words - 8) return;

    if (is_stacked) return draw_elided(canvas, rect, more, plain(text_size::small, mist));
    if (more.empty()) return draw_elided(canvas, rect, brief, bold);
    if (rect.h < 48) return draw_elided(canvas, rect, brief + ". " + more, bold);
    draw_elided(canvas, rect.cut_top(std::min(28.0F, rect.h / 2)), brief, bold);
    draw_elided(canvas, rect, more, plain(text_size::small, mist));
}

void LastTurn::draw_cards(Canvas& canvas, const Rect& rect, const std::vector<CardId>& shown, const Control& row,
                          std::string_view part) const {
    const std::vector<Rect> places =
        rect.fan(shown.size(),
                 std::clamp(rect.w / static_cast<float>(std::max<std::size_t>(shown.size(), 1)) - 2, 34.0F, 62.0F), 2);
    for (std::size_t at = 0; at < places.size(); ++at) {
        draw_mini_card(canvas, places[at], table.content(), shown[at]);
        Control card = row;
        card.id = path(path(row.id, part), at + 1);
        card.reach = ui::Reach::mouse;
        cards.add_control(canvas, places[at], shown[at], std::move(card));
    }
}

}  // namespace gamenight::kilta::screens
