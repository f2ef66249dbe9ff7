#pragma once

#include "shell/app.hpp"
#include "shell/table/chart.hpp"

namespace gamenight::shell {

/// The parts of the ending that are the game's own.
struct EndingPlaces {
    Rect scene;  // nothing covers it
    Rect story;
    bool is_new = false;  // the game has only just ended, which calls for a fanfare
};

/// What every game's ending has: the tale of the game, its chart, and the ways to go on.
class EndingFrame {
public:
    void draw(Canvas& canvas, App& app, const play::Session& game,
              const std::function<void(const EndingPlaces&)>& draw_own, std::vector<Button> buttons);
    /// Asks what the same people would like to play next.
    Button again_button(const Words& words);
    /// Returns whether it was open.
    bool close_question() { return std::exchange(asks_what_next_, false); }

private:
    /// It takes a pass over the whole game.
    struct Summary {
        Language language;
        Chart chart;
        std::vector<text::LogLine> tale;
    };

    void ask_what_next(Canvas& canvas, App& app, const play::Session& game);

    std::optional<Summary> summary_;
    bool asks_what_next_ = false;
};

}  // namespace gamenight::shell
