#include "games/wilds/formats/giant.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/wilds/formats/map.hpp"
#include "games/wilds/formats/steps.hpp"
#include "games/wilds/rules/reach.hpp"
#include "games/wilds/rules/setup.hpp"
#include "games/wilds/text/notation.hpp"
#include "json/packs.hpp"

namespace gamenight::wilds {
namespace {

std::vector<Offset> read_area(const Field& field) {
    const std::vector<std::string> rows = read_picture(field, 2 * max_side - 1);
    if (rows.empty()) return {};
    if (rows.size() % 2 == 0 || rows[0].size() % 2 == 0) field.fault("the width and the height must be odd");
    std::vector<Offset> area;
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

ThreatSide read_side(const Field& field, const Giant& giant) {
    field.only({"mark", "area", "spaces", "steps"});
    ThreatSide side{.steps = read_steps(field["steps"], StepOwner::threat, &giant)};
    if (!field["mark"].present() && !field["area"].present() && !field["spaces"].present()) {
        if (std::ranges::count(side.steps, Who::marked, &Step::who) > 0) {
            field.fault("a step hits the marked, but there is no \"mark\"");
        }
        return side;
    }
    side.mark = field["mark"].one_of(threat_marks);
    const bool is_fixed = side.mark == Mark::fixed;
    if (const Field other = field[is_fixed ? "area" : "spaces"]; other.present()) {
        other.fault("a fixed mark has \"spaces\", and any other an \"area\"");
    }
    if (!is_fixed) {
        side.area = read_area(field["area"]);
        return side;
    }
    for (const Space space : read_spaces_on(giant, field["spaces"].required()))
        side.area.push_back({space.column, space.row});
    return side;
}

void read_threats(const Field& list, Giant& giant) {
    read_catalogue(list, giant.threats, [&](const Field& field, Threat& threat) {
        field.only({"id", "name", "calm", "enraged"});
        threat.calm = read_side(field["calm"], giant);
        threat.enraged = read_side(field["enraged"], giant);
    });
    if (giant.threats.size() < 1 || giant.threats.size() > max_threats) {
        list.fault(fmt::format("a giant has 1 to {} threats", max_threats));
    }
}

void check_start(const Field& field, const Giant& giant) {
    if (const int harm = most_harm_in(giant.steps_at(Trigger::setup)); harm >= giant.rules.track_length && harm > 0)
        field["setup"].fault("this could defeat a climber before the start");
}

/// Whatever rises covers the ground, where every fall must end.
void check_cover(const Field& field, const Content& content, const Giant& giant) {
    if (ever_does(giant, Effect::rise) && giant.cover && !content.terrain[*giant.cover].ledge)
        field.fault("a cover that rises must be a ledge, to stop a fall");
}

void read_costs(const Field& field, Rules& rules) {
    if (field.present()) field.only({"climb", "jump", "rest", "mend", "ascent"});
    for (const auto& [action, cost] : cost_words) rules.*cost = field[action].integer_or(rules.*cost, 1, max_amount);
}

void read_pieces(const Field& field, const Content& content, Giant& giant) {
    for (const Field& crystal : field["crystals"].items(max_crystals)) {
        crystal.only({"at", "value", "blighted", "order", "regrows", "twin"});
        const auto at = read_space_on(giant, crystal["at"].text(), crystal["at"]);
        if (at && std::ranges::count(giant.crystals, *at, &Crystal::at) > 0)
            crystal.fault("two crystals share a space");
        const auto value = static_cast<std::uint8_t>(crystal["value"].integer(1, max_crystal_value));
        const auto order = static_cast<std::uint8_t>(crystal["order"].integer_or(0, 1, max_crystals));
        if (at) require_footing(content, giant, first_pose, *at, crystal);
        giant.crystals.push_back({at.value_or(Space{-1, -1}), value, crystal["blighted"].flag(), order,
                                  crystal["regrows"].flag(),
                                  static_cast<std::uint8_t>(crystal["twin"].integer_or(0, 1, max_crystals))});
    }
    if (giant.crystals.empty()) field["crystals"].fault("a giant needs a crystal");
    for (const Field& site : field["mushroom_sites"].items(max_sites)) {
        const auto at = read_space_on(giant, site.text(), site);
        if (at && std::ranges::count(giant.mushroom_sites, *at) > 0) site.fault("two sites share a space");
        if (at) require_footing(content, giant, first_pose, *at, site);
        if (at) giant.mushroom_sites.push_back(*at);
    }
}

void read_places(const Field& field, const Content& content, Giant& giant) {
    const auto hold_at = [&](const Field& word) {
        const auto at = read_space_on(giant, word.text(), word);
        if (at && content.terrain[giant.terrain_at(*at, first_pose)].air) word.fault("this space is air");
        return at;
    };
    for (const Field& start : field["start"].items(max_side)) {
        if (const auto at = hold_at(start)) giant.starts.push_back(*at);
    }
    const Field pursuer = field["pursuer"];
    if (!pursuer.present()) return;
    pursuer.only({"terrain", "at"});
    const auto kind = pursuer["terrain"].id_in(content.terrain, "terrain");
    if (const auto at = hold_at(pursuer["at"]); at && kind) giant.pursuer = {*kind, *at};
}

Scene read_scene(const Field& field) {
    constexpr int largest = 8192;
    field.only({"width", "height", "a1_x", "a1_y", "pitch"});
    return {field["width"].integer(1, largest), field["height"].integer(1, largest), field["a1_x"].integer(0, largest),
            field["a1_y"].integer(0, largest), field["pitch"].integer(16, largest)};
}

}  // namespace

void read_giant(const Field& field, const Content& content, Giant& giant) {
    field.only(with_trigger_keys({"id", "name", "epithet", "idea", "story", "complexity", "special_rule", "scene",
                                  "costs", "map", "limbs", "passages", "cover", "crystals", "mushroom_sites", "start",
                                  "pursuer", "threats"}));
    giant.idea = field["idea"].localised_or_empty();
    giant.epithet = field["epithet"].localised_or_empty();
    giant.special_rule = field["special_rule"].localised_or_empty();
    if (field["story"].present()) field["story"].only({"opening", "ending"});
    giant.opening = field["story"]["opening"].localised_or_empty();
    giant.ending = field["story"]["ending"].localised_or_empty();
    if (field["scene"].present()) giant.scene = read_scene(field["scene"]);
    giant.complexity = field["complexity"].integer_or(0, 1, max_complexity);
    giant.rules = content.rules;
    read_costs(field["costs"], giant.rules);
    giant.ascent_cost = field["costs"]["ascent"].integer_or(0, 0, max_amount);
    read_board_of(field, content, giant);
    read_pieces(field, content, giant);
    read_places(field, content, giant);

    read_threats(field["threats"], giant);
    giant.triggers = read_triggers(field, &giant);
    check_start(field, giant);
    check_cover(field["cover"], content, giant);
}

}  // namespace gamenight::wilds
