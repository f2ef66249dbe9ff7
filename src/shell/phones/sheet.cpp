#include "shell/phones/sheet.hpp"

#include "shell/dialog.hpp"
#include "shell/fitted_text.hpp"
#include "shell/looks.hpp"
#include "shell/phones/qr_code.hpp"

namespace gamenight::shell {

namespace {

void draw_invitation(Canvas& canvas, Rect area, const phones::Service& service, const Words& words) {
    draw_qr_code(canvas, area.cut_top(430, 10), service.url());
    canvas.text(area.cut_top(40), words("phones.or-open"), plain(text_size::body, mist, Align::centre));
    draw_name(canvas, area.cut_top(56), service.address().authority(),
              strong(text_size::headline, parchment, Align::centre));
    canvas.text(area.cut_top(40), words("phones.and-code"), plain(text_size::body, mist, Align::centre));
    draw_name(canvas, area.cut_top(76), service.lobby().code(), strong(text_size::display, parchment, Align::centre));
}

void draw_guests(Canvas& canvas, const Rect& area, phones::Lobby& lobby, const Words& words) {
    std::vector<const phones::Phone*> shown;
    for (const phones::Phone& phone : lobby.phones()) {
        if (!phone.guest().claim.is_empty() || lobby.is_awake(phone)) shown.push_back(&phone);
    }
    canvas.panel(area, well);
    if (shown.empty())
        return canvas.text(area.inset(20), words("phones.nobody"), plain(text_size::lead, mist, Align::centre));
    const std::size_t across = shown.size() > 6 ? 2 : 1;
    const std::vector<Rect> rows =
        area.inset(10).rows(std::max<std::size_t>(4, (shown.size() + across - 1) / across), 6);
    for (std::size_t at = 0; at < shown.size(); ++at) {
        const phones::Phone& phone = *shown[at];
        const phones::Claim& claim = phone.guest().claim;
        Rect row = rows[at / across].columns(across, gap)[at % across];
        if (!claim.is_empty()) {
            const Callback take_back = [&lobby, number = phone.number()] { lobby.take_back(number); };
            const Control control{
                .id = path("phones/take-back", at + 1), .action = take_back, .tip = words("phones.take-back-tip")};
            ui::button(canvas, row.cut_right(across > 1 ? 60 : 290, 8).inset(0, 2),
                       {control, across > 1 ? "" : words("phones.take-back"), "undo"});
        }
        canvas.icon(row.cut_left(44, 8).square(), "phone", lobby.is_awake(phone) ? parchment : edge);
        if (across == 1)
            canvas.text(row.cut_right(270, 8),
                        words(lobby.is_awake(phone) ? "phones.awake" : "phones.asleep", {{"n", phone.number()}}),
                        plain(text_size::body, mist, Align::right));
        const std::string name = !claim.name.empty() ? claim.name
                                 : claim.seat        ? words("seat.numbered", {{"n", number(*claim.seat)}})
                                                     : words("phones.choosing");
        draw_elided(canvas, row, name, title(text_size::heading, claim.is_empty() ? mist : parchment));
    }
}

std::vector<Button> address_buttons(PhoneHost& host, const Words& words) {
    constexpr std::size_t most = 4;
    std::vector<Button> buttons;
    for (const platform::NetworkAddress& address : host.addresses()) {
        if (buttons.size() == most) break;
        const bool is_open = host.service() != nullptr && host.service()->address().host == address.host;
        buttons.push_back({.control = {.id = path("phones/address", buttons.size() + 1),
                                       .action = [&host, name = address.host] { host.move_to(name); },
                                       .tip = phones::is_home_network(address) ? "" : words("phones.not-home")},
                           .label = address.host,
                           .tone = chosen_if(is_open),
                           .note = address.adapter});
    }
    return buttons;
}

}  // namespace

void draw_phone_sheet(Canvas& canvas, PhoneHost& host, const Words& words, const Callback& close) {
    Rect area = draw_dialog(canvas, "phones", words("phones.title"), 1640, 920, close);
    Rect buttons = area.cut_bottom(68, 20);
    const Rect left = area.cut_left(560, 30);
    if (host.service() != nullptr) {
        draw_invitation(canvas, left, *host.service(), words);
        draw_guests(canvas, area.cut_top(330, gap), host.service()->lobby(), words);
        const Callback stop = [&host, close] {
            host.close();
            close();
        };
        ui::button(
            canvas, buttons.cut_left(560),
            {{.id = "phones/stop", .action = stop, .tip = words("phones.stop-tip")}, words("phones.stop"), "close"});
    } else {
        canvas.icon(left.centred(240, 240), "phone", edge);
        canvas.text(area.cut_top(330, gap),
                    words(host.addresses().empty() ? "phones.no-network" : "phones.choose-address"),
                    plain(text_size::heading, parchment));
    }
    if (std::vector<Button> addresses = address_buttons(host, words);
        addresses.size() > (host.service() == nullptr ? 0 : 1) ||
        (!addresses.empty() && addresses[0].tone != Tone::chosen)) {
        ui::button_row(canvas, area.cut_bottom(72, 4), std::move(addresses));
        canvas.text(area.cut_bottom(36, 6), words("phones.addresses"), strong(text_size::body, parchment));
    }
    canvas.text(area.cut_top(40, 2), words("phones.help-title"), title(text_size::heading, parchment));
    canvas.text(area, words("phones.help"), {.size = text_size::body, .colour = mist, .from_top = true});
    ui::button(canvas, buttons.cut_right(340), close_button("phones", close, words));
}

void PhoneQuestion::draw(Canvas& canvas, PhoneHost& host, const Words& words, const Callback& show_sheet) {
    std::string text;
    std::vector<Button> buttons;
    if (host.has_absent_guests()) {
        text = words("phones.were-in-use");
        const Callback resume = [&host, show_sheet] {
            host.open();
            if (host.service() == nullptr) show_sheet();
        };
        buttons = {{{"phones/no", [&host] { host.close(); }}, words("phones.not-now")},
                   {{"phones/yes", resume}, words("phones.resume")}};
    } else if (host.service() != nullptr) {
        phones::Lobby& lobby = host.service()->lobby();
        const auto phone =
            std::ranges::find_if(lobby.phones(), [](const phones::Phone& each) { return each.request().has_value(); });
        if (phone != lobby.phones().end()) {
            const phones::Candidate& wanted = *phone->request();
            const int number = phone->number();
            text =
                words(wanted.has_phone ? "phones.asks-instead" : "phones.asks", {{"n", number}, {"name", wanted.name}});
            buttons = {{{"phones/no", [&lobby, number] { lobby.refuse(number); }}, words("phones.refuse")},
                       {{"phones/yes", [&lobby, number, claim = wanted.claim] { lobby.grant(number, claim); }},
                        words("phones.let-in")}};
        }
    }
    // A click that was meant for something else must not give a hand away.
    if (std::exchange(asked_, text) != text && !text.empty()) canvas.begin_scene();
    if (text.empty()) return;
    buttons[1].tone = Tone::primary;
    buttons[1].control.key = {'y'};
    const Rect box{canvas.bounds().centre().x - 640, 12, 1280, 92};
    Panel plate = raised(dark_panel);
    plate.border = gold;
    canvas.panel(box, plate);
    canvas.control(box, {"phones/question"});
    Rect inside = box.inset(gap);
    ui::buttons_at_right(canvas, inside, std::move(buttons), 560);
    canvas.icon(inside.cut_left(52, 10).square(), "phone", parchment);
    canvas.text(inside, text, strong(text_size::lead, parchment));
}

void draw_phone_pointers(Canvas& canvas, const PhoneHost& host, const play::Session& game, const Words& words) {
    if (host.service() == nullptr) return;
    const phones::Lobby& lobby = host.service()->lobby();
    for (const phones::Phone& phone : lobby.phones()) {
        if (phone.seat() != nullptr && phone.seat()->seat() == game.to_move() && !lobby.is_awake(phone)) {
            const Rect tag = Rect::around({canvas.bounds().centre().x, 26}, 1000, 44);
            canvas.panel(tag, raised(disc(room, edge)));
            draw_elided(canvas, tag.inset(20, 2),
                        words("phones.mover-asleep", {{"name", game.names(words)[index(*game.to_move())]}}),
                        strong(text_size::body, pale_warning, Align::centre));
        }
        if (phone.seat() == nullptr || !lobby.is_awake(phone) || phone.seat()->pointed_control().empty()) continue;
        const std::optional<Rect> place = canvas.place_of(phone.seat()->pointed_control());
        if (!place) continue;
        const play::Look look = looks_of(game.seats())[index(phone.seat()->seat())];
        canvas.panel(place->inset(-7), {.radius = radius + 2, .border = room, .border_width = 10});
        canvas.panel(
            place->inset(-5),
            {.radius = radius, .border = colour_of(look), .border_width = 6, .glow = colour_of(look).faded(0.8F)});
        draw_avatar(canvas, Rect::around({place->right() + 6, place->y - 6}, 44, 44), avatar_of(look), look);
    }
}

}  // namespace gamenight::shell
