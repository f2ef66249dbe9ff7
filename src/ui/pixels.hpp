#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "ui/colour.hpp"
#include "ui/geometry.hpp"
#include "ui/sdl.hpp"

namespace gamenight::ui {

/// A picture that the program itself looks at or makes. It has no transparency.
class Pixels {
public:
    /// `colour_at` is given the middle of each pixel, in shares of the width and the height.
    Pixels(Size size, const std::function<Colour(Point)>& colour_at);
    explicit Pixels(SDL_Surface& surface);

    /// None if it is not a picture that can be drawn.
    static std::optional<Pixels> read(const std::filesystem::path& file, int longer_side);

    /// At shares of the width and the height. Beyond an edge the edge goes on.
    Colour at(Point place) const;
    std::string jpeg() const;

private:
    Size size_;
    std::vector<Colour> colours_;
};

}  // namespace gamenight::ui
