// The vocabulary that every screen uses.
#pragma once

#include <array>
#include <string>

#include "core/ids.hpp"
#include "play/game_content.hpp"
#include "play/offer.hpp"
#include "text/words.hpp"
#include "ui/component.hpp"
#include "ui/widgets.hpp"

namespace gamenight::play {
class Match;
}

namespace gamenight::shell {

using play::count_of;
using play::path;
using text::Words;
using ui::Align;
using ui::Button;
using ui::Callback;
using ui::Canvas;
using ui::Colour;
using ui::Control;
using ui::Fit;
using ui::Panel;
using ui::Point;
using ui::Rect;
using ui::rgb;
using ui::TextStyle;
using ui::Tone;
using namespace ui::theme;

inline constexpr Colour win_green = rgb(0x6cc08b);

/// How often the window looks in on work that another thread is doing.
inline constexpr ui::Time polling_time{15};

/// A line on the sheet of keys.
struct KeyRow {
    std::vector<std::string> keys;  // as printed on their caps
    std::string meaning;
};

struct KeyGroup {
    std::string heading;
    std::vector<KeyRow> rows;
};

class Screen : public ui::Component {
public:
    /// What the sheet of keys lists after those that work everywhere.
    virtual std::vector<KeyGroup> key_groups() const { return {}; }

    /// A game has its own content, and can go on when the library changes. Null for any other screen.
    virtual play::SharedContent content_in_play() const { return nullptr; }
    /// The match whose table it shows, if any.
    virtual const play::Match* shown_match() const { return nullptr; }
    /// The same, if it is a game that stands alone.
    virtual play::Match* match_for_phones() const { return nullptr; }

    /// Whether it has a layout for the television mode just now.
    virtual bool can_be_televised() const { return false; }
    /// Another screen comes over it, which the whole room may gather to read.
    virtual void note_covered() {}

    /// Shows a table as that seat, or with none the whole room, would see it.
    virtual void look_from(std::optional<Seat> /*seat*/) {}
    /// Returns whether the screen has a use of its own for a file that was dropped on the window.
    virtual bool take_dropped(const std::filesystem::path& /*file*/) { return false; }
};

constexpr Tone chosen_if(bool chosen) {
    return chosen ? Tone::chosen : Tone::plain;
}

/// The part of the window that a table fills. Beyond this, more room would only spread things apart.
inline Rect table_area(const Canvas& canvas) {
    return canvas.bounds().centred(std::min(canvas.bounds().w, 2160.0F), std::min(canvas.bounds().h, 1200.0F));
}

}  // namespace gamenight::shell
