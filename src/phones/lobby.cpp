#include "phones/lobby.hpp"

#include <algorithm>

#include "json/input_error.hpp"
#include "platform/system.hpp"
#include "text/loose_words.hpp"

namespace gamenight::phones {

namespace {

/// It takes as long wherever the two differ.
bool is_same_secret(std::string_view one, std::string_view other) {
    unsigned differences = one.size() == other.size() ? 0 : 1;
    for (std::size_t at = 0; at < std::min(one.size(), other.size()); ++at)
        differences |= static_cast<unsigned char>(one[at] ^ other[at]);
    return differences == 0;
}

std::vector<Candidate> people_at(const play::Match& match, const text::Words& words) {
    const play::SeatConfigs& seats = match.game().seats();
    const text::Names names = match.game().names(words);
    const std::vector<play::Look> looks = looks_of(seats);
    std::vector<Candidate> people;
    for (std::size_t at = 0; at < seats.size(); ++at) {
        const Seat seat = id_at<Seat>(at);
        const bool has_name = !text::plain_word(seats[at].name).empty();
        if (!seats[at].bot)
            people.push_back(
                {{has_name ? seats[at].name : "", seat}, names[at], looks[at], match.phone_seats().contains(seat)});
    }
    return people;
}

}  // namespace

Lobby::Lobby(const std::vector<Guest>& guests, const text::Words& words, const ServedFiles& files, Outlet outlet,
             Scene first_scene)
    : words_(words), files_(files), outlet_(std::move(outlet)), first_scene_(first_scene) {
    for (const Guest& guest : guests) phones_.emplace_back(guest, ++latest_number_, words, first_scene);
}

bool Lobby::is_awake(const Phone& phone) const {
    return std::ranges::any_of(connections_, [&](const auto& each) { return each.second.phone == &phone; });
}

Phone* Lobby::find(int number) {
    const auto found = std::ranges::find(phones_, number, &Phone::number);
    return found == phones_.end() ? nullptr : &*found;
}

void Lobby::follow(play::Match* match) {
    if (match != nullptr && match != match_ && !can_be_played_on_phones(match->game().module(), words_))
        match = nullptr;
    if (std::exchange(match_, match) != match) {
        for (Phone& phone : phones_) {
            phone.sit(nullptr, std::nullopt);
            phone.note_setting_changed();
            // The same request would now be for another hand.
            if (phone.request() && phone.request()->claim.seat) phone.set_claim(phone.guest().claim);
        }
    }
    seat_phones();
}

void Lobby::seat_phones() {
    if (match_ == nullptr) return;
    std::vector<Claim> claims;
    for (const Phone& phone : phones_) claims.push_back(phone.guest().claim);
    const std::vector<std::optional<Seat>> seats = seats_for(claims, match_->game().seats());
    SeatSet taken;
    auto seat = seats.begin();
    for (Phone& phone : phones_) {
        if (*seat) taken.add(**seat);
        phone.sit(match_, *seat++);
    }
    match_->set_phone_seats(taken);
}

void Lobby::follow_host(const Host& host) {
    seat_phones();
    Setting next{.is_in_game = match_ != nullptr, .has_free_undo = host.has_free_undo};
    if (match_ != nullptr) next.candidates = people_at(*match_, host.words);
    for (const auto& [name, look] : match_ == nullptr ? host.players : std::vector<storage::KeptPlayer>()) {
        const auto has_them = [&, who = name](const Phone& phone) {
            return play::is_same_name(phone.guest().claim.name, who);
        };
        next.candidates.push_back({{name}, name, look, std::ranges::any_of(phones_, has_them)});
    }
    if (std::exchange(setting_, next) == next) return;
    for (Phone& phone : phones_) phone.note_setting_changed();
}

/// When there are too many, one that sleeps and plays as nobody makes room. Null if there is none such.
Phone* Lobby::add_phone(Language language) {
    if (phones_.size() == max_guests) {
        const auto idle = std::ranges::find_if(
            phones_, [&](const Phone& each) { return each.guest().claim.is_empty() && !is_awake(each); });
        if (idle == phones_.end()) return nullptr;
        phones_.erase(idle);
    }
    return &phones_.emplace_back(Guest{platform::unguessable("0123456789abcdef", token_length), language},
                                 ++latest_number_, words_, first_scene_);
}

void Lobby::greet(const Incoming& incoming, const Hello& hello, const Host& host, play::Time now) {
    Connection& connection = connections_[incoming.connection];
    connection.language = hello.language.value_or(host.words.language());
    for (Phone& phone : phones_) {
        if (is_same_secret(phone.guest().token, hello.token)) connection.phone = &phone;
    }
    std::string_view notice;
    if (connection.phone == nullptr && !hello.code.empty()) {
        const Door::Answer answer = door_.knock(incoming.peer, hello.code, now);
        if (answer == Door::Answer::opens) connection.phone = add_phone(connection.language);
        notice = answer == Door::Answer::opens   ? "phone.code.full"
                 : answer == Door::Answer::wrong ? "phone.code.wrong"
                                                 : "phone.code.wait";
    }
    if (connection.phone != nullptr) return;
    const text::Words words = words_.in(connection.language);
    Screenful screen = code_page(words);
    screen.notice = notice.empty() ? "" : words(notice);
    outlet_.send(incoming.connection, write_message(screen, files_, words));
}

void Lobby::receive(const Incoming& incoming, const Host& host, play::Time now) {
    const auto known = connections_.find(incoming.connection);
    const bool is_known = known != connections_.end();
    if (!incoming.message) {
        if (is_known) connections_.erase(known);
        return;
    }
    Message message;
    if (!Faults().collect([&] { message = read_message(*incoming.message); }) ||
        is_known == std::holds_alternative<Hello>(message))
        return outlet_.close(incoming.connection);
    if (!is_known) return greet(incoming, std::get<Hello>(message), host, now);
    const Tap& tap = std::get<Tap>(message);
    if (known->second.phone == nullptr) return greet(incoming, {"", tap.text, known->second.language}, host, now);
    follow_host(host);
    known->second.phone->take(tap, setting_);
}

void Lobby::refresh(const Host& host) {
    follow_host(host);
    for (Phone& phone : phones_) {
        if (!is_awake(phone)) continue;
        const bool is_new = phone.refresh(setting_);
        for (auto& [id, connection] : connections_) {
            if (connection.phone == &phone && (std::exchange(connection.needs_page, false) || is_new))
                outlet_.send(id, write_message(phone.screenful(), files_, phone.words()));
        }
    }
}

void Lobby::note_pictures_changed() {
    for (auto& [id, connection] : connections_) connection.needs_page = true;
}

void Lobby::grant(int number, const Claim& claim) {
    Phone* phone = find(number);
    if (phone == nullptr || !phone->request() || phone->request()->claim != claim) return;
    for (Phone& other : phones_) {
        const Claim& own = other.guest().claim;
        const bool is_same = claim.name.empty() ? own == claim : play::is_same_name(own.name, claim.name);
        if (other.seat() != nullptr ? other.seat()->seat() == claim.seat : is_same)
            other.set_claim({}, "phone.given-away");
    }
    // So that the log tells of the seat's leaving one phone too.
    seat_phones();
    phone->set_claim(claim);
    seat_phones();
}

void Lobby::refuse(int number) {
    if (Phone* phone = find(number)) phone->set_claim(phone->guest().claim, "phone.refused");
}

void Lobby::take_back(int number) {
    if (Phone* phone = find(number)) phone->set_claim({}, "phone.taken-back");
    seat_phones();
}

}  // namespace gamenight::phones
