#include "session/lesson.hpp"

#include <fmt/format.h>

#include "formats/field.hpp"
#include "formats/files.hpp"
#include "formats/position.hpp"
#include "session/resources.hpp"
#include "text/kilta_notation.hpp"
#include "text/kilta_text.hpp"
#include "text/wilds_notation.hpp"
#include "text/wilds_text.hpp"

namespace gamenight::session {
namespace {

using formats::Field;

constexpr auto lesson_kinds = std::to_array<text::Spelling<LessonKind>>(
    {{"topic", LessonKind::topic}, {"tour", LessonKind::tour}, {"demo", LessonKind::demo}});

// As many as the list of chapters has room for.
constexpr std::size_t most_chapters = 8;
constexpr std::size_t most_steps_in_chapter = 12;

LessonCover cover_of(const Field& root) {
    check_format(root);
    const formats::GameKind game = formats::read_game(root);
    root.only({"format", "lesson", "game", "kind", "name", "summary", "picture", "teaches", "uses_packs", "bots",
               "chapters"});
    LessonCover cover{.id = root["lesson"].id(),
                      .game = game,
                      .kind = root["kind"].one_of(lesson_kinds, LessonKind::topic),
                      .name = root["name"].localised(),
                      .summary = root["summary"].localised_or_empty(),
                      .picture = root["picture"].text_or_empty()};
    for (const Field& topic : root["teaches"].items()) cover.teaches.push_back(topic.id());
    return cover;
}

const ContentLibrary& shelf_without_packs() {
    static const ContentLibrary built_in;
    return built_in;
}

std::vector<Field> one_or_many(const Field& field) {
    return field.is(formats::Json::Kind::text) ? std::vector{field} : field.items();
}

template <Game G>
class LessonReader {
public:
    LessonReader(const Field& root, SharedContent<G> box, const text::Words& words)
        : root_(root), box_(std::move(box)), words_(words) {}

    Lesson<G> read(const LessonCover& cover) && {
        lesson_.cover = cover;
        const std::vector<Field> chapters = root_["chapters"].items(most_chapters);
        if (chapters.empty()) root_["chapters"].fault("a lesson has at least one chapter");
        for (const Field& chapter : chapters) read_chapter(chapter);
        close_table();
        if (is_playable_ && lesson_.cover.kind != LessonKind::topic && lesson_.tables.back().is_over())
            root_["kind"].fault("this kind hands its table over, but the game on it has ended");
        root_.faults().raise();
        return std::move(lesson_);
    }

private:
    void read_chapter(const Field& chapter) {
        chapter.only({"name", "position", "steps"});
        if (chapter["position"].present()) {
            close_table();
            lay_table();
        } else if (lesson_.chapters.empty()) {
            chapter["position"].fault("is missing; the first chapter needs one");
        }
        const std::vector<Field> steps = chapter["steps"].items(most_steps_in_chapter);
        if (steps.empty()) chapter["steps"].fault("a chapter has at least one step");
        for (const Field& step : steps) read_step(step);
        lesson_.chapters.push_back(chapter["name"].localised());
    }

    void lay_table() {
        // A position's reader gives up at any fault so far, so each has a list of its own.
        formats::Faults own;
        const Field position = Field(root_.json(), own)["chapters"].items()[lesson_.chapters.size()]["position"];
        try {
            const auto [state, names] = formats::read_position(box_->content, position);
            lesson_.tables.emplace_back(box_, state, sitters_named(names));
            is_playable_ = true;
        } catch (const formats::InputError& error) {
            for (const formats::Fault& fault : error.faults()) root_.faults().add(fault);
            is_playable_ = false;
        }
    }

    std::vector<SeatConfig> sitters_named(const text::Names& names) const {
        std::vector<SeatConfig> sitters;
        for (const std::string& name : names) sitters.push_back({.name = name, .open_hand = true});
        for (const Field& seat : root_["bots"].items()) {
            SeatConfig& sitter = sitters[static_cast<std::size_t>(seat.integer(1, static_cast<int>(names.size())) - 1)];
            sitter.bot = bots::Level::easy;
            sitter.open_hand = false;
        }
        return sitters;
    }

    void close_table() {
        if (latest_ask_) latest_ask_->fault("nobody would see what came of this; add a step after it");
        latest_ask_.reset();
    }

