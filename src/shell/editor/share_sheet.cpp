#include "shell/editor/share_sheet.hpp"

#include "shell/dialog.hpp"
#include "shell/editor/design_archive.hpp"
#include "text/loose_words.hpp"

#include <cctype>

namespace gamenight::shell {

void ShareSheet::draw(Canvas& canvas, const Rect& area, const std::string& about_printing) {
    const Words& words = app_.words();
    const std::vector<Rect> halves = area.columns(2, 28);
    Rect room = draw_half(canvas, halves[0], "box", "share.export", words("share.export.about"));
    ui::button(
        canvas, room.cut_bottom(64),
        {{"share/export", [this] { save_archive(); }, refusal()}, words("share.export.save"), "folder", Tone::lit});

    room = draw_half(canvas, halves[1], "deck", "share.print", about_printing);
    const Callback print = [this] { maker_ = std::make_unique<PdfMaker>(print_(saves_ink_), paper_, app_.pictures()); };
    ui::button(canvas, room.cut_bottom(64, 24),
               {{"share/print", print, refusal()}, words("share.print.save"), "folder", Tone::lit});
    const auto option = [&](const std::string& id, auto& chosen, auto value) {
        return Button{.control = {path("share", id), [&chosen, value] { chosen = value; }},
                      .label = words("share.print." + id),
                      .tone = chosen_if(chosen == value)};
    };
    ui::button_row(canvas, room.cut_bottom(56, 10),
                   {option("colour", saves_ink_, false), option("low-ink", saves_ink_, true)});
    ui::button_row(canvas, room.cut_bottom(56),
                   {option("a4", paper_, Paper::a4), option("letter", paper_, Paper::letter)});
    if (!maker_) return;
    Rect box = draw_dialog(canvas, "share/progress", words("share.print.making"), 720, 290, [] {});
    ui::button(canvas, box.cut_bottom(60).cut_right(240),
               {{"share/cancel", [this] { cancel(); }}, words("lab.study.cancel"), "close"});
    Rect bar = box.cut_top(24);
    canvas.panel(bar, well);
    canvas.panel(bar.cut_left(std::max(20.0F, bar.w * static_cast<float>(maker_->progress()))),
                 {.fill = parchment, .radius = well.radius});
}

Rect ShareSheet::draw_half(Canvas& canvas, Rect area, std::string_view icon, std::string_view phrase,
                           const std::string& about) const {
    canvas.panel(area, well);
    area = area.inset(48, 36);
    canvas.icon(area.cut_top(84, 12).square(), icon, mist);
    canvas.text(area.cut_top(52, 12), app_.words()(phrase), title(text_size::large, parchment, Align::centre));
    canvas.text(area.cut_top(220, 12), about,
                {text_size::lead, parchment_dark, ui::Face::regular, Align::centre, true});
    return area;
}

std::string ShareSheet::refusal() const {
    return edited_.faults().empty() ? "" : app_.words()("share.has-fault");
}

/// The name's letters and digits, and then the id, which keeps it from being empty or a name that a system reserves.
std::string ShareSheet::file_stem() const {
    std::string name = text::plain_word(app_.words()(edited_.name()));
    std::erase_if(name, [](unsigned char each) { return each < 0x80 && each != '-' && std::isalnum(each) == 0; });
    return name + (name.empty() ? "" : "-") + edited_.design().id;
}

void ShareSheet::save_archive() {
    try {
        edited_.finish_change();
        app_.save_file(file_stem() + ".zip", archive_of(app_.library(), edited_.design()));
    } catch (const std::runtime_error& error) {
        app_.warn(app_.words()("share.failed", {{"cause", first_faults(error.what(), app_.words())}}));
    }
}

ui::Tick ShareSheet::tick() {
    if (!maker_) return {};
    try {
        if (!maker_->is_done()) {
            maker_->draw_next();
            return {true, ui::Time(1)};
        }
        app_.save_file(file_stem() + ".pdf", maker_->pdf());
    } catch (const std::runtime_error& error) {
        app_.warn(app_.words()("share.failed", {{"cause", error.what()}}));
    }
    maker_.reset();
    return {.changed = true};
}

}  // namespace gamenight::shell
