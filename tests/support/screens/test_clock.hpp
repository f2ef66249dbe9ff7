#pragma once

#include <thread>

#include "support/screens/desk.hpp"

namespace gamenight::test {

/// The clock is the test's own, so only a bot's thinking takes real time.
class TestClock {
public:
    explicit TestClock(Desk& desk) : desk_(desk) {}

    /// Lets time pass in steps until nothing more is due, or until this many things have changed.
    int run(ui::Time step = ui::Time(5000), int most_changes = 100000) {
        int changes = 0;
        while (changes < most_changes) {
            const ui::Tick tick = desk_.app().tick(now_ += step);
            desk_.app().finish_saving();
            if (tick.changed) desk_.driver().rebuild();
            changes += tick.changed ? 1 : 0;
            if (!tick.again_in) break;
            std::this_thread::yield();
        }
        return changes;
    }

    ui::Time now() const { return now_; }

private:
    Desk& desk_;
    ui::Time now_{};
};

}  // namespace gamenight::test
