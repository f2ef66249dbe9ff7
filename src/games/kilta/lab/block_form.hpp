#pragma once

#include "games/kilta/lab/block_choices.hpp"

namespace gamenight::kilta::screens {

/// The steps and abilities of a card or a set, as lists and forms within each other. Every form follows the keys in
/// `block_facts`, so a new block or key needs only its label.
class BlockForm {
public:
    explicit BlockForm(Form& form) : form_(form) {}

    /// `owner` is the card or the set. `content` is as of the last version that was stored.
    void draw(Canvas& canvas, Rect area, const JsonCursor& owner, bool has_steps, const Content& content);
    /// Returns false if nothing was open.
    bool step_out();

private:
    enum class Shape : std::uint8_t { steps, abilities, options, conditions, step, ability, value };
    struct Opened {
        JsonCursor cursor;
        Shape shape;
        std::string key{};  // of its label, unless it is a step or an ability
        Written written{};  // of a value
    };

    const Words& words() const { return form_.words(); }
    Callback opener(Opened opened);
    void draw_trail(Canvas& canvas, Rect row);

    void draw_list(Canvas& canvas, Rect area, const JsonCursor& list, Shape shape);
    void draw_item(Canvas& canvas, Rect row, const JsonCursor& list, std::size_t at, Shape shape);
    Callback adder(const JsonCursor& list, Shape shape);
    Callback step_menu(const std::function<void(const Json&)>& take);
    static Opened item_of(const JsonCursor& item, Shape list);
    std::string name_of(const Opened& opened) const;

    void draw_object(Canvas& canvas, Rect area, const Opened& opened);
    void draw_key(Canvas& canvas, Rect row, const JsonCursor& object, const KeyFacts& facts);
    Callback key_adder(const Opened& opened, const std::vector<KeyFacts>& absent);

    Form& form_;
    std::optional<JsonCursor> owner_;
    std::optional<BlockChoices> choices_;  // during a build
    std::vector<Opened> trail_;
    std::map<std::string, std::size_t> pages_;
};

inline constexpr int longest_rules_text = 240;

}  // namespace gamenight::kilta::screens
