#pragma once

#include "shell/app.hpp"
#include "shell/editor/design_archive.hpp"

namespace gamenight::shell {

/// The page to `visit`: what the archive holds, and a button that adds it to the user's designs. Throws InputError.
std::unique_ptr<Screen> make_import_page(App& app, const std::filesystem::path& archive);

}  // namespace gamenight::shell
