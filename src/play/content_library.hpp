#pragma once

#include "json/pack_art.hpp"
#include "play/game_module.hpp"
#include "play/pack_overlaps.hpp"

#include <set>

namespace gamenight::play {

/// A game with the rules of one of the packs' `boxes`.
struct RulesVariant {
    std::string id;
    Localised name;
    SharedContent content;
};

/// Everything that games are started from: the built-in content, the user's packs on top of it, the given packs on top
/// of those, and the texts. A copy is cheap. Whatever makes one throws InputError with every fault in the packs.
class ContentLibrary {
public:
    explicit ContentLibrary(Games games, const std::vector<std::filesystem::path>& packs = {});

    const Games& games() const { return games_; }
    /// The program's own, and then those of any games that keep their data elsewhere.
    std::vector<std::filesystem::path> data_folders() const;

    const Packs& user_packs() const { return user_packs_; }
    const Packs& given_packs() const { return given_; }
    ContentLibrary with_user_packs(Packs packs) const;
    /// In place of the pack from that file, or after the others of its kind. The file need not exist yet.
    ContentLibrary with_user_pack(const Pack& pack) const;
    ContentLibrary with_given_pack(const Pack& pack) const;

    /// With the rules of that variant, or if there is none such, with the usual ones.
    const SharedContent& content(std::string_view game, std::string_view variant = {}) const;
    /// As it is with no pack and no variant.
    SharedContent built_in_content(std::string_view game) const;
    const std::vector<RulesVariant>& variants(std::string_view game) const { return loaded(game).variants; }
    /// Makes that variant the usual one of its game.
    ContentLibrary with_variant(std::string_view id) const;

    text::Words words(Language language) const { return {phrasebook_, language}; }
    /// The packs' own art.
    const Pictures& pictures() const { return pictures_; }
    /// What can be played but was hardly meant.
    std::vector<Fault> warnings() const;

    /// What the packs do to the content before them, whether or not they are switched on.
    const std::vector<Overlap>& overlaps(std::string_view game) const { return loaded(game).overlaps; }
    /// A pack that is switched off brings only what is its own, and changes nothing else.
    bool is_switched_on(const std::filesystem::path& pack) const { return !switched_off_.contains(pack); }
    ContentLibrary with_switch(const std::filesystem::path& pack, bool is_on) const;

private:
    /// A pack as one game loads it.
    struct Layer {
        SharedPack pack;
        OverlapFinder::Origin origin;
        bool is_switched_on;

        bool operator==(const Layer&) const = default;
    };
    struct LoadedGame {
        std::vector<Layer> layers;
        SharedContent content{};
        std::vector<RulesVariant> variants{};
        std::vector<Overlap> overlaps{};
        Pictures pictures{};
    };

    const LoadedGame& loaded(std::string_view game) const { return *loaded_.find(game)->second; }
    std::map<const GameModule*, std::vector<Layer>> layers_by_game(Faults& faults) const;
    static std::shared_ptr<const LoadedGame> load_game(const GameModule& game, std::vector<Layer> layers);
    void load(Faults faults);

    Games games_;
    Packs built_in_;
    Packs user_packs_;
    Packs given_;
    std::set<std::filesystem::path> switched_off_;
    Pictures pictures_;
    std::map<std::string_view, std::shared_ptr<const LoadedGame>> loaded_;
    std::string usual_variant_;  // empty for the standard rules
    std::shared_ptr<const text::Phrasebook> phrasebook_;
};

}  // namespace gamenight::play
