#include <fmt/format.h>

#include "app/commands/command.hpp"

namespace gamenight::app {

Exit new_game(const Context& context, const play::GameModule& game, const play::Options& options) {
    const play::Session dealt = game.start(context.library.content(game.id()), options, context.seed, context.words);
    const Json position = dealt.position().to_json(dealt.given_names());
    fmt::print("{}\n", print_json(Json::object({{"position", position}, {"moves", Json::list()}})));
    return Exit::done;
}

}  // namespace gamenight::app
