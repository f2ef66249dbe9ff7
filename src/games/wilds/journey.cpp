#include "games/wilds/journey.hpp"

#include <fmt/format.h>

#include "games/wilds/formats/formats.hpp"
#include "games/wilds/text/wording.hpp"
#include "json/files.hpp"
#include "platform/paths.hpp"

namespace gamenight::wilds {
namespace {

Journey& journey_of(std::vector<Journey>& journeys, const std::string& id) {
    const auto known = std::ranges::find(journeys, id, &Journey::id);
    return known != journeys.end() ? *known : journeys.emplace_back(Journey{id});
}

void note_team(Journey& journey, const storage::GameRecord& game, const ClimbRecord& climb) {
    journey.team.clear();
    for (std::size_t seat = 0; seat < std::min(climb.party.size(), game.players.size()); ++seat) {
        const PartyMember& member = climb.party[seat];
        journey.team.push_back({member, member.bot ? "" : game.players[seat].name});
    }
    journey.veterans.insert(journey.veterans.begin(), journey.team.begin(), journey.team.end());
}

void add_results(std::vector<Journey>& journeys, const storage::GameRecords& records) {
    std::vector<std::pair<const storage::GameRecord*, ClimbRecord>> marked;
    for (const storage::GameRecord& game : records) {
        if (game.game == &game_module() && !game.is_branch && game.details.find("journey") != nullptr)
            marked.emplace_back(&game, climb_in(game.details));
    }
    std::ranges::stable_sort(marked, {}, [](const auto& each) { return each.second.journey.value().climbs_before; });
    for (const auto& [game, climb] : marked) {
        Journey& journey = journey_of(journeys, climb.journey->id);
        // Of two climbs from one point, the first to be finished counts.
        if (climb.journey->climbs_before < journey.next_mark().climbs_before) continue;
        journey.climbs.push_back({climb.giant, game->was_won()});
        for (const std::string& name : game->people()) {
            const auto is_them = [&](const std::string& known) { return play::is_same_name(known, name); };
            if (std::ranges::none_of(journey.people, is_them)) journey.people.push_back(name);
        }
        note_team(journey, *game, climb);
        journey.latest = game->ended;
        journey.difficulty = climb.difficulty;
        for (const auto& [character, carried] : climb.baggage) journey.baggage[character] = carried;
    }
}

void add_climb_under_way(std::vector<Journey>& journeys, const storage::SaveFile& file) {
    const Json save = read_json_file(file.path);
    Faults faults;
    const Field root(save, faults);
    const std::optional<JourneyMark> mark = read_journey_mark(root["setup"]["journey"]);
    faults.raise();
    if (!mark || root["branch"].flag()) return;
    Journey& journey = journey_of(journeys, mark->id);
    if (*mark != journey.next_mark() || !journey.save.empty()) return;
    journey.save = file.path;
    const std::vector<Field> turns = root["turns"].items();
    if (!turns.empty()) journey.giant_under_way = turns[0]["position"]["giant"].word();
    journey.latest = file.written;
    if (!journey.people.empty()) return;
    for (const Field& seat : root["seats"].items()) {
        if (std::string name = seat["name"].text_or_empty(); !name.empty()) journey.people.push_back(std::move(name));
    }
}

}  // namespace

auto JourneyMap::place_of(std::string_view giant) const -> std::optional<Place> {
    for (std::size_t leg = 0; leg < legs.size(); ++leg) {
        const auto found = std::ranges::find(legs[leg].stops, giant, &Stop::giant);
        if (found != legs[leg].stops.end())
            return Place{leg, static_cast<std::size_t>(found - legs[leg].stops.begin())};
    }
    return std::nullopt;
}

auto JourneyMap::onward_from(Place place) const -> std::vector<Place> {
    std::vector<Place> places;
    for (std::size_t lane = 0; place.leg + 1 < legs.size() && lane < legs[place.leg + 1].stops.size(); ++lane) {
        if (lane + 1 >= place.lane && lane <= place.lane + 1) places.push_back({place.leg + 1, lane});
    }
    return places;
}

auto Journey::played_by(std::string_view name) const -> std::vector<Member> {
    std::vector<Member> played = veterans;
    std::erase_if(played, [&](const Member& each) { return name.empty() || !play::is_same_name(each.name, name); });
    return played;
}

std::vector<std::string> Journey::giants_freed() const {
    std::vector<std::string> freed;
    for (const Climb& climb : climbs) {
        if (climb.won) freed.push_back(climb.giant);
    }
    return freed;
}

JourneyMap read_journey_map() {
    const Json document = read_json_file(game_module().data_folder() / "journeys" / "wilds.json");
    Faults faults;
    const Field root(document, faults);
    root.only({"opening", "ending", "legs"});
    JourneyMap map{root["opening"].localised(), root["ending"].localised()};
    for (const Field& leg : root["legs"].required().items()) {
        leg.only({"name", "story", "stops"});
        map.legs.push_back({leg["name"].localised(), leg["story"].localised()});
        for (const Field& stop : leg["stops"].required().items()) {
            stop.only({"giant", "grudge"});
            map.legs.back().stops.push_back({stop["giant"].id(), stop["grudge"].text_or_empty()});
        }
    }
    faults.raise();
    return map;
}

std::vector<Road> roads_of(const Journey& journey, const JourneyMap& map) {
    const auto here = journey.climbs.empty() ? std::nullopt : map.place_of(journey.climbs.back().giant);
    const bool has_won = here && journey.climbs.back().won;
    std::vector<Road> roads;
    const std::size_t leg = here ? here->leg : 0;
    for (std::size_t lane = 0; !has_won && lane < map.legs[leg].stops.size(); ++lane) roads.push_back({{leg, lane}});
    if (!here) return roads;
    for (const JourneyMap::Place to : map.onward_from(*here))
        roads.push_back({to, has_won ? std::vector<std::string>() : std::vector{map.stop(*here).grudge}});
    return roads;
}

std::vector<Journey> find_journeys(const storage::GameRecords& records,
                                   const std::vector<storage::SaveFile>& unfinished) {
    std::vector<Journey> journeys;
    add_results(journeys, records);
    for (const storage::SaveFile& file : unfinished) {
        // The list of saves tells of one that cannot be read.
        if (platform::to_utf8(file.path.filename()).starts_with(Wilds::id))
            Faults().collect([&] { add_climb_under_way(journeys, file); });
    }
    std::ranges::stable_sort(journeys, std::greater(), &Journey::latest);
    return journeys;
}

std::string describe_climb(const Giant& giant, const std::vector<MutationId>& grudges, const Content& content,
                           const text::Words& words) {
    std::vector<std::string> lines{words(giant.idea)};
    for (const MutationId id : grudges) {
        const Mutation& grudge = content.mutations[id];
        lines.push_back(words("wilds.journey.grudge", {{"name", grudge.name}, {"what", describe(grudge, words)}}));
    }
    return text::join(lines, "\n");
}

std::string describe_baggage(const Journey& journey, const Content& content, const text::Words& words) {
    std::vector<std::string> lines;
    for (const auto& [id, carried] : journey.baggage) {
        std::vector<std::string> names;
        for (const MushroomId each : known_among(content.mushrooms, carried.mushrooms))
            names.push_back(words(content.mushrooms[each].name));
        for (const InjuryId each : known_among(content.injuries, carried.injuries))
            names.push_back(words("wilds.journey.injury", {{"name", content.injuries[each].name}}));
        const auto character = content.characters.find(id);
        if (!character || names.empty()) continue;
        std::string owner = words(content.characters[*character].name);
        if (const auto player = std::ranges::find(journey.veterans, id, &Journey::Member::character);
            player != journey.veterans.end() && !player->name.empty() && player->name != owner)
            owner = fmt::format("{} ({})", player->name, owner);
        lines.push_back(owner + ": " + text::join(names, ", "));
    }
    return text::join(lines, "\n");
}

Setup on_road(Setup setup, const Journey& journey, const JourneyMap& map, const Road& road, const Content& content) {
    setup.giant = content.giants.find(map.stop(road.to).giant).value();
    setup.mutations = known_among(content.mutations, road.mutations);
    setup.journey = journey.next_mark();
    setup.baggage.clear();
    for (const Role& role : setup.climbers) {
        const auto carried = journey.baggage.find(content.characters[role.character].id);
        const BaggageIds ids = carried == journey.baggage.end() ? BaggageIds() : carried->second;
        setup.baggage.push_back(
            {known_among(content.mushrooms, ids.mushrooms), known_among(content.injuries, ids.injuries)});
    }
    return setup;
}

}  // namespace gamenight::wilds
