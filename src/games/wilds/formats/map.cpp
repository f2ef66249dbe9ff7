#include "games/wilds/formats/map.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/wilds/text/notation.hpp"
#include "text/loose_words.hpp"

namespace gamenight::wilds {
namespace {

void read_map(const Field& field, const Content& content, Giant& giant) {
    const std::vector<std::string> rows = read_picture(field, max_side);
    giant.rows = static_cast<int>(rows.size());
    giant.columns = rows.empty() ? 0 : static_cast<int>(rows[0].size());
    Giant::Map& map = giant.maps.emplace_back(giant.spaces().size());
    bool has_ground = true;
    for (const Space space : giant.spaces()) {
        const char symbol = rows[static_cast<std::uint8_t>(space.row)][static_cast<std::uint8_t>(space.column)];
        const auto terrain = std::ranges::find(content.terrain, symbol, &Terrain::symbol);
        if (terrain == content.terrain.end()) {
            return field.fault(fmt::format("no terrain has the symbol '{}', at {}", symbol, spell(space)));
        }
        has_ground = has_ground && (space.row > 0 || terrain->ledge);
        map[giant.index_of(space)] = static_cast<TerrainId>(terrain - content.terrain.begin());
    }
    if (!has_ground) field.fault("the bottom row is the ground, and must be all ledge");
}

bool is_air(const Content& content, const Giant& giant, Space space, Pose pose) {
    return content.terrain[giant.terrain_at(space, pose)].air;
}

bool is_on_a_limb(const Giant& giant, Space space) {
    return std::ranges::any_of(giant.limbs, [&](const Limb& limb) { return limb.spaces.contains(space); });
}

Limb read_limb(const Field& field, const Content& content, const Giant& giant) {
    field.only({"spaces", "shifts"});
    Limb limb{.shifts = {{}}};
    int bottom = max_side;
    int top = 0;
    for (const Space space : read_spaces_on(giant, field["spaces"].required())) {
        if (is_air(content, giant, space, first_pose)) continue;
        if (space.row == 0) field["spaces"].fault(fmt::format("{} is the ground, which cannot move", spell(space)));
        if (is_on_a_limb(giant, space)) field["spaces"].fault(fmt::format("{} is on another limb", spell(space)));
        limb.spaces.add(space);
        bottom = std::min<int>(bottom, space.row);
        top = std::max<int>(top, space.row);
    }
    limb.top_plus_bottom = top + bottom;
    for (const Field& shift : field["shifts"].items(max_poses - 1)) {
        shift.only({"right", "up", "flipped"});
        limb.shifts.push_back(
            {{shift["right"].integer_or(0, -max_side, max_side), shift["up"].integer_or(0, -max_side, max_side)},
             shift["flipped"].flag()});
    }
    if (limb.shifts.size() < 2) field["shifts"].fault("a limb needs a shift for each pose after the first");
    if (!giant.limbs.empty() && limb.shifts.size() != giant.limbs[0].shifts.size()) {
        field["shifts"].fault("every limb needs the same number of shifts");
    }
    return limb;
}

void add_pose(const std::vector<Field>& limbs, const Content& content, TerrainId air, Giant& giant) {
    const auto pose = id_at<Pose>(giant.maps.size());
    const Giant::Map printed = giant.maps[0];
    Giant::Map& map = giant.maps.emplace_back(printed);
    const std::vector<Space> spaces = giant.spaces();
    for (const Space space : spaces) {
        if (is_on_a_limb(giant, space)) map[giant.index_of(space)] = air;
    }
    for (std::size_t limb = 0; limb < limbs.size(); ++limb) {
        for (const Space from : spaces) {
            if (!giant.limbs[limb].spaces.contains(from)) continue;
            const Space to = giant.limbs[limb].in_pose(from, pose);
            if (giant.contains(to) && is_air(content, giant, to, pose)) {
                map[giant.index_of(to)] = printed[giant.index_of(from)];
                continue;
            }
            limbs[limb].fault(fmt::format("in pose {}, {} would {}", index(pose) + 1, spell(from),
                                          giant.contains(to) ? "land on " + spell(to) : "leave the board"));
            break;
        }
    }
}

void read_limbs(const Field& list, const Content& content, Giant& giant) {
    const std::vector<Field> limbs = list.items(max_limbs);
    if (limbs.empty()) return;
    const auto air = std::ranges::find_if(content.terrain, &Terrain::air);
    if (air == content.terrain.end()) return list.fault("no terrain is air, so a limb has nothing to leave behind");
    std::size_t poses = max_poses;
    for (const Field& limb : limbs) {
        giant.limbs.push_back(read_limb(limb, content, giant));
        poses = std::min(poses, giant.limbs.back().shifts.size());
    }
    while (giant.maps.size() < poses) {
        add_pose(limbs, content, static_cast<TerrainId>(air - content.terrain.begin()), giant);
    }
}

void read_passage(const Field& field, Giant& giant) {
    std::vector<Space> ends;
    for (const Field& end : field.items()) {
        const auto space = read_space_on(giant, end.text(), end);
        if (!space) return;
        if (giant.passage_from(*space)) end.fault("another passage ends here");
        if (is_on_a_limb(giant, *space)) end.fault("a passage cannot end on a limb");
        ends.push_back(*space);
    }
    if (ends.size() != 2 || distance(ends[0], ends[1]) < 2)
        return field.fault("a passage joins two spaces that are not neighbours");
    giant.passages.push_back({ends[0], ends[1]});
}

}  // namespace

std::vector<std::string> read_picture(const Field& field, std::size_t longest_side) {
    std::vector<std::string> rows;
    for (const Field& row : field.items(longest_side)) {
        rows.insert(rows.begin(), row.text());
        if (rows.front().empty() || rows.front().size() > longest_side || rows.front().size() != rows.back().size()) {
            row.fault(fmt::format("every row must have the same length, from 1 to {}", longest_side));
            return {};
        }
    }
    if (rows.empty()) field.fault("must be a list of rows");
    return rows;
}

std::optional<Space> read_space_on(const Giant& giant, const std::string& word, const Field& field) {
    const auto space = read_space(text::plain_word(word));
    if (space && giant.contains(*space)) return space;
    // With no board, the map's own fault says enough.
    if (giant.rows > 0) {
        field.fault(fmt::format("\"{}\" is not a space from a1 to {}", word,
                                spell(space_at(giant.columns - 1, giant.rows - 1))));
    }
    return std::nullopt;
}

std::vector<Space> read_spaces_on(const Giant& giant, const Field& list) {
    std::vector<Space> spaces = giant.spaces();
    SpaceSet named;
    for (const Field& item : list.items()) {
        const std::string word = item.text();
        const std::size_t colon = word.find(':');
        const auto first = read_space_on(giant, word.substr(0, colon), item);
        const auto last = colon == std::string::npos ? first : read_space_on(giant, word.substr(colon + 1), item);
        if (!first || !last) continue;
        const auto lies_between = [](auto at, auto one_end, auto other_end) {
            return at >= std::min(one_end, other_end) && at <= std::max(one_end, other_end);
        };
        for (const Space space : spaces) {
            if (lies_between(space.row, first->row, last->row) &&
                lies_between(space.column, first->column, last->column))
                named.add(space);
        }
    }
    std::erase_if(spaces, [&](Space space) { return !named.contains(space); });
    return spaces;
}

void require_footing(const Content& content, const Giant& giant, Pose pose, Space space, const Field& field) {
    if (!giant.limbs.empty() && is_air(content, giant, space, pose))
        field.fault("on a giant with limbs, nothing can lie in the air");
}

void read_board_of(const Field& field, const Content& content, Giant& giant) {
    read_map(field["map"], content, giant);
    read_limbs(field["limbs"], content, giant);
    for (const Field& passage : field["passages"].items(max_passages)) read_passage(passage, giant);
    if (field["cover"].present()) giant.cover = field["cover"].id_in(content.terrain, "terrain");
}

}  // namespace gamenight::wilds
