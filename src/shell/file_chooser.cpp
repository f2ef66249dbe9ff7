#include "shell/file_chooser.hpp"

#include <algorithm>
#include <utility>

#include "json/packs.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "shell/app.hpp"
#include "shell/fitted_text.hpp"
#include "shell/page.hpp"
#include "text/loose_words.hpp"

namespace gamenight::shell {
namespace {

struct FolderEntry {
    std::filesystem::path path;
    std::string name;
    std::string_view icon;
    bool is_folder = false;
};

std::vector<FolderEntry> entries_of(const std::filesystem::path& folder, FileKinds kinds) {
    std::vector<FolderEntry> entries;
    // A drive's root has nothing above it, so it lists the other drives.
    for (const auto& drive : platform::drives()) {
        if (!folder.has_relative_path() && drive.root_name() != folder.root_name())
            entries.push_back({drive, platform::to_utf8(drive.root_name()), "box", true});
    }
    for (const auto& path : platform::entries_in(folder, [](const auto& /*path*/) { return true; })) {
        const std::string name = platform::to_utf8(path.filename());
        const std::string ending = text::plain_word(platform::to_utf8(path.extension()));
        const bool is_picture = ending == ".png" || ending == ".jpg" || ending == ".jpeg" || ending == ".svg";
        std::error_code unknown;
        if (is_directory(path, unknown)) entries.push_back({path, name, "folder", true});
        if (!is_regular_file(path, unknown)) continue;
        if (is_picture && kinds != FileKinds::documents) entries.push_back({path, name, "picture"});
        if (ending == ".json" && kinds != FileKinds::pictures) entries.push_back({path, name, "deck"});
        if (ending == ".zip" && kinds != FileKinds::pictures) entries.push_back({path, name, "box"});
    }
    std::ranges::stable_partition(entries, &FolderEntry::is_folder);
    return entries;
}

struct UnsavedFile {
    std::filesystem::path name;
    std::string bytes;
};

class FileChooser : public Screen {
public:
    FileChooser(App& app, FileKinds kinds, std::filesystem::path& folder, std::optional<UnsavedFile> unsaved = {})
        : app_(app), kinds_(kinds), folder_(folder), unsaved_(std::move(unsaved)) {
        enter(folder_);
    }

    void back() override { app_.go_back(); }

    /// The screen under this one may have a use for it.
    bool take_dropped(const std::filesystem::path& file) override {
        choose(file);
        return true;
    }

    void build(Canvas& canvas) override {
        // The second half of a double click on a folder must not pick from it.
        if (std::exchange(is_new_folder_, false)) canvas.begin_scene();
        auto [body, footer] = draw_page(canvas, app_,
                                        words()(unsaved_                        ? "files.save"
                                                : kinds_ == FileKinds::pictures ? "files.picture"
                                                                                : "files.open"));
        canvas.panel(body, dark_panel);
        body = body.inset(22);
        draw_location(canvas, body.cut_top(60, 20));
        constexpr std::size_t across = 3;
        constexpr std::size_t down = 10;
        if (unsaved_) {
            ui::button(
                canvas, footer.cut_right(320, gap),
                {{.id = "files/save", .action = [this] { save(); }, .refusal = typed_refusal(), .preferred = true},
                 words()("files.save-here"),
                 "check",
                 Tone::primary});
        }
        const auto [first, last] =
            ui::pager(canvas, footer.cut_right(260, gap), "files", page_, entries_.size(), across * down, parchment);
        draw_elided(canvas, footer,
                    unsaved_ ? platform::to_utf8(free_place().filename())
                             : words()(kinds_ == FileKinds::pictures ? "files.about-pictures" : "files.about"),
                    plain(text_size::body, parchment, Align::centre));
        if (entries_.empty() && !unsaved_)
            canvas.text(body, words()("files.none"), plain(text_size::heading, mist, Align::centre));
        for (std::size_t at = first; at < last; ++at)
            draw_entry(canvas, body.columns(across, gap)[(at - first) / down].rows(down, 8)[(at - first) % down],
                       entries_[at]);
    }

private:
    const Words& words() const { return app_.words(); }

