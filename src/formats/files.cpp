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
    File file(std::fopen(path.c_str(), "wb"));
    const bool written = file && std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size() &&
                         std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0 &&
                         std::fclose(file.release()) == 0;
    return written ? std::error_code() : last_error();
}

/// A spare is no reason to fail a write. Some file systems have no links.
void keep_spare(const std::filesystem::path& path, const std::filesystem::path& spare) {
    std::error_code ignored;
    std::filesystem::remove(spare, ignored);
    if (link(path.c_str(), spare.c_str()) != 0) copy_file(path, spare, ignored);
}

/// So that a rename outlasts a power cut. The file is in place whether or not this works.
void sync_folder(const std::filesystem::path& folder) {
    const File handle(std::fopen((folder / ".").c_str(), "r"));
    if (handle) fsync(fileno(handle.get()));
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

std::string read_file(const std::filesystem::path& path) {
    const File file(std::fopen(path.c_str(), "rb"));
    return read_all(file.get(), path.string());
}

Json read_json_file(const std::filesystem::path& path) {
    if (path == "-") return parse_json(read_all(stdin, "standard input"), "standard input");
    return parse_json(read_file(path), path.string());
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

void remove_unfinished_writes(const std::filesystem::path& folder) {
    std::error_code ignored;
    for (const auto& path : entries_of(folder, [](const auto& each) { return each.extension() == ".tmp"; }))
        std::filesystem::remove(path, ignored);
}

void write_file(const std::filesystem::path& path, std::string_view contents, const std::filesystem::path& spare) {
    std::error_code ignored;
    const auto existing = std::filesystem::status(path, ignored);
    if (exists(existing) && !is_regular_file(existing)) {
        throw std::system_error(make_error_code(std::errc::invalid_argument), path.string() + ": is not a plain file");
    }
    const std::filesystem::path temporary = fmt::format("{}.{}.tmp", path.string(), getpid());
    std::error_code error = write_and_sync(temporary, contents);
    if (!error && !spare.empty() && exists(existing)) keep_spare(path, spare);
    if (!error && std::rename(temporary.c_str(), path.c_str()) != 0) error = last_error();
    if (!error) return sync_folder(path.parent_path());
    std::filesystem::remove(temporary, ignored);
    throw std::system_error(error, path.string() + ": cannot be written");
}

}  // namespace gamenight::formats
