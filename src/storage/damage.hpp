// A file that cannot be understood is never written over. It is kept in `damaged/` beside it.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "json/input_error.hpp"

namespace gamenight::storage {

struct Damage {
    Fault fault;
    std::filesystem::path kept_as;
};

/// Where the version before this one is kept.
inline std::filesystem::path spare_of(std::filesystem::path file) {
    return file += ".previous";
}

/// A name for the file in `damaged/` that nothing has yet.
std::filesystem::path place_for_damaged(const std::filesystem::path& file);

/// Moves the file out of the way if `read` finds it damaged, so that a new one can be written. Throws InputError if it
/// is of a newer format, or cannot be opened or moved.
std::optional<Damage> read_or_set_aside(const std::filesystem::path& file, const std::function<void()>& read);

}  // namespace gamenight::storage
