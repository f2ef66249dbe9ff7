#include <fmt/format.h>

#include <sstream>

#include "cli/command.hpp"
#include "formats/files.hpp"
#include "formats/input_error.hpp"
#include "screens/lessons/lesson_list.hpp"

namespace gamenight::cli {
namespace {

ui::Size read_size(const std::string& text) {
    constexpr int smallest = 180;
    constexpr int largest = 7680;
    ui::Size size;
    char by = 0;
    std::istringstream stream(text);
    const bool is_whole = stream >> size.w >> by >> size.h && stream.eof() && (by == 'x' || by == 'X');
    if (is_whole && std::min(size.w, size.h) >= smallest && std::max(size.w, size.h) <= largest) return size;
    throw formats::InputError(
        fmt::format("--size: \"{}\" is not WIDTHxHEIGHT with both from {} to {}", text, smallest, largest));
}

void show_lesson_step(screens::App& app, const formats::Json& document, std::size_t step) {
    session::AnyLesson lesson = session::read_lesson(document, app.library(), app.words());
    const std::size_t steps = std::visit([](const auto& each) { return each.steps.size(); }, lesson);
    if (step > steps) throw formats::InputError(fmt::format("--step: the lesson ends at step {}", steps));
    screens::show_lesson(app, std::move(lesson), step - 1);
}

}  // namespace

Exit screenshot(const Context& context, const std::filesystem::path& file, const std::filesystem::path& output,
                const std::string& size, std::size_t lesson_step) {
    const ui::Size pixels = read_size(size);
    const formats::Json document = formats::read_json_file(file);
    screens::App app(context.library, {.language = context.words.language()});
    std::optional<session::Rejection> rejection;
    if (session::holds_a_lesson(document)) {
        show_lesson_step(app, document, lesson_step);
    } else {
        session::Opened opened = session::open_document(document, context.library, context.words);
        rejection = std::exchange(opened.rejection, std::nullopt);
        app.show_game(std::move(opened), {}, false);
    }
    ui::save_screenshot(app, session::resource_folder() / "assets", pixels, output);
    return rejection ? tell_refusal(file, *rejection) : Exit::done;
}

}  // namespace gamenight::cli
