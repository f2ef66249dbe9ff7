#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gamenight {

/// A JSON value that remembers where it was written. nlohmann_json parses and prints it, but keeps no line numbers.
struct Json {
    enum class Kind : std::uint8_t { null, boolean, integer, fraction, text, list, object };

    Kind kind = Kind::null;
    std::int64_t number = 0;  // a boolean too
    std::string text;
    std::vector<Json> items;        // of a list, or the values of an object
    std::vector<std::string> keys;  // of an object, in the order written
    std::shared_ptr<const std::string> file;
    int line = 0;

    // These convert implicitly so that a writer reads like the JSON that it makes.
    Json() = default;
    Json(std::string value) : kind(Kind::text), text(std::move(value)) {}
    Json(std::string_view value) : Json(std::string(value)) {}
    Json(const char* value) : Json(std::string(value)) {}
    template <std::integral Number>
    Json(Number value)
        : kind(std::same_as<Number, bool> ? Kind::boolean : Kind::integer), number(static_cast<std::int64_t>(value)) {}

    /// For reports, to seven significant digits. No file that is read has fractions.
    static Json fraction(double value);
    static Json list();
    static Json object(std::initializer_list<std::pair<std::string_view, Json>> members = {});

    static Json list_of(const auto& range, auto convert) {
        Json made = list();
        for (const auto& each : range) made.items.emplace_back(convert(each));
        return made;
    }

    const Json* find(std::string_view key) const;

    /// The member of this name, added as null if there is none.
    Json& operator[](std::string_view key);
    void erase(std::string_view key);

    /// Where a value was written makes no difference.
    bool operator==(const Json& other) const {
        return kind == other.kind && number == other.number && text == other.text && keys == other.keys &&
               items == other.items;
    }
};

/// UTF-8 or UTF-16. Comments and trailing commas are allowed, and repeated keys are not. Throws InputError.
Json parse_json(std::string_view bytes, const std::string& file);

enum class JsonLayout : std::uint8_t { compact, indented };

std::string print_json(const Json& json, JsonLayout layout = JsonLayout::indented);

}  // namespace gamenight
