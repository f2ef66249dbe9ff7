#include "shell/message.hpp"

namespace gamenight::shell {

void draw_message(Canvas& canvas, const Message& message, Callback dismiss) {
    const TextStyle style = plain(text_size::lead, ui::white);
    const float text_width = 1100 * canvas.text_scale();
    const float height = std::clamp(canvas.height_of(message.text, style, text_width), 36.0F, 900.0F);
    const Rect box{canvas.bounds().centre().x - text_width / 2 - 76, 20, text_width + 152, height + 40};
    canvas.panel(box, raised({.fill = message.is_warning ? warning : rgb(0x1b6a66), .radius = radius}));
    Rect inside = box.inset(20);
    canvas.icon(inside.cut_left(36, 20).square(), message.is_warning ? "warning" : "check", ui::white);
    canvas.icon(inside.cut_right(36, 19).square(), "close", ui::white);
    canvas.text(inside, message.text, style);
    canvas.control(box, {"warning", std::move(dismiss)});
}

ui::Tick let_news_pass(std::optional<Message>& message, ui::Time now) {
    if (!message || message->is_warning) return {};
    if (!message->goes_at)
        message->goes_at = now + ui::Time(4000) + ui::Time(60) * static_cast<int>(message->text.size());
    if (now < *message->goes_at) return {.again_in = *message->goes_at - now};
    message.reset();
    return {.changed = true};
}

std::string first_faults(std::string_view faults, const Words& words) {
    constexpr int most_shown = 4;
    const auto more = static_cast<int>(std::ranges::count(faults, '\n')) + 1 - most_shown;
    if (more <= 0) return std::string(faults);
    std::size_t end = 0;
    for (int shown = 0; shown < most_shown; ++shown) end = faults.find('\n', end) + 1;
    return std::string(faults.substr(0, end)) + words("app.more-faults", {{"n", more}});
}

}  // namespace gamenight::shell
