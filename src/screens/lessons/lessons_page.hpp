#pragma once

#include "formats/packs.hpp"
#include "screens/app.hpp"

namespace gamenight::screens {

std::unique_ptr<Screen> make_lessons_page(App& app, formats::GameKind game = formats::GameKind::kilta);

}  // namespace gamenight::screens
