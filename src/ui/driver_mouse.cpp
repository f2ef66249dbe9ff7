#include <ranges>
#include <span>

#include "ui/driver.hpp"
#include "ui/text_field.hpp"

namespace gamenight::ui {
namespace {

/// A hand that clicks moves a little.
constexpr float shortest_drag = 10;

}  // namespace

const Control* Driver::control_at(Point point, bool (*wanted)(const Control&)) const {
    const auto live = std::span(nodes()).subspan(first_live_node(nodes(), bounds_));
    for (const Node& node : std::views::reverse(live)) {
        const Control* control = node.control();
        if (control != nullptr && node.seen().contains(point) && wanted(*control)) return control;
    }
    return nullptr;
}

const Control* Driver::control_at(Point point) const {
    return control_at(point, [](const Control&) { return true; });
}

bool Driver::update_hover() {
    const Control* control = pointer_ ? control_at(*pointer_) : nullptr;
    const std::string id = control != nullptr ? control->id : "";
    return id != std::exchange(focus_state_.hovered, id);
}

bool Driver::point_at(int x, int y) {
    pointer_ = {static_cast<float>(x) * pixel_ratio_ / scale_, static_cast<float>(y) * pixel_ratio_ / scale_};
    const bool had_ring = std::exchange(by_keyboard_, false);
    if (had_ring && field_in_focus() == nullptr) focus_state_.focused.clear();
    const bool moved_on = update_hover();
    if (moved_on) focus_state_.is_resting = false;
    if (moved_on || had_ring) build_once();
    return moved_on || had_ring;
}

bool Driver::move_mouse(int x, int y) {
    const bool changed = point_at(x, y);
    if (field_in_focus() != nullptr && pressed_ == focus_state_.focused) return put_caret(true);
    if (!grip_ || (!grip_->has_moved && distance(grip_->last, *pointer_) < shortest_drag)) return changed;
    const Control* control = find(grip_->control);
    if (control == nullptr || !control->drag) return changed;
    const Point last = std::exchange(grip_->last, *pointer_);
    grip_->has_moved = true;
    focus_state_.is_resting = true;
    pressed_.clear();
    control->drag({pointer_->x - last.x, pointer_->y - last.y});
    jump_to_rebuild();
    return true;
}

void Driver::hold(bool can_click) {
    pressed_ = can_click ? focus_state_.hovered : "";
    grip_.reset();
    if (const Control* field = find(pressed_); field != nullptr && field->text != nullptr) set_focus(pressed_);
    if (const Control* control = control_at(*pointer_, [](const Control& each) { return bool(each.drag); }))
        grip_ = Grip{control->id, *pointer_};
}

bool Driver::put_caret(bool keeps_anchor) {
    const std::vector<CaretStop>& stops = field_in_focus()->caret_stops;
    if (stops.empty()) return false;
    const std::size_t at = nearest_stop(stops, *pointer_);
    focus_state_.caret = {at, keeps_anchor ? focus_state_.caret.anchor : at};
    build_once();
    return true;
}

void Driver::release() {
    const std::string pressed = std::exchange(pressed_, {});
    const Control* control = pressed == focus_state_.hovered ? find(pressed) : nullptr;
    grip_.reset();
    // A selection may end outside its field.
    if (field_in_focus() == nullptr || pressed != focus_state_.focused) set_focus("");
    if (control != nullptr) use(*control);
    rebuild();
}

bool Driver::turn_wheel(float notches) {
    notches_ += notches;
    const auto whole = static_cast<int>(notches_);
    notches_ -= static_cast<float>(whole);
    if (!pointer_ || whole == 0) return false;
    const Control* control = control_at(*pointer_, [](const Control& each) { return bool(each.wheel); });
    if (control == nullptr) return false;
    control->wheel(whole, *pointer_);
    jump_to_rebuild();
    return true;
}

}  // namespace gamenight::ui
