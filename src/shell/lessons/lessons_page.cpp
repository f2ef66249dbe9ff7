#include "shell/lessons/lessons_page.hpp"

#include "shell/app_buttons.hpp"
#include "shell/lessons/lesson_list.hpp"
#include "shell/lessons/player_aid.hpp"
#include "shell/lessons/programme.hpp"
#include "shell/page.hpp"

namespace gamenight::shell {
namespace {

class LessonsPage : public Screen {
public:
    LessonsPage(App& app, const play::GameModule* game) : app_(app), game_(game) {}

    void back() override { app_.show_menu(); }

    void build(Canvas& canvas) override {
        if (!listed_) listed_ = lessons_of(app_, *game_);
        auto [body, footer] = draw_page(canvas, app_, words()("lesson.learn"));
        ui::button_row(canvas, body.cut_top(64, gap).centred(760, 64), game_buttons());
        add_programme_keys(canvas, app_);
        const GameScreens& game = app_.screens_of(*game_);
        ui::buttons_at_right(canvas, footer,
                             {{{.id = "lessons/aid",
                                .action = [this, &game] { save_player_aid(app_, game); },
                                .tip = words()("aid.tip")},
                               words()("aid.print"),
                               "book"},
                              television_button(app_),
                              {{.id = "lessons/first-game",
                                .action = [this, &game] { app_.set_up_first_game(game); },
                                .tip = words()("guide.tip")},
                               words()("guide.title"),
                               "play",
                               Tone::lit}},
                             1180);
        const auto finished =
            std::ranges::count_if(*listed_, [this](const auto& each) { return is_finished(app_, each.cover); });
        canvas.text(footer,
                    words()("lesson.finished", {{"n", static_cast<int>(finished)}, {"all", count_of(*listed_)}}),
                    plain(text_size::lead, parchment, Align::centre));

        LessonList games;
        LessonList topics;
        for (const ListedLesson& lesson : *listed_)
            (lesson.cover.kind == play::LessonKind::topic ? topics : games).push_back(lesson);
        const std::vector<Rect> posters = body.cut_left(480, gap).rows(games.size(), gap);
        for (std::size_t at = 0; at < games.size(); ++at) draw_poster(canvas, posters[at], games[at]);
        const std::size_t columns = topics.size() > 8 ? 3 : 2;
        const std::vector<Rect> rows = body.rows((topics.size() + columns - 1) / columns, gap);
        for (std::size_t at = 0; at < topics.size(); ++at)
            draw_topic(canvas, rows[at / columns].columns(columns, gap)[at % columns], topics[at], at + 1);
    }

private:
    const Words& words() const { return app_.words(); }

    std::vector<Button> game_buttons() {
        std::vector<Button> buttons;
        for (const GameScreens* game : app_.games()) {
            const auto choose = [this, game] {
                game_ = &game->module();
                listed_.reset();
            };
            buttons.push_back(
                {{path("lessons", game->id()), choose}, game->name(), "", chosen_if(&game->module() == game_)});
        }
        return buttons;
    }

    Control control_for(const ListedLesson& lesson) const {
        return {path("lessons", lesson.cover.id), [&app = app_, file = lesson.file] { open_listed_lesson(app, file); }};
    }

    void draw_cover_picture(Canvas& canvas, const Rect& rect, const play::LessonCover& cover) const {
        canvas.panel(rect, {.fill = plum, .radius = 8});
        canvas.picture(rect, {.name = canvas.art(cover.picture, ""), .fit = Fit::cover, .radius = 8});
        if (!is_finished(app_, cover)) return;
        const Rect badge{rect.x + 6, rect.y + 6, 48, 48};
        const auto tick = canvas.group(path("finished", cover.id), badge);
        canvas.panel(badge, disc(rgb(0x2f8a4c), parchment, 3));
        canvas.icon(badge.inset(10), "check", ui::white);
    }

    void draw_poster(Canvas& canvas, const Rect& rect, const ListedLesson& lesson) const {
        const bool is_tour = lesson.cover.kind == play::LessonKind::tour;
        canvas.panel(rect, raised(light_panel));
        canvas.control(
            rect,
            {.id = path("poster", lesson.cover.id), .action = control_for(lesson).action, .reach = ui::Reach::mouse});
        Rect inside = rect.inset(12);
        ui::button(canvas, inside.cut_bottom(60, 8),
                   {control_for(lesson), words()(lesson.cover.name), "play", is_tour ? Tone::primary : Tone::plain});
        canvas.text(inside.cut_bottom(64 * canvas.text_scale(), 6), words()(lesson.cover.summary),
                    plain(text_size::body, ink, Align::centre));
        draw_cover_picture(canvas, inside, lesson.cover);
    }

    void draw_topic(Canvas& canvas, const Rect& rect, const ListedLesson& lesson, std::size_t number) const {
        canvas.panel(rect, raised(light_panel));
        if (canvas.control(rect, control_for(lesson))) ui::light_up(canvas, rect, radius, true);
        Rect inside = rect.inset(10);
        draw_cover_picture(canvas, inside.cut_left(rect.w * 0.33F, gap), lesson.cover);
        const std::string name = std::to_string(number) + ". " + words()(lesson.cover.name);
        const TextStyle heading = title(text_size::heading, ink);
        canvas.text(inside.cut_top(std::min(inside.h / 2, canvas.height_of(name, heading, inside.w)), 4), name,
                    heading);
        canvas.text(inside, words()(lesson.cover.summary),
                    {.size = text_size::body, .colour = faint_ink, .from_top = true});
    }

    App& app_;
    const play::GameModule* game_;
    std::optional<LessonList> listed_;  // read when it is first shown
};

}  // namespace

std::unique_ptr<Screen> make_lessons_page(App& app, const play::GameModule* game) {
    return std::make_unique<LessonsPage>(app, game != nullptr ? game : &app.games().front()->module());
}

}  // namespace gamenight::shell
