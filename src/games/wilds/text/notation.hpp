#pragma once

#include "games/wilds/rules/move.hpp"
#include "games/wilds/rules/state.hpp"
#include "text/spellings.hpp"
#include "text/tokens.hpp"

namespace gamenight::wilds {

inline constexpr auto verb_words = std::to_array<text::Spelling<Verb>>({
    {"climb", Verb::climb},
    {"jump", Verb::jump},
    {"glide", Verb::glide},
    {"strike", Verb::strike},
    {"rest", Verb::rest},
    {"mend", Verb::mend},
    {"start", Verb::start},
    {"activate", Verb::activate},
    {"end", Verb::end},
    {"refill", Verb::refill},
    {"refill-all", Verb::refill_all},
    {"fall", Verb::fall},
    {"skill", Verb::skill},
    {"ability", Verb::ability},
    {"let-go", Verb::let_go},
    {"pick", Verb::pick},
    {"eat", Verb::eat},
    {"throw", Verb::throw_mushroom},
});

inline constexpr auto effect_words = [] {
    text::Spellings<Effect, effect_facts.size()> words{};
    for (const EffectFacts& facts : effect_facts) words[index(facts.effect)] = {facts.word, facts.effect};
    return words;
}();

inline constexpr auto condition_words = std::to_array<text::Spelling<Condition>>({
    {"falling", Condition::falling},
    {"focused", Condition::focused},
    {"hurt", Condition::hurt},
    {"on-ledge", Condition::on_ledge},
    {"off-ledge", Condition::off_ledge},
    {"covered", Condition::covered},
    {"high", Condition::high},
    {"on-ground", Condition::on_ground},
});

/// The actions whose cost is one number in the rules.
inline constexpr auto cost_words = std::to_array<text::Spelling<int Rules::*>>({
    {"climb", &Rules::climb_cost},
    {"jump", &Rules::jump_cost},
    {"rest", &Rules::rest_cost},
    {"mend", &Rules::mend_cost},
});

inline constexpr auto trigger_words = std::to_array<text::Spelling<Trigger>>({
    {"setup", Trigger::setup},
    {"activated", Trigger::activated},
    {"moved", Trigger::moved},
    {"struck", Trigger::struck},
    {"crystal_broken", Trigger::crystal_broken},
    {"skill_played", Trigger::skill_played},
    {"rested", Trigger::rested},
    {"after_threat", Trigger::after_threat},
    {"round_end", Trigger::round_end},
});

inline constexpr auto who_words = std::to_array<text::Spelling<Who>>({
    {"self", Who::self},
    {"ally", Who::ally},
    {"anyone", Who::anyone},
    {"same", Who::same},
    {"active", Who::active},
    {"marked", Who::marked},
    {"all", Who::all},
    {"highest", Who::highest},
    {"loudest", Who::loudest},
});

inline constexpr auto direction_words = std::to_array<text::Spelling<Direction>>({
    {"left", Direction::left},
    {"right", Direction::right},
    {"up", Direction::up},
    {"down", Direction::down},
});

inline constexpr auto period_words = std::to_array<text::Spelling<Period>>({
    {"turn", Period::turn},
    {"round", Period::round},
    {"game", Period::game},
});

inline constexpr auto difficulty_words = std::to_array<text::Spelling<Difficulty>>({
    {"easy", Difficulty::easy},
    {"normal", Difficulty::normal},
    {"hard", Difficulty::hard},
    {"expert", Difficulty::expert},
});

/// `c4`, whether or not a board has such a space.
std::optional<Space> read_space(std::string_view word);
Space take_space(text::Tokens& tokens);
std::string spell(Space space);

/// Finds the cards that a move names. Whether the move is legal is for the rules to say.
tl::expected<Move, text::Misreading> read_move(const Table& table, std::string_view move);

/// A legal move, in words that `read_move` turns back into it.
std::string spell(const Table& table, const Move& move);

}  // namespace gamenight::wilds
