#pragma once

#include <vector>

#include "ui/compositor.hpp"

namespace gamenight::ui {

/// Puts impressions on a renderer. A graphics card draws them all anew. In software, only what differs from the frame
/// before is drawn again: the picture itself is the cache of everything that is still.
class Press {
public:
    explicit Press(SDL_Renderer& renderer) : renderer_(renderer), in_software_(draws_in_software(renderer)) {}

    /// Returns whether anything was drawn.
    bool print(std::vector<Impression> impressions);

    /// For when the renderer's picture has been lost.
    void forget() { printed_.clear(); }

private:
    std::vector<Box> damage(const std::vector<Impression>& impressions) const;
    void compose(const std::vector<Box>& areas, const std::vector<Impression>& impressions);

    SDL_Renderer& renderer_;
    bool in_software_;
    Box whole_;
    Owned<SDL_Texture> sheet_;
    std::vector<Impression> printed_;
};

}  // namespace gamenight::ui
