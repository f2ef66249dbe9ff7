#include <SDL.h>

#include <fstream>
#include <numeric>

#include "support/support.hpp"
#include "ui/mixer.hpp"
#include "ui/speaker.hpp"

namespace gamenight::test {
namespace {

float peak_of(std::span<const float> samples) {
    float peak = 0;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    return peak;
}

/// 1 for the same wave at any loudness, and about 0 for unrelated ones.
double likeness(const ui::Samples& one, const ui::Samples& other) {
    const auto product = [](const ui::Samples& left, const ui::Samples& right) {
        return std::inner_product(left.begin(), left.begin() + std::min(std::ssize(left), std::ssize(right)),
                                  right.begin(), 0.0);
    };
    return product(one, other) / std::sqrt(product(one, one) * product(other, other));
}

/// SDL's disk driver writes what would be heard to a file.
class AudioDriver {
public:
    AudioDriver(const char* name, const std::filesystem::path& tape) {
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, name, SDL_HINT_OVERRIDE);
        setenv("SDL_DISKAUDIOFILE", tape.c_str(), 1);
    }
    ~AudioDriver() {
        SDL_Quit();
        unsetenv("SDL_DISKAUDIOFILE");
    }
    AudioDriver(const AudioDriver&) = delete;
    AudioDriver& operator=(const AudioDriver&) = delete;
};

/// From its first sound on.
ui::Samples heard_on(const std::filesystem::path& tape) {
    ui::Samples heard;
    std::ifstream stream(tape, std::ios::binary);
    for (float sample = 0; stream.read(reinterpret_cast<char*>(&sample), sizeof sample);) {
        if (sample != 0 || !heard.empty()) heard.push_back(sample);
    }
    return heard;
}

}  // namespace

TEST_CASE("Every sound is short, audible, free of clicks and unlike the others", "[sound]") {
    std::vector<ui::Samples> earlier;
    for (std::size_t sound = 0; sound < ui::sound_count; ++sound) {
        INFO("sound " << sound);
        const ui::Samples samples = ui::synthesise(static_cast<ui::Sound>(sound));
        const bool is_tune = sound >= static_cast<std::size_t>(ui::Sound::win);
        CHECK(samples.size() > ui::sample_rate / 30);
        CHECK(samples.size() < (is_tune ? 2 : 1) * std::size_t{ui::sample_rate});
        CHECK(peak_of(samples) > 0.1F);
        CHECK(peak_of(samples) < 0.7F);
        CHECK(samples.front() == 0);
        CHECK(peak_of(std::span(samples).last(8)) < 0.001F);
        CHECK(std::abs(std::accumulate(samples.begin(), samples.end(), 0.0)) / double(samples.size()) < 0.005);
        for (const ui::Samples& other : earlier) CHECK(likeness(samples, other) < 0.7);
        earlier.push_back(samples);
    }
}

TEST_CASE("The mixer keeps a cue's delay and volume, and never clips", "[sound]") {
    const ui::Samples tone(100, 0.2F);
    ui::Mixer mixer;
    ui::Samples output(1000);
    mixer.start(tone, ui::Time(10), 0.5F);
    mixer.start(tone, ui::Time(12), 0.5F);
    mixer.fill(std::span(output).first(450));
    mixer.fill(std::span(output).subspan(450));
    CHECK(peak_of(std::span(output).first(441)) == 0);
    for (const std::size_t at : {441U, 540U}) CHECK(output[at] == Approx(0.05).epsilon(0.01));
    CHECK(peak_of(std::span(output).subspan(541)) == 0);

    const std::vector<ui::Samples> din(10, tone);
    for (const ui::Samples& each : din) mixer.start(each, {}, 1);
    mixer.fill(output);
    CHECK(peak_of(output) > 0.9F);
    CHECK(peak_of(output) < 1);
}

TEST_CASE("A cue reaches the audio device as it was made", "[sound][threads]") {
    const TemporaryFolder folder;
    const AudioDriver driver("disk", folder / "tape");
    ui::Samples coin = ui::synthesise(ui::Sound::coin);
    coin.erase(coin.begin());
    ui::Speaker speaker;
    speaker.play({{ui::Sound::blow}}, 0);
    speaker.play({{ui::Sound::coin}}, 0.5F);
    for (int tries = 0; tries < 600 && heard_on(folder / "tape").size() < coin.size(); ++tries)
        std::this_thread::sleep_for(ui::Time(100));
    const ui::Samples heard = heard_on(folder / "tape");
    CHECK(likeness(heard, coin) > 0.999);
    CHECK(peak_of(heard) == Approx(peak_of(coin) / 4).epsilon(0.01));
}

TEST_CASE("With no audio device, cues are dropped", "[sound][threads]") {
    const TemporaryFolder folder;
    const auto [name, file] = GENERATE(std::pair("none-such", "tape"), std::pair("disk", "no-folder/tape"));
    const AudioDriver driver(name, folder / file);
    {
        ui::Speaker speaker;
        speaker.play({{ui::Sound::win}}, 1);
        std::this_thread::sleep_for(ui::Time(100));
        speaker.play({{ui::Sound::lose}}, 1);
    }
    CHECK_FALSE(exists(folder / file));
    CHECK(SDL_WasInit(SDL_INIT_AUDIO) == 0);
}

TEST_CASE("Sound returns when a device does, however many cues come meanwhile", "[sound][threads]") {
    const TemporaryFolder folder;
    const AudioDriver driver("disk", folder / "later/tape");
    ui::Speaker speaker;
    for (int tries = 0; tries < 600 && heard_on(folder / "later/tape").empty(); ++tries) {
        speaker.play({{ui::Sound::coin}}, 1);
        std::this_thread::sleep_for(ui::Time(100));
        if (tries == 2) create_directory(folder / "later");
    }
    CHECK_FALSE(heard_on(folder / "later/tape").empty());
}

}  // namespace gamenight::test
