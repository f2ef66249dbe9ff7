#include "cli/command.hpp"
#include "screens/app.hpp"

namespace gamenight::cli {

Exit play(const Context& context, const std::filesystem::path& file) {
    const auto folder = ui::user_folder();
    screens::App app(context.library, {folder, context.options.language, context.seed});
    if (!folder) app.warn(app.words()("app.no-folder"));
    if (!file.empty()) app.open_game(file);
    ui::run_in_window(app, session::resource_folder() / "assets");
    return Exit::done;
}

}  // namespace gamenight::cli
