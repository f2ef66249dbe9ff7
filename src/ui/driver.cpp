#include "ui/driver.hpp"

#include <SDL.h>

#include <cmath>

#include "ui/widgets.hpp"

namespace gamenight::ui {
namespace {

constexpr Point smallest_canvas{1920, 1080};
/// At 1080p the theme's smallest text is then 26 pixels high.
constexpr Point television_canvas{1476, 830};

/// A shortcut is the letter on the key's cap. Where the layout has no Latin letters, or wants Shift for its digits, it
/// is what the key has on a US keyboard.
SDL_Keycode code_of(const SDL_Keysym& pressed) {
    const SDL_Scancode place = pressed.scancode;
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9) return '1' + (place - SDL_SCANCODE_1);
    if (place == SDL_SCANCODE_0 || place == SDL_SCANCODE_KP_0) return '0';
    if (place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_9) return '1' + (place - SDL_SCANCODE_KP_1);
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z && pressed.sym > SDLK_DELETE &&
        pressed.sym < keys::unprintable)
        return 'a' + (place - SDL_SCANCODE_A);
    return pressed.sym == SDLK_KP_ENTER ? SDLK_RETURN : pressed.sym;
}

/// SDL tells what a key types with Shift only while text input is on, so this knows the common layouts. Zero for none.
int sign_of(const SDL_Keysym& pressed) {
    const SDL_Keycode key = pressed.sym;
    if (key == SDLK_KP_PLUS || key == '=') return '+';
    if (key == SDLK_KP_MINUS) return '-';
    if (key > SDLK_DELETE && pressed.scancode == SDL_SCANCODE_COMMA) return ',';
    if (key > SDLK_DELETE && pressed.scancode == SDL_SCANCODE_PERIOD) return '.';
    if ((pressed.mod & KMOD_SHIFT) == 0) return 0;
    constexpr SDL_Keycode sharp_s = 0xDF;
    if (key == '/' || key == '+' || key == ',' || key == '\'' || key == sharp_s)
        return Key{code_of(pressed)}.is_sign() || key == sharp_s ? '?' : 0;
    return key == ';' ? '.' : 0;
}

Key key_of(const SDL_Keysym& pressed) {
    if (const int sign = sign_of(pressed); sign != 0 && (pressed.mod & (KMOD_CTRL | KMOD_GUI)) == 0) return {sign};

    // Command stands for Ctrl, as a Mac's users expect.
    return {code_of(pressed), (pressed.mod & (KMOD_CTRL | KMOD_GUI)) != 0, (pressed.mod & KMOD_SHIFT) != 0};
}

}  // namespace

AssetNames pictures_under(const std::filesystem::path& assets) {
    AssetNames names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(assets)) {
        if (entry.path().extension() == ".svg")
            names.insert(platform::to_utf8(entry.path().lexically_relative(assets).replace_extension()));
    }
    return names;
}

Driver::Driver(Component& root, Fonts& fonts, const std::filesystem::path& assets)
    : root_(root), fonts_(fonts), assets_(pictures_under(assets)) {}

void Driver::resize(Size pixels, float pixel_ratio) {
    pixels_ = pixels;
    pixel_ratio_ = pixel_ratio;
    jump_to_rebuild();
}

void Driver::fit_canvas() {
    const auto width = static_cast<float>(std::max(1, pixels_.w));
    const auto height = static_cast<float>(std::max(1, pixels_.h));
    const Point least = root_.preferences().is_television
                            ? television_canvas
                            : Point{smallest_canvas.x, smallest_canvas.y + root_.extra_height()};
    const float scale = std::min(width / least.x, height / least.y);
    if (pointer_) pointer_ = Point{pointer_->x * scale_ / scale, pointer_->y * scale_ / scale};
    scale_ = scale;
    bounds_ = {0, 0, width / scale_, height / scale_};
}

bool Driver::build_once() {
    const Rect former_bounds = bounds_;
    fit_canvas();
    const Preferences preferences = root_.preferences();
    const TextSizing sizing =
        preferences.is_television ? TextSizing{.least = theme::text_size::small} : TextSizing{preferences.text_scale};
    Canvas canvas(bounds_, fonts_, assets_, focus_state_, built_, sizing);
    if (bounds_ != former_bounds) canvas.settle();
    canvas.recycle(std::move(spent_));
    root_.build(canvas);
    mark_focus(canvas);
    if (const auto field = canvas.place_of(focus_state_.focused); field && letter_board_)
        letter_board_->draw(canvas, *field);
    AnimationBatch animations = canvas.take_animations();
    spent_ = std::exchange(built_, canvas.take_built()).nodes;
    spent_.clear();
    const std::size_t live = first_live_node(nodes(), bounds_);
    const std::string overlay = live > 0 ? nodes()[live].control()->id : "";
    if (std::exchange(overlay_, overlay) != overlay || animations.begins_scene) scene_is_new_ = true;

    const std::string had_focus = focus_state_.focused;
    if (const Control* wanted = find(animations.focus);
        wanted != nullptr && (by_keyboard_ || wanted->text != nullptr)) {
        set_focus(animations.focus);
        if (wanted->text != nullptr) given_field_ = animations.focus;
    }
    for (const Cue& cue : animations.cues)
        cues_.push_back({cue.sound, Time(std::lround(static_cast<float>(cue.delay.count()) / preferences.speed))});
    motion_.follow(built_, std::move(animations), preferences);
    return focus_state_.focused != had_focus;
}

