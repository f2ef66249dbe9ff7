#include "app/commands/command.hpp"
#include "app/screens.hpp"
#include "platform/paths.hpp"
#include "shell/app.hpp"

namespace gamenight::app {

Exit open_window(const Context& context, const std::filesystem::path& file, std::optional<Language> language) {
    const auto folder = platform::user_folder();
    shell::App app(context.library, all_screens(), {folder, language, context.seed});
    if (!folder) app.warn(app.words()("app.no-folder"));
    if (!file.empty()) app.open_game(file);
    ui::run_in_window(app, platform::resource_folder() / "assets");
    return Exit::done;
}

}  // namespace gamenight::app
