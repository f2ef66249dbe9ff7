#pragma once

#include <vector>

#include "ui/colour.hpp"
#include "ui/sdl.hpp"

namespace gamenight::ui {

/// In pixels.
struct Box {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    auto operator<=>(const Box&) const = default;
};

/// One texture, or one plain colour, at one place.
struct Impression {
    std::uint64_t serial = 0;  // of the texture, since a new one may get an old one's address
    Box place;
    Colour tint;
    Box clip;
    float angle = 0;  // about its middle
    Box solid{};      // nothing shows through this part
    SDL_Texture* texture = nullptr;

    auto operator<=>(const Impression&) const = default;
};

/// Puts impressions on a renderer. A software renderer keeps its picture, so there only what differs from the frame
/// before is drawn again: the picture itself is the cache of everything that is still.
class Press {
public:
    explicit Press(SDL_Renderer& renderer);

    void print(std::vector<Impression> impressions);

    /// For when the renderer's picture has been lost.
    void forget() { printed_.clear(); }

private:
    std::vector<Box> damage(const std::vector<Impression>& impressions) const;
    void print_within(const Box& area, const std::vector<Impression>& impressions);

    SDL_Renderer& renderer_;
    bool keeps_picture_ = false;
    Box whole_;
    std::vector<Impression> printed_;
};

}  // namespace gamenight::ui
