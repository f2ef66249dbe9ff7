#include "shell/lessons/lesson_screen.hpp"

#include "shell/app_buttons.hpp"
#include "shell/lessons/caption.hpp"
#include "shell/lessons/chapter_list.hpp"
#include "shell/lessons/puzzle.hpp"
#include "shell/lessons/spotlight.hpp"
#include "shell/table/table_host.hpp"

namespace gamenight::shell {
namespace {

/// Why the rules refused what was just tried, if they did.
std::string latest_refusal(const Canvas& canvas) {
    for (const ui::Node& node : canvas.nodes()) {
        const auto* control = node.control();
        if (control != nullptr && control->id == canvas.focus_state().refused && !control->rule.empty())
            return control->refusal;
    }
    return "";
}

/// A prepared start is no fair game for the records, and slips are there to be taken back.
class DemoGame final : public TableHost {
public:
    DemoGame(App& app, const play::Session& start) : TableHost(app, app.open_match(start)), start_(start) {}

private:
    TableOptions options() const override { return {.undo = TableOptions::Undo::free}; }
    void build_own(Canvas& /*canvas*/, const Rect& /*strip*/) override {}

    bool start_rematch() override {
        host(app().open_match(start_));
        return true;
    }

    play::Session start_;
};

class LessonScreen final : public TableHost {
public:
    LessonScreen(App& owner, play::Lesson lesson, std::size_t first)
        : TableHost(owner, owner.open_match(lesson.table_at(first, lesson.steps[first].ready))),
          lesson_(std::move(lesson)),
          at_(first),
          puzzle_(step().answers) {}

    float extra_height() const override { return caption_height(app().is_televising()); }
    bool can_be_televised() const override { return !lists_chapters_ && TableHost::can_be_televised(); }

    void back() override {
        if (!std::exchange(lists_chapters_, false)) TableHost::back();
    }

    std::vector<KeyGroup> key_groups() const override {
        std::vector<KeyGroup> groups = TableHost::key_groups();
        groups.push_back({words()("lesson.keys"),
                          {{{"PgUp", "PgDn"}, words()("lesson.keys.step")},
                           {{"K", "V"}, words()("lesson.keys.tools")},
                           {{"B", "."}, words()("keys.blank")}}});
        return groups;
    }

private:
    const play::LessonStep& step() const { return lesson_.steps[at_]; }
    std::size_t entry() const { return game().now(); }
    bool is_presenting() const { return app().settings().presenter; }
    bool is_presented() const override { return is_presenting(); }
    bool is_last() const { return at_ + 1 == lesson_.steps.size(); }
    bool is_tour() const { return lesson_.cover.kind == play::LessonKind::tour; }
    bool asks() const { return !left_at_ && entry() < step().last; }

    const play::Entry& next_entry() const { return lesson_.tables[step().table].history()[entry() + 1]; }

    TableOptions options() const override {
        if (left_at_) return {.shows_ending = false};
        std::vector<std::string> attention;
        for (const play::LessonPointer& pointer : step().pointers) attention.push_back(pointer.id);
        return {.shows_ending = false,
                .fixed_seats = true,
                .undo = TableOptions::Undo::off,
                .pacing = {.holds_bots = true},
                .no_hint = asks() ? "" : words()("lesson.no-hint"),
                .attention = std::move(attention)};
    }

    std::optional<sim::Counsel> own_hint() const override {
        if (!asks()) return std::nullopt;
        return {{next_entry().move, in_both_languages(words(), [](const Words& each) { return each("lesson.hint"); })}};
    }

    bool intercept_moves(const std::vector<std::string>& moves) override {
        if (left_at_) return false;
        for (const std::string& move : moves) answer(move);
        return true;
    }

    /// The lesson's own move stands in for the learner's, since another order of the cards would change a shuffle.
    void answer(const std::string& move) {
        if (!asks()) {
            nudge_ = is_last() ? "lesson.nudge.end" : "lesson.nudge.listen";
        } else if (!game().module().answers(move, next_entry().move)) {
            nudge_ = "lesson.nudge.other";
        } else {
            nudge_ = {};
            play_until(entry() + 1);
            if (!asks()) go_on();
        }
    }

    void play_until(std::size_t last) {
        while (entry() < last) match().submit(play::Sender::script(), next_entry().move, match().serial());
    }

