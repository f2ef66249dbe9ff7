#include <fmt/format.h>

#include "app/commands/command.hpp"
#include "json/files.hpp"
#include "platform/files.hpp"
#include "play/save_writer.hpp"

namespace gamenight::app {

Exit run(const Context& context, const std::filesystem::path& file, const std::filesystem::path& save_to) {
    const auto [game, rejection] = open_document(read_json_file(file), context.library, context.words);
    if (!save_to.empty()) platform::write_file(save_to, save_of(game));
    fmt::print("{}\n", print_json(report_of(game, rejection)));
    return rejection ? Exit::refused : Exit::done;
}

}  // namespace gamenight::app
