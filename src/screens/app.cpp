#include "screens/app.hpp"

#include "formats/input_error.hpp"
#include "screens/kilta/play.hpp"
#include "screens/menu.hpp"
#include "screens/wilds/play.hpp"

namespace gamenight::screens {

App::App(session::Shelf shelf, Options options)
    : shelf_(std::move(shelf)),
      words_(shelf_.words(options.language.value_or(session::system_language()))),
      random_(options.seed) {
    show_menu();
    if (!options.user_folder) return;
    saves_.emplace(*options.user_folder / "saves");
    try {
        settings_ = session::read_settings(*options.user_folder / "settings.json");
        // Only a file that could be read is ever written over.
        settings_file_ = *options.user_folder / "settings.json";
    } catch (const formats::InputError& error) {
        warn(words_("app.settings-unread", {{"cause", error.what()}}));
    }
    if (!options.language && settings_.language) words_ = words_.in(*settings_.language);
    records_ = session::Records(*options.user_folder / "records.json");
    try {
        records_.read();
    } catch (const formats::InputError& error) {
        warn(words_("app.records-unread", {{"cause", error.what()}}));
    }
}

Screen& App::screen() {
    if (next_) screen_ = std::move(next_);
    return *screen_;
}

void App::build(Canvas& canvas) {
    canvas.panel(canvas.bounds(), {.fill = room});
    screen().build(canvas);
    if (warning_.empty()) return;

    const TextStyle style = plain(24, ui::white);
    constexpr float text_width = 1100;
    const float height = std::min(400.0F, canvas.height_of(warning_, style, text_width));
    const Rect box{canvas.bounds().centre().x - text_width / 2 - 76, 20, text_width + 152, height + 40};
    canvas.panel(box, raised({.fill = warning, .radius = radius}));
    Rect inside = box.inset(20);
    canvas.icon(inside.cut_left(36, 20).square(), "warning", ui::white);
    canvas.icon(inside.cut_right(36, 19).square(), "close", ui::white);
    canvas.text(inside, warning_, style);
    canvas.control(box, {"warning", [this] { warning_.clear(); }});
}

void App::back() {
    if (warning_.empty()) screen().back();
    warning_.clear();
}

ui::Tick App::tick(ui::Time now) {
    return screen().tick(now);
}

void App::toggle_full_screen() {
    settings_.full_screen = !settings_.full_screen;
    store_settings();
}

void App::switch_language() {
    words_ = words_.in(words_.language() == Language::english ? Language::finnish : Language::english);
    settings_.language = words_.language();
    store_settings();
}

void App::change_settings(const session::Settings& settings) {
    if (settings.language != settings_.language) words_ = words_.in(settings.language.value_or(words_.language()));
    settings_ = settings;
    store_settings();
}

void App::record(session::GameRecord game) {
    try {
        records_.add(std::move(game));
    } catch (const std::runtime_error& error) {
        warn(words_("app.record-unsaved", {{"cause", error.what()}}));
    }
}

void App::store_settings() {
    try {
        if (settings_file_) session::write_settings(*settings_file_, settings_);
    } catch (const std::system_error& error) {
        warn(words_("app.settings-unsaved", {{"cause", error.what()}}));
    }
}

void App::show_menu() {
    show(make_menu(*this));
}

void App::show_game(session::Opened opened, std::filesystem::path save, bool behind_curtain) {
    if (const auto& stop = opened.rejection)
        warn(words_("app.move-lost", {{"move", stop->move}, {"cause", stop->reason}}));
    if (auto* kilta = std::get_if<session::Session<Kilta>>(&opened.session)) {
        show(make_kilta_play(*this, std::move(*kilta), std::move(save), behind_curtain));
    } else {
        show(make_wilds_play(*this, std::get<session::Session<Wilds>>(std::move(opened.session)), std::move(save)));
    }
}

Button language_button(App& app) {
    return {{"language", [&app] { app.switch_language(); }}, app.words()("app.other-language"), "globe"};
}

Button full_screen_button(App& app) {
    return {{"full-screen", [&app] { app.toggle_full_screen(); }},
            app.words()(app.full_screen() ? "app.windowed" : "app.full-screen"),
            "fullscreen"};
}

}  // namespace gamenight::screens
