#pragma once

#include <thread>

#include "support/screens/desk.hpp"

namespace gamenight::test {

/// Waits until the study that the shown page has started is over.
inline void await_study(Desk& desk) {
    REQUIRE(desk.can_click("study/cancel"));
    while (desk.can_click("study/cancel")) {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
        if (desk.app().tick({}).changed) desk.driver().rebuild();
    }
}

}  // namespace gamenight::test
