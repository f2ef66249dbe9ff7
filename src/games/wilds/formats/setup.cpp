#include "games/wilds/formats/formats.hpp"
#include "games/wilds/text/notation.hpp"

namespace gamenight::wilds {

std::optional<JourneyMark> read_journey_mark(const Field& field) {
    if (!field.present()) return std::nullopt;
    field.only({"id", "climbs_before"});
    return JourneyMark{field["id"].text(), field["climbs_before"].integer(0, INT32_MAX)};
}

Json write_journey_mark(const JourneyMark& mark) {
    return Json::object({{"id", mark.id}, {"climbs_before", mark.climbs_before}});
}

Setup read_setup(const Table& opening, const Field& stored) {
    Setup setup = setup_suggested_by(opening);
    if (!stored.present()) return setup;
    stored.only({"difficulty", "journey"});
    setup.journey = read_journey_mark(stored["journey"]);
    setup.difficulty = stored["difficulty"].one_of(difficulty_words);
    stored.faults().raise();
    return setup;
}

Json write_setup(const Content& /*content*/, const Setup& setup) {
    Json written = Json::object({{"difficulty", word_for(difficulty_words, setup.difficulty)}});
    if (setup.journey) written["journey"] = write_journey_mark(*setup.journey);
    return written;
}

}  // namespace gamenight::wilds
