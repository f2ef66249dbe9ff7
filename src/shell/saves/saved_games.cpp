#include "shell/saves/saved_games.hpp"

#include <span>

#include "json/files.hpp"
#include "json/input_error.hpp"
#include "platform/paths.hpp"
#include "shell/dialog.hpp"
#include "shell/page.hpp"
#include "shell/watch/replay.hpp"

namespace gamenight::shell {
namespace {

struct SaveCaption {
    std::string game;
    std::string players;
    std::string outcome;  // with its separator
    int turn = 0;
};

SaveCaption caption_of(const play::Session& game, const App& app) {
    const Words& words = app.words();
    std::string name = app.screens_of(game.module()).title_of(game, words);
    if (game.is_branch()) name = words("saves.branch", {{"game", name}});
    text::Names winners;
    for (std::size_t at = 0; at < game.seats().size(); ++at) {
        if (game.position().winning_seats().contains(id_at<Seat>(at))) winners.push_back(game.names(words)[at]);
    }
    const std::string outcome = winners.size() == game.seats().size() ? words("saves.won-together")
                                : !winners.empty() ? words("results.won-by", {{"name", text::join(winners, ", ")}})
                                                   : words("saves.lost");
    return {game.is_edited() ? words("saves.edited", {{"game", name}}) : name, text::join(game.names(words), ", "),
            game.is_over() ? outcome + "  ·  " : "", game.turn()};
}

class SavesPage : public Screen {
public:
    explicit SavesPage(App& app) : app_(app), saves_(std::in_place, app, SavedGames::Kind::unfinished) {}

    void back() override {
        if (!std::exchange(to_delete_, std::nullopt) && !saves_->close_question()) app_.show_menu();
    }

    void build(Canvas& canvas) override {
        constexpr std::size_t rows = 4;
        auto [body, footer] = draw_page(canvas, app_, words()("saves.title"));
        ui::button_row(canvas, footer.centred(720, footer.h).moved(-117, 0),
                       {kind_button("unfinished", SavedGames::Kind::unfinished),
                        kind_button("finished", SavedGames::Kind::finished)});
        if (saves_->size() == 0) {
            const bool finished = saves_->kind() == SavedGames::Kind::finished;
            return draw_empty_page(canvas, body, "book", words()(finished ? "saves.none-finished" : "saves.none"));
        }

        const auto [first, end] =
            ui::pager(canvas, footer.cut_right(280), "saves", page_, saves_->size(), rows, parchment);
        saves_->keep_only(first, end);
        const std::vector<Rect> places = body.rows(rows, gap);
        for (std::size_t at = first; at < end; ++at) draw_row(canvas, places[at - first], at);
        if (to_delete_) ask_about(canvas, *to_delete_);
        saves_->ask_about_secrets(canvas);
    }

private:
    const Words& words() const { return app_.words(); }

    Button kind_button(const std::string& word, SavedGames::Kind kind) {
        const auto choose = [this, kind] {
            saves_.emplace(app_, kind);
            page_ = 0;
        };
        const bool chosen = saves_->kind() == kind;
        return {{path("kind", word), choose}, words()("saves." + word), chosen ? "check" : "", chosen_if(chosen)};
    }

    void draw_row(Canvas& canvas, const Rect& rect, std::size_t at) {
        canvas.panel(rect, dark_panel);
        Rect inside = rect.inset(12);
        const std::vector<Rect> buttons = inside.cut_right(460, 24).rows(2, 10);
        saves_->draw(canvas, inside, at);
        ui::button(canvas, buttons[0], saves_->resume_button(at));
        ui::button_row(canvas, buttons[1],
                       {saves_->replay_button(at),
                        {{path("delete", at + 1), [this, at] { to_delete_ = at; }}, words()("saves.delete"), "trash"}});
    }

    void ask_about(Canvas& canvas, std::size_t at) {
        const auto remove = [this, at] {
            to_delete_.reset();
            saves_->remove(at);
        };
        const std::string date = date_and_time(saves_->file(at).written, words());
        draw_question(canvas, {"deleting",
                               words()("saves.delete-question"),
                               words()("saves.delete-text", {{"game", saves_->describe(at)}, {"date", date}}),
                               {{"deleting/no", [this] { to_delete_.reset(); }}, words()("saves.keep")},
                               {{"deleting/yes", remove}, words()("saves.delete"), "trash"}});
    }

