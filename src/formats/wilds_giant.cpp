#include "formats/wilds_giant.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/packs.hpp"
#include "formats/wilds_steps.hpp"
#include "text/wilds_notation.hpp"

namespace gamenight::formats {
namespace {

/// The rows of a map or an area, from the bottom up. None unless they make a rectangle.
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

void read_map(const Field& field, const wilds::Content& content, wilds::Giant& giant) {
    const std::vector<std::string> rows = read_picture(field, wilds::max_side);
    giant.rows = static_cast<int>(rows.size());
    giant.columns = rows.empty() ? 0 : static_cast<int>(rows[0].size());
    bool has_ground = true;
    for (const wilds::Space space : giant.spaces()) {
        const char symbol = rows[static_cast<std::uint8_t>(space.row)][static_cast<std::uint8_t>(space.column)];
        const auto terrain = std::ranges::find(content.terrain, symbol, &wilds::Terrain::symbol);
        if (terrain == content.terrain.end()) {
            return field.fault(fmt::format("no terrain has the symbol '{}', at {}", symbol, text::spell(space)));
        }
        has_ground = has_ground && (space.row > 0 || terrain->ledge);
        giant.map.push_back(static_cast<wilds::TerrainId>(terrain - content.terrain.begin()));
    }
    if (!has_ground) field.fault("the bottom row is the ground, and must be all ledge");
}

std::vector<wilds::Offset> read_area(const Field& field) {
    const std::vector<std::string> rows = read_picture(field, 2 * wilds::max_side - 1);
    if (rows.empty()) return {};
    if (rows.size() % 2 == 0 || rows[0].size() % 2 == 0) field.fault("the width and the height must be odd");
    std::vector<wilds::Offset> area;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row].find_first_not_of("#.") != std::string::npos) field.fault("an area is drawn with '#' and '.'");
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            if (rows[row][column] != '#') continue;
            area.push_back({static_cast<int>(column) - static_cast<int>(rows[0].size() / 2),
                            static_cast<int>(row) - static_cast<int>(rows.size() / 2)});
        }
    }
    return area;
}

wilds::ThreatSide read_side(const Field& field) {
    constexpr auto centres =
        std::to_array<text::Spelling<wilds::Who>>({{"active", wilds::Who::active}, {"all", wilds::Who::all}});
    field.only({"mark", "area", "steps"});
    wilds::ThreatSide side{.steps = read_steps(field["steps"], StepOwner::threat)};
    if (field["mark"].present() || field["area"].present()) {
        side.mark = field["mark"].one_of(centres);
        side.area = read_area(field["area"]);
    } else if (std::ranges::count(side.steps, wilds::Who::marked, &wilds::Step::who) > 0) {
        field.fault("a step hits the marked, but there is no \"mark\"");
    }
    return side;
}

void read_threat(const Field& field, wilds::Threat& threat) {
    field.only({"id", "name", "calm", "enraged"});
    threat.calm = read_side(field["calm"]);
    threat.enraged = read_side(field["enraged"]);
}

void read_pieces(const Field& field, wilds::Giant& giant) {
    for (const Field& crystal : field["crystals"].items(wilds::max_crystals)) {
        crystal.only({"at", "value", "blighted"});
        const auto at = read_space_on(giant, crystal["at"].text(), crystal["at"]);
        if (at && std::ranges::count(giant.crystals, *at, &wilds::Crystal::at) > 0)
            crystal.fault("two crystals share a space");
        const auto value = static_cast<std::uint8_t>(crystal["value"].integer(1, wilds::max_crystal_value));
        giant.crystals.push_back({at.value_or(wilds::Space{-1, -1}), value, crystal["blighted"].flag()});
    }
    if (giant.crystals.empty()) field["crystals"].fault("a giant needs a crystal");
    for (const Field& site : field["mushroom_sites"].items(wilds::max_sites)) {
        const auto at = read_space_on(giant, site.text(), site);
        if (at && std::ranges::count(giant.mushroom_sites, *at) > 0) site.fault("two sites share a space");
        if (at) giant.mushroom_sites.push_back(*at);
    }
}

wilds::Scene read_scene(const Field& field) {
    constexpr int largest = 8192;
    field.only({"width", "height", "a1_x", "a1_y", "pitch"});
    return {field["width"].integer(1, largest), field["height"].integer(1, largest), field["a1_x"].integer(0, largest),
            field["a1_y"].integer(0, largest), field["pitch"].integer(16, largest)};
}

}  // namespace

std::optional<wilds::Space> read_space_on(const wilds::Giant& giant, const std::string& word, const Field& field) {
    const auto space = text::read_space(word);
    if (space && giant.contains(*space)) return space;
    // With no board, the map's own fault says enough.
    if (giant.rows > 0) {
        field.fault(fmt::format("\"{}\" is not a space from a1 to {}", word,
                                text::spell(wilds::space_at(giant.columns - 1, giant.rows - 1))));
    }
    return std::nullopt;
}

void read_giant(const Field& field, const wilds::Content& content, wilds::Giant& giant) {
    field.only({"id", "name", "epithet", "story", "special_rule", "setup", "scene", "map", "crystals", "mushroom_sites",
                "threats"});
    giant.epithet = field["epithet"].localised_or_empty();
    giant.special_rule = field["special_rule"].localised_or_empty();
    if (field["story"].present()) field["story"].only({"opening", "ending"});
    giant.opening = field["story"]["opening"].localised_or_empty();
    giant.ending = field["story"]["ending"].localised_or_empty();
    if (field["scene"].present()) giant.scene = read_scene(field["scene"]);
    giant.setup = read_steps(field["setup"], StepOwner::setup);
    read_map(field["map"], content, giant);
    read_pieces(field, giant);

    read_catalogue(field["threats"], giant.threats, read_threat);
    if (giant.threats.size() < 1 || giant.threats.size() > wilds::max_threats) {
        field["threats"].fault(fmt::format("a giant has 1 to {} threats", wilds::max_threats));
    }
    int harm = 0;
    for (const wilds::Step& step : giant.setup) {
        harm += step.effect <= wilds::Effect::injure && step.effect != wilds::Effect::lose_grip ? step.n : 0;
    }
    if (harm >= content.rules.track_length && harm > 0)
        field["setup"].fault("this could defeat a climber before the start");
}

}  // namespace gamenight::formats
