#pragma once

#include <filesystem>

#include "play/content_library.hpp"
#include "play/session.hpp"

// A lesson is games that have been played in advance, with words for each stretch of their histories.
namespace gamenight::play {

enum class LessonKind : std::uint8_t {
    topic,
    tour,  // its table goes on as a real game
    demo,  // likewise, but off the record
};

/// What a list tells of a lesson.
struct LessonCover {
    std::string id;
    const GameModule* game = nullptr;
    LessonKind kind{};
    Localised name{};
    Localised summary{};
    std::string picture{};
    std::vector<std::string> teaches{};  // topics of the rules reference
};

struct LessonPointer {
    std::string id;  // of a control or a group on the table
    Fault place;     // where it is written, since only a screen can tell whether there is such a thing
};

/// One of a puzzle's.
struct LessonAnswer {
    Localised text;
    Localised why;  // it is right or wrong
    bool is_right = false;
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
    std::string card{};  // to show huge
    std::vector<LessonAnswer> answers{};
};

struct Lesson {
    LessonCover cover;
    std::vector<Localised> chapters{};
    std::vector<LessonStep> steps{};
    std::vector<Session> tables{};  // each played to its end

    /// The step's table at this entry, with nothing to redo.
    Session table_at(std::size_t step, std::size_t entry) const {
        Session table = tables[steps[step].table];
        table.go_to(entry);
        table.drop_future();
        return table;
    }
};

/// Whether it is meant as a lesson, sound or not.
bool holds_a_lesson(const Json& document);

/// Plays every move, and throws InputError with all the faults. A lesson has the built-in content, which its words
/// describe, unless it asks for the packs in the library.
Lesson read_lesson(const Json& document, const ContentLibrary& library, const text::Words& words);

/// Throws InputError.
LessonCover read_lesson_cover(const Json& document, const Games& games);

/// In the order of teaching.
std::vector<std::filesystem::path> built_in_lessons(const ContentLibrary& library);

}  // namespace gamenight::play
