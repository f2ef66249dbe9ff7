#include "shell/reference/article.hpp"

namespace gamenight::shell {
namespace {

using text::Article;

constexpr Colour our_own_red = rgb(0x8a3b2a);

void draw_paragraphs(Canvas& canvas, Rect area, const std::vector<Article::Paragraph>& paragraphs, const Words& words) {
    constexpr float margin = 40;
    constexpr float spacing = 18;
    const auto mark_as_ours = [&](const Rect& place) {
        canvas.icon({place.x, place.y + 4, 26, 26}, "star", our_own_red);
    };
    if (std::ranges::any_of(paragraphs, &Article::Paragraph::ours)) {
        Rect legend = area.cut_bottom(34, gap);
        mark_as_ours(legend.cut_left(margin));
        canvas.text(legend, words("reference.ours"), {text_size::body, our_own_red, ui::Face::italic});
    }
    const TextStyle style{.size = text_size::heading, .colour = ink, .from_top = true};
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

}  // namespace

void draw_article(Canvas& canvas, const Rect& rect, const Article& article, const GameScreens& game,
                  const play::GameContent& content, const Words& words) {
    canvas.panel(rect, light_panel);
    Rect area = rect.inset(36, 26);
    using Kind = Article::Figure::Kind;
    const auto& [figure, kind, stand_in] = article.figure;
    const std::string picture = canvas.art(figure, canvas.art(stand_in, ""));
    if (kind == Kind::card) {
        const Rect card = area.cut_right(380, 30).cut_top(560);
        canvas.panel(card.inset(-6), {.fill = plum, .radius = radius + 6});
        game.draw_card(canvas, card, content, figure, words);
    }
    Rect heading = area.cut_top(120, 22);
    if (kind != Kind::card && !picture.empty()) {
        const bool is_scene = kind == Kind::painting;
        const Rect frame = is_scene ? area.cut_top(380, 22) : heading.cut_left(heading.h, 24);
        canvas.panel(frame, {.fill = plum, .radius = radius});
        canvas.picture(is_scene ? frame : frame.inset(gap),
                       {picture, is_scene ? Fit::cover : Fit::contain, ui::white, is_scene ? radius : 0});
    }
    canvas.text(heading.cut_bottom(40), article.kind, {text_size::lead, faint_ink, ui::Face::italic});
    canvas.text(heading, article.title, title(text_size::headline, ink));
    draw_paragraphs(canvas, area, article.paragraphs, words);
}

}  // namespace gamenight::shell
