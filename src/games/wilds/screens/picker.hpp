// Choosing a character and a class, with the deck that they make in view.
#pragma once

#include <span>

#include "games/wilds/rules/setup.hpp"
#include "games/wilds/screens/common.hpp"

namespace gamenight::wilds::screens {

struct ClimberChoice {
    Role role;
    std::function<void(Role)> change;
    std::span<const Role> others{};  // the rest of the party
};

class ClimberPicker {
public:
    /// Lies over the whole screen.
    void draw(Canvas& canvas, const Content& content, const ClimberChoice& choice, const Words& words,
              const Callback& close);

private:
    std::size_t character_page_ = 0;
    std::size_t class_page_ = 0;
};

std::string emblem_of(const Canvas& canvas, const Class& climber_class);

}  // namespace gamenight::wilds::screens
