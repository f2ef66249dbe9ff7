#pragma once

#include <filesystem>
#include <list>
#include <memory>

#include "platform/paths.hpp"
#include "play/opening.hpp"
#include "shell/background.hpp"
#include "shell/file_chooser.hpp"
#include "shell/game_screens.hpp"
#include "shell/message.hpp"
#include "shell/phones/sheet.hpp"
#include "shell/picture_refusal.hpp"
#include "storage/auto_saver.hpp"
#include "storage/group.hpp"
#include "storage/settings.hpp"
#include "storage/user_packs.hpp"
#include "ui/window.hpp"

namespace gamenight::shell {

/// The program as its window shows it: the current screen, the matches under way, and what all screens share.
class App : public ui::WindowComponent {
public:
    struct Options {
        std::optional<std::filesystem::path> user_folder;  // with none, nothing is stored
        std::optional<Language> language;                  // before the settings and the system's
        std::uint64_t seed = 0;
        PhoneOptions phones{};
    };

    /// Starts at the menu.
    App(play::ContentLibrary library, AllScreens games, Options options);

    void build(Canvas& canvas) override;
    void back() override;
    ui::Tick tick(ui::Time now) override;
    ui::Preferences preferences() const override;
    float extra_height() const override { return screens_.back()->extra_height(); }

    /// Opens a save or a script, previews a design, or adds a pack to the library. A bad file changes nothing.
    void open_dropped(const std::filesystem::path& file) override;

    bool full_screen() const override { return settings_.full_screen; }
    void toggle_full_screen() override;
    bool has_quit() const override { return has_quit_; }
    std::optional<ui::WindowPlace> window_place() const override;
    void remember(const ui::WindowPlace& place) override;
    bool keeps_screen_awake() const override { return shows_a_table(); }
    /// Gives up the screen, whose game is saved already, and says why.
    void recover(const std::exception& error) override;
    void quit() { has_quit_ = true; }

    const AllScreens& games() const { return games_; }
    const GameScreens& screens_of(const play::GameModule& game) const;

    const play::ContentLibrary& library() const { return library_; }

    /// Where the user's packs are kept, if anything is. The folder may not exist yet.
    const std::optional<std::filesystem::path>& pack_folder() const { return pack_folder_; }

    /// Reads that folder again, and returns the packs at fault. Whoever still needs the former content holds on to it.
    std::vector<storage::BrokenPack> reload_packs();

    /// The same goes for this.
    void change_library(play::ContentLibrary library) { library_ = std::move(library); }
    /// Also leaves the screens that cannot go on without the former content, and tells what is new after `news`.
    void bring_in(play::ContentLibrary library, const std::string& news);
    /// Those of the packs' pictures that can be drawn.
    const Pictures& pictures() const { return pictures_.all(); }

    const Words& words() const { return words_; }
    void set_language(Language language);
    void switch_language() { set_language(other_language()); }
    Language other_language() const;

    const storage::Settings& settings() const { return settings_; }
    void change_settings(const storage::Settings& settings);

    /// The mode is on, and what is in sight has a layout for it.
    bool is_televising() const {
        return settings_.presenter && !has_sheet_open() && screens_.back()->can_be_televised();
    }
    /// Until the next press. Whatever moves by itself waits.
    void blank_screen() { is_blank_ = true; }

    /// The results of finished games.
    const storage::Records& records() const { return records_; }

    const storage::Group& group() const { return group_.group(); }
    void change_group(const std::function<void(storage::Group&)>& change);
    PhoneHost& phones() { return phones_; }
    /// The row that a clicker last chose in the programme.
    std::size_t& programme_row() { return programme_row_; }
    Background& background() { return background_; }
    /// The source of each new game's seed.
    Random& random() { return random_; }

    const std::optional<storage::SaveFolder>& saves() const { return saves_; }
    std::optional<storage::SaveFolder>& saves() { return saves_; }

    /// Reads one of those, and warns if it had to go back to the one before. Throws InputError.
    play::Opened read_save(const std::filesystem::path& save);

    /// Shows a save, a script or a lesson, wherever it lies. Throws InputError.
    void open_game(const std::filesystem::path& file);

