// Pictures from files that anybody may have made: PNG, JPEG or SVG, whatever the file is called.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <tl/expected.hpp>

#include "ui/geometry.hpp"
#include "ui/sdl.hpp"
#include "ui/svg_file.hpp"

namespace gamenight::ui {

inline constexpr int most_picture_megabytes = 32;
inline constexpr int longest_picture_side = 8192;

struct PictureFault {
    enum class Kind : std::uint8_t {
        unreadable,
        too_many_bytes,
        unknown_format,
        too_many_pixels,
        damaged,
        unsupported
    };

    Kind kind;
    std::string element{};  // of an SVG, which is unsupported
};

/// A picture's file in memory, within the limits and not yet decoded.
class PictureFile {
public:
    static tl::expected<PictureFile, PictureFault> read(const std::filesystem::path& path,
                                                        const std::string& variant = {});

    /// Width over height, the right way up.
    float aspect() const;

    /// Draws a `part`, given in shares of the whole. Null if the file is damaged.
    Owned<SDL_Surface> draw(const Rect& part, Size size) const;

private:
    Owned<SDL_Surface> draw_svg(const Rect& part, Size size) const;
    Owned<SDL_Surface> draw_pixels(const Rect& part, Size size) const;

    std::optional<SvgFile> svg_;
    std::string bytes_;              // of any other
    Rect extent_;                    // as it is stored
    std::uint32_t orientation_ = 1;  // as Exif numbers them
};

/// Why the file cannot be shown, if it cannot. It decodes the whole picture to find out.
std::optional<PictureFault> fault_in_picture(const std::filesystem::path& path);

}  // namespace gamenight::ui
