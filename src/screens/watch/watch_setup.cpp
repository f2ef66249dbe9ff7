#include "screens/watch/watch_setup.hpp"

#include "screens/page.hpp"
#include "screens/setup_frame.hpp"
#include "screens/watch/watch.hpp"
#include "session/requests.hpp"

namespace gamenight::screens {
namespace {

class WatchSetup : public Screen {
public:
    explicit WatchSetup(App& app) : app_(app) {}

    void back() override { app_.show_menu(); }

    void build(Canvas& canvas) override {
        auto [body, footer] = draw_page(canvas, app_, words()("watch.title"));
        canvas.text(footer, words()("watch.about"), plain(24, parchment, Align::centre));
        draw_choices(canvas, body.cut_bottom(190, gap));

        const std::vector<Rect> tiles = body.columns(2, gap);
        const std::string too_few = seats_ < kilta::min_players ? words()("watch.too-few") : "";
        draw_game(canvas, tiles[0], "Kilta", "kilta/table/village",
                  {"watch/kilta", [this] { watch_kilta(); }, too_few});

        const auto& giants = app_.library().content<Wilds>().giants;
        const wilds::Giant& giant = giants[id_at<wilds::GiantId>(giant_)];
        Rect heading = draw_game(canvas, tiles[1], words()(giant.name), path("wilds/giants", giant.id),
                                 {"watch/wilds", [this, id = giant.id] { watch_wilds(id); }});
        ui::pager(canvas, heading.cut_right(230).inset(0, 6), "giant", giant_, giants.size(), 1, ink);
    }

private:
    const Words& words() const { return app_.words(); }

    /// Returns the row of its name.
    Rect draw_game(Canvas& canvas, const Rect& rect, std::string_view name, const std::string& picture,
                   Control start) const {
        canvas.panel(rect, raised(light_panel));
        Rect inside = rect.inset(12);
        ui::button(canvas, inside.cut_bottom(68, 8), {std::move(start), words()("watch.start"), "eye", Tone::primary});
        const Rect heading = inside.cut_bottom(68, 8);
        canvas.text(heading.inset(240, 0), name, title(44, ink, Align::centre));
        canvas.picture(inside, {.name = canvas.art(picture, "title"), .fit = Fit::cover, .radius = 8});
        return heading;
    }

    void draw_choices(Canvas& canvas, const Rect& rect) {
        std::vector<Rect> halves = rect.columns(2, gap);
        draw_section(canvas, halves[0], words()("setup.players"));
        ui::button_row(canvas, halves[0].inset(0, 8),
                       seat_count_buttons(1, seats_, [this](std::size_t count) { seats_ = count; }));

        draw_section(canvas, halves[1], words()("watch.level"));
        std::vector<Button> levels;
        for (const bots::Level level : {bots::Level::easy, bots::Level::normal, bots::Level::hard}) {
            const std::string word(word_for(bots::levels, level));
            levels.push_back({{path("level", word), [this, level] { level_ = level; }},
                              words()("seat.bot." + word),
                              level == level_ ? "check" : "",
                              chosen_if(level == level_)});
        }
        ui::button_row(canvas, halves[1].inset(0, 8), std::move(levels));
    }

    template <Game G>
    void watch(const auto& request) {
        const session::SharedContent<G>& box = app_.library().box<G>();
        start_watching(app_, box, session::setup_for(box->content, request, app_.random().next_seed(), words()),
                       level_);
    }

    void watch_kilta() { watch<Kilta>(session::KiltaRequest{.players = seats_}); }
    void watch_wilds(const std::string& giant) {
        watch<Wilds>(session::WildsRequest{.giant = giant, .random_climbers = seats_});
    }

    App& app_;
    std::size_t seats_ = 2;
    std::size_t giant_ = 0;
    bots::Level level_ = bots::Level::normal;
};

}  // namespace

std::unique_ptr<Screen> make_watch_setup(App& app) {
    return std::make_unique<WatchSetup>(app);
}

}  // namespace gamenight::screens
