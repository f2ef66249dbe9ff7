#include "shell/editor/design_editor.hpp"

#include <ranges>

#include "json/packs.hpp"
#include "platform/paths.hpp"
#include "shell/app.hpp"
#include "shell/dialog.hpp"
#include "shell/fitted_text.hpp"
#include "shell/message.hpp"
#include "shell/picture_refusal.hpp"
#include "text/loose_words.hpp"
#include "ui/picture_file.hpp"

namespace gamenight::shell {
namespace {

/// The last part of every design.
constexpr std::string_view share_part = "share";

}  // namespace

std::string DesignSheet::label_of(const std::string& key) const {
    for (const std::string stem : {"editor.", "editor.part.", "editor.step.", "editor.trigger.", "editor.rule."}) {
        if (words().has(stem + key)) return words()(stem + key);
    }
    return key;
}

std::string DesignSheet::place_of(const std::string& path) const {
    const storage::Design& design = edited().design();
    text::Names parts;
    for (const auto piece : std::views::split(path, '.')) {
        const std::string part(piece.begin(), piece.end());
        const std::string key = part.substr(0, part.find('['));
        const std::string item = key == part ? "" : part.substr(key.size() + 1, part.size() - key.size() - 2);
        if (key == design.list && item == design.id) continue;
        const auto defined = place_of_id(design.pack.document.find(key), item);
        const std::string name = defined ? form().text_at(edited().root()[key][*defined]["name"]) : "";
        parts.push_back(!name.empty() ? name
                        : defined     ? label_of(key) + ' ' + std::to_string(*defined + 1)
                                      : label_of(key) + (item.empty() ? "" : ' ' + item));
    }
    return text::join(parts, " › ");
}

Rect DesignSheet::cut_preview(Canvas& canvas, Rect& area) const {
    Rect stand = area.cut_right(440, 28);
    canvas.panel(stand, well);
    stand = stand.inset(24, 14);
    form_.picture_button(canvas, stand.cut_bottom(56, 20));
    return stand.centred(stand.w, 570);
}

DesignEditor::DesignEditor(App& app, storage::Design design, const MakeSheet& make_sheet, const Print& print)
    : app_(app),
      edited_(app, std::move(design)),
      share_(app, edited_, [this, print](bool saves_ink) { return print(edited_.design(), saves_ink); }),
      sheet_(make_sheet(form_)),
      part_(sheet_->parts().front()) {}

void DesignEditor::build(Canvas& canvas, Rect area) {
    draw_header(canvas, area.cut_top(60, 10));
    canvas.panel(area.cut_top(2, gap), {.fill = edge});
    draw_status(canvas, area.cut_bottom(56, 12));
    part_ == share_part ? share_.draw(canvas, area, sheet_->about_printing()) : sheet_->build(canvas, area, part_);
    form_.draw_menu(canvas);
    if (question_) draw_confirmation(canvas);
}

ui::Tick DesignEditor::tick(ui::Time now) {
    ui::Tick all = edited_.tick(now);
    all.merge(share_.tick());
    return all;
}

void DesignEditor::step_back() {
    is_closed_ = !std::exchange(question_, std::nullopt) && !form_.close_menu() && !share_.cancel() &&
                 !sheet_->step_back(part_) && lets_go();
}

bool DesignEditor::lets_go() {
    edited_.finish_change();
    if (!edited_.faults().empty()) question_ = Question::abandon;
    return edited_.faults().empty();
}

void DesignEditor::take_picture(const std::filesystem::path& file) {
    form_.close_menu();
    if (part_ == share_part) part_ = sheet_->parts().front();
    edited_.change([&] { part_ = sheet_->take_picture(file, part_); })();
}

void DesignEditor::draw_header(Canvas& canvas, Rect row) {
    ui::button(canvas, row.cut_left(170, gap),
               {{"edit/done", [this] { is_closed_ = lets_go(); }}, words()("editor.done"), "check", Tone::lit});
    form_.name(canvas, row.cut_left(440, 2 * gap), edited_.subject());
    Rect tools = row.cut_right(3 * 60 + 16, 2 * gap);
    std::vector<Button> tabs;
    std::vector<std::string> parts = sheet_->parts();
    parts.emplace_back(share_part);
    tabs.reserve(parts.size());
    for (const std::string& part : parts) {
        tabs.push_back({.control = {path("edit/part", part), [this, part] { part_ = part; }},
                        .label = words()("editor.part." + part),
                        .tone = chosen_if(part == part_)});
    }
    ui::fitted_button_row(canvas, row, std::move(tabs), 8);
    const auto tool = [&](const std::string& id, const char* icon, Callback action, ui::Key key) {
        const Rect place = tools.cut_left(60, 8);
        if (key) canvas.shortcut(path("edit/key", id), key, action);
        ui::button(canvas, place,
                   {.control = {.id = path("edit", id), .action = std::move(action), .tip = words()("editor." + id)},
                    .icon = icon});
    };
    tool("undo", "undo", edited_.can_undo() ? [this] { edited_.undo(); } : Callback(), ui::ctrl({'z'}));
    tool("redo", "redo", edited_.can_redo() ? [this] { edited_.redo(); } : Callback(), ui::ctrl({'y'}));
    tool("discard", "trash", [this] { question_ = Question::discard; }, {});
}

void DesignEditor::draw_status(Canvas& canvas, Rect row) {
    const bool is_stored = edited_.faults().empty();
    const std::vector<Fault>& faults = is_stored ? edited_.warnings() : edited_.faults();
    std::string line = words()("editor.stored", {{"file", platform::to_utf8(edited_.design().pack.file)}});
    if (!faults.empty()) {
        // Without the line, which is the stored version's.
        const std::string cause =
            Fault{.path = sheet_->place_of(faults[0].path), .cause = words().translated("cause.", faults[0].cause)}
                .message();
        line = words()(is_stored ? "editor.stored-but" : "editor.not-stored", {{"cause", cause}});
        if (faults.size() > 1) line += ' ' + words()("app.more-faults", {{"n", count_of(faults) - 1}});
    }
    canvas.panel(row, is_stored ? well : Panel{.fill = warning, .radius = well.radius});
    row = row.inset(16, 3);
    const Colour colour = faults.empty() ? mist : ui::white;
    canvas.icon(row.cut_left(28, gap).square(), faults.empty() ? "check" : "warning",
                faults.empty() ? win_green : colour);
    draw_elided(canvas, row, std::move(line), plain(text_size::body, colour));
}

void DesignEditor::draw_confirmation(Canvas& canvas) {
    const bool discards = question_ == Question::discard;
    const std::string phrase = discards ? "editor.discard" : "editor.abandon";
    const Callback agree = [this, discards] {
        question_.reset();
        if (!discards) remove_draft(edited_.design());
        if (!discards || discard()) is_closed_ = true;
    };
    Confirmation question{"edit/question",
                          words()(discards ? phrase : "editor.faulty"),
                          words()(phrase + "-about"),
                          {{"edit/question/no", [this] { question_.reset(); }}, words()("editor.keep-editing")},
                          {{"edit/question/yes", agree}, words()(phrase), "trash"}};
    if (!discards)
        question.between = {{"edit/question/draft", [this] { is_closed_ = true; }}, words()("editor.keep-draft")};
    draw_question(canvas, std::move(question));
}

/// Not if another pack needs it.
bool DesignEditor::discard() {
    edited_.finish_change();
    const storage::Design& design = edited_.design();
    play::Packs rest = app_.library().user_packs();
    std::erase_if(rest, [&](const play::SharedPack& pack) { return pack->file == design.pack.file; });
    try {
        play::ContentLibrary without = app_.library().with_user_packs(std::move(rest));
        discard_design(design);
        app_.change_library(std::move(without));
        return true;
    } catch (const std::runtime_error& error) {
        app_.warn(words()("editor.not-discarded", {{"cause", first_faults(error.what(), words())}}));
        return false;
    }
}

void draw_design_tile(Canvas& canvas, Rect rect, const DesignTile& tile, Callback open, Callback copy,
                      const Words& words) {
    canvas.panel(rect, {.fill = plum.faded(0.6F), .radius = radius, .border = tile.design ? mist : Colour{}});
    rect = rect.inset(12);
    std::vector<Button> buttons;
    if (tile.design) {
        const bool has_draft = storage::has_draft(*tile.design);
        buttons.push_back({{path("edit/open", tile.id), std::move(open)},
                           words(has_draft ? "editor.draft" : "lab.tab.edit"),
                           has_draft ? "warning" : "pencil",
                           Tone::lit});
    }
    buttons.push_back({{path("edit/copy", tile.id), std::move(copy)}, words("editor.copy"), "copy"});
    ui::button_row(canvas, rect.cut_bottom(52, 6), std::move(buttons), 8);
    draw_elided(canvas, rect.cut_bottom(48, 4), tile.name, title(text_size::heading, parchment, Align::centre));
    tile.draw_picture(rect);
}

std::string name_for_copy(const std::vector<DesignTile>& tiles, const std::string& stem) {
    std::string name = stem;
    for (int number = 2; std::ranges::count(tiles, name, &DesignTile::name) > 0; ++number)
        name = stem + ' ' + std::to_string(number);
    return name;
}

std::optional<storage::Design> make_design(App& app,
                                           const std::function<storage::Design(const std::filesystem::path&)>& make) {
    try {
        if (app.pack_folder()) return make(*app.pack_folder());
        app.warn(app.words()("editor.no-folder"));
    } catch (const std::system_error& error) {
        app.warn(app.words()("editor.unwritten", {{"cause", error.what()}}));
    }
    return std::nullopt;
}

bool take_as_picture(App& app, const std::filesystem::path& file, const Callback& take) {
    constexpr std::array photo_endings{".png", ".jpg", ".jpeg", ".svg", ".gif", ".heic", ".webp", ".bmp", ".tiff"};
    const bool is_named_so =
        std::ranges::count(photo_endings, text::plain_word(platform::to_utf8(file.extension()))) > 0;
    if (!is_named_so && !ui::PictureFile::read(file)) return false;
    const auto refusal = picture_refusal(file, app.words());
    refusal ? app.warn(*refusal) : take();
    return true;
}

}  // namespace gamenight::shell
