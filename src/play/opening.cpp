#include "play/opening.hpp"

#include <fmt/format.h>

#include <set>

#include "json/limits.hpp"
#include "json/position_parts.hpp"

namespace gamenight::play {

namespace {

std::vector<std::string> read_moves(const Field& list, std::size_t played_before = 0) {
    std::vector<std::string> moves;
    for (const Field& move : list.items()) moves.push_back(move.text());
    if (played_before + moves.size() > max_moves) list.fault(fmt::format("a game has at most {} moves", max_moves));
    list.faults().raise();
    return moves;
}

/// What the table agreed to in a turn, each after so many of its moves.
struct TurnNotes {
    std::set<std::size_t> undos;
    std::vector<std::pair<std::size_t, SeatNote>> seat_notes;

    void restore(Session& session, std::size_t moves) const {
        if (undos.contains(moves)) session.note_agreed_undo();
        for (const auto& [after, note] : seat_notes) {
            if (after == moves) session.note(note);
        }
    }
};

TurnNotes read_notes(const Field& turn, std::size_t move_count, std::size_t seat_count) {
    const auto place = [&](const Field& field) {
        return static_cast<std::size_t>(field.integer(0, static_cast<int>(move_count)));
    };
    TurnNotes notes;
    for (const Field& each : turn["agreed_undos"].items()) notes.undos.insert(place(each));
    for (const Field& each : turn["seat_notes"].items()) {
        each.only({"after", "seat", "what"});
        notes.seat_notes.emplace_back(place(each["after"]), SeatNote{each["what"].one_of(seat_note_words),
                                                                     read_seat(each["seat"].required(), seat_count)});
    }
    turn.faults().raise();
    return notes;
}

/// `played_before` is how many moves the document has before these.
std::optional<Rejection> play_all(Session& session, const std::vector<std::string>& moves, std::size_t played_before,
                                  const text::Words& words, const TurnNotes& notes = {}) {
    notes.restore(session, 0);
    for (std::size_t at = 0; at < moves.size(); ++at) {
        if (const auto refusal = session.play(moves[at]))
            return Rejection{played_before + at, moves[at], refusal->explain(words)};
        notes.restore(session, at + 1);
    }
    return std::nullopt;
}

SharedContent read_saved_content(const Field& save, const GameModule& game) {
    const std::string variant = save["box"].present() ? save["box"].id() : "";
    save["definitions"].required();
    save.faults().raise();
    Faults faults;
    read_game({save["definitions"].json(), faults}, {&game});
    Json definitions;
    merge_pack(definitions, save["definitions"].json(), game.facts().packs, faults);
    faults.raise();
    return game.open_content(std::move(definitions), variant);
}

/// Each turn starts from its own position, so a move that today's rules refuse costs only the rest of that turn. The
/// player is told if it was the last one; before that, only the log is the shorter for it.
Opened open_save(const Field& save, const GameModule& game, const text::Words& words) {
    const SeatConfigs seats = read_seats(save["seats"]);
    const std::vector<Field> turns = save["turns"].items(max_moves);
    if (turns.empty()) save["turns"].fault("a save has at least one turn");
    std::string id = save["id"].text_or_empty();
    const bool is_sandbox = save["sandbox"].flag();
    const bool is_branch = save["branch"].flag();
    const bool is_guided = save["guided"].flag();
    const SharedContent content = read_saved_content(save, game);

    std::optional<Session> session;
    std::optional<Rejection> rejection;
    std::size_t played = 0;
    for (const Field& turn : turns) {
        turn.only({"position", "moves", "agreed_undos", "seat_notes"});
        const SharedPosition start = game.open_position(content, turn["position"]).position;
        if (start->seat_count() != seats.size()) turn["position"].fault("the players here are not those in \"seats\"");
        const std::vector<std::string> moves = read_moves(turn["moves"], played);
        if (session) {
            session->resume_at(*start);
        } else {
            session.emplace(content, start, game.open_setup(*start, save["setup"]));
        }
        rejection = play_all(*session, moves, played, words, read_notes(turn, moves.size(), seats.size()));
        played += moves.size();
    }
    session->set_seats(seats);
    session->set_id(std::move(id));
    if (is_sandbox) session->make_sandbox();
    if (is_branch) session->make_branch();
    if (is_guided) session->make_guided();
    return {std::move(*session), std::move(rejection)};
}

}  // namespace

bool holds_a_game(const Json& document) {
    return std::ranges::any_of(std::array{"turns", "seats", "position", "moves"},
                               [&](const char* key) { return document.find(key) != nullptr; });
}

Session open_position(const SharedContent& content, const Field& position) {
    const auto [opening, names] = content->game->open_position(content, position);
    const Json no_setup;
    Session session(content, opening, content->game->open_setup(*opening, {no_setup, position.faults()}));
    for (std::size_t at = 0; at < names.size(); ++at) session.seat_config(id_at<Seat>(at)).name = names[at];
    return session;
}

Opened open_document(const Json& document, const ContentLibrary& library, const text::Words& words) {
    Faults faults;
    const Field root(document, faults);
    const bool is_save = root["turns"].present() || root["seats"].present();
    if (root["format"].present() || is_save) check_format(root);
    if (is_save) {
        root.only(
            {"format", "game", "id", "sandbox", "branch", "guided", "box", "setup", "seats", "definitions", "turns"});
        return open_save(root, read_game(root, library.games()), words);
    }
    if (!root["position"].present()) root.fault("this is neither a script, with a \"position\", nor a save");
    faults.raise();
    root.only({"position", "moves"});
    const GameModule& game = read_game(root["position"], library.games());
    Session session = open_position(library.content(game.id()), root["position"]);
    auto rejection = play_all(session, read_moves(root["moves"]), 0, words);
    return {std::move(session), std::move(rejection)};
}

Json report_of(const Session& game, const std::optional<Rejection>& rejection) {
    constexpr std::size_t most_listed = 5000;
    std::vector<std::string> legal = game.position().legal_moves(most_listed + 1);
    const bool truncated = legal.size() > most_listed;
    if (truncated) legal.pop_back();
    const auto mover = game.to_move();
    return Json::object({
        {"position", game.position().to_json(game.given_names())},
        {"to_move", mover ? Json(number(*mover)) : Json()},
        {"legal", Json::list_of(legal, std::identity())},
        {"legal_truncated", truncated},
        {"result", game.position().result()},
        {"refused",
         rejection
             ? Json::object({{"index", rejection->index}, {"move", rejection->move}, {"reason", rejection->reason}})
             : Json()},
    });
}

}  // namespace gamenight::play
