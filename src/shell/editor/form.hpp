// The fields that the editor's sheets are made of. Each shows a value of the design and changes it.
#pragma once

#include <map>

#include "shell/editor/edited_design.hpp"
#include "shell/fitted_text.hpp"

namespace gamenight::shell {

struct NumberRange {
    int lowest = 0;
    int highest = 0;
    std::optional<int> usual{};  // what it means when it is left out
    int stride = 1;
};

struct FormOption {
    std::string word;
    std::string label;
    std::string about{};
};

/// Cuts the room for one field off the top.
inline Rect next_field(Rect& area) {
    return area.cut_top(50, 8);
}

/// A button whose label a player or a pack has chosen, and so may be of any length.
void draw_named_button(Canvas& canvas, const Rect& rect, Button button);

class Form {
public:
    using Choose = std::function<void(const std::string& word)>;

    explicit Form(EditedDesign& edited) : edited_(edited) {}

    EditedDesign& edited() const { return edited_; }
    const Words& words() const { return edited_.words(); }

    /// In the players' language.
    std::string text_at(const JsonCursor& cursor) const;

    void heading(Canvas& canvas, Rect& area, std::string_view phrase) const;
    void stepper(Canvas& canvas, Rect row, const std::string& id, std::string_view label, int value,
                 const NumberRange& range, const std::function<void(int)>& set) const;
    void number(Canvas& canvas, const Rect& row, std::string_view label, const JsonCursor& cursor,
                const NumberRange& range) const;
    void toggle(Canvas& canvas, Rect row, const std::string& id, std::string_view label, bool is_on,
                const Callback& flip) const;
    void flag(Canvas& canvas, const Rect& row, std::string_view label, const JsonCursor& cursor) const;

    /// Typing changes a text that is the same in both languages in both, and any other in the players' alone.
    void text(Canvas& canvas, const Rect& rect, std::string_view phrase, const JsonCursor& cursor, int most_letters);
    void name(Canvas& canvas, const Rect& rect, const JsonCursor& owner);

    /// A button that opens a menu of the options.
    void choice(Canvas& canvas, Rect row, const std::string& id, const std::string& label, const std::string& chosen,
                const std::vector<FormOption>& options, const Choose& choose);
    Callback menu(std::string heading, std::string chosen, std::vector<FormOption> options, Choose choose);

    /// The names of the definitions in `list`, one of them `chosen`, and a button that adds `make()` to them.
    void roster(Canvas& canvas, Rect area, const JsonCursor& list, std::size_t& chosen,
                const std::function<Json()>& make);

    /// Which item of the list is chosen. The form remembers it.
    std::size_t& chosen_in(const JsonCursor& list) { return chosen_items_[list.id()]; }

    void remove_button(Canvas& canvas, const Rect& rect, const JsonCursor& cursor) const;

    void picture_button(Canvas& canvas, const Rect& rect) const;

    /// The open menu, over everything.
    void draw_menu(Canvas& canvas);
    bool close_menu() { return std::exchange(menu_, std::nullopt).has_value(); }

private:
    struct OpenMenu {
        std::string heading;
        std::string chosen;
        std::vector<FormOption> options;
        Choose choose;
        std::size_t page = 0;
    };

    EditedDesign& edited_;
    std::optional<OpenMenu> menu_;
    std::string cleared_;  // the field that is to have the focus back

    // By the id of their cursors.
    std::map<std::string, std::string> typed_;
    std::map<std::string, std::size_t> chosen_items_;
    std::map<std::string, std::size_t> pages_;
};

}  // namespace gamenight::shell
