// Drawing without a window.
#pragma once

#include "ui/driver.hpp"
#include "ui/pixels.hpp"

namespace gamenight::ui {

/// `scale` is in pixels to a logical unit.
Owned<SDL_Surface> paint_offscreen(const Frame& frame, float scale, Size size, Fonts& fonts,
                                   const std::filesystem::path& assets);

/// Draws things that are meant for paper.
class Offscreen {
public:
    explicit Offscreen(std::filesystem::path assets) : assets_(std::move(assets)), names_(pictures_under(assets_)) {}

    /// What `draw` adds to a white canvas of this many logical units.
    Pixels draw(Point size, float scale, const std::function<void(Canvas&)>& draw);

private:
    std::filesystem::path assets_;
    AssetNames names_;
    Fonts fonts_;
};

}  // namespace gamenight::ui
