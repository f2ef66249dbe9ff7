// What a step can do, with one row of facts for each. The reader, the editor, fair undo and the bots all read the row.
#pragma once

#include <array>

#include "core/ids.hpp"
#include "core/reveal.hpp"

namespace gamenight::wilds {

enum class Effect : std::uint8_t {
    damage,
    blight,
    lose_grip,
    injure,
    heal,
    cleanse,
    cure,
    regain_grip,
    focus,
    protect,
    draw,
    gain_ap,
    leap,
    strike,
    push,
    shoot,   // a strike from a distance
    pull,    // the target comes to the user
    join,    // the user goes to the target
    manual,  // the players do what its text says
    place,   // a token of the user's class
    noise,
    hush,
    spread,
    clear,
    rise,
    ebb,
    move_limbs,
    regrow,
    cover,
    cover_all,
    clear_all,
    harden,
    flee,
    chase,
    enrage,
    count,
};

enum class Purpose : std::uint8_t {
    lasting_harm,  // it fills the track, or may
    harm,
    heal,
    grip,
    protect,
    points,
    prepare,
    move,
    strike,
    cover,  // it changes the giant's cover
    board,  // or something else on the board
    other,
};

/// Whose steps it may be among.
enum class Owners : std::uint8_t {
    anywhere,
    climber,       // it needs a choice, or can be refused
    in_play,       // not the set-up, when nobody is at the table yet
    within_round,  // nor a round's end: a position cannot hold what it leaves, so the next save would lose it
    not_terrain,   // a space could set it off for ever, and at set-up nobody is on the board
    giant,         // a threat or a trigger
    deed,          // a trigger that a climber sets off, and that so has a space
    activation,    // a climber's, or the trigger that begins an activation
};

enum class Targets : std::uint8_t { none, self, another, one, any };

/// What is written in the step, or asked of the player, besides a target.
struct Takes {
    enum : std::uint8_t { none = 0, amount = 1, from = 2, toward = 4, text = 8, range = 16, space = 32 };
};

inline constexpr Reveal no_reveal;
inline constexpr Reveal injury_drawn = "wilds.reveal.injury";
inline constexpr Reveal grip_card_turned = "wilds.reveal.grip";

struct EffectFacts {
    Effect effect;
    std::string_view word;
    Purpose purpose;
    Owners owners;
    Targets targets;
    Reveal reveal;  // what it tells the table that was hidden, which stops a fair undo
    int dread;      // the half action points that a bot would pay to be spared one of it
    int taken;

