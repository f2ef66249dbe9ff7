// What a pack does to the packs before it. docs/packs.md gives the rules.
#pragma once

#include <map>
#include <set>
#include <string>

#include "json/packs.hpp"
#include "play/pack.hpp"

namespace gamenight::play {

struct Overlap {
    enum class Kind : std::uint8_t {
        replaces,  // a definition, or one of the `rules`
        adds,      // to something that is played without choosing the pack
        clashes,   // it has another's id by accident, so it gets `new_id` and both are kept
    };

    Kind kind;
    std::filesystem::path pack;
    Fault finding;  // where it is written, and what `check` says of it
    Localised name;
    std::string new_id{};
};

/// Takes one game's packs in the order of loading, and keeps them from changing each other by accident.
class OverlapFinder {
public:
    enum class Origin : std::uint8_t { built_in, user, given };

    using Key = std::pair<std::string_view, std::string>;  // a list and an id
    using Ids = std::set<Key>;

    /// `taken` has the ids of all packs, so that no new id is one that a later pack has. Both must outlive this.
    OverlapFinder(const PackLayout& layout, Ids& taken) : layout_(layout), taken_(taken) {}

    /// The pack's document as it is to be merged. Unless it `may_change` other packs, it keeps only what is its own.
    /// The pack must outlive this object.
    Json settle(const Pack& pack, Origin origin, bool may_change);
    const std::vector<Overlap>& overlaps() const { return overlaps_; }

private:
    struct Source {
        const Pack* pack;
        Origin origin;
    };
    struct Known {
        Source source;
        Json definition;
    };
    class Settling;

    const PackLayout& layout_;
    Ids& taken_;
    std::map<Key, Known> known_;
    std::vector<Overlap> overlaps_;
};

void add_ids(const Pack& pack, OverlapFinder::Ids& ids);

/// Whether the editor wrote the pack where it lies, and so may go on with it.
bool is_design_at_home(const Pack& pack);

}  // namespace gamenight::play
