#include "support/phone_room.hpp"

namespace gamenight::test {

namespace {

const phones::ServedFiles& served_files() {
    static const phones::ServedFiles files;
    return files;
}

std::vector<phones::Guest> guests_for(const play::Session& game) {
    std::vector<phones::Guest> guests;
    for (const play::SeatConfig& seat : game.seats()) {
        guests.push_back(PhoneRoom::guest_at(id_at<Seat>(guests.size())));
        guests.back().claim.name = seat.name;
    }
    return guests;
}

}  // namespace

PhoneRoom::PhoneRoom(const std::vector<phones::Guest>& guests)
    : lobby(guests, english(), served_files(),
            {[this](Line line, std::string message) { sent[line].push_back(std::move(message)); },
             [this](Line line) { closed.insert(line); }},
            100) {}

PhoneRoom::PhoneRoom(play::Session game) : PhoneRoom(guests_for(game)) {
    start(std::move(game));
    for (const phones::Phone& phone : lobby.phones()) connect(Json::object({{"token", phone.guest().token}}));
}

phones::Guest PhoneRoom::guest_at(Seat seat) {
    return {std::string(phones::token_length, static_cast<char>('a' + index(seat))), Language::english, {"", seat}};
}

void PhoneRoom::start(play::Session game) {
    auto next = std::make_unique<play::Match>(std::move(game), 1);
    lobby.follow(next.get());
    match = std::move(next);
    refresh();
}

auto PhoneRoom::connect(const Json& hello, const std::string& peer) -> Line {
    send(++latest_line_, compact(hello), peer);
    return latest_line_;
}

auto PhoneRoom::join(std::string_view player) -> Line {
    const Line line = connect(Json::object({{"code", lobby.code()}}));
    tap(line, match ? player : "name", player);
    const phones::Phone& phone = lobby.phones().back();
    lobby.grant(phone.number(), phones::Claim(phone.request().value().claim));
    refresh();
    return line;
}

void PhoneRoom::drop(Line line) {
    lobby.receive({line, "a", std::nullopt}, host(), now);
}

void PhoneRoom::send(Line line, const std::string& message, const std::string& peer) {
    lobby.receive({line, peer, message}, host(), now);
    refresh();
}

Strings PhoneRoom::log() const {
    play::LogCache cache;
    Strings lines;
    for (const text::LogLine& line : cache.lines(game(), std::nullopt, game().names(english()), english()))
        lines.push_back(line.text);
    return lines;
}

}  // namespace gamenight::test
