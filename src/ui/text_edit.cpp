#include "ui/text_edit.hpp"

#include <SDL.h>

#include <algorithm>
#include <memory>

#include "text/letters.hpp"
#include "ui/letters.hpp"

namespace gamenight::ui {

Caret fitted_to(std::string_view text, Caret caret) {
    const std::vector<std::size_t> edges = text::letter_edges(text);
    for (std::size_t* place : {&caret.at, &caret.anchor})
        *place = *std::ranges::lower_bound(edges, std::min(*place, text.size()));
    return caret;
}

TextEdit::TextEdit(std::string& text, Caret& caret, std::ptrdiff_t most_letters)
    : text_(text), caret_(caret), most_letters_(most_letters) {
    caret_ = fitted_to(text_, caret_);
}

void TextEdit::insert(std::string_view typed) {
    erase_selection();
    std::u32string line = text::code_points(typed);
    std::ranges::replace_if(
        line, [](char32_t each) { return each < ' ' || each == keys::del.code; }, ' ');
    // A name has no use for a space in front, and the key that put the focus here may have been one.
    if (text_.empty()) line.erase(0, line.find_first_not_of(' '));
    const auto room = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, most_letters_ - letters_in(text_)));
    const std::string added = text::to_utf8(line.substr(0, room));
    text_.insert(caret_.at, added);
    caret_ = {caret_.at + added.size(), caret_.at + added.size()};
}

bool TextEdit::press(Key key) {
    if (key.code == keys::backspace.code || key.code == keys::del.code) {
        if (length() == 0) caret_.at = step(key.code == keys::del.code, key.ctrl);
        erase_selection();
    } else if (key == ctrl({'a'})) {
        caret_ = {text_.size(), 0};
    } else if (key == ctrl({'c'}) || key == ctrl({'x'})) {
        if (length() > 0) SDL_SetClipboardText(text_.substr(first(), length()).c_str());
        if (key.code == 'x') erase_selection();
    } else if (key == ctrl({'v'})) {
        const std::unique_ptr<char, decltype(&SDL_free)> pasted(SDL_GetClipboardText(), SDL_free);
        if (pasted && *pasted != '\0') insert(pasted.get());
    } else {
        return move(key);
    }
    return true;
}

void TextEdit::select_word() {
    caret_.anchor = caret_.at == 0 ? 0 : text_.rfind(' ', caret_.at - 1) + 1;
    caret_.at = std::min(text_.find(' ', caret_.at), text_.size());
}

std::size_t TextEdit::step(bool forwards, bool by_word) const {
    if (caret_.at == (forwards ? text_.size() : 0)) return caret_.at;
    if (by_word && forwards) return std::min(text_.find(' ', text_.find_first_not_of(' ', caret_.at)), text_.size());
    if (by_word) {
        const std::size_t last = text_.find_last_not_of(' ', caret_.at - 1);
        return last == std::string::npos ? 0 : text_.rfind(' ', last) + 1;
    }
    const std::vector<std::size_t> edges = text::letter_edges(text_);
    return *(std::ranges::lower_bound(edges, caret_.at) + (forwards ? 1 : -1));
}

bool TextEdit::move(Key key) {
    const bool forwards = key.code == keys::right.code || key.code == keys::end.code;
    if (key.code == keys::home.code || key.code == keys::end.code) {
        caret_.at = forwards ? text_.size() : 0;
    } else if (key.code != keys::left.code && key.code != keys::right.code) {
        return false;
    } else if (length() > 0 && !key.shift) {
        caret_.at = first() + (forwards ? length() : 0);
    } else {
        const std::size_t next = step(forwards, key.ctrl);
        if (next == caret_.at && !key.shift && !key.ctrl) return false;
        caret_.at = next;
    }
    if (!key.shift) caret_.anchor = caret_.at;
    return true;
}

void TextEdit::erase_selection() {
    text_.erase(first(), length());
    caret_ = {first(), first()};
}

}  // namespace gamenight::ui
