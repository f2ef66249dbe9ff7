#pragma once

#include <map>

#include "ui/component.hpp"

namespace gamenight::ui {

/// How a node is shown just now: stretched, then shifted, then turned about `pivot`.
struct Pose {
    Point stretch{1, 1};
    Point shift{};
    float opacity = 1;
    float angle = 0;  // in degrees, clockwise
    Point pivot{};
};

struct Posed {
    const Node* node;
    Pose pose{};
};

/// What is drawn, back to front. It points into the built screen and the motion, and lasts until either changes.
using Frame = std::vector<Posed>;

/// Remembers where groups were, and so what is on its way. It changes how a screen is drawn and nothing else.
class Motion {
public:
    /// Takes in a new build of the screen.
    void follow(const BuiltScreen& built, AnimationBatch animations, const Preferences& preferences);

    void advance(Time now);
    void settle();
    bool is_moving() const;

    /// `built` is the one that was followed last.
    Frame frame(const BuiltScreen& built) const;

private:
    struct Span {
        Time start{};
        Time end{};

        float share_at(Time now) const;
    };
    struct Journey {
        Rect from;
        Rect to;
        Travel travel{};
        Span span{};
        bool is_arrival = false;
    };
    struct Slot {
        Node picture;
        std::optional<Node> former{};
        Span span{};
    };

    Span span_of(Time delay, Time duration) const;
    Journey journey_of(const Group& group, bool jumps) const;
    void follow_slots(const Nodes& nodes, bool jumps);
    Rect place_on(const Journey& journey) const;
    Point tremor_of(const std::string& group) const;
    void add_posed(Frame& frame, const Node& node, Pose pose) const;
    void add_sprites(Frame& frame) const;

    Time now_{};
    float speed_ = 1;
    std::map<std::string, Journey> journeys_;
    std::map<std::string, Slot> slots_;
    std::vector<std::pair<Sprite, Span>> sprites_;
    std::vector<std::pair<Shake, Span>> shakes_;
};

}  // namespace gamenight::ui
