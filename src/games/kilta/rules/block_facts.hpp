// One row for each block, and one for each key. The reader, the schema, the workshop's forms and the rules text follow
// them.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "games/kilta/rules/blocks.hpp"

namespace gamenight::kilta {

/// What is written under a key.
enum class Written : std::uint8_t {
    flag,
    small_number,
    name,
    text,
    source,
    target,
    deck,
    who,
    actor,
    range,
    amount,
    pick,
    end,
    filter,
    selection,
    condition,
    conditions,
    card_kind,
    set_id,
    card_id,
    quantity,
    permission,
    ban,
    purpose,
    counter,
    die,
    naming,
    occasion,
    post,
    copy_source,
    steps,
    options,
};

struct KeyFacts {
    std::string_view key;
    Written written;
    bool is_required = false;
};

using Keys = std::span<const KeyFacts>;

struct BlockFacts {
    Block block;
    std::string_view word;
    /// Doing it counts as doing something for the step around it. Naming a number does not.
    bool is_deed;
    std::array<Keys, 4> keys{};
};

namespace keys {

using enum Written;
template <std::size_t Count>
using Of = std::array<KeyFacts, Count>;

inline constexpr Of<3> common{{{"if_done", flag}, {"if", condition}, {"up_to", small_number}}};
inline constexpr Of<1> from{{{"from", source, true}}};
inline constexpr Of<1> maybe_from{{{"from", source}}};
inline constexpr Of<9> picking{{{"of", who},
                                {"n", range},
                                {"pick", pick},
                                {"depth", small_number},
                                {"only", filter},
                                {"by", who},
                                {"ordered", flag},
                                {"used", flag},
                                {"as", name}}};
inline constexpr Of<4> to{{{"to", target, true}, {"to_of", who}, {"at", end}, {"face_down", flag}}};
inline constexpr Of<3> rest{{{"rest", target}, {"rest_of", who}, {"rest_at", end}}};
inline constexpr Of<3> with{{{"with", selection, true}, {"with_as", name}, {"face_down", flag}}};
inline constexpr Of<1> guess{{{"guesser", who}}};
inline constexpr Of<2> shuffle{{{"pile", deck}, {"of", who}}};
inline constexpr Of<10> change{{{"change", quantity},
                                {"allow", permission},
                                {"forbid", ban},
                                {"add", range},
                                {"times", range},
                                {"set", range},
                                {"stretch", amount},
                                {"between", range},
                                {"when", purpose},
                                {"affects", who}}};
inline constexpr Of<8> count{{{"counter", counter, true},
                              {"of", who},
                              {"add", range},
                              {"subtract", range},
                              {"set", range},
                              {"give", range},
                              {"to_of", who},
                              {"as", name}}};
inline constexpr Of<4> pay{{{"n", range, true}, {"counter", counter}, {"by", who}, {"as", name}}};
inline constexpr Of<3> roll{{{"die", die}, {"by", who}, {"as", name, true}}};
inline constexpr Of<6> announce{
    {{"what", naming, true}, {"n", range}, {"among", who}, {"except", who}, {"by", who}, {"as", name, true}}};
inline constexpr Of<5> wait{{{"until", occasion}, {"by", actor}, {"only", filter}, {"pay", amount}, {"as", name}}};
inline constexpr Of<1> manual{{{"text", text, true}}};
inline constexpr Of<1> body{{{"steps", steps, true}}};
inline constexpr Of<3> branch{{{"test", condition, true}, {"then", steps}, {"else", steps}}};
inline constexpr Of<3> may{{{"else", steps}, {"by", who}, {"text", text}}};
inline constexpr Of<2> one_of{{{"options", options, true}, {"by", who}}};
inline constexpr Of<2> repeat{{{"n", range}, {"while", condition}}};
inline constexpr Of<2> each{{{"player", who}, {"backwards", flag}}};

// Of abilities.
inline constexpr Of<2> ability{{{"while", post}, {"if", condition}}};
inline constexpr Of<2> lasting{{{"only", filter}, {"n", amount}}};
inline constexpr Of<1> use{{{"use", steps, true}}};
inline constexpr Of<5> trigger{
    {{"on", occasion, true}, {"by", actor}, {"only", filter}, {"as", name}, {"steps", steps, true}}};
inline constexpr Of<1> copies{{{"copies", copy_source, true}}};

// Of the values that are objects.
inline constexpr Of<9> measures{{{"count", source},
                                 {"value", source},
                                 {"highest", source},
                                 {"lowest", source},
                                 {"sets", source},
                                 {"stacks", who},
                                 {"players", who},
                                 {"counter", counter},
                                 {"number", amount}}};
inline constexpr Of<9> arithmetic{{{"of", who},
                                   {"only", filter},
                                   {"depth", small_number},
                                   {"times", amount},
                                   {"divide", small_number},
                                   {"round_up", flag},
                                   {"plus", amount},
                                   {"minus", amount},
                                   {"cap", amount}}};
inline constexpr Of<2> bounds{{{"min", amount}, {"max", amount}}};
inline constexpr Of<3> comparison{{{"at_least", amount}, {"at_most", amount}, {"is", amount}}};
inline constexpr Of<3> logic{{{"all", conditions}, {"any", conditions}, {"not", condition}}};
inline constexpr Of<5> match{
    {{"kind", card_kind}, {"set", set_id}, {"card", card_id}, {"value", range}, {"not", flag}}};
inline constexpr Of<3> option{{{"text", text}, {"if", condition}, {"steps", steps, true}}};

}  // namespace keys

inline constexpr auto block_facts = std::to_array<BlockFacts>({
    {Block::move, "move", true, {keys::from, keys::picking, keys::to, keys::rest}},
    {Block::swap, "swap", true, {keys::from, keys::picking, keys::with}},
    {Block::look, "look", true, {keys::from, keys::picking}},
    {Block::show, "show", true, {keys::from, keys::picking}},
    {Block::guess, "guess", true, {keys::from, keys::picking, keys::guess}},
    {Block::perform, "perform", true, {keys::from, keys::picking}},
    {Block::shuffle, "shuffle", true, {keys::shuffle}},
    {Block::fill_market, "fill-market", true},
    {Block::build, "build", true, {keys::maybe_from, keys::picking, keys::rest}},
    {Block::change, "change", true, {keys::change, keys::maybe_from, keys::picking}},
    {Block::count, "count", true, {keys::count}},
    {Block::pay, "pay", true, {keys::pay}},
    {Block::roll, "roll", false, {keys::roll}},
    {Block::name, "name", false, {keys::announce}},
    {Block::act_again, "act-again", true},
    {Block::end_turn, "end-turn", true},
    {Block::wait, "wait", true, {keys::wait}},
    {Block::manual, "manual", true, {keys::manual}},
    {Block::steps, "steps", true, {keys::body}},
    {Block::branch, "if", true, {keys::branch}},
    {Block::may, "may", true, {keys::body, keys::may}},
    {Block::one_of, "one-of", true, {keys::one_of}},
    {Block::repeat, "repeat", true, {keys::repeat, keys::body}},
    {Block::for_each, "for-each", true, {keys::each, keys::maybe_from, keys::picking, keys::body}},
});

static_assert(
    [] {
        for (std::size_t at = 0; at < block_facts.size(); ++at) {
            if (index(block_facts[at].block) != at) return false;
        }
        return block_facts.back().block == Block::for_each;
    }(),
    "each block has its row, in their order");

constexpr const BlockFacts& facts_of(Block block) {
    return block_facts[index(block)];
}

inline std::vector<KeyFacts> joined(std::span<const Keys> groups) {
    std::vector<KeyFacts> all;
    for (const Keys group : groups) all.insert(all.end(), group.begin(), group.end());
    return all;
}

/// All that a step of this block may have besides `do`.
inline std::vector<KeyFacts> keys_of(Block block) {
    std::vector<KeyFacts> all = joined(facts_of(block).keys);
    all.insert(all.end(), keys::common.begin(), keys::common.end());
    return all;
}

/// Of a value that is written as an object. None if it never is.
inline std::vector<KeyFacts> keys_of(Written written) {
    const auto of = [](std::initializer_list<Keys> groups) { return joined({groups.begin(), groups.size()}); };
    switch (written) {
        case Written::amount: return of({keys::measures, keys::arithmetic});
        case Written::range: return of({keys::bounds, keys::measures, keys::arithmetic});
        case Written::condition: return of({keys::measures, keys::comparison, keys::arithmetic, keys::logic});
        case Written::filter: return of({keys::match});
        case Written::selection: return of({keys::from, Keys(keys::picking).first(keys::picking.size() - 1)});
        case Written::options: return of({keys::option});
        default: return {};
    }
}

inline std::vector<KeyFacts> keys_of(Ability::Kind kind) {
    using Groups = std::array<Keys, 3>;
    return joined(kind == Ability::Kind::change ? Groups{keys::change, keys::lasting, keys::ability}
                  : kind == Ability::Kind::use  ? Groups{keys::use, keys::ability}
                                                : Groups{keys::trigger, keys::ability});
}

}  // namespace gamenight::kilta
