#include "text/kilta_edits.hpp"

namespace gamenight::text {

tl::expected<kilta::Edit, Misreading> read_edit(const kilta::Table& /*table*/, std::string_view line) {
    return read_with<kilta::Edit>(line, [](Tokens& tokens) {
        tokens.take_if(edit_word);
        if (const std::string_view word = tokens.take(); word != "roll") throw misread("unreadable.unknown-edit", word);
        const kilta::Edit edit = kilta::FixRoll{tokens.take_number()};
        tokens.expect_end();
        return edit;
    });
}

std::string spell(const kilta::Table& /*table*/, const kilta::Edit& edit) {
    return std::string(edit_word) + " roll " + std::to_string(std::get<kilta::FixRoll>(edit).result);
}

}  // namespace gamenight::text
