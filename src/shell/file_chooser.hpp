// For those who cannot drop a file on the window, or would rather not.
#pragma once

#include <memory>

#include "shell/common.hpp"

namespace gamenight::shell {

class App;

enum class FileKinds : std::uint8_t { documents, pictures, both };

/// The page to `visit`. It goes back, and the chosen file is then opened as if it had been dropped there. `folder` is
/// where it starts, and it follows the user for the next time.
std::unique_ptr<Screen> make_file_chooser(App& app, FileKinds kinds, std::filesystem::path& folder);

/// The same page for choosing a folder, where these bytes are then written under `name`, over no other file.
std::unique_ptr<Screen> make_file_saver(App& app, const std::string& name, std::string bytes,
                                        std::filesystem::path& folder);

bool is_file_chooser(const Screen& screen);

}  // namespace gamenight::shell
