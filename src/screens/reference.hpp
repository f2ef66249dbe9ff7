// The rules, cards and signs of both games, to browse and to search.
#pragma once

#include "screens/app.hpp"

namespace gamenight::screens {

/// `in_play` stands in for the library's box of that game. Throws InputError if a rulebook cannot be read.
std::unique_ptr<Screen> make_reference_page(App& app, const std::optional<session::AnyBox>& in_play, RuleId refusal);

bool is_reference(const Screen& screen);

/// The rule behind the refusal that the mouse or the focus is on, if any.
RuleId rule_pointed_at(const Canvas& canvas);

}  // namespace gamenight::screens
