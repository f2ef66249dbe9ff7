#pragma once

#include "screens/common.hpp"

namespace gamenight::screens {

struct Message {
    std::string text;
    bool is_warning = true;
};

/// At the top of the window, over everything.
void draw_message(Canvas& canvas, const Message& message, Action dismiss);

/// The first few lines of a list of faults, and how many more there are.
std::string first_faults(std::string_view faults, const Words& words);

}  // namespace gamenight::screens
