#include "games/wilds/bots/findings.hpp"

#include <algorithm>
#include <tuple>

namespace gamenight::wilds {
namespace {

/// Causes that read the same are one cause.
auto wording_of(const sim::Reason& cause) {
    return std::tuple(cause.phrase, cause.what != nullptr ? std::string_view(cause.what->english) : "", cause.n);
}

auto wording_of(const Defeats& defeats) {
    return wording_of(defeats.cause);
}

auto wording_of(const SourceHarm& harm) {
    return wording_of(harm.source);
}

auto wording_of(const Skipped& skipped) {
    return std::tie(skipped.step.owner->english, skipped.step.text->english);
}

template <class Counted>
void add_by_wording(std::vector<Counted>& all, const std::vector<Counted>& more) {
    for (const Counted& each : more) {
        const auto same =
            std::ranges::find_if(all, [&](const Counted& old) { return wording_of(old) == wording_of(each); });
        if (same == all.end()) {
            all.push_back(each);
        } else {
            same->count += each.count;
        }
    }
    std::ranges::sort(all, {}, [](const Counted& each) { return wording_of(each); });
}

int value_of_all(const auto& crystals) {
    int value = 0;
    for (const Crystal& crystal : crystals) value += crystal.value;
    return value;
}

/// Follows one climb's moves and events.
class ClimbObserver {
public:
    ClimbObserver(SeatSet followed, Findings& findings) : followed_(followed), findings_(findings) {}

    void note(const State& before, const Move& move, const Events& events) {
        if (!std::exchange(has_begun_, true)) begin(before);
        table_ = before;
        has_let_go_ = move.verb == Verb::let_go;
        note_cards_of(move);
        for (const Hit& hit : hits_in(before, events)) note_harm(hit);
        for (const Event& event : events) std::visit(*this, event);
    }

    const Ordeal& ordeal() const { return ordeal_; }

    void operator()(const BoardChanged& event) {
        if (event.how == Effect::move_limbs) table_.pose = table_.giant().pose_after(table_.pose);
    }
    void operator()(const Moved& event) {
        table_.climber(event.seat).at = event.to;
        if (event.how != Travel::ride) warm(event.seat, &Heat::went);
    }
    void operator()(const FallBegan& event) {
        warm(event.seat, &Heat::fell);
        const bool had_a_hold = !table_.terrain(*table_.climber(event.seat).at).air;
        if (had_a_hold && !has_let_go_ && followed_.contains(event.seat)) ++ordeal_.slips;
    }
    void operator()(const Defeated& event) {
        warm(event.seat, &Heat::defeated);
        give_up_hand(event.seat);
    }
    void operator()(const Ended& /*event*/) {
        for (const Seat seat : table_.survivors()) give_up_hand(seat);
    }
    void operator()(const LeftToPlayers& event) {
        for (Skipped& each : findings_.skipped) each.count += each.step.text == event.text ? 1 : 0;
    }
    void operator()(const auto& /*event*/) {}

private:
    void begin(const Table& opening) {
        for (const ManualStep& step : manual_steps(opening)) findings_.skipped.push_back({step});
        for (const Seat seat : opening.survivors()) {
            if (!followed_.contains(seat)) continue;
            for (const SkillId card : opening.climber(seat).deck) findings_.cards.try_emplace(card);
        }
    }

    void note_harm(const Hit& hit) {
        Climber& climber = table_.climber(hit.seat);
        climber.damage += static_cast<int>(hit.harm.damage);
        climber.blight += static_cast<int>(hit.harm.blight);
        if (hit.defeats && ordeal_.on_track == Harm{}) {
            ordeal_.on_track = {static_cast<std::size_t>(climber.damage), static_cast<std::size_t>(climber.blight)};
            ordeal_.percent_standing = 100 * value_of_all(table_.crystals) / value_of_all(table_.giant().crystals);
        }
        if (hit.harm == Harm{} || !followed_.contains(hit.seat)) return;
        add_harm(ordeal_.harm, {{hit.source, hit.harm}});
        findings_.harm_by_turn[std::max(1, table_.turn)] += hit.harm;
    }

