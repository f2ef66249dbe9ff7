#include "games/wilds/lab/editor/design_list.hpp"
#include "games/wilds/lab/editor/printout.hpp"
#include "games/wilds/lab/editor/sheets.hpp"
#include "games/wilds/lab/pages.hpp"
#include "games/wilds/lab/parts.hpp"
#include "platform/paths.hpp"
#include "shell/dialog.hpp"
#include "shell/editor/share_sheet.hpp"

namespace gamenight::wilds::screens {
namespace {

std::unique_ptr<DesignSheet> make_design_sheet(Form& form) {
    switch (kind_of(form.edited().design())) {
        case DesignKind::giant: return make_giant_sheet(form);
        case DesignKind::box: return make_box_sheet(form);
        default: return make_deck_sheet(form);
    }
}

/// The last part of every design.
constexpr std::string_view share_part = "share";

struct OpenDesign {
    OpenDesign(App& app, storage::Design design)
        : edited(app, std::move(design)), share(app, edited, [this, &app](bool saves_ink) {
              const std::string box = kind_of(edited.design()) == DesignKind::box ? edited.design().id : "";
              return printout_of(app.library().content(Wilds::id, box), edited.design(), saves_ink, app.words());
          }) {}

    EditedDesign edited;
    ShareSheet share;
    Form form{edited};
    std::unique_ptr<DesignSheet> sheet = make_design_sheet(form);
    std::string part = sheet->parts().front();
};

/// The library, or the design that has been opened from it.
class EditPage : public LabPage {
public:
    explicit EditPage(Workbench& bench)
        : bench_(bench), library_(bench.app, [this](storage::Design design, const std::string& former) {
              open(std::move(design), former);
          }) {}

    bool shows_choices() const override { return false; }

    void build(Canvas& canvas, Rect area) override {
        canvas.panel(area, dark_panel);
        area = area.inset(16);
        if (!open_) return library_.draw(canvas, area);
        draw_header(canvas, area.cut_top(60, 10));
        canvas.panel(area.cut_top(2, gap), {.fill = edge});
        draw_status(canvas, area.cut_bottom(56, 12));
        open_->part == share_part ? open_->share.draw(canvas, area) : open_->sheet->build(canvas, area, open_->part);
        open_->form.draw_menu(canvas);
        if (question_) draw_confirmation(canvas);
    }

    ui::Tick tick(ui::Time now) override {
        if (!open_) return {};
        ui::Tick all = open_->edited.tick(now);
        all.merge(open_->share.tick());
        return all;
    }

    bool step_back() override {
        if (!open_) return false;
        if (!std::exchange(question_, std::nullopt) && !open_->form.close_menu() && !open_->share.cancel() && lets_go())
            open_.reset();
        return true;
    }

    bool lets_go() override {
        if (!open_) return true;
        open_->edited.finish_change();
        if (!open_->edited.faults().empty()) question_ = Question::abandon;
        return open_->edited.faults().empty();
    }

    bool take_picture(const std::filesystem::path& file) override {
        if (!open_) library_.start_giant();
        if (!open_) return true;
        open_->form.close_menu();
        if (open_->part == share_part) open_->part = open_->sheet->parts().front();
        open_->edited.change([&] { open_->part = open_->sheet->take_picture(file, open_->part); })();
        return true;
    }

private:
    enum class Question : std::uint8_t { abandon, discard };

    const Words& words() const { return bench_.words(); }

    void open(storage::Design design, const std::string& former) {
        bench_.choose(design, former);
        open_.emplace(bench_.app, std::move(design));
    }

    void draw_header(Canvas& canvas, Rect row) {
        EditedDesign& edited = open_->edited;
        ui::button(canvas, row.cut_left(170, gap),
                   {{"edit/done", [this] { step_back(); }}, words()("editor.done"), "check", Tone::lit});
        open_->form.name(canvas, row.cut_left(440, 2 * gap), edited.subject());
        Rect tools = row.cut_right(3 * 60 + 16, 2 * gap);
        std::vector<Button> tabs;
        std::vector<std::string> parts = open_->sheet->parts();
        parts.emplace_back(share_part);
        tabs.reserve(parts.size());
        for (const std::string& part : parts) {
            tabs.push_back({.control = {path("edit/part", part), [this, part] { open_->part = part; }},
                            .label = words()("editor.part." + part),
                            .tone = chosen_if(part == open_->part)});
        }
        ui::fitted_button_row(canvas, row, std::move(tabs), 8);
        const auto tool = [&](const std::string& id, const char* icon, Callback action, ui::Key key) {
            const Rect place = tools.cut_left(60, 8);
            if (key) canvas.shortcut(path("edit/key", id), key, action);
            ui::button(
                canvas, place,
                {.control = {.id = path("edit", id), .action = std::move(action), .tip = words()("editor." + id)},
                 .icon = icon});
        };
        tool("undo", "undo", edited.can_undo() ? [&edited] { edited.undo(); } : Callback(), ui::ctrl({'z'}));
        tool("redo", "redo", edited.can_redo() ? [&edited] { edited.redo(); } : Callback(), ui::ctrl({'y'}));
        tool("discard", "trash", [this] { question_ = Question::discard; }, {});
    }

    void draw_status(Canvas& canvas, Rect row) {
        EditedDesign& edited = open_->edited;
        const bool is_stored = edited.faults().empty();
        const std::vector<Fault>& faults = is_stored ? edited.warnings() : edited.faults();
        std::string line = words()("editor.stored", {{"file", platform::to_utf8(edited.design().pack.file)}});
        if (!faults.empty()) {
            // Without the line, which is the stored version's.
            const std::string cause = Fault{.path = faults[0].path, .cause = faults[0].cause}.message();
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

    void draw_confirmation(Canvas& canvas) {
        const bool discards = question_ == Question::discard;
        const std::string phrase = discards ? "editor.discard" : "editor.abandon";
        const Callback agree = [this, discards] {
            question_.reset();
            if (!discards) remove_draft(open_->edited.design());
            if (!discards || discard()) open_.reset();
        };
        draw_question(canvas, {"edit/question",
                               words()(phrase),
                               words()(phrase + "-about"),
                               {{"edit/question/no", [this] { question_.reset(); }}, words()("editor.keep-editing")},
                               {{"edit/question/yes", agree}, words()(phrase), "trash"}});
    }

    /// Not if another pack needs it.
    bool discard() {
        open_->edited.finish_change();
        const storage::Design& design = open_->edited.design();
        play::Packs rest = bench_.app.library().user_packs();
        std::erase_if(rest, [&](const play::SharedPack& pack) { return pack->file == design.pack.file; });
        try {
            play::ContentLibrary without = bench_.app.library().with_user_packs(std::move(rest));
            discard_design(design);
            bench_.app.change_library(std::move(without));
            return true;
        } catch (const std::runtime_error& error) {
            bench_.app.warn(words()("editor.not-discarded", {{"cause", first_faults(error.what(), words())}}));
            return false;
        }
    }

    Workbench& bench_;
    DesignLibrary library_;
    std::optional<OpenDesign> open_;
    std::optional<Question> question_;
};

}  // namespace

std::unique_ptr<LabPage> make_edit_page(Workbench& bench) {
    return std::make_unique<EditPage>(bench);
}

}  // namespace gamenight::wilds::screens
