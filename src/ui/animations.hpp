// Motion and sound, as a screen asks for them. They decorate a screen whose state has already changed, so nothing
// waits for them. Times are at normal speed.
#pragma once

#include <chrono>

#include "ui/node.hpp"
#include "ui/theme.hpp"

namespace gamenight::ui {

/// Time since the program started. It is passed in, so that tests and screenshots need no clock.
using Time = std::chrono::milliseconds;

/// How a group gets to its place. It is read only when the group is new or its place has changed.
struct Travel {
    std::optional<Rect> from{};  // where a new group comes from, over everything else; unseen until its delay is over
    std::vector<Point> via{};    // what its centre passes on the way
    Time delay{};
    Time duration{};        // by the distance, unless set
    float arc = 0;          // how high it hops on each leg
    bool fades_in = false;  // when it is new
};

/// A run of nodes that moves as one.
struct Group {
    std::string id;
    Rect rect;
    Travel travel;
    std::size_t first = 0;
    std::size_t end = 0;
};

enum class Fade : std::uint8_t { never, at_end, throughout };

struct Flight {
    Rect from;
    Rect to;
    Time delay{};
    Time duration{420};
    Fade fade = Fade::at_end;
    float arc = 0;         // how far above the straight line it rises
    float spin = 0;        // the degrees that it turns through, to end upright
    bool waits = false;    // it is seen at `from` during its delay
    bool informs = false;  // with reduced motion it is still shown, at rest at `from`
};

/// Nodes that are no part of the screen, and last for one flight.
struct Sprite {
    Nodes nodes;
    Rect rect;
    Flight flight;
};

struct Shake {
    std::string group;
    Time delay{};
    float reach = 0;
};

enum class Sound : std::uint8_t {
    click,
    refuse,
    card,
    shuffle,
    coin,
    build,
    die,
    step,
    jump,
    glide,
    fall,
    land,
    strike,
    shatter,
    blow,  // the giant's
    rage,
    hurt,
    heal,
    pick,
    undo,
    turn,
    win,
    lose,
};
inline constexpr std::size_t sound_count = static_cast<std::size_t>(Sound::lose) + 1;

struct Cue {
    Sound sound = Sound::click;
    Time delay{};
};

/// What one build of a screen starts.
struct AnimationBatch {
    bool settles = false;  // whatever was moving stops first, and groups jump to their places
    bool begins_scene = false;
    std::string focus;
    std::vector<Sprite> sprites;
    std::vector<Shake> shakes;
    std::vector<Cue> cues;
};

class Canvas;

/// Words that rise from a point and fade, such as "−2".
void float_text(Canvas& canvas, Point at, std::string_view words, Colour colour, Time delay = {},
                float size = theme::text_size::large);

void flash(Canvas& canvas, const Rect& rect, Colour colour, Time delay = {}, float corner = 12);

/// Shards that fly `reach` from a point.
void burst(Canvas& canvas, Point at, Colour colour, Time delay = {}, float reach = 110);

/// How long a die tumbles before it shows its result.
inline constexpr Time tumble_time{660};

/// A die that tumbles through its `faces`, rests on `result` for a moment and fades.
void roll_die(Canvas& canvas, const Rect& rect, std::size_t faces, std::size_t result,
              const std::function<void(const Rect&, std::size_t face)>& draw_face, Time delay = {});

}  // namespace gamenight::ui
