#include "games/pig/formats/formats.hpp"

#include <vector>

namespace gamenight::pig {
namespace {

constexpr int most_points = 1000;

}  // namespace

void read_content(const Json& definitions, Content& content) {
    Faults faults;
    const Field rules = Field(definitions, faults)["rules"];
    rules.only({"goal"});
    content.goal = rules["goal"].integer(1, most_points);
    faults.raise();
}

WrittenPosition<State> read_position(const Content& content, const Field& position) {
    position.only({"game", "seed", "random", "turn", "active", "at_stake", "die", "players"});
    const std::vector<Field> players = position["players"].items(max_seats);
    if (players.size() < fewest_seats) position["players"].fault("must have at least 2 players");

    State state = new_game(content, {players.size()}, read_seed(position));
    read_streams(position, state.streams);
    state.turn = position["turn"].integer_or(1, 1, max_turn);
    state.active = read_seat(position["active"], players.size());
    state.die = position["die"].integer_or(0, 0, die_faces);
    require_turn_start(position["at_stake"], position["at_stake"].integer_or(0, 0, most_points) != 0);

    text::Names names;
    for (const Field& player : players) {
        player.only({"name", "banked"});
        state.banked[names.size()] = player["banked"].integer_or(0, 0, content.goal - 1);
        names.push_back(player["name"].text_or_empty());
    }
    position.faults().raise();
    return {state, names};
}

Json write_position(const State& state, const text::Names& names) {
    Json players = Json::list();
    for (std::size_t seat = 0; seat < state.seat_count(); ++seat)
        players.items.push_back(Json::object({{"name", names[seat]}, {"banked", state.banked[seat]}}));
    return Json::object({{"game", Pig::id},
                         {"turn", state.turn},
                         {"active", number(state.active)},
                         {"at_stake", state.at_stake},
                         {"die", state.die},
                         {"players", players},
                         {"random", write_streams(state.streams)}});
}

Json write_result(const Table& table) {
    return to_move(table) ? Json() : Json::object({{"winner", number(table.active)}});
}

}  // namespace gamenight::pig
