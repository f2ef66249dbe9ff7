#pragma once

#include "games/wilds/composer/holdings.hpp"

namespace gamenight::wilds {

/// Anything that a climber holds, ready to be read: a skill, an ability, a mushroom or an injury.
struct Item {
    std::string name;
    std::string text;
    std::string picture;
    bool is_painting = false;  // it fills its frame, and may be cropped
    std::string kind{};
    std::optional<int> ap{};
    Protection protects{};
    std::string brief{};  // for where the text has no room
    std::string footnote{};
    std::string plain_picture = "wilds/figures/plain";  // for content that has no art
};

Item item_of(const Skill& skill, const text::Words& words);
/// With what the holder's token does, if the card places one.
Item item_of(const Content& content, SkillId card, ClassId holder, const text::Words& words);
Item item_of(const Mushroom& mushroom, const text::Words& words);
Item item_of(const Injury& injury, const text::Words& words);
Item ability_item(const Character& character, const text::Words& words);
Item item_for(const TableView& table, const Holding& holding);

/// The picture for a terrain that has none of its own.
std::string plain_picture_of(const Terrain& terrain);
inline std::string crystal_picture(bool blighted) {
    return blighted ? "wilds/pieces/blighted-crystal" : "wilds/pieces/crystal";
}
/// The name that a painting of the present pose would have.
std::string pose_picture(const Table& table);

}  // namespace gamenight::wilds