    App& app_;
    std::optional<SavedGames> saves_;
    std::size_t page_ = 0;
    std::optional<std::size_t> to_delete_;
};

}  // namespace

SavedGames::SavedGames(App& app, Kind kind) : app_(app), kind_(kind) {
    list();
}

void SavedGames::list() {
    if (app_.saves()) files_ = kind_ == Kind::finished ? app_.saves()->finished() : app_.saves()->unfinished();
    if (app_.saves() && kind_ == Kind::finished) under_way_ = app_.saves()->unfinished();
}

bool SavedGames::is_under_way_again(std::size_t at) const {
    // The name of an earlier ending begins with its game's.
    const std::string name = platform::to_utf8(files_[at].path.stem());
    return std::ranges::any_of(under_way_, [&](const storage::SaveFile& each) {
        return name.starts_with(platform::to_utf8(each.path.stem()));
    });
}

void SavedGames::ask_about_secrets(Canvas& canvas) {
    if (!open_anyway_) return;
    const Words& words = app_.words();
    draw_question(canvas,
                  {"secrets",
                   words("saves.secrets-question"),
                   words("saves.secrets-text"),
                   {{"secrets/no", [this] { close_question(); }}, words("game.cancel")},
                   {{"secrets/yes", [this] { std::exchange(open_anyway_, nullptr)(); }}, words("undo.agree"), "eye"}});
}

const SavedGames::Contents& SavedGames::contents_of(std::size_t at) {
    const Contents& contents = contents_[files_[at].path];
    if (std::holds_alternative<std::monostate>(contents) && !reading_.is_running()) read(files_[at].path);
    return contents;
}

void SavedGames::read(const std::filesystem::path& file) {
    const auto open = [file, library = app_.library(), words = app_.words()] {
        std::string save = read_file(file);
        return std::pair(play::open_document(parse_json(save, platform::to_utf8(file)), library, words),
                         std::move(save));
    };
    const auto keep = [this, file](auto& job) {
        const bool is_sound = Faults().collect([&] {
            auto [opened, save] = job.take();
            app_.saves()->note_seen(file, save);
            contents_[file] = std::move(opened);
        });
        try {
            // This way a damaged save gives place to its spare.
            if (!is_sound) contents_[file] = app_.read_save(file);
        } catch (const InputError& error) {
            contents_[file] = error.faults().front().message();
        }
    };
    app_.finish_saving();
    reading_.start(open, keep);
}

void SavedGames::keep_only(std::size_t first, std::size_t end) {
    const auto kept = std::span(files_).subspan(first, end - first);
    std::erase_if(contents_, [&](const auto& read) {
        return std::ranges::count(kept, read.first, &storage::SaveFile::path) == 0;
    });
}

void SavedGames::draw(Canvas& canvas, Rect area, std::size_t at) {
    const Words& words = app_.words();
    const Contents& contents = contents_of(at);
    const auto* opened = std::get_if<play::Opened>(&contents);
    const Rect picture = area.cut_left(area.h * 1.5F, 24);
    const Rect heading = area.cut_top(area.h * 0.3F);
    const Rect footer = area.cut_bottom(area.h * 0.32F);
    const std::string date = date_and_time(files_[at].written, words);
    if (opened == nullptr) {
        canvas.panel(picture, well);
        if (std::holds_alternative<std::monostate>(contents)) return;
        canvas.icon(picture.centred(64, 64), "warning", mist);
        canvas.text(heading, platform::to_utf8(files_[at].path.filename()), strong(text_size::lead, parchment));
        canvas.text(area, words("menu.unreadable"), plain(text_size::lead, parchment));
        return canvas.text(footer, date, plain(text_size::body, mist));
    }
    const SaveCaption caption = caption_of(opened->session, app_);
    app_.screens_of(opened->session.module()).draw_thumbnail(canvas, picture, opened->session);
    canvas.text(heading, caption.game, title(text_size::large, parchment));
    canvas.text(area, caption.players, strong(text_size::lead, parchment));
    canvas.text(footer, caption.outcome + words("menu.turn", {{"n", caption.turn}}) + "  ·  " + date,
                plain(text_size::body, mist));
}

Control SavedGames::opening_control(std::string_view id, std::size_t at,
                                    const std::function<void(const play::Opened&)>& open) {
    const Contents& contents = contents_of(at);
    const auto* opened = std::get_if<play::Opened>(&contents);
    if (opened != nullptr) {
        const Callback go = [open, opened] { open(*opened); };
        const bool has_secrets = opened->session.module().facts().has_secrets && !opened->session.is_sandbox();
        return {path(id, at + 1), has_secrets && is_under_way_again(at) ? [this, go] { open_anyway_ = go; } : go};
    }
    const auto* fault = std::get_if<std::string>(&contents);
    return {.id = path(id, at + 1), .refusal = fault != nullptr ? *fault : app_.words()("saves.reading")};
}

Button SavedGames::resume_button(std::size_t at) {
    // An undo in the archive must not overwrite the game that has gone on, so that opens as a copy.
    const std::filesystem::path save = is_under_way_again(at) ? "" : files_[at].path;
    const auto resume = [this, save](play::Opened opened) {
        if (save.empty()) {
            opened.session.set_id({});
            opened.session.make_branch();
        }
        app_.show_game(std::move(opened), save);
    };
    if (kind_ == Kind::finished) return {opening_control("resume", at, resume), app_.words()("game.result"), "crown"};
    return {opening_control("resume", at, resume), app_.words()("saves.resume"), "play", Tone::primary};
}

Button SavedGames::replay_button(std::size_t at) {
    const auto replay = [this](const play::Opened& opened) { show_replay(app_, opened.session); };
    return {opening_control("replay", at, replay), app_.words()("replay.title"), "replay",
            kind_ == Kind::finished ? Tone::primary : Tone::plain};
}

std::string SavedGames::describe(std::size_t at) {
    const auto* opened = std::get_if<play::Opened>(&contents_of(at));
    if (opened == nullptr) return platform::to_utf8(files_[at].path.filename());
    const SaveCaption caption = caption_of(opened->session, app_);
    return caption.game + ": " + caption.players;
}

void SavedGames::remove(std::size_t at) {
    try {
        if (!app_.saves()->remove(files_[at])) app_.warn(app_.words()("saves.changed"));
        contents_.erase(files_[at].path);
        list();
    } catch (const std::system_error& error) {
        app_.warn(app_.words()("saves.undeleted", {{"cause", error.what()}}));
    }
}

std::unique_ptr<Screen> make_saves_page(App& app) {
    return std::make_unique<SavesPage>(app);
}

}  // namespace gamenight::shell
