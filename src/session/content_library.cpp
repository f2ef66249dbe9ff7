#include "session/content_library.hpp"

#include <algorithm>

#include "formats/files.hpp"
#include "formats/phrasebook.hpp"
#include "formats/wilds_box.hpp"
#include "text/loose_words.hpp"

namespace gamenight::session {

using formats::Json;

namespace {

/// Each holds all the content once more.
constexpr std::size_t most_own_boxes = 32;

/// Does the work, and if its input is at fault, notes why and goes on.
void noting(formats::Faults& faults, const auto& work) {
    try {
        work();
    } catch (const formats::InputError& error) {
        for (const formats::Fault& fault : error.faults()) faults.add(fault);
    }
}

Packs with_one_more(Packs packs, const Pack& pack) {
    auto place = std::ranges::find(packs, pack.file, &Pack::file);
    if (place == packs.end()) place = packs.emplace(place);
    *place = std::make_shared<const Pack>(pack);
    return packs;
}

}  // namespace

SharedPack read_pack(const std::filesystem::path& file) {
    return std::make_shared<const Pack>(Pack{file, formats::read_json_file(file)});
}

ContentLibrary::ContentLibrary(const std::vector<std::filesystem::path>& packs) {
    const std::filesystem::path data = resource_folder() / "data";
    phrasebook_ = std::make_shared<const text::Phrasebook>(formats::read_phrasebook(data / "lang"));
    formats::Faults faults;
    const auto read = [&](const std::vector<std::filesystem::path>& files, Packs& into) {
        for (const auto& file : files) noting(faults, [&] { into.push_back(read_pack(file)); });
    };
    read(formats::json_files_in(data / "kilta"), built_in_);
    read(formats::json_files_in(data / "wilds"), built_in_);
    read(packs, given_);
    open_boxes(faults);
}

void ContentLibrary::open_boxes(formats::Faults faults) {
    Json kilta;
    Json wilds;
    pictures_.clear();
    for (const Packs* packs : {&built_in_, &user_packs_, &given_}) {
        for (const auto& pack : *packs) {
            Json document = pack->document;
            for (auto& [name, file] : take_art(document, pack->file.parent_path(), faults)) pictures_[name] = file;
            noting(faults, [&] {
                formats::Faults own;
                const bool is_kilta = formats::read_game({document, own}) == formats::GameKind::kilta;
                formats::merge_pack(is_kilta ? kilta : wilds, document, faults);
            });
        }
    }
    noting(faults, [&] { std::get<SharedContent<Kilta>>(boxes_) = GameContent<Kilta>::open(std::move(kilta)); });
    open_own_boxes(wilds, faults);
    noting(faults, [&] { std::get<SharedContent<Wilds>>(boxes_) = GameContent<Wilds>::open(std::move(wilds)); });
    faults.raise();
    std::get<SharedContent<Wilds>>(boxes_) = wilds_box(usual_box_);
}

/// Takes them out of the definitions, so that a save carries only what its own game uses.
void ContentLibrary::open_own_boxes(Json& wilds, formats::Faults& faults) {
    const Json listed = Json::object({{"boxes", wilds["boxes"]}});
    wilds.erase("boxes");
    own_boxes_.clear();
    for (const formats::Field& box : formats::Field(listed, faults)["boxes"].items(most_own_boxes)) {
        RulesVariant own{box["id"].id(), box["name"].localised(), nullptr};
        noting(faults, [&] { own.box = GameContent<Wilds>::open(formats::definitions_in(box, wilds)); });
        own_boxes_.push_back(std::move(own));
    }
}

const SharedContent<Wilds>& ContentLibrary::wilds_box(std::string_view id) const {
    const auto own = std::ranges::find(own_boxes_, id, &RulesVariant::id);
    return own == own_boxes_.end() ? box<Wilds>() : own->box;
}

ContentLibrary ContentLibrary::with_box(std::string_view id) const {
    ContentLibrary changed = *this;
    changed.usual_box_ = text::plain_word(id);
    std::vector<std::string> known;
    known.reserve(own_boxes_.size());
    for (const RulesVariant& own : own_boxes_) known.push_back(own.id);
    if (std::ranges::count(known, changed.usual_box_) == 0) {
        throw formats::InputError(
            "there is no box \"" + std::string(id) + "\"; " +
            (known.empty() ? "no pack that was given has one" : "choose from: " + text::join(known, ", ")));
    }
    std::get<SharedContent<Wilds>>(changed.boxes_) = wilds_box(changed.usual_box_);
    return changed;
}

ContentLibrary ContentLibrary::with_user_packs(Packs packs) const {
    ContentLibrary changed = *this;
    changed.user_packs_ = std::move(packs);
    changed.open_boxes({});
    return changed;
}

ContentLibrary ContentLibrary::with_user_pack(const Pack& pack) const {
    return with_user_packs(with_one_more(user_packs_, pack));
}

ContentLibrary ContentLibrary::with_given_pack(const Pack& pack) const {
    ContentLibrary changed = *this;
    changed.given_ = with_one_more(given_, pack);
    changed.open_boxes({});
    return changed;
}

std::vector<formats::Fault> ContentLibrary::warnings() const {
    return formats::warnings_about(box<Wilds>()->definitions, content<Wilds>());
}

Json ContentLibrary::list() const {
    const auto ids = [](const auto& catalogue) {
        return Json::list_of(catalogue, [](const auto& each) { return each.id; });
    };
    const kilta::Content& kilta = content<Kilta>();
    const wilds::Content& wilds = content<Wilds>();
    const Json sets = Json::list_of(kilta.animal_sets(), [&](kilta::SetId set) { return kilta.sets[set].id; });
    return Json::object({
        {"kilta", Json::object({{"sets", sets}, {"cards", ids(kilta.cards)}})},
        {"wilds", Json::object({{"giants", ids(wilds.giants)},
                                {"characters", ids(wilds.characters)},
                                {"classes", ids(wilds.classes)},
                                {"skills", ids(wilds.skills)},
                                {"mushrooms", ids(wilds.mushrooms)},
                                {"injuries", ids(wilds.injuries)},
                                {"boxes", ids(own_boxes_)}})},
    });
}

}  // namespace gamenight::session
