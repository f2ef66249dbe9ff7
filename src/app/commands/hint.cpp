#include <fmt/format.h>

#include "app/commands/command.hpp"
#include "json/files.hpp"
#include "platform/paths.hpp"

namespace gamenight::app {

Exit hint(const Context& context, const std::filesystem::path& file, std::optional<sim::Level> level) {
    const auto [game, rejection] = open_document(read_json_file(file), context.library, context.words);
    if (rejection) return tell_refusal(file, *rejection);
    const std::optional<Seat> seat = game.to_move();
    if (!seat) throw InputError(platform::to_utf8(file) + ": the game is over, so there is no move to suggest");

    const play::SharedObservation seen = game.observe(seat);
    std::string move;
    std::string reason;
    if (level) {
        const auto advice = game.module().make_bot(*level, Random(context.seed))->think(*seen, *seat, {});
        move = advice->move;
        reason = explain(advice->reason, context.words);
    } else {
        const sim::Counsel counsel = game.module().coach(*seen, *seat, {}, game.names(context.words), context.words);
        move = counsel.move;
        reason = explain(counsel, context.words);
        std::ranges::replace(reason, '\n', ' ');
    }
    if (context.prints_json) {
        fmt::print("{}\n", print_json(Json::object({{"move", move}, {"reason", reason}})));
    } else {
        fmt::print("{}\n", move);
        fmt::print(stderr, "{}\n", reason);
    }
    return Exit::done;
}

}  // namespace gamenight::app
