#pragma once

#include <filesystem>
#include <memory>

#include "screens/message.hpp"
#include "session/opening.hpp"
#include "session/records.hpp"
#include "session/save_folder.hpp"
#include "session/settings.hpp"
#include "session/user_packs.hpp"
#include "ui/window.hpp"

namespace gamenight::screens {

/// The program as its window shows it: the current screen, and what all screens share.
class App : public ui::WindowComponent {
public:
    struct Options {
        std::optional<std::filesystem::path> user_folder;  // with none, nothing is stored
        std::optional<Language> language;                  // before the settings and the system's
        std::uint64_t seed = 0;
    };

    /// Starts at the menu.
    App(session::ContentLibrary library, Options options);

    void build(Canvas& canvas) override;
    void back() override;
    ui::Tick tick(ui::Time now) override;
    ui::Preferences preferences() const override;
    float extra_height() const override { return screens_.back()->extra_height(); }

    /// Opens a save or a script, or adds a pack to the library. A bad file changes nothing.
    void open_dropped(const std::filesystem::path& file) override;

    bool full_screen() const override { return settings_.full_screen; }
    void toggle_full_screen() override;
    bool has_quit() const override { return has_quit_; }
    void quit() { has_quit_ = true; }

    const session::ContentLibrary& library() const { return library_; }

    /// Where the user's packs are kept, if anything is. The folder may not exist yet.
    const std::optional<std::filesystem::path>& pack_folder() const { return pack_folder_; }

    /// Reads that folder again, and returns the packs at fault. Whoever still needs the former content holds its box.
    std::vector<session::BrokenPack> reload_packs();

    /// The same goes for this.
    void change_library(session::ContentLibrary library) { library_ = std::move(library); }

    const Words& words() const { return words_; }
    void set_language(Language language);
    void switch_language() { set_language(other_language()); }
    Language other_language() const;

    const session::Settings& settings() const { return settings_; }
    void change_settings(const session::Settings& settings);

    /// The results of finished games.
    const session::Records& records() const { return records_; }
    void record(session::GameRecord game);

    /// The source of each new game's seed.
    Random& random() { return random_; }

    const std::optional<session::SaveFolder>& saves() const { return saves_; }
    std::optional<session::SaveFolder>& saves() { return saves_; }

    /// Reads one of those, and warns if it had to go back to the one before. Throws InputError.
    session::Opened read_save(const std::filesystem::path& save);

    /// Shows a save, a script or a lesson, wherever it lies. Throws InputError.
    void open_game(const std::filesystem::path& file);

    void show(std::unique_ptr<Screen> screen);
    void show_menu();

    /// Keeps the present screen as it is, for `go_back` to return to. With none kept, that leads to the menu.
    void visit(std::unique_ptr<Screen> screen);
    void go_back();
    bool has_way_back() const { return screens_.size() > 1; }

    /// These lie over the screen, which stands still meanwhile.
    void show_settings() { settings_open_ = true; }
    void show_keys() { keys_open_ = true; }

    /// Opens the reference at the rule behind a refusal, or else at the game that is being played.
    void show_rules(RuleId refusal = {});

    /// Goes on with a game. Without a `save` of its own it gets a new one, so no other file is ever replaced.
    void show_game(session::Opened opened, std::filesystem::path save = {}, bool behind_curtain = true);

    /// Shows a message above every screen until it is clicked.
    void warn(std::string message) { message_ = {std::move(message)}; }

private:
    Screen& screen() { return *screens_.back(); }
    void leave_screen();
    void store_settings();
    std::filesystem::path own_save_at(const std::filesystem::path& file) const;

    session::ContentLibrary library_;
    Words words_;
    Random random_;
    session::Settings settings_;
    std::optional<std::filesystem::path> settings_file_;
    std::optional<std::filesystem::path> pack_folder_;
    std::optional<session::SaveFolder> saves_;
    session::Records records_;
    std::vector<std::unique_ptr<Screen>> screens_;  // the last is shown
    std::vector<std::unique_ptr<Screen>> left_;     // until the next build, since one may still be running
    bool screen_changed_ = false;
    std::optional<Message> message_;
    bool settings_open_ = false;
    bool keys_open_ = false;
    bool volume_changed_ = false;
    bool has_quit_ = false;
};

/// Switches to the other language, which it names.
Button language_button(App& app);

/// Goes back, and says whether that is to the main menu.
Button leave_button(App& app, std::string id);
Button settings_button(App& app);
Button keys_button(App& app);
Button rules_button(App& app);

}  // namespace gamenight::screens
