#include "shell/reference/reference_page.hpp"

#include "search/index.hpp"
#include "shell/fitted_text.hpp"
#include "shell/page.hpp"
#include "shell/reference/article.hpp"
#include "text/reference.hpp"

namespace gamenight::shell {
namespace {

using text::Article;

constexpr std::size_t articles_a_page = 11;
constexpr int longest_question = 120;

/// One game's part of the reference.
struct Volume {
    const GameScreens* game;
    play::SharedContent content;
    text::Reference articles{};
    std::optional<search::Index> index{};  // made for the first search
    std::vector<search::Hit> hits{};
};

class ReferencePage : public Screen {
public:
    ReferencePage(App& app, const play::SharedContent& in_play, RuleId refusal) : app_(app) {
        for (const GameScreens* game : app.games()) {
            const play::GameModule& module = game->module();
            const bool is_in_play = in_play && in_play->game == &module;
            if (is_in_play) open_ = volumes_.size();
            const play::SharedContent& content = is_in_play ? in_play : app.library().content(module.id());
            volumes_.push_back({game, content, reference_of(module, *content, words())});
        }
        if (const Article* article = article_on(volume().articles, refusal)) {
            const std::vector<const Article*> rules = listed();
            chosen_ = static_cast<std::size_t>(std::ranges::find(rules, article) - rules.begin());
        }
    }

    void back() override { app_.go_back(); }

    void build(Canvas& canvas) override {
        auto [body, footer] = draw_page(canvas, app_, words()("reference.title"));
        if (std::exchange(searched_, query_) != query_) run_search();
        ui::button_row(canvas, footer.cut_right(760), volume_buttons(), gap);
        const std::vector<const Article*> articles = listed();
        draw_index(canvas, body.cut_left(580, gap), articles);
        // Whatever is typed here is a search.
        if (std::exchange(just_opened_, false) || canvas.focus_state().focused.empty())
            canvas.focus("reference/search");
        if (articles.empty()) return draw_empty_page(canvas, body, "book", words()("reference.nothing"));
        if (!query_.empty()) draw_answer(canvas, body.cut_top(110, gap), volume().hits[chosen_].answer);
        draw_article(canvas, body, *articles[chosen_], *volume().game, *volume().content, words());
    }

private:
    const Words& words() const { return app_.words(); }
    Volume& volume() { return volumes_[open_]; }

    void run_search() {
        chosen_ = 0;
        for (Volume& each : volumes_) {
            if (!each.index)
                each.index.emplace(each.articles,
                                   reference_of(each.game->module(), *each.content, words().in(app_.other_language())),
                                   words().language());
            each.hits = each.index->search(query_);
        }
    }

    std::vector<const Article*> listed() {
        std::vector<const Article*> articles;
        for (const search::Hit& hit : volume().hits) articles.push_back(&volume().articles[hit.article]);
        for (const Article& article : volume().articles) {
            if (query_.empty() && article.chapter == chapter_) articles.push_back(&article);
        }
        return articles;
    }

    static void draw_answer(Canvas& canvas, const Rect& rect, const std::string& answer) {
        canvas.panel(rect, dark_panel);
        Rect inside = rect.inset(24, 6);
        canvas.icon(inside.cut_left(40, 16).square(), "hint", parchment);
        draw_elided(canvas, inside, answer, strong(text_size::heading, parchment));
    }

    void turn_to(std::size_t volume, std::string_view chapter) {
        open_ = volume;
        chapter_ = chapter;
        chosen_ = 0;
    }

    std::vector<Button> volume_buttons() {
        std::vector<Button> buttons;
        for (std::size_t at = 0; at < volumes_.size(); ++at) {
            std::string label = volumes_[at].game->name();
            if (!query_.empty()) label += " (" + std::to_string(volumes_[at].hits.size()) + ")";
            buttons.push_back({.control = {path("reference", volumes_[at].game->id()),
                                           [this, at] { turn_to(at, text::rules_chapter); }},
                               .label = label,
                               .tone = chosen_if(at == open_)});
        }
        return buttons;
    }

