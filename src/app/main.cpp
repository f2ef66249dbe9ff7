#include <CLI/CLI.hpp>
#include <functional>
#include <iostream>
#include <sstream>

#include "app/commands/command.hpp"
#include "app/games.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "ui/no_display.hpp"

namespace gamenight::app {
namespace {

using Command = std::function<Exit(const Context&)>;

/// The command line's grammar. Parsing it picks a command and fills in its options.
class CommandLine {
public:
    CommandLine() {
        app_.fallthrough()->require_subcommand(0, 1);
        app_.set_version_flag("--version", "Game Night " GAMENIGHT_VERSION);
        add_path(app_, "FILE", file_, "A save or a script to open in the window");
        app_.add_option("--phones", phones_, "Serve phones here from the start; port 0 takes a free one")
            ->type_name("ADDRESS:PORT");
        add_common_options();
        add_new();
        add_run();
        add_hint();
        add_rules();
        add_simulate();
        add_bench();
        add("list", "List the loaded content", list);
        add_check();
        add_screenshot();
    }

    Exit run_with(const std::vector<std::string>& arguments) {
        try {
            // CLI11 takes them from the back, and without the program's name.
            app_.parse(std::vector(arguments.rbegin(), arguments.rend() - 1));
        } catch (const CLI::ParseError& error) {
            return app_.exit(error) == 0 ? Exit::done : Exit::bad_input;
        }
        if (app_.count("--phones") > 0 && (phones_.empty() || !app_.get_subcommands().empty()))
            throw std::runtime_error("--phones: it takes ADDRESS:PORT, and is for the window, with no command");
        if (!language_.empty()) common_.language = value_of(text::languages, language_);
        common_.packs.insert(common_.packs.end(), packs_to_check_.begin(), packs_to_check_.end());
        try {
            return app_.got_subcommand("check") ? check(common_) : chosen_(context_for(common_));
        } catch (const ui::NoDisplay& error) {
            throw std::runtime_error(error.what() + ("; these commands need none: " + command_names()));
        }
    }

private:
    std::string command_names() const {
        std::vector<std::string> names;
        for (const CLI::App* command : app_.get_subcommands({})) names.push_back(command->get_name());
        return text::join(names, ", ");
    }

    CLI::App* add(const std::string& name, const std::string& help, const Command& command,
                  CLI::App* parent = nullptr) {
        return (parent != nullptr ? parent : &app_)->add_subcommand(name, help)->callback([this, command] {
            chosen_ = command;
        });
    }

    /// CLI11's own conversion would not take the name for UTF-8.
    static CLI::Option* add_path(CLI::App& command, const std::string& name, std::filesystem::path& path,
                                 const std::string& help) {
        return command.add_option_function<std::string>(
            name, [&path](const std::string& text) { path = platform::from_utf8(text); }, help);
    }

    static CLI::Option* add_paths(CLI::App& command, const std::string& name, std::vector<std::filesystem::path>& paths,
                                  const std::string& help) {
        return command.add_option_function<std::vector<std::string>>(
            name,
            [&paths](const std::vector<std::string>& texts) {
                for (const std::string& text : texts) paths.push_back(platform::from_utf8(text));
            },
            help);
    }

    void add_common_options() {
        app_.add_option("--seed", common_.seed, "Seed for new games; random if not given")
            ->check(CLI::Range(std::int64_t{0}, INT64_MAX).description(""));
        app_.add_option("--lang", language_, "Language of texts for players")->check(CLI::IsMember({"en", "fi"}));
        add_paths(app_, "--pack", common_.packs, "A content pack to add; may be repeated")
            ->allow_extra_args(false)
            ->type_name("FILE");
        app_.add_option("--box", common_.box, "Play with this box from a pack")->type_name("ID");
        app_.add_option("--threads", common_.threads, "The most threads to work on")->check(CLI::Range(1, 1024));
        app_.add_flag("--json", common_.json, "Print JSON");
    }

    void add_option(CLI::App& command, const play::OptionSpec& spec, play::Options& given) {
        using Kind = play::OptionSpec::Kind;
        const auto add_valued = [&]<class Value>(Value /*kind*/) {
            return command.add_option_function<Value>(
                "--" + spec.name, [&given, name = spec.name](const Value& value) { given[name] = value; }, spec.help);
        };
        CLI::Option* option = nullptr;
        switch (spec.kind) {
            case Kind::word: option = add_valued(std::string()); break;
            case Kind::file: option = add_valued(std::string())->type_name("FILE"); break;
            case Kind::words: option = add_valued(std::vector<std::string>())->delimiter(','); break;
            case Kind::count:
                option = add_valued(std::size_t())->check(CLI::Range(spec.lowest, INT32_MAX).description(""));
                break;
            case Kind::flag:
                option = command.add_flag_callback(
                    "--" + spec.name, [&given, name = spec.name] { given[name] = true; }, spec.help);
                break;
        }
        option->required(spec.is_required);
        if (!spec.choices.empty()) option->check(CLI::IsMember(spec.choices));
    }

