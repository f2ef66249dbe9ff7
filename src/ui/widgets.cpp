#include "ui/widgets.hpp"

namespace gamenight::ui {
namespace {

using namespace theme;

constexpr float icon_size = 28;
constexpr float button_padding = 18;
constexpr TextStyle button_text = strong(text_size::lead, parchment, Align::centre);
constexpr TextStyle cap_text = strong(text_size::small, parchment, Align::centre);
constexpr float cap_height = 28;

struct ButtonLook {
    Panel panel;
    Colour text;
};

ButtonLook look_of(const Button& button, bool hovered) {
    constexpr float corner = 11;
    if (!button.control.enabled()) return {{.fill = rgb(0x5b5463).faded(0.3F), .radius = corner}, rgb(0x8d8494)};
    ButtonLook look{{.fill = rgb(0x453c54), .fill_below = rgb(0x342d40), .radius = corner, .border = rgb(0x5a5069)},
                    parchment};
    if (button.tone == Tone::lit) look.panel.border = gold;
    if (button.tone == Tone::primary)
        look = {{.fill = rgb(0xf8cd6e), .fill_below = rgb(0xeba935), .radius = corner, .border = rgb(0xb87f1c)}, ink};
    if (button.tone == Tone::chosen)
        look = {{.fill = rgb(0xf7eeda), .fill_below = parchment_dark, .radius = corner, .border = rgb(0x8a7a5e)}, ink};
    if (hovered) {
        look.panel.fill = look.panel.fill.towards(white, 0.16F);
        look.panel.fill_below = look.panel.fill_below.towards(white, 0.16F);
    }
    return look;
}

/// The letters on the key, or on the controller's button for it, or else that button's icon.
std::pair<std::string, std::string_view> cap_of(const Canvas& canvas, Key key) {
    const std::optional<ControllerKind> controller = canvas.focus_state().controller;
    const std::optional<ButtonSign> sign = controller ? sign_for(key, *controller) : std::nullopt;
    return sign ? std::pair(std::string(sign->letters), sign->icon) : std::pair(name_of(key), std::string_view());
}

float room_for_cap(const Canvas& canvas, const Button& button) {
    return has_cap(canvas, button.control.key) ? key_cap_width(canvas, button.control.key) + 8 : 0;
}

/// Draws the note and the key cap, and cuts them off `inside`. The cap gives way to the words.
void draw_trimmings(Canvas& canvas, Rect& inside, const Button& button, float label_width, Colour colour) {
    const float cap = room_for_cap(canvas, button);
    const auto draw_cap_after = [&](Rect& line, float words) {
        const float shrinkage = canvas.is_television() ? 1 : 0.85F / canvas.text_scale();
        if (cap == 0 || words * shrinkage + cap > line.w) return false;
        line = line.centred(std::min(line.w, words + cap), line.h);
        key_cap(canvas, line.cut_right(cap - 8, 8), button.control.key, colour);
        return true;
    };
    if (!button.note.empty()) {
        const TextStyle style = plain(text_size::small, colour.faded(0.85F), Align::centre);
        Rect line = inside.cut_bottom(inside.h * 0.44F);
        if (!draw_cap_after(line, canvas.width_of(button.note, style))) draw_cap_after(inside, label_width);
        canvas.text(line, button.note, style);
    } else if (!draw_cap_after(inside, label_width) && cap > 0 && cap <= inside.w && inside.h >= 2 * cap_height + 4) {
        key_cap(canvas, inside.cut_bottom(cap_height + 2), button.control.key, colour);
    }
}

}  // namespace

bool has_cap(const Canvas& canvas, Key key) {
    const std::optional<ControllerKind> controller = canvas.focus_state().controller;
    return key && (!controller || sign_for(key, *controller));
}

float key_cap_width(const Canvas& canvas, Key key) {
    return std::max(cap_height, canvas.width_of(cap_of(canvas, key).first, cap_text) / canvas.text_scale() + 14);
}

void key_cap(Canvas& canvas, const Rect& rect, Key key, Colour colour) {
    if (!has_cap(canvas, key)) return;
    const auto [letters, icon] = cap_of(canvas, key);
    const Rect cap = rect.centred(key_cap_width(canvas, key), std::min(rect.h, cap_height));
    const auto small = canvas.plain_text();
    canvas.panel(cap, {.fill = colour.faded(0.08F),
                       .radius = canvas.focus_state().controller ? round : 6,
                       .border = colour.faded(0.45F),
                       .border_width = 1.5F});
    if (!icon.empty()) canvas.icon(cap.square().inset(5), icon, colour);
    canvas.text(cap, letters, strong(cap_text.size, colour.faded(0.85F), Align::centre));
}

void focus_ring(Canvas& canvas, const Rect& rect) {
    // White between dark lines shows on parchment and on night alike, and is not taken for gold.
    const Rect ring = rect.inset(-7).shared_with(canvas.bounds());
    canvas.panel(ring, {.radius = 17, .border = room, .border_width = 8});
    canvas.panel(ring.inset(2), {.radius = 15, .border = white, .border_width = 4});
}

float natural_width(const Canvas& canvas, const Button& button) {
    const float icon = button.icon.empty() ? 0 : icon_size + (button.label.empty() ? 0 : 8);
    const float label = icon + canvas.width_of(button.label, button_text);
    const float cap = room_for_cap(canvas, button);
    if (button.note.empty()) return 2 * button_padding + label + cap;
    return 2 * button_padding + std::max(label, canvas.width_of(button.note, plain(text_size::small, ink)) + cap);
}

bool button(Canvas& canvas, const Rect& rect, Button button) {
    const ButtonLook look = look_of(button, canvas.hovers(button.control.id));
    canvas.panel(rect, look.panel);
    Rect inside = rect.inset(6, 4);
    // Words that may not shrink take the icon's room.
    if (canvas.is_television() && canvas.width_of(button.label, cap_text) + icon_size + 6 > inside.w &&
        !button.label.empty())
        button.icon.clear();
    const float icon = button.icon.empty() ? 0 : icon_size + (button.label.empty() ? 0 : 6);
    const float wanted = icon + (button.label.empty() ? 0 : canvas.width_of(button.label, button_text));
    draw_trimmings(canvas, inside, button, wanted, look.text);
    Rect content = inside.centred(std::min(wanted, inside.w), inside.h);
    if (icon > 0) canvas.icon(content.cut_left(icon_size, icon - icon_size).square(), button.icon, look.text);
    canvas.text(content, button.label, strong(button_text.size, look.text, Align::centre));
    button.control.preferred = button.control.preferred || button.tone == Tone::primary;
    return canvas.control(rect, std::move(button.control));
}

void buttons_at_right(Canvas& canvas, Rect& area, std::vector<Button> buttons, float most_width) {
    constexpr float spacing = 10;
    constexpr float narrowest = 76;
    const auto width_of = [&](const Button& each) { return std::max(narrowest, natural_width(canvas, each)); };
    float total = 0;
    for (const Button& each : buttons) total += width_of(each) + spacing;
    const float squeeze = std::min(1.0F, most_width / std::max(total, 1.0F));
    Rect row = area.cut_right(total * squeeze).moved(spacing * squeeze, 0);
    for (Button& each : buttons) {
        const Rect place = row.cut_left(width_of(each) * squeeze, spacing * squeeze);
        button(canvas, place, std::move(each));
    }
}

void button_row(Canvas& canvas, const Rect& area, std::vector<Button> buttons, float spacing) {
    const std::vector<Rect> places = area.columns(buttons.size(), spacing);
    for (std::size_t at = 0; at < buttons.size(); ++at) button(canvas, places[at], std::move(buttons[at]));
}

void fitted_button_row(Canvas& canvas, const Rect& area, std::vector<Button> buttons, float spacing) {
    std::vector<float> wants;
    wants.reserve(buttons.size());
    for (const Button& each : buttons) wants.push_back(natural_width(canvas, each));
    const std::vector<Rect> places = area.shares(wants, spacing);
    for (std::size_t at = 0; at < buttons.size(); ++at) button(canvas, places[at], std::move(buttons[at]));
}

void light_up(Canvas& canvas, const Rect& rect, float corner, bool strongly) {
    const float width = strongly ? 5 : 3;
    canvas.panel(rect.inset(-width), {.radius = corner + width,
                                      .border = gold,
                                      .border_width = width,
                                      .glow = gold.faded(strongly ? 0.75F : 0.3F),
                                      .glow_width = strongly ? 18.0F : 8.0F});
}

void shade(Canvas& canvas, const std::string& id, Callback dismiss, float opacity) {
    canvas.panel(canvas.window(), {.fill = rgb(0x0e0c12).faded(opacity)});
    canvas.control(canvas.window(), {.id = id, .action = std::move(dismiss)});
}

Rect beside(const Canvas& canvas, const Rect& anchor, float width, float height) {
    const bool to_the_right = anchor.centre().x < canvas.bounds().centre().x;
    const float x = to_the_right ? anchor.right() + gap : anchor.x - gap - width;
    return Rect{x, anchor.centre().y - height / 2, width, height}.kept_inside(canvas.bounds().inset(gap));
}

std::pair<std::size_t, std::size_t> pager(Canvas& canvas, Rect area, const std::string& id, std::size_t& page,
                                          std::size_t count, std::size_t per_page, Colour text_colour) {
    const std::size_t pages = std::max<std::size_t>(1, (count + per_page - 1) / per_page);
    page = std::min(page, pages - 1);
    if (pages > 1) {
        const auto turn_by = [&page, pages](std::size_t steps) {
            return [&page, pages, steps] { page = (page + steps) % pages; };
        };
        button(canvas, area.cut_left(area.h), {.control = {id + "/previous", turn_by(pages - 1)}, .icon = "left"});
        button(canvas, area.cut_right(area.h), {.control = {id + "/next", turn_by(1)}, .icon = "right"});
        canvas.text(area, std::to_string(page + 1) + " / " + std::to_string(pages),
                    strong(text_size::body, text_colour, Align::centre));
    }
    return {page * per_page, std::min(count, (page + 1) * per_page)};
}

void tooltip(Canvas& canvas, const Rect& anchor, const Control& control) {
    if (control.tip.empty() && control.refusal.empty()) return;
    constexpr float padding = 14;
    const TextStyle style = plain(text_size::body, parchment);
    const float width = std::min(440 * canvas.text_scale(), std::max(canvas.width_of(control.tip, style),
                                                                     canvas.width_of(control.refusal, style)));
    const float spacing = control.tip.empty() || control.refusal.empty() ? 0 : 6;
    const float height =
        canvas.height_of(control.tip, style, width) + spacing + canvas.height_of(control.refusal, style, width);

    Rect box = Rect::around(anchor.centre(), width + 2 * padding, height + 2 * padding);
    box.y = anchor.y - box.h - 10 > 0 ? anchor.y - box.h - 10 : anchor.bottom() + 10;
    box = box.kept_inside(canvas.bounds().inset(8));
    canvas.panel(box, raised({.fill = rgb(0x15121a), .radius = 10, .border = edge}));
    // A little wider than measured, so that rounding cannot wrap it anew.
    Rect inside = box.inset(padding - 1, padding);
    canvas.paragraph(inside, control.tip, style, spacing);
    canvas.paragraph(inside, control.refusal, plain(style.size, pale_warning));
}

}  // namespace gamenight::ui
