#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "ui/letters.hpp"
#include "ui/node.hpp"
#include "ui/sdl.hpp"

namespace gamenight::ui {

inline constexpr float line_spacing = 1.2F;

/// How text may differ from the size that its style gives.
struct TextSizing {
    float enlargement = 1;  // it grows only as far as its box allows
    float least = 0;        // it is never smaller, and is cut short instead
};

/// Vollkorn for titles and Lato for the rest. Whatever uses one throws std::runtime_error if its file cannot be opened.
class Fonts {
public:
    Fonts();
    ~Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    float width_of(std::string_view text, const TextStyle& style);

    /// Breaks text into lines no wider than `width`, between words where it can.
    std::vector<std::string> wrap(std::string_view text, const TextStyle& style, float width);

    /// Wraps and, if it must, shrinks text into a box.
    Label fit(std::string_view text, TextStyle style, float width, float height, TextSizing sizing = {});

    struct Line {
        Owned<SDL_Surface> pixels;  // white
        int ascent = 0;
    };
    Line render(const std::string& text, Face face, int pixel_size);

private:
    std::vector<std::string> wrap_between_words(std::string_view text, const TextStyle& style, float width);
    Label shrink(std::string_view text, TextStyle style, float width, float height, TextSizing sizing);

    class Library;
    std::unique_ptr<Library> library_;
};

float first_baseline(const Label& label, const Rect& rect);

/// The part of `rect` that the lines take.
Rect ink_of(const Label& label, const Rect& rect, Fonts& fonts);

/// Rounded down, so that a line is never wider than it was measured.
inline int pixel_size_of(const TextStyle& style, float scale) {
    return std::max(1, static_cast<int>(style.size * scale + 0.01F));
}

}  // namespace gamenight::ui
