#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "ui/animations.hpp"

namespace gamenight::ui {

/// Plays cues on the default audio device, or drops them if there is none. The device is opened on a thread of its
/// own when a sound is wanted, and closed after a silence, so it neither delays the window nor costs an idle one.
class Speaker {
public:
    Speaker();

    /// Never waits. `volume` is from 0 to 1.
    void play(const std::vector<Cue>& cues, float volume);

private:
    void work(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::vector<Cue> waiting_;
    float volume_ = 0;
    std::jthread thread_;
};

}  // namespace gamenight::ui
