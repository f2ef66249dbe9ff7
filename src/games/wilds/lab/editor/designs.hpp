// The designs that Wilds has, as copies or from nothing. Whatever makes one throws std::system_error.
#pragma once

#include "games/wilds/screens/common.hpp"
#include "storage/designs.hpp"

namespace gamenight::wilds {

enum class DesignKind : std::uint8_t { character, climber_class, giant, mutation, box };

/// By their lists in a pack.
inline constexpr auto design_kinds = std::to_array<text::Spelling<DesignKind>>({
    {"characters", DesignKind::character},
    {"classes", DesignKind::climber_class},
    {"giants", DesignKind::giant},
    {"mutations", DesignKind::mutation},
    {variants_key, DesignKind::box},
});

inline DesignKind kind_of(const storage::Design& design) {
    return *value_of(design_kinds, design.list);
}

/// A copy that has its own cards and pictures. The pictures are written at once, and the pack is not.
/// The usual box has an empty id.
storage::Design copy_design(const play::ContentLibrary& library, const std::filesystem::path& folder, DesignKind kind,
                            const std::string& original, const std::string& name);

/// A small tower with one crystal and one threat.
storage::Design new_giant(const play::ContentLibrary& library, const std::filesystem::path& folder,
                          const std::string& name, const std::string& threat_name);

Json new_threat(const std::string& id, const std::string& name);

/// Adds that threat of another giant, or with an empty id all of them. They replace a new giant's blank one.
void copy_threats(const play::ContentLibrary& library, storage::Design& design, const std::string& giant,
                  const std::string& threat);

/// Adds a skill to the design under a new id, which it returns. It is not put in the deck.
std::string add_skill(const play::ContentLibrary& library, storage::Design& design, Json skill);
std::string copy_skill(const play::ContentLibrary& library, storage::Design& design, const std::string& original);

}  // namespace gamenight::wilds