    void note_cards_of(const Move& move) {
        if (move.verb == Verb::eat || move.verb == Verb::throw_mushroom) return;
        const auto use = move.verb == Verb::activate ? &CardUse::points
                         : move.verb == Verb::skill  ? &CardUse::skill
                                                     : &CardUse::unused;
        const Cards hand = std::exchange(table_.climber(move.seat).hand, {});
        for (std::size_t at = 0; at < hand.size(); ++at) {
            if (!move.items.contains(static_cast<std::uint8_t>(at))) {
                table_.climber(move.seat).hand.push_back(hand[at]);
            } else if (followed_.contains(move.seat)) {
                ++(findings_.cards[hand[at]].*use);
            }
        }
    }

    void give_up_hand(Seat seat) {
        if (!followed_.contains(seat)) return;
        for (const SkillId card : std::exchange(table_.climber(seat).hand, {})) ++findings_.cards[card].unused;
    }

    void warm(Seat seat, std::size_t Heat::*kind) {
        const std::optional<Space> at = table_.climber(seat).at;
        if (!at || !followed_.contains(seat)) return;
        ++(findings_.heat[table_.giant_id][table_.giant().carried(*at, table_.pose, first_pose)].*kind);
    }

    SeatSet followed_;
    Findings& findings_;
    Table table_;  // as it was before the move, with the figures, hands and pose kept up through its events
    Ordeal ordeal_;
    bool has_begun_ = false;
    bool has_let_go_ = false;
};

}  // namespace

void add_harm(HarmBySource& all, const HarmBySource& more) {
    add_by_wording(all, more);
    std::ranges::stable_sort(all, std::greater{}, [](const SourceHarm& each) { return each.count.total(); });
}

Harm harm_from(const HarmBySource& all, const sim::Reason& source) {
    const auto found =
        std::ranges::find_if(all, [&](const SourceHarm& each) { return wording_of(each) == wording_of(source); });
    return found == all.end() ? Harm{} : found->count;
}

Endings& Endings::operator+=(const Endings& other) {
    won += other.won;
    lost += other.lost;
    return *this;
}

CardUse& CardUse::operator+=(const CardUse& other) {
    points += other.points;
    skill += other.skill;
    unused += other.unused;
    return *this;
}

Heat& Heat::operator+=(const Heat& other) {
    for (const auto& kind : heat_kinds) this->*kind.value += other.*kind.value;
    return *this;
}

Findings& Findings::operator+=(const Findings& other) {
    lengths += other.lengths;
    team += other.team;
    sim::add_by_key(turns, other.turns);
    add_harm(harm, other.harm);
    sim::add_by_key(harm_by_turn, other.harm_by_turn);
    sim::add_by_key(cards, other.cards);
    for (const auto& [giant, map] : other.heat) sim::add_by_key(heat[giant], map);
    add_by_wording(skipped, other.skipped);
    add_by_wording(defeats, other.defeats);
    std::ranges::sort(defeats, [](const Defeats& a, const Defeats& b) {
        return a.count != b.count ? a.count > b.count : wording_of(a) < wording_of(b);
    });
    return *this;
}

std::pair<Climb, Ordeal> observe_climb(const Content& content, const Setup& setup, sim::Level level, std::uint64_t seed,
                                       SeatSet followed, bool times_decisions, Findings& findings) {
    Findings own;
    ClimbObserver observer(followed, own);
    const auto note = [&](const State& before, const sim::Advice<Move>& advice, const Events& events) {
        observer.note(before, advice.move, events);
    };
    const Climb climb =
        play_climb(content, setup, level, seed, {times_decisions ? &own.team.decision_seconds : nullptr, note});
    own.lengths = sim::length_of(climb, climb.outcome != Climb::Outcome::unfinished);
    if (climb.outcome == Climb::Outcome::won) own.team.wins = own.turns[climb.turns].won = 1;
    if (climb.outcome == Climb::Outcome::lost) {
        own.turns[climb.turns].lost = 1;
        own.defeats.push_back({climb.cause, 1});
    }
    own.harm = observer.ordeal().harm;
    findings += own;
    return {climb, observer.ordeal()};
}

}  // namespace gamenight::wilds
