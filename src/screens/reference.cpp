#include "screens/reference.hpp"

#include "formats/rulebook.hpp"
#include "screens/kilta/cards.hpp"
#include "screens/page.hpp"
#include "screens/wilds/pieces.hpp"
#include "text/reference.hpp"

namespace gamenight::screens {
namespace {

using text::Article;
using text::Chapter;

constexpr std::size_t articles_a_page = 11;
constexpr Colour our_own_red = rgb(0x8a3b2a);

constexpr auto reference_chapters = std::to_array<text::Spelling<Chapter>>(
    {{"rules", Chapter::rules}, {"cards", Chapter::cards}, {"giants", Chapter::giants}, {"signs", Chapter::signs}});

/// One game's part of the reference.
struct Volume {
    std::string id;
    std::string_view name;
    session::AnyBox box;
    text::Reference articles{};
};

void draw_paragraphs(Canvas& canvas, Rect area, const std::vector<Article::Paragraph>& paragraphs, const Words& words) {
    constexpr float margin = 40;
    constexpr float spacing = 18;
    const auto mark_as_ours = [&](const Rect& place) {
        canvas.icon({place.x, place.y + 4, 26, 26}, "star", our_own_red);
    };
    if (std::ranges::any_of(paragraphs, &Article::Paragraph::ours)) {
        Rect legend = area.cut_bottom(34, gap);
        mark_as_ours(legend.cut_left(margin));
        canvas.text(legend, words("reference.ours"), {22, our_own_red, ui::Face::italic});
    }
    const TextStyle style{.size = 32, .colour = ink, .from_top = true};
    const auto height_of = [&](const Article::Paragraph& paragraph) {
        return canvas.height_of(paragraph.text, style, area.w - (paragraph.ours ? margin : 0)) + spacing;
    };
    float wanted = 1;
    for (const Article::Paragraph& paragraph : paragraphs) wanted += height_of(paragraph);
    const float share = std::min(1.0F, area.h / wanted);
    for (const Article::Paragraph& paragraph : paragraphs) {
        Rect place = area.cut_top(height_of(paragraph) * share - spacing, spacing);
        if (paragraph.ours) mark_as_ours(place.cut_left(margin));
        canvas.text(place, paragraph.text, style);
    }
}

class ReferencePage : public Screen {
public:
    ReferencePage(App& app, const std::optional<session::AnyBox>& in_play, RuleId refusal)
        : app_(app),
          volumes_{
              {{"kilta", "Kilta", app.shelf().box<Kilta>()}, {"wilds", "Leviathan Wilds", app.shelf().box<Wilds>()}}} {
        if (in_play) {
            open_ = in_play->index();
            volume().box = *in_play;
        }
        for (Volume& each : volumes_) {
            const text::Rulebook book =
                formats::read_rulebook(session::resource_folder() / "data" / "rules" / (each.id + ".json"));
            each.articles =
                std::visit([&](const auto& box) { return make_reference(book, box->content, words()); }, each.box);
        }
        if (const Article* article = article_on(volume().articles, refusal)) {
            const std::vector<const Article*> rules = listed();
            chosen_ = static_cast<std::size_t>(std::ranges::find(rules, article) - rules.begin());
        }
    }

    void back() override { app_.go_back(); }

    void build(Canvas& canvas) override {
        auto [body, footer] = draw_page(canvas, app_, words()("reference.title"));
        ui::button_row(canvas, footer.cut_right(760), volume_buttons(), gap);
        if (std::exchange(searched_, query_) != query_) chosen_ = 0;
        const std::vector<const Article*> articles = listed();
        draw_index(canvas, body.cut_left(580, gap), articles);
        if (articles.empty()) return draw_empty_page(canvas, body, "book", words()("reference.nothing"));
        draw_article(canvas, body, *articles[chosen_]);
        if (std::exchange(just_opened_, false)) canvas.focus("reference/search");
    }

private:
    const Words& words() const { return app_.words(); }
    Volume& volume() { return volumes_[open_]; }

    std::vector<const Article*> listed() {
        std::vector<const Article*> articles = search(volume().articles, query_);
        if (query_.empty()) std::erase_if(articles, [&](const Article* each) { return each->chapter != chapter_; });
        return articles;
    }

    void turn_to(std::size_t volume, Chapter chapter) {
        open_ = volume;
        chapter_ = chapter;
        chosen_ = 0;
    }

    std::vector<Button> volume_buttons() {
        std::vector<Button> buttons;
        for (std::size_t at = 0; at < volumes_.size(); ++at) {
            std::string label(volumes_[at].name);
            if (!query_.empty()) label += " (" + std::to_string(search(volumes_[at].articles, query_).size()) + ")";
            buttons.push_back(
                {.control = {path("reference", volumes_[at].id), [this, at] { turn_to(at, Chapter::rules); }},
                 .label = label,
                 .tone = chosen_if(at == open_)});
        }
        return buttons;
    }

