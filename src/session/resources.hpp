#pragma once

#include <filesystem>

namespace gamenight::session {

/// The folder that holds `data/` and `assets/`: `$GAMENIGHT_RESOURCES`, or else the nearest checkout or installed
/// `share/gamenight` above the running program, or else the fallback.
std::filesystem::path resource_folder();

/// Defined by the build, in cmake/fallback_folder.cpp: the checkout, or the package that a program was built against.
const char* fallback_folder();

}  // namespace gamenight::session
