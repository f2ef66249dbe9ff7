// Lets a test state a position, play moves in the notation, and look at the report.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "session/opening.hpp"
#include "support/catch.hpp"

namespace gamenight::test {

using formats::Json;
using Strings = std::vector<std::string>;

inline constexpr Seat p1{0};
inline constexpr Seat p2{1};
inline constexpr Seat p3{2};

std::filesystem::path test_file(const std::string& name);
std::string read_text(const std::filesystem::path& path);

/// A number from the environment, for the long runs of the random tests.
std::size_t setting(const char* variable, std::size_t usual);

/// The built-in content and both test packs.
const session::ContentLibrary& library();
const text::Words& english();

Json json(std::string_view source);
std::string compact(const Json& value);

/// A value in a report. The key is `to_move`, `result`, `refused` (its index), or a path into the position such as
/// `p2.stall.1`. `#path` is a list's length, and `~path` is the list sorted.
Json look_up(const Json& report, std::string_view key);
Json sorted(Json list);

/// A folder that lasts as long as the object.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }
    std::filesystem::path write(const std::string& name, std::string_view contents) const;

private:
    std::filesystem::path path_;
};

template <Game G>
class TestGame {
public:
    /// `members` are those of a position, without its braces. In Wilds, what they leave out is the practice dummy
    /// asleep, and plain trainees on a1 with four cards of grip.
    explicit TestGame(std::string_view members);

    /// Fails the test unless every move is accepted.
    void play(const Strings& moves);

    /// The last part of the id of the rule that refuses a move, or nothing if it is legal. The move is not played.
    std::string refusal(std::string_view move) const;

    /// The legal moves that start so, sorted.
    Strings legal(std::string_view start) const;

    /// What `look_up` finds, as bare words with spaces between them.
    std::string operator[](std::string_view key) const;

    const session::Session<G>& session() const { return session_; }

private:
    session::Session<G> session_;
};

extern template class TestGame<Kilta>;
extern template class TestGame<Wilds>;

}  // namespace gamenight::test
