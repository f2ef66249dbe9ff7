// Sits a test in front of the real screens, with a mouse and a keyboard.
#pragma once

#include <set>

#include "shell/app.hpp"
#include "support/screens/virtual_controller.hpp"
#include "support/support.hpp"
#include "ui/driver.hpp"

namespace gamenight::test {

class Desk {
public:
    explicit Desk(Language language = Language::english, ui::Size size = {1280, 720});

    /// With other games than the program's own. The library must hold the same ones.
    Desk(play::ContentLibrary content, shell::AllScreens games, Language language = Language::english,
         ui::Size size = {1280, 720});

    /// As if the program had been closed and started again, with no --lang.
    void restart();

    /// As `gamenight FILE` would. `position` is its members, without the braces.
    void open(std::string_view position, const Strings& moves = {});

    /// Fails the test unless the control can be reached with the mouse and used.
    void click(const std::string& id);
    void click_all(const Strings& ids);
    /// Turns the pages of that pager until the control shows.
    void click_on_any_page(const std::string& id, const std::string& pager);
    void hover(const std::string& id);
    void type(std::string_view text);
    void right_click();

    /// Turns the wheel over the control, or drags from it by this many logical units.
    void wheel(const std::string& id, float notches);
    void drag(const std::string& id, ui::Point by);
    void drop(const std::filesystem::path& file);

    void key(ui::Key key);

    /// As a finger that bounces does.
    void double_key(ui::Key key);
    void double_click(const std::string& id);

    /// Takes the focus to the control by the fewest arrows and Tabs, and fails the test if there is no way.
    void focus(const std::string& id);

    /// Uses the control by keyboard events only: its shortcut if it has one, or else the focus and Enter.
    void press(const std::string& id);

    /// From now on `click`, `hover` and `right_click` send keyboard events only.
    void unplug_mouse() { has_mouse_ = false; }
    /// From now on they send only a controller's events, and so does `key`.
    void take_controller();

    /// Moves the clock of the motion on. It stands still otherwise.
    void wait(ui::Time time);

    /// The sounds cued since the last call.
    std::vector<ui::Sound> sounds();

    /// Fails the test for each fault that `layout_faults` finds in the present screen, in both languages, at five
    /// sizes, and with plain and with the largest text.
    void check_layouts();

    /// The same in the television mode at 1080p, where no text may be under 26 pixels either.
    void check_television();

    /// Null if there is no such control.
    const ui::Control* control(const std::string& id) const;
    bool can_click(const std::string& id) const { return control(id) != nullptr && control(id)->enabled(); }

    /// Every text on the screen, and whether one of them has these words.
    Strings texts() const;
    bool says(std::string_view words) const;

    /// Everything that is drawn, to compare two screens by.
    Strings picture() const;

    /// Fails the test for each text that did not fit, on any screen so far.
    void check_nothing_clipped() const;

    /// Adds it to the results on the disk, which the app reads at its next start.
    void record(const storage::GameRecord& result) const {
        storage::Records(library_.games(), user_folder() / "records.json").add(result);
    }

    std::vector<std::filesystem::path> saves() const;

    /// The game that was saved last, finished or not.
    template <Game G>
    TypedSession<G> saved_game() const {
        return TypedSession<G>(latest_save());
    }

    shell::App& app() { return *app_; }
    ui::Driver& driver() { return *driver_; }
    std::filesystem::path user_folder() const { return folder_ / "user"; }

private:
    /// The app, with text of another size if a check wants that.
    class Lens : public ui::Component {
    public:
        explicit Lens(ui::Component& show) : show_(show) {}
        void build(ui::Canvas& canvas) override { show_.build(canvas); }
        void back() override { show_.back(); }
        void open_dropped(const std::filesystem::path& file) override { show_.open_dropped(file); }
        ui::Preferences preferences() const override;
        float extra_height() const override { return show_.extra_height(); }

        std::optional<float> text_scale;

    private:
        ui::Component& show_;
    };

    void start(std::optional<Language> language);
    void send(ui::Key key);
    void press_mouse(std::uint8_t button, std::uint8_t clicks = 1);
    void move_mouse(int x, int y);
    /// After each input: waits for the saves, and notes the texts that do not fit.
    void settle();
    play::Session latest_save() const;

    play::ContentLibrary library_;
    shell::AllScreens games_;
    TemporaryFolder folder_;
    ui::Size size_;
    std::optional<shell::App> app_;
    std::optional<Lens> lens_;
    std::optional<ui::Driver> driver_;
    ui::Time now_{};
    bool has_mouse_ = true;
    std::unique_ptr<VirtualController> controller_;
    int mouse_x_ = 0;

    int mouse_y_ = 0;
    std::set<std::string> clipped_;
};

ui::Fonts& fonts();

/// Answers the page that asks for a folder.
inline void save_in(Desk& desk, const std::filesystem::path& folder) {
    desk.click("files/path");
    desk.key(ui::ctrl({'a'}));
    desk.type(folder.string());
    desk.key(ui::keys::enter);
    desk.click_all({"files/save", "warning"});
}

/// The game that `Desk::open` shows for this position.
template <Game G>
TypedSession<G> game_at(const std::string& position) {
    return TypedSession<G>(
        play::open_document(json("{\"position\": {" + position + "}}"), library(), english()).session);
}

}  // namespace gamenight::test
