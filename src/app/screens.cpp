#include "app/screens.hpp"

#define GAME(id)                              \
    namespace gamenight::id {                 \
    const shell::GameScreens& game_screens(); \
    }
#include "app/game_list.inc"
#undef GAME

namespace gamenight::app {

shell::AllScreens all_screens() {
    shell::AllScreens games;
#define GAME(id) games.push_back(&id::game_screens());  // NOLINT(bugprone-macro-parentheses): a namespace
#include "app/game_list.inc"
#undef GAME
    return games;
}

}  // namespace gamenight::app
