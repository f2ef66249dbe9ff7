#include "games/wilds/formats/formats.hpp"
#include "games/wilds/text/notation.hpp"

namespace gamenight::wilds {

Setup read_setup(const Table& opening, const Field& stored) {
    Setup setup = setup_suggested_by(opening);
    if (!stored.present()) return setup;
    stored.only({"difficulty"});
    setup.difficulty = stored["difficulty"].one_of(difficulty_words);
    stored.faults().raise();
    return setup;
}

Json write_setup(const Content& /*content*/, const Setup& setup) {
    return Json::object({{"difficulty", word_for(difficulty_words, setup.difficulty)}});
}

}  // namespace gamenight::wilds
