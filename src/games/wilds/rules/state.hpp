#pragma once

#include <optional>

#include "core/fixed_vector.hpp"
#include "core/random.hpp"
#include "games/wilds/rules/content.hpp"

namespace gamenight::wilds {

/// The top of a pile is its back.
using Cards = FixedVector<SkillId, max_cards>;
using Injuries = FixedVector<InjuryId, max_injuries>;
using Seats = FixedVector<Seat, max_seats>;

struct Climber {
    CharacterId character{};
    ClassId climber_class{};
    std::optional<Space> at;  // none before being placed, and after defeat
    Cards hand;
    Cards deck;
    Cards discard;
    FixedVector<MushroomId, max_carried> mushrooms;
    Injuries injuries;  // the oldest first
    int damage = 0;
    int blight = 0;
    int noise = 0;
    Protection protection;
    bool focused = false;
    bool ability_used = false;
    bool falling = false;
    bool defeated = false;

    int harm() const { return damage + blight; }
    bool operator==(const Climber&) const = default;
};

struct ThreatCard {
    ThreatId id{};
    bool enraged = false;

    bool operator==(const ThreatCard&) const = default;
};

struct Site {
    Space at{};
    MushroomId mushroom{};

    bool operator==(const Site&) const = default;
};

/// One that is a ledge makes its space one. Any other is used up by the first climber who enters.
struct Token {
    Space at{};
    TerrainId kind{};
    Seat owner{};

    bool operator==(const Token&) const = default;
};

using Tokens = FixedVector<Token, max_seats * tokens_of_a_class>;  // the oldest first
using Mutations = FixedVector<MutationId, max_mutations>;

enum class Phase : std::uint8_t {
    placing,
    activating,  // the threat is revealed, and a card is yet to go in the slot
    acting,
    refilling,  // the threat is resolved
    closing,    // the refill is done, and the turn waits only for falls
    won,
    lost,
};

/// The turns that remain after a defeat.
struct FinalTurns {
    SeatSet owed{};
    bool under_way = false;  // false in the turn of the defeat, which is not one of them

    bool operator==(const FinalTurns&) const = default;
};

struct Table {
    const Content* content = nullptr;
    GiantId giant_id{};
    FixedVector<Climber, max_seats> climbers;
    FixedVector<Crystal, max_crystals> crystals;
    FixedVector<Site, max_sites> sites;
    FixedVector<ThreatCard, max_threats> threats;  // this round's unresolved cards, leftmost first
    Injuries injury_deck;
    Mutations mutations;
    Tokens tokens;
    std::optional<Space> pursuer;
    SpaceSet marks;
    SpaceSet covered;  // by the giant's cover
    Pose pose = first_pose;
    int turn = 1;
    int round = 1;
    int rage_step = 0;
    int ap = 0;
    std::optional<SkillId> slot;
    std::optional<FinalTurns> final_turns;
    Seat active{};
    Phase phase = Phase::placing;

    const Rules& rules() const { return giant().rules; }
    const Giant& giant() const { return content->giants[giant_id]; }
    const Terrain& terrain(Space space) const {
        for (const Token& token : tokens) {
            if (token.at == space && content->terrain[token.kind].ledge) return content->terrain[token.kind];
        }
        return content->terrain[covered.contains(space) ? *giant().cover : giant().terrain_at(space, pose)];
    }

    std::size_t seat_count() const { return climbers.size(); }
    Climber& climber(Seat seat) { return climbers[index(seat)]; }
    const Climber& climber(Seat seat) const { return climbers[index(seat)]; }
    const std::optional<Ability>& ability(Seat seat) const {
        return content->characters[climber(seat).character].ability;
    }

    bool is_over() const { return phase == Phase::won || phase == Phase::lost; }
    /// The climb is lost unless it is won in this turn.
    bool is_last_turn() const { return final_turns && final_turns->under_way && final_turns->owed == SeatSet(active); }
    bool threat_is_revealed() const { return phase == Phase::activating || phase == Phase::acting; }
    const ThreatSide& side_of(ThreatCard card) const;

    /// Those not defeated, in turn order from the active one.
    Seats survivors() const;

    /// Positions in `crystals`, `sites` and `tokens`.
    std::optional<std::size_t> crystal_at(Space space) const;
    std::optional<std::size_t> site_at(Space space) const;
    std::optional<std::size_t> token_at(Space space) const;

    bool has_ledge_token(Space space) const {
        const auto at = token_at(space);
        return at && content->terrain[tokens[*at].kind].ledge;
    }

    /// Whether a twin of it is broken, and so may grow back.
    bool stands_alone(const Crystal& crystal) const;
    /// Whether this printed crystal is broken while a twin of it is not.
    bool is_missed_twin(const Crystal& printed) const;

    /// A crystal cannot be struck while one of a lower order is left.
    bool is_sealed(const Crystal& crystal) const;

    /// How many rows, from the ground up, are covered from side to side.
    int flooded_rows() const;

    bool operator==(const Table&) const = default;
};

/// A stream for each use of chance, so that two climbers compared on one seed meet the same threats.
struct Chance {
    static constexpr std::size_t stream_count = 2 + max_seats;

    std::uint64_t seed = 0;
    std::array<Random, stream_count> streams{};

    static Chance from_seed(std::uint64_t seed) { return {seed, Random::streams<stream_count>(seed)}; }

    Random& threats() { return streams[0]; }
    Random& setup() { return streams[1]; }
    Random& deck(Seat seat) { return streams[2 + index(seat)]; }

    bool operator==(const Chance&) const = default;
};

struct State : Table {
    Chance chance;

    bool operator==(const State&) const = default;
};

/// The seat that must decide, or none when the game is over.
std::optional<Seat> to_move(const Table& table);

bool is_anyone_falling(const Table& table);

/// The faller who decides next.
std::optional<Seat> first_faller(const Table& table);

/// The whole party, or nobody.
inline SeatSet winners(const Table& table) {
    return table.phase == Phase::won ? SeatSet::everyone() : SeatSet();
}

}  // namespace gamenight::wilds
