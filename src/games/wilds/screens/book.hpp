// The book of giants: their pictures and stories, and how the party has fared on each.
#pragma once

#include "games/wilds/screens/common.hpp"
#include "shell/app.hpp"

namespace gamenight::wilds::screens {

class GiantBook {
public:
    /// Lies over the whole screen, open at `giant`. Turning to another giant changes it.
    void draw(Canvas& canvas, const App& app, const Content& content, GiantId& giant, const Callback& close);

private:
    std::size_t contents_page_ = 0;
};

void draw_giant_picture(Canvas& canvas, const Rect& rect, const Giant& giant);

/// Lit stars out of five, in the middle of `rect`. Nothing for a giant whose pack does not say.
void draw_complexity(Canvas& canvas, const Rect& rect, const Giant& giant, Colour colour);

/// On any difficulty.
bool has_been_freed(const App& app, const Giant& giant);
void draw_freed_seal(Canvas& canvas, const Rect& picture);

/// The party's best result, as a sentence.
std::string best_result(const App& app, const Giant& giant, Difficulty difficulty);

}  // namespace gamenight::wilds::screens
