#include "session/opening.hpp"

#include <fmt/format.h>

#include <set>

#include "formats/limits.hpp"
#include "formats/position.hpp"

namespace gamenight::session {
namespace {

using formats::Field;

std::vector<std::string> read_moves(const Field& list, std::size_t played_before = 0) {
    std::vector<std::string> moves;
    for (const Field& move : list.items()) moves.push_back(move.text());
    if (played_before + moves.size() > formats::max_moves)
        list.fault(fmt::format("a game has at most {} moves", formats::max_moves));
    list.faults().raise();
    return moves;
}

std::set<std::size_t> read_undos(const Field& list, std::size_t move_count) {
    std::set<std::size_t> undos;
    for (const Field& each : list.items())
        undos.insert(static_cast<std::size_t>(each.integer(0, static_cast<int>(move_count))));
    list.faults().raise();
    return undos;
}

/// `played_before` is how many moves the document has before these. `undos` are the numbers of these moves after which
/// the table agreed on an undo.
template <Game G>
std::optional<Rejection> play_all(Session<G>& session, const std::vector<std::string>& moves, std::size_t played_before,
                                  const text::Words& words, const std::set<std::size_t>& undos = {}) {
    if (undos.contains(0)) session.note_agreed_undo();
    for (std::size_t at = 0; at < moves.size(); ++at) {
        if (auto reason = session.play(moves[at], words))
            return Rejection{played_before + at, moves[at], std::move(*reason)};
        if (undos.contains(at + 1)) session.note_agreed_undo();
    }
    return std::nullopt;
}

template <Game G>
Opened open_script(const Field& script, const ContentLibrary& library, const text::Words& words) {
    const auto [state, names] = formats::read_position(library.content<G>(), script["position"]);
    std::vector<SeatConfig> sitters;
    for (const std::string& name : names) sitters.push_back({name});
    Session<G> session(library.box<G>(), state, std::move(sitters));
    auto rejection = play_all(session, read_moves(script["moves"]), 0, words);
    return {std::move(session), std::move(rejection)};
}

std::vector<SeatConfig> read_sitters(const Field& list) {
    std::vector<SeatConfig> sitters;
    for (const Field& seat : list.items(max_seats)) {
        seat.only({"name", "open_hand", "bot"});
        sitters.push_back({seat["name"].text_or_empty(), seat["open_hand"].flag()});
        if (seat["bot"].present()) sitters.back().bot = seat["bot"].one_of(bots::levels);
    }
    return sitters;
}

/// Each turn starts from its own position, so a move that today's rules refuse costs only the rest of that turn. The
/// player is told if it was the last one; before that, only the log is the shorter for it.
template <Game G>
Opened open_save(const Field& save, const text::Words& words) {
    const std::vector<SeatConfig> sitters = read_sitters(save["seats"]);
    const std::vector<Field> turns = save["turns"].items(formats::max_moves);
    if (turns.empty()) save["turns"].fault("a save has at least one turn");
    std::string id = save["id"].text_or_empty();
    const bool is_sandbox = save["sandbox"].flag();
    save["definitions"].required();
    save.faults().raise();
    formats::Json definitions;
    formats::merge_pack(definitions, save["definitions"].json());
    const SharedContent<G> box = GameContent<G>::open(std::move(definitions));

    std::optional<Session<G>> session;
    std::optional<Rejection> rejection;
    std::size_t played = 0;
    for (const Field& turn : turns) {
        turn.only({"position", "moves", "agreed_undos"});
        const auto start = formats::read_position(box->content, turn["position"]).state;
        if (start.seat_count() != sitters.size()) turn["position"].fault("the players here are not those in \"seats\"");
        const std::vector<std::string> moves = read_moves(turn["moves"], played);
        if (session) {
            session->resume_at(start);
        } else {
            session.emplace(box, start, sitters);
        }
        rejection = play_all(*session, moves, played, words, read_undos(turn["agreed_undos"], moves.size()));
        played += moves.size();
    }
    session->set_id(std::move(id));
    if (is_sandbox) session->make_sandbox();
    return {std::move(*session), std::move(rejection)};
}

}  // namespace

bool holds_a_game(const formats::Json& document) {
    return std::ranges::any_of(std::array{"turns", "seats", "position", "moves"},
                               [&](const char* key) { return document.find(key) != nullptr; });
}

Opened open_document(const formats::Json& document, const ContentLibrary& library, const text::Words& words) {
    formats::Faults faults;
    const Field root(document, faults);
    if (root["format"].present() || root["turns"].present() || root["seats"].present()) check_format(root);
    if (root["turns"].present() || root["seats"].present()) {
        root.only({"format", "game", "id", "sandbox", "seats", "definitions", "turns"});
        const bool is_kilta = formats::read_game(root) == formats::GameKind::kilta;
        return is_kilta ? open_save<Kilta>(root, words) : open_save<Wilds>(root, words);
    }
    if (!root["position"].present()) root.fault("this is neither a script, with a \"position\", nor a save");
    faults.raise();
    root.only({"position", "moves"});
    const bool is_kilta = formats::read_game(root["position"]) == formats::GameKind::kilta;
    return is_kilta ? open_script<Kilta>(root, library, words) : open_script<Wilds>(root, library, words);
}

}  // namespace gamenight::session
