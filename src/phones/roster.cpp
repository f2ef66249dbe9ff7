#include "phones/roster.hpp"

#include <algorithm>

#include "json/files.hpp"
#include "json/position_parts.hpp"
#include "platform/files.hpp"
#include "text/loose_words.hpp"

namespace gamenight::phones {

std::vector<std::optional<Seat>> seats_for(const std::vector<Claim>& claims, const play::SeatConfigs& seats) {
    std::vector<std::optional<Seat>> given(claims.size());
    for (const bool by_name : {true, false}) {
        for (std::size_t at = 0; at < seats.size(); ++at) {
            const Seat seat = id_at<Seat>(at);
            if (seats[at].bot || text::plain_word(seats[at].name).empty() == by_name) continue;
            for (std::size_t nth = 0; nth < claims.size(); ++nth) {
                const bool fits = by_name ? play::is_same_name(claims[nth].name, seats[at].name)
                                          : claims[nth].name.empty() && claims[nth].seat == seat;
                // Of two seats with one name, which an old save may have, each phone has the one that it asked for.
                const auto asked = claims[nth].seat;
                const bool has_namesake = by_name && asked && asked != seat && index(*asked) < seats.size() &&
                                          play::is_same_name(seats[index(*asked)].name, seats[at].name);
                if (!fits || has_namesake || given[nth]) continue;
                given[nth] = seat;
                break;
            }
        }
    }
    return given;
}

Roster read_roster(const std::filesystem::path& file, std::time_t now) {
    constexpr std::int64_t one_day = std::int64_t{24} * 60 * 60;
    if (std::error_code unknown; !exists(file, unknown)) return {};
    const Json document = read_json_file(file);
    Faults faults;
    const Field root(document, faults);
    check_format(root);
    root.only({"format", "time", "host", "port", "phones"});
    Roster roster{{root["host"].text(), static_cast<std::uint16_t>(root["port"].integer(0, UINT16_MAX))}};
    for (const Field& phone : root["phones"].items(max_guests)) {
        phone.only({"token", "language", "name", "seat"});
        Guest guest{phone["token"].text(), phone["language"].one_of(text::languages), {phone["name"].text_or_empty()}};
        if (guest.token.size() < token_length) phone["token"].fault("it is too short to be a secret");
        if (phone["seat"].present()) guest.claim.seat = read_seat(phone["seat"], max_seats);
        roster.guests.push_back(std::move(guest));
    }
    if (now - root["time"].big_integer(0, INT64_MAX) > one_day) roster.guests.clear();
    faults.raise();
    return roster;
}

void write_roster(const std::filesystem::path& file, const Roster& roster, std::time_t now) {
    const auto write_guest = [](const Guest& guest) {
        return Json::object({{"token", guest.token},
                             {"language", word_for(text::languages, guest.language)},
                             {"name", guest.claim.name},
                             {"seat", guest.claim.seat ? Json(number(*guest.claim.seat)) : Json()}});
    };
    platform::write_file(file, print_json(Json::object({{"format", current_format},
                                                        {"time", now},
                                                        {"host", roster.address.host},
                                                        {"port", roster.address.port},
                                                        {"phones", Json::list_of(roster.guests, write_guest)}})));
}

}  // namespace gamenight::phones
