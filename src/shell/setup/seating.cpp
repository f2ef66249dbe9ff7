#include "shell/setup/seating.hpp"

#include "shell/app_buttons.hpp"
#include "shell/fitted_text.hpp"
#include "shell/looks.hpp"
#include "shell/setup/frame.hpp"
#include "shell/setup/look_sheet.hpp"
#include "text/loose_words.hpp"
#include "ui/text_field.hpp"

namespace gamenight::shell {

namespace {

bool has_name(const play::SeatConfig& seat) {
    return !text::plain_word(seat.name).empty();
}

}  // namespace

Seating::Seating(App& app, const play::SeatConfigs& seats, std::size_t fewest)
    : app_(app), fewest_(fewest), count_(std::max(fewest, seats.empty() ? 2 : seats.size())) {
    std::ranges::copy(seats, seats_.begin());
    for (play::SeatConfig& seat : seats_) seat.look.reset();
    seat_phone_players();
}

/// Whoever joins by phone sits down, once: the host may unseat them.
void Seating::seat_phone_players() {
    const text::Names before = std::exchange(phone_players_, app_.phones().player_names());
    for (const std::string& name : phone_players_) {
        if (std::ranges::count(before, name) == 0 && !seat_of(name) && free_seat()) toggle(name);
    }
}

play::SeatConfigs Seating::seats() const {
    play::SeatConfigs table(seats_.begin(), seats_.begin() + static_cast<std::ptrdiff_t>(count_));
    std::vector<play::Look> taken;
    for (play::SeatConfig& seat : table) {
        seat.name.erase(has_name(seat) ? seat.name.find_last_not_of(' ') + 1 : 0);
        if (const storage::KeptPlayer* kept = seat.bot ? nullptr : app_.group().find(seat.name)) {
            seat.name = kept->name;
            seat.look = kept->look;
        }
        if (seat.look) taken.push_back(*seat.look);
    }
    for (play::SeatConfig& seat : table) {
        if (!seat.look && !seat.bot && has_name(seat)) seat.look = taken.emplace_back(app_.group().spare_look(taken));
    }
    return table;
}

std::string Seating::refusal() const {
    for (std::size_t at = 0; at < count_; ++at) {
        if (has_name(seats_[at]) && seat_of(seats_[at].name) != id_at<Seat>(at))
            return words()("setup.same-name", {{"name", seats_[at].name}});
    }
    return "";
}

void Seating::remember(std::string_view game, const Json& setup) const {
    app_.change_group([&, table = seats()](storage::Group& group) {
        group.sit_down(table);
        group.setups[std::string(game)] = setup;
    });
}

std::optional<Seat> Seating::seat_of(std::string_view name) const {
    for (std::size_t at = 0; at < count_; ++at) {
        if (play::is_same_name(seats_[at].name, name)) return id_at<Seat>(at);
    }
    return std::nullopt;
}

/// One that has no name yet, or else a new one, or else a bot's.
std::optional<Seat> Seating::free_seat() const {
    std::optional<Seat> bots;
    for (std::size_t at = 0; at < count_; ++at) {
        if (seats_[at].bot) bots = id_at<Seat>(at);
        if (!seats_[at].bot && !has_name(seats_[at])) return id_at<Seat>(at);
    }
    return count_ < max_seats ? id_at<Seat>(count_) : bots;
}

void Seating::toggle(const std::string& name) {
    const std::optional<Seat> own = seat_of(name);
    const Seat seat = own ? *own : *free_seat();
    config(seat) = {.name = own ? "" : name, .open_hand = config(seat).open_hand};
    count_ = std::max(count_, index(seat) + 1);
    if (!own || count_ == fewest_) return;
    std::rotate(&config(seat), &config(seat) + 1, seats_.end());
    --count_;
    if (on_leaving) on_leaving(seat);
}

void Seating::set_occupant(Seat seat, play::SeatConfig next) {
    if (next.bot && app_.group().find(next.name) != nullptr) next.name.clear();
    config(seat) = std::move(next);
}

void Seating::set_look(Seat seat, play::Look look) {
    const std::string name = config(seat).name;
    if (app_.group().find(name) == nullptr) {
        config(seat).look = look;
    } else {
        app_.change_group([&](storage::Group& group) { group.set_look(name, look); });
    }
}

std::vector<Rect> Seating::draw_panel(Canvas& canvas, Rect area, std::string_view heading, float footer) {
    Rect header = draw_section(canvas, area, heading);
    ui::button_row(canvas, header.cut_right(88 * static_cast<float>(max_seats + 1 - fewest_)),
                   seat_count_buttons(fewest_, count_, [this](std::size_t count) { count_ = count; }));
    seat_phone_players();
    Button phones = phones_button(app_);
    const float width = std::min(header.w - gap, ui::natural_width(canvas, phones));
    ui::button(canvas, header.cut_right(width + gap).cut_left(width), std::move(phones));
    draw_kept_players(canvas, area.cut_top(56, 12));
    area.cut_bottom(footer);
    std::vector<Rect> rows = area.rows(max_seats, 8);
    rows.resize(count_);
    for (Rect& row : rows) {
        canvas.panel(row, {.fill = plum.faded(0.6F), .radius = radius});
        row = row.inset(10);
    }
    return rows;
}

void Seating::draw_kept_players(Canvas& canvas, Rect rect) {
    const std::vector<storage::KeptPlayer>& players = app_.group().players;
    if (players.empty()) return canvas.text(rect, words()("setup.nobody-kept"), plain(text_size::body, mist));
    const auto room_in = [](const Rect& row) { return static_cast<std::size_t>(row.w / 150); };
    const Rect pages = players.size() > room_in(rect) ? rect.cut_right(150, 8).inset(0, 6) : Rect{};
    const auto [first, end] = ui::pager(canvas, pages, "kept", page_, players.size(), room_in(rect), parchment);
    const std::vector<Rect> places = rect.columns(std::clamp(players.size(), room_in(rect) * 3 / 4, room_in(rect)), 6);
    for (std::size_t at = first; at < end; ++at) {
        const auto& [name, look] = players[at];
        const bool sits = seat_of(name).has_value();
        Rect place = places[at - first];
        ui::button(canvas, place,
                   {.control = {.id = path("kept", at + 1),
                                .action = [this, who = name] { toggle(who); },
                                .refusal = sits || free_seat() ? "" : words()("setup.table-full"),
                                .tip = words()(sits ? "setup.unseat" : "setup.seat", {{"name", name}})},
                    .tone = chosen_if(sits)});
        place = place.inset(6);
        draw_avatar(canvas, place.cut_left(place.h, 6), avatar_of(look), look);
        draw_elided(canvas, place, name, strong(text_size::body, sits ? ink : parchment));
    }
}

void Seating::draw_seat(Canvas& canvas, Rect row, Seat seat, const std::string& unnamed, std::vector<Button> own) {
    const play::SeatConfigs table = seats();
    const bool is_bot = config(seat).bot.has_value();
    const Rect face = row.cut_left(88, 12).square();
    draw_avatar(canvas, face, avatars_of(table)[index(seat)], looks_of(table)[index(seat)]);
    if (!is_bot) {
        const Rect badge = Rect::around({face.right() - 12, face.bottom() - 12}, 32, 32);
        const bool pointed = canvas.control(
            face,
            {.id = path("look", seat), .action = [this, seat] { dressed_ = seat; }, .tip = words()("look.title")});
        canvas.panel(badge, disc(pointed ? gold : parchment, ink));
        canvas.icon(badge.inset(7), "pencil", ink);
    }
    if (!is_bot && std::ranges::any_of(phone_players_, [&](const std::string& name) {
            return play::is_same_name(name, config(seat).name);
        })) {
        const Rect badge = Rect::around({face.x + 12, face.bottom() - 12}, 32, 32);
        canvas.panel(badge, disc(parchment, ink));
        canvas.icon(badge.inset(5), "phone", ink);
    }
    const std::vector<Rect> lines = row.centred(row.w, std::min(row.h, 112.0F)).rows(2, 8);
    Rect top = lines[0];
    const Rect buttons = own.empty() ? Rect{} : top.cut_right(top.w * 0.57F, 8);
    const std::string numbered = words()(is_bot ? "seat.numbered-bot" : "seat.numbered", {{"n", number(seat)}});
    ui::TextField name{path("name", seat), config(seat).name, unnamed.empty() ? numbered : unnamed};
    // Whoever has typed one name goes on to type the next.
    if (const std::size_t next = index(seat) + 1;
        has_name(config(seat)) && next < count_ && !seats_[next].bot && !has_name(seats_[next]))
        name.tab_to = path("name", id_at<Seat>(next));
    ui::text_field(canvas, top, name);
    if (!own.empty()) ui::fitted_button_row(canvas, buttons, std::move(own), 6);
    draw_occupants(
        canvas, lines[1], seat, config(seat),
        [this, seat](play::SeatConfig next) { set_occupant(seat, std::move(next)); }, words());
}

void Seating::draw_sheet(Canvas& canvas) {
    if (!dressed_) return;
    const Seat seat = *dressed_;
    const play::SeatConfigs table = seats();
    const std::vector<play::Look> looks = looks_of(table);
    LookSheet sheet{.name = table[index(seat)].name,
                    .look = looks[index(seat)],
                    .change = [this, seat](play::Look look) { set_look(seat, look); },
                    .close = [this] { close_sheet(); }};
    for (std::size_t at = 0; at < count_; ++at) {
        if (at != index(seat) && table[at].look) sheet.taken.push_back(looks[at]);
    }
    if (app_.group().find(sheet.name) != nullptr) {
        sheet.forget = [this, name = sheet.name] {
            close_sheet();
            toggle(name);
            app_.change_group([&](storage::Group& group) { group.forget(name); });
        };
    }
    draw_look_sheet(canvas, sheet, words());
}

}  // namespace gamenight::shell
