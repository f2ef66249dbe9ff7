// The book of giants: their pictures and stories, and how the party has fared on each.
#pragma once

#include "games/wilds/screens/common.hpp"
#include "shell/app.hpp"

#include <set>

namespace gamenight::wilds::screens {

class GiantBook {
public:
    /// Lists every giant again, from the page that has this one.
    void open_at(GiantId giant);

    /// Lies over the whole screen, open at `giant`. Turning to another giant changes it.
    void draw(Canvas& canvas, const App& app, const Content& content, GiantId& giant,
              const std::set<std::string>& freed, const Callback& close);

private:
    void draw_filters(Canvas& canvas, Rect row, const Words& words);

    std::size_t contents_page_ = 0;
    int complexity_ = 0;                 // of the giants that are listed; 0 for any
    std::optional<bool> lists_freed_{};  // or else those still bound
};

void draw_giant_picture(Canvas& canvas, const Rect& rect, const Giant& giant, bool is_freed = false);

/// Lit stars out of five, in the middle of `rect`. Nothing for a giant whose pack does not say.
void draw_complexity(Canvas& canvas, const Rect& rect, const Giant& giant, Colour colour);

void draw_freed_seal(Canvas& canvas, const Rect& picture);

/// The party's best result, as a sentence.
std::string best_result(const App& app, const Giant& giant, Difficulty difficulty);

}  // namespace gamenight::wilds::screens
