#include "shell/saves/results.hpp"

#include "shell/page.hpp"
#include "shell/setup_frame.hpp"

namespace gamenight::shell {
namespace {

class ResultsPage : public Screen {
public:
    explicit ResultsPage(App& app) : app_(app), careers_(careers_in(*app.records().games(), app.words())) {}

    void back() override { app_.show_menu(); }

    void build(Canvas& canvas) override {
        Rect body = draw_page(canvas, app_, words()("results.title")).body;
        if (careers_.empty()) return draw_empty_page(canvas, body, "crown", words()("results.none"));
        draw_names(canvas, body.cut_left(520, gap));

        const storage::Career& career = careers_[chosen_];
        const std::vector<Rect> tiles = body.cut_top(170, gap).columns(app_.games().size(), gap);
        for (std::size_t at = 0; at < tiles.size(); ++at) draw_score(canvas, tiles[at], *app_.games()[at], career);
        draw_games(canvas, body, career);
    }

private:
    const Words& words() const { return app_.words(); }

    void draw_names(Canvas& canvas, Rect area) {
        constexpr std::size_t per_page = 9;
        Rect header = draw_section(canvas, area, words()("setup.players"));
        const auto [first, end] =
            ui::pager(canvas, header.cut_right(210), "players", names_page_, careers_.size(), per_page, parchment);
        const std::vector<Rect> rows = area.rows(per_page, 10);
        for (std::size_t at = first; at < end; ++at) {
            const auto choose = [this, at] {
                chosen_ = at;
                games_page_ = 0;
            };
            ui::button(canvas, rows[at - first],
                       {{path("player", at + 1), choose},
                        careers_[at].name,
                        at == chosen_ ? "right" : "",
                        chosen_if(at == chosen_)});
        }
    }

    void draw_score(Canvas& canvas, const Rect& rect, const GameScreens& game, const storage::Career& career) const {
        const storage::Score score = career.score_in(game.id());
        const std::string picture = game.cover(*app_.library().content(game.id()));
        canvas.panel(rect, light_panel);
        Rect inside = rect.inset(12);
        canvas.picture(inside.cut_left(190, 22), {.name = canvas.art(picture, ""), .fit = Fit::cover, .radius = 8});
        canvas.text(inside.cut_top(56), game.name(), title(text_size::large, ink));
        const Rect bar = inside.cut_bottom(24, 8).inset(0, 4);
        canvas.text(inside,
                    score.played == 0 ? words()("results.unplayed")
                                      : words()("results.score", {{"won", score.won}, {"n", score.played}}),
                    strong(text_size::lead, faint_ink));
        canvas.panel(bar, {.fill = rgb(0xd3c19b), .radius = 8});
        if (score.won == 0) return;
        const float share = static_cast<float>(score.won) / static_cast<float>(score.played);
        canvas.panel({bar.x, bar.y, std::max(bar.h, bar.w * share), bar.h}, {.fill = rgb(0x1d827e), .radius = 8});
    }

    void draw_games(Canvas& canvas, Rect area, const storage::Career& career) {
        constexpr std::size_t per_page = 5;
        Rect header = draw_section(canvas, area, career.name);
        const auto [first, end] =
            ui::pager(canvas, header.cut_right(230), "games", games_page_, career.games.size(), per_page, parchment);
        const std::vector<Rect> rows = area.rows(per_page, 8);
        for (std::size_t at = first; at < end; ++at) draw_game(canvas, rows[at - first], career.games[at], career.name);
    }

    void draw_game(Canvas& canvas, const Rect& rect, const storage::GameRecord& game, const std::string& name) const {
        const bool won = game.was_won_by(name);
        const ResultCaption caption =
            app_.screens_of(*game.game).caption_of(game, *app_.library().content(game.game->id()), words());
        canvas.panel(rect, well);
        Rect inside = rect.inset(18, 6);
        canvas.icon(inside.cut_left(44, 18).square(), won ? "crown" : "minus", won ? parchment : edge);
        Rect top = inside.cut_top(inside.h * 0.54F);
        canvas.text(top.cut_right(560, gap), outcome_of(game, won, caption.defeat),
                    strong(text_size::lead, won ? parchment : mist, Align::right));
        canvas.text(top, caption.game, title(text_size::heading, parchment));
        canvas.text(inside.cut_right(260, gap), date_and_time(game.ended, words()),
                    plain(text_size::small, mist, Align::right));
        if (!game.counts()) {
            const std::string why = words()(game.is_branch ? "results.branch" : "results.by-bots");
            const TextStyle style = strong(text_size::small, pale_warning, Align::right);
            canvas.text(inside.cut_right(std::min(inside.w * 0.6F, canvas.width_of(why, style)), gap), why, style);
        }
        canvas.text(inside, text::join(game.names(), ", "), plain(text_size::small, mist));
    }

    std::string outcome_of(const storage::GameRecord& game, bool won, const std::string& defeat) const {
        if (won) return words()("results.won", {{"n", game.turns}});
        if (!defeat.empty()) return defeat;
        const auto winner = std::ranges::find_if(game.players, &storage::PlayerRecord::won);
        return winner == game.players.end() ? "" : words()("results.won-by", {{"name", winner->name}});
    }

    App& app_;
    std::vector<storage::Career> careers_;
    std::size_t chosen_ = 0;
    std::size_t names_page_ = 0;
    std::size_t games_page_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_results_page(App& app) {
    return std::make_unique<ResultsPage>(app);
}

}  // namespace gamenight::shell
