#include "ui/sdl.hpp"

#include <SDL.h>

#include <stdexcept>
#include <string>

namespace gamenight::ui {

void SdlDeleter::operator()(SDL_Renderer* renderer) const {
    SDL_DestroyRenderer(renderer);
}

void SdlDeleter::operator()(SDL_Surface* surface) const {
    SDL_FreeSurface(surface);
}

void SdlDeleter::operator()(SDL_Texture* texture) const {
    SDL_DestroyTexture(texture);
}

void SdlDeleter::operator()(SDL_Window* window) const {
    SDL_DestroyWindow(window);
}

void fail_with_sdl_error(std::string_view attempt) {
    throw std::runtime_error("cannot " + std::string(attempt) + ": " + SDL_GetError());
}

Owned<SDL_Surface> make_surface(int width, int height) {
    return own(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32), "make a picture");
}

}  // namespace gamenight::ui
