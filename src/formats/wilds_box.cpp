#include "formats/wilds_box.hpp"

namespace gamenight::formats {

Json definitions_in(const Field& box, Json definitions) {
    box.only({"id", "name", "rules", "mushrooms", "injuries"});
    for (const auto& [rule, value] : box["rules"].members()) definitions["rules"][rule] = value.json();
    for (const std::string_view list : {"mushrooms", "injuries"}) {
        if (box[list].present()) definitions[list] = box[list].json();
    }
    return definitions;
}

}  // namespace gamenight::formats
