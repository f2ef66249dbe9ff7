// Where the keyboard's focus can be, worked out from the nodes alone.
#pragma once

#include "ui/node.hpp"

namespace gamenight::ui {

/// Where the nodes begin that no overlay shuts off. An overlay starts with a control that fills the window.
std::size_t first_live_node(const Nodes& nodes, const Rect& window);

/// The controls that the focus can rest on, in the order of the nodes, which must outlive it.
class FocusMap {
public:
    struct Stop {
        const Control* control;
        Rect rect;
    };

    FocusMap(const Nodes& nodes, const Rect& window);

    /// These return null if there is no such stop.
    const Stop* find(std::string_view id) const;
    const Stop* first() const;

    /// Where an arrow, Tab or Shift+Tab leads.
    const Stop* next(const Stop& from, Key key) const;

    /// Where the focus goes when its control is gone: to a neighbour of its kind, or else to the first stop.
    const Stop* heir_of(std::string_view id, Point place) const;

private:
    const Stop* next_in_order(const Stop& from, bool backwards) const;
    const Stop* next_towards(const Stop& from, Point direction) const;

    std::vector<Stop> stops_;
};

}  // namespace gamenight::ui
