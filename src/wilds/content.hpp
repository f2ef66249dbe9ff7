#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/catalogue.hpp"
#include "core/localised.hpp"
#include "wilds/step.hpp"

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
};

struct Named {
    std::string id;
    Localised name;
};

struct Terrain : Named {
    char symbol = ' ';
    bool air = false;
    bool ledge = false;
    Steps on_enter;
};

struct Skill : Named {
    int ap = 0;
    Protection protects;
    Steps steps;
};

enum class Period : std::uint8_t { turn, round, game };

struct Ability {
    Localised name;
    Period once_a = Period::round;
    Steps steps;
};

struct Character : Named {
    Localised text;
    std::vector<SkillId> cards;
    std::optional<Ability> ability;
};

struct Class : Named {
    Localised text;
    std::vector<SkillId> cards;
};

struct Mushroom : Named {
    int count = 1;
    Steps steps;
};

struct Injury : Named {
    int count = 1;
    std::array<int, action_count> extra_cost{};
    int fewer_ap = 0;
    int fewer_cards = 0;
    int fewer_mushrooms = 0;
    bool blocks_focus = false;
};

struct Offset {
    int right = 0;
    int up = 0;
};

struct ThreatSide {
    std::optional<Who> mark;  // `active` or `all`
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

    bool operator==(const Crystal&) const = default;
};

/// Where the grid lies on the giant's picture, in the picture's own units.
struct Scene {
    int width = 0;
    int height = 0;
    int a1_x = 0;
    int a1_y = 0;
    int pitch = 0;
};

struct Giant : Named {
    Localised epithet;
    Localised opening;
    Localised ending;
    Localised special_rule;
    int columns = 0;
    int rows = 0;
    std::vector<TerrainId> map;  // row by row from the ground
    std::vector<Crystal> crystals;
    std::vector<Space> mushroom_sites;
    Catalogue<ThreatId, Threat> threats;
    Steps setup;
    std::optional<Scene> scene;

    bool contains(Space space) const {
        return space.column >= 0 && space.column < columns && space.row >= 0 && space.row < rows;
    }
    std::size_t index_of(Space space) const {
        const int at = space.row * columns + space.column;
        return static_cast<std::size_t>(at);
    }
    TerrainId terrain_at(Space space) const { return map[index_of(space)]; }

    std::vector<Space> spaces() const {
        std::vector<Space> all;
        all.reserve(map.size());
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) all.push_back(space_at(column, row));
        }
        return all;
    }
};

struct Content {
    Rules rules;
    Catalogue<TerrainId, Terrain> terrain;
    Catalogue<SkillId, Skill> skills;
    Catalogue<CharacterId, Character> characters;
    Catalogue<ClassId, Class> classes;
    Catalogue<MushroomId, Mushroom> mushrooms;
    Catalogue<InjuryId, Injury> injuries;
    Catalogue<GiantId, Giant> giants;
};

}  // namespace gamenight::wilds
