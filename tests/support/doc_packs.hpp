#pragma once

#include "support/support.hpp"

namespace gamenight::test {

/// The blocks of JSON in a page of the docs that are whole packs.
inline Strings packs_in_doc(const std::string& page) {
    const std::string source = read_text(test_file("../docs/" + page));
    const std::string opening = "```json\n";
    Strings packs;
    for (std::size_t at = source.find(opening); at != std::string::npos; at = source.find(opening, at)) {
        at += opening.size();
        const std::string block = source.substr(at, source.find("```", at) - at);
        if (block.find("\"format\"") != std::string::npos) packs.push_back(block);
    }
    return packs;
}

}  // namespace gamenight::test
