// The panels in which results are added up.
#pragma once

#include "shell/app.hpp"
#include "storage/standings.hpp"

namespace gamenight::shell {

/// Everyone who played in it, whoever won most first.
void draw_evening_score(Canvas& canvas, const Rect& rect, const App& app, const storage::GameRecords& evening);
void draw_game_score(Canvas& canvas, const Rect& rect, const App& app, const GameScreens& game, storage::Score score);
void draw_rivalries(Canvas& canvas, const Rect& rect, const App& app, const std::vector<storage::Rivalry>& rivalries);
/// `whose` names the team.
void draw_trophies(Canvas& canvas, const Rect& rect, const Trophies& trophies, const std::string& whose);

/// Draws the portrait of whoever is kept by this name, if anybody is, and cuts it off `row`.
void draw_kept_avatar(Canvas& canvas, Rect& row, float size, const App& app, std::string_view name);

}  // namespace gamenight::shell
