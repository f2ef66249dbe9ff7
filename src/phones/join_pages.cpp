#include "phones/join_pages.hpp"

#include <algorithm>

#include "phones/door.hpp"
#include "text/letters.hpp"
#include "text/loose_words.hpp"

namespace gamenight::phones {

namespace {

constexpr std::size_t longest_name = 20;

Screenful page_about(const Candidate& player, std::string heading, std::string text, play::Offer way_back) {
    return {.page = {.heading = std::move(heading), .text = std::move(text), .bar = {std::move(way_back)}},
            .title = player.name,
            .look = player.look};
}

}  // namespace

Screenful code_page(const text::Words& words) {
    return {.page = {.heading = words("phone.code.heading"), .text = words("phone.code.text")},
            .field = TextField{words("phone.code"),
                               Door::code_length + 2,
                               {"code", [] {}, words("phone.join"), "", play::Emphasis::primary}}};
}

Screenful choice_page(const std::vector<Candidate>& candidates, const std::function<void(const Candidate&)>& ask,
                      std::function<void()> name_typed, const text::Words& words) {
    play::PhoneBlock people;
    for (const Candidate& each : candidates) {
        people.cards.push_back({.offer = {.id = play::path("player", people.cards.size() + 1),
                                          .take = [ask, each] { ask(each); },
                                          .label = each.name,
                                          .note = each.has_phone ? words("phone.has-phone") : ""},
                                .picture = {avatar_of(*each.look)},
                                .colour = rgb_of(*each.look)});
    }
    const std::string_view help = name_typed           ? "phone.who.name"
                                  : candidates.empty() ? "phone.who.only-bots"
                                                       : "phone.who.seat";
    Screenful screen{.page = {.blocks = {std::move(people)}, .heading = words("phone.who"), .text = words(help)}};
    if (name_typed)
        screen.field = {words("phone.name"),
                        longest_name,
                        {"name", std::move(name_typed), words("phone.join"), "", play::Emphasis::primary}};
    return screen;
}

Screenful waiting_page(const Candidate& wanted, int phone_number, std::function<void()> cancel,
                       const text::Words& words) {
    return page_about(wanted, words("phone.waiting", {{"n", phone_number}}), words("phone.waiting.text"),
                      {"cancel", std::move(cancel), words("game.cancel")});
}

Screenful joined_page(const Candidate& player, std::function<void()> leave, const text::Words& words) {
    return page_about(player, words("phone.joined"), words("phone.joined.text"),
                      {"leave", std::move(leave), words("phone.leave")});
}

std::string as_name(std::string_view typed) {
    std::u32string name = text::code_points(typed).substr(0, longest_name);
    std::ranges::replace_if(
        name, [](char32_t each) { return each < ' ' || each == U'\x7f'; }, ' ');
    name.erase(name.find_last_not_of(' ') + 1).erase(0, name.find_first_not_of(' '));
    const bool shows = !std::ranges::all_of(name, text::is_invisible) && !text::plain_word(text::to_utf8(name)).empty();
    return shows ? text::to_utf8(name) : "";
}

}  // namespace gamenight::phones
