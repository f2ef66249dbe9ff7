// The card language: what a card's steps and abilities are made of. docs/cards.md describes it for those who write
// cards.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/localised.hpp"
#include "games/kilta/rules/types.hpp"

namespace gamenight::kilta {

/// What `as` has named, by its place among the names of a card.
enum class Name : std::uint8_t {};
inline constexpr Name no_name{UINT8_MAX};
inline constexpr Name this_card{UINT8_MAX - 1};

struct Who {
    enum class Kind : std::uint8_t {
        you,
        // Those at whom the card is aimed.
        opponent,
        anyone,
        opponents,
        // These need no choice.
        each_opponent,
        everyone,
        next,
        previous,
        active,
        owner,  // of the cards that the step takes
        named,
    };

    Kind kind = Kind::you;
    Name name = no_name;

    bool is_target() const { return kind == Kind::opponent || kind == Kind::anyone || kind == Kind::opponents; }
    bool is_several() const { return kind == Kind::opponents || kind == Kind::each_opponent || kind == Kind::everyone; }
};

/// Where cards come from or go to.
struct Pile {
    enum class Kind : std::uint8_t { zone, newest_stack, named, rolled };

    Kind kind = Kind::zone;
    Zone zone = Zone::hand;
    Name name = no_name;  // of the cards, or of the roll whose face is a place
    DieId die{};
    Who of{};

    bool is(Zone other) const { return kind == Kind::zone && zone == other; }
    bool is_this() const { return kind == Kind::named && name == this_card; }
};

struct Amount;
using MaybeAmount = std::shared_ptr<const Amount>;

enum class CardKind : std::uint8_t { any, junk, animal, technique, passive };

/// A filter with every number and name worked out.
struct Match {
    SetId set = any_set;
    CardId card = no_card;
    CardKind kind = CardKind::any;
    bool is_negated = false;
    std::int8_t least = 0;  // printed value
    std::int8_t most = INT8_MAX;

    bool operator==(const Match&) const = default;
};

struct Filter {
    /// A set or a card that is known only in play: one that a player has named, or that of some named cards.
    struct Like {
        Name name = no_name;
        bool is_of_cards = false;
    };

    Match fixed{};
    Like set{};
    Like card{};
    MaybeAmount least{};
    MaybeAmount most{};

    bool is_fixed() const { return set.name == no_name && card.name == no_name && !least && !most; }
    bool is_open() const { return is_fixed() && fixed == Match{}; }
    bool is_this() const {
        return card.name == this_card && set.name == no_name && !least && !most && fixed == Match{};
    }
};

enum class Measure : std::uint8_t {
    constant,
    number,
    roll,
    count,
    value,
    highest,
    lowest,
    sets,
    stacks,
    players,
    counter
};

/// The measure is multiplied, divided, added to and capped, in that order.
struct Amount {
    Measure measure = Measure::constant;
    int n = 0;
    Pile pile{};  // its `name`, `die` and `of` serve the measures that count no cards too
    Filter only{};
    std::size_t depth = 0;
    CounterId counter{};
    MaybeAmount times{};
    int divisor = 1;
    bool rounds_up = false;
    MaybeAmount plus{};
    MaybeAmount minus{};
    MaybeAmount cap{};

    bool is_plain() const { return !times && divisor == 1 && !plus && !minus && !cap; }
    bool is_fixed() const { return measure == Measure::constant && is_plain(); }
};

/// One amount, or with a `most` a choice among several.
struct Range {
    Amount least{.n = 1};
    MaybeAmount most{};
    bool is_all = false;

    bool is_fixed() const { return !is_all && !most && least.is_fixed(); }
};

struct Condition {
    enum class Kind : std::uint8_t { compare, did, face, all, any, none };

    Kind kind = Kind::compare;
    Amount amount{};  // for a face, the roll
    MaybeAmount at_least{};
    MaybeAmount at_most{};
    std::string face{};
    std::vector<Condition> parts{};
};

enum class Picking : std::uint8_t { top, bottom, random, chosen, slot };

struct Selection {
    Pile pile{};
    Range n{};
    Picking pick = Picking::top;
    std::size_t slot = 0;
    std::size_t depth = 0;  // with 0, the whole pile
    Filter only{};
    Who by{};
    bool is_ordered = false;
    bool is_used = false;  // so that a chameleon copies

