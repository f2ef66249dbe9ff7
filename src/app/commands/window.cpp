#include "app/commands/command.hpp"
#include "app/screens.hpp"
#include "platform/paths.hpp"
#include "shell/app.hpp"

namespace gamenight::app {

namespace {

void serve_phones(shell::App& app, const std::string& address) {
    try {
        app.phones().open_at(phones::read_address(address));
    } catch (const std::runtime_error& error) {
        std::string message = std::string("--phones: ") + error.what();
        for (const platform::NetworkAddress& own : platform::network_addresses())
            message += fmt::format("\nthis machine has the address {} on {}", own.host, own.adapter);
        throw std::runtime_error(message);
    }
    fmt::print("{}\n", app.phones().service()->url());
    std::fflush(stdout);
}

}  // namespace

Exit open_window(const Context& context, const std::filesystem::path& file, std::optional<Language> language,
                 const std::string& phones) {
    const auto folder = platform::user_folder();
    shell::App app(context.library, all_screens(),
                   {folder, language, context.seed, {platform::network_addresses, ui::wake_main_loop}});
    if (!folder) app.warn(app.words()("app.no-folder"));
    if (!file.empty()) app.open_game(file);
    if (!phones.empty()) serve_phones(app, phones);
    ui::run_in_window(app, platform::resource_folder() / "assets");
    return Exit::done;
}

}  // namespace gamenight::app
