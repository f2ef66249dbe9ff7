#include "storage/settings.hpp"

#include "json/field.hpp"
#include "json/files.hpp"
#include "platform/files.hpp"
#include "platform/folder_lock.hpp"
#include "text/words.hpp"

namespace gamenight::storage {

namespace {

StoredWindow read_window(const Field& window) {
    constexpr int farthest = 1'000'000;
    window.only({"x", "y", "width", "height", "maximised"});
    return {window["x"].integer(-farthest, farthest), window["y"].integer(-farthest, farthest),
            window["width"].integer(1, farthest), window["height"].integer(1, farthest), window["maximised"].flag()};
}

Json write_window(const StoredWindow& window) {
    return Json::object({{"x", window.x},
                         {"y", window.y},
                         {"width", window.width},
                         {"height", window.height},
                         {"maximised", window.is_maximised}});
}

}  // namespace

Settings read_settings(const std::filesystem::path& path) {
    std::error_code unknown;
    if (!exists(path, unknown)) return {};
    const Json document = read_json_file(path);
    Faults faults;
    const Field root(document, faults);
    check_format(root);
    root.only({"format", "language", "full_screen", "speed", "volume", "text_size", "reduced_motion", "free_undo",
               "presenter", "finished_lessons", "window"});
    Settings settings{.full_screen = root["full_screen"].flag()};
    settings.speed = root["speed"].integer_or(settings.speed, 25, 400);
    settings.volume = root["volume"].integer_or(settings.volume, 0, 100);
    settings.text_size = root["text_size"].integer_or(settings.text_size, 100, 150);
    settings.reduced_motion = root["reduced_motion"].flag();
    settings.free_undo = root["free_undo"].flag();
    settings.presenter = root["presenter"].flag();
    for (const Field& id : root["finished_lessons"].items()) settings.finished_lessons.insert(id.text());
    if (root["language"].present()) settings.language = root["language"].one_of(text::languages);
    if (root["window"].present()) settings.window = read_window(root["window"]);
    faults.raise();
    return settings;
}

void write_settings(const std::filesystem::path& path, const Settings& settings) {
    const Json language = settings.language ? Json(word_for(text::languages, *settings.language)) : Json();
    const Json finished = Json::list_of(settings.finished_lessons, std::identity());
    platform::write_file(
        path, print_json(Json::object({{"format", current_format},
                                       {"language", language},
                                       {"full_screen", settings.full_screen},
                                       {"speed", settings.speed},
                                       {"volume", settings.volume},
                                       {"text_size", settings.text_size},
                                       {"reduced_motion", settings.reduced_motion},
                                       {"free_undo", settings.free_undo},
                                       {"presenter", settings.presenter},
                                       {"finished_lessons", finished},
                                       {"window", settings.window ? write_window(*settings.window) : Json()}})));
}

std::optional<Damage> store_changes(const std::filesystem::path& path, const Settings& before, const Settings& after) {
    const platform::FolderLock lock(path.parent_path());
    Settings stored = before;
    std::optional<Damage> damage = read_or_set_aside(path, [&] { stored = read_settings(path); });
    const auto take = [&](auto... members) {
        ((stored.*members = before.*members == after.*members ? stored.*members : after.*members), ...);
    };
    take(&Settings::language, &Settings::full_screen, &Settings::speed, &Settings::volume, &Settings::text_size,
         &Settings::reduced_motion, &Settings::free_undo, &Settings::presenter, &Settings::window);
    stored.finished_lessons.insert(after.finished_lessons.begin(), after.finished_lessons.end());
    write_settings(path, stored);
    return damage;
}

}  // namespace gamenight::storage
