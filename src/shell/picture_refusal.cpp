#include "shell/picture_refusal.hpp"

#include "platform/paths.hpp"
#include "ui/picture_file.hpp"

namespace gamenight::shell {

std::optional<std::string> picture_refusal(const std::filesystem::path& file, const text::Words& words) {
    const std::optional<ui::PictureFault> fault = ui::fault_in_picture(file);
    if (!fault) return std::nullopt;
    const std::string name = platform::to_utf8(file);
    switch (*fault) {
        case ui::PictureFault::unreadable: return words("picture.unreadable", {{"file", name}});
        case ui::PictureFault::too_many_bytes:
            return words("picture.too-many-bytes", {{"file", name}, {"most", ui::most_picture_megabytes}});
        case ui::PictureFault::unknown_format: return words("picture.unknown-format", {{"file", name}});
        case ui::PictureFault::too_many_pixels:
            return words("picture.too-many-pixels", {{"file", name}, {"most", ui::longest_picture_side}});
        case ui::PictureFault::damaged: break;
    }
    return words("picture.damaged", {{"file", name}});
}

}  // namespace gamenight::shell
