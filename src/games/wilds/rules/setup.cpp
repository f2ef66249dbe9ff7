#include "games/wilds/rules/setup.hpp"

#include <algorithm>

#include "games/wilds/rules/climber.hpp"
#include "games/wilds/rules/threats.hpp"
#include "games/wilds/rules/view.hpp"

namespace gamenight::wilds {
namespace {

void lay_out_giant(State& state) {
    const Content& content = *state.content;
    for (const Crystal& crystal : state.giant().crystals) state.crystals.push_back(crystal);
    std::ranges::sort(state.crystals, {}, &Crystal::at);

    if (state.giant().pursuer) state.pursuer = state.giant().pursuer->at;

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

void unpack(State& state, Seat seat, const Baggage& baggage) {
    Climber& climber = state.climber(seat);
    for (const InjuryId injury : baggage.injuries) {
        const InjuryId* card = std::ranges::find(state.injury_deck, injury);
        if (card != state.injury_deck.end())
            climber.injuries.push_back(
                state.injury_deck.take(static_cast<std::size_t>(card - state.injury_deck.begin())));
    }
    for (const MushroomId mushroom : baggage.mushrooms) {
        if (std::ssize(climber.mushrooms) < mushroom_limit(state, seat)) climber.mushrooms.push_back(mushroom);
    }
}

void seat_climber(Effects& effects, const Role& role, const Baggage& baggage) {
    State& state = effects.state();
    const Seat seat = id_at<Seat>(state.seat_count());
    state.climbers.push_back({.character = role.character, .climber_class = role.climber_class});
    Cards& deck = state.climber(seat).deck;
    for (const SkillId card : state.content->characters[role.character].cards) deck.push_back(card);
    for (const SkillId card : state.content->classes[role.climber_class].cards) deck.push_back(card);
    state.chance.deck(seat).shuffle(deck);
    unpack(state, seat, baggage);
    effects.draw(seat, hand_size(state, seat));
}

}  // namespace

int most_harm_in(const Steps& steps) {
    int harm = 0;
    for (const Step& step : steps) harm += facts_of(step.effect).purpose == Purpose::lasting_harm ? step.n : 0;
    return harm;
}

Verdict check_setup(const Content& content, const Setup& setup) {
    if (setup.mutations.size() > max_mutations) return refuse("wilds.refused.too-many-mutations", max_mutations);
    int harm = most_harm_in(content.giants[setup.giant].steps_at(Trigger::setup));
    for (const MutationId id : setup.mutations) {
        if (std::ranges::count(setup.mutations, id) > 1) return refuse("wilds.refused.mutation-twice");
        harm += most_harm_in(content.mutations[id].triggers[index(Trigger::setup)]);
    }
    if (harm >= content.rules.track_length) return refuse("wilds.refused.deadly-mutations");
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
    for (const MutationId id : setup.mutations) state.mutations.push_back(id);
    lay_out_giant(state);

    Effects effects(state, nullptr);
    for (std::size_t at = 0; at < setup.climbers.size(); ++at)
        seat_climber(effects, setup.climbers[at], at < setup.baggage.size() ? setup.baggage[at] : Baggage());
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
    Setup setup{.giant = opening.giant_id,
                .difficulty = Difficulty::easy,
                .mutations = {opening.mutations.begin(), opening.mutations.end()}};
    for (const Climber& climber : opening.climbers)
        setup.climbers.push_back({climber.character, climber.climber_class});
    for (const Difficulty difficulty : difficulties) {
        if (opening.rules().starting_rage_step[index(difficulty)] <= opening.rage_step) setup.difficulty = difficulty;
    }
    return setup;
}

}  // namespace gamenight::wilds
