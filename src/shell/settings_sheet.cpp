#include "shell/settings_sheet.hpp"

#include "shell/dialog.hpp"
#include "text/words.hpp"

namespace gamenight::shell {
namespace {

using storage::Settings;

struct SettingRow {
    std::string id;
    std::vector<Button> options;
};

Button option_button(std::string id, std::string label, bool is_chosen, Callback choose) {
    return {{std::move(id), std::move(choose)}, std::move(label), is_chosen ? "check" : "", chosen_if(is_chosen)};
}

template <class Value>
SettingRow row_for(App& app, const std::string& id, Value Settings::*setting,
                   std::initializer_list<std::pair<Value, std::string>> options) {
    SettingRow row{id, {}};
    for (const auto& [value, label] : options) {
        Settings changed = app.settings();
        changed.*setting = value;
        row.options.push_back(option_button(path(path("settings", id), static_cast<std::size_t>(value)), label,
                                            changed == app.settings(),
                                            [&app, changed] { app.change_settings(changed); }));
    }
    return row;
}

SettingRow language_row(App& app) {
    SettingRow row{"language", {}};
    for (const auto& spelling : text::languages) {
        const Language language = spelling.value;
        row.options.push_back(
            option_button(path("settings/language", spelling.word), app.words().in(language)("settings.own-language"),
                          language == app.words().language(), [&app, language] { app.set_language(language); }));
    }
    return row;
}

std::vector<SettingRow> setting_rows(App& app) {
    const Words& words = app.words();
    const auto percent = [&](int n) { return std::pair(n, words("settings.percent", {{"n", n}})); };
    return {
        language_row(app),
        row_for(app, "display", &Settings::full_screen,
                {{false, words("app.windowed")}, {true, words("app.full-screen")}}),
        row_for(app, "television", &Settings::presenter,
                {{false, words("settings.off")}, {true, words("settings.on")}}),
        row_for(app, "text", &Settings::text_size, {percent(100), percent(125), percent(150)}),
        row_for(app, "speed", &Settings::speed,
                {{60, words("settings.slow")}, {100, words("settings.normal")}, {200, words("settings.fast")}}),
        row_for(app, "motion", &Settings::reduced_motion,
                {{false, words("settings.full")}, {true, words("settings.reduced")}}),
        row_for(app, "volume", &Settings::volume,
                {{0, words("settings.silent")}, percent(20), percent(40), percent(70), percent(100)}),
        row_for(app, "undo", &Settings::free_undo, {{false, words("settings.fair")}, {true, words("settings.free")}}),
    };
}

}  // namespace

void draw_settings(Canvas& canvas, App& app, const Callback& close) {
    const Words& words = app.words();
    Rect area = draw_dialog(canvas, "settings", words("settings.title"), 1700, 1040, close);
    const Rect bottom = area.cut_bottom(68, gap).centred(340, 68);
    std::vector<SettingRow> rows = setting_rows(app);
    const std::vector<Rect> places = area.rows(rows.size(), 8);
    for (std::size_t at = 0; at < rows.size(); ++at) {
        canvas.panel(places[at], {.fill = well.fill.faded(0.55F), .radius = well.radius});
        Rect inside = places[at].inset(22, 6);
        ui::button_row(canvas, inside.cut_right(780, 24).inset(0, 12), std::move(rows[at].options));
        canvas.text(inside.cut_top(inside.h * 0.56F), words("settings.name." + rows[at].id),
                    title(text_size::heading, parchment));
        canvas.text(inside, words("settings.about." + rows[at].id), plain(text_size::body, mist));
    }
    ui::button(canvas, bottom, close_button("settings", close, words));
}

}  // namespace gamenight::shell
