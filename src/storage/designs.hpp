// What the editor makes. A design is an ordinary pack, `ID/design.json` in the user's folder, about the definition
// with that id. Its pictures lie beside it. Whatever writes here throws std::system_error.
#pragma once

#include <functional>

#include "play/content_library.hpp"

namespace gamenight::storage {

struct Design {
    std::string_view list;  // the key of the pack's list that has the definition
    std::string id;
    play::Pack pack;
};

/// Null unless that definition is a design. The editor leaves every other pack as its author wrote it.
play::SharedPack pack_of_design(const play::ContentLibrary& library, std::string_view list, const std::string& id);

/// A design with a new id and a folder of its own in `folder`, whose pack holds nothing and is not written yet.
Design empty_design(const play::ContentLibrary& library, const std::filesystem::path& folder, std::string_view game,
                    std::string_view list, std::string_view stem);

/// Copies a picture beside the pack, over no other. Returns what `art` calls it.
std::string add_picture(const Design& design, const std::filesystem::path& file);

/// The same for the picture of this name, in a pack or built in. Null if there is none.
Json copy_of_picture(const play::ContentLibrary& library, const Design& design, const std::string& name);

/// If the file no longer holds `written_last`, somebody else has edited it, and that version is kept as `.bak`.
void write_design(const Design& design, const Json& written_last);

/// A version that the reader refuses waits beside the pack, where nothing loads it, until it is mended or given up.
void write_draft(const Design& design);
std::optional<Json> read_draft(const Design& design);
bool has_draft(const play::Pack& pack);
void remove_draft(const Design& design);

/// Moves a design's folder into `.replaced` beside it, where nothing is loaded.
void set_aside(const std::filesystem::path& folder);

/// Renames the pack so that it is no longer loaded.
void discard_design(const Design& design);

}  // namespace gamenight::storage
