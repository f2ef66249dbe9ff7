#include "session/session.hpp"

#include "formats/position.hpp"
#include "text/kilta_notation.hpp"
#include "text/kilta_text.hpp"
#include "text/wilds_notation.hpp"
#include "text/wilds_text.hpp"

namespace gamenight::session {

using formats::Json;
// Session's members of the same names would otherwise hide the games' functions.
using kilta::to_move;
using kilta::view;
using wilds::to_move;
using wilds::view;

template <Game G>
Session<G>::Session(SharedBox<G> box, const State& opening, std::vector<Sitter> sitters)
    : box_(std::move(box)), sitters_(std::move(sitters)), state_(opening), turns_{{opening, {}}} {
    sitters_.resize(opening.seat_count());
    open_turn(state_, &events_);
}

template <Game G>
std::optional<typename G::Refusal> Session<G>::play(const Move& move) {
    if (const auto refusal = check(state_, move)) return refusal;
    turns_.back().moves.push_back(text::spell(state_, move));
    apply(state_, move, &events_);
    if (state_.turn != turns_.back().start.turn && !is_over()) turns_.push_back({state_, {}});
    return std::nullopt;
}

template <Game G>
std::optional<std::string> Session<G>::play(std::string_view move, const text::Words& words) {
    const auto read = text::read_move(state_, move);
    if (!read) return text::explain(read.error(), words);
    if (const auto refusal = play(*read)) return text::explain(box_->content, *refusal, words);
    return std::nullopt;
}

template <Game G>
void Session<G>::resume_at(const State& turn_start) {
    if (turns_.back().moves.empty() && turns_.size() > 1) turns_.pop_back();
    turns_.push_back({turn_start, {}});
    state_ = turn_start;
    // The move that ended the turn before has already told of this one.
    open_turn(state_, nullptr);
}

template <Game G>
Viewer Session<G>::viewer(std::optional<Seat> seat) const {
    Viewer made{seat};
    for (std::size_t at = 0; at < sitters_.size(); ++at) {
        if (sitters_[at].open_hand) made.open_hands.add(id_at<Seat>(at));
    }
    return made;
}

template <Game G>
typename G::View Session<G>::view(std::optional<Seat> seat) const {
    return session::view(state_, viewer(seat));
}

template <Game G>
std::vector<typename G::Event> Session<G>::recent_events(std::optional<Seat> seat, std::size_t count) const {
    const Viewer looking = viewer(seat);
    std::vector<Event> seen;
    for (std::size_t at = events_.size() - std::min(count, events_.size()); at < events_.size(); ++at) {
        seen.push_back(as_seen_by(events_[at], looking));
    }
    return seen;
}

template <Game G>
std::optional<Seat> Session<G>::to_move() const {
    return session::to_move(state_);
}

template <Game G>
typename G::Setup Session<G>::rematch_setup(Random& random) const {
    if constexpr (std::same_as<G, Kilta>) {
        return rematch(state_, random);
    } else {
        return rematch(opening());
    }
}

template <Game G>
text::Names Session<G>::given_names() const {
    text::Names names;
    for (const Sitter& each : sitters_) names.push_back(each.name);
    return names;
}

template <Game G>
Json Session<G>::position() const {
    return formats::write_position(state_, given_names());
}

template <Game G>
Json Session<G>::save() const {
    const auto write_sitter = [](const Sitter& each) {
        return Json::object({{"name", each.name},
                             {"open_hand", each.open_hand},
                             {"bot", each.bot ? Json(word_for(bots::levels, *each.bot)) : Json()}});
    };
    const text::Names names = given_names();
    Json saved = Json::object(
        {{"format", formats::current_format}, {"game", G::id}, {"seats", Json::list_of(sitters_, write_sitter)}});
    saved["definitions"] = box_->definitions;
    saved["turns"] = Json::list_of(turns_, [&](const Turn& turn) {
        Json written = Json::object();
        written["position"] = formats::write_position(turn.start, names);
        written["moves"] = Json::list_of(turn.moves, std::identity());
        return written;
    });
    return saved;
}

template <Game G>
std::vector<std::string> Session<G>::legal_moves(std::size_t most) const {
    std::vector<std::string> moves;
    for_each_move(state_, [&](const Move& move) {
        if (moves.size() < most) moves.push_back(text::spell(state_, move));
        return moves.size() < most;
    });
    return moves;
}

template <Game G>
Json Session<G>::report(const std::optional<Rejection>& rejection) const {
    constexpr std::size_t most_listed = 5000;
    std::vector<std::string> legal = legal_moves(most_listed + 1);
    const bool truncated = legal.size() > most_listed;
    if (truncated) legal.pop_back();
    const auto mover = to_move();
    return Json::object({
        {"position", position()},
        {"to_move", mover ? Json(number(*mover)) : Json()},
        {"legal", Json::list_of(legal, std::identity())},
        {"legal_truncated", truncated},
        {"result", formats::write_result(state_)},
        {"refused",
         rejection
             ? Json::object({{"index", rejection->index}, {"move", rejection->move}, {"reason", rejection->reason}})
             : Json()},
    });
}

template class Session<Kilta>;
template class Session<Wilds>;

}  // namespace gamenight::session
