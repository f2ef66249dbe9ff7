// The changes that the lab can try.
#pragma once

#include <functional>

#include "games/wilds/module.hpp"

namespace gamenight::wilds {

/// A text that is worded when it is shown, since the language may have changed by then.
using Wording = std::function<std::string(const text::Words&)>;

/// A small change to one definition, which can be tried without being stored.
struct Tweak {
    std::string_view list;  // of a pack, or `rules`
    std::string id;
    std::function<void(Json& definition)> change;
};

/// Throws InputError if the reader refuses the result.
play::SharedContent tweaked(const play::GameContent& box, const Tweak& tweak);

/// The card keeps its points and its shields.
Tweak without_skill(const Skill& card);

struct Addition {
    Wording name;
    Tweak tweak;
};

/// A few small things that might help, each added to this card.
std::vector<Addition> additions_to(const Skill& card);

/// One number on a card, a giant or a box.
struct Dial {
    Wording owner;
    Wording name;
    int value = 0;
    std::function<Tweak(int)> set_to;
    std::string giant{};  // the only one on which it matters, if there is such
};

/// Each card once: the class's, and then the character's.
std::vector<SkillId> distinct_cards(const Content& content, Role role);

std::vector<Dial> dials_of(const Content& content, Role role);
std::vector<Dial> dials_of(const Giant& giant);
std::vector<Dial> dials_of(const Rules& rules);

}  // namespace gamenight::wilds
