#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/catalogue.hpp"
#include "core/localised.hpp"
#include "games/wilds/rules/giant.hpp"

namespace gamenight::wilds {

struct Terrain : Named {
    std::optional<char> symbol;  // none if it only ever covers a map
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
    std::optional<TerrainId> token;
};

struct Mushroom : Named {
    int count = 1;
    Steps steps;
};

/// What an injury does to one climber, or a mutation to all.
struct Burden {
    std::array<int, action_count> extra_cost{};
    int fewer_ap = 0;
    int fewer_cards = 0;
    int fewer_mushrooms = 0;
    bool blocks_focus = false;
};

struct Injury : Named, Burden {
    int count = 1;
};

/// A rule that can be laid over any giant.
struct Mutation : Named, Burden {
    Localised text;
    Triggers triggers;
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
    Catalogue<MutationId, Mutation> mutations;
};

}  // namespace gamenight::wilds
