// SDL_image draws only part of SVG, and says nothing of the rest.
#pragma once

#include <optional>
#include <string>

#include "ui/geometry.hpp"
#include "ui/sdl.hpp"

namespace gamenight::ui {

class SvgFile {
public:
    /// None if it is not well formed. `Picture` tells what a `variant` is.
    static std::optional<SvgFile> parse(const std::string& bytes, const std::string& variant);

    /// Its view box.
    const Rect& extent() const { return extent_; }
    /// The name of an element that would be left out or drawn wrongly. Empty if there is none.
    const std::string& unsupported() const { return unsupported_; }
    /// The text of a picture of this size that shows a `part`, given in shares of the whole.
    std::string view_of(const Rect& part, Size size) const;

private:
    Rect extent_;
    std::string unsupported_;
    std::string text_;  // with no size and no view box
};

}  // namespace gamenight::ui