void Driver::mark_focus(Canvas& canvas) const {
    for (const Node& node : canvas.nodes()) {
        const Control* control = node.control();
        if (control == nullptr || control->id != focus_state_.hovered) continue;
        // Copies, because these add to the list that they are in.
        const Rect rect = node.seen();
        Control attended = *control;
        if (!attended.rule.empty() && !attended.refusal.empty())
            attended.refusal += '\n' + root_.preferences().rule_link;
        if (by_keyboard_ && rect.area() > 0) focus_ring(canvas, rect);
        if (!focus_state_.is_resting) tooltip(canvas, rect, attended);
        return;
    }
}

void Driver::rebuild() {
    const bool has_refocused = build_once();
    // The focus may have lost its control, or something else may be under a mouse that has not moved.
    if ((by_keyboard_ ? keep_focus() : update_hover()) || has_refocused) build_once();
}

/// For a change of the view and not of the game, after which nothing should trail behind.
void Driver::jump_to_rebuild() {
    rebuild();
    motion_.settle();
}

const Control* Driver::find(std::string_view id) const {
    for (const Node& node : nodes()) {
        const Control* control = node.control();
        if (control != nullptr && control->id == id) return control;
    }
    return nullptr;
}

void Driver::note_press(Time at, bool is_double_click) {
    const Time since = at - std::exchange(last_press_time_, at);
    is_hasty_ = is_double_click || (since > Time(0) && since < time_to_see);
}

void Driver::use(const Control& control) {
    if (control.is_deliberate && is_hasty_) return;
    const Time since_use = last_press_time_ - last_use_time_;
    if (control.follows_handover && since_use > Time(0) && since_use < time_to_hand_over) return;
    focus_state_.is_resting = control.enabled();
    focus_state_.refused = control.enabled() ? "" : control.id;
    if (control.enabled()) {
        last_use_time_ = last_press_time_;
        was_used_ = true;
        control.action();
    } else if (!control.refusal.empty()) {
        cues_.push_back({Sound::refuse});
    }
}

bool Driver::handle(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN) {
        letter_board_.reset();
        focus_state_.controller.reset();
    }
    if (event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONDOWN)
        note_press(Time(event.common.timestamp), event.type == SDL_MOUSEBUTTONDOWN && event.button.clicks > 1);
    switch (event.type) {
        case SDL_MOUSEMOTION: return move_mouse(event.motion.x, event.motion.y);
        case SDL_MOUSEBUTTONDOWN: {
            const bool changed = point_at(event.button.x, event.button.y);
            // A control that has come under the mouse since the first click has not been seen either.
            const bool is_another = std::exchange(last_clicked_, focus_state_.hovered) != focus_state_.hovered;
            const bool is_doubled = event.button.clicks > 1 && (scene_is_new_ || is_another);
            scene_is_new_ = is_doubled;
            last_key_ = {};
            if (event.button.button != SDL_BUTTON_RIGHT) hold(event.button.button == SDL_BUTTON_LEFT && !is_doubled);
            if (field_in_focus() == nullptr || pressed_ != focus_state_.focused) return changed;
            if (event.button.clicks > 2) return press_key(ctrl({'a'}), false);
            if (event.button.clicks == 2)
                return edit_field([](TextEdit& text) {
                    text.select_word();
                    return true;
                });
            return put_caret((SDL_GetModState() & KMOD_SHIFT) != 0);
        }
        case SDL_MOUSEBUTTONUP:
            if (event.button.button == SDL_BUTTON_RIGHT) return press_key(keys::escape, false);
            point_at(event.button.x, event.button.y);
            release();
            return true;
        case SDL_MOUSEWHEEL: return turn_wheel(event.wheel.preciseY);
        case SDL_TEXTINPUT: return type(event.text.text);
        case SDL_TEXTEDITING: return compose(event.edit.text);
        case SDL_KEYDOWN:
            // The keys are the input method's until it has finished.
            if (field_in_focus() != nullptr && !focus_state_.caret.composition.empty()) return false;

            if ((event.key.keysym.mod & KMOD_ALT) != 0) return false;
            if (event.key.repeat == 0 && is_echo(key_of(event.key.keysym), Time(event.key.timestamp))) return false;
            return press_key(key_of(event.key.keysym), event.key.repeat != 0);
        case SDL_CONTROLLERAXISMOTION:
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
        case SDL_CONTROLLERDEVICEREMOVED: return take_controller_event(event);
        case SDL_DROPFILE:
            root_.open_dropped(event.drop.file);
            rebuild();
            return true;
        case SDL_WINDOWEVENT:
            if (event.window.event != SDL_WINDOWEVENT_LEAVE) return false;
            pointer_.reset();
            if (by_keyboard_ || !update_hover()) return false;
            build_once();
            return true;
        default: return false;
    }
}

}  // namespace gamenight::ui
