#include "support/screens/desk.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include "app/screens.hpp"
#include "json/files.hpp"
#include "support/screens/keyboard.hpp"
#include "support/screens/layout_check.hpp"
#include "ui/letters.hpp"

namespace gamenight::test {

ui::Fonts& fonts() {
    static ui::Fonts shared;
    return shared;
}

Desk::Desk(Language language, ui::Size size) : Desk(library(), app::all_screens(), language, size) {}

Desk::Desk(play::ContentLibrary content, shell::AllScreens games, Language language, ui::Size size)
    : library_(std::move(content)), games_(std::move(games)), size_(size) {
    create_directories(user_folder());
    start(language);
}

void Desk::start(std::optional<Language> language) {
    driver_.reset();
    app_.emplace(library_, games_, shell::App::Options{user_folder(), language, 1});
    lens_.emplace(*app_);
    driver_.emplace(*lens_, fonts(), platform::resource_folder() / "assets");
    driver_->resize(size_);
    settle();
}

void Desk::restart() {
    start(std::nullopt);
}

void Desk::open(std::string_view position, const Strings& moves) {
    Json script = json(fmt::format("{{\"position\": {{{}}}}}", position));
    script["moves"] = Json::list_of(moves, std::identity());
    play::Opened opened = play::open_document(script, library_, english());
    REQUIRE_FALSE(opened.rejection);
    app_->show_game(std::move(opened));
    driver_->rebuild();
    settle();
}

const ui::Control* Desk::control(const std::string& id) const {
    for (const ui::Node& node : driver_->nodes()) {
        const auto* found = std::get_if<ui::Control>(&node.look);
        if (found != nullptr && found->id == id) return found;
    }
    return nullptr;
}

void Desk::move_mouse(int x, int y) {
    mouse_x_ = x;
    mouse_y_ = y;
    SDL_Event event{};
    event.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y};
    driver_->handle(event);
    settle();
}

void Desk::hover(const std::string& id) {
    if (!has_mouse_) return focus(id);
    const ui::Control* wanted = control(id);
    if (wanted == nullptr) FAIL("there is no control " << id);
    const ui::Rect rect = std::ranges::find(driver_->nodes(), wanted, [](const ui::Node& node) {
                              return std::get_if<ui::Control>(&node.look);
                          })->seen();
    // Cards overlap, so the middle may belong to another.
    for (const float across : {0.5F, 0.1F, 0.9F, 0.03F}) {
        for (const float down : {0.5F, 0.1F, 0.9F}) {
            mouse_x_ = static_cast<int>((rect.x + rect.w * across) * driver_->scale());
            mouse_y_ = static_cast<int>((rect.y + rect.h * down) * driver_->scale());
            if (driver_->control_at({static_cast<float>(mouse_x_) / driver_->scale(),
                                     static_cast<float>(mouse_y_) / driver_->scale()}) != wanted)
                continue;
            return move_mouse(mouse_x_, mouse_y_);
        }
    }
    FAIL("the mouse cannot reach " << id);
}

void Desk::press_mouse(std::uint8_t button, std::uint8_t clicks) {
    for (const std::uint32_t type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
        SDL_Event event{};
        event.button = {.type = type, .button = button, .clicks = clicks, .x = mouse_x_, .y = mouse_y_};
        driver_->handle(event);
    }
    settle();
}

void Desk::click(const std::string& id) {
    if (!has_mouse_) return press(id);
    hover(id);
    if (!can_click(id)) FAIL(id << " cannot be clicked: " << control(id)->refusal);
    press_mouse(SDL_BUTTON_LEFT);
}

void Desk::click_on_any_page(const std::string& id, const std::string& pager) {
    for (int turns = 0; turns < 20 && control(id) == nullptr; ++turns) click(pager + "/next");
    click(id);
}

void Desk::click_all(const Strings& ids) {
    for (const std::string& id : ids) click(id);
}

void Desk::right_click() {
    if (!has_mouse_) return key(ui::keys::escape);
    press_mouse(SDL_BUTTON_RIGHT);
}

void Desk::wheel(const std::string& id, float notches) {
    hover(id);
    SDL_Event event{};
    event.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = notches};
    driver_->handle(event);
    settle();
}

void Desk::drag(const std::string& id, ui::Point by) {
    hover(id);
    SDL_Event event{};
    event.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = mouse_x_, .y = mouse_y_};
    driver_->handle(event);
    move_mouse(mouse_x_ + static_cast<int>(by.x * driver_->scale()),
               mouse_y_ + static_cast<int>(by.y * driver_->scale()));
    event.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT, .x = mouse_x_, .y = mouse_y_};
    driver_->handle(event);
}

void Desk::drop(const std::filesystem::path& file) {
    std::string name = file.string();
    SDL_Event event{};
    event.drop = {.type = SDL_DROPFILE, .file = name.data()};
    driver_->handle(event);
    settle();
}

void Desk::take_controller() {
    unplug_mouse();
    controller_ = std::make_unique<VirtualController>();
}

void Desk::send(ui::Key key) {
    controller_ ? controller_->press(*driver_, key) : send_key(*driver_, key);
}

void Desk::key(ui::Key key) {
    send(key);

    settle();
}

void Desk::double_key(ui::Key key) {
    send_key(*driver_, key);
    send_key(*driver_, key, ui::Time(150));
    settle();
}

void Desk::double_click(const std::string& id) {
    click(id);
    press_mouse(SDL_BUTTON_LEFT, 2);
}

