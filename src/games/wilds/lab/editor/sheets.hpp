#pragma once

#include "games/wilds/lab/editor/designs.hpp"
#include "games/wilds/lab/editor/step_form.hpp"
#include "games/wilds/screens/common.hpp"
#include "shell/editor/form.hpp"

namespace gamenight::wilds::screens {

/// The editor of one kind of design.
class DesignSheet {
public:
    explicit DesignSheet(Form& form) : form_(form) {}
    DesignSheet(const DesignSheet&) = delete;
    DesignSheet& operator=(const DesignSheet&) = delete;
    virtual ~DesignSheet() = default;

    /// The first is shown at first. Each is also the end of its label's key.
    virtual std::vector<std::string> parts() const = 0;
    virtual void build(Canvas& canvas, Rect area, std::string_view part) = 0;

    /// Gives a picture to what `part` shows. Returns the part to show next.
    virtual std::string take_picture(const std::filesystem::path& file, std::string_view part) = 0;

protected:
    Form& form() const { return form_; }
    EditedDesign& edited() const { return form_.edited(); }
    const Words& words() const { return form_.words(); }

    /// As of the last version that was stored.
    const Content& content() const { return play::content_of<Wilds>(*edited().library().content(Wilds::id, box_id())); }

    void set_art(const JsonCursor& definition, const std::filesystem::path& file) const {
        if (definition.present()) definition["art"].set(add_picture(edited().design(), file));
    }

    /// Cuts off the right of `area`, offers there to choose a picture, and returns the place for a card.
    Rect cut_preview(Canvas& canvas, Rect& area) const {
        Rect stand = area.cut_right(440, 28);
        canvas.panel(stand, well);
        stand = stand.inset(24, 14);
        form_.picture_button(canvas, stand.cut_bottom(56, 20));
        return stand.centred(stand.w, 570);
    }

private:
    std::string box_id() const { return kind_of(edited().design()) == DesignKind::box ? edited().design().id : ""; }

    Form& form_;
};

/// Of a character or a class.
std::unique_ptr<DesignSheet> make_deck_sheet(Form& form);
std::unique_ptr<DesignSheet> make_giant_sheet(Form& form);
std::unique_ptr<DesignSheet> make_box_sheet(Form& form);

}  // namespace gamenight::wilds::screens
