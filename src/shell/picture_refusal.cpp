#include "shell/picture_refusal.hpp"

#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "ui/picture_file.hpp"

namespace gamenight::shell {

std::optional<std::string> picture_refusal(const std::filesystem::path& file, const text::Words& words) {
    const std::optional<ui::PictureFault> fault = ui::fault_in_picture(file);
    if (!fault) return std::nullopt;
    const std::string name = platform::to_utf8(file);
    using enum ui::PictureFault::Kind;
    switch (fault->kind) {
        case unsupported: return words("picture.unsupported", {{"file", name}, {"element", fault->element}});
        case unreadable: return words("picture.unreadable", {{"file", name}});
        case too_many_bytes:
            return words("picture.too-many-bytes", {{"file", name}, {"most", ui::most_picture_megabytes}});
        case unknown_format: return words("picture.unknown-format", {{"file", name}});
        case too_many_pixels:
            return words("picture.too-many-pixels", {{"file", name}, {"most", ui::longest_picture_side}});
        case damaged: break;
    }
    return words("picture.damaged", {{"file", name}});
}

std::vector<std::string> UsablePictures::follow(const Pictures& named, const text::Words& words) {
    std::erase_if(refused_, [](const auto& each) { return platform::written_at(each.first) != each.second; });
    std::vector<std::string> refusals;
    Pictures usable;
    for (const auto& [name, file] : named) {
        if (refused_.contains(file)) continue;
        const auto known = usable_.find(name);
        // By its header alone, since decoding every picture would hold up the start.
        if ((known != usable_.end() && known->second == file) || ui::PictureFile::read(file)) {
            usable.emplace(name, file);
            continue;
        }
        refused_.emplace(file, platform::written_at(file));
        refusals.push_back(picture_refusal(file, words).value_or(platform::to_utf8(file)));
    }
    usable_ = std::move(usable);
    return refusals;
}

}  // namespace gamenight::shell