    std::vector<Button> chapter_buttons() {
        std::vector<Button> buttons;
        for (const auto& each : reference_chapters) {
            if (std::ranges::count(volume().articles, each.value, &Article::chapter) == 0) continue;
            const Action open = [this, chapter = each.value] {
                query_.clear();
                turn_to(open_, chapter);
            };
            buttons.push_back({.control = {path("reference", each.word), open},
                               .label = words()("reference.chapter." + std::string(each.word)),
                               .tone = chosen_if(query_.empty() && each.value == chapter_)});
        }
        return buttons;
    }

    void draw_index(Canvas& canvas, const Rect& rect, const std::vector<const Article*>& articles) {
        canvas.panel(rect, dark_panel);
        // The page follows the chosen article, so whatever turns the page chooses its first.
        if (page_ != shown_page_) chosen_ = page_ * articles_a_page;
        chosen_ = std::min(chosen_, std::max<std::size_t>(1, articles.size()) - 1);
        shown_page_ = page_ = chosen_ / articles_a_page;
        canvas.control(rect, {.id = "reference/index", .wheel = [this](float notches, Point) {
                                  chosen_ = notches < 0 ? chosen_ + 1 : std::max<std::size_t>(1, chosen_) - 1;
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
        ui::text_field(canvas, search_row, "reference/search", query_, words()("reference.search"));
        ui::button_row(canvas, area.cut_top(50, 10), chapter_buttons(), 6);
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
            if (chapter_ != Chapter::rules || !query_.empty())
                canvas.text(row.cut_right(170, 6), articles[at]->kind,
                            plain(20, chosen ? faint_ink : mist, Align::right));
            canvas.text(row, articles[at]->title, strong(24, chosen ? ink : parchment));
        }
    }

    void draw_article(Canvas& canvas, const Rect& rect, const Article& article) {
        canvas.panel(rect, light_panel);
        Rect area = rect.inset(36, 26);
        const auto* picture = std::get_if<std::string>(&article.figure);
        if (picture == nullptr) draw_card_figure(canvas, area.cut_right(380, 30).cut_top(560), article.figure);
        Rect heading = area.cut_top(120, 22);
        if (picture != nullptr && !canvas.art(*picture, "").empty()) {
            const bool is_scene = article.id.starts_with("giant/");
            const Rect frame = is_scene ? area.cut_top(380, 22) : heading.cut_left(heading.h, 24);
            canvas.panel(frame, {.fill = plum, .radius = radius});
            canvas.picture(is_scene ? frame : frame.inset(gap),
                           {*picture, is_scene ? Fit::cover : Fit::contain, ui::white, is_scene ? radius : 0});
        }
        canvas.text(heading.cut_bottom(40), article.kind, {24, faint_ink, ui::Face::italic});
        canvas.text(heading, article.title, title(52, ink));
        draw_paragraphs(canvas, area, article.paragraphs, words());
    }

    void draw_card_figure(Canvas& canvas, const Rect& rect, const Article::Figure& figure) {
        canvas.panel(rect.inset(-6), {.fill = plum, .radius = radius + 6});
        if (const auto* card = std::get_if<kilta::CardId>(&figure))
            return draw_large_card(canvas, rect, std::get<session::SharedBox<Kilta>>(volume().box)->content, *card,
                                   words());
        const wilds::Content& content = std::get<session::SharedBox<Wilds>>(volume().box)->content;
        draw_item(canvas, rect, item_of(content.skills[std::get<wilds::SkillId>(figure)], words()));
    }

    App& app_;
    std::array<Volume, 2> volumes_;  // in the order of AnyBox
    std::size_t open_ = 0;
    Chapter chapter_ = Chapter::rules;
    std::string query_;
    std::string searched_;
    std::size_t chosen_ = 0;  // among those listed
    std::size_t page_ = 0;
    std::size_t shown_page_ = 0;
    bool just_opened_ = true;
};

}  // namespace

std::unique_ptr<Screen> make_reference_page(App& app, const std::optional<session::AnyBox>& in_play, RuleId refusal) {
    return std::make_unique<ReferencePage>(app, in_play, refusal);
}

bool is_reference(const Screen& screen) {
    return dynamic_cast<const ReferencePage*>(&screen) != nullptr;
}

RuleId rule_pointed_at(const Canvas& canvas) {
    for (const ui::Node& node : canvas.nodes()) {
        const auto* control = std::get_if<Control>(&node.look);
        if (control != nullptr && canvas.hovers(control->id) && !control->refusal.empty()) return control->rule;
    }
    return {};
}

}  // namespace gamenight::screens
