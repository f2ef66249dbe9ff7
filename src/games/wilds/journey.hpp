// A journey across the map of giants. Its progress is the results that bear its mark, so it has no file of its own.
#pragma once

#include "games/wilds/module.hpp"
#include "storage/records.hpp"
#include "storage/save_folder.hpp"

namespace gamenight::wilds {

struct JourneyMap {
    struct Stop {
        std::string giant;
        std::string grudge;  // the mutation that follows a team which leaves it bound
    };
    struct Leg {
        Localised name;
        Localised story;
        std::vector<Stop> stops;  // from north to south
    };
    struct Place {
        std::size_t leg = 0;
        std::size_t lane = 0;

        bool operator==(const Place&) const = default;
    };

    Localised opening;
    Localised ending;
    std::vector<Leg> legs;

    const Stop& stop(Place place) const { return legs[place.leg].stops[place.lane]; }
    std::optional<Place> place_of(std::string_view giant) const;
    /// The stops of the next leg that lie ahead or one lane aside.
    std::vector<Place> onward_from(Place place) const;
};

/// Throws InputError.
JourneyMap read_journey_map();

struct Journey {
    struct Climb {
        std::string giant;
        bool won = false;
    };

    struct Member : PartyMember {
        std::string name;  // empty for a bot
    };

    std::string id;
    std::vector<Member> team{};  // of the latest finished climb
    text::Names people{};        // all who have taken part
    std::time_t latest = 0;
    Difficulty difficulty = Difficulty::easy;
    std::vector<Climb> climbs{};
    TeamBaggage baggage{};
    std::vector<Member> veterans{};  // of every finished climb, the latest first
    std::string giant_under_way{};
    std::filesystem::path save{};  // of the climb under way, if there is one

    /// The climbers that this person has played, the latest first.
    std::vector<Member> played_by(std::string_view name) const;
    std::vector<std::string> giants_freed() const;
    JourneyMark next_mark() const { return {id, static_cast<int>(climbs.size())}; }
};

/// A giant that a journey may climb next.
struct Road {
    JourneyMap::Place to;
    std::vector<std::string> mutations{};
};

/// After a defeat, any giant of the same leg may be tried, or the team goes on with that giant's grudge. None at the
/// end.
std::vector<Road> roads_of(const Journey& journey, const JourneyMap& map);

/// The latest first. It reads the unfinished saves, which may take a while.
std::vector<Journey> find_journeys(const storage::GameRecords& records,
                                   const std::vector<storage::SaveFile>& unfinished);

/// The giant's idea, and a line for each grudge that follows the team to it.
std::string describe_climb(const Giant& giant, const std::vector<MutationId>& grudges, const Content& content,
                           const text::Words& words);

/// A line for each climber who carries anything.
std::string describe_baggage(const Journey& journey, const Content& content, const text::Words& words);

/// `setup` with the road's giant and mutations, the climbers' baggage and the journey's mark.
Setup on_road(Setup setup, const Journey& journey, const JourneyMap& map, const Road& road, const Content& content);

}  // namespace gamenight::wilds
