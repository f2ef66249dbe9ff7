#pragma once

#include <span>

#include "ui/synth.hpp"

namespace gamenight::ui {

/// Adds up the sounds that are playing, each from the very sample at which it is due.
class Mixer {
public:
    /// `samples` must last until they have been played. `volume` is from 0 to 1.
    void start(const Samples& samples, Time delay, float volume);

    void fill(std::span<float> output);

private:
    struct Voice {
        const Samples* samples;
        std::ptrdiff_t next;  // negative during its delay
        float gain;
    };

    std::vector<Voice> voices_;
};

}  // namespace gamenight::ui
