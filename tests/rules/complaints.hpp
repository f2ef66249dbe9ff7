// What the readers say of bad input.
#pragma once

#include "rules/support.hpp"

namespace gamenight::test {

std::string complaint(const auto& work) {
    try {
        work();
    } catch (const formats::InputError& error) {
        return error.what();
    }
    return "no complaint";
}

inline std::string complaint_about_script(std::string_view script) {
    return complaint([&] { session::open_document(json(script), library(), english()); });
}

template <Game G>
std::string complaint_about_pack(const std::string& members) {
    return complaint([&] {
        Json definitions = library().box<G>()->definitions;
        formats::merge_pack(definitions,
                            json(R"({"format": 1, "game": ")" + std::string(G::id) + "\", " + members + "}"));
        session::GameContent<G>::open(std::move(definitions));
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
