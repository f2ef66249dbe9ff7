#pragma once

#include "games/wilds/screens/common.hpp"
#include "games/wilds/studies.hpp"

namespace gamenight::wilds::screens {

/// A study's giants down and its difficulties across, with totals. A click picks the slice to look into.
class CourseGrid {
public:
    struct Cell {
        std::string figure;
        std::string interval;
        Colour fill;
        std::string tip;
    };

    /// `cell_of` gives nothing for a slice without climbs.
    void draw(Canvas& canvas, Rect area, const StudyRequest& request, const Words& words,
              const std::function<std::optional<Cell>(const Slice&)>& cell_of);

    const Slice& slice() const { return slice_; }

private:
    void draw_cell(Canvas& canvas, const Rect& rect, const std::string& id, const Slice& slice, const Cell& cell);

    Slice slice_;
    std::size_t page_ = 0;
};

/// As in "Otso, Hard".
std::string name_of(const Slice& slice, const StudyRequest& request, const Words& words);

}  // namespace gamenight::wilds::screens
