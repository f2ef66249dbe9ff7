#include "shell/app_buttons.hpp"

namespace gamenight::shell {

Button language_button(App& app) {
    return {{"language", [&app] { app.switch_language(); }},
            app.words().in(app.other_language())("settings.own-language"),
            "globe"};
}

Button leave_button(App& app, std::string id) {
    return {{std::move(id), [&app] { app.go_back(); }},
            app.words()(app.has_way_back() ? "setup.back" : "game.leave"),
            "left"};
}

Button settings_button(App& app) {
    return {{"settings", [&app] { app.show_settings(); }}, app.words()("settings.title"), "settings"};
}

Button television_button(App& app) {
    const auto toggle = [&app] {
        storage::Settings settings = app.settings();
        settings.presenter = !settings.presenter;
        app.change_settings(settings);
    };
    return {{.id = "presenter", .action = toggle, .tip = app.words()("television.tip"), .key = ui::keys::function(5)},
            app.words()("television.title"),
            "fullscreen",
            chosen_if(app.settings().presenter)};
}

Button rules_button(App& app) {
    return {{.id = "rules", .action = [&app] { app.show_rules(); }, .key = ui::keys::function(2)},
            app.words()("reference.title"),
            "book"};
}

Button phones_button(App& app) {
    const bool is_on = app.phones().service() != nullptr;
    return {{.id = "phones", .action = [&app] { app.show_phones(); }, .tip = app.words()("phones.tip")},
            app.words()(is_on ? "phones.title" : "phones.use"),
            "phone",
            chosen_if(is_on)};
}

Button keys_button(App& app) {
    return {{.id = "keys", .action = [&app] { app.show_keys(); }, .key = ui::keys::function(1)},
            app.words()("keys.title"),
            "keyboard"};
}

}  // namespace gamenight::shell
