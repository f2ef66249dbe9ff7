// A design as one file: a zip of its folder, with the pack and the pictures that it uses.
#pragma once

#include "storage/designs.hpp"

namespace gamenight::shell {

inline constexpr std::size_t most_archived_files = 200;
inline constexpr std::size_t most_archived_megabytes = 128;

/// By its name.
bool is_design_archive(const std::filesystem::path& file);

/// The library with the built-in content and this pack alone. Throws InputError if the pack needs more.
play::ContentLibrary library_of_only(const play::ContentLibrary& library, const play::Pack& pack);

/// The bytes of the archive. Throws std::runtime_error.
std::string archive_of(const play::ContentLibrary& library, const storage::Design& design);

/// Writes the archive's files under `folder`, and nowhere else. Returns its pack. Throws std::runtime_error.
play::SharedPack unpack_design(const std::filesystem::path& archive, const std::filesystem::path& folder);

}  // namespace gamenight::shell
