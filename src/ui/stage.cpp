#include "ui/stage.hpp"

#include <SDL.h>

#include <ranges>

#include "ui/widgets.hpp"

namespace gamenight::ui {
namespace {

constexpr Rect smallest_canvas{0, 0, 1920, 1080};
constexpr std::ptrdiff_t most_letters_typed = 20;

Gallery pictures_under(const std::filesystem::path& assets) {
    Gallery gallery;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(assets)) {
        if (entry.path().extension() == ".svg")
            gallery.insert(entry.path().lexically_relative(assets).replace_extension().generic_string());
    }
    return gallery;
}

std::ptrdiff_t letters_in(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; });
}

}  // namespace

Stage::Stage(Show& show, Fonts& fonts, const std::filesystem::path& assets)
    : show_(show), fonts_(fonts), gallery_(pictures_under(assets)) {}

void Stage::resize(Size pixels, float pixel_ratio) {
    const auto width = static_cast<float>(std::max(1, pixels.w));
    const auto height = static_cast<float>(std::max(1, pixels.h));
    scale_ = std::min(width / smallest_canvas.w, height / smallest_canvas.h);
    bounds_ = {0, 0, width / scale_, height / scale_};
    pixel_ratio_ = pixel_ratio;
    rebuild();
}

void Stage::build_once() {
    Canvas canvas(bounds_, fonts_, gallery_, attention_);
    show_.build(canvas);
    for (const Node& node : canvas.nodes()) {
        const auto* control = std::get_if<Control>(&node.look);
        if (tips_held_ || control == nullptr || control->id != attention_.hovered) continue;
        // Copies, because the tooltip adds to the list that they are in.
        tooltip(canvas, Rect(node.rect), Control(*control));
        break;
    }
    nodes_ = canvas.take_nodes();
}

void Stage::rebuild() {
    build_once();
    // Something else may now be under a mouse that has not moved.
    update_hover();
}

const Control* Stage::control_at(Point point) const {
    for (const Node& node : nodes_ | std::views::reverse) {
        const auto* control = std::get_if<Control>(&node.look);
        if (control != nullptr && node.rect.contains(point)) return control;
    }
    return nullptr;
}

const Control* Stage::find(std::string_view id) const {
    for (const Node& node : nodes_) {
        const auto* control = std::get_if<Control>(&node.look);
        if (control != nullptr && control->id == id) return control;
    }
    return nullptr;
}

bool Stage::update_hover() {
    const Control* control = pointer_ ? control_at(*pointer_) : nullptr;
    const std::string id = control != nullptr ? control->id : "";
    if (id == attention_.hovered) return false;
    attention_.hovered = id;
    build_once();
    return true;
}

bool Stage::point_at(int x, int y) {
    pointer_ = {static_cast<float>(x) * pixel_ratio_ / scale_, static_cast<float>(y) * pixel_ratio_ / scale_};
    if (control_at(*pointer_) != find(attention_.hovered)) tips_held_ = false;
    return update_hover();
}

void Stage::release() {
    const Control* control = std::exchange(pressed_, {}) == attention_.hovered ? find(attention_.hovered) : nullptr;
    attention_.focused = control != nullptr && control->text != nullptr ? control->id : "";
    tips_held_ = control != nullptr && control->enabled();
    if (tips_held_) control->action();
    rebuild();
}

bool Stage::type(std::string_view typed) {
    const Control* field = find(attention_.focused);
    if (field == nullptr || letters_in(*field->text) + letters_in(typed) > most_letters_typed) return false;
    field->text->append(typed);
    rebuild();
    return true;
}

bool Stage::press_key(int key) {
    const Control* field = find(attention_.focused);
    if (field != nullptr && key == SDLK_BACKSPACE) {
        drop_last_letter(*field->text);
    } else if (field != nullptr && (key == SDLK_RETURN || key == SDLK_ESCAPE)) {
        attention_.focused.clear();
    } else if (key == SDLK_ESCAPE) {
        show_.back();
    } else {
        return false;
    }
    rebuild();
    return true;
}

bool Stage::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_MOUSEMOTION: return point_at(event.motion.x, event.motion.y);
        case SDL_MOUSEBUTTONDOWN: {
            const bool changed = point_at(event.button.x, event.button.y);
            if (event.button.button == SDL_BUTTON_LEFT) pressed_ = attention_.hovered;
            return changed;
        }
        case SDL_MOUSEBUTTONUP:
            if (event.button.button == SDL_BUTTON_RIGHT) return press_key(SDLK_ESCAPE);
            if (event.button.button != SDL_BUTTON_LEFT) return false;
            point_at(event.button.x, event.button.y);
            release();
            return true;
        case SDL_TEXTINPUT: return type(event.text.text);
        case SDL_KEYDOWN: return press_key(event.key.keysym.sym);
        case SDL_WINDOWEVENT:
            if (event.window.event != SDL_WINDOWEVENT_LEAVE) return false;
            pointer_.reset();
            return update_hover();
        default: return false;
    }
}

}  // namespace gamenight::ui
