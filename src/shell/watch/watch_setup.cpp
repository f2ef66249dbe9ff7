#include "shell/watch/watch_setup.hpp"

#include "shell/page.hpp"
#include "shell/setup/frame.hpp"
#include "shell/watch/watch.hpp"

namespace gamenight::shell {
namespace {

class WatchSetup : public Screen {
public:
    explicit WatchSetup(App& app) : app_(app) {}

    void back() override { app_.show_menu(); }

    void build(Canvas& canvas) override {
        auto [body, footer] = draw_page(canvas, app_, words()("watch.title"));
        canvas.text(footer, words()("watch.about"), plain(text_size::lead, parchment, Align::centre));
        draw_choices(canvas, body.cut_bottom(190, gap));

        const std::vector<Rect> tiles = body.columns(app_.games().size(), gap);
        for (std::size_t at = 0; at < tiles.size(); ++at) draw_game(canvas, tiles[at], *app_.games()[at]);
    }

private:
    const Words& words() const { return app_.words(); }

    void draw_game(Canvas& canvas, const Rect& rect, const GameScreens& game) {
        const WatchChoices all = game.watch_choices(*app_.library().content(game.id()), words());
        std::size_t& chosen = chosen_[&game];
        const WatchChoices::Choice& choice = all.choices[chosen];
        const auto fewest = static_cast<int>(game.module().facts().fewest_seats);
        const Control start{path("watch", game.id()),
                            [this, &game, choice] { start_watching(app_, game, choice, seats_, level_); },
                            static_cast<int>(seats_) < fewest ? words()("watch.too-few", {{"n", fewest}}) : ""};

        canvas.panel(rect, raised(light_panel));
        Rect inside = rect.inset(12);
        ui::button(canvas, inside.cut_bottom(68, 8), {start, words()("watch.start"), "eye", Tone::primary});
        Rect heading = inside.cut_bottom(68, 8);
        canvas.text(heading.inset(all.choices.size() > 1 ? 240 : 0, 0), choice.name,
                    title(text_size::headline, ink, Align::centre));
        canvas.picture(inside, {.name = canvas.art(choice.picture, "title"), .fit = Fit::cover, .radius = 8});
        ui::pager(canvas, heading.cut_right(230).inset(0, 6), all.pager_id, chosen, all.choices.size(), 1, ink);
    }

    void draw_choices(Canvas& canvas, const Rect& rect) {
        std::vector<Rect> halves = rect.columns(2, gap);
        draw_section(canvas, halves[0], words()("setup.players"));
        ui::button_row(canvas, halves[0].inset(0, 8),
                       seat_count_buttons(1, seats_, [this](std::size_t count) { seats_ = count; }));

        draw_section(canvas, halves[1], words()("watch.level"));
        std::vector<Button> levels;
        for (const sim::Level level : {sim::Level::easy, sim::Level::normal, sim::Level::hard}) {
            const std::string word(word_for(sim::levels, level));
            levels.push_back({{path("level", word), [this, level] { level_ = level; }},
                              name_of(level, words()),
                              level == level_ ? "check" : "",
                              chosen_if(level == level_)});
        }
        ui::button_row(canvas, halves[1].inset(0, 8), std::move(levels));
    }

    App& app_;
    std::size_t seats_ = 2;
    std::map<const GameScreens*, std::size_t> chosen_;
    sim::Level level_ = sim::Level::normal;
};

}  // namespace

std::unique_ptr<Screen> make_watch_setup(App& app) {
    return std::make_unique<WatchSetup>(app);
}

}  // namespace gamenight::shell
