// What the editor makes. A design is an ordinary pack, `ID/design.json` in the user's folder, about the definition
// with that id. Its pictures lie beside it. Whatever writes here throws std::system_error.
#pragma once

#include <functional>

#include "session/content_library.hpp"

namespace gamenight::session {

enum class DesignKind : std::uint8_t { character, climber_class, giant, box };

/// By their lists in a pack.
inline constexpr auto design_kinds = std::to_array<text::Spelling<DesignKind>>({
    {"characters", DesignKind::character},
    {"classes", DesignKind::climber_class},
    {"giants", DesignKind::giant},
    {"boxes", DesignKind::box},
});

struct Design {
    DesignKind kind{};
    std::string id;
    Pack pack;
};

/// Where in a list of definitions this id is.
std::optional<std::size_t> place_of_id(const formats::Json* list, std::string_view id);

/// `stem`, or that with a number, whichever is first not taken.
std::string fresh_id(std::string_view stem, const std::function<bool(const std::string&)>& is_taken);

/// Null unless that definition is a design. The editor leaves every other pack as its author wrote it.
SharedPack pack_of_design(const ContentLibrary& library, DesignKind kind, const std::string& id);

/// A copy that has its own cards and pictures. The pictures are written at once, and the pack is not.
/// The usual box has an empty id.
Design copy_design(const ContentLibrary& library, const std::filesystem::path& folder, DesignKind kind,
                   const std::string& original, const std::string& name);

/// A small tower with one crystal and one threat.
Design new_giant(const ContentLibrary& library, const std::filesystem::path& folder, const std::string& name,
                 const std::string& threat_name);
formats::Json new_threat(const std::string& id, const std::string& name);

/// Adds a skill to the design under a new id, which it returns. It is not put in the deck.
std::string add_skill(const ContentLibrary& library, Design& design, formats::Json skill);
std::string copy_skill(const ContentLibrary& library, Design& design, const std::string& original);

/// Copies a picture beside the pack, over no other. Returns what `art` calls it.
std::string add_picture(const Design& design, const std::filesystem::path& file);

/// If the file no longer holds `written_last`, somebody else has edited it, and that version is kept as `.bak`.
void write_design(const Design& design, const formats::Json& written_last);

/// Renames the pack so that it is no longer loaded.
void discard_design(const Design& design);

}  // namespace gamenight::session
