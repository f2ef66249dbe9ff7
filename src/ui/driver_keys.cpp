#include <span>

#include "ui/driver.hpp"
#include "ui/text_field.hpp"

namespace gamenight::ui {

const Control* Driver::field_in_focus() const {
    const Control* control = find(focus_state_.focused);
    return control != nullptr && control->text != nullptr ? control : nullptr;
}

std::optional<Rect> Driver::typing_place() const {
    return field_in_focus() != nullptr ? place_of(focus_state_.focused) : std::nullopt;
}

void Driver::set_focus(const std::string& id) {
    if (std::exchange(focus_state_.focused, id) != id) focus_state_.caret = {};
}

/// Returns whether there is a field in focus, and `edit` had a use for it.
bool Driver::edit_field(const std::function<bool(TextEdit&)>& edit) {
    const Control* field = field_in_focus();
    if (field == nullptr) return false;
    const std::string before = *field->text;
    TextEdit text(*field->text, focus_state_.caret, field->most_letters);
    if (!edit(text)) return false;
    if (field->typed && *field->text != before) field->typed();
    rebuild();
    return true;
}

void Driver::put_focus(const FocusMap::Stop* stop) {
    by_keyboard_ = true;
    set_focus(stop != nullptr ? stop->control->id : "");
    focus_state_.hovered = focus_state_.focused;
    if (stop != nullptr) focus_place_ = stop->rect.centre();
}

/// Returns whether it had to move.
bool Driver::keep_focus() {
    const FocusMap map(nodes(), bounds_);
    const std::string held = focus_state_.focused;
    const FocusMap::Stop* stop = map.find(held);
    if (stop == nullptr) {
        std::erase_if(covered_foci_, [&](const std::string& id) { return find(id) == nullptr; });
        if (!covered_foci_.empty()) stop = map.find(covered_foci_.back());
        if (stop != nullptr) {
            covered_foci_.pop_back();
        } else if (find(held) != nullptr) {
            // A question starts from its safe answer, wherever the focus was.
            covered_foci_.push_back(held);
            stop = map.first();
        } else {
            stop = map.heir_of(held, focus_place_);
        }
    }
    const std::string shown = focus_state_.hovered;
    put_focus(stop);
    return focus_state_.focused != shown;
}

bool Driver::move_focus(Key key) {
    const FocusMap map(nodes(), bounds_);
    // The first press only shows the ring: where the mouse was, if that will do.
    const FocusMap::Stop* from = map.find(focus_state_.focused);
    const FocusMap::Stop* to = from != nullptr ? map.next(*from, key) : map.find(focus_state_.hovered);
    if (from == nullptr && to == nullptr) to = map.first();
    if (from != nullptr && key == keys::tab && !from->control->tab_to.empty()) to = map.find(from->control->tab_to);
    if (to == nullptr) return false;
    put_focus(to);
    focus_state_.is_resting = false;
    rebuild();
    return true;
}

bool Driver::press_shortcut(Key key) {
    const Control* chosen = nullptr;
    for (const Node& node : std::span(nodes()).subspan(first_live_node(nodes(), bounds_))) {
        const Control* control = node.control();
        if (control == nullptr || control->key != key) continue;
        if (chosen == nullptr || control->enabled() || !chosen->enabled()) chosen = control;
    }
    if (chosen == nullptr) return false;
    if (!chosen->refusal.empty()) {
        // The focus goes there, so that the refusal is seen.
        const FocusMap map(nodes(), bounds_);
        if (const FocusMap::Stop* stop = map.find(chosen->id)) put_focus(stop);
    }
    use(*chosen);
    rebuild();
    return true;
}

/// A key that has just led to a new scene does nothing more until it has been left alone for a moment.
bool Driver::is_echo(Key key, Time at) {
    const bool is_again = std::exchange(last_key_, key) == key;
    const bool is_soon = at - std::exchange(last_key_time_, at) < time_to_see;
    // Escape only ever backs out, so it may be hammered.
    scene_is_new_ = scene_is_new_ && is_again && is_soon && key != keys::escape;
    return scene_is_new_;
}

bool Driver::press_key(Key key, bool is_repeat) {
    if (edit_field([&](TextEdit& text) { return text.press(key); })) return true;
    const Control* field = field_in_focus();
    if (field != nullptr && (key.code == keys::up.code || key.code == keys::down.code) && move_caret_by_row(key))
        return true;
    if (field != nullptr && key == keys::enter && field->entered && !is_repeat) {
        field->entered();
        rebuild();
        return true;
    }
    // An arrow that is held stops at the end of the text.
    if (field != nullptr && is_repeat && (key == keys::left || key == keys::right)) return false;
    if (key.is_sign()) return field == nullptr && !(is_repeat && scene_is_new_) && press_shortcut(key);
    const bool presses = key == keys::enter || key == keys::space;
    const Control* focused = by_keyboard_ ? find(focus_state_.focused) : nullptr;
    if (key.is_arrow() || key.code == keys::tab.code) return press_shortcut(key) || move_focus(key);
    // A key held down must not make a second move.
    if (is_repeat || !key) return false;
    if (key == keys::escape && (field == nullptr || focus_state_.focused == given_field_)) {
        root_.back();
    } else if (field != nullptr && (key == keys::enter || key == keys::escape)) {
        if (by_keyboard_ && move_focus(keys::tab)) return true;
        by_keyboard_ = false;
        focus_state_.focused.clear();
    } else if (field != nullptr) {
        return (key.ctrl || key.code >= keys::unprintable) && press_shortcut(key);

    } else if (presses && focused != nullptr) {
        use(*focused);
    } else {
        return press_shortcut(key) || (presses && move_focus(keys::tab));
    }
    rebuild();
    return true;
}

/// Returns false if there is no row that way.
bool Driver::move_caret_by_row(Key key) {
    std::vector<CaretStop> stops = field_in_focus()->caret_stops;
    Caret& caret = focus_state_.caret;
    const auto own = std::ranges::find(stops, caret.at, &CaretStop::at);
    if (own == stops.end()) return false;
    const Point from = own->place;
    std::erase_if(stops, [&](const CaretStop& stop) {
        return key.code == keys::up.code ? stop.place.y >= from.y : stop.place.y <= from.y;
    });
    if (stops.empty()) return false;
    caret.at = nearest_stop(stops, from);
    if (!key.shift) caret.anchor = caret.at;
    rebuild();
    return true;
}

bool Driver::type(std::string_view typed) {
    return edit_field([&](TextEdit& text) {
        text.insert(typed);
        return true;
    });
}

bool Driver::compose(std::string_view unfinished) {
    return edit_field([&](TextEdit& text) {
        if (!unfinished.empty()) text.insert("");
        focus_state_.caret.composition = unfinished;
        return true;
    });
}

}  // namespace gamenight::ui