    void draw_location(Canvas& canvas, Rect row) {
        const auto leading_to = [this](const std::filesystem::path& place) {
            return place.empty() || place == folder_ ? Callback() : [this, place] { enter(place); };
        };
        ui::button(canvas, row.cut_left(200, 8),
                   {{.id = "files/up", .action = leading_to(folder_.parent_path()), .key = ui::keys::backspace},
                    words()("files.up"),
                    "up"});
        ui::button(canvas, row.cut_left(220, gap),
                   {{"files/home", leading_to(platform::home_folder())}, words()("files.home"), "folder"});
        const Callback go = [this] { typed_refusal().empty() ? open(typed_place()) : app_.warn(typed_refusal()); };
        ui::button(canvas, row.cut_right(200, 8), {{"files/go", go, typed_refusal()}, words()("files.go"), "right"});
        ui::text_field(canvas, row, {.id = "files/path", .text = typed_, .most_letters = 1000, .entered = go});
    }

    /// Windows copies a path with quotes round it.
    std::filesystem::path typed_place() const {
        const bool is_quoted = typed_.size() > 1 && typed_.starts_with('"') && typed_.ends_with('"');
        return folder_ / platform::from_utf8(is_quoted ? typed_.substr(1, typed_.size() - 2) : typed_);
    }

    std::string typed_refusal() const {
        std::error_code unknown;
        const bool is_there =
            is_directory(typed_place(), unknown) || (!unsaved_ && is_regular_file(typed_place(), unknown));
        return is_there ? "" : words()("files.missing");
    }

    void draw_entry(Canvas& canvas, Rect rect, const FolderEntry& entry) {
        ui::button(canvas, rect, {{path("files/entry", entry.name), [this, place = entry.path] { open(place); }}});
        rect = rect.inset(14, 4);
        canvas.icon(rect.cut_left(32, 12).square(), entry.icon, entry.is_folder ? mist : parchment);
        draw_elided(canvas, rect, entry.name, strong(text_size::body, parchment));
    }

    void open(const std::filesystem::path& place) {
        std::error_code unknown;
        is_directory(place, unknown) ? enter(place) : choose(place);
    }

    void enter(const std::filesystem::path& folder) {
        std::error_code unknown;
        folder_ = weakly_canonical(folder / ".", unknown);
        entries_ = entries_of(folder_, kinds_);
        if (unsaved_) std::erase_if(entries_, [](const FolderEntry& entry) { return !entry.is_folder; });
        typed_ = platform::to_utf8(folder_);
        page_ = 0;
        is_new_folder_ = true;
    }

    std::filesystem::path free_place() const {
        const auto place_for = [this](const std::string& stem) {
            return folder_ / (platform::from_utf8(stem) += unsaved_->name.extension());
        };
        std::error_code unknown;
        return place_for(fresh_id(platform::to_utf8(unsaved_->name.stem()),
                                  [&](const std::string& stem) { return exists(place_for(stem), unknown); }));
    }

    void save() {
        enter(typed_place());
        const std::filesystem::path file = free_place();
        try {
            platform::write_file(file, unsaved_->bytes);
            app_.go_back();
            app_.inform(words()("files.saved", {{"file", platform::to_utf8(file)}}));
        } catch (const std::system_error& error) {
            app_.warn(words()("editor.unwritten", {{"cause", error.what()}}));
        }
    }

    void choose(const std::filesystem::path& file) {
        app_.go_back();
        app_.open_dropped(file);
    }

    App& app_;
    FileKinds kinds_;
    std::filesystem::path& folder_;
    std::optional<UnsavedFile> unsaved_;
    std::vector<FolderEntry> entries_;
    std::string typed_;
    std::size_t page_ = 0;
    bool is_new_folder_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_file_chooser(App& app, FileKinds kinds, std::filesystem::path& folder) {
    return std::make_unique<FileChooser>(app, kinds, folder);
}

std::unique_ptr<Screen> make_file_saver(App& app, const std::string& name, std::string bytes,
                                        std::filesystem::path& folder) {
    return std::make_unique<FileChooser>(app, FileKinds::both, folder,
                                         UnsavedFile{platform::from_utf8(name), std::move(bytes)});
}

bool is_file_chooser(const Screen& screen) {
    return dynamic_cast<const FileChooser*>(&screen) != nullptr;
}

}  // namespace gamenight::shell
