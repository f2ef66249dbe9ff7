// The rules, cards and signs of every game, to browse and to search.
#pragma once

#include "shell/app.hpp"

namespace gamenight::shell {

/// `in_play`, if there is any, stands in for the library's content of that game. Throws InputError if a rulebook cannot
/// be read.
std::unique_ptr<Screen> make_reference_page(App& app, const play::SharedContent& in_play, RuleId refusal);

bool is_reference(const Screen& screen);

/// The rule behind the refusal that the mouse or the focus is on, if any.
RuleId rule_pointed_at(const Canvas& canvas);

}  // namespace gamenight::shell
