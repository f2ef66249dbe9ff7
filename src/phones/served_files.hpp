#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "json/pack_art.hpp"
#include "play/phone_table.hpp"

namespace gamenight::phones {

/// The fixed list of all that a phone can fetch. No path is ever made from a request.
class ServedFiles {
public:
    /// The page, the fonts and the built-in pictures.
    ServedFiles();

    /// In place of those before. They are the user's own, so their addresses cannot be guessed.
    void set_pack_pictures(const Pictures& pictures);

    /// Empty if there is no such picture.
    std::string url_of(const play::Art& art) const;
    /// Null if nothing is served there.
    const std::filesystem::path* file_at(std::string_view url) const;

private:
    std::map<std::string, std::filesystem::path, std::less<>> files_;  // by URL
    std::map<std::string, std::string, std::less<>> pack_urls_;        // by the picture's name
};

std::string_view media_type_of(const std::filesystem::path& file);

}  // namespace gamenight::phones