    std::vector<Button> chapter_buttons() {
        std::vector<Button> buttons;
        for (const std::string_view chapter : chapters_of(volume().articles)) {
            const Callback open = [this, chapter] {
                query_.clear();
                turn_to(open_, chapter);
            };
            buttons.push_back({.control = {path("reference", chapter), open},
                               .label = words()("reference.chapter." + std::string(chapter)),
                               .tone = chosen_if(query_.empty() && chapter == chapter_)});
        }
        return buttons;
    }

    void draw_index(Canvas& canvas, const Rect& rect, const std::vector<const Article*>& articles) {
        canvas.panel(rect, dark_panel);
        // The page follows the chosen article, so whatever turns the page chooses its first.
        if (page_ != shown_page_) chosen_ = page_ * articles_a_page;
        chosen_ = std::min(chosen_, std::max<std::size_t>(1, articles.size()) - 1);
        shown_page_ = page_ = chosen_ / articles_a_page;
        canvas.control(rect, {.id = "reference/index", .wheel = [this](int notches, Point) {
                                  chosen_ = static_cast<std::size_t>(std::max(0, static_cast<int>(chosen_) - notches));
                              }});

        Rect area = rect.inset(gap);
        Rect search_row = area.cut_top(56, 8);
        if (!query_.empty()) {
            ui::button(canvas, search_row.cut_right(56, 8),
                       {.control = {.id = "reference/clear",
                                    .action = [this] { query_.clear(); },
                                    .tip = words()("reference.clear")},
                        .icon = "close"});
        }
        ui::text_field(canvas, search_row, {"reference/search", query_, words()("reference.search"), longest_question});
        ui::fitted_button_row(canvas, area.cut_top(50, 10), chapter_buttons(), 6);
        const auto [first, last] = ui::pager(canvas, area.cut_bottom(48, 8).inset(120, 0), "reference/page", page_,
                                             articles.size(), articles_a_page, parchment);
        const std::vector<Rect> rows = area.rows(articles_a_page, 4);
        for (std::size_t at = first; at < last; ++at) {
            const bool chosen = at == chosen_;
            const bool pointed =
                canvas.control(rows[at - first], {path("article", articles[at]->id), [this, at] { chosen_ = at; }});
            canvas.panel(rows[at - first], {.fill = chosen    ? parchment
                                                    : pointed ? edge
                                                              : plum.faded(0.6F),
                                            .radius = 8});
            Rect row = rows[at - first].inset(12, 2);
            if (chapter_ != text::rules_chapter || !query_.empty())
                canvas.text(row.cut_right(170, 6), articles[at]->kind,
                            plain(text_size::small, chosen ? faint_ink : mist, Align::right));
            canvas.text(row, articles[at]->title, strong(text_size::lead, chosen ? ink : parchment));
        }
    }

    App& app_;
    std::vector<Volume> volumes_;
    std::size_t open_ = 0;
    std::string_view chapter_ = text::rules_chapter;
    std::string query_;
    std::string searched_;
    std::size_t chosen_ = 0;  // among those listed
    std::size_t page_ = 0;
    std::size_t shown_page_ = 0;
    bool just_opened_ = true;
};

}  // namespace

std::unique_ptr<Screen> make_reference_page(App& app, const play::SharedContent& in_play, RuleId refusal) {
    return std::make_unique<ReferencePage>(app, in_play, refusal);
}

bool is_reference(const Screen& screen) {
    return dynamic_cast<const ReferencePage*>(&screen) != nullptr;
}

RuleId rule_pointed_at(const Canvas& canvas) {
    for (const ui::Node& node : canvas.nodes()) {
        const Control* control = node.control();
        if (control != nullptr && canvas.hovers(control->id) && !control->refusal.empty()) return control->rule;
    }
    return {};
}

}  // namespace gamenight::shell
