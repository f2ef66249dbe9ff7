#pragma once

#include "games/wilds/rules/giant.hpp"
#include "json/field.hpp"

namespace gamenight::wilds {

/// What owns a list of steps decides which effects and targets make sense in it.
enum class StepOwner : std::uint8_t { terrain, climber, threat, setup, after_threat, crystal_broken, round_end };

constexpr StepOwner owner_of(Trigger trigger) {
    constexpr std::array<StepOwner, trigger_count> owners{StepOwner::setup, StepOwner::after_threat,
                                                          StepOwner::crystal_broken, StepOwner::round_end};
    return owners[index(trigger)];
}

/// `giant` is the one whose threat or trigger the steps are, with its map, limbs, cover and crystals read.
Steps read_steps(const Field& list, StepOwner owner, const Giant* giant = nullptr);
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
