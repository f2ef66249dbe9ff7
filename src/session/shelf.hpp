#pragma once

#include <filesystem>
#include <memory>
#include <tuple>
#include <variant>

#include "formats/packs.hpp"
#include "kilta/game.hpp"
#include "text/words.hpp"
#include "wilds/game.hpp"

namespace gamenight::session {

/// One game's content, and the merged pack that it was read from, which saves carry.
template <Game G>
struct Box {
    formats::Json definitions;
    typename G::Content content;

    /// Throws InputError.
    static std::shared_ptr<const Box> open(formats::Json&& definitions) {
        auto box = std::make_shared<Box>();
        box->definitions = std::move(definitions);
        formats::read_content(box->definitions, box->content);
        return box;
    }
};

template <Game G>
using SharedBox = std::shared_ptr<const Box<G>>;
using AnyBox = std::variant<SharedBox<Kilta>, SharedBox<Wilds>>;

/// The folder that holds `data/` and `assets/`: the nearest above the program, or else the one it was built from.
std::filesystem::path resource_folder();

/// Everything that games are started from: the built-in content, the given packs on top of it, and the texts.
class Shelf {
public:
    /// Throws InputError.
    explicit Shelf(const std::vector<std::filesystem::path>& packs = {});

    /// Throws InputError, and then the shelf is as it was. Games under way keep the box that they were started from.
    void add(const formats::Json& pack);

    template <Game G>
    const SharedBox<G>& box() const {
        return std::get<SharedBox<G>>(boxes_);
    }

    template <Game G>
    const typename G::Content& content() const {
        return box<G>()->content;
    }

    text::Words words(Language language) const { return {phrasebook_, language}; }

    /// The ids of all content, by game and kind.
    formats::Json list() const;

private:
    std::tuple<SharedBox<Kilta>, SharedBox<Wilds>> boxes_;
    std::shared_ptr<const text::Phrasebook> phrasebook_;
};

}  // namespace gamenight::session
