#pragma once

#include "shell/game_screens.hpp"
#include "text/reference.hpp"

namespace gamenight::shell {

/// One page of the rules reference, which was made from `content`.
void draw_article(Canvas& canvas, const Rect& rect, const text::Article& article, const GameScreens& game,
                  const play::GameContent& content, const Words& words);

}  // namespace gamenight::shell
