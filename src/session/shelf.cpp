#include "session/shelf.hpp"

#include "formats/files.hpp"
#include "formats/phrasebook.hpp"

namespace gamenight::session {

using formats::Json;

std::filesystem::path resource_folder() {
    std::error_code unknown;
    std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe", unknown);
    while (folder.has_relative_path()) {
        folder = folder.parent_path();
        if (exists(folder / "data" / "kilta", unknown) && exists(folder / "assets", unknown)) return folder;
    }
    return GAMENIGHT_SOURCE_DIR;
}

Shelf::Shelf(const std::vector<std::filesystem::path>& packs) {
    const std::filesystem::path data = resource_folder() / "data";
    phrasebook_ = std::make_shared<const text::Phrasebook>(formats::read_phrasebook(data / "lang"));

    Json kilta;
    Json wilds;
    for (const auto& paths : {formats::json_files_in(data / "kilta"), formats::json_files_in(data / "wilds"), packs}) {
        for (const auto& path : paths) {
            const Json pack = formats::read_json_file(path);
            formats::Faults faults;
            formats::merge_pack(formats::read_game({pack, faults}) == formats::GameKind::kilta ? kilta : wilds, pack);
        }
    }
    boxes_ = {Box<Kilta>::open(std::move(kilta)), Box<Wilds>::open(std::move(wilds))};
}

void Shelf::add(const Json& pack) {
    const auto add_to = [&]<Game G>(SharedBox<G>& box) {
        Json definitions = box->definitions;
        formats::merge_pack(definitions, pack);
        box = Box<G>::open(std::move(definitions));
    };
    formats::Faults faults;
    if (formats::read_game({pack, faults}) == formats::GameKind::kilta) {
        add_to(std::get<SharedBox<Kilta>>(boxes_));
    } else {
        add_to(std::get<SharedBox<Wilds>>(boxes_));
    }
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
