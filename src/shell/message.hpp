#pragma once

#include "shell/common.hpp"

namespace gamenight::shell {

struct Message {
    std::string text;
    bool is_warning = true;
    std::optional<ui::Time> goes_at{};  // good news goes by itself
};

/// At the top of the window, over everything.
void draw_message(Canvas& canvas, const Message& message, Callback dismiss);

/// Takes good news away once there has been time to read it.
ui::Tick let_news_pass(std::optional<Message>& message, ui::Time now);

/// The first few lines of a list of faults, and how many more there are.
std::string first_faults(std::string_view faults, const Words& words);

}  // namespace gamenight::shell
