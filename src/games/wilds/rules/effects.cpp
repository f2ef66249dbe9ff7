#include "games/wilds/rules/effects.hpp"

#include <algorithm>

#include "games/wilds/rules/climber.hpp"
#include "games/wilds/rules/threats.hpp"

namespace gamenight::wilds {
namespace {

Space neighbour(Space space, Direction toward) {
    switch (toward) {
        case Direction::left: return space.shifted(-1, 0);
        case Direction::right: return space.shifted(1, 0);
        case Direction::up: return space.shifted(0, 1);
        case Direction::down: break;
    }
    return space.shifted(0, -1);
}

int at_most(int count, const auto& pile) {
    return std::min(count, static_cast<int>(pile.size()));
}

}  // namespace

void Effects::perform(const Step& step, Seat seat) {
    if (is_out(seat)) return;
    Climber& climber = state_.climber(seat);
    switch (step.effect) {
        case Effect::damage:
        case Effect::blight: return harm(seat, step.effect, step.n);
        case Effect::heal:
        case Effect::cleanse: return relieve(seat, step.effect, step.n);
        case Effect::lose_grip: return lose_grip(seat, step.n);
        case Effect::regain_grip: return regain_grip(seat, step.n);
        case Effect::injure:
            for (int done = 0; done < step.n && !is_out(seat); ++done) injure(seat);
            return;
        case Effect::cure: return cure(seat, step.n);
        case Effect::focus: return report(seat, step.effect, std::exchange(climber.focused, true) ? 0 : 1);
        case Effect::protect: climber.protection = climber.protection | step.from; return report(seat, step.effect, 1);
        case Effect::draw: return draw(seat, step.n);
        case Effect::gain_ap: state_.ap += step.n; return report(seat, step.effect, step.n);
        case Effect::strike: return strike(seat, *climber.at, step.n);
        case Effect::push: return push(seat, step.n, step.toward);
        case Effect::noise: return add_noise(seat, step.effect, step.n);
        case Effect::hush: return add_noise(seat, step.effect, -step.n);
        case Effect::manual:
            return emit(LeftToPlayers{seat, step.text.get()});
            // skills.cpp carries out those that need more than a target, and board.cpp those that have none.
        case Effect::leap:
        case Effect::shoot:
        case Effect::pull:
        case Effect::join:
        case Effect::place:
        case Effect::spread:
        case Effect::clear:
        case Effect::rise:
        case Effect::ebb:
        case Effect::move_limbs:
        case Effect::regrow:
        case Effect::cover:
        case Effect::cover_all:
        case Effect::clear_all:
        case Effect::harden:
        case Effect::flee:
        case Effect::chase:
        case Effect::enrage:
        case Effect::count: return;
    }
}

void Effects::report(Seat seat, Effect effect, int amount) {
    if (amount > 0) emit(Affected{seat, effect, amount});
}

void Effects::enter(Seat seat, Space space) {
    state_.climber(seat).at = space;
    for (const Step& step : state_.terrain(space).on_enter) perform(step, seat);
    if (!state_.tokens.empty()) use_token_under(seat);
    if (state_.pursuer == space) meet(seat, state_.giant().pursuer->kind);
}

void Effects::meet(Seat seat, TerrainId kind) {
    if (is_out(seat)) return;
    emit(Met{seat, kind});
    for (const Step& step : state_.content->terrain[kind].on_enter) perform(step, seat);
}

void Effects::use_token_under(Seat seat) {
    const auto at = is_out(seat) ? std::nullopt : state_.token_at(*state_.climber(seat).at);
    if (at && !state_.content->terrain[state_.tokens[*at].kind].ledge) meet(seat, state_.tokens.take(*at).kind);
}

void Effects::place_token(Seat seat, Space space) {
    Tokens& tokens = state_.tokens;
    if (static_cast<std::size_t>(std::ranges::count(tokens, seat, &Token::owner)) == tokens_of_a_class)
        tokens.take(static_cast<std::size_t>(std::ranges::find(tokens, seat, &Token::owner) - tokens.begin()));
    tokens.push_back({space, *state_.content->classes[state_.climber(seat).climber_class].token, seat});
    emit(TokenPlaced{seat, tokens.back()});
    for (const Seat each : state_.survivors()) {
        if (state_.climber(each).at != space) continue;
        if (state_.terrain(space).ledge) state_.climber(each).falling = false;
        use_token_under(each);
    }
    drop_whoever_has_no_hold();
}

void Effects::drop_whoever_has_no_hold() {
    for (const Seat seat : state_.survivors()) {
        if (has_no_hold(state_, seat)) begin_fall(seat);
    }
}

void Effects::add_noise(Seat seat, Effect effect, int amount) {
    int& noise = state_.climber(seat).noise;
    const int before = std::exchange(noise, std::clamp(noise + amount, 0, max_noise));
    report(seat, effect, std::abs(noise - before));
}

void Effects::come_to_rest(Seat seat) {
    if (is_out(seat)) return;
    if (has_no_hold(state_, seat)) return begin_fall(seat);
    state_.climber(seat).falling = false;
}

void Effects::begin_fall(Seat seat, bool lets_go) {
    if (!std::exchange(state_.climber(seat).falling, true)) emit(FallBegan{seat, lets_go});
}

void Effects::travel(Seat seat, Space to, Travel how) {
    if (is_out(seat)) return;
    const Space from = *state_.climber(seat).at;
    emit(Moved{seat, to, how, how == Travel::climb && distance(from, to) > 1});
    enter(seat, to);
    come_to_rest(seat);
    set_off(*this, Trigger::moved, seat, from);
}

void Effects::fall_to(Seat seat, Space to) {
    Climber& climber = state_.climber(seat);
    emit(Moved{seat, to, Travel::fall});
    while (!is_out(seat) && climber.at != to) enter(seat, climber.at->shifted(0, -1));
    if (state_.terrain(to).ledge) climber.falling = false;
}

void Effects::push(Seat seat, int steps, Direction toward) {
    for (int step = 0; step < steps && !is_out(seat); ++step) {
        const Space next = neighbour(*state_.climber(seat).at, toward);
        if (!state_.giant().contains(next)) break;
        emit(Moved{seat, next, Travel::push});
        enter(seat, next);
    }
    come_to_rest(seat);
}

void Effects::strike(Seat seat, Space space, int force) {
    const std::size_t at = *state_.crystal_at(space);
    const Crystal crystal = state_.crystals[at];
    const int left = std::max(0, crystal.value - force);
    emit(Struck{seat, space, left});
    state_.crystals[at].value = static_cast<std::uint8_t>(left);
    if (left == 0) state_.crystals.take(at);
    // The win comes first, so the last strike gives no blight.
    if (state_.crystals.empty()) return end_game(true);
    if (crystal.blighted) harm(seat, Effect::blight, 1);
    set_off(*this, Trigger::struck, seat, space);
    if (left > 0) return;
    const auto is_later = [&](const Crystal& each) { return each.order > crystal.order && !state_.is_sealed(each); };
    if (crystal.order > 0 && std::ranges::any_of(state_.crystals, is_later)) emit(Unsealed{});
    set_off(*this, Trigger::crystal_broken, seat, space);
}

void Effects::harm(Seat seat, Effect kind, int amount) {
    Climber& climber = state_.climber(seat);
    if (kind == Effect::damage && climber.protection.damage) return emit(Shielded{seat, kind});
    (kind == Effect::damage ? climber.damage : climber.blight) += amount;
    report(seat, kind, amount);
    if (climber.harm() >= state_.rules().track_length) defeat(seat);
}

void Effects::relieve(Seat seat, Effect kind, int amount) {
    int& harm = kind == Effect::heal ? state_.climber(seat).damage : state_.climber(seat).blight;
    const int relief = std::min(amount, harm);
    harm -= relief;
    report(seat, kind, relief);
}

void Effects::lose_grip(Seat seat, int count) {
    Climber& climber = state_.climber(seat);
    if (climber.protection.grip) return emit(Shielded{seat, Effect::lose_grip});
    const int lost = at_most(count, climber.deck);
    for (int done = 0; done < lost; ++done) climber.discard.push_back(climber.deck.pop_back());
    report(seat, Effect::lose_grip, lost);
    if (climber.deck.empty() && has_no_hold(state_, seat)) begin_fall(seat);
}

void Effects::regain_grip(Seat seat, int count) {
    Climber& climber = state_.climber(seat);
    const int regained = at_most(count, climber.discard);
    for (int done = 0; done < regained; ++done) {
        climber.deck.push_front(climber.discard.take(state_.chance.deck(seat).below(climber.discard.size())));
    }
    report(seat, Effect::regain_grip, regained);
}

void Effects::draw(Seat seat, int count) {
    Climber& climber = state_.climber(seat);
    const int drawn = at_most(count, climber.deck);
    for (int done = 0; done < drawn; ++done) climber.hand.push_back(climber.deck.pop_back());
    report(seat, Effect::draw, drawn);
    if (has_no_hold(state_, seat)) begin_fall(seat);
}

void Effects::injure(Seat seat) {
    if (state_.injury_deck.empty()) return harm(seat, Effect::damage, 1);
    const InjuryId injury = state_.injury_deck.pop_back();
    state_.climber(seat).injuries.push_back(injury);
    emit(Injured{seat, injury});
}

void Effects::cure(Seat seat, int count) {
    Injuries& injuries = state_.climber(seat).injuries;
    const int cured = at_most(count, injuries);
    for (int done = 0; done < cured; ++done) state_.injury_deck.push_front(injuries.take(0));
    report(seat, Effect::cure, cured);
}

void Effects::defeat(Seat seat) {
    Climber& climber = state_.climber(seat);
    climber.defeated = true;
    climber.falling = false;
    climber.at.reset();
    for (const SkillId card : std::exchange(climber.hand, {})) climber.discard.push_back(card);
    emit(Defeated{seat});
    if (!state_.tokens.empty()) {
        state_.tokens.erase_if([&](const Token& token) { return token.owner == seat; });
        drop_whoever_has_no_hold();
    }

    if (!state_.final_turns) {
        state_.final_turns.emplace();
        for (const Seat survivor : state_.survivors()) state_.final_turns->owed.add(survivor);
    } else if (seat != state_.active || !state_.final_turns->under_way) {
        state_.final_turns->owed.remove(seat);
    }
    if (state_.survivors().empty()) end_game(false);
}

void Effects::end_game(bool won) {
    state_.phase = won ? Phase::won : Phase::lost;
    emit(Ended{won});
}

}  // namespace gamenight::wilds
