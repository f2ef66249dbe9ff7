#include "gamenight/gamenight.hpp"

#include "formats/input_error.hpp"
#include "session/opening.hpp"
#include "session/requests.hpp"
#include "session/settings.hpp"

namespace gamenight {
namespace {

auto with_public_errors(auto work) {
    try {
        return work();
    } catch (const formats::InputError& error) {
        throw Error(error.what());
    }
}

}  // namespace

struct Match::Inside {
    session::AnySession session;
    text::Words words;
};

struct Library::Inside {
    session::ContentLibrary library;
    text::Words words;

    template <Game G>
    Match start(const auto& request, std::uint64_t seed) const {
        if (seed > INT64_MAX) throw Error("a seed must fit in 63 bits");
        const auto setup = with_public_errors([&] { return setup_for(library.content<G>(), request, seed, words); });
        return Match({session::start(library.box<G>(), setup, seed), words});
    }
};

Match::Match(Inside inside) : inside_(std::make_unique<Inside>(std::move(inside))) {}
Match::Match(const Match& other) : Match(*other.inside_) {}
Match::Match(Match&& other) noexcept = default;
Match::~Match() = default;

Match& Match::operator=(Match other) noexcept {
    inside_.swap(other.inside_);
    return *this;
}

std::optional<int> Match::to_move() const {
    const auto seat = std::visit([](const auto& game) { return game.to_move(); }, inside_->session);
    return seat ? std::optional(number(*seat)) : std::nullopt;
}

std::vector<std::string> Match::legal_moves(std::size_t most) const {
    return std::visit([&](const auto& game) { return game.legal_moves(most); }, inside_->session);
}

std::optional<std::string> Match::play(std::string_view move) {
    return std::visit([&](auto& game) { return game.play(move, inside_->words); }, inside_->session);
}

std::string Match::report() const {
    return std::visit([](const auto& game) { return print_json(game.report(std::nullopt)); }, inside_->session);
}

std::string Match::save() const {
    return std::visit([](const auto& game) { return print_json(game.save(), formats::Layout::compact); },
                      inside_->session);
}

Library::Library(const std::vector<std::filesystem::path>& packs, std::string_view language) {
    const auto known = value_of(session::languages, language);
    if (!known) throw Error("the language must be \"en\" or \"fi\"");
    const session::ContentLibrary library = with_public_errors([&] { return session::ContentLibrary(packs); });
    inside_ = std::make_shared<const Inside>(Inside{library, library.words(*known)});
}

Match Library::new_kilta(std::size_t players, const std::vector<std::string>& sets, std::uint64_t seed) const {
    return inside_->start<Kilta>(session::KiltaRequest{players, sets}, seed);
}

Match Library::new_wilds(std::string_view giant, const std::vector<std::string>& climbers, std::string_view difficulty,
                         std::uint64_t seed) const {
    return inside_->start<Wilds>(session::WildsRequest{std::string(giant), climbers, std::string(difficulty)}, seed);
}

Match Library::open(std::string_view text) const {
    session::Opened opened = with_public_errors([&] {
        return session::open_document(formats::parse_json(text, "the text"), inside_->library, inside_->words);
    });
    if (const auto& stop = opened.rejection) throw Error("the move \"" + stop->move + "\" is refused: " + stop->reason);
    return Match({std::move(opened.session), inside_->words});
}

}  // namespace gamenight
