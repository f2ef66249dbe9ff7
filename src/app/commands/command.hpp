// The commands know nothing of CLI11, which is slow to compile: main.cpp fills in their options.
#pragma once

#include "play/command_context.hpp"
#include "play/opening.hpp"

namespace gamenight::app {

using Context = play::CommandContext;

enum class Exit : std::uint8_t { done = 0, refused = 1, bad_input = 2 };

struct CommonOptions {
    std::optional<std::uint64_t> seed;
    std::optional<Language> language;
    std::vector<std::filesystem::path> packs;
    std::string box;
    std::optional<unsigned> threads;
    bool json = false;
};

/// Throws InputError if a pack is at fault.
Context context_for(const CommonOptions& options);

/// Says on standard error which move of a file play stopped at.
Exit tell_refusal(const std::filesystem::path& file, const play::Rejection& rejection);

Exit new_game(const Context& context, const play::GameModule& game, const play::Options& options);
Exit run(const Context& context, const std::filesystem::path& file, const std::filesystem::path& save_to);
/// With no level it is the coach's.
Exit hint(const Context& context, const std::filesystem::path& file, std::optional<sim::Level> level);
Exit rules(const Context& context, const play::GameModule& game, const std::vector<std::string>& question);
Exit list(const Context& context);
Exit check(const CommonOptions& options);

struct ScreenshotOptions {
    std::string size = "1920x1080";
    std::size_t lesson_step = 1;
    std::string seat;
    bool is_television = false;
};

Exit screenshot(const Context& context, const std::filesystem::path& file, const std::filesystem::path& output,
                const ScreenshotOptions& options);

/// Spends about `seconds` on each measurement of the games. `only` is `games`, `window` or empty.
Exit bench(const Context& context, double seconds, std::string_view only);
/// What `bench` launches to time the start.
Exit bench_menu_once(const Context& context);

/// Opens the window: the menu, or with a file that game. `language` comes before the settings'. `phones` is where to
/// serve them, if anywhere.
Exit open_window(const Context& context, const std::filesystem::path& file, std::optional<Language> language,
                 const std::string& phones);

}  // namespace gamenight::app
