#include "ui/synth.hpp"

#include <numbers>

#include "core/random.hpp"

namespace gamenight::ui {
namespace {

enum class Timbre : std::uint8_t { drum, wood, bell, string, horn, knock, wind };

struct Note {
    Timbre timbre;
    int start;  // in milliseconds, like the length
    int length;
    float pitch;  // in hertz; for noise, the middle of its band
    float gain = 1;
    float bend = 1;  // the last pitch over the first
};

struct Score {
    float peak;  // what is heard often is quiet
    std::vector<Note> notes;
};

Score score_of(Sound sound) {
    using enum Timbre;
    // D major, with an F for what goes badly.
    constexpr float d = 293.66F;
    constexpr float e = 329.63F;
    constexpr float f = 349.23F;
    constexpr float f_sharp = 369.99F;
    constexpr float a = 440;
    switch (sound) {
        case Sound::click: return {0.16F, {{wood, 0, 45, 4 * d}, {knock, 0, 15, 3000, 0.4F}}};
        case Sound::refuse: return {0.3F, {{wood, 0, 110, a / 2}, {wood, 95, 150, f / 2}}};
        case Sound::card: return {0.25F, {{wind, 0, 90, 2200, 1, 1.8F}, {knock, 70, 50, 900, 1.5F}}};
        case Sound::shuffle: {
            Score riffle{0.25F, {{knock, 400, 70, 600, 2}}};
            for (int card = 0; card < 11; ++card)
                riffle.notes.push_back({knock, card * (44 - card), 50, static_cast<float>(1900 + 130 * card)});
            return riffle;
        }
        case Sound::coin: return {0.28F, {{bell, 0, 160, 4 * a, 0.7F}, {bell, 70, 380, 8 * d}}};
        case Sound::build:
            return {0.45F, {{wood, 0, 140, d}, {wood, 90, 140, a}, {string, 180, 520, 2 * d}, {drum, 0, 120, 140}}};
        case Sound::die: {
            Score bounces{0.36F, {}};
            for (int bounce = 0; bounce < 7; ++bounce) {
                const int start = bounce * (150 - 9 * bounce);
                const float gain = 1 - 0.11F * static_cast<float>(bounce);
                bounces.notes.push_back({wood, start, 45, static_cast<float>(760 + bounce * 170 % 390), gain});
                bounces.notes.push_back({knock, start, 25, 2400, gain});
            }
            return bounces;
        }
        case Sound::step: return {0.22F, {{knock, 0, 70, 700, 2}, {drum, 0, 80, 190, 0.6F, 0.8F}}};
        case Sound::jump: return {0.28F, {{wind, 0, 200, 600, 1, 3}, {drum, 0, 220, 240, 0.6F, 2.4F}}};
        case Sound::glide: return {0.22F, {{wind, 0, 620, 1300, 1, 0.55F}, {wind, 120, 460, 2600, 0.3F, 0.7F}}};
        case Sound::fall: return {0.28F, {{horn, 0, 480, 2 * a, 0.3F, 0.3F}, {wind, 0, 480, 1500, 1, 0.3F}}};
        case Sound::land: return {0.45F, {{drum, 0, 190, 150, 1, 0.5F}, {knock, 0, 110, 420, 2}}};
        case Sound::strike:
            return {0.45F, {{knock, 0, 45, 3200, 1.5F}, {bell, 0, 260, 4 * e, 0.7F}, {drum, 0, 100, 220, 0.8F, 0.6F}}};
        case Sound::shatter: {
            Score shards{0.45F, {{knock, 0, 240, 4200, 2, 0.7F}, {drum, 0, 140, 200, 0.8F, 0.5F}}};
            int start = 0;
            for (const float pitch : {8 * f_sharp, 4 * a, 8 * e, 4 * f_sharp, 8 * d, 8 * a})
                shards.notes.push_back({bell, start += 45, 420, pitch, 0.45F});
            return shards;
        }
        case Sound::blow:
            return {0.65F, {{drum, 0, 650, 120, 1, 0.35F}, {knock, 0, 520, 320, 4, 0.4F}, {knock, 0, 90, 1100, 1.5F}}};
        case Sound::rage:
            return {0.45F,
                    {{horn, 0, 850, d / 4, 1, 1.2F}, {horn, 40, 810, a / 4, 0.7F, 1.12F}, {wind, 0, 850, 260, 2}}};
        case Sound::hurt: return {0.4F, {{string, 0, 260, f, 1, 0.7F}, {knock, 0, 70, 800, 2}}};
        case Sound::heal:
            return {0.26F, {{bell, 0, 380, 2 * d}, {bell, 90, 380, 2 * f_sharp}, {bell, 180, 480, 2 * a}}};
        case Sound::pick: return {0.3F, {{drum, 0, 100, a, 1, 2.6F}, {wood, 70, 130, 4 * e, 0.4F}}};
        case Sound::undo: return {0.24F, {{wood, 0, 110, 2 * a}, {wood, 75, 170, 2 * d}}};
        case Sound::turn: return {0.28F, {{string, 0, 420, a}, {string, 130, 560, 2 * d}}};
        case Sound::win:
            return {0.5F,
                    {{string, 0, 500, d},
                     {string, 130, 500, f_sharp},
                     {string, 260, 500, a},
                     {string, 390, 400, 2 * d},
                     {string, 620, 1100, d / 2},
                     {string, 635, 1100, a},
                     {string, 650, 1100, 2 * f_sharp},
                     {bell, 665, 1100, 4 * d, 0.5F}}};
        case Sound::lose:
            return {0.4F,
                    {{string, 0, 600, a},
                     {string, 260, 600, f},
                     {string, 520, 600, e},
                     {string, 800, 950, d},
                     {string, 815, 950, d / 2}}};
    }
    return {};
}

struct Partial {
    float ratio = 1;
    float gain = 1;
    float damping = 0;  // how much sooner than the note it dies
};

std::vector<Partial> partials_of(Timbre timbre) {
    switch (timbre) {
        case Timbre::wood: return {{}, {3.9F, 0.3F, 9}};
        case Timbre::bell: return {{}, {2.76F, 0.25F, 4}};
        case Timbre::string: return {{}, {2, 0.5F, 2}, {3, 0.28F, 5}, {4, 0.12F, 9}};
        case Timbre::horn: return {{}, {2, 0.6F}, {3, 0.45F}, {4, 0.25F}, {5, 0.15F}};
        default: return {{}, {2, 0.25F, 3}};
    }
}

constexpr float half_turn = std::numbers::pi_v<float>;

std::size_t samples_in(int milliseconds) {
    return static_cast<std::size_t>(milliseconds * sample_rate / 1000);
}

/// It starts and ends at nothing, or it would be heard to click.
float loudness_at(const Note& note, float share) {
    if (note.timbre == Timbre::wind || note.timbre == Timbre::horn) return std::pow(std::sin(half_turn * share), 2.0F);
    constexpr float attack_ms = 2;
    return std::min(1.0F, share * static_cast<float>(note.length) / attack_ms) * std::exp(-3 * share) * (1 - share);
}

void add_note(Samples& samples, const Note& note, Random& random) {
    const std::size_t first = samples_in(note.start);
    const std::size_t count = samples_in(note.length);
    samples.resize(std::max(samples.size(), first + count));
    const std::vector<Partial> partials = partials_of(note.timbre);
    float phase = 0;
    float low = 0;
    float band = 0;
    for (std::size_t at = 0; at < count; ++at) {
        const float share = static_cast<float>(at) / static_cast<float>(count);
        const float step = 2 * half_turn * note.pitch * std::pow(note.bend, share) / sample_rate;
        float wave = 0;
        if (note.timbre == Timbre::knock || note.timbre == Timbre::wind) {
            // A state-variable filter, which lets through a band of the noise.
            low += step * band;
            band += step * (static_cast<float>(random.below(2001)) / 1000 - 1 - low - 0.5F * band);
            wave = band;
        } else {
            phase += step;
            for (const Partial& partial : partials)
                wave += partial.gain * std::exp(-partial.damping * share) * std::sin(phase * partial.ratio);
        }
        samples[first + at] += note.gain * loudness_at(note, share) * wave;
    }
}

}  // namespace

Samples synthesise(Sound sound) {
    const Score score = score_of(sound);
    Random random(static_cast<std::uint64_t>(sound));
    Samples samples;
    for (const Note& note : score.notes) add_note(samples, note, random);
    const auto [lowest, highest] = std::ranges::minmax(samples);
    const float gain = score.peak / std::max(-lowest, highest);
    for (float& sample : samples) sample *= gain;
    return samples;
}

}  // namespace gamenight::ui
