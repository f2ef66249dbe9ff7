// What a file may hold. Each lies far above real use; docs/formats.md lists them.
#pragma once

#include <cstddef>

namespace gamenight {

inline constexpr std::size_t max_file_megabytes = 64;
inline constexpr std::size_t max_values = 2'000'000;
inline constexpr std::size_t max_nesting = 64;
inline constexpr std::size_t max_members = 5'000;  // of one object
inline constexpr std::size_t max_key_bytes = 200;
inline constexpr std::size_t max_text_bytes = 20'000;
inline constexpr std::size_t max_id_length = 64;
inline constexpr std::size_t max_moves = 100'000;  // of one game, which keeps its state after each
inline constexpr std::size_t max_faults = 1'000;   // that are listed

}  // namespace gamenight
