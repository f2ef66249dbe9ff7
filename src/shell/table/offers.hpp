// A composer's offers as controls on a screen.
#pragma once

#include <vector>

#include "shell/common.hpp"

namespace gamenight::shell {

Control control_for(play::Offer offer);
Button button_for(play::Offer offer);
std::vector<Button> buttons_for(std::vector<play::Offer> offers);

/// Gives a part of the table an id to be pointed at. Call it before adding the controls that lie on it.
void name_area(Canvas& canvas, const Rect& rect, std::string id);

}  // namespace gamenight::shell
