#include "session/requests.hpp"

#include <fmt/format.h>

#include <random>

#include "formats/input_error.hpp"
#include "text/kilta_text.hpp"
#include "text/loose_words.hpp"
#include "text/wilds_notation.hpp"
#include "text/wilds_text.hpp"

namespace gamenight::session {
namespace {

/// Apart from every stream that the game itself draws from the seed.
constexpr std::uint64_t setup_stream = 100;

[[noreturn]] void refuse_unknown(std::string_view kind, std::string_view id, const std::vector<std::string>& known) {
    const std::string nearest = text::nearest_word(id, known);
    const std::string advice = nearest.empty() ? fmt::format("choose from: {}", fmt::join(known, ", "))
                                               : fmt::format("did you mean \"{}\"?", nearest);
    throw formats::InputError(fmt::format("there is no {} \"{}\"; {}", kind, id, advice));
}

template <class Id, class Definition>
Id known_id(const Catalogue<Id, Definition>& catalogue, std::string_view kind, std::string_view id) {
    if (const auto found = catalogue.find(text::plain_word(id))) return *found;
    std::vector<std::string> known;
    for (const Definition& definition : catalogue) known.push_back(definition.id);
    refuse_unknown(kind, id, known);
}

auto checked(const auto& content, auto setup, const text::Words& words) {
    if (const auto refusal = check_setup(content, setup))
        throw formats::InputError(text::explain(content, *refusal, words));
    return setup;
}

}  // namespace

kilta::Setup setup_for(const kilta::Content& content, const KiltaRequest& request, std::uint64_t seed,
                       const text::Words& words) {
    kilta::Setup setup{.players = request.players};
    for (const std::string& id : request.sets) setup.sets.push_back(known_id(content.sets, "set", id));
    Random random(seed, setup_stream);
    if (request.sets.empty()) setup.sets = random_sets(content, request.players, random);
    return checked(content, setup, words);
}

wilds::Setup setup_for(const wilds::Content& content, const WildsRequest& request, std::uint64_t seed,
                       const text::Words& words) {
    const auto difficulty = value_of(text::wilds_difficulties, text::plain_word(request.difficulty));
    if (!difficulty) refuse_unknown("difficulty", request.difficulty, {"easy", "normal", "hard", "expert"});
    wilds::Setup setup{.giant = known_id(content.giants, "giant", request.giant), .difficulty = *difficulty};
    for (std::string_view character : request.climbers) {
        const auto climber_class = text::split_off(character, ':');
        if (!climber_class)
            throw formats::InputError(fmt::format("\"{}\" is not a climber; write CHARACTER:CLASS", character));
        setup.climbers.push_back(
            {known_id(content.characters, "character", character), known_id(content.classes, "class", *climber_class)});
    }
    Random random(seed, setup_stream);
    if (request.climbers.empty()) setup.climbers = random_roles(content, request.random_climbers, random);
    return checked(content, setup, words);
}

std::uint64_t fresh_seed() {
    std::random_device device;
    return Random(device(), device()).next_seed();
}

}  // namespace gamenight::session