    bool is_chosen() const { return pick == Picking::chosen && !n.is_all; }
};

struct Destination {
    enum class End : std::uint8_t { top, bottom, shuffled };

    Pile pile{};
    End end = End::top;
};

enum class Quantity : std::uint8_t {
    value,
    price,
    stack_total,
    hand_size,
    refill,  // the most cards that it draws
    winning_stacks,
    // Permissions.
    buy_from_bin,
    overpay,
    throw_junk,
    junk_in_stack,
    mixed_sets,
    recall,
    build_again,
    // Bans.
    no_buying,
    no_building,
    no_playing,
    no_restocking,
    no_harm,  // to the player whose card says so
};

constexpr bool is_ban(Quantity quantity) {
    return quantity >= Quantity::no_buying;
}

enum class Operation : std::uint8_t { add, times, set, stretch, between, allow };
enum class Purpose : std::uint8_t { any, paying, building };

struct Change {
    Quantity quantity{};
    Operation operation{};
    Purpose when = Purpose::any;
    Range amount{};
    Filter only{};
    Who affects{};
};

/// What sets off an ability, or wakes a waiting card.
enum class Occasion : std::uint8_t {
    turn_start,
    before_refill,
    after_refill,
    turn_end,
    purchase,
    build,
    technique,
    inventory,
    // These happen to the card itself, wherever it lies.
    bought,
    paid_with,
    built_with,
    thrown,
};

constexpr bool is_own(Occasion occasion) {
    return occasion >= Occasion::bought;
}

struct Cue {
    enum class Actor : std::uint8_t { you, opponent, anyone };

    Occasion occasion{};
    Actor by = Actor::you;
    Filter only{};  // one of the occasion's cards must pass it
};

enum class Naming : std::uint8_t { number, set, card, player };

enum class Block : std::uint8_t {
    move,
    swap,
    look,
    show,
    guess,
    perform,
    shuffle,
    fill_market,
    build,
    change,
    count,
    pay,
    roll,
    name,
    act_again,
    end_turn,
    wait,
    manual,
    steps,
    branch,
    may,
    one_of,
    repeat,
    for_each,
};

struct Step;
using Steps = std::vector<Step>;

/// Its block's row in `block_facts` says which of the members it has.
struct Step {
    Block block{};
    bool if_done = false;
    std::optional<Condition> guard{};
    std::optional<Selection> cards{};
    std::optional<Selection> with{};
    std::optional<Destination> to{};
    std::optional<Destination> rest{};
    bool is_face_down = false;
    Change change{};  // its operation and amount serve a counter too
    std::optional<Range> n{};
    Who who{};                   // whose deck or counter it is, or whom the step goes through or picks from
    Who by{};                    // who decides
    std::optional<Who> other{};  // who gets what a counter gives, or may not be named
    int most_targets = static_cast<int>(max_seats) - 1;
    bool is_backwards = false;  // round the table, or of a counter that goes down
    std::optional<CounterId> counter{};
    DieId die = usual_die;
    Naming naming{};
    std::optional<Cue> until{};
    std::optional<Condition> test{};
    std::vector<Steps> branches{};
    std::vector<std::optional<Condition>> option_guards{};
    std::vector<Localised> texts{};  // one for each branch, or of a manual step
    Name as = no_name;
    Name list = no_name;  // of the cards that a loop goes through, or that a swap brings

    // The reader works these out.
    std::optional<Who> aim{};   // the first target that it or a step within it speaks of
    std::optional<Who> each{};  // it is done once for each of these players
    bool consults = false;      // its outcome rests on chance, or on cards that its player cannot see
};

/// Where a card must lie for an ability to work.
enum class Post : std::uint8_t { hand, discard, stall, newest_stack, waiting, market, bin, game };

struct Ability {
    enum class Kind : std::uint8_t { change, use, trigger };

    Kind kind{};
    Post post = Post::hand;
    std::optional<Condition> guard{};
    Change change{};
    Cue on{};
    Steps steps{};
    Name as = no_name;

    // `study` works these out.
    bool is_trait = false;       // the card's traits have it, so nothing need look for it in play
    bool is_plain_gain = false;  // it only adds to a counter, so there is no point in asking when
};

/// Visits the steps, and those within them.
void for_each_step(const Steps& steps, const auto& visit) {
    for (const Step& step : steps) {
        visit(step);
        for (const Steps& branch : step.branches) for_each_step(branch, visit);
    }
}

}  // namespace gamenight::kilta
