#include "cli/command.hpp"

#include <fmt/format.h>

namespace gamenight::cli {

Exit tell_refusal(const std::filesystem::path& file, const session::Rejection& rejection) {
    const formats::Fault fault{.file = file == "-" ? "standard input" : file.string(),
                               .path = fmt::format("moves[{}]", rejection.index + 1),
                               .cause = fmt::format("\"{}\" is refused: {}", rejection.move, rejection.reason)};
    fmt::print(stderr, "gamenight: {}\n", fault.message());
    return Exit::refused;
}

}  // namespace gamenight::cli