    /// A command of the game's id under `parent`.
    void add_for(const play::GameModule& game, CLI::App* parent, const std::vector<play::OptionSpec>& specs,
                 const Command& command) {
        CLI::App* own = add(std::string(game.id()), std::string(game.facts().name), command, parent);
        for (const play::OptionSpec& spec : specs) add_option(*own, spec, game_options_);
    }

    void add_new() {
        CLI::App* parent = app_.add_subcommand("new", "Print the script of a new game")->require_subcommand(1);
        for (const play::GameModule* game : all_games()) {
            add_for(*game, parent, game->new_game_options(),
                    [this, game](const Context& context) { return new_game(context, *game, game_options_); });
        }
    }

    void add_run() {
        CLI::App* command = add("run", "Play a script or a save, and print a report",
                                [this](const Context& context) { return run(context, file_, output_); });
        add_path(*command, "FILE", file_, "The file, or - for standard input")->required();
        add_path(*command, "--save", output_, "Also write the game here as a save");
    }

    void add_check() {
        add_paths(*app_.add_subcommand("check", "Validate packs and lessons; with none, the built-in content"), "FILE",
                  packs_to_check_, "Lessons, and packs to load in order on top of the built-in content");
    }

    void add_screenshot() {
        CLI::App* command =
            add("screenshot", "Draw what the window would show to the seat that is to move",
                [this](const Context& context) { return screenshot(context, file_, output_, screenshot_); });
        add_path(*command, "FILE", file_, "A script, a save or a lesson, or - for standard input")->required();
        add_path(*command, "-o,--output", output_, "The PNG file to write")->required();
        command->add_option("--size", screenshot_.size, "WIDTHxHEIGHT")->capture_default_str();
        command->add_option("--seat", screenshot_.seat, "Whose view: a seat's number, or table for the whole room's")
            ->type_name("N|table");
        command->add_flag("--tv", screenshot_.is_television, "As the television mode shows it");
        command->add_option("--step", screenshot_.lesson_step, "Of a lesson; the first if not given")
            ->check(CLI::Range(1, INT32_MAX).description(""));
    }

    void add_hint() {
        CLI::App* command = add("hint", "Print the move that a bot would make next", [this](const Context& context) {
            return hint(context, file_, value_of(sim::levels, level_));
        });
        add_path(*command, "FILE", file_, "A script or a save, or - for standard input")->required();
        command
            ->add_option("--bot", level_, "A bot's level; if not given, the coach plans the turn as the hard bot would")
            ->check(CLI::IsMember(words_of(sim::levels)));
    }

    void add_rules() {
        CLI::App* parent = app_.add_subcommand("rules", "Ask the rules a question")->require_subcommand(1);
        for (const play::GameModule* game : all_games()) {
            const Command ask = [this, game](const Context& context) { return rules(context, *game, question_); };
            add(std::string(game->id()), std::string(game->facts().name), ask, parent)
                ->add_option("WORD", question_, "The question, or some of its words")
                ->required();
        }
    }

    void add_simulate() {
        using Kind = play::OptionSpec::Kind;
        CLI::App* parent = app_.add_subcommand("simulate", "Let bots play many games")->require_subcommand(1);
        for (const play::GameModule* game : all_games()) {
            std::vector<play::OptionSpec> specs = game->simulation_options();
            if (specs.empty()) continue;
            specs.push_back(
                {.name = "games", .help = "How many", .kind = Kind::count, .is_required = true, .lowest = 1});
            specs.push_back({"timings", "Also time the decisions that are not forced", Kind::flag});
            add_for(*game, parent, specs, [this, game](const Context& context) {
                game->simulate(context, game_options_);
                return Exit::done;
            });
        }
    }

    void add_bench() {
        CLI::App* command = add("bench", "Measure how fast games are played and drawn", [this](const Context& context) {
            return menu_once_ ? bench_menu_once(context) : bench(context, seconds_, bench_part_);
        });
        command->add_option("--seconds", seconds_, "The time for each figure of the games; it scales the window's too")
            ->check(CLI::Range(0.001, 3600.0).description(""))
            ->capture_default_str();
        command->add_option("--only", bench_part_, "One part alone")->check(CLI::IsMember({"games", "window"}));
        command->add_flag("--menu-once", menu_once_)->group("");
    }

    CLI::App app_{"Game Night: tabletop games on one screen. With no command, it opens the window.", "gamenight"};
    CommonOptions common_;
    std::string language_;
    std::filesystem::path file_;
    std::filesystem::path output_;
    std::vector<std::filesystem::path> packs_to_check_;
    ScreenshotOptions screenshot_;
    std::vector<std::string> question_;
    std::string phones_;
    play::Options game_options_;
    std::string level_;
    double seconds_ = 1;
    std::string bench_part_;
    bool menu_once_ = false;
    Command chosen_ = [this](const Context& context) { return open_window(context, file_, common_.language, phones_); };
};

}  // namespace
}  // namespace gamenight::app

int main(int count, char** arguments) {
    try {
        return static_cast<int>(
            gamenight::app::CommandLine().run_with(gamenight::platform::start_program(count, arguments)));
    } catch (const std::exception& error) {
        std::istringstream lines(error.what());
        for (std::string line; std::getline(lines, line);) std::cerr << "gamenight: " << line << '\n';
        return static_cast<int>(gamenight::app::Exit::bad_input);
    }
}