    constexpr bool takes(int what) const { return (taken & what) != 0; }
};

// A row must state every fact, so that no step reveals nothing by default.
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wmissing-field-initializers"
// clang-format off
inline constexpr auto effect_facts = std::to_array<EffectFacts>({
    {Effect::damage,      "damage",      Purpose::lasting_harm, Owners::anywhere,       Targets::any,     no_reveal,         2, Takes::amount},
    {Effect::blight,      "blight",      Purpose::lasting_harm, Owners::anywhere,       Targets::any,     no_reveal,         4, Takes::amount},
    {Effect::lose_grip,   "lose-grip",   Purpose::harm,         Owners::anywhere,       Targets::any,     grip_card_turned,  1, Takes::amount},
    {Effect::injure,      "injure",      Purpose::lasting_harm, Owners::anywhere,       Targets::any,     injury_drawn,      4, Takes::amount},
    {Effect::heal,        "heal",        Purpose::heal,         Owners::anywhere,       Targets::any,     no_reveal,         0, Takes::amount},
    {Effect::cleanse,     "cleanse",     Purpose::heal,         Owners::anywhere,       Targets::any,     no_reveal,         0, Takes::amount},
    {Effect::cure,        "cure",        Purpose::heal,         Owners::anywhere,       Targets::any,     no_reveal,         0, Takes::amount},
    {Effect::regain_grip, "regain-grip", Purpose::grip,         Owners::anywhere,       Targets::any,     cards_shuffled,    0, Takes::amount},
    {Effect::focus,       "focus",       Purpose::prepare,      Owners::anywhere,       Targets::any,     no_reveal,         0, Takes::none},
    {Effect::protect,     "protect",     Purpose::protect,      Owners::within_round,   Targets::any,     no_reveal,         0, Takes::from},
    {Effect::draw,        "draw",        Purpose::prepare,      Owners::anywhere,       Targets::any,     card_drawn,        0, Takes::amount},
    {Effect::gain_ap,     "gain-ap",     Purpose::points,       Owners::activation,            Targets::one,     no_reveal,         0, Takes::amount},
    {Effect::leap,        "leap",        Purpose::move,         Owners::climber,        Targets::one,     no_reveal,         0, Takes::amount | Takes::space},
    {Effect::strike,      "strike",      Purpose::strike,       Owners::climber,        Targets::one,     no_reveal,         0, Takes::amount},
    {Effect::push,        "push",        Purpose::move,         Owners::not_terrain,    Targets::any,     no_reveal,         1, Takes::amount | Takes::toward},
    {Effect::shoot,       "shoot",       Purpose::strike,       Owners::climber,        Targets::self,    no_reveal,         0, Takes::amount | Takes::space | Takes::range},
    {Effect::pull,        "pull",        Purpose::other,        Owners::climber,        Targets::another, no_reveal,         0, Takes::none},
    {Effect::join,        "join",        Purpose::move,         Owners::climber,        Targets::another, no_reveal,         0, Takes::none},
    {Effect::manual,      "manual",      Purpose::other,        Owners::in_play,        Targets::none,    no_reveal,         0, Takes::text},
    {Effect::place,       "place",       Purpose::prepare,      Owners::climber,        Targets::self,    no_reveal,         0, Takes::space | Takes::range},
    {Effect::noise,       "noise",       Purpose::harm,         Owners::anywhere,       Targets::any,     no_reveal,         1, Takes::amount},
    {Effect::hush,        "hush",        Purpose::other,        Owners::anywhere,       Targets::any,     no_reveal,         0, Takes::amount},
    {Effect::spread,      "spread",      Purpose::cover,        Owners::giant,          Targets::none,    no_reveal,         0, Takes::amount},
    {Effect::clear,       "clear",       Purpose::cover,        Owners::deed,           Targets::none,    no_reveal,         0, Takes::amount},
    {Effect::rise,        "rise",        Purpose::cover,        Owners::giant,          Targets::none,    no_reveal,         0, Takes::amount},
    {Effect::ebb,         "ebb",         Purpose::cover,        Owners::giant,          Targets::none,    no_reveal,         0, Takes::amount},
    {Effect::move_limbs,  "move-limbs",  Purpose::board,        Owners::giant,          Targets::none,    no_reveal,         0, Takes::none},
    {Effect::regrow,      "regrow",      Purpose::board,        Owners::giant,          Targets::none,    no_reveal,         0, Takes::amount},
    {Effect::cover,       "cover",       Purpose::cover,        Owners::deed,           Targets::none,    no_reveal,         0, Takes::none},
    {Effect::cover_all,   "cover-all",   Purpose::cover,        Owners::giant,          Targets::none,    no_reveal,         0, Takes::none},
    {Effect::clear_all,   "clear-all",   Purpose::cover,        Owners::giant,          Targets::none,    no_reveal,         0, Takes::none},
    {Effect::harden,      "harden",      Purpose::board,        Owners::giant,          Targets::none,    no_reveal,         0, Takes::amount},
    {Effect::flee,        "flee",        Purpose::board,        Owners::deed,           Targets::none,    no_reveal,         0, Takes::amount},
    {Effect::chase,       "chase",       Purpose::board,        Owners::giant,          Targets::none,    no_reveal,         0, Takes::amount},
    {Effect::enrage,      "enrage",      Purpose::board,        Owners::giant,          Targets::none,    no_reveal,         0, Takes::amount},
});
// clang-format on
#pragma GCC diagnostic pop

static_assert(effect_facts.size() == index(Effect::count), "every Effect needs a row");
static_assert(
    [] {
        for (std::size_t at = 0; at < effect_facts.size(); ++at) {
            if (index(effect_facts[at].effect) != at) return false;
        }
        return true;
    }(),
    "the rows must be in the order of Effect");

constexpr const EffectFacts& facts_of(Effect effect) {
    return effect_facts[index(effect)];
}

constexpr bool has_amount(Effect effect) {
    return facts_of(effect).takes(Takes::amount);
}

constexpr bool is_harm(Effect effect) {
    return facts_of(effect).purpose == Purpose::lasting_harm || facts_of(effect).purpose == Purpose::harm;
}

constexpr bool changes_board(Effect effect) {
    return facts_of(effect).purpose == Purpose::cover || facts_of(effect).purpose == Purpose::board;
}

}  // namespace gamenight::wilds
