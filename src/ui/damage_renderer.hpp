#pragma once

#include <vector>

#include "ui/compositor.hpp"

namespace gamenight::ui {

/// Puts draw commands on a renderer. A graphics card draws them all anew. In software, only what differs from the frame
/// before is drawn again: the picture itself is the cache of everything that is still.
class DamageRenderer {
public:
    explicit DamageRenderer(SDL_Renderer& renderer) : renderer_(renderer), in_software_(draws_in_software(renderer)) {}

    /// Returns whether anything was drawn.
    bool draw(std::vector<DrawCommand> commands);

    /// For when the renderer's picture has been lost.
    void forget() { drawn_.clear(); }

private:
    std::vector<PixelRect> damage(const std::vector<DrawCommand>& commands) const;
    void compose(const std::vector<PixelRect>& areas, const std::vector<DrawCommand>& commands);

    SDL_Renderer& renderer_;
    bool in_software_;
    PixelRect whole_;
    Owned<SDL_Texture> sheet_;
    std::vector<DrawCommand> drawn_;
};

}  // namespace gamenight::ui
