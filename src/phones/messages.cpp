#include "phones/messages.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "json/field.hpp"

namespace gamenight::phones {

namespace {

using play::Emphasis;
using Style = play::PhoneBoard::Piece::Style;

constexpr auto emphasis_words = std::to_array<text::Spelling<Emphasis>>(
    {{"plain", Emphasis::plain}, {"lit", Emphasis::lit}, {"primary", Emphasis::primary}, {"chosen", Emphasis::chosen}});
constexpr auto style_words = std::to_array<text::Spelling<Style>>({{"plain", Style::plain},
                                                                   {"backdrop", Style::backdrop},
                                                                   {"area", Style::area},
                                                                   {"disc", Style::disc},
                                                                   {"badge", Style::badge},
                                                                   {"danger", Style::danger},
                                                                   {"caption", Style::caption},
                                                                   {"ring", Style::ring}});

/// An object without its members that say nothing.
Json sparse(std::initializer_list<std::pair<std::string_view, Json>> members) {
    Json object = Json::object();
    for (const auto& [key, value] : members) {
        if (value != Json() && value != Json("") && value != Json(false) && value != Json::list()) object[key] = value;
    }
    return object;
}

Json css_colour(std::optional<std::uint32_t> colour) {
    return colour ? Json(fmt::format("#{:06x}", *colour)) : Json();
}

struct PageWriter {
    const ServedFiles& files;
    const std::vector<std::string>& hinted;

    Json operator()(const play::Offer& offer) const {
        const bool answers_taps = offer.take || !offer.refusal.empty();
        return sparse({{"id", answers_taps ? offer.id : ""},
                       {"label", offer.label},
                       {"note", offer.note},
                       {"icon", files.url_of({play::path("icons", offer.icon)})},
                       {"emphasis", word_for(emphasis_words, offer.emphasis)},
                       {"refusal", offer.refusal},
                       {"hinted", std::ranges::count(hinted, offer.id) > 0}});
    }
    Json operator()(const play::PhoneCard& card) const {
        return sparse({{"offer", (*this)(card.offer)},
                       {"text", card.text},
                       {"picture", files.url_of(card.picture)},
                       {"isPainting", card.is_painting},
                       {"figure", card.figure},
                       {"sign", files.url_of(card.sign)},
                       {"colour", css_colour(card.colour)},
                       {"tag", card.tag}});
    }
    Json operator()(const play::PhoneBoard::Piece& piece) const {
        const std::array box{piece.x, piece.y, piece.width, piece.height};
        return sparse({{"box", Json::list_of(box, Json::fraction)},
                       {"style", word_for(style_words, piece.style)},
                       {"picture", files.url_of(piece.picture)},
                       {"text", piece.text},
                       {"colour", css_colour(piece.colour)},
                       {"offer", piece.offer ? (*this)(*piece.offer) : Json()}});
    }
    Json operator()(const play::PhoneBoard& board) const {
        return sparse({{"size", Json::list_of(std::array{board.width, board.height}, Json::fraction)},
                       {"centre", Json::list_of(std::array{board.centre_x, board.centre_y}, Json::fraction)},
                       {"showsWhole", board.shows_whole},
                       {"pieces", all(board.pieces)}});
    }
    Json operator()(const play::PhoneBlock& block) const {
        return sparse({{"heading", block.heading},
                       {"lines", Json::list_of(block.lines, std::identity())},
                       {"cards", all(block.cards)},
                       {"hasSmallCards", block.has_small_cards},
                       {"buttons", all(block.buttons)},
                       {"board", block.board ? (*this)(*block.board) : Json()}});
    }
    Json operator()(const TextField& field) const {
        return sparse({{"label", field.label}, {"mostLetters", field.most_letters}, {"enter", (*this)(field.enter)}});
    }
    Json all(const auto& parts) const { return Json::list_of(parts, *this); }
};

}  // namespace

Message read_message(std::string_view bytes) {
    const Json document = parse_json(bytes, "a phone's message");
    Faults faults;
    const Field root(document, faults);
    Message message;
    if (root["tap"].present()) {
        constexpr std::int64_t most = std::int64_t{1} << 52U;  // JavaScript counts exactly to twice this
        root.only({"tap", "scene", "count", "text"});
        message = Tap{root["tap"].text(), root["scene"].big_integer(0, most), root["count"].big_integer(0, most),
                      root["text"].text_or_empty()};
    } else {
        root.only({"token", "code", "language"});
        const std::string locale = root["language"].text_or_empty();
        message = Hello{root["token"].text_or_empty(), root["code"].text_or_empty(),
                        value_of(text::languages, locale.substr(0, locale.find('-')))};
    }
    faults.raise();
    return message;
}

const play::Offer* Screenful::find(std::string_view id) const {
    if (field && field->enter.id == id) return &field->enter;
    const auto tool = std::ranges::find(tools, id, &play::Offer::id);
    return tool == tools.end() ? page.find(id) : &*tool;
}

std::string write_message(const Screenful& screen, const ServedFiles& files, const text::Words& words) {
    const play::PhonePage& page = screen.page;
    const PageWriter write{files, page.hinted};
    return print_json(sparse({{"token", screen.token},
                              {"scene", screen.scene},
                              {"taps", screen.taps},
                              {"language", word_for(text::languages, words.language())},
                              {"offline", words("phone.offline")},
                              {"hintedLabel", words("game.hint")},
                              {"title", screen.title},
                              {"portrait", files.url_of({screen.look ? avatar_of(*screen.look) : "app-icon"})},
                              {"colour", screen.look ? css_colour(rgb_of(*screen.look)) : Json()},
                              {"isToMove", screen.is_to_move},
                              {"tools", write.all(screen.tools)},
                              {"tabs", write.all(page.tabs)},
                              {"blocks", write.all(page.blocks)},
                              {"field", screen.field ? write(*screen.field) : Json()},
                              {"heading", page.heading},
                              {"text", page.text},
                              {"hint", screen.hint},
                              {"news", page.news},
                              {"notice", screen.notice},
                              {"bar", write.all(page.bar)}}),
                      JsonLayout::compact);
}

}  // namespace gamenight::phones
