#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/ids.hpp"
#include "core/random.hpp"
#include "core/reveal.hpp"

namespace gamenight {

/// Names the rule that refused a move. It is also the key of the sentence that explains it.
using RuleId = std::string_view;

/// Who is looking at the table: a seat, or with none the whole room. Everyone sees the hands that are played open.
struct Viewer {
    std::optional<Seat> seat;
    SeatSet open_hands{};

    bool operator==(const Viewer&) const = default;
};

/// Receives moves one by one, and returns false to stop.
template <class Move>
using MoveVisitor = std::function<bool(const Move&)>;

/// Lets one std::visit call take a lambda for each kind of event.
template <class... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

inline constexpr std::size_t max_state_bytes = 12288;

/// What sessions and tests need of a game's rules. A State is a Table and its random streams; a View is a Table with
/// its secrets taken out. Whatever only reads the rules takes a Table, and so works on both.
// clang-format off
template <class G>
concept Game =
    std::is_trivially_copyable_v<typename G::State> && sizeof(typename G::State) <= max_state_bytes &&
    std::derived_from<typename G::State, typename G::Table> && std::derived_from<typename G::View, typename G::Table> &&
    requires(typename G::State state, const typename G::Table table, const typename G::View seen,
             const typename G::Setup setup, const typename G::Move move, const typename G::Event event,
             std::vector<typename G::Event>* events, Random random, MoveVisitor<typename G::Move> visitor) {
        { G::id } -> std::convertible_to<std::string_view>;
        { table.content } -> std::convertible_to<const typename G::Content*>;
        { table.turn } -> std::convertible_to<int>;
        { table.seat_count() } -> std::same_as<std::size_t>;
        { move.seat } -> std::convertible_to<Seat>;
        { new_game(*table.content, setup, std::uint64_t{}) } -> std::same_as<typename G::State>;
        { rematch(setup, table, random) } -> std::same_as<typename G::Setup>;
        { open_turn(state, events) };
        { to_move(table) } -> std::same_as<std::optional<Seat>>;
        { winners(table) } -> std::same_as<SeatSet>;
        { check(table, move) } -> std::same_as<std::optional<typename G::Refusal>>;
        { check(table, move)->rule } -> std::convertible_to<RuleId>;
        { apply(state, move, events) } -> std::same_as<std::optional<typename G::Refusal>>;
        { for_each_move(table, visitor) };
        { view(state, Viewer{}) } -> std::same_as<typename G::View>;
        { as_seen_by(event, Viewer{}) } -> std::same_as<typename G::Event>;
        { reveal_in(event, Seat{}) } -> std::same_as<std::optional<Reveal>>;
        { deal(seen, random) } -> std::same_as<typename G::State>;
        { broken_invariant(state) } -> std::same_as<std::optional<std::string_view>>;
    };

/// A game whose table can also be changed by hand.
template <class G>
concept Editable =
    Game<G> && requires(typename G::State state, const typename G::Edit edit, std::vector<typename G::Event>* events) {
        { apply(state, edit, events) } -> std::same_as<std::optional<typename G::Refusal>>;
    };
// clang-format on

}  // namespace gamenight
