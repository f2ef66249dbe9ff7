#pragma once

#include "games/kilta/screens/common.hpp"
#include "shell/editor/design_editor.hpp"

namespace gamenight::kilta::screens {

std::unique_ptr<DesignSheet> make_set_sheet(App& app, Form& form);

}  // namespace gamenight::kilta::screens
