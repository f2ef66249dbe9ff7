#include "play/content_library.hpp"

#include <algorithm>
#include <array>

#include "json/files.hpp"
#include "json/phrasebook.hpp"
#include "platform/paths.hpp"

namespace gamenight::play {

namespace {

/// Each holds all the content once more.
constexpr std::size_t most_variants = 255;

Packs with_one_more(Packs packs, const Pack& pack) {
    auto place = std::ranges::find(packs, pack.file, &Pack::file);
    if (place == packs.end()) place = packs.emplace(place);
    *place = std::make_shared<const Pack>(pack);
    return packs;
}

/// Takes them out of the definitions, so that a save carries only what its own game uses.
std::vector<RulesVariant> take_variants(const GameModule& game, Json& definitions, Faults& faults) {
    const Json listed = Json::object({{variants_key, definitions[variants_key]}});
    definitions.erase(variants_key);
    std::vector<RulesVariant> variants;
    for (const Field& field : Field(listed, faults)[variants_key].items(most_variants)) {
        RulesVariant variant{field["id"].id(), field["name"].localised(), nullptr};
        faults.collect([&] {
            variant.content = game.open_content(definitions_in(field, definitions, game.facts().packs), variant.id);
        });
        variants.push_back(std::move(variant));
    }
    return variants;
}

}  // namespace

ContentLibrary::ContentLibrary(Games games, const std::vector<std::filesystem::path>& packs)
    : games_(std::move(games)) {
    text::Phrasebook phrasebook;
    for (const auto& folder : data_folders()) read_phrases(folder / "lang", phrasebook);
    phrasebook_ = std::make_shared<const text::Phrasebook>(std::move(phrasebook));

    Faults faults;
    const auto read = [&](const std::vector<std::filesystem::path>& files, Packs& into) {
        for (const auto& file : files) faults.collect([&] { into.push_back(read_pack(file)); });
    };
    for (const GameModule* game : games_) read(json_files_in(game->data_folder() / game->id()), built_in_);
    read(packs, given_);
    load(faults);
}

std::vector<std::filesystem::path> ContentLibrary::data_folders() const {
    std::vector folders{platform::resource_folder() / "data"};
    for (const GameModule* game : games_) {
        if (auto own = game->data_folder(); std::ranges::count(folders, own) == 0) folders.push_back(std::move(own));
    }
    return folders;
}

void ContentLibrary::load(Faults faults) {
    using enum OverlapFinder::Origin;
    // Of two designs with one id, the first keeps it, and the editor finds its own by their ids.
    Packs users = user_packs_;
    std::ranges::stable_partition(users, [](const SharedPack& pack) { return is_design_at_home(*pack); });
    const std::array<std::pair<const Packs*, OverlapFinder::Origin>, 3> layers{
        {{&built_in_, built_in}, {&users, user}, {&given_, given}}};
    OverlapFinder::Ids taken;
    for (const auto& layer : layers) {
        for (const SharedPack& pack : *layer.first) add_ids(*pack, taken);
    }
    std::map<const GameModule*, OverlapFinder> finders;
    std::map<const GameModule*, Json> definitions;
    for (const GameModule* game : games_) finders.try_emplace(game, game->facts().packs, taken);
    pictures_.clear();
    for (const auto& layer : layers) {
        for (const SharedPack& pack : *layer.first) {
            faults.collect([&] {
                Faults own;
                const GameModule& game = read_game({pack->document, own}, games_);
                const PackLayout& layout = game.facts().packs;
                Json document = finders.at(&game).settle(*pack, layer.second, is_switched_on(pack->file));
                // A design is often passed on without its pictures, and nobody wrote their names by hand.
                const bool is_design = pack->file.filename() == design_file;
                for (auto& [name, file] : take_art(document, pack->file.parent_path(), layout, faults, is_design))
                    pictures_[name] = file;
                merge_pack(definitions[&game], document, layout, faults);
            });
        }
    }
    for (const GameModule* game : games_) {
        LoadedGame& made = loaded_[game->id()];
        made.overlaps = finders.at(game).overlaps();
        made.variants = take_variants(*game, definitions[game], faults);
        faults.collect([&] { made.content = game->open_content(std::move(definitions[game]), ""); });
    }
    faults.raise();
}

const SharedContent& ContentLibrary::content(std::string_view game, std::string_view variant) const {
    const LoadedGame& all = loaded(game);
    for (const std::string_view wanted : {variant, std::string_view(usual_variant_)}) {
        const auto found = std::ranges::find(all.variants, wanted, &RulesVariant::id);
        if (found != all.variants.end()) return found->content;
    }
    return all.content;
}

SharedContent ContentLibrary::built_in_content(std::string_view game) const {
    if (user_packs_.empty() && given_.empty()) return loaded(game).content;
    ContentLibrary bare = *this;
    bare.given_.clear();
    return bare.with_user_packs({}).loaded(game).content;
}

ContentLibrary ContentLibrary::with_variant(std::string_view id) const {
    ContentLibrary changed = *this;
    changed.usual_variant_ = text::plain_word(id);
    std::vector<std::string> known;
    for (const GameModule* game : games_) {
        for (const RulesVariant& variant : variants(game->id())) known.push_back(variant.id);
    }
    if (std::ranges::count(known, changed.usual_variant_) > 0) return changed;
    throw InputError("there is no box \"" + std::string(id) + "\"; " +
                     (known.empty() ? "no pack that was given has one" : "choose from: " + text::join(known, ", ")));
}

ContentLibrary ContentLibrary::with_user_packs(Packs packs) const {
    ContentLibrary changed = *this;
    changed.user_packs_ = std::move(packs);
    changed.load({});
    return changed;
}

ContentLibrary ContentLibrary::with_user_pack(const Pack& pack) const {
    return with_user_packs(with_one_more(user_packs_, pack));
}

ContentLibrary ContentLibrary::with_given_pack(const Pack& pack) const {
    ContentLibrary changed = *this;
    changed.given_ = with_one_more(given_, pack);
    changed.load({});
    return changed;
}

ContentLibrary ContentLibrary::with_switch(const std::filesystem::path& pack, bool is_on) const {
    ContentLibrary changed = *this;
    if (is_on) {
        changed.switched_off_.erase(pack);
    } else {
        changed.switched_off_.insert(pack);
    }
    changed.load({});
    return changed;
}

std::vector<Fault> ContentLibrary::warnings() const {
    std::vector<Fault> all;
    for (const GameModule* game : games_) {
        std::ranges::move(game->warnings(*content(game->id())), std::back_inserter(all));
        for (const Overlap& overlap : overlaps(game->id())) {
            if (overlap.kind == Overlap::Kind::clashes) all.push_back(overlap.finding);
        }
    }
    return all;
}

}  // namespace gamenight::play
