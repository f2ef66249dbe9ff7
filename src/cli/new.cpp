#include <iostream>

#include "cli/command.hpp"

namespace gamenight::cli {
namespace {

template <Game G>
Exit print_script(const Context& context, const auto& request) {
    const auto setup = setup_for(context.library.content<G>(), request, context.seed, context.words);
    const auto game = session::start(context.library.box<G>(), setup, context.seed);
    std::cout << print_json(formats::Json::object({{"position", game.position()}, {"moves", formats::Json::list()}}))
              << '\n';
    return Exit::done;
}

}  // namespace

Exit new_game(const Context& context, const session::KiltaRequest& request) {
    return print_script<Kilta>(context, request);
}

Exit new_game(const Context& context, const session::WildsRequest& request) {
    return print_script<Wilds>(context, request);
}

}  // namespace gamenight::cli
