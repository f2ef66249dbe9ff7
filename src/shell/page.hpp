// What the pages behind the main menu share.
#pragma once

#include <ctime>

#include "shell/app.hpp"

namespace gamenight::shell {

struct Page {
    Rect body;
    Rect footer;  // what the way back has left of the bar
};

/// Draws the backdrop, the heading and the way back.
Page draw_page(Canvas& canvas, App& app, std::string_view heading, const std::string& backdrop = "title");

/// For a page with nothing to list.
void draw_empty_page(Canvas& canvas, const Rect& body, std::string_view icon, std::string_view text);

std::string date_and_time(std::time_t time, const Words& words);

}  // namespace gamenight::shell
