#include <gamenight/gamenight.hpp>

#include "app/games.hpp"
#include "play/opening.hpp"
#include "play/save_writer.hpp"

namespace gamenight {

namespace {

auto with_public_errors(auto work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw Error(error.what());
    }
}

}  // namespace

struct Match::Inside {
    play::Session session;
    text::Words words;
};

struct Library::Inside {
    play::ContentLibrary library;
    text::Words words;

    Match start(std::string_view game, const play::Options& options, std::uint64_t seed) const {
        if (seed > INT64_MAX) throw Error("a seed must fit in 63 bits");
        const play::SharedContent& content = library.content(game);
        return Match({with_public_errors([&] { return content->game->start(content, options, seed, words); }), words});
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
    const std::optional<Seat> seat = inside_->session.to_move();
    return seat ? std::optional(number(*seat)) : std::nullopt;
}

std::vector<std::string> Match::legal_moves(std::size_t most) const {
    return inside_->session.position().legal_moves(most);
}

std::optional<std::string> Match::play(std::string_view move) {
    const std::optional<play::Refusal> refusal = inside_->session.play(move);
    return refusal ? std::optional(refusal->explain(inside_->words)) : std::nullopt;
}

std::string Match::report() const {
    return print_json(report_of(inside_->session));
}

std::string Match::save() const {
    return save_of(inside_->session);
}

Library::Library(const std::vector<std::filesystem::path>& packs, std::string_view language) {
    const auto known = value_of(text::languages, language);
    if (!known) throw Error("the language must be \"en\" or \"fi\"");
    const auto library = with_public_errors([&] { return play::ContentLibrary(app::all_games(), packs); });
    inside_ = std::make_shared<const Inside>(Inside{library, library.words(*known)});
}

Match Library::new_kilta(std::size_t players, const std::vector<std::string>& sets, std::uint64_t seed) const {
    return inside_->start("kilta", {{play::players_option, players}, {"sets", sets}}, seed);
}

Match Library::new_wilds(std::string_view giant, const std::vector<std::string>& climbers, std::string_view difficulty,
                         std::uint64_t seed) const {
    return inside_->start(
        "wilds", {{"giant", std::string(giant)}, {"climbers", climbers}, {"difficulty", std::string(difficulty)}},
        seed);
}

Match Library::open(std::string_view text) const {
    play::Opened opened = with_public_errors(
        [&] { return open_document(parse_json(text, "the text"), inside_->library, inside_->words); });
    if (const auto& stop = opened.rejection) throw Error("the move \"" + stop->move + "\" is refused: " + stop->reason);
    return Match({std::move(opened.session), inside_->words});
}

}  // namespace gamenight
