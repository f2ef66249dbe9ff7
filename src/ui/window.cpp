#include "ui/window.hpp"

#include <SDL.h>
#include <SDL_image.h>

#include <stdexcept>

#include "ui/painter.hpp"
#include "ui/stage.hpp"

namespace gamenight::ui {
namespace {

class Video {
public:
    Video() {
        SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
        SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
        const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
        // With no display SDL starts all the same, on a driver that shows nothing.
        const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "";
        if (started && (SDL_getenv("SDL_VIDEODRIVER") != nullptr || (driver != "offscreen" && driver != "dummy")))
            return;
        SDL_Quit();
        throw std::runtime_error("there is no display for a window; every command that --help lists works without one");
    }
    ~Video() { SDL_Quit(); }
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
};

Owned<SDL_Window> open_window(const std::filesystem::path& assets) {
    constexpr Size smallest{960, 540};
    SDL_Rect desktop{0, 0, 1920, 1080};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const int width = std::max(std::min(desktop.w, 1280), std::min(desktop.w, desktop.h * 16 / 9) * 5 / 6);
    Owned<SDL_Window> window = own(SDL_CreateWindow("Game Night", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                                    width * 9 / 16, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                                   "open a window");
    SDL_SetWindowMinimumSize(window.get(), smallest.w, smallest.h);
    SDL_SetWindowIcon(window.get(), rasterise(assets, {"app-icon", {128, 128}}).get());
    return window;
}

void wake_main_loop() {
    SDL_Event event{};
    event.type = SDL_USEREVENT;
    SDL_PushEvent(&event);
}

class Window {
public:
    Window(WindowShow& show, const std::filesystem::path& assets)
        : show_(show),
          window_(open_window(assets)),
          renderer_(own(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC), "draw in the window")),
          stage_(show, fonts_, assets),
          painter_(*renderer_, fonts_, assets, wake_main_loop) {}

    /// It sleeps until an event comes or the show is due, so an idle table costs nothing.
    void run() {
        while (!closed_ && !show_.has_quit()) {
            const Time now(SDL_GetTicks64());
            stale_ = stale_ || stage_.motion().is_moving();
            stage_.motion().advance(now);
            auto [changed, due] = show_.tick(now);
            if (changed) {
                stage_.rebuild();
                stale_ = true;
            }
            follow_window();
            if (std::exchange(stale_, false)) {
                painter_.paint(stage_.frame(), stage_.scale());
                SDL_RenderPresent(renderer_.get());
            }
            stage_.take_cues();
            if (stage_.motion().is_moving()) due = std::max(Time(0), now + Time(16) - Time(SDL_GetTicks64()));
            SDL_Event event;
            if (SDL_WaitEventTimeout(&event, due ? static_cast<int>(due->count()) : -1) == 0) continue;
            stale_ = stage_.motion().is_moving();
            stage_.motion().advance(Time(SDL_GetTicks64()));
            handle(event);
            while (SDL_PollEvent(&event) != 0) handle(event);
        }
    }

private:
    void follow_window() {
        if (show_.full_screen() != std::exchange(full_screen_, show_.full_screen())) {
            SDL_SetWindowFullscreen(window_.get(), full_screen_ ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        }
        Size pixels;
        SDL_GetRendererOutputSize(renderer_.get(), &pixels.w, &pixels.h);
        if (pixels == std::exchange(pixels_, pixels)) return;
        int width = 0;
        SDL_GetWindowSize(window_.get(), &width, nullptr);
        stage_.resize(pixels, static_cast<float>(pixels.w) / static_cast<float>(std::max(1, width)));
        stale_ = true;
    }

    void handle(const SDL_Event& event) {
        closed_ = closed_ || event.type == SDL_QUIT;
        if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F11 && event.key.repeat == 0) {
            show_.toggle_full_screen();
            stage_.rebuild();
        }
        stale_ = stage_.handle(event) || stale_ || event.type == SDL_WINDOWEVENT || event.type == SDL_USEREVENT;
        if (event.type == SDL_WINDOWEVENT) painter_.start_afresh();
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
    }

    WindowShow& show_;
    Video video_;
    Fonts fonts_;
    Owned<SDL_Window> window_;
    Owned<SDL_Renderer> renderer_;
    Stage stage_;
    Painter painter_;
    Size pixels_;
    bool full_screen_ = false;
    bool stale_ = true;
    bool closed_ = false;
};

}  // namespace

void run_in_window(WindowShow& show, const std::filesystem::path& assets) {
    Window(show, assets).run();
}

void save_screenshot(Show& show, const std::filesystem::path& assets, Size size, const std::filesystem::path& png) {
    Fonts fonts;
    Stage stage(show, fonts, assets);
    stage.resize(size);
    const auto surface =
        own(SDL_CreateRGBSurfaceWithFormat(0, size.w, size.h, 32, SDL_PIXELFORMAT_RGB888), "make a picture");
    const auto renderer = own(SDL_CreateSoftwareRenderer(surface.get()), "draw a picture");
    Painter painter(*renderer, fonts, assets);
    painter.paint(stage.frame(), stage.scale());
    SDL_RenderPresent(renderer.get());
    const auto opaque = own(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_RGB24, 0), "make a picture");
    if (IMG_SavePNG(opaque.get(), png.c_str()) != 0) fail_with_sdl_error("write " + png.string());
}

std::optional<std::filesystem::path> user_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> path(SDL_GetPrefPath("", "gamenight"), SDL_free);
    if (!path) return std::nullopt;
    return path.get();
}

}  // namespace gamenight::ui
