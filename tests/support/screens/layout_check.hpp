#pragma once

#include "ui/fonts.hpp"

namespace gamenight::test {

/// A sentence for each text that is cut short, leaves the window, or runs into another. Text under a panel or a
/// picture that hides it does not count as running into what lies on top, nor does text behind an overlay.
std::vector<std::string> layout_faults(const ui::Nodes& nodes, const ui::Rect& window, ui::Fonts& fonts);

}  // namespace gamenight::test
