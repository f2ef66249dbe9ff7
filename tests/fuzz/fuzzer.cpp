// libFuzzer's entry points. $GAMENIGHT_READER names the reader.
#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "core/random.hpp"
#include "fuzz/readers.hpp"
#include "json/input_error.hpp"
#include "json/json.hpp"

namespace gamenight::test {
namespace {

Reader chosen_reader() {
    const char* name = std::getenv("GAMENIGHT_READER");
    const auto reader = value_of(readers, name != nullptr ? name : "");
    if (!reader) throw std::invalid_argument("GAMENIGHT_READER must be move, script, save or pack");
    return *reader;
}

struct Place {
    Json* value;
    std::string_view key;  // its own, or that of the list that it is in
};

void collect(Json& value, std::string_view key, std::vector<Place>& places) {
    places.push_back({&value, key});
    for (std::size_t at = 0; at < value.items.size(); ++at)
        collect(value.items[at], value.keys.empty() ? key : value.keys[at], places);
}

/// Changes one value, mostly to one that might pass. Changes to bytes alone seldom get past the parser.
void mutate(Json& document, Random& random) {
    std::vector<Place> places;
    collect(document, "", places);
    const Place place = random.pick(places);
    Json& value = *place.value;
    if (random.below(8) > 0) std::erase_if(places, [&](const Place& other) { return other.key != place.key; });
    const Json other = *random.pick(places).value;
    constexpr auto edges =
        std::to_array<std::int64_t>({-1, 0, 1, 2, 3, 6, 8, 9, 26, 30, 255, 1000, 1'000'000'000, INT64_MAX});

    if (random.below(4) == 0 || value.kind == Json::Kind::text || value.kind == Json::Kind::null) {
        value = other;
    } else if (value.kind == Json::Kind::integer) {
        value = random.pick(edges);
    } else if (value.kind == Json::Kind::boolean) {
        value = value.number == 0;
    } else if (value.kind == Json::Kind::object) {
        if (!value.keys.empty() && random.below(2) == 0) return value.erase(std::string(random.pick(value.keys)));
        if (other.keys.empty()) return;
        const std::size_t member = random.below(other.keys.size());
        value[other.keys[member]] = other.items[member];
    } else if (!value.items.empty() && random.below(3) == 0) {
        value.items.erase(value.items.begin() + static_cast<std::ptrdiff_t>(random.below(value.items.size())));
    } else if (!other.items.empty()) {
        value.items.insert(value.items.end(), random.below(3) == 0 ? random.below(32) : 1, random.pick(other.items));
    }
}

}  // namespace

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    Random random(seed);
    if (chosen_reader() == Reader::move || random.below(3) == 0) return LLVMFuzzerMutate(data, size, most);
    try {
        Json document = parse_json({reinterpret_cast<const char*>(data), size}, "");
        mutate(document, random);
        const std::string changed = print_json(document, JsonLayout::compact);
        if (changed.size() > most) return LLVMFuzzerMutate(data, size, most);
        std::ranges::copy(changed, data);
        return changed.size();
    } catch (const InputError&) {
        return LLVMFuzzerMutate(data, size, most);
    }
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try_input(chosen_reader(), {reinterpret_cast<const char*>(data), size});
    return 0;
}

}  // namespace gamenight::test
