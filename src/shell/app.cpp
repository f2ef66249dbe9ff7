#include "shell/app.hpp"

#include "json/files.hpp"
#include "json/input_error.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "shell/blank.hpp"
#include "shell/editor/import_page.hpp"
#include "shell/key_sheet.hpp"
#include "shell/lessons/lesson_list.hpp"
#include "shell/menu.hpp"
#include "shell/pack_changes.hpp"
#include "shell/reference/reference_page.hpp"
#include "shell/settings_sheet.hpp"

#include <fmt/format.h>

namespace gamenight::shell {
namespace {

std::string tell_of(const std::vector<storage::BrokenPack>& packs, const Words& words) {
    std::vector<std::string> names;
    std::vector<std::string> faults;
    for (const storage::BrokenPack& pack : packs) {
        names.push_back(platform::to_utf8(pack.file.filename()));
        for (Fault fault : pack.faults) {
            fault.file = platform::to_utf8(platform::from_utf8(fault.file).filename());
            faults.push_back(fault.message());
        }
    }
    return words("app.packs-skipped", {{"n", static_cast<int>(packs.size())},
                                       {"files", text::join(names, ", ")},
                                       {"cause", first_faults(text::join(faults, "\n"), words)}});
}

std::string tell_of(const storage::Damage& damage, const Words& words) {
    return words("app.set-aside", {{"file", platform::to_utf8(damage.kept_as)}, {"cause", damage.fault.cause}});
}

}  // namespace

App::App(play::ContentLibrary library, AllScreens games, Options options)
    : library_(std::move(library)),
      games_(std::move(games)),
      words_(library_.words(options.language.value_or(platform::system_language()))),
      random_(options.seed),
      records_(library_.games(), options.user_folder ? *options.user_folder / "records.json" : ""),
      phones_(options.phones, words_, [this](std::string_view phrase, const std::string& cause) {
          warn(words_(phrase, {{"cause", cause}}));
      }) {
    show_menu();
    if (!options.user_folder) return;
    saves_.emplace(*options.user_folder / "saves");
    std::vector<std::string> troubles;
    try {
        const std::filesystem::path file = *options.user_folder / "settings.json";
        const auto read = [&] { stored_settings_ = settings_ = storage::read_settings(file); };
        if (const auto damage = storage::read_or_set_aside(file, read)) troubles.push_back(tell_of(*damage, words_));
        // A file that is still there unread is never written over.
        settings_file_ = file;
    } catch (const InputError& error) {
        troubles.push_back(words_("app.settings-unread", {{"cause", first_faults(error.what(), words_)}}));
    }
    if (!options.language && settings_.language) words_ = words_.in(*settings_.language);

    try {
        if (const auto damage = records_.read()) troubles.push_back(tell_of(*damage, words_));
    } catch (const InputError& error) {
        troubles.push_back(words_("app.records-unread", {{"cause", first_faults(error.what(), words_)}}));
    }
    pack_folder_ = *options.user_folder / "packs";
    if (const auto broken = reload_packs(); !broken.empty()) troubles.push_back(tell_of(broken, words_));

    group_ = storage::GroupFile(*options.user_folder / "players.json", group_in(*records_.games(), library_));
    try {
        if (const auto damage = group_.read()) troubles.push_back(tell_of(*damage, words_));
    } catch (const InputError& error) {
        troubles.push_back(words_("app.players-unread", {{"cause", first_faults(error.what(), words_)}}));
    }
    try {
        if (const auto damage = phones_.keep_guests_in(*options.user_folder / "phones.json"))
            troubles.push_back(tell_of(*damage, words_));
    } catch (const InputError& error) {
        troubles.push_back(words_("phones.unread", {{"cause", first_faults(error.what(), words_)}}));
    }
    if (!troubles.empty()) warn(text::join(troubles, "\n"));
}

std::vector<storage::BrokenPack> App::reload_packs() {
    if (!pack_folder_) return {};
    storage::UserPacks loaded = storage::load_user_packs(library_, *pack_folder_);
    library_ = std::move(loaded.library);
    return std::move(loaded.broken);
}

void App::leave_screen() {
    left_.push_back(std::move(screens_.back()));
    screens_.pop_back();
    screen_changed_ = true;
}

void App::show(std::unique_ptr<Screen> screen) {
    while (!screens_.empty()) leave_screen();
    visit(std::move(screen));
}

void App::visit(std::unique_ptr<Screen> screen) {
    if (!screens_.empty()) screens_.back()->note_covered();
    screens_.push_back(std::move(screen));
    screen_changed_ = true;
}

void App::go_back() {
    if (!has_way_back()) return show_menu();
    leave_screen();
}

void App::build(Canvas& canvas) {
    left_.clear();
    lead_phones();
    matches_.remove_if([](const play::Match& match) { return !match.has_viewers(); });
    if (std::exchange(screen_changed_, false)) {
        canvas.settle();
        canvas.begin_scene();
    }
    if (const auto refusals = pictures_.follow(library_.pictures(), words_); !refusals.empty())
        add_warning(first_faults(text::join(refusals, "\n"), words_));
    canvas.set_picture_overrides(pictures_.all());
    canvas.panel(canvas.bounds(), {.fill = room});
    screen().build(canvas);
    // Bots play on under a sheet, and their cards would fly over it.
    if (has_sheet_open() || is_blank_) canvas.settle();
    if (phones_open_) draw_phone_sheet(canvas, phones_, words_, [this] { phones_open_ = false; });
    if (settings_open_) draw_settings(canvas, *this, [this] { settings_open_ = false; });
    if (keys_open_) draw_key_sheet(canvas, screen().key_groups(), words_, [this] { keys_open_ = false; });
    const Callback toggle_keys = [this] {
        keys_open_ = !keys_open_;
        if (keys_open_) screen().note_covered();
    };
    canvas.shortcut("key/f1", ui::keys::function(1), toggle_keys);
    canvas.shortcut("key/question-mark", {'?'}, toggle_keys);
    canvas.shortcut("key/f2", ui::keys::function(2), [this, rule = rule_pointed_at(canvas)] { show_rules(rule); });
    canvas.shortcut("key/open", ui::ctrl({'o'}), [this] { choose_file(FileKinds::both); });
    phone_question_.draw(canvas, phones_, words_, [this] { show_phones(); });
    tell_of_missing_letter(canvas);
    has_new_message_ = false;
    if (message_) draw_message(canvas, *message_, [this] { message_.reset(); });
    if (is_blank_) draw_blank(canvas, [this] { is_blank_ = false; });
    if (std::exchange(volume_changed_, false)) canvas.sound(ui::Sound::coin);
}

void App::back() {
    if (std::exchange(is_blank_, false) || std::exchange(message_, std::nullopt) || std::exchange(keys_open_, false) ||
        std::exchange(settings_open_, false) || std::exchange(phones_open_, false))
        return;
    screen().back();
}

ui::Tick App::tick(ui::Time now) {
    const bool is_covered = has_sheet_open() || is_blank_;
    ui::Tick tick = is_covered ? ui::Tick{} : screen().tick(now);
    tick.merge(background_.tick());
    for (play::Match& match : matches_) {
        const bool is_in_sight = !is_covered && screen().shown_match() == &match;
        const play::Match::Progress progress = match.tick(now, {settings_.speed, is_in_sight});
        tick.merge({progress.changed, progress.is_busy ? std::optional(polling_time) : std::nullopt});
    }
    lead_phones();
    tick.merge(phones_.tick({words_, group().players, settings_.free_undo}, pictures_.all(), now));
    // A phone's move, or the build that follows a change, may start work that nothing else would ask after.
    if (tick.changed) tick.merge({.again_in = polling_time});
    tick.merge({.changed = std::exchange(has_new_message_, false)});
    tick.merge(let_news_pass(message_, now));
    return tick;
}

ui::Preferences App::preferences() const {
    const auto share = [](int percent) { return static_cast<float>(percent) / 100; };
    return {.text_scale = share(settings_.text_size),
            .speed = share(settings_.speed),
            .reduced_motion = settings_.reduced_motion,
            .volume = share(settings_.volume),
            .rule_link = words_("reference.link"),
            .is_television = is_televising()};
}

/// Empty unless the file is one of the unfinished games, which should go on rather than be copied.
std::filesystem::path App::own_save_at(const std::filesystem::path& file) const {
    if (!saves_) return {};
    for (const storage::SaveFile& save : saves_->unfinished()) {
        if (std::error_code gone; equivalent(save.path, file, gone)) return save.path;
    }
    return {};
}

play::Opened App::read_save(const std::filesystem::path& save) {
    finish_saving();
    auto [opened, damage] = saves_->open(save, library_, words_);
    if (damage)
        warn(
            words_("app.save-damaged", {{"file", platform::to_utf8(damage->kept_as)}, {"cause", damage->fault.cause}}));
    return std::move(opened);
}

void App::open_game(const std::filesystem::path& file) {
    if (const std::filesystem::path own = own_save_at(file); !own.empty()) return show_game(read_save(own), own);
    const Json document = read_json_file(file);
    if (play::holds_a_lesson(document)) return show_lesson(*this, play::read_lesson(document, library_, words_));
    show_game(play::open_document(document, library_, words_));
}

void App::preview_design(const std::filesystem::path& archive) {
    const auto show_preview = [this](auto& unpacked) {
        try {
            visit(make_import_page(*this, unpacked.take()));
            close_sheets();
        } catch (const InputError& error) {
            warn_of(error);
        }
    };
    unpacking_.start([archive, library = library_] { return unpack_for_preview(archive, library); }, show_preview);
}

void App::open_dropped(const std::filesystem::path& file) {
    try {
        message_.reset();
        if (screen().take_dropped(file)) return;
        if (is_design_archive(file)) return preview_design(file);
        const auto can_be_shown = [](const Json& document) {
            return play::holds_a_game(document) || play::holds_a_lesson(document);
        };
        if (!own_save_at(file).empty() || can_be_shown(read_json_file(file))) {
            open_game(file);
            close_sheets();
            return;
        }
        bring_in(library_.with_given_pack(*play::read_pack(file)),
                 words_("app.pack-added", {{"file", platform::to_utf8(file.filename())}}));
    } catch (const InputError& error) {
        warn_of(error);
    }
}

void App::bring_in(play::ContentLibrary library, const std::string& news) {
    const play::ContentLibrary before = std::exchange(library_, std::move(library));
    // Any other screen may refer to the content that was in the library.
    if (!screen().content_in_play()) show_menu();
    std::erase_if(screens_,
                  [shown = &screen()](const auto& each) { return each.get() != shown && !each->content_in_play(); });
    const std::string brought = whats_new(before, library_, words_);
    inform(brought.empty() ? news : news + '\n' + brought);
}

void App::recover(const std::exception& error) {
    close_sheets();
    show_menu();
    warn(words_("app.recovered", {{"cause", first_faults(error.what(), words_)}}));
}

void App::toggle_full_screen() {
    settings_.full_screen = !settings_.full_screen;
    store_settings();
}

std::optional<ui::WindowPlace> App::window_place() const {
    const auto& was = settings_.window;
    if (!was) return std::nullopt;
    return ui::WindowPlace{was->x, was->y, was->width, was->height, was->is_maximised};
}

void App::remember(const ui::WindowPlace& place) {
    settings_.window = {place.x, place.y, place.w, place.h, place.is_maximised};
    store_settings();
}

void App::set_language(Language language) {
    words_ = words_.in(language);
    settings_.language = language;
    store_settings();
}

Language App::other_language() const {
    return words_.language() == Language::english ? Language::finnish : Language::english;
}

void App::change_settings(const storage::Settings& settings) {
    volume_changed_ = settings.volume != settings_.volume;
    settings_ = settings;
    store_settings();
}

void App::change_group(const std::function<void(storage::Group&)>& change) {
    try {
        if (const auto damage = group_.change(change)) warn(tell_of(*damage, words_));
    } catch (const std::runtime_error& error) {
        warn(words_("app.players-unsaved", {{"cause", first_faults(error.what(), words_)}}));
    }
}

void App::warn(std::string message) {
    message_ = {std::move(message)};
    has_new_message_ = true;
}

void App::add_warning(const std::string& text) {
    warn(message_ ? message_->text + '\n' + text : text);
}

void App::tell_of_missing_letter(const Canvas& canvas) {
    for (const ui::Node& node : canvas.nodes()) {
        const auto* label = std::get_if<ui::Label>(&node.look);
        if (label != nullptr && label->missing != 0 && !std::exchange(has_told_of_letters_, true))
            add_warning(
                words_("app.missing-letter", {{"code", fmt::format("U+{:04X}", std::uint32_t{label->missing})}}));
    }
}

void App::warn_of(const InputError& error) {
    warn(words_("app.file-refused", {{"cause", first_faults(error.what(), words_)}}));
}

void App::tell(const storage::SaveTrouble& trouble) {
    using enum storage::SaveTrouble::Kind;
    switch (trouble.kind) {
        case game_unsaved: return warn(words_("app.game-unsaved", {{"cause", trouble.cause}}));
        case records_set_aside:
            return warn(tell_of(storage::Damage{{.cause = trouble.cause}, trouble.kept_as}, words_));
        case forked: return warn(words_("app.save-forked"));
        case record_unsaved:
            return warn(words_("app.record-unsaved", {{"cause", first_faults(trouble.cause, words_)}}));
    }
}

void App::store_settings() {
    try {
        if (!settings_file_) return;
        if (const auto damage = storage::store_changes(*settings_file_, stored_settings_, settings_))
            warn(tell_of(*damage, words_));
        stored_settings_ = settings_;
    } catch (const std::runtime_error& error) {
        warn(words_("app.settings-unsaved", {{"cause", error.what()}}));
    }
}

/// A game keeps its phones while a replay or the rules are shown over it.
void App::lead_phones() {
    const auto table =
        std::ranges::find_if(screens_, [](const auto& each) { return each->match_for_phones() != nullptr; });
    phones_.follow(table == screens_.end() ? nullptr : (*table)->match_for_phones());
}

void App::show_phones() {
    phones_.open();
    phones_open_ = true;
}

void App::show_menu() {
    guides_next_game_ = false;
    show(make_menu(*this));
}

void App::choose_file(FileKinds kinds) {
    close_sheets();
    if (!is_file_chooser(screen())) visit(make_file_chooser(*this, kinds, browsed_folder_));
}

void App::show_rules(RuleId refusal) {
    close_sheets();
    if (is_reference(screen())) return go_back();
    try {
        visit(make_reference_page(*this, screen().content_in_play(), refusal));
    } catch (const InputError& error) {
        warn_of(error);
    }
}

void App::show_game(play::Opened opened, std::filesystem::path save, bool behind_curtain) {
    if (const auto& stop = opened.rejection)
        warn(words_("app.move-lost", {{"move", stop->move}, {"cause", stop->reason}}));
    play::Match& match = save_changes(open_match(std::move(opened.session)), std::move(save));
    show(screens_of(match.game().module()).make_play(*this, match, behind_curtain));
}

void App::set_up_first_game(const GameScreens& game) {
    show(game.make_first_setup(*this));
    guides_next_game_ = true;
}

void App::start_game(play::Session game) {
    game.set_id({});
    if (std::exchange(guides_next_game_, false)) game.make_guided();
    play::Match& match = save_changes(open_match(std::move(game)));
    match.store()->keep(match.game());
    show(screens_of(match.game().module()).make_play(*this, match, true));
}

play::Match& App::open_match(play::Session game) {
    return matches_.emplace_back(std::move(game), random_.next_seed());
}

play::Match& App::save_changes(play::Match& match, std::filesystem::path save) {
    const storage::AutoSaver::Places places{saves_ ? &*saves_ : nullptr, records_, words_,
                                            [this](const storage::SaveTrouble& trouble) { tell(trouble); }};
    match.set_store(std::make_unique<storage::AutoSaver>(places, std::move(save)));
    return match;
}

void App::finish_saving() {
    for (const play::Match& match : matches_) {
        if (match.store() != nullptr) match.store()->finish();
    }
}

const GameScreens& App::screens_of(const play::GameModule& game) const {
    return **std::ranges::find_if(games_, [&](const GameScreens* each) { return &each->module() == &game; });
}

}  // namespace gamenight::shell
