#pragma once

#include "games/wilds/lab/parts.hpp"
#include "games/wilds/studies.hpp"

namespace gamenight::wilds::screens {

/// A study's giants down and its difficulties across, with totals. A click picks the slice to look into.
class CourseGrid {
public:
    /// `cell_of` gives nothing for a slice without climbs.
    void draw(Canvas& canvas, Rect area, const StudyRequest& request, const Words& words,
              const std::function<std::optional<RateCell>(const Slice&)>& cell_of);

    const Slice& slice() const { return slice_; }

private:
    Slice slice_;
    std::size_t page_ = 0;
};

/// As in "Otso, Hard".
std::string name_of(const Slice& slice, const StudyRequest& request, const Words& words);

}  // namespace gamenight::wilds::screens
