#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "ui/letters.hpp"
#include "ui/node.hpp"
#include "ui/sdl.hpp"

namespace gamenight::ui {

inline constexpr float line_spacing = 1.2F;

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

    /// Wraps and, if it must, shrinks text into a box. It starts from `enlargement` times its size.
    Label fit(std::string_view text, TextStyle style, float width, float height, float enlargement = 1);

    struct Line {
        Owned<SDL_Surface> pixels;  // white
        int ascent = 0;
    };
    Line render(const std::string& text, Face face, int pixel_size);

private:
    std::vector<std::string> wrap_between_words(std::string_view text, const TextStyle& style, float width);
    Label shrink(std::string_view text, TextStyle style, float width, float height, float enlargement);

    class Library;
    std::unique_ptr<Library> library_;
};

float first_baseline(const Label& label, const Rect& rect);

}  // namespace gamenight::ui
