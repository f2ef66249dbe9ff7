#include "ui/main_loop.hpp"

#include <SDL.h>

#include <condition_variable>
#include <mutex>
#include <stdexcept>
#include <thread>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "ui/no_display.hpp"

namespace gamenight::ui {
namespace {

std::vector<WindowPlace> displays() {
    std::vector<WindowPlace> all;
    for (int display = 0; display < std::max(1, SDL_GetNumVideoDisplays()); ++display) {
        SDL_Rect usable{0, 0, 1920, 1080};
        SDL_GetDisplayUsableBounds(display, &usable);
        all.push_back({usable.x, usable.y, usable.w, usable.h});
    }
    return all;
}

Owned<SDL_Window> open_window(const std::filesystem::path& assets, const WindowPlace& place) {
    const Size smallest{std::min(960, place.w), std::min(540, place.h)};
    Owned<SDL_Window> window = own(SDL_CreateWindow("Game Night", place.x, place.y, place.w, place.h,
                                                    SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                                   "open a window");
    SDL_SetWindowMinimumSize(window.get(), smallest.w, smallest.h);

    SDL_SetWindowIcon(window.get(), rasterise(assets, {"app-icon", {128, 128}}).get());
    return window;
}

/// Without one, Linux offers OpenGL all the same, and emulates it far more slowly than the software renderer draws.
bool has_graphics_card() {
    std::error_code unreadable;
    const auto exists = [&](const char* path) { return std::filesystem::exists(path, unreadable); };
    return std::string_view(SDL_GetPlatform()) != "Linux" || exists("/dev/dri/renderD128") ||
           exists("/dev/nvidiactl") || exists("/dev/dxg");
}

Owned<SDL_Renderer> open_renderer(SDL_Window& window, bool in_software) {
    // With these two SDL has no way to show pixels but through OpenGL.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const bool needs_gl = driver == "wayland" || driver == "KMSDRM";
    if (in_software) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, needs_gl ? "1" : "0");
    return own(SDL_CreateRenderer(&window, -1, in_software ? SDL_RENDERER_SOFTWARE : SDL_RENDERER_PRESENTVSYNC),
               "draw in the window");
}

/// Left to itself, glibc soon puts large pictures among small things, and then keeps their memory for good.
void return_large_blocks_when_freed() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 17);
    // Each arena keeps what was freed in it, and only as many threads as there are cores can need one at once.
    mallopt(M_ARENA_MAX, static_cast<int>(std::max(2U, std::thread::hardware_concurrency())));
#endif
}

/// For the drivers that cannot wait for an event.
std::mutex alarm_mutex;
std::condition_variable alarm_bell;

Time time_since_start() {
    return Time(SDL_GetTicks64());
}

/// Returns early when an event comes.
void sleep_until(Time due) {
    const auto left = [due] { return std::max(Time(0), due - time_since_start()); };
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const bool has_controller = SDL_WasInit(SDL_INIT_JOYSTICK) != 0 && SDL_NumJoysticks() > 0;
    if (driver != "dummy" && driver != "offscreen" && driver != "KMSDRM" && !has_controller) {
        SDL_WaitEventTimeout(nullptr, due == Time::max() ? -1 : static_cast<int>(left().count()));
        return;
    }
    // These drivers and controllers cannot be waited for, and SDL would look for one a thousand times a second.
    std::unique_lock lock(alarm_mutex);
    for (SDL_PumpEvents(); left() > Time(0) && SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT) == SDL_FALSE;
         SDL_PumpEvents())
        alarm_bell.wait_for(lock, std::min(left(), has_controller ? frame_time : 2 * frame_time));
}

}  // namespace

void wake_main_loop() {
    SDL_Event event{};
    event.type = SDL_USEREVENT;
    const std::scoped_lock lock(alarm_mutex);
    SDL_PushEvent(&event);
    alarm_bell.notify_one();
}

MainLoop::Video::Video(bool is_trial) {
    // Another thread may want to wake the loop before it has begun, or after its end.
    const std::scoped_lock lock(alarm_mutex);
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");

    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_APP_NAME, "Game Night");
    // The environment overrides a hint.
    if (is_trial) SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    // Ctrl+C would only ask to close the window, which a measurement does not heed.
    if (is_trial) SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    // With no display SDL starts all the same, on a driver that shows nothing.
    const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "";
    const bool was_named = SDL_GetHint(SDL_HINT_VIDEODRIVER) != nullptr;
    if (started && (was_named || (driver != "offscreen" && driver != "dummy"))) return;
    SDL_Quit();
    throw NoDisplay();
}

MainLoop::Video::~Video() {
    const std::scoped_lock lock(alarm_mutex);
    SDL_Quit();
}

MainLoop::MainLoop(WindowComponent& root, const std::filesystem::path& assets, std::optional<Size> trial_size)
    : root_(root),
      video_(trial_size.has_value()),
      place_(trial_size ? WindowPlace{0, 0, trial_size->w, trial_size->h}
                        : place_window(root.window_place(), displays())),
      window_(open_window(assets, place_)),
      renderer_(open_renderer(*window_, trial_size || !has_graphics_card())),
      driver_(root, fonts_, assets),
      painter_(*renderer_, fonts_, assets, wake_main_loop) {
    return_large_blocks_when_freed();
    if (!trial_size) speaker_.emplace();
    // Without it there are only no controllers.
    if (!trial_size) SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    follow_window();
}

