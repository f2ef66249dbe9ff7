#pragma once

#include "text/spellings.hpp"
#include "text/tokens.hpp"
#include "wilds/move.hpp"
#include "wilds/state.hpp"

namespace gamenight::text {

inline constexpr auto wilds_verbs = std::to_array<Spelling<wilds::Verb>>({
    {"climb", wilds::Verb::climb},
    {"jump", wilds::Verb::jump},
    {"glide", wilds::Verb::glide},
    {"strike", wilds::Verb::strike},
    {"rest", wilds::Verb::rest},
    {"mend", wilds::Verb::mend},
    {"start", wilds::Verb::start},
    {"activate", wilds::Verb::activate},
    {"end", wilds::Verb::end},
    {"refill", wilds::Verb::refill},
    {"refill-all", wilds::Verb::refill_all},
    {"fall", wilds::Verb::fall},
    {"skill", wilds::Verb::skill},
    {"ability", wilds::Verb::ability},
    {"let-go", wilds::Verb::let_go},
    {"pick", wilds::Verb::pick},
    {"eat", wilds::Verb::eat},
    {"throw", wilds::Verb::throw_mushroom},
});

inline constexpr auto wilds_effects = std::to_array<Spelling<wilds::Effect>>({
    {"damage", wilds::Effect::damage},
    {"blight", wilds::Effect::blight},
    {"lose-grip", wilds::Effect::lose_grip},
    {"injure", wilds::Effect::injure},
    {"heal", wilds::Effect::heal},
    {"cleanse", wilds::Effect::cleanse},
    {"cure", wilds::Effect::cure},
    {"regain-grip", wilds::Effect::regain_grip},
    {"focus", wilds::Effect::focus},
    {"protect", wilds::Effect::protect},
    {"draw", wilds::Effect::draw},
    {"gain-ap", wilds::Effect::gain_ap},
    {"leap", wilds::Effect::leap},
    {"strike", wilds::Effect::strike},
    {"push", wilds::Effect::push},
    {"shoot", wilds::Effect::shoot},
    {"pull", wilds::Effect::pull},
    {"join", wilds::Effect::join},
    {"manual", wilds::Effect::manual},
    {"spread", wilds::Effect::spread},
    {"clear", wilds::Effect::clear},
    {"rise", wilds::Effect::rise},
    {"ebb", wilds::Effect::ebb},
    {"move-limbs", wilds::Effect::move_limbs},
    {"regrow", wilds::Effect::regrow},
});

inline constexpr auto wilds_conditions = std::to_array<Spelling<wilds::Condition>>({
    {"falling", wilds::Condition::falling},
    {"focused", wilds::Condition::focused},
    {"hurt", wilds::Condition::hurt},
    {"on-ledge", wilds::Condition::on_ledge},
    {"off-ledge", wilds::Condition::off_ledge},
    {"covered", wilds::Condition::covered},
});

/// The actions whose cost is one number in the rules.
inline constexpr auto wilds_costs = std::to_array<Spelling<int wilds::Rules::*>>({
    {"climb", &wilds::Rules::climb_cost},
    {"jump", &wilds::Rules::jump_cost},
    {"rest", &wilds::Rules::rest_cost},
    {"mend", &wilds::Rules::mend_cost},
});

inline constexpr auto wilds_triggers = std::to_array<Spelling<wilds::Trigger>>({
    {"setup", wilds::Trigger::setup},
    {"after_threat", wilds::Trigger::after_threat},
    {"crystal_broken", wilds::Trigger::crystal_broken},
    {"round_end", wilds::Trigger::round_end},
});

inline constexpr auto wilds_whos = std::to_array<Spelling<wilds::Who>>({
    {"self", wilds::Who::self},
    {"ally", wilds::Who::ally},
    {"anyone", wilds::Who::anyone},
    {"same", wilds::Who::same},
    {"active", wilds::Who::active},
    {"marked", wilds::Who::marked},
    {"all", wilds::Who::all},
    {"highest", wilds::Who::highest},
});

inline constexpr auto wilds_directions = std::to_array<Spelling<wilds::Direction>>({
    {"left", wilds::Direction::left},
    {"right", wilds::Direction::right},
    {"up", wilds::Direction::up},
    {"down", wilds::Direction::down},
});

inline constexpr auto wilds_periods = std::to_array<Spelling<wilds::Period>>({
    {"turn", wilds::Period::turn},
    {"round", wilds::Period::round},
    {"game", wilds::Period::game},
});

inline constexpr auto wilds_difficulties = std::to_array<Spelling<wilds::Difficulty>>({
    {"easy", wilds::Difficulty::easy},
    {"normal", wilds::Difficulty::normal},
    {"hard", wilds::Difficulty::hard},
    {"expert", wilds::Difficulty::expert},
});

/// `c4`, whether or not a board has such a space.
std::optional<wilds::Space> read_space(std::string_view word);
wilds::Space take_space(Tokens& tokens);
std::string spell(wilds::Space space);

/// Finds the cards that a move names. Whether the move is legal is for the rules to say.
tl::expected<wilds::Move, Misreading> read_move(const wilds::Table& table, std::string_view move);

/// A legal move, in words that `read_move` turns back into it.
std::string spell(const wilds::Table& table, const wilds::Move& move);

}  // namespace gamenight::text
