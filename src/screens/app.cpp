#include "screens/app.hpp"

#include "formats/files.hpp"
#include "formats/input_error.hpp"
#include "screens/key_sheet.hpp"
#include "screens/kilta/play.hpp"
#include "screens/lab/test_climb.hpp"
#include "screens/lessons/lesson_list.hpp"
#include "screens/menu.hpp"
#include "screens/picture_refusal.hpp"
#include "screens/reference.hpp"
#include "screens/settings_sheet.hpp"
#include "screens/wilds/play.hpp"
#include "ui/picture_file.hpp"

namespace gamenight::screens {
namespace {

std::string tell_of(const std::vector<session::BrokenPack>& packs, const Words& words) {
    std::vector<std::string> names;
    std::vector<std::string> faults;
    for (const session::BrokenPack& pack : packs) {
        names.push_back(pack.file.filename().string());
        for (formats::Fault fault : pack.faults) {
            fault.file = std::filesystem::path(fault.file).filename().string();
            faults.push_back(fault.message());
        }
    }
    return words("app.packs-skipped", {{"n", static_cast<int>(packs.size())},
                                       {"files", text::join(names, ", ")},
                                       {"cause", first_faults(text::join(faults, "\n"), words)}});
}

}  // namespace

App::App(session::ContentLibrary library, Options options)
    : library_(std::move(library)),
      words_(library_.words(options.language.value_or(session::system_language()))),
      random_(options.seed) {
    show_menu();
    if (!options.user_folder) return;
    saves_.emplace(*options.user_folder / "saves");
    std::vector<std::string> troubles;
    try {
        settings_ = session::read_settings(*options.user_folder / "settings.json");
        // Only a file that could be read is ever written over.
        settings_file_ = *options.user_folder / "settings.json";
    } catch (const formats::InputError& error) {
        troubles.push_back(words_("app.settings-unread", {{"cause", first_faults(error.what(), words_)}}));
    }
    if (!options.language && settings_.language) words_ = words_.in(*settings_.language);
    records_ = session::Records(*options.user_folder / "records.json");
    try {
        records_.read();
    } catch (const formats::InputError& error) {
        troubles.push_back(words_("app.records-unread", {{"cause", first_faults(error.what(), words_)}}));
    }
    pack_folder_ = *options.user_folder / "packs";
    if (const auto broken = reload_packs(); !broken.empty()) troubles.push_back(tell_of(broken, words_));
    for (const auto& [name, file] : library_.pictures()) {
        // By its header alone, since decoding every picture would hold up the start.
        if (ui::PictureFile::read(file)) continue;
        troubles.push_back(picture_refusal(file, words_).value_or(file.string()));
        break;
    }
    if (!troubles.empty()) warn(text::join(troubles, "\n"));
}

std::vector<session::BrokenPack> App::reload_packs() {
    if (!pack_folder_) return {};
    session::UserPacks loaded = session::load_user_packs(library_, *pack_folder_);
    library_ = std::move(loaded.library);
    return std::move(loaded.broken);
}

void App::leave_screen() {
    left_.push_back(std::move(screens_.back()));
    screens_.pop_back();
    screen_changed_ = true;
}

void App::show(std::unique_ptr<Screen> screen) {
    while (!screens_.empty()) leave_screen();
    visit(std::move(screen));
}

void App::visit(std::unique_ptr<Screen> screen) {
    screens_.push_back(std::move(screen));
    screen_changed_ = true;
}

void App::go_back() {
    if (!has_way_back()) return show_menu();
    leave_screen();
}

void App::build(Canvas& canvas) {
    left_.clear();
    if (std::exchange(screen_changed_, false)) canvas.settle();
    canvas.set_picture_overrides(library_.pictures());
    canvas.panel(canvas.bounds(), {.fill = room});
    screen().build(canvas);
    if (settings_open_) draw_settings(canvas, *this, [this] { settings_open_ = false; });
    if (keys_open_) draw_key_sheet(canvas, screen().key_groups(), words_, [this] { keys_open_ = false; });
    canvas.shortcut("key/f1", ui::keys::function(1), [this] { keys_open_ = !keys_open_; });
    canvas.shortcut("key/question-mark", {'?'}, [this] { keys_open_ = !keys_open_; });
    canvas.shortcut("key/f2", ui::keys::function(2), [this, rule = rule_pointed_at(canvas)] { show_rules(rule); });
    if (message_) draw_message(canvas, *message_, [this] { message_.reset(); });
    if (std::exchange(volume_changed_, false)) canvas.sound(ui::Sound::coin);
}

void App::back() {
    if (std::exchange(message_, std::nullopt) || std::exchange(keys_open_, false) ||
        std::exchange(settings_open_, false))
        return;
    screen().back();
}

ui::Tick App::tick(ui::Time now) {
    return settings_open_ || keys_open_ ? ui::Tick{} : screen().tick(now);
}

ui::Preferences App::preferences() const {
    const auto share = [](int percent) { return static_cast<float>(percent) / 100; };
    return {.text_scale = share(settings_.text_size),
            .speed = share(settings_.speed),
            .reduced_motion = settings_.reduced_motion,
            .volume = share(settings_.volume),
            .rule_link = words_("reference.link")};
}

/// Empty unless the file is one of the unfinished games, which should go on rather than be copied.
std::filesystem::path App::own_save_at(const std::filesystem::path& file) const {
    if (!saves_) return {};
    for (const session::SaveFile& save : saves_->unfinished()) {
        if (std::error_code gone; equivalent(save.path, file, gone)) return save.path;
    }
    return {};
}

session::Opened App::read_save(const std::filesystem::path& save) {
    auto [opened, damage] = saves_->open(save, library_, words_);
    if (damage) warn(words_("app.save-damaged", {{"file", damage->kept_as.string()}, {"cause", damage->fault.cause}}));
    return std::move(opened);
}

void App::open_game(const std::filesystem::path& file) {
    if (const std::filesystem::path own = own_save_at(file); !own.empty()) return show_game(read_save(own), own);
    const formats::Json document = formats::read_json_file(file);
    if (session::holds_a_lesson(document)) return show_lesson(*this, session::read_lesson(document, library_, words_));
    show_game(session::open_document(document, library_, words_));
}

void App::open_dropped(const std::filesystem::path& file) {
    try {
        message_.reset();
        if (screen().take_dropped(file)) return;
        const auto can_be_shown = [](const formats::Json& document) {
            return session::holds_a_game(document) || session::holds_a_lesson(document);
        };
        if (!own_save_at(file).empty() || can_be_shown(formats::read_json_file(file))) {
            open_game(file);
            settings_open_ = keys_open_ = false;
            return;
        }
        library_ = library_.with_given_pack(*session::read_pack(file));
        // Any other screen may refer to the content that was in the library.
        if (!screen().box_in_play()) show_menu();
        std::erase_if(screens_,
                      [shown = &screen()](const auto& each) { return each.get() != shown && !each->box_in_play(); });
        message_ = {words_("app.pack-added", {{"file", file.filename().string()}}), false};
    } catch (const formats::InputError& error) {
        warn(words_("app.file-refused", {{"cause", first_faults(error.what(), words_)}}));
    }
}

void App::toggle_full_screen() {
    settings_.full_screen = !settings_.full_screen;
    store_settings();
}

void App::set_language(Language language) {
    words_ = words_.in(language);
    settings_.language = language;
    store_settings();
}

Language App::other_language() const {
    return words_.language() == Language::english ? Language::finnish : Language::english;
}

void App::change_settings(const session::Settings& settings) {
    volume_changed_ = settings.volume != settings_.volume;
    settings_ = settings;
    store_settings();
}

void App::record(session::GameRecord game) {
    try {
        records_.add(std::move(game));
    } catch (const std::runtime_error& error) {
        warn(words_("app.record-unsaved", {{"cause", first_faults(error.what(), words_)}}));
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

void App::show_rules(RuleId refusal) {
    settings_open_ = keys_open_ = false;
    if (is_reference(screen())) return go_back();
    try {
        visit(make_reference_page(*this, screen().box_in_play(), refusal));
    } catch (const formats::InputError& error) {
        warn(words_("app.file-refused", {{"cause", first_faults(error.what(), words_)}}));
    }
}

void App::show_game(session::Opened opened, std::filesystem::path save, bool behind_curtain) {
    if (const auto& stop = opened.rejection)
        warn(words_("app.move-lost", {{"move", stop->move}, {"cause", stop->reason}}));
    if (auto* kilta = std::get_if<session::Session<Kilta>>(&opened.session)) {
        show(make_kilta_play(*this, std::move(*kilta), std::move(save), behind_curtain));
    } else {
        auto& climb = std::get<session::Session<Wilds>>(opened.session);
        if (needs_edit_tools(climb)) return show(make_test_climb(*this, std::move(climb), std::move(save)));
        show(make_wilds_play(*this, std::move(climb), std::move(save)));
    }
}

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

Button rules_button(App& app) {
    return {{.id = "rules", .action = [&app] { app.show_rules(); }, .key = ui::keys::function(2)},
            app.words()("reference.title"),
            "book"};
}

Button keys_button(App& app) {
    return {{.id = "keys", .action = [&app] { app.show_keys(); }, .key = ui::keys::function(1)},
            app.words()("keys.title"),
            "keyboard"};
}

}  // namespace gamenight::screens
