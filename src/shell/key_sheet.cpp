#include "shell/key_sheet.hpp"

#include "shell/dialog.hpp"

namespace gamenight::shell {
namespace {

constexpr TextStyle cap_style = strong(text_size::body, ink, Align::centre);
constexpr float cap_spacing = 6;

std::vector<KeyGroup> common_keys(const Words& words) {
    return {{words("keys.everywhere"),
             {{{"←", "↑", "↓", "→"}, words("keys.arrows")},
              {{"Tab"}, words("keys.tab")},
              {{"Enter", words("keys.space-bar")}, words("keys.enter")},
              {{"Esc"}, words("keys.escape")},
              {{"F1", "?"}, words("keys.sheet")},
              {{"F2"}, words("reference.title")},
              {{"Ctrl+O"}, words("files.open")},
              {{"F11"}, words("app.full-screen")}}},
            {words("keys.both-games"),
             {{{"1–9"}, words("keys.hand")},
              {{"E"}, words("keys.end")},
              {{"A"}, words("keys.all")},
              {{"H"}, words("game.hint")},
              {{"L"}, words("log.title")},
              {{"Z", "F5"}, words("keys.television")},
              {{"Ctrl+Z"}, words("undo.undo")},
              {{"Ctrl+Y"}, words("undo.redo")}}}};
}

/// Only the letters of a sign can be shown here, so the others go by their names.
KeyGroup controller_buttons(ui::ControllerKind kind, const Words& words) {
    using namespace ui::keys;
    const auto name = [&](ui::Key key) {
        const ui::ButtonSign sign = *ui::sign_for(key, kind);
        return sign.icon.empty() ? std::string(sign.letters) : words("keys." + std::string(sign.icon));
    };
    return {words("keys.controller"),
            {{{"←", "↑", "↓", "→"}, words("keys.arrows")},
             {{name(ui::shift(tab)), name(tab)}, words("keys.shoulders")},
             {{name(enter)}, words("keys.enter")},
             {{name(escape)}, words("keys.escape")},
             {{name({'e'})}, words("keys.end")},
             {{name({'h'})}, words("game.hint")},
             {{name({'z'})}, words("keys.huge-card")},
             {{name(page_up), name(page_down)}, words("lesson.keys.step")}}};
}

float cap_width(const Canvas& canvas, const std::string& key) {
    return std::max(42.0F, canvas.width_of(key, cap_style) + 22);
}

float caps_width(const Canvas& canvas, const KeyGroup& group) {
    float widest = 0;
    for (const KeyRow& row : group.rows) {
        float width = 0;
        for (const std::string& key : row.keys) width += cap_width(canvas, key) + cap_spacing;
        widest = std::max(widest, width);
    }
    return widest;
}

void draw_key_group(Canvas& canvas, Rect area, const KeyGroup& group, std::size_t most_rows) {
    canvas.panel(area, {.fill = well.fill.faded(0.55F), .radius = well.radius});
    area = area.inset(20, 10);
    canvas.text(area.cut_top(56, 4), group.heading, title(text_size::heading, parchment));
    const float keys_width = caps_width(canvas, group);
    const std::vector<Rect> places = area.rows(most_rows, 4);
    for (std::size_t at = 0; at < group.rows.size(); ++at) {
        Rect place = places[at];
        Rect caps = place.cut_left(keys_width, gap).centred(keys_width, std::min(place.h, 46.0F));
        for (const std::string& key : group.rows[at].keys) {
            const Rect cap = caps.cut_left(cap_width(canvas, key), cap_spacing);
            canvas.panel(cap, {.fill = parchment, .fill_below = parchment_dark, .radius = 8, .border = rgb(0x8a7a5e)});
            canvas.text(cap, key, cap_style);
        }
        canvas.text(place, group.rows[at].meaning, plain(text_size::body, parchment));
    }
}

}  // namespace

void draw_key_sheet(Canvas& canvas, const std::vector<KeyGroup>& own, const Words& words, const Callback& close) {
    std::vector<KeyGroup> groups = common_keys(words);
    std::ranges::copy_if(own, std::back_inserter(groups), [](const KeyGroup& group) { return !group.rows.empty(); });
    if (const auto controller = canvas.focus_state().controller) groups = {controller_buttons(*controller, words)};
    std::size_t most_rows = 0;
    for (const KeyGroup& group : groups) most_rows = std::max(most_rows, group.rows.size());

    const float height = std::min(1040.0F, 310 + 70 * canvas.text_scale() * static_cast<float>(most_rows));
    Rect area = draw_dialog(canvas, "keys", words("keys.title"), groups.size() > 2 ? 1880 : 1500, height, close);
    ui::button(canvas, area.cut_bottom(68, gap).centred(340, 68), close_button("keys", close, words));

    // What is left after the caps is shared evenly among the meanings.
    float spare = area.w + gap;
    for (const KeyGroup& group : groups) spare -= caps_width(canvas, group) + gap;
    for (const KeyGroup& group : groups) {
        const float width = caps_width(canvas, group) + spare / static_cast<float>(groups.size());
        draw_key_group(canvas, area.cut_left(width, gap), group, most_rows);
    }
}

}  // namespace gamenight::shell
