#include "games/wilds/screens/setup_choices.hpp"

#include "games/wilds/text/notation.hpp"
#include "json/field.hpp"

namespace gamenight::wilds::screens {

void SetupChoices::give(Seat seat, Role role) {
    const auto trade = [&](auto Role::*part) {
        auto& own = roles[index(seat)].*part;
        if (const auto holder = std::ranges::find(roles, role.*part, part); holder != roles.end())
            (*holder).*part = own;
        own = role.*part;
    };
    trade(&Role::character);
    trade(&Role::climber_class);
}

void SetupChoices::recall(const Json& written, const Content& content) {
    Faults ignored;
    const Field root(written, ignored);
    giant = content.giants.find(root["giant"].word()).value_or(giant);
    difficulty = root["difficulty"].one_of(difficulty_words, difficulty);
    box = root["box"].text_or_empty();
    mutations.clear();
    for (const Field& id : root["mutations"].items()) mutations.push_back(id.word());
    const std::vector<Field> climbers = root["climbers"].items();
    for (std::size_t at = 0; at < std::min(climbers.size(), roles.size()); ++at) {
        give(id_at<Seat>(at), {content.characters.find(climbers[at]["character"].word()).value_or(roles[at].character),
                               content.classes.find(climbers[at]["class"].word()).value_or(roles[at].climber_class)});
    }
}

Json SetupChoices::write(const Content& content) const {
    const auto write_role = [&](Role role) {
        return Json::object(
            {{"character", content.characters[role.character].id}, {"class", content.classes[role.climber_class].id}});
    };
    return Json::object({{"giant", content.giants[giant].id},
                         {"difficulty", word_for(difficulty_words, difficulty)},
                         {"box", box},
                         {"mutations", Json::list_of(mutations, std::identity())},
                         {"climbers", Json::list_of(roles, write_role)}});
}

}  // namespace gamenight::wilds::screens
