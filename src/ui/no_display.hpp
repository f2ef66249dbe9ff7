#pragma once

#include <stdexcept>

namespace gamenight::ui {

class NoDisplay : public std::runtime_error {
public:
    NoDisplay() : std::runtime_error("there is no display for a window") {}
};

}  // namespace gamenight::ui
