#pragma once

#include <SDL.h>

#include <thread>

namespace gamenight::ui {

/// SDL keeps an error message for each thread that calls it, and frees only those of the threads that it started.
inline std::jthread start_sdl_thread(auto work) {
    return std::jthread([work](const std::stop_token& stop) {
        work(stop);
        SDL_TLSCleanup();
    });
}

}  // namespace gamenight::ui