    void come_to(std::size_t step) {
        at_ = step;
        puzzle_ = Puzzle(lesson_.steps[step].answers);
        nudge_ = {};
        left_at_.reset();
        lists_chapters_ = false;
        has_stepped_ = true;
        if (is_last()) mark_finished(app(), lesson_.cover);
    }

    void jump_to(std::size_t step, std::size_t entry) {
        host(app().open_match(lesson_.table_at(step, entry)));
        come_to(step);
    }

    void jump_to(std::size_t step) { jump_to(step, lesson_.steps[step].ready); }

    void go_on() {
        if (is_last()) return finish();
        const play::LessonStep& next = lesson_.steps[at_ + 1];
        if (next.table != step().table) host(app().open_match(lesson_.table_at(at_ + 1, next.first)));
        come_to(at_ + 1);
        play_until(next.ready);
    }

    void go_back() {
        if (left_at_) return toggle_what_if();
        if (entry() > step().ready) return jump_to(at_);
        if (at_ > 0) return jump_to(at_ - 1);
        // A clicker has no other way out.
        if (is_presenting()) app().go_back();
    }

    /// The host plays every seat, in a sandbox.
    void toggle_what_if() {
        if (left_at_) return jump_to(at_, *left_at_);
        left_at_ = entry();
        nudge_ = {};
        play::Session free = game();
        free.make_sandbox();
        for (std::size_t at = 0; at < free.seats().size(); ++at)
            free.seat_config(id_at<Seat>(at)) = {.name = free.seats()[at].name, .open_hand = true};
        host(app().open_match(std::move(free)));
    }

    const LessonList& listed() {
        if (!listed_) listed_ = lessons_of(app(), *lesson_.cover.game);
        return *listed_;
    }

    const ListedLesson* next_lesson() {
        const auto own = std::ranges::find(listed(), lesson_.cover.id, [](const auto& each) { return each.cover.id; });
        return listed().end() - own > 1 ? &own[1] : nullptr;
    }

    void finish() {
        mark_finished(app(), lesson_.cover);
        if (lesson_.cover.kind == play::LessonKind::topic) {
            const ListedLesson* next = next_lesson();
            return next != nullptr ? open_listed_lesson(app(), next->file) : app().go_back();
        }
        if (lesson_.cover.kind == play::LessonKind::tour)
            return app().set_up_first_game(app().screens_of(game().module()));
        app().go_back();
        app().visit(std::make_unique<DemoGame>(app(), game()));
    }

    Button next_button() {
        if (left_at_)
            return {{"lesson/next", [this] { toggle_what_if(); }}, words()("lesson.return"), "undo", Tone::primary};
        if (puzzle_.is_open())
            return {{"lesson/next", [this] { puzzle_.solve(); }}, words()("lesson.show-answer"), "eye"};
        const auto next = [this] {
            play_until(step().last);
            go_on();
        };
        if (asks()) return {{"lesson/next", next}, words()("lesson.show-me"), "eye"};
        const bool hands_over = lesson_.cover.kind != play::LessonKind::topic;
        const std::string_view phrase = !is_last()                 ? "lesson.next"
                                        : is_tour()                ? "guide.start"
                                        : hands_over               ? "lesson.play-on"
                                        : next_lesson() != nullptr ? "lesson.next-lesson"
                                                                   : "lesson.all";
        return {{"lesson/next", next}, words()(phrase), is_last() && hands_over ? "play" : "right", Tone::primary};
    }

    CaptionButtons buttons() {
        const auto tool = [this](const std::string& id, const std::string& icon, ui::Key key, const Callback& action) {
            return Button{
                .control = {.id = path("lesson", id), .action = action, .tip = words()("lesson.go." + id), .key = key},
                .icon = icon};
        };
        CaptionButtons all;
        if (!left_at_) all.stepping.push_back(tool("back", "left", {}, [this] { go_back(); }));
        all.stepping.push_back(next_button());
        all.stepping.back().control.key = ui::keys::space;
        all.tools = {tool("chapters", "book", {'k'}, [this] { lists_chapters_ = true; }),
                     tool("what-if", "branch", {'v'}, [this] { toggle_what_if(); }), television_button(app()),
                     tool("leave", "close", {}, [this] { app().go_back(); })};
        all.tools[0].label = words()("lesson.chapters");
        all.tools[1].label = words()("lesson.what-if");
        all.tools[1].tone = chosen_if(left_at_.has_value());
        all.tools[2].label.clear();
        if (is_tour() && is_last() && !left_at_) {
            all.tools[1] = tool("play-on", "play", {}, [this] { app().start_game(game()); });
            all.tools[1].label = words()("lesson.play-on");
        }
        return all;
    }