    void show(std::unique_ptr<Screen> screen);
    void show_menu();

    /// Keeps the present screen as it is, for `go_back` to return to. With none kept, that leads to the menu.
    void visit(std::unique_ptr<Screen> screen);
    void go_back();
    bool shows_a_table() const { return screens_.back()->shown_match() != nullptr; }
    void look_from(std::optional<Seat> seat) { screen().look_from(seat); }
    bool has_way_back() const { return screens_.size() > 1; }

    /// These lie over the screen. A match goes on under them.
    void show_settings() { settings_open_ = true; }
    void show_keys() { keys_open_ = true; }
    /// It opens the port too.
    void show_phones();

    void choose_file(FileKinds kinds);
    /// Asks for a folder. The name must be fit for a file.
    void save_file(const std::string& name, std::string bytes) {
        visit(make_file_saver(*this, name, std::move(bytes), browsed_folder_));
    }
    /// Opens the reference at the rule behind a refusal, or else at the game that is being played.
    void show_rules(RuleId refusal = {});

    /// The app runs the match for as long as it has viewers, and closes it at the first build after that.
    play::Match& open_match(play::Session game);
    /// From its next change on. Without a `save` of its own it gets a new one, so no other file is ever replaced.
    play::Match& save_changes(play::Match& match, std::filesystem::path save = {});
    /// Waits until every match is on the disk.
    void finish_saving();

    /// Shows the set-up of a game in which each rule is explained as it first arises.
    void set_up_first_game(const GameScreens& game);
    bool guides_next_game() const { return guides_next_game_; }
    /// Saves a game as a new one, and shows it.
    void start_game(play::Session game);
    /// Goes on with a game.
    void show_game(play::Opened opened, std::filesystem::path save = {}, bool behind_curtain = true);

    /// Shows a message above every screen until it is clicked.
    void warn(std::string message);
    /// The same for what has gone well.
    void inform(std::string message) { message_ = {std::move(message), false}; }
    bool has_new_message() const { return has_new_message_; }
    void warn_of(const InputError& error);

private:
    Screen& screen() { return *screens_.back(); }
    void leave_screen();
    void close_sheets() { settings_open_ = keys_open_ = phones_open_ = false; }
    bool has_sheet_open() const { return settings_open_ || keys_open_ || phones_open_; }

    void lead_phones();
    void preview_design(const std::filesystem::path& archive);
    void store_settings();
    void add_warning(const std::string& text);
    void tell_of_missing_letter(const Canvas& canvas);
    void tell(const storage::SaveTrouble& trouble);
    std::filesystem::path own_save_at(const std::filesystem::path& file) const;

    play::ContentLibrary library_;
    AllScreens games_;
    Words words_;
    Random random_;
    storage::Settings settings_;
    storage::Settings stored_settings_;  // as they were when last read or stored
    std::optional<std::filesystem::path> settings_file_;
    std::optional<std::filesystem::path> pack_folder_;
    std::optional<storage::SaveFolder> saves_;
    storage::Records records_;
    storage::GroupFile group_;
    UsablePictures pictures_;
    std::filesystem::path browsed_folder_ = platform::home_folder();
    std::size_t programme_row_ = 0;
    bool has_told_of_letters_ = false;
    std::optional<Message> message_;
    bool has_new_message_ = false;  // since the last build
    // In this order, since screens and phones need their match to the end, and a match needs all of the above to be
    // saved.
    Background background_;
    BackgroundTask unpacking_{background_};
    std::list<play::Match> matches_;
    PhoneHost phones_;
    PhoneQuestion phone_question_;
    std::vector<std::unique_ptr<Screen>> screens_;  // the last is shown
    std::vector<std::unique_ptr<Screen>> left_;     // until the next build, since one may still be running
    bool screen_changed_ = false;
    bool settings_open_ = false;
    bool keys_open_ = false;
    bool phones_open_ = false;
    bool is_blank_ = false;
    bool guides_next_game_ = false;
    bool volume_changed_ = false;
    bool has_quit_ = false;
};

}  // namespace gamenight::shell
