#include <fmt/format.h>

#include <cmath>
#include <sstream>

#include "app/commands/command.hpp"
#include "app/screens.hpp"
#include "json/files.hpp"
#include "json/input_error.hpp"
#include "platform/paths.hpp"
#include "shell/lessons/lesson_list.hpp"

namespace gamenight::app {
namespace {

ui::Size read_size(const std::string& text) {
    constexpr int smallest = 180;
    constexpr int largest = 7680;
    ui::Size size;
    char by = 0;
    std::istringstream stream(text);
    const bool is_whole = stream >> size.w >> by >> size.h && stream.eof() && (by == 'x' || by == 'X');
    if (is_whole && std::min(size.w, size.h) >= smallest && std::max(size.w, size.h) <= largest) return size;
    throw InputError(
        fmt::format("--size: \"{}\" is not WIDTHxHEIGHT with both from {} to {}", text, smallest, largest));
}

/// None for the whole room.
std::optional<Seat> read_viewer(const std::string& text, std::size_t seats) {
    if (text == "table") return std::nullopt;
    for (std::size_t at = 0; at < seats; ++at) {
        if (text == std::to_string(at + 1)) return id_at<Seat>(at);
    }
    throw InputError(fmt::format(R"(--seat: "{}" is neither "table" nor a seat from 1 to {})", text, seats));
}

Json write_text(const ui::SeenText& seen) {
    return Json::object({{"text", seen.text},
                         {"x", std::lround(seen.place.x)},
                         {"y", std::lround(seen.place.y)},
                         {"w", std::lround(seen.place.w)},
                         {"h", std::lround(seen.place.h)},
                         {"size", seen.size}});
}

void show_lesson_step(shell::App& app, const Json& document, std::size_t step) {
    play::Lesson lesson = play::read_lesson(document, app.library(), app.words());
    const std::size_t steps = lesson.steps.size();
    if (step > steps) throw InputError(fmt::format("--step: the lesson ends at step {}", steps));
    shell::show_lesson(app, std::move(lesson), step - 1);
}

}  // namespace

Exit screenshot(const Context& context, const std::filesystem::path& file, const std::filesystem::path& output,
                const ScreenshotOptions& options) {
    const auto& [size, lesson_step, seat, is_television] = options;
    const ui::Size pixels = read_size(size);
    const Json document = read_json_file(file);
    shell::App app(context.library, all_screens(), {.language = context.words.language()});
    app.change_settings({.presenter = is_television});
    std::optional<play::Rejection> rejection;
    if (play::holds_a_lesson(document)) {
        if (!seat.empty()) throw InputError("--seat: a lesson decides for itself what is shown");
        show_lesson_step(app, document, lesson_step);
    } else {
        play::Opened opened = play::open_document(document, context.library, context.words);
        rejection = std::exchange(opened.rejection, std::nullopt);
        const std::size_t seats = opened.session.seats().size();
        app.show_game(std::move(opened), {}, false);
        if (!seat.empty()) app.look_from(read_viewer(seat, seats));
    }
    const std::vector<ui::SeenText> texts =
        ui::save_screenshot(app, platform::resource_folder() / "assets", pixels, output);
    if (context.prints_json)
        fmt::print("{}\n", print_json(Json::object({{"texts", Json::list_of(texts, write_text)}})));
    return rejection ? tell_refusal(file, *rejection) : Exit::done;
}

}  // namespace gamenight::app
