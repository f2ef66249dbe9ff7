#pragma once

#include <filesystem>
#include <memory>
#include <tuple>
#include <variant>

#include "formats/pack_art.hpp"
#include "formats/packs.hpp"
#include "kilta/game.hpp"
#include "session/resources.hpp"
#include "text/words.hpp"
#include "wilds/game.hpp"

namespace gamenight::session {

/// One game's content, and the merged pack that it was read from, which saves carry.
template <Game G>
struct GameContent {
    formats::Json definitions;
    typename G::Content content;

    /// Throws InputError.
    static std::shared_ptr<const GameContent> open(formats::Json&& definitions) {
        auto box = std::make_shared<GameContent>();
        box->definitions = std::move(definitions);
        formats::read_content(box->definitions, box->content);
        return box;
    }
};

template <Game G>
using SharedContent = std::shared_ptr<const GameContent<G>>;
using AnyBox = std::variant<SharedContent<Kilta>, SharedContent<Wilds>>;

/// Wilds with the rules, mushrooms and injuries of one of the packs' `boxes`.
struct RulesVariant {
    std::string id;
    Localised name;
    SharedContent<Wilds> box;
};

/// A pack as it was written. Its art is looked for beside `file`.
struct Pack {
    std::filesystem::path file;
    formats::Json document;
};

using SharedPack = std::shared_ptr<const Pack>;
using Packs = std::vector<SharedPack>;

/// Throws InputError unless the file is JSON. A library judges the rest.
SharedPack read_pack(const std::filesystem::path& file);

/// Everything that games are started from: the built-in content, the user's packs on top of it, the given packs on top
/// of those, and the texts. A copy is cheap. Whatever makes one throws InputError with every fault in the packs.
class ContentLibrary {
public:
    explicit ContentLibrary(const std::vector<std::filesystem::path>& packs = {});

    const Packs& user_packs() const { return user_packs_; }
    const Packs& given_packs() const { return given_; }
    ContentLibrary with_user_packs(Packs packs) const;

    /// In place of the pack from that file, or after the others of its kind. The file need not exist yet.
    ContentLibrary with_user_pack(const Pack& pack) const;
    ContentLibrary with_given_pack(const Pack& pack) const;

    template <Game G>
    const SharedContent<G>& box() const {
        return std::get<SharedContent<G>>(boxes_);
    }

    template <Game G>
    const typename G::Content& content() const {
        return box<G>()->content;
    }

    const std::vector<RulesVariant>& own_boxes() const { return own_boxes_; }

    /// The own box with this id, or else the usual one.
    const SharedContent<Wilds>& wilds_box(std::string_view id) const;

    /// Makes that own box the usual one.
    ContentLibrary with_box(std::string_view id) const;

    text::Words words(Language language) const { return {phrasebook_, language}; }

    /// The ids of all content, by game and kind.
    formats::Json list() const;

    /// The packs' own art.
    const formats::Pictures& pictures() const { return pictures_; }

    /// What can be played but was hardly meant.
    std::vector<formats::Fault> warnings() const;

private:
    void open_boxes(formats::Faults faults);
    void open_own_boxes(formats::Json& wilds, formats::Faults& faults);

    Packs built_in_;
    Packs user_packs_;
    Packs given_;
    formats::Pictures pictures_;
    std::tuple<SharedContent<Kilta>, SharedContent<Wilds>> boxes_;
    std::vector<RulesVariant> own_boxes_;
    std::string usual_box_;  // empty for the standard one
    std::shared_ptr<const text::Phrasebook> phrasebook_;
};

}  // namespace gamenight::session
