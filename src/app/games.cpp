#include "app/games.hpp"

#define GAME(id)                           \
    namespace gamenight::id {              \
    const play::GameModule& game_module(); \
    }
#include "app/game_list.inc"
#undef GAME

namespace gamenight::app {

play::Games all_games() {
    play::Games games;
#define GAME(id) games.push_back(&id::game_module());  // NOLINT(bugprone-macro-parentheses): a namespace
#include "app/game_list.inc"
#undef GAME
    return games;
}

}  // namespace gamenight::app
