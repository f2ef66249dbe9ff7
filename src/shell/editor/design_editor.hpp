#pragma once

#include "shell/editor/form.hpp"
#include "shell/editor/share_sheet.hpp"

#include <memory>

namespace gamenight::shell {

/// The forms for one kind of design.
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
    /// Goes out of whatever has been opened on that part. Returns false if nothing was.
    virtual bool step_back(std::string_view /*part*/) { return false; }
    /// Where a fault lies, by the names and labels that the sheet shows: "Toll › Steps 1 › To".
    std::string place_of(const std::string& path) const;
    virtual std::string about_printing() const { return words()("share.print.about"); }

protected:
    /// What the sheet calls a key of the pack.
    virtual std::string label_of(const std::string& key) const;

    Form& form() const { return form_; }
    EditedDesign& edited() const { return form_.edited(); }
    const Words& words() const { return form_.words(); }

    void set_art(const JsonCursor& definition, const std::filesystem::path& file) const {
        if (definition.present()) definition["art"].set(add_picture(edited().design(), file));
    }
    /// Cuts off the right of `area`, offers there to choose a picture, and returns the place for a card.
    Rect cut_preview(Canvas& canvas, Rect& area) const;

private:
    Form& form_;
};

/// An open design: its name, its sheet's parts and the one for sharing it, undo, and whether it is stored.
class DesignEditor {
public:
    using MakeSheet = std::function<std::unique_ptr<DesignSheet>(Form&)>;
    using Print = std::function<Printout(const storage::Design&, bool saves_ink)>;

    DesignEditor(App& app, storage::Design design, const MakeSheet& make_sheet, const Print& print);

    void build(Canvas& canvas, Rect area);
    ui::Tick tick(ui::Time now);
    /// Closes what is open in it, or else the editor itself.
    void step_back();
    /// Returns false, and asks about it, if leaving would lose some work.
    bool lets_go();
    void take_picture(const std::filesystem::path& file);
    /// Its owner then drops it.
    bool is_closed() const { return is_closed_; }

private:
    enum class Question : std::uint8_t { abandon, discard };

    const Words& words() const { return app_.words(); }
    void draw_header(Canvas& canvas, Rect row);
    void draw_status(Canvas& canvas, Rect row);
    void draw_confirmation(Canvas& canvas);
    bool discard();

    App& app_;
    EditedDesign edited_;
    ShareSheet share_;
    Form form_{edited_};
    std::unique_ptr<DesignSheet> sheet_;
    std::string part_;
    std::optional<Question> question_;
    bool is_closed_ = false;
};

/// Something that can be copied, and if it is a design also edited.
struct DesignTile {
    std::string id;
    std::string name;
    std::function<void(const Rect&)> draw_picture;
    play::SharedPack design{};
};
void draw_design_tile(Canvas& canvas, Rect rect, const DesignTile& tile, Callback open, Callback copy,
                      const Words& words);
/// `stem`, with a number if one of the tiles has that name.
std::string name_for_copy(const std::vector<DesignTile>& tiles, const std::string& stem);
/// Says why, if there is no folder for it or it cannot be written.
std::optional<storage::Design> make_design(App& app,
                                           const std::function<storage::Design(const std::filesystem::path&)>& make);
/// Returns false if the file is not meant as a picture. One that cannot be shown is refused with a warning.
bool take_as_picture(App& app, const std::filesystem::path& file, const Callback& take);

}  // namespace gamenight::shell
