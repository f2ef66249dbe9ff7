#pragma once

#include <string>

#include "bots/advice.hpp"
#include "text/words.hpp"

namespace gamenight::bots {

/// A bot's reason as one line for the player.
std::string explain(const Reason& reason, const text::Words& words);

}  // namespace gamenight::bots
