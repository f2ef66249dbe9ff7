#include "phones/served_files.hpp"

#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "text/loose_words.hpp"

namespace gamenight::phones {

ServedFiles::ServedFiles() {
    const auto add = [&](const std::filesystem::path& folder, const std::string& prefix) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            if (entry.is_regular_file())
                files_[prefix + platform::to_utf8(entry.path().lexically_relative(folder))] = entry.path();
        }
    };
    add(platform::resource_folder() / "assets", "/");
    add(platform::font_folder(), "/fonts/");
    files_["/"] = platform::resource_folder() / "assets/phone/index.html";
}

void ServedFiles::set_pack_pictures(const Pictures& pictures) {
    for (const auto& [name, url] : std::exchange(pack_urls_, {})) files_.erase(url);
    for (const auto& [name, file] : pictures)
        files_[pack_urls_[name] = "/pack/" + platform::unguessable("0123456789abcdef", 32)] = file;
}

std::string ServedFiles::url_of(const play::Art& art) const {
    for (const std::string& name : {art.name, art.stand_in}) {
        if (const auto found = pack_urls_.find(name); found != pack_urls_.end()) return found->second;
        if (std::string url = '/' + name + ".svg"; files_.contains(url)) return url;
    }
    return {};
}

const std::filesystem::path* ServedFiles::file_at(std::string_view url) const {
    const auto found = files_.find(url);
    return found == files_.end() ? nullptr : &found->second;
}

std::string_view media_type_of(const std::filesystem::path& file) {
    static const std::map<std::string, std::string_view> types{{".html", "text/html; charset=utf-8"},
                                                               {".css", "text/css"},
                                                               {".js", "text/javascript"},
                                                               {".svg", "image/svg+xml"},
                                                               {".png", "image/png"},
                                                               {".jpg", "image/jpeg"},
                                                               {".jpeg", "image/jpeg"},
                                                               {".ttf", "font/ttf"}};
    const auto found = types.find(text::fold_case(platform::to_utf8(file.extension())));
    return found == types.end() ? "application/octet-stream" : found->second;
}

}  // namespace gamenight::phones
