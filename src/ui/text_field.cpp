#include "ui/text_field.hpp"

#include <algorithm>
#include <cmath>

#include "text/letters.hpp"
#include "ui/letters.hpp"
#include "ui/theme.hpp"

namespace gamenight::ui {
namespace {

using namespace theme;

/// A text broken into rows, with the place of each of its letters.
class FieldLayout {
public:
    FieldLayout(const Canvas& canvas, const Rect& area, std::string text, float size, std::size_t in_sight)
        : canvas_(canvas), area_(area), text_(std::move(text)), edges_(text::letter_edges(text_)) {
        constexpr float smallest = 17;
        const bool is_one_row = area.h < 2 * text_size::lead * line_spacing;
        style_.size = std::min(size, area.h / line_spacing);
        while (true) {
            room_ = is_one_row ? 1 : static_cast<std::size_t>(area.h / pitch());
            break_into_rows();
            if (starts_.size() <= room_ || style_.size <= smallest) break;
            style_.size = std::max(smallest, style_.size - 2);
        }
        if (is_one_row) area_ = area.centred(area.w, pitch());
        first_row_ = std::max(row_of(in_sight) + 1, room_) - room_;
    }

    void draw_text(Canvas& canvas, bool is_exact) const {
        TextStyle style = style_;
        style.is_exact = is_exact;
        std::string shown;
        for (std::size_t row = first_row_; row < end_row(); ++row)
            shown.append(row == first_row_ ? "" : "\n").append(between(starts_[row], end_of(row)));
        if (end_row() < starts_.size()) shown += "…";
        canvas.text({area_.x, area_.y, area_.w + 2 * margin(), area_.h + 1}, shown, style);
    }

    /// One for each row that shows a part of it.
    std::vector<Rect> boxes_of(std::size_t from, std::size_t to) const {
        std::vector<Rect> boxes;
        for (std::size_t row = std::max(first_row_, row_of(from)); row <= row_of(to) && row < end_row(); ++row) {
            const Point left = place_in(row, std::max(from, starts_[row]));
            boxes.push_back({left.x, left.y, place_in(row, std::min(to, end_of(row))).x - left.x, pitch()});
        }
        return boxes;
    }

    std::vector<CaretStop> stops() const {
        std::vector<CaretStop> all;
        for (const std::size_t at : edges_) {
            const std::size_t row = row_of(at);
            if (row < first_row_ || row >= end_row()) continue;
            const Point top = place_in(row, at);
            all.push_back({at, {top.x, top.y + pitch() / 2}});
        }
        return all;
    }

private:
    float pitch() const { return style_.size * line_spacing; }
    /// For the dots that tell of more.
    float margin() const { return style_.size * 0.6F; }
    std::string_view between(std::size_t from, std::size_t to) const {
        return std::string_view(text_).substr(from, to - from);
    }
    std::size_t end_row() const { return std::min(starts_.size(), first_row_ + room_); }
    std::size_t end_of(std::size_t row) const { return row + 1 < starts_.size() ? starts_[row + 1] : text_.size(); }
    std::size_t row_of(std::size_t at) const {
        return static_cast<std::size_t>(std::ranges::upper_bound(starts_, at) - starts_.begin()) - 1;
    }
    Point place_in(std::size_t row, std::size_t at) const {
        return {area_.x + canvas_.width_of(between(starts_[row], at), style_) - 1,
                area_.y + pitch() * static_cast<float>(row - first_row_)};
    }

    void break_into_rows() {
        starts_ = {0};
        std::size_t word = 0;
        for (std::size_t nth = 1; nth < edges_.size(); ++nth) {
            const std::size_t letter = edges_[nth - 1];
            if (text_[letter] == ' ') {
                word = edges_[nth];
            } else if (letter > starts_.back() &&
                       canvas_.width_of(between(starts_.back(), edges_[nth]), style_) > area_.w - margin()) {
                starts_.push_back(word > starts_.back() ? word : letter);
            }
        }
    }

    const Canvas& canvas_;
    Rect area_;
    std::string text_;
    std::vector<std::size_t> edges_;
    TextStyle style_{.colour = parchment, .face = Face::bold, .from_top = true};
    std::vector<std::size_t> starts_;  // of the rows
    std::size_t room_ = 1;             // for so many of them
    std::size_t first_row_ = 0;
};

/// Tells why no more can be typed.
void draw_limit(Canvas& canvas, const Rect& field, std::ptrdiff_t letters) {
    const std::string count = std::to_string(letters);
    const Rect plate{field.right() - 124, field.y - 16, 112, 24};
    canvas.panel(plate, disc(warning));
    canvas.text(plate, count + " / " + count, strong(text_size::small, white, Align::centre));
}

}  // namespace

void text_field(Canvas& canvas, const Rect& rect, TextField field) {
    const bool focused = canvas.focuses(field.id);
    const Colour border = focused ? gold : canvas.hovers(field.id) ? mist : edge;
    canvas.panel(rect, {.fill = well.fill, .radius = well.radius, .border = border});
    Rect inside = rect.inset(14, 7);
    inside.cut_right(field.room_at_right);
    const Caret caret = focused ? fitted_to(field.text, canvas.focus_state().caret) : Caret{0, 0};
    std::string shown = std::string(field.text).insert(caret.at, caret.composition);
    std::ranges::replace(shown, '\n', ' ');
    if (shown.empty() && !focused) {
        canvas.text(inside, field.placeholder,
                    {.size = text_size::lead, .colour = mist.faded(0.7F), .from_top = rect.h > 76});
    }
    const float size = text_size::lead * canvas.text_scale();
    const auto unscaled = canvas.plain_text();
    const std::size_t end = caret.at + caret.composition.size();
    const FieldLayout layout(canvas, inside, std::move(shown), size, end);
    if (caret.at != caret.anchor && caret.composition.empty()) {
        for (const Rect& box : layout.boxes_of(std::min(caret.at, caret.anchor), std::max(caret.at, caret.anchor)))
            canvas.panel(box, {.fill = rgb(0x4f66a8)});
    }
    layout.draw_text(canvas, focused);
    if (focused && letters_in(field.text) >= field.most_letters) draw_limit(canvas, rect, field.most_letters);
    if (focused) {
        for (Rect box : layout.boxes_of(caret.at, end)) canvas.panel(box.cut_bottom(2), {.fill = parchment});
        for (Rect box : layout.boxes_of(end, end)) canvas.panel(box.cut_left(2), {.fill = gold});
    }
    canvas.control(rect, {.id = field.id,
                          .action = [] {},
                          .text = &field.text,
                          .most_letters = field.most_letters,
                          .typed = std::move(field.typed),
                          .caret_stops = canvas.hovers(field.id) || focused ? layout.stops() : std::vector<CaretStop>(),
                          .entered = std::move(field.entered),
                          .tab_to = std::move(field.tab_to)});
}

std::size_t nearest_stop(const std::vector<CaretStop>& stops, Point to) {
    const auto way_to = [&](const CaretStop& stop) {
        return std::pair(std::abs(stop.place.y - to.y), std::abs(stop.place.x - to.x));
    };
    return std::ranges::min(stops, {}, way_to).at;
}

}  // namespace gamenight::ui
