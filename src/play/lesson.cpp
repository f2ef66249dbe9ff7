#include "play/lesson.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "json/field.hpp"
#include "json/files.hpp"
#include "play/opening.hpp"

namespace gamenight::play {
namespace {

constexpr auto lesson_kinds = std::to_array<text::Spelling<LessonKind>>(
    {{"topic", LessonKind::topic}, {"tour", LessonKind::tour}, {"demo", LessonKind::demo}});

// As many as the list of chapters has room for.
constexpr std::size_t most_chapters = 8;
constexpr std::size_t most_steps_in_chapter = 12;

LessonCover cover_of(const Field& root, const Games& games) {
    check_format(root);
    const GameModule& game = read_game(root, games);
    root.only({"format", "lesson", "game", "kind", "name", "summary", "picture", "teaches", "uses_packs", "bots",
               "chapters"});
    LessonCover cover{.id = root["lesson"].id(),
                      .game = &game,
                      .kind = root["kind"].one_of(lesson_kinds, LessonKind::topic),
                      .name = root["name"].localised(),
                      .summary = root["summary"].localised_or_empty(),
                      .picture = root["picture"].text_or_empty()};
    for (const Field& topic : root["teaches"].items()) cover.teaches.push_back(topic.id());
    return cover;
}

std::vector<Field> one_or_many(const Field& field) {
    return field.is(Json::Kind::text) ? std::vector{field} : field.items();
}

std::vector<LessonAnswer> read_answers(const Field& list) {
    constexpr std::size_t most_answers = 3;
    std::vector<LessonAnswer> answers;
    for (const Field& field : list.items(most_answers)) {
        field.only({"say", "why", "right"});
        answers.push_back({field["say"].localised(), field["why"].localised(), field["right"].flag()});
    }
    if (answers.size() < 2 || std::ranges::count(answers, true, &LessonAnswer::is_right) != 1)
        list.fault("a puzzle has two or three answers, and one of them is right");
    return answers;
}

class LessonReader {
public:
    LessonReader(const Field& root, SharedContent content, const text::Words& words)
        : root_(root), content_(std::move(content)), words_(words) {}

    Lesson read(const LessonCover& cover) && {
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
        Faults own;
        const Field position = Field(root_.json(), own)["chapters"].items()[lesson_.chapters.size()]["position"];
        is_playable_ = root_.faults().collect([&] { lesson_.tables.push_back(open_position(content_, position)); });
        if (is_playable_) seat_players(lesson_.tables.back());
    }

    void seat_players(Session& table) const {
        SeatConfigs seats = table.seats();
        for (SeatConfig& seat : seats) seat.open_hand = true;
        for (const Field& bot : root_["bots"].items()) {
            SeatConfig& seat = seats[static_cast<std::size_t>(bot.integer(1, static_cast<int>(seats.size())) - 1)];
            seat.bot = sim::Level::easy;
            seat.open_hand = false;
        }
        table.set_seats(std::move(seats));
    }

    void close_table() {
        if (latest_ask_) latest_ask_->fault("nobody would see what came of this; add a step after it");
        latest_ask_.reset();
    }

    void read_step(const Field& field) {
        field.only({"say", "point", "play", "refused", "ask", "nudge", "show", "answers"});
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
        if (field["show"].present()) step.card = read_card(field["show"]);
        if (field["answers"].present()) step.answers = read_answers(field["answers"]);
        if (field["answers"].present() && field["ask"].present())
            field["ask"].fault("a puzzle cannot ask for a move too");
        lesson_.steps.push_back(std::move(step));
    }

    std::string read_card(const Field& field) const {
        std::string id = field.id();
        const auto has_it = [&](const ContentList& list) {
            return std::ranges::count(list.items, id, &ContentList::Item::id) > 0;
        };
        if (std::ranges::none_of(content_->game->lists(*content_), has_it))
            field.fault(fmt::format("there is no card \"{}\"", id));
        return id;
    }

    std::size_t entry() const { return is_playable_ ? lesson_.tables.back().history().now() : 0; }

    void play(const Field& field) {
        const std::string move = field.text();
        is_playable_ = is_playable_ && field.is(Json::Kind::text);
        if (!is_playable_) return;
        if (const auto refusal = lesson_.tables.back().play(move)) {
            field.fault(fmt::format("\"{}\" is refused: {}", move, refusal->explain(words_)));
            is_playable_ = false;
        }
    }

    void ask(const Field& field) {
        play(field);
        if (!is_playable_) return;
        const Session& table = lesson_.tables.back();
        const Entry& made = table.history().current();
        if (made.is_edit || table.is_bot(*made.mover))
            field.fault("the learner cannot make an edit or a bot's move; put it in \"play\"");
    }

    Localised refusal_of(const Field& field) const {
        const std::string words = field.text();
        if (!is_playable_) return {};
        const auto outcome = lesson_.tables.back().position().after(words);
        if (outcome) {
            field.fault(fmt::format("the rules allow \"{}\"", words));
            return {};
        }
        const Refusal& refusal = outcome.error();
        if (refusal.is_unreadable) field.fault(refusal.explain(words_));
        return {refusal.explain(words_.in(Language::english)), refusal.explain(words_.in(Language::finnish))};
    }

    Field root_;
    SharedContent content_;
    const text::Words& words_;
    Lesson lesson_;
    bool is_playable_ = false;  // after a fault the table is not what its later moves expect
    std::optional<Field> latest_ask_;
};

}  // namespace

bool holds_a_lesson(const Json& document) {
    return document.find("lesson") != nullptr || document.find("chapters") != nullptr;
}

LessonCover read_lesson_cover(const Json& document, const Games& games) {
    Faults faults;
    LessonCover cover = cover_of(Field(document, faults), games);
    faults.raise();
    return cover;
}

Lesson read_lesson(const Json& document, const ContentLibrary& library, const text::Words& words) {
    Faults faults;
    const Field root(document, faults);
    const LessonCover cover = cover_of(root, library.games());
    SharedContent content =
        root["uses_packs"].flag() ? library.content(cover.game->id()) : library.built_in_content(cover.game->id());
    return LessonReader(root, std::move(content), words).read(cover);
}

std::vector<std::filesystem::path> built_in_lessons(const ContentLibrary& library) {
    std::vector<std::filesystem::path> files;
    for (const auto& folder : library.data_folders())
        std::ranges::move(json_files_in(folder / "lessons"), std::back_inserter(files));
    return files;
}

}  // namespace gamenight::play
