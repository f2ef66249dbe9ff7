#include "text/words.hpp"
#include "core/game.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <optional>
#include <stdexcept>

namespace gamenight::text {
namespace {

struct NameInGap {
    const Localised* name;
    Language language;
};

}  // namespace
}  // namespace gamenight::text

template <>
struct fmt::formatter<gamenight::text::NameInGap> {
    auto parse(format_parse_context& context) {
        const std::string_view rest(context.begin(), context.end());
        const std::string_view asked = rest.substr(0, rest.find('}'));
        if (asked.empty()) return context.begin();
        const std::size_t blank = asked.find(' ');
        wanted_ = value_of(gamenight::text::case_words, asked.substr(0, blank));
        if (!wanted_ || blank == std::string_view::npos) throw format_error("a name's gap takes a case and a noun");
        noun_ = asked.substr(blank + 1);
        return context.begin() + asked.size();
    }

    auto format(const gamenight::text::NameInGap& gap, format_context& context) const {
        const auto& cases = gap.name->finnish_cases;
        if (wanted_ && !cases.empty()) return format_to(context.out(), "{}", cases[static_cast<std::size_t>(*wanted_)]);
        return format_to(context.out(), "{}{}{}", noun_, wanted_ ? " " : "", gap.name->in(gap.language));
    }

private:
    std::optional<gamenight::Case> wanted_;
    std::string_view noun_;
};

namespace gamenight::text {

std::string Words::translated(std::string_view stem, const std::string& english) const {
    for (auto each = book_->lower_bound(stem); each != book_->end() && each->first.starts_with(stem); ++each) {
        if (each->second.other.english == english) return (*this)(each->second.other);
    }
    return english;
}

std::string Words::operator()(std::string_view key, std::initializer_list<Gap> gaps) const {
    const auto found = book_->find(key);
    if (found == book_->end()) throw std::logic_error(fmt::format("no phrase has the key '{}'", key));

    bool singular = false;
    fmt::dynamic_format_arg_store<fmt::format_context> fillings;
    for (const Gap& gap : gaps) {
        std::visit(Overloaded{[&](const Localised& name) {
                                  fillings.push_back(fmt::arg(gap.name, NameInGap{&name, language_}));
                              },
                              [&](const auto& filling) { fillings.push_back(fmt::arg(gap.name, filling)); }},
                   gap.filling);
        const int* number = std::get_if<int>(&gap.filling);
        singular = singular || (gap.name == std::string_view("n") && number != nullptr && *number == 1);
    }
    try {
        return fmt::vformat((singular ? found->second.one : found->second.other).in(language_), fillings);
    } catch (const fmt::format_error& error) {
        throw std::logic_error(fmt::format("the phrase '{}' cannot be filled in: {}", key, error.what()));
    }
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    return fmt::to_string(fmt::join(parts, separator));
}

std::string past_common_start(const std::string& text, std::string_view other, std::string_view separator) {
    const auto common = static_cast<std::size_t>(std::ranges::mismatch(text, other).in1 - text.begin());
    const std::size_t fork = text.substr(0, common).rfind(separator);
    return fork == std::string::npos ? text : "… " + text.substr(fork + separator.size());
}

}  // namespace gamenight::text
