#include "shell/saves/results.hpp"

#include "shell/fitted_text.hpp"
#include "shell/page.hpp"
#include "shell/saves/scores.hpp"
#include "shell/setup/frame.hpp"

namespace gamenight::shell {
namespace {

class ResultsPage : public Screen {
public:
    explicit ResultsPage(App& app)
        : app_(app),
          records_(app.records().games()),
          evening_(storage::latest_evening(*records_)),
          careers_(careers_in(*records_, app.words())) {}

    void back() override { app_.show_menu(); }

    void build(Canvas& canvas) override {
        Rect body = draw_page(canvas, app_, words()("results.title")).body;
        if (careers_.empty()) return draw_empty_page(canvas, body, "crown", words()("results.none"));
        draw_names(canvas, body.cut_left(440, gap));
        chosen_ ? draw_career(canvas, body, careers_[*chosen_]) : draw_evening(canvas, body);
    }

private:
    const Words& words() const { return app_.words(); }

    Callback chooser(std::optional<std::size_t> career) {
        return [this, career] {
            chosen_ = career;
            games_page_ = 0;
        };
    }

    void draw_names(Canvas& canvas, Rect area) {
        constexpr std::size_t per_page = 8;
        ui::button(canvas, area.cut_top(76, gap),
                   {{"evening", chooser(std::nullopt)}, words()("results.evening"), "crown", chosen_if(!chosen_)});
        Rect header = draw_section(canvas, area, words()("setup.players"));
        const auto [first, end] = ui::pager(canvas, header.cut_right(170).inset(0, 5), "players", names_page_,
                                            careers_.size(), per_page, parchment);
        const std::vector<Rect> rows = area.rows(per_page, 10);
        for (std::size_t at = first; at < end; ++at) {
            Rect row = rows[at - first];
            ui::button(canvas, row,
                       {.control = {path("player", at + 1), chooser(at)}, .tone = chosen_if(at == chosen_)});
            row = row.inset(14, 6);
            draw_kept_avatar(canvas, row, row.h, app_, careers_[at].name);
            draw_elided(canvas, row, careers_[at].name, strong(text_size::lead, at == chosen_ ? ink : parchment));
        }
    }

    std::optional<Trophies> trophies(const storage::GameRecord& played, const text::Names& team) const {
        return app_.screens_of(*played.game)
            .trophies_of(wins_of_team(*records_, *played.game, team), *app_.library().content(played.game->id()),
                         words());
    }

    /// The latest of these games that is of a kind with trophies, or null.
    const storage::GameRecord* with_trophies(const storage::GameRecords& latest_first) const {
        const auto found = std::ranges::find_if(latest_first, [&](const storage::GameRecord& each) {
            return app_.screens_of(*each.game)
                .trophies_of({}, *app_.library().content(each.game->id()), words())
                .has_value();
        });
        return found == latest_first.end() ? nullptr : &*found;
    }

    void draw_evening(Canvas& canvas, Rect area) {
        const storage::GameRecords latest_first(evening_.rbegin(), evening_.rend());
        draw_evening_score(canvas, area.cut_top(190, gap), app_, evening_);
        if (const storage::GameRecord* game = with_trophies(latest_first))
            draw_trophies(canvas, area.cut_top(200, gap), *trophies(*game, game->people()),
                          text::join(game->people(), ", "));
        draw_games(canvas, area, latest_first, "");
    }

    void draw_career(Canvas& canvas, Rect area, const storage::Career& career) {
        const std::vector<Rect> tiles = area.cut_top(136, gap).columns(app_.games().size(), gap);
        for (std::size_t at = 0; at < tiles.size(); ++at)
            draw_game_score(canvas, tiles[at], app_, *app_.games()[at], career.score_in(app_.games()[at]->id()));
        Rect row = area.cut_top(190, gap);
        if (const storage::GameRecord* game = with_trophies(career.games))
            draw_trophies(canvas, row.cut_right((row.w - gap) / 2, gap), *trophies(*game, {career.name}), career.name);
        draw_rivalries(canvas, row, app_, rivalries_of(career));
        draw_games(canvas, area, career.games, career.name);
    }

    /// As they went for the person of this `name`, or with none for the table.
    void draw_games(Canvas& canvas, Rect area, const storage::GameRecords& games, const std::string& name) {
        Rect header = draw_section(canvas, area, name.empty() ? words()("results.games") : name);
        const auto per_page = static_cast<std::size_t>(area.h / 90);
        const auto [first, end] =
            ui::pager(canvas, header.cut_right(230), "games", games_page_, games.size(), per_page, parchment);
        const std::vector<Rect> rows = area.rows(per_page, 8);
        for (std::size_t at = first; at < end; ++at) {
            const storage::GameRecord& game = games[at];
            const bool won =
                name.empty() ? std::ranges::all_of(game.players, &storage::PlayerRecord::won) : game.was_won_by(name);
            draw_game(canvas, rows[at - first], game, won);
        }
    }

    void draw_game(Canvas& canvas, const Rect& rect, const storage::GameRecord& game, bool won) const {
        const ResultCaption caption =
            app_.screens_of(*game.game).caption_of(game, *app_.library().content(game.game->id()), words());
        canvas.panel(rect, well);
        Rect inside = rect.inset(18, 6);
        const bool is_crowned = won || (!chosen_ && std::ranges::any_of(game.players, &storage::PlayerRecord::won));
        canvas.icon(inside.cut_left(44, 18).square(), is_crowned ? "crown" : "minus", is_crowned ? parchment : edge);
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
        draw_elided(canvas, inside, text::join(game.names(), ", "), plain(text_size::small, mist));
    }

    std::string outcome_of(const storage::GameRecord& game, bool won, const std::string& defeat) const {
        if (won) return words()("results.won", {{"n", game.turns}});
        if (!defeat.empty()) return defeat;
        const auto winner = std::ranges::find_if(game.players, &storage::PlayerRecord::won);
        return winner == game.players.end() ? "" : words()("results.won-by", {{"name", winner->name}});
    }

    App& app_;
    std::shared_ptr<const storage::GameRecords> records_;
    storage::GameRecords evening_;
    std::vector<storage::Career> careers_;
    std::optional<std::size_t> chosen_;  // none for the evening
    std::size_t names_page_ = 0;
    std::size_t games_page_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_results_page(App& app) {
    return std::make_unique<ResultsPage>(app);
}

}  // namespace gamenight::shell
