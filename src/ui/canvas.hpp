#pragma once

#include <filesystem>
#include <map>
#include <set>

#include "ui/animations.hpp"
#include "ui/controller.hpp"
#include "ui/fonts.hpp"
#include "ui/node.hpp"
#include "ui/text_edit.hpp"

namespace gamenight::ui {

/// The names of the pictures under assets/.
using AssetNames = std::set<std::string, std::less<>>;

/// What the mouse and the keyboard are on, by id.
struct FocusState {
    std::string hovered;  // the focus, while the keyboard is in use
    std::string focused;
    std::string refused{};  // what was used last, if that was in vain
    Caret caret{};          // in the focused field
    /// From a click until the mouse moves on. Whatever pops up under it then would hide what the click did.
    bool is_resting = false;
    std::optional<ControllerKind> controller{};  // while one is in use
};

/// One build of a screen.
struct BuiltScreen {
    Nodes nodes;
    std::vector<Group> groups;

    /// Of the group, or else the control, with this id.
    std::optional<Rect> place_of(std::string_view id) const;
};

/// Collects the nodes of one screen, and the effects that it starts.
class Canvas {
public:
    /// Ends a group or a clip when it goes out of scope.
    class [[nodiscard]] Scope {
    public:
        explicit Scope(Callback close) : close_(std::move(close)) {}
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() { close_(); }

    private:
        Callback close_;
    };

    Canvas(Rect bounds, Fonts& fonts, const AssetNames& assets, FocusState focus_state, const BuiltScreen& before,
           TextSizing sizing)
        : window_(bounds),
          bounds_(bounds),
          fonts_(fonts),
          assets_(assets),
          focus_state_(std::move(focus_state)),
          before_(before),
          sizing_(sizing) {}

    /// The room to lay out in: the whole window, except during a scope of `within`.
    const Rect& bounds() const { return bounds_; }
    const Rect& window() const { return window_; }
    Scope within(const Rect& rect);

    bool hovers(std::string_view id) const { return focus_state_.hovered == id; }
    /// The same, but only once the mouse or the focus has come there of its own accord.
    bool is_pointed_at(std::string_view id) const { return hovers(id) && !focus_state_.is_resting; }
    bool focuses(std::string_view id) const { return focus_state_.focused == id; }
    const FocusState& focus_state() const { return focus_state_; }

    /// `name` if there is such a picture. Art is optional, so content without any gets the `plain` one.
    std::string art(const std::string& name, std::string_view plain) const;

    bool has_override(const std::string& name) const { return overrides_.contains(name); }
    /// Files that `art` gives for these names, before those under assets/.
    void set_picture_overrides(std::map<std::string, std::filesystem::path, std::less<>> files) {
        overrides_ = std::move(files);
    }

    void panel(const Rect& rect, const Panel& look);
    void picture(const Rect& rect, Picture look);
    void icon(const Rect& rect, std::string_view name, Colour colour);
    void text(const Rect& rect, std::string_view words, const TextStyle& style);
    void line(std::vector<Point> points, Colour colour, float width);

    /// Returns whether the mouse or the focus is on it.
    bool control(const Rect& rect, Control look);

    /// A key with no button.
    void shortcut(std::string id, Key key, Callback action);

    /// What is added during the scope is seen, but takes no input.
    Scope without_controls();

    /// What is added during the scope is seen, and answers the mouse, only inside `rect`.
    Scope clip(const Rect& rect);

    /// How much larger than its style says the player wants text. It grows only as far as its box allows.
    float text_scale() const { return sizing_.enlargement; }
    /// There is then far less room, and no text shrinks below the theme's smallest.
    bool is_television() const { return sizing_.least > 0; }

    /// What is added during the scope grows about this point, its text too. It takes no input and has no groups.
    Scope magnify(Point about, float factor);

    /// Text keeps its plain size during the scope, as on a card's face.
    Scope plain_text();

    /// These measure text at the size that the player wants.
    float width_of(std::string_view words, const TextStyle& style) const;
    float height_of(std::string_view words, const TextStyle& style, float width) const;

    /// Cuts from the top of `area` as much as the text needs, or all that is left.
    void paragraph(Rect& area, std::string_view words, const TextStyle& style, float spacing = 0);

    /// What is added during the scope glides to `rect` from wherever the group with this id was.
    Scope group(std::string id, const Rect& rect, Travel travel = {});

    /// Where a group or a control is in this build so far, and where it was in the one before.
    std::optional<Rect> place_of(std::string_view id) const { return built_.place_of(id); }
    std::optional<Rect> former_place_of(std::string_view id) const { return before_.place_of(id); }

    // Each call of these starts an effect, and a screen is built often: call them once for each event.

    /// What `draw` adds flies over the screen. It is given the larger of the flight's two rectangles.
    void fly(const Flight& flight, const std::function<void(const Rect&)>& draw);
    void shake(std::string group, Time delay = {}, float reach = 10);
    void sound(Sound sound, Time delay = {});

    /// What is shown asks for a new decision, so the second half of a doubled press must not reach it. An overlay that
    /// opens or closes does this by itself.
    void begin_scene() { animations_.begins_scene = true; }

    /// Moves the focus to this control, if the keyboard is in use or it is a text field.
    void focus(std::string id) { animations_.focus = std::move(id); }

    /// Drops all motion, also what this build has started so far.
    void settle();

    /// An empty list, whose memory is used again. Call it before anything is added.
    void recycle(Nodes spent) { built_.nodes = std::move(spent); }
    const Nodes& nodes() const { return built_.nodes; }
    BuiltScreen take_built() { return std::move(built_); }
    AnimationBatch take_animations() { return std::move(animations_); }

private:
    template <class Look>
    void add(const Rect& rect, Look look);
    TextStyle enlarged(TextStyle style) const;

    Rect window_;
    Rect bounds_;
    Fonts& fonts_;
    const AssetNames& assets_;
    std::map<std::string, std::filesystem::path, std::less<>> overrides_;
    FocusState focus_state_;
    const BuiltScreen& before_;
    TextSizing sizing_;
    bool takes_controls_ = true;
    std::optional<Rect> clip_;
    BuiltScreen built_;
    AnimationBatch animations_;
};

}  // namespace gamenight::ui
