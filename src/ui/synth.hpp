// The sounds, made from struck and plucked notes and filtered noise. The tunes share one scale, so they can overlap.
#pragma once

#include <vector>

#include "ui/animations.hpp"

namespace gamenight::ui {

inline constexpr int sample_rate = 44100;

/// One channel, from -1 to 1.
using Samples = std::vector<float>;

Samples synthesise(Sound sound);

}  // namespace gamenight::ui
