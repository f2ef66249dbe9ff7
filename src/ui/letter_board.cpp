#include "ui/letter_board.hpp"

#include "text/letters.hpp"
#include "ui/theme.hpp"

namespace gamenight::ui {

namespace {

constexpr std::size_t board_columns = 11;
constexpr std::u32string_view small_letters = U"abcdefghijklmnopqrstuvwxyzåäö- 0123456789.?";
constexpr std::u32string_view capital_letters = U"ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ- 0123456789.?";
constexpr std::size_t board_keys = small_letters.size() + 1;
static_assert(board_keys % board_columns == 0);

}  // namespace

void LetterBoard::move(Key arrow) {
    const std::size_t steps = arrow == keys::left || arrow == keys::right ? 1 : board_columns;
    cursor_ = (cursor_ + (arrow == keys::left || arrow == keys::up ? board_keys - steps : steps)) % board_keys;
}

std::string LetterBoard::letter(bool is_capital) const {
    return text::to_utf8((is_capital ? capital_letters : small_letters).substr(cursor_, 1));
}

void LetterBoard::draw(Canvas& canvas, const Rect& field) const {
    using namespace theme;
    Rect free = canvas.window().inset(gap);
    const Rect board =
        (field.centre().y < free.centre().y ? free.cut_bottom(330) : free.cut_top(330)).centred(900, 330);
    canvas.panel(board, raised(dark_panel));
    const std::vector<Rect> rows = board.inset(gap).rows(board_keys / board_columns, 8);
    for (std::size_t at = 0; at < board_keys; ++at) {
        const Rect place = rows[at / board_columns].columns(board_columns, 8)[at % board_columns];
        const Colour colour = at == cursor_ ? ink : parchment;
        canvas.panel(place, {.fill = at == cursor_ ? gold : plum, .radius = 8});
        if (at + 1 == board_keys) canvas.icon(place.centred(32, 32), "left", colour);
        canvas.text(place, text::to_utf8(capital_letters.substr(at, 1)),
                    strong(text_size::heading, colour, Align::centre));
    }
}

}  // namespace gamenight::ui
