#include <fmt/format.h>

#include <algorithm>

#include "games/wilds/formats/formats.hpp"
#include "games/wilds/formats/map.hpp"
#include "games/wilds/text/notation.hpp"
#include "json/position_parts.hpp"

namespace gamenight::wilds {
namespace {

Climber read_climber(const Field& field, const Table& table) {
    constexpr int most_harm = 1000;
    field.only({"name", "character", "class", "at", "hand", "deck", "discard", "damage", "blight", "focused",
                "ability_used", "mushrooms", "injuries", "defeated", "falling", "noise"});
    const Content& content = *table.content;
    Climber climber{.character = field["character"].id_in(content.characters, "character").value_or(CharacterId{}),
                    .climber_class = field["class"].id_in(content.classes, "class").value_or(ClassId{}),
                    .damage = field["damage"].integer_or(0, 0, most_harm),
                    .blight = field["blight"].integer_or(0, 0, most_harm),
                    .noise = field["noise"].integer_or(0, 0, max_noise),
                    .focused = field["focused"].flag(),
                    .ability_used = field["ability_used"].flag(),
                    .falling = field["falling"].flag(),
                    .defeated = field["defeated"].flag()};
    if (field["at"].present()) climber.at = read_space_on(table.giant(), field["at"].text(), field["at"]);
    read_ids(field["hand"], content.skills, "skill", climber.hand);
    read_pile(field["deck"], content.skills, "skill", climber.deck);
    read_pile(field["discard"], content.skills, "skill", climber.discard);
    read_ids(field["mushrooms"], content.mushrooms, "mushroom", climber.mushrooms);
    read_ids(field["injuries"], content.injuries, "injury", climber.injuries);

    if (climber.hand.size() + climber.deck.size() + climber.discard.size() > max_cards) {
        field.fault(fmt::format("a climber has at most {} cards", max_cards));
    }
    if (climber.defeated && (climber.at || !climber.hand.empty()))
        field.fault("a defeated climber has no space and no hand");
    if (!climber.defeated && climber.harm() >= content.rules.track_length) {
        field.fault("damage and blight fill the track, so the climber must be \"defeated\"");
    }
    if (climber.falling && (!climber.at || climber.at->row == 0))
        field["falling"].fault("only a climber above the ground can fall");
    return climber;
}

Json write_climber(const Content& content, const Climber& climber, const std::string& name) {
    Json written = Json::object({
        {"name", name},
        {"character", content.characters[climber.character].id},
        {"class", content.classes[climber.climber_class].id},
        {"at", climber.at ? spell(*climber.at) : Json()},
        {"hand", write_ids(content.skills, climber.hand)},
        {"deck", write_pile(content.skills, climber.deck)},
        {"discard", write_pile(content.skills, climber.discard)},
        {"damage", climber.damage},
        {"blight", climber.blight},
        {"focused", climber.focused},
        {"ability_used", climber.ability_used},
        {"mushrooms", write_ids(content.mushrooms, climber.mushrooms)},
        {"injuries", write_ids(content.injuries, climber.injuries)},
        {"defeated", climber.defeated},
        {"falling", climber.falling},
    });
    if (climber.noise > 0) written["noise"] = climber.noise;
    return written;
}

/// Reads an object from spaces to pieces, in the board's order.
void read_by_space(const Field& object, const Giant& giant, auto& pieces, auto read_piece) {
    for (const auto& [word, field] : object.members()) {
        const auto at = read_space_on(giant, word, field);
        if (pieces.full()) return object.fault(fmt::format("the most is {}", pieces.capacity()));
        if (at && std::ranges::any_of(pieces, [&](const auto& piece) { return piece.at == at; }))
            field.fault("this space comes twice");
        if (at) pieces.push_back(read_piece(*at, field));
    }
    std::ranges::sort(pieces, {}, [](const auto& piece) { return piece.at; });
}

void read_terrain_changes(const Field& field, State& state) {
    const Giant& giant = state.giant();
    state.pose =
        id_at<Pose>(static_cast<std::size_t>(field["pose"].integer_or(1, 1, static_cast<int>(giant.maps.size())) - 1));
    for (const Space space : read_spaces_on(giant, field["covered"])) {
        if (!giant.cover) return field["covered"].fault("this giant has no cover");
        if (space.row == 0 && !state.content->terrain[*giant.cover].ledge)
            return field["covered"].fault("the ground must stay a ledge");
        state.covered.add(space);
    }
}

void read_board(const Field& field, State& state) {
    const Giant& giant = state.giant();
    read_terrain_changes(field, state);
    const std::vector<Crystal> printed = giant.crystals_in(state.pose);
    read_by_space(field["crystals"], giant, state.crystals, [&](Space at, const Field& value) {
        require_footing(*state.content, giant, state.pose, at, value);
        const auto found = std::ranges::find(printed, at, &Crystal::at);
        Crystal crystal = found == printed.end() ? Crystal{at} : *found;
        crystal.value = static_cast<std::uint8_t>(value.integer(1, max_crystal_value));
        return crystal;
    });
    if (state.crystals.empty())
        field["crystals"].fault("with no crystal left the game is over, and there is no turn to start");
    read_by_space(field["mushrooms"], giant, state.sites, [&](Space at, const Field& id) {
        require_footing(*state.content, giant, state.pose, at, id);
        return Site{at, id.id_in(state.content->mushrooms, "mushroom").value_or(MushroomId{})};
    });
    for (const Field& card : field["threats"].items(max_threats)) {
        card.only({"id", "enraged"});
        state.threats.push_back(
            {card["id"].id_in(giant.threats, "threat").value_or(ThreatId{}), card["enraged"].flag()});
    }
    if (state.threats.empty()) field["threats"].fault("a turn starts with a threat to reveal");
    read_pile(field["injury_deck"], state.content->injuries, "injury", state.injury_deck);
}

void read_tokens(const Field& list, State& state) {
    for (const Field& field : list.items(Tokens::capacity())) {
        field.only({"at", "owner"});
        const Seat owner = read_seat(field["owner"], state.seat_count());
        const auto kind = state.content->classes[state.climber(owner).climber_class].token;
        const auto at = read_space_on(state.giant(), field["at"].text(), field["at"]);
        const auto placed = static_cast<std::size_t>(std::ranges::count(state.tokens, owner, &Token::owner));
        if (!kind || state.climber(owner).defeated || placed == tokens_of_a_class) {
            field["owner"].fault("this climber has no token to place");
        } else if (at) {
            state.tokens.push_back({*at, *kind, owner});
        }
    }
}

void read_pursuer(const Field& field, State& state) {
    if (const auto& printed = state.giant().pursuer) {
        state.pursuer = field.present() ? read_space_on(state.giant(), field.text(), field)
                                        : state.giant().carried(printed->at, first_pose, state.pose);
    } else if (field.present()) {
        field.fault("this giant has no pursuer");
    }
}

void read_turn(const Field& field, State& state) {
    state.turn = field["turn"].integer_or(1, 1, max_turn);
    state.round = field["round"].integer_or(1, 1, max_turn);
    state.rage_step = field["rage_step"].integer_or(0, 0, static_cast<int>(state.rules().rage_track.size()) - 1);
    require_turn_start(field["ap"], field["ap"].integer_or(0, 0, INT32_MAX) > 0);
    require_turn_start(field["slot"], field["slot"].present());
    state.active = read_seat(field["active"], state.seat_count());
    if (state.climber(state.active).defeated) return field["active"].fault("a defeated climber takes no turn");
    if (!field["final_turns"].present()) return;

    const Seats survivors = state.survivors();
    const auto count = static_cast<std::size_t>(field["final_turns"].integer(1, static_cast<int>(survivors.size())));
    state.final_turns = {.under_way = true};
    for (std::size_t at = 0; at < count; ++at) state.final_turns->owed.add(survivors[at]);
}

}  // namespace

WrittenPosition<State> read_position(const Content& content, const Field& field) {
    field.only({"game",      "seed",        "random", "giant",   "turn",      "round",     "active",
                "rage_step", "threats",     "pose",   "covered", "crystals",  "mushrooms", "injury_deck",
                "climbers",  "final_turns", "ap",     "slot",    "mutations", "tokens",    "pursuer"});
    WrittenPosition<State> position;
    State& state = position.state;
    state.content = &content;
    state.chance = Chance::from_seed(read_seed(field));
    read_streams(field, state.chance.streams);
    const auto giant = field["giant"].id_in(content.giants, "giant");
    if (!giant) field.faults().raise();
    state.giant_id = *giant;
    read_board(field, state);
    read_pursuer(field["pursuer"], state);
    read_ids(field["mutations"], content.mutations, "mutation", state.mutations);

    std::size_t injuries = state.injury_deck.size();
    for (const Field& climber : field["climbers"].items(max_seats)) {
        state.climbers.push_back(read_climber(climber, state));
        position.names.push_back(climber["name"].text_or_empty());
        injuries += state.climbers.back().injuries.size();
    }
    if (injuries > max_injuries) field.fault(fmt::format("there are at most {} injury cards", max_injuries));
    if (state.climbers.empty()) {
        field["climbers"].fault("a game has 1 to 4 climbers");
    } else {
        read_turn(field, state);
        if (!field.faults().any()) read_tokens(field["tokens"], state);
    }
    field.faults().raise();
    return position;
}

Json write_position(const State& state, const text::Names& names) {
    const Content& content = *state.content;
    Json crystals = Json::object();
    for (const Crystal& crystal : state.crystals) crystals[spell(crystal.at)] = crystal.value;
    Json mushrooms = Json::object();
    for (const Site& site : state.sites) mushrooms[spell(site.at)] = content.mushrooms[site.mushroom].id;
    Json covered = Json::list();
    for (const Space space : state.giant().spaces()) {
        if (state.covered.contains(space)) covered.items.emplace_back(spell(space));
    }
    Json climbers = Json::list();
    for (std::size_t seat = 0; seat < state.seat_count(); ++seat) {
        climbers.items.push_back(write_climber(content, state.climbers[seat], names[seat]));
    }
    const auto write_threat = [&](ThreatCard card) {
        return Json::object({{"id", state.giant().threats[card.id].id}, {"enraged", card.enraged}});
    };
    Json position = Json::object({
        {"game", "wilds"},
        {"seed", state.chance.seed},
        {"random", write_streams(state.chance.streams)},
        {"giant", state.giant().id},
        {"turn", state.turn},
        {"round", state.round},
        {"active", number(state.active)},
        {"rage_step", state.rage_step},
        {"threats", Json::list_of(state.threats, write_threat)},
        {"pose", index(state.pose) + 1},
        {"covered", covered},
        {"crystals", crystals},
        {"mushrooms", mushrooms},
        {"injury_deck", write_pile(content.injuries, state.injury_deck)},
        {"climbers", climbers},
        {"final_turns", state.final_turns ? Json(state.final_turns->owed.size()) : Json()},
        {"ap", state.ap},
        {"slot", state.slot ? content.skills[*state.slot].id : Json()},
    });
    if (!state.mutations.empty()) position["mutations"] = write_ids(content.mutations, state.mutations);
    if (state.pursuer) position["pursuer"] = spell(*state.pursuer);
    if (!state.tokens.empty()) {
        position["tokens"] = Json::list_of(state.tokens, [](const Token& token) {
            return Json::object({{"at", spell(token.at)}, {"owner", number(token.owner)}});
        });
    }
    return position;
}

Json write_result(const Table& table) {
    return table.is_over() ? Json::object({{"won", table.phase == Phase::won}}) : Json();
}

}  // namespace gamenight::wilds
