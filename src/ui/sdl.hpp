// Ownership of SDL's resources.
#pragma once

#include <memory>
#include <string_view>

struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Texture;
struct SDL_Window;

namespace gamenight::ui {

struct SdlDeleter {
    void operator()(SDL_Renderer* renderer) const;
    void operator()(SDL_Surface* surface) const;
    void operator()(SDL_Texture* texture) const;
    void operator()(SDL_Window* window) const;
};

template <class Resource>
using Owned = std::unique_ptr<Resource, SdlDeleter>;

/// Throws std::runtime_error with SDL's last error.
[[noreturn]] void fail_with_sdl_error(std::string_view attempt);

template <class Resource>
Owned<Resource> own(Resource* made, std::string_view attempt) {
    if (made == nullptr) fail_with_sdl_error(attempt);
    return Owned<Resource>(made);
}

/// Clear, with its bytes in the order red, green, blue, alpha.
Owned<SDL_Surface> make_surface(int width, int height);

struct Size {
    int w = 0;
    int h = 0;

    auto operator<=>(const Size&) const = default;
};

}  // namespace gamenight::ui
