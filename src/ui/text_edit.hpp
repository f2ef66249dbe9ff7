// What keys and typing do to the text of a field.
#pragma once

#include <string>
#include <string_view>

#include "ui/key.hpp"

namespace gamenight::ui {

/// Its places are in bytes. The selection lies between the two.
struct Caret {
    std::size_t at = std::string::npos;
    std::size_t anchor = std::string::npos;
    std::string composition{};  // what an input method has not yet made into letters
};

/// The text may have changed by other means, so this puts the caret between two of its letters.
Caret fitted_to(std::string_view text, Caret caret);

class TextEdit {
public:
    TextEdit(std::string& text, Caret& caret, std::ptrdiff_t most_letters);

    /// In place of the selection, on one line, and as much as there is room for.
    void insert(std::string_view typed);
    /// Returns false for a key that means nothing here, such as an arrow that points out of the text.
    bool press(Key key);
    void select_word();

private:
    std::size_t first() const { return std::min(caret_.at, caret_.anchor); }
    std::size_t length() const { return std::max(caret_.at, caret_.anchor) - first(); }
    /// One letter from the caret, or with Ctrl one word.
    std::size_t step(bool forwards, bool by_word) const;
    bool move(Key key);
    void erase_selection();

    std::string& text_;
    Caret& caret_;
    std::ptrdiff_t most_letters_;
};

}  // namespace gamenight::ui
