#include "json/files.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>

#include "json/input_error.hpp"
#include "json/limits.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "text/loose_words.hpp"

namespace gamenight {

namespace {

[[noreturn]] void refuse_unreadable(const std::string& name, std::error_code error) {
    throw InputError(Fault{.file = name, .cause = "cannot be read: " + error.message()});
}

std::string read_all(std::FILE* file, const std::string& name) {
    std::string contents;
    std::array<char, 1U << 16U> block{};
    while (std::feof(file) == 0) {
        contents.append(block.data(), std::fread(block.data(), 1, block.size(), file));
        if (std::ferror(file) != 0) refuse_unreadable(name, {errno, std::generic_category()});
        if (contents.size() > max_file_megabytes << 20U)
            throw InputError(Fault{.file = name, .cause = fmt::format("is larger than {} MB", max_file_megabytes)});
    }
    return contents;
}

}  // namespace

std::string read_file(const std::filesystem::path& path, platform::FileSystem& disk) {
    const auto file = disk.open(path, platform::Access::read);
    if (!file) refuse_unreadable(platform::to_utf8(path), file.error());
    return read_all(file->get(), platform::to_utf8(path));
}

Json read_json_file(const std::filesystem::path& path) {
    if (path == "-") return parse_json(read_all(stdin, "standard input"), "standard input");
    return parse_json(read_file(path), platform::to_utf8(path));
}

std::vector<std::filesystem::path> json_files_in(const std::filesystem::path& folder) {
    return platform::entries_in(folder, [](const std::filesystem::path& path) {
        std::error_code unknown;
        // Opening a pipe would wait for ever.
        return text::plain_word(platform::to_utf8(path.extension())) == ".json" && !is_other(path, unknown);
    });
}

}  // namespace gamenight
