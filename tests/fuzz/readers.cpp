#include "fuzz/readers.hpp"

#include <algorithm>
#include <numeric>

#include "formats/position_parts.hpp"
#include "session/opening.hpp"
#include "session/requests.hpp"
#include "session/save_writer.hpp"
#include "text/kilta_text.hpp"
#include "text/tokens.hpp"
#include "text/wilds_text.hpp"

namespace gamenight::test {
namespace {

const session::ContentLibrary& fuzz_shelf() {
    static const session::ContentLibrary library(
        {GAMENIGHT_TESTS_DIR "/cases/test-pack.json", GAMENIGHT_TESTS_DIR "/cases/extra-pack.json"});
    return library;
}

const text::Words& fuzz_words() {
    static const text::Words words = fuzz_shelf().words(Language::finnish);
    return words;
}

void insist(bool holds, const std::string& otherwise) {
    if (!holds) throw std::logic_error(otherwise);
}

template <Game G>
void play_at_random(session::Session<G>& game, int moves) {
    for (; moves > 0 && !game.is_over(); --moves) {
        const std::vector<std::string> legal = game.legal_moves(40);
        insist(!legal.empty(), "the game goes on, but no move is legal");
        const std::string& move = legal[Random(game.history().now()).below(legal.size())];
        insist(!game.play(move, fuzz_words()), "a listed move is refused: " + move);
    }
}

/// Whatever can be played must be saved so that it opens again as it was.
template <Game G>
void save_and_reopen(const session::Session<G>& game) {
    try {
        const formats::Json save = formats::parse_json(session::SaveWriter<G>().text_of(game), "the new save");
        const session::Opened opened = session::open_document(save, fuzz_shelf(), fuzz_words());
        insist(!opened.rejection, "a saved move is refused");
        insist(print_json(std::get<session::Session<G>>(opened.session).position()) == print_json(game.position()),
               "the save opens at another position");
    } catch (const formats::InputError& error) {
        // A game may start at the last turn that a file can count, and then go past it.
        const bool is_past_counting =
            error.faults()[0].cause.find(std::to_string(formats::max_turn)) != std::string::npos;
        insist(is_past_counting, error.what());
    }
}

template <Game G>
void play_on(session::Session<G> game, int moves, bool reopens) {
    play_at_random(game, moves);
    const text::Names names(game.sitters().size(), "{name}");
    const auto events = game.recent_events(game.to_move(), 100);
    if constexpr (std::same_as<G, Kilta>) {
        text::narrate(game.box()->content, events, names, fuzz_words());
    } else {
        text::narrate(game.view(std::nullopt), events, names, fuzz_words());
    }
    if (reopens) save_and_reopen(game);
}

session::Session<Kilta> deal_from(const session::SharedContent<Kilta>& box, std::uint64_t seed) {
    const session::KiltaRequest request{box->content.animal_sets().size() > 4 ? 2 + seed % 3 : 2};
    return session::start(box, session::setup_for(box->content, request, seed, fuzz_words()), seed);
}

session::Session<Wilds> deal_from(const session::SharedContent<Wilds>& box, std::uint64_t seed) {
    const auto& giants = box->content.giants;
    const session::WildsRequest request{
        .giant = giants.size() == 0 ? "" : giants[id_at<wilds::GiantId>(seed % giants.size())].id,
        .random_climbers = 1 + seed % 3};
    return session::start(box, session::setup_for(box->content, request, seed, fuzz_words()), seed);
}

template <Game G>
std::string try_moves(std::uint64_t seed, std::optional<std::string_view> lines) {
    session::Session<G> game = deal_from(fuzz_shelf().box<G>(), seed);
    std::string first_refusal;
    for (int count = 0; lines && count < 100; ++count) {
        std::string_view move = *lines;
        lines = text::split_off(move, '\n');
        const std::size_t before = game.history().now();
        if (move.empty()) {
            play_at_random(game, 1);
        } else if (const auto refusal = game.play(move, fuzz_words())) {
            insist(game.history().now() == before, "a refused move changed the game");
            if (first_refusal.empty()) first_refusal = *refusal;
        } else {
            const std::string spelt = game.history().current().move;
            game.go_to(before);
            insist(!game.play(spelt, fuzz_words()) && game.history().current().move == spelt,
                   "not read back: " + spelt);
        }
    }
    return first_refusal;
}

std::string try_moves(std::string_view input) {
    const auto lines = text::split_off(input, '\n');
    const auto seed = std::accumulate(input.begin(), input.end(), 0U,
                                      [](unsigned sum, unsigned char letter) { return sum + letter; });
    return input.starts_with('k') ? try_moves<Kilta>(seed, lines) : try_moves<Wilds>(seed, lines);
}

template <Game G>
void try_pack(const formats::Json& pack, std::uint64_t seed) {
    formats::Json definitions;
    formats::merge_pack(definitions, pack);
    const session::SharedContent<G> box = session::GameContent<G>::open(std::move(definitions));
    if constexpr (std::same_as<G, Wilds>) {
        formats::warnings_about(box->definitions, box->content);
        for (const wilds::Skill& skill : box->content.skills) text::describe(skill.steps, fuzz_words());
        for (const wilds::Giant& giant : box->content.giants) text::describe_rules(box->content, giant, fuzz_words());
    }
    play_on(deal_from(box, seed), 30, true);
}

void try_pack(std::string_view input) {
    formats::Json pack = formats::parse_json(input, "pack");
    formats::Faults faults;
    const bool is_kilta = formats::read_game({pack, faults}) == formats::GameKind::kilta;
    take_art(pack, GAMENIGHT_TESTS_DIR "/saves", faults);
    faults.raise();
    is_kilta ? try_pack<Kilta>(pack, input.size()) : try_pack<Wilds>(pack, input.size());
}

}  // namespace

std::string try_input(Reader reader, std::string_view input) {
    fuzz_words();
    try {
        if (reader == Reader::move) return try_moves(input);
        if (reader == Reader::pack) {
            try_pack(input);
            return {};
        }
        session::Opened opened = session::open_document(formats::parse_json(input, "game"), fuzz_shelf(), fuzz_words());
        // A script's save carries all the built-in content, which is slow to read.
        const bool reopens = reader == Reader::save || input.size() % 32 == 0;
        std::visit([&](auto& game) { play_on(std::move(game), 6, reopens); }, opened.session);
        return opened.rejection ? opened.rejection->reason : "";
    } catch (const formats::InputError& error) {
        insist(*error.what() != '\0', "an input is refused with no cause");
        return error.what();
    }
}

}  // namespace gamenight::test
