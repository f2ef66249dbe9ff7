#include <iostream>

#include "cli/command.hpp"
#include "formats/files.hpp"
#include "session/opening.hpp"

namespace gamenight::cli {

Exit run(const Context& context, const std::filesystem::path& file, const std::filesystem::path& save_to) {
    const session::Opened opened =
        session::open_document(formats::read_json_file(file), context.library, context.words);
    std::visit(
        [&](const auto& game) {
            if (!save_to.empty()) formats::write_file(save_to, print_json(game.save(), formats::Layout::compact));
            std::cout << print_json(game.report(opened.rejection)) << '\n';
        },
        opened.session);
    return opened.rejection ? Exit::refused : Exit::done;
}

}  // namespace gamenight::cli
