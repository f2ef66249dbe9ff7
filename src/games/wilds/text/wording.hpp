// Wilds in a player's words. Rules text is made from the steps, so it cannot drift from what a card does.
#pragma once

#include <span>

#include "games/wilds/rules/event.hpp"
#include "games/wilds/rules/refusal.hpp"
#include "games/wilds/rules/state.hpp"
#include "text/log_line.hpp"
#include "text/words.hpp"

namespace gamenight::wilds {

std::string explain(const Content& content, const Refusal& refusal, const text::Words& words);

/// `piece` names the cover, the pursuer or the token, for a step that speaks of one.
std::string describe(const Step& step, const text::Words& words, const std::string& piece = {});

/// A line of one of this giant's threats or triggers.
std::string describe(const Step& line, const Content& content, const Giant& giant, const text::Words& words);
std::string describe(const Steps& steps, const text::Words& words, const std::string& token = {});
std::string describe(const Ability& ability, const text::Words& words);
std::string describe(const Burden& burden, const text::Words& words);
std::string describe(const Mutation& mutation, const text::Words& words);
std::string describe_token(const Terrain& kind, const text::Words& words);
std::string describe_pursuer(const Terrain& kind, const text::Words& words);
std::string describe(const Terrain& terrain, const text::Words& words);

/// Where a side that has a mark lays it.
std::string describe_marks(const ThreatSide& side, const text::Words& words);

/// What a card's icon does when the card is in the slot.
std::string describe(Protection protects, const text::Words& words);

/// All that is special about a giant, a rule at a time.
std::vector<std::string> describe_rules(const Content& content, const Giant& giant, const text::Words& words);

/// With those of the climb's mutations.
std::vector<std::string> describe_rules(const Table& table, const text::Words& words);

/// A step without its subject, as in "2 damage".
std::string summarise(const Step& step, const text::Words& words);

std::string difficulty_name(Difficulty difficulty, const text::Words& words);

/// The letter that twins share.
inline std::string twin_label(const Crystal& crystal) {
    return {static_cast<char>('A' + (crystal.twin - 1) % max_side)};
}

/// A space as the board labels it.
std::string label(Space space);

std::vector<text::LogLine> narrate(const Table& table, std::span<const Event> events, const text::Names& names,
                                   const text::Words& words);

/// A climber with no name goes by the character's.
inline std::string usual_name(const Table& table, Seat seat, const text::Words& words) {
    return words(table.content->characters[table.climber(seat).character].name);
}

}  // namespace gamenight::wilds
