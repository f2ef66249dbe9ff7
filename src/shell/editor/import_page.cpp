#include "shell/editor/import_page.hpp"

#include "json/files.hpp"
#include "json/input_error.hpp"
#include "platform/files.hpp"
#include "shell/fitted_text.hpp"
#include "shell/page.hpp"
#include "shell/picture_refusal.hpp"
#include "storage/design_versions.hpp"
#include "ui/picture_file.hpp"

namespace gamenight::shell {

namespace {

class ImportPage : public Screen {
public:
    ImportPage(App& app, UnpackedDesign design)
        : app_(app),
          unpacked_(std::move(design.folder)),
          pack_(std::move(design.pack)),
          alone_(std::move(design.alone)) {
        for (const Json& list : pack_->document.items) note_things_in(list);
        std::ranges::stable_partition(things_, [this](const Thing& thing) { return thing.id == id(); });
    }

    void back() override { app_.go_back(); }

    void build(Canvas& canvas) override {
        constexpr std::size_t across = 6;
        auto [body, footer] = draw_page(canvas, app_, words()("import.title"));
        canvas.panel(body, dark_panel);
        body = body.inset(22);
        std::error_code unknown;
        const bool replaces = app_.pack_folder() && exists(*app_.pack_folder() / platform::from_utf8(id()), unknown);
        ui::button(canvas, footer.cut_right(340, gap),
                   {{"import/add", [this] { add(); }, app_.pack_folder() ? "" : words()("editor.no-folder")},
                    words()(replaces ? "import.replace" : "import.add"),
                    "plus",
                    Tone::primary});
        const auto [first, last] =
            ui::pager(canvas, footer.cut_right(260, gap), "import/page", page_, things_.size(), 2 * across, parchment);
        canvas.text(footer, words()(replaces ? "import.about-replacing" : "import.about"),
                    plain(text_size::body, parchment, Align::centre));
        // The design is not in the library yet, and nor are its pictures.
        pictures_.follow(alone_.pictures(), words());
        canvas.set_picture_overrides(pictures_.all());
        Faults none;
        const GameScreens& screens = app_.screens_of(play::read_game(Field(pack_->document, none), alone_.games()));
        for (std::size_t at = first; at < last; ++at) {
            const Rect whole = body.rows(2, gap)[(at - first) / across].columns(across, gap)[at % across];
            canvas.panel(whole, {.fill = plum.faded(0.6F), .radius = radius, .border = at == 0 ? mist : Colour{}});
            Rect tile = whole.inset(12);
            draw_elided(canvas, tile.cut_bottom(72, 4), words()(things_[at].name),
                        title(text_size::lead, parchment, Align::centre));
            things_[at].picture.empty() ? canvas.icon(tile.centred(72, 72), "deck", mist)
                                        : canvas.picture(tile, {things_[at].picture});
            screens.draw_card(canvas, whole, *alone_.content(screens.id()), things_[at].id, words());
        }
    }

private:
    struct Thing {
        std::string id;
        Localised name;
        std::string picture{};
    };

    const Words& words() const { return app_.words(); }
    std::string id() const { return platform::to_utf8(pack_->file.parent_path().filename()); }

    /// The definitions in a list, and in their own lists.
    void note_things_in(const Json& list) {
        for (const Json& item : list.items) {
            if (item.find("id") == nullptr || item.find("name") == nullptr) continue;
            Faults none;
            Thing& thing =
                things_.emplace_back(Thing{Field(item, none)["id"].id(), Field(item, none)["name"].localised()});
            for (const auto& [name, file] : alone_.pictures()) {
                if (name.ends_with('/' + thing.id) && ui::PictureFile::read(file))
                    thing.picture = platform::to_utf8(file);
            }
            for (const Json& member : item.items) note_things_in(member);
        }
    }

    /// Only what the preview has shown, so that no other pack comes along.
    void copy_to(const std::filesystem::path& folder) const {
        const std::filesystem::path home = weakly_canonical(pack_->file.parent_path());
        create_directories(folder);
        for (const auto& [name, file] : alone_.pictures()) {
            if (!ui::PictureFile::read(file)) continue;
            const std::filesystem::path copy = folder / file.lexically_relative(home);
            create_directories(copy.parent_path());
            copy_file(file, copy, std::filesystem::copy_options::skip_existing);
        }
        platform::write_file(folder / play::design_file, print_json(pack_->document) + '\n');
    }

    void add() {
        const std::filesystem::path folder = *app_.pack_folder() / platform::from_utf8(id());
        try {
            // Nothing is moved unless the design goes together with the user's other packs.
            std::ignore = app_.library().with_user_pack({folder / play::design_file, pack_->document});
            const std::filesystem::path versions = storage::versions_file(folder / play::design_file);
            const std::string kept = exists(versions) ? read_file(versions) : "";
            if (exists(folder)) storage::set_aside(folder);
            copy_to(folder);
            if (!kept.empty()) platform::write_file(versions, kept);

            play::ContentLibrary library = app_.library().with_user_pack(*play::read_pack(folder / play::design_file));
            const std::string news = words()("import.done", {{"name", words()(things_[0].name)}});
            app_.go_back();
            app_.bring_in(std::move(library), news);
        } catch (const InputError& error) {
            app_.warn_of(error);
        } catch (const std::system_error& error) {
            app_.warn(words()("editor.unwritten", {{"cause", error.what()}}));
        }
    }

    App& app_;
    std::unique_ptr<platform::TemporaryFolder> unpacked_;
    play::SharedPack pack_;
    play::ContentLibrary alone_;
    UsablePictures pictures_;
    std::vector<Thing> things_;  // the design itself first
    std::size_t page_ = 0;
};

}  // namespace

UnpackedDesign unpack_for_preview(const std::filesystem::path& archive, const play::ContentLibrary& library) {
    try {
        auto folder = std::make_unique<platform::TemporaryFolder>();
        const play::SharedPack pack = unpack_design(archive, folder->path());
        return {std::move(folder), pack, library_of_only(library, *pack)};
    } catch (const std::system_error& error) {
        throw InputError(Fault{.file = platform::to_utf8(archive), .cause = error.what()});
    }
}

std::unique_ptr<Screen> make_import_page(App& app, UnpackedDesign design) {
    return std::make_unique<ImportPage>(app, std::move(design));
}

}  // namespace gamenight::shell
