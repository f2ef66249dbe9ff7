#include "play/game_module.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "json/rulebook.hpp"
#include "platform/paths.hpp"
#include "play/session.hpp"
#include "text/tokens.hpp"

namespace gamenight::play {

namespace {

std::vector<std::string> words_without_ranks(std::string_view move) {
    std::vector<std::string> words;
    for (text::Tokens tokens(move); !tokens.empty();) words.emplace_back(text::read_ranked(tokens.take()).id);
    return words;
}

}  // namespace

std::filesystem::path GameModule::data_folder() const {
    return platform::resource_folder() / "data";
}

text::Reference GameModule::reference(const text::Rulebook& book, const GameContent& /*content*/,
                                      const text::Words& words) const {
    return rulebook_articles(book, words);
}

std::vector<OptionSpec> GameModule::new_game_options() const {
    return {{players_option, fmt::format("{} to {}", facts_.fewest_seats, max_seats), OptionSpec::Kind::count, true}};
}

Json GameModule::saved_definitions(const Session& game) const {
    return game.content()->definitions;
}

SharedPosition GameModule::dealt_for_branch(const Session& game, std::size_t entry, std::optional<Seat> seat,
                                            Random& random) const {
    return game.history()[entry].position->dealt_again(game.viewer(seat), random);
}

bool GameModule::answers(std::string_view made, std::string_view asked) const {
    return std::ranges::is_permutation(words_without_ranks(made), words_without_ranks(asked));
}

const GameModule& read_game(const Field& document, const Games& games) {
    if (!document.is(Json::Kind::object)) document.only({});
    // A newer version may know another game.
    if (document["format"].is(Json::Kind::integer) && document["format"].json().number > current_format)
        check_format(document);
    document.faults().raise();
    std::vector<std::string> ids;
    for (const GameModule* game : games) ids.emplace_back(game->id());
    const std::size_t at = document["game"].place_among(ids);
    document.faults().raise();
    return *games[at];
}

std::vector<text::LogLine> GameModule::story_of(const Session& game, std::size_t first, std::size_t last,
                                                const text::Words& words) const {
    return game.observe(std::nullopt, first, last)->log(game.names(words), words);
}

sim::Counsel GameModule::coach(const Observation& seen, Seat seat, SeatSet /*bots*/, const text::Names& /*names*/,
                               const text::Words& words) const {
    const BotMove advice = make_bot(sim::Level::hard, Random(0))->think(seen, seat, {}).value();
    return {.move = advice.move,
            .reason = in_both_languages(words, [&](const text::Words& each) { return explain(advice.reason, each); })};
}

text::Reference reference_of(const GameModule& game, const GameContent& content, const text::Words& words) {
    return game.reference(read_rulebook(game.data_folder() / "rules" / fmt::format("{}.json", game.id())), content,
                          words);
}

}  // namespace gamenight::play
