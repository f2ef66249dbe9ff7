#pragma once

#include "platform/paths.hpp"
#include "shell/app.hpp"
#include "shell/editor/design_archive.hpp"

namespace gamenight::shell {

struct UnpackedDesign {
    std::unique_ptr<platform::TemporaryFolder> folder;
    play::SharedPack pack;
    play::ContentLibrary alone;  // with no other pack of the user's
};

/// Throws InputError.
UnpackedDesign unpack_for_preview(const std::filesystem::path& archive, const play::ContentLibrary& library);

/// Shows what the design holds, and adds it to the user's packs if asked.
std::unique_ptr<Screen> make_import_page(App& app, UnpackedDesign design);

}  // namespace gamenight::shell
