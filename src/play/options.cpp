#include "play/options.hpp"

#include <fmt/format.h>

#include "json/input_error.hpp"

namespace gamenight::play {

void refuse_unknown(std::string_view kind, std::string_view id, const std::vector<std::string>& known) {
    const std::string nearest = text::nearest_word(id, known);
    const std::string advice = nearest.empty() ? fmt::format("choose from: {}", fmt::join(known, ", "))
                                               : fmt::format("did you mean \"{}\"?", nearest);
    throw InputError(fmt::format("there is no {} \"{}\"; {}", kind, id, advice));
}

}  // namespace gamenight::play
