#pragma once

#include "screens/app.hpp"

namespace gamenight::screens {

/// Lies over whatever screen is shown. A choice takes effect and is stored at once.
void draw_settings(Canvas& canvas, App& app, const Action& close);

}  // namespace gamenight::screens
