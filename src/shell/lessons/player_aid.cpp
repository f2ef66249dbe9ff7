#include "shell/lessons/player_aid.hpp"

#include "shell/editor/printing.hpp"

namespace gamenight::shell {

namespace {

/// It fits within the margins of both A4 and Letter.
constexpr Point aid_millimetres{186, 255};

void draw_aid_section(Canvas& canvas, Rect& column, const text::Article& section) {
    Rect heading = column.cut_top(46, 4);
    const Rect sign = heading.cut_left(46, 12);
    canvas.panel(sign, {.fill = plum, .radius = 8});
    canvas.picture(sign.inset(6), {canvas.art(section.figure.name, "")});
    canvas.text(heading, section.title, title(text_size::heading, ink));
    for (const text::Article::Paragraph& paragraph : section.paragraphs)
        canvas.paragraph(column, paragraph.text, plain(text_size::lead, ink), 10);
    column.cut_top(16);
}

void draw_aid(Canvas& canvas, const std::string& name, const text::Reference& sections) {
    Rect area = canvas.bounds().inset(10);
    canvas.text(area.cut_top(90, 4), name, title(text_size::display, ink, Align::centre));
    canvas.panel(area.cut_top(2, 22), {.fill = faint_ink});
    std::vector<Rect> columns = area.columns(2, 40);
    for (std::size_t at = 0; at < sections.size(); ++at)
        draw_aid_section(canvas, columns[2 * at / sections.size()], sections[at]);
}

}  // namespace

void save_player_aid(App& app, const GameScreens& game) {
    text::Reference sections = reference_of(game.module(), *app.library().content(game.id()), app.words());
    std::erase_if(sections, [](const text::Article& each) { return each.chapter != text::aid_chapter; });
    PdfMaker maker({.pages = {{aid_millimetres, [&](Canvas& canvas) { draw_aid(canvas, game.name(), sections); }}}},
                   Paper::a4, {});
    maker.draw_next();
    app.save_file(game.id() + "-aid.pdf", maker.pdf());
}

}  // namespace gamenight::shell
