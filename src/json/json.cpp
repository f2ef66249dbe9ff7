#include "json/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>
#include <span>

#include "json/input_error.hpp"
#include "json/limits.hpp"
#include "json/source_text.hpp"

namespace gamenight {
namespace {

/// Counts the lines that the parser has left behind.
class LineCounter {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    LineCounter(const char* at, int* line) : at_(at), line_(line) {}

    const char& operator*() const { return *at_; }
    bool operator==(const LineCounter& other) const { return at_ == other.at_; }

    LineCounter& operator++() {
        // The parser reads one letter past a number, so a line break counts only once the next letter is read.
        if (std::exchange(after_break_, *at_ == '\n')) ++*line_;
        ++at_;
        return *this;
    }

private:
    const char* at_;
    int* line_;
    bool after_break_ = false;
};

class TreeBuilder : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit TreeBuilder(const std::string& file) : file_(std::make_shared<const std::string>(file)) {}

    Json build(std::string_view source) {
        const LineCounter begin(source.data(), &line_);
        const LineCounter end(source.data() + source.size(), &line_);
        nlohmann::json::sax_parse(begin, end, this, nlohmann::json::input_format_t::json, true, true);
        return std::move(root_);
    }

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(std::int64_t value) override { return add(value); }
    bool number_unsigned(std::uint64_t value) override { return value > INT64_MAX ? add_fraction() : add(value); }
    /// To JSON Schema, and to many a program that writes JSON, 2.0 is a whole number.
    bool number_float(double value, const std::string& /*text*/) override {
        constexpr double largest_exact = 0x1p53;
        const bool is_whole = std::abs(value) < largest_exact && std::trunc(value) == value;
        return is_whole ? number_integer(static_cast<std::int64_t>(value)) : add_fraction();
    }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::list()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool string(std::string& value) override {
        if (value.size() > max_text_bytes) fail(fmt::format("a text is longer than {} bytes", max_text_bytes));
        return add(std::move(value));
    }

    bool key(std::string& name) override {
        if (name.size() > max_key_bytes) fail(fmt::format("a key is longer than {} bytes", max_key_bytes));
        Unfinished& object = open_.back();
        if (object.value.keys.size() == max_members) fail(fmt::format("an object has more than {} keys", max_members));
        if (object.repeats(name)) fail(fmt::format("the key \"{}\" is repeated", name));
        object.value.keys.push_back(std::move(name));
        return true;
    }

    bool parse_error(std::size_t /*at*/, const std::string& token, const nlohmann::json::exception& error) override {
        // The library's message starts with its own code and position, and may quote any length of the file.
        constexpr std::size_t longest = 200;
        std::string_view cause = error.what();
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash == std::string_view::npos ? cause.find("] ") + 2 : dash + 3);
        const bool has_curly_quote = token.ends_with('\xE2');
        if (has_curly_quote || cause.size() > longest) cause = cause.substr(0, cause.find("; last read"));
        fail(fmt::format("this is not JSON: {}{}", cause.substr(0, longest),
                         has_curly_quote ? "; quotation marks must be straight ones" : ""));
    }

private:
    struct Unfinished {
        Json value;
        std::set<std::string> later_keys;  // most objects have a few, and need no index

        bool repeats(const std::string& key) {
            constexpr std::size_t few = 16;
            const auto first = std::span(value.keys).first(std::min(few, value.keys.size()));
            return std::ranges::count(first, key) > 0 || (first.size() == few && !later_keys.insert(key).second);
        }
    };

    [[noreturn]] void fail(std::string_view cause) const {
        throw InputError(Fault{.file = *file_, .line = line_, .cause = std::string(cause)});
    }

    Json&& placed(Json&& value) {
        if (++values_ > max_values) fail(fmt::format("the file has more than {} values", max_values));
        value.file = file_;
        value.line = line_;
        return std::move(value);
    }

    bool append(Json&& value) {
        if (open_.empty()) {
            root_ = std::move(value);
        } else {
            open_.back().value.items.push_back(std::move(value));
        }
        return true;
    }

    bool add(Json&& value) { return append(placed(std::move(value))); }

    /// No format has fractions or huge numbers, so the value is not kept: a reader only says that it is wrong.
    bool add_fraction() {
        Json value;
        value.kind = Json::Kind::fraction;
        return add(std::move(value));
    }

    bool open(Json&& value) {
        if (open_.size() == max_nesting)
            fail(fmt::format("lists and objects are nested more than {} deep", max_nesting));
        open_.push_back({placed(std::move(value)), {}});
        return true;
    }

    bool close() {
        Json value = std::move(open_.back().value);
        open_.pop_back();
        return append(std::move(value));
    }

    std::shared_ptr<const std::string> file_;
    int line_ = 1;
    std::size_t values_ = 0;
    std::vector<Unfinished> open_;
    Json root_;
};

nlohmann::ordered_json printable(const Json& json) {
    switch (json.kind) {
        case Json::Kind::boolean: return json.number != 0;
        case Json::Kind::integer: return json.number;
        case Json::Kind::fraction: return nlohmann::ordered_json::parse(json.text.empty() ? "null" : json.text);
        case Json::Kind::text: return json.text;
        case Json::Kind::list: {
            auto list = nlohmann::ordered_json::array();
            for (const Json& item : json.items) list.push_back(printable(item));
            return list;
        }
        case Json::Kind::object: {
            auto object = nlohmann::ordered_json::object();
            for (std::size_t at = 0; at < json.keys.size(); ++at) object[json.keys[at]] = printable(json.items[at]);
            return object;
        }
        default: return nullptr;
    }
}

}  // namespace

Json Json::fraction(double value) {
    Json made(fmt::format("{:.7g}", value));
    made.kind = Kind::fraction;
    return made;
}

Json Json::list() {
    Json made;
    made.kind = Kind::list;
    return made;
}

Json Json::object(std::initializer_list<std::pair<std::string_view, Json>> members) {
    Json made;
    made.kind = Kind::object;
    for (const auto& [key, value] : members) made[key] = value;
    return made;
}

const Json* Json::find(std::string_view key) const {
    const auto found = std::ranges::find(keys, key);
    return found == keys.end() ? nullptr : &items[static_cast<std::size_t>(found - keys.begin())];
}

Json& Json::operator[](std::string_view key) {
    const auto at = static_cast<std::size_t>(std::ranges::find(keys, key) - keys.begin());
    if (at == keys.size()) {
        keys.emplace_back(key);
        items.emplace_back();
    }
    return items[at];
}

void Json::erase(std::string_view key) {
    const auto found = std::ranges::find(keys, key);
    if (found == keys.end()) return;
    items.erase(items.begin() + (found - keys.begin()));
    keys.erase(found);
}

Json parse_json(std::string_view bytes, const std::string& file) {
    if (bytes.size() > max_file_megabytes << 20U)
        throw InputError(Fault{.file = file, .cause = fmt::format("is larger than {} MB", max_file_megabytes)});
    std::string source = decode_text(bytes, file);
    blank_trailing_commas(source);
    return TreeBuilder(file).build(source);
}

std::string print_json(const Json& json, JsonLayout layout) {
    return printable(json).dump(layout == JsonLayout::indented ? 2 : -1, ' ', false,
                                nlohmann::json::error_handler_t::replace);
}

}  // namespace gamenight
