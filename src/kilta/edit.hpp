// Changes to the table that no rule makes.
#pragma once

#include <variant>

#include "kilta/event.hpp"
#include "kilta/refusal.hpp"
#include "kilta/state.hpp"

namespace gamenight::kilta {

/// The die's next result, after those that are fixed already.
struct FixRoll {
    int result;
};

using Edit = std::variant<FixRoll>;

/// Makes an edit, or refuses it and changes nothing.
Verdict apply(State& state, const Edit& edit, std::vector<Event>* events);

}  // namespace gamenight::kilta
