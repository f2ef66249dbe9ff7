#pragma once

#include <filesystem>

#include "formats/input_error.hpp"
#include "formats/packs.hpp"
#include "session/session.hpp"

// A lesson is games that have been played in advance, with words for each stretch of their histories.
namespace gamenight::session {

enum class LessonKind : std::uint8_t {
    topic,
    tour,  // its table goes on as a real game
    demo,  // likewise, but off the record
};

/// What a list tells of a lesson.
struct LessonCover {
    std::string id;
    formats::GameKind game{};
    LessonKind kind{};
    Localised name{};
    Localised summary{};
    std::string picture{};
    std::vector<std::string> teaches{};  // topics of the rules reference
};

struct LessonPointer {
    std::string id;        // of a control or a group on the table
    formats::Fault place;  // where it is written, since only a screen can tell whether there is such a thing
};

/// On coming to a step, the moves from entry `first` to `ready` are played. The learner makes those from there to
/// `last`.
struct LessonStep {
    std::size_t chapter = 0;
    std::size_t table = 0;
    std::size_t first = 0;
    std::size_t ready = 0;
    std::size_t last = 0;
    Localised caption{};
    Localised nudge{};    // for a legal move that is not the one asked for
    Localised refusal{};  // the rules' answer to a move that the step shows to be illegal
    std::vector<LessonPointer> pointers{};
};

template <Game G>
struct Lesson {
    LessonCover cover;
    std::vector<Localised> chapters{};
    std::vector<LessonStep> steps{};
    std::vector<Session<G>> tables{};  // each played to its end

    /// The step's table at this entry, with nothing to redo.
    Session<G> table_at(std::size_t step, std::size_t entry) const {
        Session<G> table = tables[steps[step].table];
        table.go_to(entry);
        table.drop_future();
        return table;
    }
};

using AnyLesson = std::variant<Lesson<Kilta>, Lesson<Wilds>>;

/// Whether it is meant as a lesson, sound or not.
bool holds_a_lesson(const formats::Json& document);

/// Plays every move, and throws InputError with all the faults. A lesson has the built-in content, which its words
/// describe, unless it asks for the packs in the library.
AnyLesson read_lesson(const formats::Json& document, const ContentLibrary& library, const text::Words& words);

/// Throws InputError.
LessonCover read_lesson_cover(const formats::Json& document);

/// In the order of teaching.
std::vector<std::filesystem::path> built_in_lessons();

/// Whether the move that was `made` will do for the one that was `asked` for, both as `text::spell` writes them. Which
/// of two like cards was used does not matter, and nor does an order that the lesson has no reason to care about.
bool answers(std::string_view made, std::string_view asked);

}  // namespace gamenight::session
