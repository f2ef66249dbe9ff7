// Game Night's rules for other programs. Everything here keeps working in later releases.
// Moves, scripts, saves and reports are text, in the formats of docs/formats.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace gamenight {

/// Input that cannot be used. The message names the place and the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// One game in progress. A copy is independent of the original.
class Match {
public:
    /// The seat that must decide, counted from 1, or none when the game is over.
    std::optional<int> to_move() const;

    std::vector<std::string> legal_moves(std::size_t most = 5000) const;

    /// Plays a move. If it is refused, nothing changes, and the result is a sentence for the player.
    std::optional<std::string> play(std::string_view move);

    /// What `gamenight run` would print.
    std::string report() const;

    std::string save() const;

    Match(const Match& other);
    Match(Match&& other) noexcept;
    Match& operator=(Match other) noexcept;
    ~Match();

private:
    friend class Library;
    struct Inside;
    explicit Match(Inside inside);

    std::unique_ptr<Inside> inside_;
};

/// The built-in content and some packs, from which games start. Every function may throw Error.
class Library {
public:
    /// `language` is "en" or "fi".
    explicit Library(const std::vector<std::filesystem::path>& packs = {}, std::string_view language = "en");

    /// With no sets, they are chosen at random.
    Match new_kilta(std::size_t players, const std::vector<std::string>& sets, std::uint64_t seed) const;

    /// Each climber is "character:class". With none, one is chosen at random.
    Match new_wilds(std::string_view giant, const std::vector<std::string>& climbers, std::string_view difficulty,
                    std::uint64_t seed) const;

    /// Opens the text of a script or a save, all of whose moves must be legal.
    Match open(std::string_view text) const;

private:
    struct Inside;
    std::shared_ptr<const Inside> inside_;
};

}  // namespace gamenight
