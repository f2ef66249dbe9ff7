#include "play/pack.hpp"

#include "json/files.hpp"
#include "platform/files.hpp"

namespace gamenight::play {

FileVersion version_of(const std::filesystem::path& file) {
    std::error_code gone;
    return {platform::written_at(file), file_size(file, gone)};
}

SharedPack read_pack(const std::filesystem::path& file) {
    // Before it is read, so that a change meanwhile is noticed later.
    const FileVersion version = version_of(file);
    return std::make_shared<const Pack>(Pack{file, read_json_file(file), version});
}

}  // namespace gamenight::play
