#include "text/words.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <stdexcept>

namespace gamenight::text {

std::string Words::operator()(std::string_view key, std::initializer_list<Gap> gaps) const {
    const auto found = book_->find(key);
    if (found == book_->end()) throw std::logic_error(fmt::format("no phrase has the key '{}'", key));

    bool singular = false;
    fmt::dynamic_format_arg_store<fmt::format_context> fillings;
    for (const Gap& gap : gaps) {
        std::visit([&](const auto& filling) { fillings.push_back(fmt::arg(gap.name, filling)); }, gap.filling);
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

}  // namespace gamenight::text
