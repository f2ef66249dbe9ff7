// Lets a test state a position, play moves in the notation, and look at the report.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "platform/paths.hpp"
#include "play/opening.hpp"
#include "storage/records.hpp"
#include "support/catch.hpp"
#include "support/typed_session.hpp"

namespace gamenight::test {

using Strings = std::vector<std::string>;

inline constexpr Seat p1{0};
inline constexpr Seat p2{1};
inline constexpr Seat p3{2};

std::filesystem::path test_file(const std::string& name);
std::string read_text(const std::filesystem::path& path);

/// A number from the environment, for the long runs of the random tests.
std::size_t setting(const char* variable, std::size_t usual);

/// The built-in content, and these packs on top of it.
play::ContentLibrary library_with(const std::vector<std::filesystem::path>& packs);

/// The built-in content and both test packs.
const play::ContentLibrary& library();
const text::Words& english();

/// The content with one more pack merged in. Throws InputError.
play::SharedContent content_with(const play::SharedContent& content, const Json& pack);
const text::Phrasebook& phrasebook();

/// The result of a lone climber's game, which is won if no crystal is left.
storage::GameRecord climb_record(const storage::PlayerRecord& climber, int turns, const wilds::ClimbRecord& climb);

/// The position as a file would have it, to compare two by.
std::string written(const play::Session& game);
Json json(std::string_view source);
std::string compact(const Json& value);

/// A value in a report. The key is `to_move`, `result`, `refused` (its index), or a path into the position such as
/// `p2.stall.1`. `#path` is a list's length, and `~path` is the list sorted.
Json look_up(const Json& report, std::string_view key);
Json sorted(Json list);

class TemporaryFolder : public platform::TemporaryFolder {
public:
    std::filesystem::path operator/(const std::string& name) const { return path() / platform::from_utf8(name); }
    std::filesystem::path write(const std::string& name, std::string_view contents) const;
};

template <Game G>
class TestGame {
public:
    /// `members` are those of a position, without its braces. In Wilds, what they leave out is the practice dummy
    /// asleep, and plain trainees on a1 with four cards of grip.
    explicit TestGame(std::string_view members, const play::ContentLibrary& content = library());

    /// Fails the test unless every move is accepted.
    void play(const Strings& moves);

    /// The last part of the id of the rule that refuses a move, or nothing if it is legal. The move is not played.
    std::string refusal(std::string_view move) const;

    /// The legal moves that start so, sorted.
    Strings legal(std::string_view start) const;

    /// What `look_up` finds, as bare words with spaces between them.
    std::string operator[](std::string_view key) const;

    const TypedSession<G>& session() const { return session_; }

private:
    TypedSession<G> session_;
};

extern template class TestGame<Kilta>;
extern template class TestGame<Wilds>;

}  // namespace gamenight::test
