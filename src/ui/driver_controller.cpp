#include <SDL.h>

#include "ui/driver.hpp"

namespace gamenight::ui {

bool Driver::take_controller_event(const SDL_Event& event) {
    const Key key = controller_.take(event, Time(event.common.timestamp));
    if (!key || is_echo(key, Time(event.common.timestamp))) return false;
    press_on_controller(key);
    return true;
}

std::optional<Time> Driver::repeat_held_button(Time now) {
    if (const Key key = controller_.repeat(now)) press_on_controller(key);
    const std::optional<Time> due = controller_.next_repeat();
    return due ? std::optional(*due - now) : std::nullopt;
}

void Driver::press_on_controller(Key key) {
    if (std::exchange(focus_state_.controller, controller_.kind()) != controller_.kind()) build_once();
    const Control* field = field_in_focus();
    if (field == nullptr) letter_board_.reset();
    if (letter_board_) return press_on_letter_board(key);
    if (field != nullptr && key == keys::enter) {
        letter_board_.emplace();
        rebuild();
    } else if (key.is_arrow()) {
        // Unlike the arrow keys, these never move a caret or step a lesson.
        move_focus(key);
    } else {
        press_key(key, false);
    }
}

void Driver::press_on_letter_board(Key key) {
    if (key.is_arrow()) letter_board_->move(key);
    if (key == keys::escape) letter_board_.reset();
    if (key == keys::enter) {
        const std::string letter = letter_board_->letter(field_in_focus()->text->empty());
        letter.empty() ? press_key(keys::backspace, false) : type(letter);
    }
    rebuild();
}

}  // namespace gamenight::ui
