// What the readers say of bad input.
#pragma once

#include "support/support.hpp"

namespace gamenight::test {

std::string complaint(const auto& work) {
    try {
        work();
    } catch (const InputError& error) {
        return error.what();
    }
    return "no complaint";
}

inline std::string complaint_about_script(std::string_view script) {
    return complaint([&] { play::open_document(json(script), library(), english()); });
}

template <Game G>
std::string complaint_about_pack(const std::string& members) {
    return complaint([&] {
        content_with(library().content(G::id),
                     json(R"({"format": 1, "game": ")" + std::string(G::id) + "\", " + members + "}"));
    });
}

/// Each text must draw a complaint that has the words beside it.
void expect_complaints(const auto& complain, std::initializer_list<std::pair<std::string, std::string>> cases) {
    for (const auto& [source, cause] : cases) {
        const std::string said = complain(source);
        INFO(source.substr(0, 400) << "\nwas met with: " << said.substr(0, 1000) << "\nand not: " << cause);
        CHECK(said.find(cause) != std::string::npos);
    }
}

}  // namespace gamenight::test
