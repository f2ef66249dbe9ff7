#include "json/position_parts.hpp"

#include <fmt/format.h>

#include <charconv>

namespace gamenight {

std::uint64_t read_seed(const Field& position) {
    return position["seed"].present() ? static_cast<std::uint64_t>(position["seed"].big_integer(0, INT64_MAX)) : 0;
}

void read_streams(const Field& position, std::span<Random> streams) {
    const Field list = position["random"];
    if (!list.present()) return;
    const std::vector<Field> items = list.items();
    if (items.size() != streams.size())
        return list.fault(fmt::format("must have {} entries, or be left out", streams.size()));
    for (std::size_t at = 0; at < items.size(); ++at) {
        const std::string digits = items[at].text();
        const char* end = digits.data() + digits.size();
        std::uint64_t state = 0;
        const auto [stop, error] = std::from_chars(digits.data(), end, state, 16);
        if (error != std::errc() || stop != end) items[at].fault("must be at most 16 hexadecimal digits");
        streams[at] = Random::resume(state);
    }
}

Json write_streams(std::span<const Random> streams) {
    // As text, because many JSON readers round numbers this large.
    return Json::list_of(streams, [](const Random& stream) { return fmt::format("{:016x}", stream.state()); });
}

Seat read_seat(const Field& field, std::size_t seat_count) {
    return static_cast<Seat>(field.integer_or(1, 1, static_cast<int>(seat_count)) - 1);
}

void require_turn_start(const Field& field, bool in_use) {
    if (in_use) field.fault("this position is from the middle of a turn; only the start of one can be loaded");
}

}  // namespace gamenight
