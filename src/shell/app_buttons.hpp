// The buttons that many screens have.
#pragma once

#include "shell/app.hpp"

namespace gamenight::shell {

/// Switches to the other language, which it names.
Button language_button(App& app);

/// Goes back, and says whether that is to the main menu.
Button leave_button(App& app, std::string id);
Button settings_button(App& app);
Button television_button(App& app);
Button keys_button(App& app);
Button phones_button(App& app);
Button rules_button(App& app);

}  // namespace gamenight::shell
