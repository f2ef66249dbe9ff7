#pragma once

#include "games/wilds/rules/content.hpp"
#include "text/reference.hpp"

namespace gamenight::wilds {

/// The rulebook, and an article for everything in the content.
text::Reference make_reference(const text::Rulebook& book, const Content& content, const text::Words& words);

}  // namespace gamenight::wilds
