// Puts a rules core behind the interface of position.hpp. Only a game's module.cpp needs it, through
// typed_module.hpp. It finds the game's functions by their arguments' namespace.
#pragma once

#include "play/typed.hpp"
#include "text/tokens.hpp"

namespace gamenight::play {

template <Game G>
struct AdaptedEvents final : EventList {
    std::size_t size() const override { return events.size(); }

    std::vector<typename G::Event> events;
};

template <Game G>
struct AdaptedObservation final : TypedObservation<G> {
    std::vector<text::LogLine> log(const text::Names& names, const text::Words& words) const override {
        return narrate(this->view, this->events, names, words);
    }

    SharedContent content;  // the view points into it
};

template <Game G>
class AdaptedPosition final : public TypedPosition<G> {
public:
    using TypedPosition<G>::state;

    AdaptedPosition(SharedContent content, const typename G::State& start) : content_(std::move(content)) {
        state = start;
    }

    int turn() const override { return state.turn; }
    std::size_t seat_count() const override { return state.seat_count(); }
    std::optional<Seat> mover() const override { return to_move(state); }
    SeatSet winning_seats() const override { return winners(state); }

    std::string name_of(Seat seat, const text::Words& words) const override {
        if constexpr (requires { usual_name(state, seat, words); }) return usual_name(state, seat, words);
        return {};
    }

    Entry with_turn_opened() const override {
        const auto next = std::make_shared<AdaptedPosition>(*this);
        const auto made = std::make_shared<AdaptedEvents<G>>();
        open_turn(next->state, &made->events);
        return {.position = next, .events = made, .begins_turn = true};
    }

    tl::expected<Entry, Refusal> after(std::string_view move) const override {
        if constexpr (Editable<G>) {
            if (text::is_edit(move)) return after_reading(read_edit(state, move));
        }
        return after_reading(read_move(state, move));
    }

    std::vector<std::string> legal_moves(std::size_t most) const override {
        std::vector<std::string> moves;
        for_each_move(state, [&](const typename G::Move& move) {
            if (moves.size() < most) moves.push_back(spell(state, move));
            return moves.size() < most;
        });
        return moves;
    }

    SharedObservation observe(const Viewer& viewer, std::span<const EventList* const> events) const override {
        auto seen = std::make_shared<AdaptedObservation<G>>();
        seen->content = content_;
        seen->view = view(state, viewer);
        for (const EventList* list : events) {
            for (const auto& event : dynamic_cast<const AdaptedEvents<G>&>(*list).events)
                seen->events.push_back(as_seen_by(event, viewer));
        }
        return seen;
    }

    SharedPosition dealt_again(const Viewer& viewer, Random& random) const override {
        return std::make_shared<AdaptedPosition>(content_, deal(view(state, viewer), random));
    }

    Json to_json(const text::Names& names) const override { return write_position(state, names); }
    Json result() const override { return write_result(state); }

private:
    template <class MoveOrEdit>
    tl::expected<Entry, Refusal> after_reading(const tl::expected<MoveOrEdit, text::Misreading>& read) const {
        if (!read) {
            const auto say = [why = read.error()](const text::Words& words) { return explain(why, words); };
            return tl::unexpected(Refusal{read.error().rule, say, true});
        }
        const auto next = std::make_shared<AdaptedPosition>(*this);
        const auto made = std::make_shared<AdaptedEvents<G>>();
        if (const auto refusal = apply(next->state, *read, &made->events)) {
            const auto say = [content = content_, why = *refusal](const text::Words& words) {
                return explain(content_of<G>(*content), why, words);
            };
            return tl::unexpected(Refusal{refusal->rule, say});
        }
        Entry entry{.position = next, .events = made, .mover = mover(), .move = spell(state, *read), .is_edit = true};
        if constexpr (std::same_as<MoveOrEdit, typename G::Move>) {
            entry.mover = read->seat;
            entry.is_edit = false;
        }
        for (const auto& event : made->events) {
            if (!entry.reveal) entry.reveal = reveal_in(event, *entry.mover);
        }
        entry.begins_turn = next->turn() != turn() && next->mover();
        return entry;
    }

    SharedContent content_;
};

}  // namespace gamenight::play