void MainLoop::run(std::optional<Time> duration) {
    const Time end = duration ? time_since_start() + *duration : Time::max();
    for (Time now = time_since_start(); now < end; now = time_since_start()) {
        const std::optional<Time> pause = turn_or_recover(now).again_in;
        if (closed_ || root_.has_quit()) return root_.remember(place_);
        sleep_until(pause ? std::min(end, now + *pause) : end);
    }
}

Tick MainLoop::turn(Time now) {
    stale_ = stale_ || driver_.motion().is_moving();
    driver_.motion().advance(now);
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
    const std::optional<Time> next_repeat = driver_.repeat_held_button(now);
    stale_ = stale_ || next_repeat;
    Tick tick = root_.tick(now);
    tick.merge({.again_in = next_repeat});
    if (tick.changed) driver_.rebuild();
    follow_window();
    follow_typing();
    std::vector<Cue> cues = driver_.take_cues();
    if (driver_.take_use() && cues.empty()) cues.push_back({Sound::click});
    if (speaker_) speaker_->play(cues, root_.preferences().volume);
    if ((std::exchange(stale_, false) || tick.changed) && painter_.paint(driver_.frame(), driver_.scale())) {
        SDL_RenderPresent(renderer_.get());
        ++frames_drawn_;
    }
    if (driver_.motion().is_moving()) tick.again_in = frame_time;
    return tick;
}

Tick MainLoop::turn_or_recover(Time now) {
    try {
        return turn(now);
    } catch (const std::exception& error) {
        root_.recover(error);
    }
    driver_.rebuild();
    stale_ = true;
    return turn(now);
}

void MainLoop::follow_window() {
    if (root_.full_screen() != std::exchange(full_screen_, root_.full_screen()))
        SDL_SetWindowFullscreen(window_.get(), full_screen_ ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (root_.keeps_screen_awake() == (SDL_IsScreenSaverEnabled() == SDL_TRUE))
        root_.keeps_screen_awake() ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
    Size pixels;
    SDL_GetRendererOutputSize(renderer_.get(), &pixels.w, &pixels.h);
    if (pixels == std::exchange(pixels_, pixels)) return;
    int width = 0;
    SDL_GetWindowSize(window_.get(), &width, nullptr);
    driver_.resize(pixels, static_cast<float>(pixels.w) / static_cast<float>(std::max(1, width)));
    stale_ = true;
}

/// While text input is on, an input method or an on-screen keyboard may take the shortcuts' keys.
void MainLoop::follow_typing() {
    const std::optional<Rect> field = driver_.typing_place();
    if (field.has_value() != (SDL_IsTextInputActive() == SDL_TRUE)) field ? SDL_StartTextInput() : SDL_StopTextInput();
    if (field == std::exchange(field_, field) || !field) return;
    int width = 0;
    SDL_GetWindowSize(window_.get(), &width, nullptr);
    const auto units = [&](float length) {
        return static_cast<int>(length * static_cast<float>(width) / driver_.bounds().w);
    };
    const SDL_Rect place{units(field->x), units(field->y), units(field->w), units(field->h)};
    SDL_SetTextInputRect(&place);
}

void MainLoop::note_place(const SDL_WindowEvent& event) {
    if (!is_placed_) {
        // X11 puts the frame where the window was asked to be, and tells the frame's size only once it is shown.
        is_placed_ = event.event == SDL_WINDOWEVENT_EXPOSED;
        if (!is_placed_ || full_screen_) return;
        SDL_SetWindowPosition(window_.get(), place_.x, place_.y);
        if (place_.is_maximised) SDL_MaximizeWindow(window_.get());
        return;
    }
    const Uint32 flags = SDL_GetWindowFlags(window_.get());
    if (full_screen_ || (flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED)) != 0) return;
    place_.is_maximised = (flags & SDL_WINDOW_MAXIMIZED) != 0;
    if (place_.is_maximised) return;
    SDL_GetWindowPosition(window_.get(), &place_.x, &place_.y);
    SDL_GetWindowSize(window_.get(), &place_.w, &place_.h);
}

void MainLoop::handle(const SDL_Event& event) {
    closed_ = closed_ || event.type == SDL_QUIT;
    follow_controllers(event);
    if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F11 && event.key.repeat == 0) {
        root_.toggle_full_screen();
        driver_.rebuild();
    }
    stale_ = driver_.handle(event) || stale_ || event.type == SDL_WINDOWEVENT || event.type == SDL_USEREVENT;
    // Direct3D loses its textures when the computer sleeps or the display changes.
    if (event.type == SDL_RENDER_DEVICE_RESET || event.type == SDL_RENDER_TARGETS_RESET) {
        painter_.drop_textures();
        stale_ = true;
    }
    if (event.type == SDL_WINDOWEVENT) {
        painter_.start_afresh();
        note_place(event.window);
    }
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
}

}  // namespace gamenight::ui
