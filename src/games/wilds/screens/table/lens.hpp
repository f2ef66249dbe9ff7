#pragma once

#include "games/wilds/screens/common.hpp"

namespace gamenight::wilds::screens {

/// How near the board is seen, and which part of it.
class BoardLens {
public:
    /// Tells where the board is seen, before anything else is asked.
    void look_through(const Rect& window);

    /// Where the whole board lies. It always fills the window.
    Rect whole() const;

    bool can_zoom(int steps) const;

    /// What is at `about` stays there.
    void zoom(int steps, Point about);
    void zoom_out() { zoom(-step_, {}); }

    void pan(Point by);

    /// Comes one step nearer if this part of the unzoomed board still fits, and centres on it. That is no move by hand.
    void frame(const Rect& subject);

    /// Pans just far enough to show `place`.
    void bring_into_view(const Rect& place);

    /// Whether the board has moved since the last call.
    bool take_moved() { return std::exchange(moved_, false); }

private:
    float factor() const;

    Rect window_;
    Point corner_;  // of the whole board, from the window's
    int step_ = 0;

    bool moved_ = false;
};

}  // namespace gamenight::wilds::screens
