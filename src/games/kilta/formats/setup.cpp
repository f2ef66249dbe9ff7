#include "games/kilta/formats/formats.hpp"

namespace gamenight::kilta {

Setup read_setup(const Table& opening, const Field& stored) {
    Setup setup = setup_suggested_by(opening);
    if (!stored.present()) return setup;
    stored.only({"sets"});
    setup.sets.clear();
    for (const Field& set : stored["sets"].required().items(opening.content->sets.size())) {
        if (const auto id = set.id_in(opening.content->sets, "set")) setup.sets.push_back(*id);
    }
    stored.faults().raise();
    return setup;
}

Json write_setup(const Content& content, const Setup& setup) {
    return Json::object({{"sets", write_ids(content.sets, setup.sets)}});
}

}  // namespace gamenight::kilta