void Desk::focus(const std::string& id) {
    if (!steer_focus(*driver_, id, [this](ui::Key key) { send(key); }))
        FAIL("the keyboard cannot reach " << id << " from " << driver_->focus());
    settle();
}

void Desk::press(const std::string& id) {
    if (control(id) == nullptr) FAIL("there is no control " << id);
    const ui::Key shortcut = control(id)->key;
    const ui::Control* focused = control(driver_->focus());
    const bool goes_to_focus =
        focused != nullptr && (focused->text != nullptr || shortcut == ui::keys::enter || shortcut == ui::keys::space);
    const bool by_shortcut =
        shortcut && !goes_to_focus && (!controller_ || VirtualController::has_button_for(shortcut));
    if (!by_shortcut) focus(id);
    if (!can_click(id)) FAIL(id << " cannot be pressed: " << control(id)->refusal);
    if (control(id)->text == nullptr) key(by_shortcut ? shortcut : ui::keys::enter);
}

void Desk::wait(ui::Time time) {
    now_ += time;
    driver_->motion().advance(now_);
}

std::vector<ui::Sound> Desk::sounds() {
    std::vector<ui::Sound> heard;
    for (const ui::Cue& cue : driver_->take_cues()) heard.push_back(cue.sound);
    return heard;
}

ui::Preferences Desk::Lens::preferences() const {
    ui::Preferences preferences = show_.preferences();
    preferences.text_scale = text_scale.value_or(preferences.text_scale);
    return preferences;
}

void Desk::check_layouts() {
    // Each fault once, with the first window that shows it.
    std::map<std::string, std::string> faults;
    for (int language = 0; language < 2; ++language) {
        for (const float text_scale : {1.0F, 1.5F}) {
            lens_->text_scale = text_scale;
            for (const ui::Size size : {ui::Size{1280, 720}, {1920, 1200}, {1600, 1200}, {3440, 1440}, {3840, 2160}}) {
                driver_->resize(size);
                for (const std::string& fault : layout_faults(driver_->nodes(), driver_->bounds(), fonts()))
                    faults.emplace(fault, fmt::format("{}x{}, text at {}%", size.w, size.h, text_scale * 100));
            }
        }
        app_->switch_language();
    }
    lens_->text_scale.reset();
    driver_->resize(size_);
    for (const auto& fault : faults) FAIL_CHECK(fault.first << " (" << fault.second << ")");
}

void Desk::check_television() {
    REQUIRE(app_->is_televising());
    driver_->resize({1920, 1080});
    for (const std::string& fault : layout_faults(driver_->nodes(), driver_->bounds(), fonts())) FAIL_CHECK(fault);
    for (const ui::Node& node : driver_->nodes()) {
        const auto* label = std::get_if<ui::Label>(&node.look);
        if (label == nullptr || label->style.size * driver_->scale() >= 26) continue;
        FAIL_CHECK(text::join(label->lines, " ") << " has only " << label->style.size * driver_->scale() << " pixels");
    }
    driver_->resize(size_);
}

void Desk::type(std::string_view text) {
    while (!text.empty()) {
        const std::size_t length = ui::first_letter_length(text);
        SDL_Event event{};
        event.type = SDL_TEXTINPUT;
        text.copy(event.text.text, length);
        driver_->handle(event);
        text.remove_prefix(length);
    }
}

Strings Desk::texts() const {
    Strings all;
    for (const ui::Node& node : driver_->nodes()) {
        if (const auto* label = std::get_if<ui::Label>(&node.look)) all.push_back(text::join(label->lines, " "));
    }
    return all;
}

bool Desk::says(std::string_view words) const {
    return std::ranges::any_of(texts(), [&](const std::string& text) { return text.find(words) != std::string::npos; });
}

Strings Desk::picture() const {
    const Overloaded describe{
        [](const ui::Panel& panel) {
            return fmt::format("{} {} {} {}", panel.fill.r, panel.fill.g, panel.fill.b, panel.border.r);
        },
        [](const ui::Picture& picture) { return picture.name; },
        [](const ui::Label& label) { return text::join(label.lines, " "); },
        [](const ui::Line& line) { return fmt::format("line of {}", line.points.size()); },
        [](const ui::Control& control) { return control.id + control.refusal + control.tip; },
    };
    Strings all;
    for (const ui::Node& node : driver_->nodes())
        all.push_back(fmt::format("{} {} {}", node.rect.x, node.rect.y, std::visit(describe, node.look)));
    return all;
}

void Desk::settle() {
    app_->finish_saving();
    while (app_->background().finish()) driver_->rebuild();
    if (app_->has_new_message()) driver_->rebuild();
    for (const ui::Node& node : driver_->nodes()) {
        const auto* label = std::get_if<ui::Label>(&node.look);
        if (label != nullptr && label->clipped) clipped_.insert(text::join(label->lines, " "));
    }
}

void Desk::check_nothing_clipped() const {
    for (const std::string& text : clipped_) FAIL_CHECK("this text is clipped: " << text);
}

std::vector<std::filesystem::path> Desk::saves() const {
    std::vector<std::filesystem::path> paths;
    for (const storage::SaveFile& file : app_->saves()->unfinished()) paths.push_back(file.path);
    return paths;
}

play::Session Desk::latest_save() const {
    std::vector<std::filesystem::path> paths = json_files_in(user_folder() / "saves" / "finished");
    if (!saves().empty()) paths = saves();
    REQUIRE_FALSE(paths.empty());
    return play::open_document(read_json_file(paths.front()), library_, english()).session;
}

}  // namespace gamenight::test
