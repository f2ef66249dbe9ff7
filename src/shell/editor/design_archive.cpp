#include "shell/editor/design_archive.hpp"

#include <fmt/format.h>
#include <zip.h>

#include "json/files.hpp"
#include "json/input_error.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "text/loose_words.hpp"

namespace gamenight::shell {

namespace {

using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

constexpr std::size_t most_archived_bytes = most_archived_megabytes << 20U;

[[noreturn]] void refuse_archive(const std::filesystem::path& archive, std::string cause) {
    throw InputError(Fault{.file = platform::to_utf8(archive), .cause = std::move(cause)});
}

Zip open_zip(const std::filesystem::path& archive, int flags) {
    int code = 0;
    Zip zip(zip_open(platform::to_utf8(archive).c_str(), flags, &code), zip_discard);
    if (zip) return zip;
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const std::string cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    refuse_archive(archive, cause);
}

/// On any system: no part of it is a drive, the root or the way up.
bool stays_inside(std::string_view name) {
    return !name.starts_with('/') && name.find_first_of("\\:") == std::string_view::npos &&
           ('/' + std::string(name) + '/').find("/../") == std::string::npos;
}

/// The size that an entry states is not believed.
std::string read_entry(const std::filesystem::path& archive, zip_t& zip, zip_uint64_t at, std::size_t most) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(zip_fopen_index(&zip, at, 0), zip_fclose);
    if (!entry) refuse_archive(archive, zip_strerror(&zip));
    std::string bytes;
    for (std::array<char, 1U << 16U> piece{};;) {
        const zip_int64_t length = zip_fread(entry.get(), piece.data(), piece.size());
        if (length < 0) refuse_archive(archive, zip_file_strerror(entry.get()));
        if (length == 0) return bytes;
        bytes.append(piece.data(), static_cast<std::size_t>(length));
        if (bytes.size() > most)
            refuse_archive(archive, fmt::format("it holds more than {} MB", most_archived_megabytes));
    }
}

}  // namespace

bool is_design_archive(const std::filesystem::path& file) {
    return text::plain_word(platform::to_utf8(file.extension())) == ".zip";
}

play::ContentLibrary library_of_only(const play::ContentLibrary& library, const play::Pack& pack) {
    return play::ContentLibrary(library.games()).with_user_pack(pack);
}

std::string archive_of(const play::ContentLibrary& library, const storage::Design& design) {
    const std::filesystem::path home = weakly_canonical(design.pack.file.parent_path());
    const play::ContentLibrary alone = library_of_only(library, design.pack);
    Json document = design.pack.document;
    // It is a path on this computer, with the user's name in it.
    document.erase("$schema");
    std::map<std::filesystem::path, std::string> files{{play::design_file, print_json(document) + '\n'}};
    for (const auto& each : alone.pictures()) {
        if (is_regular_file(each.second)) files[each.second.lexically_relative(home)] = read_file(each.second);
    }
    std::size_t size = 0;
    for (const auto& each : files) size += each.second.size();
    if (files.size() > most_archived_files || size > most_archived_bytes)
        throw InputError(
            fmt::format("an archive holds at most {} files and {} MB", most_archived_files, most_archived_megabytes));

    const platform::TemporaryFolder scratch;
    const std::filesystem::path archive = scratch.path() / "archive";
    Zip zip = open_zip(archive, ZIP_CREATE);
    for (const auto& [name, bytes] : files) {
        zip_source_t* source = zip_source_buffer(zip.get(), bytes.data(), bytes.size(), 0);
        if (zip_file_add(zip.get(), (design.id + '/' + platform::to_utf8(name)).c_str(), source, ZIP_FL_ENC_UTF_8) >= 0)
            continue;
        zip_source_free(source);
        refuse_archive(archive, zip_strerror(zip.get()));
    }
    if (zip_close(zip.get()) != 0) refuse_archive(archive, zip_strerror(zip.get()));
    std::ignore = zip.release();
    return read_file(archive);
}

play::SharedPack unpack_design(const std::filesystem::path& archive, const std::filesystem::path& folder) {
    const Zip zip = open_zip(archive, ZIP_RDONLY);
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(zip.get(), 0));
    if (count > most_archived_files)
        refuse_archive(archive, fmt::format("it holds more than {} files", most_archived_files));
    std::size_t room = most_archived_bytes;
    std::vector<std::filesystem::path> packs;
    for (zip_uint64_t at = 0; at < count; ++at) {
        const char* stored = zip_get_name(zip.get(), at, 0);
        const std::string name = stored != nullptr ? stored : "";
        if (name.empty() || !stays_inside(name))
            refuse_archive(archive, fmt::format(R"("{}" does not lie in the design's folder)", name));
        if (name.ends_with('/')) continue;
        const std::string bytes = read_entry(archive, *zip, at, room);
        room -= bytes.size();
        const std::filesystem::path file = (folder / platform::from_utf8(name)).lexically_normal();
        create_directories(file.parent_path());
        // Always a plain file, so that no link leads a later one out.
        platform::write_file(file, bytes);
        if (file.filename() == play::design_file && file.parent_path().parent_path() == folder) packs.push_back(file);
    }
    play::SharedPack pack = packs.size() == 1 ? play::read_pack(packs[0]) : nullptr;
    if (!pack || !play::is_design_at_home(*pack)) refuse_archive(archive, "it must hold one design, as ID/design.json");
    return pack;
}

}  // namespace gamenight::shell
