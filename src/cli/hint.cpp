#include <fmt/format.h>

#include "bots/explain.hpp"
#include "cli/bot_commands.hpp"
#include "formats/files.hpp"
#include "formats/input_error.hpp"
#include "session/bot_seats.hpp"
#include "session/opening.hpp"
#include "text/kilta_notation.hpp"
#include "text/wilds_notation.hpp"

namespace gamenight::cli {
namespace {

template <Game G>
void print_hint(const Context& context, const session::Session<G>& game, Seat seat, bots::Level level) {
    const auto advice = session::Bot<G>(level, Random(context.seed)).decide(game.view(seat), seat);
    const std::string move = text::spell(game.state(), advice.move);
    const std::string reason = explain(advice.reason, context.words);
    if (context.options.json) {
        fmt::print("{}\n", print_json(formats::Json::object({{"move", move}, {"reason", reason}})));
    } else {
        fmt::print("{}\n", move);
        fmt::print(stderr, "{}\n", reason);
    }
}

}  // namespace

Exit hint(const Context& context, const std::filesystem::path& file, bots::Level level) {
    const session::Opened opened =
        session::open_document(formats::read_json_file(file), context.library, context.words);
    if (opened.rejection) return tell_refusal(file, *opened.rejection);
    std::visit(
        [&](const auto& game) {
            const std::optional<Seat> seat = game.to_move();
            if (!seat) throw formats::InputError(file.string() + ": the game is over, so there is no move to suggest");
            print_hint(context, game, *seat, level);
        },
        opened.session);
    return Exit::done;
}

}  // namespace gamenight::cli
