// What the answers to a technique's questions do.
#pragma once

#include "games/kilta/rules/dealer.hpp"

namespace gamenight::kilta {

/// Finishes the step that asked.
void answer_technique(Dealer& dealer, Question asked, const Move& answer);

}  // namespace gamenight::kilta
