#pragma once

#include "ui/component.hpp"
#include "ui/focus.hpp"
#include "ui/letter_board.hpp"
#include "ui/motion.hpp"

union SDL_Event;

namespace gamenight::ui {

AssetNames pictures_under(const std::filesystem::path& assets);

/// Turns a component into nodes and SDL's events into its actions. It draws nothing, so it needs no window.
class Driver {
public:
    Driver(Component& root, Fonts& fonts, const std::filesystem::path& assets);

    /// `pixel_ratio` is how many pixels make one unit of the mouse's coordinates.
    void resize(Size pixels, float pixel_ratio = 1);

    /// Returns whether the nodes have changed.
    bool handle(const SDL_Event& event);

    /// Moves the focus on if a controller's direction is held. Returns how soon it would again.
    std::optional<Time> repeat_held_button(Time now);

    /// For when the component has changed by itself.
    void rebuild();

    /// Everything in its final place.
    const Nodes& nodes() const { return built_.nodes; }
    std::optional<Rect> place_of(std::string_view id) const { return built_.place_of(id); }
    const Rect& bounds() const { return bounds_; }
    float scale() const { return scale_; }

    /// The topmost control at a logical point, or null.
    const Control* control_at(Point point) const;

    /// The id of the control in the focus ring. There is none from a touch of the mouse until the next arrow or Tab.
    std::string focus() const { return by_keyboard_ ? focus_state_.focused : ""; }

    /// Where the field is that takes typing now, if any.
    std::optional<Rect> typing_place() const;
    Motion& motion() { return motion_; }
    Frame frame() const { return motion_.frame(built_); }

    /// The sounds asked for since the last call, with their delays at the component's speed.
    std::vector<Cue> take_cues() { return std::exchange(cues_, {}); }

    /// Whether a control has been used since the last call.
    bool take_use() { return std::exchange(was_used_, false); }

private:
    static constexpr Time time_to_see{400};
    static constexpr Time time_to_hand_over{1000};

    void fit_canvas();
    /// Returns whether it moved the focus.
    bool build_once();
    void mark_focus(Canvas& canvas) const;
    const Control* find(std::string_view id) const;
    void use(const Control& control);
    void jump_to_rebuild();
    void note_press(Time at, bool is_double_click);

    // The mouse, in driver_mouse.cpp.
    const Control* control_at(Point point, bool (*wanted)(const Control&)) const;
    bool update_hover();
    bool point_at(int x, int y);
    bool move_mouse(int x, int y);
    void hold(bool can_click);
    bool put_caret(bool keeps_anchor);
    void release();
    bool turn_wheel(float notches);

    // The keyboard, in driver_keys.cpp.
    const Control* field_in_focus() const;
    void set_focus(const std::string& id);
    bool edit_field(const std::function<bool(TextEdit&)>& edit);
    void put_focus(const FocusMap::Stop* stop);
    bool keep_focus();
    bool move_focus(Key key);
    bool press_shortcut(Key key);
    bool is_echo(Key key, Time at);
    bool press_key(Key key, bool is_repeat);
    bool type(std::string_view typed);
    bool move_caret_by_row(Key key);
    bool compose(std::string_view unfinished);

    // A controller, in driver_controller.cpp.
    bool take_controller_event(const SDL_Event& event);
    void press_on_controller(Key key);
    void press_on_letter_board(Key key);

    Component& root_;
    Fonts& fonts_;
    AssetNames assets_;
    Size pixels_{};
    Rect bounds_;
    float scale_ = 1;
    float pixel_ratio_ = 1;
    BuiltScreen built_;
    Nodes spent_;  // a large screen takes megabytes, which would be fetched from the system at every build
    Motion motion_;
    std::vector<Cue> cues_;
    bool was_used_ = false;
    FocusState focus_state_;

    struct Grip {
        std::string control;
        Point last;
        bool has_moved = false;
    };
    std::optional<Point> pointer_;
    std::string pressed_;
    std::string last_clicked_;
    std::optional<Grip> grip_;
    float notches_ = 0;  // a touchpad turns the wheel by fractions

    std::string overlay_;        // the id of the one that takes all input, if any
    bool scene_is_new_ = false;  // since the last press that was heeded
    Key last_key_;
    Time last_key_time_{};
    Time last_press_time_{};
    Time last_use_time_{};
    bool is_hasty_ = false;  // the press that is being handled

    bool by_keyboard_ = false;
    std::string given_field_;  // the focus was put there, so Escape need not lead out of it first
    Point focus_place_;
    std::vector<std::string> covered_foci_;  // to return to as overlays close

    ControllerKeys controller_;
    std::optional<LetterBoard> letter_board_;
};

}  // namespace gamenight::ui
