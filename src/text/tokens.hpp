// What the games' move notations share.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "core/game.hpp"
#include "text/words.hpp"

namespace gamenight::text {

/// Why a move cannot be read. `word` is the part at fault, or the name of the card that it means.
struct Misreading {
    RuleId rule;
    Localised word;
};

Misreading misread(RuleId rule, std::string_view word);
std::string explain(const Misreading& misreading, const Words& words);

/// The words of a move, in lower case. Its readers throw Misreading, which `read_with` turns into a result.
class Tokens {
public:
    explicit Tokens(std::string_view move);

    bool empty() const { return next_ == words_.size(); }
    std::string_view peek() const { return empty() ? std::string_view() : words_[next_]; }
    std::string_view take();

    /// The next word, or else the fewest words that spell a known name together, as `swift broker` does.
    std::string_view take_name(const std::function<bool(std::string_view)>& is_known);

    bool take_if(std::string_view word);
    std::optional<Seat> take_seat();
    int take_number();
    void expect_end() const;

private:
    std::vector<std::string> words_;
    std::size_t next_ = 0;
};

template <class Move>
tl::expected<Move, Misreading> read_with(std::string_view move, auto reader) {
    try {
        Tokens tokens(move);
        return reader(tokens);
    } catch (const Misreading& misreading) {
        return tl::unexpected(misreading);
    }
}

/// What begins a line that changes the table by hand, where a move could stand.
inline constexpr std::string_view edit_word = "edit";

inline bool is_edit(std::string_view line) {
    return Tokens(line).peek() == edit_word;
}

/// A number from 0 to 255.
std::optional<int> small_number(std::string_view word);

std::string spell(Seat seat);

/// Cuts `word` at the separator and returns what followed it.
std::optional<std::string_view> split_off(std::string_view& word, char separator);

/// `id` or `id#2`: a card by its id and, if given, its rank among like cards.
struct Ranked {
    std::string_view id;
    std::optional<int> rank;
};

Ranked read_ranked(std::string_view word);

/// The like cards that an id could mean, in the order that a move counts them.
struct Likes {
    std::vector<std::size_t> places;
    std::vector<std::size_t> named;  // places that the move has used up

    /// With no rank, the first not yet named.
    std::optional<std::size_t> find(std::optional<int> rank) const;

    /// Nothing if the bare id means this place, or else `#2`.
    std::string rank_suffix(std::size_t place) const;
};

}  // namespace gamenight::text
