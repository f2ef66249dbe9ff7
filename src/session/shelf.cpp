#include "session/shelf.hpp"

#include <algorithm>

#include "formats/files.hpp"
#include "formats/phrasebook.hpp"

namespace gamenight::session {

using formats::Json;

namespace {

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

Shelf::Shelf(const std::vector<std::filesystem::path>& packs) {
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

void Shelf::open_boxes(formats::Faults faults) {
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
    noting(faults, [&] { std::get<SharedBox<Kilta>>(boxes_) = Box<Kilta>::open(std::move(kilta)); });
    noting(faults, [&] { std::get<SharedBox<Wilds>>(boxes_) = Box<Wilds>::open(std::move(wilds)); });
    faults.raise();
}

Shelf Shelf::with_user_packs(Packs packs) const {
    Shelf changed = *this;
    changed.user_packs_ = std::move(packs);
    changed.open_boxes({});
    return changed;
}

Shelf Shelf::with_user_pack(const Pack& pack) const {
    return with_user_packs(with_one_more(user_packs_, pack));
}

Shelf Shelf::with_given_pack(const Pack& pack) const {
    Shelf changed = *this;
    changed.given_ = with_one_more(given_, pack);
    changed.open_boxes({});
    return changed;
}

std::vector<formats::Fault> Shelf::warnings() const {
    return formats::warnings_about(box<Wilds>()->definitions, content<Wilds>());
}

Json Shelf::list() const {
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
                                {"injuries", ids(wilds.injuries)}})},
    });
}

}  // namespace gamenight::session
