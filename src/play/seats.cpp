#include "play/seats.hpp"

#include "text/loose_words.hpp"

namespace gamenight::play {

std::vector<Look> looks_of(const SeatConfigs& seats) {
    std::vector<Look> looks(seats.size());
    std::vector<Look> taken;
    for (const bool has_own : {true, false}) {
        for (std::size_t at = 0; at < seats.size(); ++at) {
            if (seats[at].look.has_value() != has_own) continue;
            looks[at] = look_apart(seats[at].look.value_or(Look{id_at<Portrait>(at), id_at<PlayerColour>(at)}), taken);
            taken.push_back(looks[at]);
        }
    }
    return looks;
}

std::vector<std::string> avatars_of(const SeatConfigs& seats) {
    std::vector<std::string> avatars;
    for (const Look look : looks_of(seats))
        avatars.push_back(seats[avatars.size()].bot ? "portraits/bot" : avatar_of(look));
    return avatars;
}

bool is_same_name(std::string_view one, std::string_view other) {
    return one == other || text::plain_word(one) == text::plain_word(other);
}

SeatConfigs read_seats(const Field& list) {
    SeatConfigs seats;
    for (const Field& seat : list.items(max_seats)) {
        seat.only({"name", "open_hand", "bot", "stands_in", "look"});
        seats.push_back({seat["name"].text_or_empty(), seat["open_hand"].flag()});
        if (seat["bot"].present()) seats.back().bot = seat["bot"].one_of(sim::levels);
        seats.back().stands_in = seat["stands_in"].flag() && seats.back().bot;
        if (seat["look"].present()) seats.back().look = read_look(seat["look"]);
    }
    return seats;
}

Json write_seats(const SeatConfigs& seats) {
    return Json::list_of(seats, [](const SeatConfig& seat) {
        Json written = Json::object({{"name", seat.name},
                                     {"open_hand", seat.open_hand},
                                     {"bot", seat.bot ? Json(word_for(sim::levels, *seat.bot)) : Json()}});
        if (seat.stands_in) written["stands_in"] = true;
        if (seat.look) written["look"] = write_look(*seat.look);
        return written;
    });
}

}  // namespace gamenight::play
