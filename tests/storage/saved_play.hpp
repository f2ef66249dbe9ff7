// A game that is played and saved as the window does it.
#pragma once

#include <set>

#include "formats/files.hpp"
#include "rules/support.hpp"
#include "session/requests.hpp"
#include "session/save_folder.hpp"
#include "session/save_writer.hpp"

namespace gamenight::test {

template <Game G>
session::Session<G> fresh_game(std::uint64_t seed) {
    using Request = std::conditional_t<std::same_as<G, Kilta>, session::KiltaRequest, session::WildsRequest>;
    Request request;
    if constexpr (std::same_as<G, Wilds>) request = {.giant = "otso", .random_climbers = 2};
    return session::start(library().box<G>(), session::setup_for(library().content<G>(), request, seed, english()),
                          seed);
}

/// Which move follows from how many came before, so a game can be played again to see what a save should hold.
template <Game G>
void play_next(session::Session<G>& game) {
    const Strings legal = game.legal_moves(40);
    Random random(game.history().now());
    game.play(legal[random.below(legal.size())], english());
}

template <Game G>
std::string text_of(const session::Session<G>& game) {
    return session::SaveWriter<G>().text_of(game);
}

/// The saves of a game's start and of its first moves.
template <Game G>
Strings first_saves(std::size_t count) {
    session::Session<G> game = fresh_game<G>(1);
    Strings saves;
    for (; saves.size() < count; play_next(game)) saves.push_back(text_of(game));
    return saves;
}

inline std::size_t moves_in(const session::Reopened& save) {
    return std::visit([](const auto& game) { return game.history().now(); }, save.opened.session);
}

/// The contents of every file in and below a folder.
inline std::multiset<std::string> contents_under(const std::filesystem::path& folder) {
    std::multiset<std::string> contents;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) contents.insert(read_text(entry.path()));
    }
    return contents;
}

}  // namespace gamenight::test
