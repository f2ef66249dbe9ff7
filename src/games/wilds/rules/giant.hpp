// A giant as its pack defines it. What has since changed on it is in the Table.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "core/catalogue.hpp"
#include "core/localised.hpp"
#include "games/wilds/rules/step.hpp"

namespace gamenight::wilds {

/// The numbers that an owner of the printed game may want to correct.
struct Rules {
    int climb_cost = 0;
    int jump_cost = 0;
    int rest_cost = 0;
    int mend_cost = 0;
    int empty_hand_ap = 0;
    int hand_size = 0;
    int track_length = 0;
    int mushroom_limit = 0;
    int throw_range = 0;
    std::vector<int> rage_track;
    std::array<int, difficulties.size()> starting_rage_step{};

    /// The marker stays on the last step.
    int rage_step_after(int step) const { return std::min(step + 1, static_cast<int>(rage_track.size()) - 1); }

    /// How many threats are enraged in the round that follows one played at this step.
    int rage_after(int step) const { return rage_track[static_cast<std::size_t>(rage_step_after(step))]; }
};

struct Named {
    std::string id;
    Localised name;
};

/// What a threat's area is laid around. A fixed area is counted from a1.
enum class Mark : std::uint8_t { active, all, crystals, fixed };

struct ThreatSide {
    std::optional<Mark> mark;
    std::vector<Offset> area;
    Steps steps;
};

struct Threat : Named {
    ThreatSide calm;
    ThreatSide enraged;
};

struct Crystal {
    Space at{};
    std::uint8_t value = 0;
    bool blighted = false;
    std::uint8_t order = 0;  // 0 if it may be struck at any time
    bool regrows = false;
    std::uint8_t twin = 0;  // broken, it regrows as long as another of its number stands

    bool is_plain() const { return !blighted && order == 0 && !regrows && twin == 0; }

    bool operator==(const Crystal&) const = default;
};

/// Holds that move as one, with whatever is on them.
struct Limb {
    struct Shift {
        Offset by{};
        bool is_flipped = false;  // top to bottom, within the limb's own rows
    };

    SpaceSet spaces;            // in the first pose
    std::vector<Shift> shifts;  // by pose, from the first
    int top_plus_bottom = 0;    // of its rows

    bool ever_flips() const { return std::ranges::any_of(shifts, &Shift::is_flipped); }
    Space flipped(Space space, Pose pose) const {
        return shifts[index(pose)].is_flipped ? space_at(space.column, top_plus_bottom - space.row) : space;
    }
    /// Where a space of the first pose is in this one.
    Space in_pose(Space printed, Pose pose) const { return flipped(printed, pose) + shifts[index(pose)].by; }
};

/// A piece that follows the climbers. Meeting it is like entering its terrain.
struct Pursuer {
    TerrainId kind{};
    Space at{};
};

/// Two spaces that are neighbours for a climb.
using Passage = std::array<Space, 2>;

/// When the steps of a giant or a mutation are done.
enum class Trigger : std::uint8_t {
    setup,
    after_threat,
    crystal_broken,
    round_end,
    activated,
    moved,
    struck,
    skill_played,
    rested
};
inline constexpr std::size_t trigger_count = 9;
using Triggers = std::array<Steps, trigger_count>;

/// Where the grid lies on the giant's picture, in the picture's own units.
struct Scene {
    int width = 0;
    int height = 0;
    int a1_x = 0;
    int a1_y = 0;
    int pitch = 0;
};

struct Giant : Named {
    using Map = std::vector<TerrainId>;  // row by row from the ground

    Localised epithet;
    Localised opening;
    Localised ending;
    Localised special_rule;
    Localised idea;
    int complexity = 0;   // 0 if unsaid
    Rules rules;          // the content's, with the costs that differ here
    int ascent_cost = 0;  // more, for each row that a climb or a jump gains
    int columns = 0;
    int rows = 0;
    std::vector<Map> maps;  // by pose
    std::vector<Limb> limbs;
    std::vector<Passage> passages;
    std::optional<TerrainId> cover;  // what spreads or rises over the map
    std::vector<Crystal> crystals;   // in the first pose, as are the sites
    std::vector<Space> mushroom_sites;
    std::vector<Space> starts;  // with none, the ground
    std::optional<Pursuer> pursuer;
    Catalogue<ThreatId, Threat> threats;
    Triggers triggers;
    std::optional<Scene> scene;

    bool contains(Space space) const {
        return space.column >= 0 && space.column < columns && space.row >= 0 && space.row < rows;
    }
    std::size_t index_of(Space space) const {
        const int at = space.row * columns + space.column;
        return static_cast<std::size_t>(at);
    }
    TerrainId terrain_at(Space space, Pose pose) const { return maps[index(pose)][index_of(space)]; }
    const Steps& steps_at(Trigger trigger) const { return triggers[index(trigger)]; }
    Pose pose_after(Pose pose) const { return id_at<Pose>((index(pose) + 1) % maps.size()); }

    /// Whether all of its limbs flip, so that it can be said to turn upside down.
    bool turns_over() const { return !limbs.empty() && std::ranges::all_of(limbs, &Limb::ever_flips); }

    std::vector<Space> spaces() const;
    std::vector<Space> starting_spaces() const;

    /// Where something that is on this space in one pose is in another.
    Space carried(Space space, Pose from, Pose to) const;

    /// The printed crystals, where this pose has them.
    std::vector<Crystal> crystals_in(Pose pose) const;

    std::optional<Space> passage_from(Space space) const;
};

}  // namespace gamenight::wilds
