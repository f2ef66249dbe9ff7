#include "games/wilds/rules/setup.hpp"

#include <algorithm>

#include "games/wilds/rules/threats.hpp"
#include "games/wilds/rules/view.hpp"

namespace gamenight::wilds {
namespace {

void lay_out_giant(State& state) {
    const Content& content = *state.content;
    for (const Crystal& crystal : state.giant().crystals) state.crystals.push_back(crystal);
    std::ranges::sort(state.crystals, {}, &Crystal::at);

    std::vector<MushroomId> supply = mushroom_supply(content);
    state.chance.setup().shuffle(supply);
    for (const Space site : state.giant().mushroom_sites) {
        if (state.sites.size() < supply.size()) state.sites.push_back({site, supply[state.sites.size()]});
    }
    std::ranges::sort(state.sites, {}, &Site::at);

    for (const InjuryId id : content.injuries.ids()) {
        for (int copy = 0; copy < content.injuries[id].count; ++copy) state.injury_deck.push_back(id);
    }
    state.chance.setup().shuffle(state.injury_deck);
    // The first round is always calm.
    deal_threats(state, 0);
}

void seat_climber(Effects& effects, const Role& role) {
    State& state = effects.state();
    const Seat seat = id_at<Seat>(state.seat_count());
    state.climbers.push_back({.character = role.character, .climber_class = role.climber_class});
    Cards& deck = state.climber(seat).deck;
    for (const SkillId card : state.content->characters[role.character].cards) deck.push_back(card);
    for (const SkillId card : state.content->classes[role.climber_class].cards) deck.push_back(card);
    state.chance.deck(seat).shuffle(deck);
    effects.draw(seat, state.rules().hand_size);
}

}  // namespace

Verdict check_setup(const Content& /*content*/, const Setup& setup) {
    if (setup.climbers.empty() || setup.climbers.size() > max_seats)
        return refuse("wilds.refused.party-size", max_seats);
    for (const Role& role : setup.climbers) {
        if (std::ranges::count(setup.climbers, role.character, &Role::character) > 1) {
            return refuse("wilds.refused.character-taken");
        }
        if (std::ranges::count(setup.climbers, role.climber_class, &Role::climber_class) > 1) {
            return refuse("wilds.refused.class-taken");
        }
    }
    return std::nullopt;
}

State new_game(const Content& content, const Setup& setup, std::uint64_t seed) {
    State state;
    state.content = &content;
    state.chance = Chance::from_seed(seed);
    state.giant_id = setup.giant;
    state.rage_step = content.rules.starting_rage_step[index(setup.difficulty)];
    lay_out_giant(state);

    Effects effects(state, nullptr);
    for (const Role& role : setup.climbers) seat_climber(effects, role);
    state.active = id_at<Seat>(state.chance.setup().below(state.seat_count()));
    set_off(effects, Trigger::setup, state.active);
    return state;
}

std::vector<Role> random_roles(const Content& content, std::size_t count, Random& random) {
    std::vector<CharacterId> characters = content.characters.ids();
    std::vector<ClassId> classes = content.classes.ids();
    random.shuffle(characters);
    random.shuffle(classes);
    std::vector<Role> roles(std::min({count, characters.size(), classes.size()}));
    for (std::size_t at = 0; at < roles.size(); ++at) roles[at] = {characters[at], classes[at]};
    return roles;
}

Setup setup_suggested_by(const Table& opening) {
    Setup setup{.giant = opening.giant_id, .difficulty = Difficulty::easy};
    for (const Climber& climber : opening.climbers)
        setup.climbers.push_back({climber.character, climber.climber_class});
    for (const Difficulty difficulty : difficulties) {
        if (opening.rules().starting_rage_step[index(difficulty)] <= opening.rage_step) setup.difficulty = difficulty;
    }
    return setup;
}

}  // namespace gamenight::wilds
