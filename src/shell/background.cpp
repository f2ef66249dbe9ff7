#include "shell/background.hpp"

#include <algorithm>

namespace gamenight::shell {

BackgroundTask* Background::first_task(bool (BackgroundTask::*wanted)() const) const {
    const auto found = std::ranges::find_if(tasks_, wanted);
    return found != tasks_.end() ? *found : nullptr;
}

// Taking in one result may start or drop other tasks, so these look afresh each time.

ui::Tick Background::tick() {
    ui::Tick tick;
    while (BackgroundTask* task = first_task(&BackgroundTask::is_ready)) {
        task->finish();
        tick.changed = true;
    }
    if (first_task(&BackgroundTask::is_running) != nullptr) tick.again_in = polling_time;
    return tick;
}

bool Background::finish() {
    bool had_any = false;
    while (BackgroundTask* task = first_task(&BackgroundTask::is_running)) {
        task->finish();
        had_any = true;
    }
    return had_any;
}

}  // namespace gamenight::shell
