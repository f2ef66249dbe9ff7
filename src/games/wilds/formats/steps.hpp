#pragma once

#include "games/wilds/rules/giant.hpp"
#include "json/field.hpp"

namespace gamenight::wilds {

/// What owns a list of steps decides which effects and targets make sense in it.
enum class StepOwner : std::uint8_t { terrain, climber, threat, setup, after_threat, round_end, activated, deed };

constexpr StepOwner owner_of(Trigger trigger) {
    switch (trigger) {
        case Trigger::setup: return StepOwner::setup;
        case Trigger::after_threat: return StepOwner::after_threat;
        case Trigger::round_end: return StepOwner::round_end;
        case Trigger::activated: return StepOwner::activated;
        default: return StepOwner::deed;
    }
}

/// `giant` is the one whose threat or trigger the steps are, with its map, limbs, cover and crystals read.
Steps read_steps(const Field& list, StepOwner owner, const Giant* giant = nullptr);
/// Of a giant, or with none of a mutation.
Triggers read_triggers(const Field& owner, const Giant* giant);
std::vector<std::string_view> with_trigger_keys(std::vector<std::string_view> keys);
Protection read_protection(const Field& field);

/// The keys that a step may have besides `do`.
inline constexpr auto step_keys =
    std::to_array<std::string_view>({"n", "from", "toward", "who", "range", "if", "text"});

/// What may be written under one key of a step. The reader and the editor's forms both follow it.
struct StepField {
    enum class Kind : std::uint8_t { number, word, text };

    std::string_view key{};
    Kind kind = Kind::number;
    int lowest = 0;
    int highest = 0;
    std::vector<std::string_view> words{};
    std::string_view usual{};  // the word that it means when it is left out
    bool is_optional = false;  // it can be left out to mean none of the words
};

/// `do`, and then the fields that this step takes as it stands.
std::vector<StepField> fields_of(const Json& step, StepOwner owner);

/// After a change to one key, drops what the step no longer takes and fills in what it now needs.
void complete_step(Json& step, StepOwner owner);

}  // namespace gamenight::wilds
