#pragma once

#include "shell/editor/edited_design.hpp"
#include "shell/editor/printing.hpp"

namespace gamenight::shell {

/// Exports a design as one file, or prints it.
class ShareSheet {
public:
    using Print = std::function<Printout(bool saves_ink)>;

    ShareSheet(App& app, EditedDesign& edited, Print print) : app_(app), edited_(edited), print_(std::move(print)) {}

    void draw(Canvas& canvas, const Rect& area, const std::string& about_printing);
    ui::Tick tick();
    /// Returns whether a PDF was being made.
    bool cancel() { return std::exchange(maker_, nullptr) != nullptr; }

private:
    Rect draw_half(Canvas& canvas, Rect area, std::string_view icon, std::string_view phrase,
                   const std::string& about) const;
    std::string refusal() const;
    void save_archive();
    std::string file_stem() const;

    App& app_;
    EditedDesign& edited_;
    Print print_;
    Paper paper_ = Paper::a4;
    bool saves_ink_ = false;
    std::unique_ptr<PdfMaker> maker_;
};

}  // namespace gamenight::shell
