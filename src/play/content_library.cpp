#include "play/content_library.hpp"

#include <algorithm>
#include <future>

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

std::vector<Fault> in_order_of(std::vector<Fault> faults, std::initializer_list<Packs> layers) {
    if (faults.empty()) return faults;
    std::vector<std::string> files;
    for (const Packs& packs : layers) {
        for (const SharedPack& pack : packs) files.push_back(platform::to_utf8(pack->file));
    }
    std::ranges::stable_sort(faults, {}, [&](const Fault& fault) { return std::ranges::find(files, fault.file); });
    return faults;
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
    auto phrases = std::async(std::launch::async, [folders = data_folders()] {
        text::Phrasebook phrasebook;
        for (const auto& folder : folders) read_phrases(folder / "lang", phrasebook);
        return phrasebook;
    });

    Faults faults;
    const auto read = [&](const std::vector<std::filesystem::path>& files, Packs& into) {
        for (const auto& file : files) faults.collect([&] { into.push_back(read_pack(file)); });
    };
    for (const GameModule* game : games_) read(json_files_in(game->data_folder() / game->id()), built_in_);
    read(packs, given_);
    Faults of_packs;
    of_packs.collect([&] { load(faults); });
    // With the program's own files missing, this is what says so.
    phrasebook_ = std::make_shared<const text::Phrasebook>(phrases.get());
    of_packs.raise();
}

std::vector<std::filesystem::path> ContentLibrary::data_folders() const {
    std::vector folders{platform::resource_folder() / "data"};
    for (const GameModule* game : games_) {
        if (auto own = game->data_folder(); std::ranges::count(folders, own) == 0) folders.push_back(std::move(own));
    }
    return folders;
}

std::map<const GameModule*, std::vector<ContentLibrary::Layer>> ContentLibrary::layers_by_game(Faults& faults) const {
    std::map<const GameModule*, std::vector<Layer>> layers;
    const auto add = [&](const Packs& packs, OverlapFinder::Origin origin) {
        for (const SharedPack& pack : packs) {
            faults.collect([&] {
                Faults own;
                layers[&read_game({pack->document, own}, games_)].push_back({pack, origin, is_switched_on(pack->file)});
            });
        }
    };
    // Of two designs with one id, the first keeps it, and the editor finds its own by their ids.
    Packs users = user_packs_;
    std::ranges::stable_partition(users, [](const SharedPack& pack) { return is_design_at_home(*pack); });
    add(built_in_, OverlapFinder::Origin::built_in);
    add(users, OverlapFinder::Origin::user);
    add(given_, OverlapFinder::Origin::given);
    return layers;
}

std::shared_ptr<const ContentLibrary::LoadedGame> ContentLibrary::load_game(const GameModule& game,
                                                                            std::vector<Layer> layers) {
    LoadedGame made{std::move(layers)};
    const PackLayout& layout = game.facts().packs;
    OverlapFinder::Ids taken;
    for (const Layer& layer : made.layers) add_ids(*layer.pack, taken);
    OverlapFinder finder(layout, taken);
    Faults faults;
    Json definitions;
    for (const Layer& layer : made.layers) {
        faults.collect([&] {
            const std::filesystem::path& file = layer.pack->file;
            Json document = finder.settle(*layer.pack, layer.origin, layer.is_switched_on);
            // A design is often passed on without its pictures, and nobody wrote their names by hand.
            const bool is_design = file.filename() == design_file;
            for (auto& [name, picture] : take_art(document, file.parent_path(), layout, faults, is_design))
                made.pictures[name] = picture;
            merge_pack(definitions, document, layout, faults);
        });
    }
    made.overlaps = finder.overlaps();
    made.variants = take_variants(game, definitions, faults);
    faults.collect([&] { made.content = game.open_content(std::move(definitions), ""); });
    faults.raise();
    return std::make_shared<const LoadedGame>(std::move(made));
}

/// The games are loaded side by side, and only those whose packs have changed.
void ContentLibrary::load(Faults faults) {
    auto layers = layers_by_game(faults);
    std::map<std::string_view, std::future<std::shared_ptr<const LoadedGame>>> loading;
    for (const GameModule* game : games_) {
        if (!loaded_.contains(game->id()) || loaded(game->id()).layers != layers[game])
            loading[game->id()] = std::async(std::launch::async, load_game, std::cref(*game), std::move(layers[game]));
    }
    Faults of_games;
    for (auto& game : loading) of_games.collect([&] { loaded_[game.first] = game.second.get(); });
    for (Fault& fault : in_order_of(of_games.list(), {built_in_, user_packs_, given_})) faults.add(std::move(fault));
    faults.raise();

    pictures_.clear();
    for (const auto& game : loaded_) pictures_.insert(game.second->pictures.begin(), game.second->pictures.end());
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
