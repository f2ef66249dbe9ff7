// A game that is played and saved as the window does it.
#pragma once

#include <set>

#include "json/files.hpp"
#include "play/save_writer.hpp"
#include "storage/save_folder.hpp"
#include "support/support.hpp"

namespace gamenight::test {

template <Game G>
TypedSession<G> fresh_game(std::uint64_t seed) {
    using Request = std::conditional_t<std::same_as<G, Kilta>, kilta::Request, wilds::Request>;
    Request request;
    if constexpr (std::same_as<G, Wilds>) request = {.giant = "otso", .random_climbers = 2};
    return start(library().content(G::id), setup_for(play::content_of<G>(library()), request, seed, english()), seed);
}

/// Which move follows from how many came before, so a game can be played again to see what a save should hold.
inline std::string next_move_in(const play::Session& game) {
    const Strings legal = game.position().legal_moves(40);
    return legal[Random(game.now()).below(legal.size())];
}

inline void play_next(play::Session& game) {
    game.play(next_move_in(game));
}

/// The saves of a game's start and of its first moves.
template <Game G>
Strings first_saves(std::size_t count) {
    TypedSession<G> game = fresh_game<G>(1);
    Strings saves;
    for (; saves.size() < count; play_next(game)) saves.push_back(save_of(game));
    return saves;
}

inline std::size_t moves_in(const storage::Reopened& save) {
    return save.opened.session.now();
}

/// The contents of every file in and below a folder.
inline std::multiset<std::string> contents_under(const std::filesystem::path& folder) {
    std::multiset<std::string> contents;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file() && entry.path().filename() != ".lock") contents.insert(read_text(entry.path()));
    }
    return contents;
}

}  // namespace gamenight::test
