#include "screens/names.hpp"

namespace gamenight::screens {
namespace {

text::Names names_or(const std::vector<session::SeatConfig>& sitters, auto usual_name) {
    text::Names names;
    for (const session::SeatConfig& sitter : sitters) {
        const bool is_blank = sitter.name.find_first_not_of(' ') == std::string::npos;
        names.push_back(is_blank ? usual_name(id_at<Seat>(names.size())) : sitter.name);
    }
    return names;
}

}  // namespace

text::Names names_at(const kilta::Table& /*table*/, const std::vector<session::SeatConfig>& sitters,
                     const text::Words& words) {
    return names_or(sitters, [&](Seat seat) {
        return words(sitters[index(seat)].bot ? "seat.numbered-bot" : "seat.numbered", {{"n", number(seat)}});
    });
}

text::Names names_at(const wilds::Table& table, const std::vector<session::SeatConfig>& sitters,
                     const text::Words& words) {
    return names_or(sitters,
                    [&](Seat seat) { return words(table.content->characters[table.climber(seat).character].name); });
}

}  // namespace gamenight::screens