    void read_step(const Field& field) {
        field.only({"say", "point", "play", "refused", "ask", "nudge"});
        LessonStep step{.chapter = lesson_.chapters.size(),
                        .table = lesson_.tables.size() - 1,
                        .first = entry(),
                        .caption = field["say"].localised(),
                        .nudge = field["nudge"].localised_or_empty()};
        for (const Field& move : one_or_many(field["play"])) play(move);
        step.ready = entry();
        if (field["refused"].present()) step.refusal = refusal_of(field["refused"]);
        for (const Field& move : one_or_many(field["ask"])) ask(move);
        step.last = entry();
        latest_ask_ = field["ask"].present() ? std::optional(field["ask"]) : std::nullopt;
        for (const Field& id : one_or_many(field["point"])) step.pointers.push_back({id.text(), id.place()});
        lesson_.steps.push_back(std::move(step));
    }

    std::size_t entry() const { return is_playable_ ? lesson_.tables.back().history().now() : 0; }

    void play(const Field& field) {
        const std::string move = field.text();
        is_playable_ = is_playable_ && field.is(formats::Json::Kind::text);
        if (!is_playable_) return;
        if (const auto reason = lesson_.tables.back().play(move, words_)) {
            field.fault(fmt::format("\"{}\" is refused: {}", move, *reason));
            is_playable_ = false;
        }
    }

    void ask(const Field& field) {
        play(field);
        if (!is_playable_) return;
        const Session<G>& table = lesson_.tables.back();
        const Entry<G>& made = table.history().current();
        if (made.is_edit || table.sitters()[index(*made.mover)].bot)
            field.fault("the learner cannot make an edit or a bot's move; put it in \"play\"");
    }

    Localised refusal_of(const Field& field) const {
        const std::string words = field.text();
        if (!is_playable_) return {};
        const Session<G>& table = lesson_.tables.back();
        const auto move = text::read_move(table.state(), words);
        if (!move) {
            field.fault(text::explain(move.error(), words_));
        } else if (const auto refusal = check(table.state(), *move)) {
            return {text::explain(box_->content, *refusal, words_.in(Language::english)),
                    text::explain(box_->content, *refusal, words_.in(Language::finnish))};
        } else {
            field.fault(fmt::format("the rules allow \"{}\"", words));
        }
        return {};
    }

    Field root_;
    SharedContent<G> box_;
    const text::Words& words_;
    Lesson<G> lesson_;
    bool is_playable_ = false;  // after a fault the table is not what its later moves expect
    std::optional<Field> latest_ask_;
};

/// Without the `#2` that tells like cards apart, and with what a card copies only if that matters.
std::vector<std::string> plain_words_of(std::string_view move, bool copy_matters) {
    std::vector<std::string> words;
    for (text::Tokens tokens(move); !tokens.empty();) {
        std::string_view card = tokens.take();
        const std::optional<std::string_view> copy = text::split_off(card, '=');
        words.emplace_back(text::read_ranked(card).id);
        if (copy && copy_matters) words.back().append("=").append(text::read_ranked(*copy).id);
    }
    return words;
}

}  // namespace

bool holds_a_lesson(const formats::Json& document) {
    return document.find("lesson") != nullptr || document.find("chapters") != nullptr;
}

LessonCover read_lesson_cover(const formats::Json& document) {
    formats::Faults faults;
    LessonCover cover = cover_of(Field(document, faults));
    faults.raise();
    return cover;
}

AnyLesson read_lesson(const formats::Json& document, const ContentLibrary& library, const text::Words& words) {
    formats::Faults faults;
    const Field root(document, faults);
    const LessonCover cover = cover_of(root);
    const ContentLibrary& source = root["uses_packs"].flag() ? library : shelf_without_packs();
    if (cover.game == formats::GameKind::kilta)
        return LessonReader<Kilta>(root, source.box<Kilta>(), words).read(cover);
    return LessonReader<Wilds>(root, source.box<Wilds>(), words).read(cover);
}

std::vector<std::filesystem::path> built_in_lessons() {
    return formats::json_files_in(resource_folder() / "data" / "lessons");
}

bool answers(std::string_view made, std::string_view asked) {
    const bool copy_matters = asked.find('=') != std::string_view::npos;
    const std::vector<std::string> given = plain_words_of(made, copy_matters);
    const std::vector<std::string> wanted = plain_words_of(asked, copy_matters);
    // Here a word's place is its meaning, and what the lesson leaves unsaid at the end is an order.
    if (wanted.front() == "play" || wanted.front() == "choose")
        return std::ranges::mismatch(wanted, given).in1 == wanted.end();
    return std::ranges::is_permutation(given, wanted);
}

}  // namespace gamenight::session