    void add_step_keys(Canvas& canvas) {
        const auto add = [&](std::string_view name, ui::Key back, ui::Key forward) {
            canvas.shortcut(path("lesson/key/back", name), back, [this] { go_back(); });
            canvas.shortcut(path("lesson/key/next", name), forward, next_button().control.action);
        };
        add("page", ui::keys::page_up, ui::keys::page_down);
        // Otherwise the arrows move the focus, for those who play by keyboard.
        if (!is_presenting() || left_at_) return;
        add("across", ui::keys::left, ui::keys::right);
        add("down", ui::keys::up, ui::keys::down);
    }

    Caption caption(const Canvas& canvas) const {
        Caption made{.mood = asks()              ? Caption::Mood::asking
                             : puzzle_.is_open() ? Caption::Mood::puzzling
                                                 : Caption::Mood::telling,
                     .heading = words()(lesson_.cover.name),
                     .text = words()(step().caption),
                     .remark = latest_refusal(canvas),
                     .step = at_,
                     .steps = lesson_.steps.size()};
        if (lesson_.chapters.size() > 1) made.heading += " · " + words()(lesson_.chapters[step().chapter]);
        if (left_at_) {
            made.mood = Caption::Mood::exploring;
            made.text = words()("lesson.what-if-text");
        } else if (made.remark.empty() && nudge_.empty() && entry() == step().ready) {
            made.remark = words()(step().refusal);
        }
        made.is_refusal = !made.remark.empty();
        if (!made.is_refusal && !nudge_.empty())
            made.remark = asks() && !step().nudge.empty() ? words()(step().nudge) : words()(nudge_);
        return made;
    }

    void draw_pointers(Canvas& canvas, const Rect& area) {
        std::vector<Rect> things;
        for (const play::LessonPointer& pointer : step().pointers) {
            if (const std::optional<Rect> place = canvas.place_of(pointer.id)) things.push_back(*place);
        }
        // Whoever is to move must see the rest of the table too.
        draw_spotlight(canvas, path("spotlight", at_ + 1), area, things, asks() ? 0.28F : 0.55F);
        puzzle_.draw(canvas, area, things, words());
        if (step().card.empty()) return;
        if (things.empty()) canvas.panel(area, {.fill = room.faded(0.55F)});

        const float height = area.h - 2 * gap;
        draw_huge_card(
            canvas, clearest_place(area.inset(gap), {height * full_card.x / full_card.y, height}, things),
            [this](Canvas& on, const Rect& rect) {
                app().screens_of(game().module()).draw_card(on, rect, *game().content(), step().card, words());
            });
    }

    void build_own(Canvas& canvas, const Rect& strip) override {
        Rect above = canvas.bounds();
        above.cut_bottom(strip.h);
        if (!left_at_ && !table().is_interrupted()) draw_pointers(canvas, above);
        draw_caption(canvas, strip, caption(canvas), buttons(), words());
        add_step_keys(canvas);
        // Space goes to the focus, so that is where it must be.
        const bool began_presenting = !std::exchange(was_presenting_, is_presenting()) && is_presenting();
        if ((std::exchange(has_stepped_, false) && (is_presenting() || !asks())) || began_presenting)
            canvas.focus("lesson/next");
        if (lists_chapters_) {
            draw_chapter_list(canvas, app(),
                              {lesson_.cover, lesson_.chapters, lesson_.steps, at_, listed(),
                               [this](std::size_t step) { jump_to(step); }, [this] { lists_chapters_ = false; }});
        }
    }

    play::Lesson lesson_;
    std::size_t at_;
    Puzzle puzzle_;
    std::optional<std::size_t> left_at_;  // the entry to return to, while the host has taken the table over
    std::string_view nudge_;              // a phrase
    std::optional<LessonList> listed_;
    bool lists_chapters_ = false;
    bool has_stepped_ = true;  // since the last build
    bool was_presenting_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_lesson_screen(App& app, play::Lesson lesson, std::size_t step) {
    return std::make_unique<LessonScreen>(app, std::move(lesson), step);
}

}  // namespace gamenight::shell
