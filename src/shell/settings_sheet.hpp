#pragma once

#include "shell/app.hpp"

namespace gamenight::shell {

/// Lies over whatever screen is shown. A choice takes effect and is stored at once.
void draw_settings(Canvas& canvas, App& app, const Callback& close);

}  // namespace gamenight::shell
