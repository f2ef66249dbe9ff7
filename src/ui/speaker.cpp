#include "ui/speaker.hpp"

#include <SDL.h>

#include <array>

#include "ui/mixer.hpp"
#include "ui/sdl_thread.hpp"

namespace gamenight::ui {
namespace {

/// How long to do without a device that is missing or lost, before looking for one again.
constexpr std::chrono::seconds device_rests{1};
/// How long the device is kept after the last cue.
constexpr std::chrono::seconds device_lingers{15};

class AudioDevice {
public:
    AudioDevice() : has_driver_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        // ALSA fills the terminal with complaints if it is asked for a device that it does not have.
        if (!has_driver_ || SDL_GetNumAudioDevices(0) == 0) return;
        const SDL_AudioSpec wanted{.freq = sample_rate,
                                   .format = AUDIO_F32SYS,
                                   .channels = 1,
                                   .samples = 1024,
                                   .callback = fill,
                                   .userdata = &mixer_};
        id_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        if (is_open()) SDL_PauseAudioDevice(id_, 0);
    }

    ~AudioDevice() {
        if (is_open()) SDL_CloseAudioDevice(id_);
        if (has_driver_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;

    bool is_open() const { return id_ != 0; }
    /// SDL stops a device that has been unplugged.
    bool is_playing() const { return is_open() && SDL_GetAudioDeviceStatus(id_) == SDL_AUDIO_PLAYING; }

    void start(const Samples& samples, Time delay, float volume) {
        SDL_LockAudioDevice(id_);
        mixer_.start(samples, delay, volume);
        SDL_UnlockAudioDevice(id_);
    }

private:
    static void fill(void* mixer, Uint8* bytes, int count) {
        static_cast<Mixer*>(mixer)->fill(
            {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(count) / sizeof(float)});
    }

    Mixer mixer_;
    bool has_driver_;
    SDL_AudioDeviceID id_ = 0;
};

}  // namespace

Speaker::Speaker() : thread_(start_sdl_thread([this](const std::stop_token& stop) { work(stop); })) {}

void Speaker::play(const std::vector<Cue>& cues, float volume) {
    if (cues.empty() || volume <= 0) return;
    const std::scoped_lock lock(mutex_);
    waiting_.insert(waiting_.end(), cues.begin(), cues.end());
    volume_ = std::min(volume, 1.0F);
    wake_.notify_one();
}

void Speaker::work(const std::stop_token& stop) {
    std::array<Samples, sound_count> made;
    const auto next_cues = [&](std::optional<std::chrono::seconds> patience) {
        std::unique_lock lock(mutex_);
        const auto has_cues = [&] { return !waiting_.empty(); };
        const bool came = patience ? wake_.wait_for(lock, stop, *patience, has_cues) : wake_.wait(lock, stop, has_cues);
        return std::pair(came && !stop.stop_requested() ? std::exchange(waiting_, {}) : std::vector<Cue>(), volume_);
    };
    std::optional<AudioDevice> device;
    std::chrono::steady_clock::time_point opened;
    while (!stop.stop_requested()) {
        const auto [cues, volume] = next_cues(device ? std::optional(device_lingers) : std::nullopt);
        const auto now = std::chrono::steady_clock::now();
        if (cues.empty() || (device && !device->is_playing() && now > opened + device_rests)) device.reset();
        if (cues.empty()) continue;
        if (!device) {
            device.emplace();
            opened = now;
        }
        if (!device->is_playing()) continue;
        for (const Cue& cue : cues) {
            Samples& samples = made[static_cast<std::size_t>(cue.sound)];
            if (samples.empty()) samples = synthesise(cue.sound);
            device->start(samples, cue.delay, volume);
        }
    }
}

}  // namespace gamenight::ui
