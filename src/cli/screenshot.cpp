#include <fmt/format.h>

#include <sstream>

#include "cli/command.hpp"
#include "formats/files.hpp"
#include "formats/input_error.hpp"
#include "screens/app.hpp"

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

}  // namespace

Exit screenshot(const Context& context, const std::filesystem::path& file, const std::filesystem::path& output,
                const std::string& size) {
    const ui::Size pixels = read_size(size);
    session::Opened opened = session::open_document(formats::read_json_file(file), context.shelf, context.words);
    const auto rejection = std::exchange(opened.rejection, std::nullopt);

    screens::App app(context.shelf, {.language = context.words.language()});
    app.show_game(std::move(opened), {}, false);
    ui::save_screenshot(app, session::resource_folder() / "assets", pixels, output);
    return rejection ? tell_refusal(file, *rejection) : Exit::done;
}

}  // namespace gamenight::cli
