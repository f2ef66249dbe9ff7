#include "app/commands/command.hpp"

#include <fmt/format.h>

#include "app/games.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"

namespace gamenight::app {

Context context_for(const CommonOptions& options) {
    play::ContentLibrary library(all_games(), options.packs);
    if (!options.box.empty()) library = library.with_variant(options.box);
    const text::Words words = library.words(options.language.value_or(platform::system_language()));
    return {std::move(library), words, options.seed.value_or(platform::fresh_seed()),
            options.threads.value_or(sim::available_threads()), options.json};
}

Exit tell_refusal(const std::filesystem::path& file, const play::Rejection& rejection) {
    const Fault fault{.file = file == "-" ? "standard input" : platform::to_utf8(file),
                      .path = fmt::format("moves[{}]", rejection.index + 1),
                      .cause = fmt::format("\"{}\" is refused: {}", rejection.move, rejection.reason)};
    fmt::print(stderr, "gamenight: {}\n", fault.message());
    return Exit::refused;
}

}  // namespace gamenight::app
