#pragma once

#include <thread>

#include "support/screens/desk.hpp"

namespace gamenight::test {

/// Answers the page that asks for a folder.
inline void save_in(Desk& desk, const std::filesystem::path& folder) {
    desk.click("files/path");
    desk.key(ui::ctrl({'a'}));
    desk.type(folder.string());
    desk.key(ui::keys::enter);
    desk.click_all({"files/save", "warning"});
}

/// Waits until the study that the shown page has started is over.
inline void await_study(Desk& desk) {
    REQUIRE(desk.can_click("study/cancel"));
    while (desk.can_click("study/cancel")) {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
        if (desk.app().tick({}).changed) desk.driver().rebuild();
    }
}

}  // namespace gamenight::test
