#include "ui/mixer.hpp"

namespace gamenight::ui {

void Mixer::start(const Samples& samples, Time delay, float volume) {
    constexpr std::size_t most_voices = 48;
    // Five cards dealt at once are one sound, not one five times as loud.
    constexpr std::ptrdiff_t heard_as_one = sample_rate / 40;
    const std::ptrdiff_t next = -delay.count() * sample_rate / 1000;
    const auto is_double = [&](const Voice& voice) {
        return voice.samples == &samples && std::abs(voice.next - next) < heard_as_one;
    };
    if (voices_.size() == most_voices || std::ranges::any_of(voices_, is_double)) return;
    // Squared, so that the setting's steps sound about even.
    voices_.push_back({&samples, next, volume * volume});
}

void Mixer::fill(std::span<float> output) {
    std::ranges::fill(output, 0.0F);
    for (Voice& voice : voices_) {
        for (float& sample : output) {
            if (voice.next >= 0 && voice.next < std::ssize(*voice.samples))
                sample += voice.gain * (*voice.samples)[static_cast<std::size_t>(voice.next)];
            ++voice.next;
        }
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.next >= std::ssize(*voice.samples); });
    // A pile of sounds is rounded off, where clipping would crackle.
    for (float& sample : output) sample = std::tanh(sample);
}

}  // namespace gamenight::ui
