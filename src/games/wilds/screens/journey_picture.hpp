// The map of a journey, with its roads and giants.
#pragma once

#include "games/wilds/journey.hpp"
#include "games/wilds/screens/common.hpp"

namespace gamenight::wilds::screens {

struct JourneyPicture {
    const JourneyMap& map;
    const Journey& journey;
    const Content& content;
    const Words& words;
    /// Any giant can be chosen to be read about, whether or not a road leads there.
    std::optional<JourneyMap::Place>& chosen;

    void draw(Canvas& canvas, const Rect& area) const;

private:
    void draw_roads(Canvas& canvas, const Rect& frame, const std::vector<Road>& open) const;
    void draw_stop(Canvas& canvas, const Rect& frame, JourneyMap::Place place, const std::vector<Road>& open) const;
};

}  // namespace gamenight::wilds::screens
