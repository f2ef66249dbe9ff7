#include "formats/files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "formats/input_error.hpp"
#include "formats/limits.hpp"
#include "text/loose_words.hpp"

namespace gamenight::formats {
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::string read_all(std::FILE* file, const std::string& name) {
    std::string contents;
    std::array<char, 1U << 16U> block{};
    while (file != nullptr && std::feof(file) == 0 && std::ferror(file) == 0) {
        contents.append(block.data(), std::fread(block.data(), 1, block.size(), file));
        if (contents.size() > max_file_megabytes << 20U) {
            throw InputError(Fault{.file = name, .cause = fmt::format("is larger than {} MB", max_file_megabytes)});
        }
    }
    if (file == nullptr || std::ferror(file) != 0) {
        throw InputError(Fault{.file = name, .cause = "cannot be read: " + last_error().message()});
    }
    return contents;
}

std::error_code write_and_sync(const std::filesystem::path& path, std::string_view contents) {
    const File file(std::fopen(path.c_str(), "wb"));
    const bool written = file && std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size() &&
                         std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0;
    return written ? std::error_code() : last_error();
}

/// By name, without the hidden ones, which editors and other systems leave behind.
std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder, const auto& is_wanted) {
    std::vector<std::filesystem::path> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator at(folder, error); !error && at != end(at); at.increment(error)) {
        if (!at->path().filename().string().starts_with('.') && is_wanted(at->path())) paths.push_back(at->path());
    }
    std::ranges::sort(paths);
    return paths;
}

}  // namespace

Json read_json_file(const std::filesystem::path& path) {
    if (path == "-") return parse_json(read_all(stdin, "standard input"), "standard input");
    const File file(std::fopen(path.c_str(), "rb"));
    return parse_json(read_all(file.get(), path.string()), path.string());
}

std::vector<std::filesystem::path> json_files_in(const std::filesystem::path& folder) {
    return entries_of(folder, [](const std::filesystem::path& path) {
        std::error_code unknown;
        // Opening a pipe would wait for ever.
        return text::plain_word(path.extension().string()) == ".json" && !is_other(path, unknown);
    });
}

std::vector<std::filesystem::path> folders_in(const std::filesystem::path& folder) {
    return entries_of(folder, [](const std::filesystem::path& path) {
        std::error_code unknown;
        return is_directory(path, unknown);
    });
}

void write_file(const std::filesystem::path& path, std::string_view contents) {
    std::error_code ignored;
    const auto existing = std::filesystem::status(path, ignored);
    if (exists(existing) && !is_regular_file(existing)) {
        throw std::system_error(make_error_code(std::errc::invalid_argument), path.string() + ": is not a plain file");
    }
    const std::filesystem::path temporary = fmt::format("{}.{}.tmp", path.string(), getpid());
    std::error_code error = write_and_sync(temporary, contents);
    if (!error) std::filesystem::rename(temporary, path, error);
    if (!error) return;
    std::filesystem::remove(temporary, ignored);
    throw std::system_error(error, path.string() + ": cannot be written");
}

}  // namespace gamenight::formats
