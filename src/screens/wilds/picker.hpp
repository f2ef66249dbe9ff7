// Choosing a character and a class, with the deck that they make in view.
#pragma once

#include <span>

#include "screens/common.hpp"
#include "wilds/setup.hpp"

namespace gamenight::screens {

struct ClimberChoice {
    wilds::Role role;
    std::function<void(wilds::Role)> change;
    std::span<const wilds::Role> others{};  // the rest of the party
};

class ClimberPicker {
public:
    /// Lies over the whole screen.
    void draw(Canvas& canvas, const wilds::Content& content, const ClimberChoice& choice, const Words& words,
              const Action& close);

private:
    std::size_t character_page_ = 0;
    std::size_t class_page_ = 0;
};

std::string emblem_of(const Canvas& canvas, const wilds::Class& climber_class);

}  // namespace gamenight::screens
