#include <CLI/CLI.hpp>
#include <functional>
#include <iostream>
#include <sstream>

#include "cli/bot_commands.hpp"
#include "cli/command.hpp"
#include "cli/window_bench.hpp"
#include "ui/no_display.hpp"

namespace gamenight::cli {
namespace {

using Command = std::function<Exit(const Context&)>;

/// The command line's grammar. Parsing it picks a command and fills in its options.
class CommandLine {
public:
    CommandLine() {
        app_.fallthrough()->require_subcommand(0, 1);
        app_.set_version_flag("--version", "Game Night " GAMENIGHT_VERSION);
        app_.add_option("FILE", file_, "A save or a script to open in the window");
        add_common_options();
        add_new();
        add_run();
        add_hint();
        add_simulate();
        add_bench();
        add("list", "List the loaded content", list);
        add_check();
        add_screenshot();
    }

    Exit run_with(int count, char** arguments) {
        try {
            app_.parse(count, arguments);
        } catch (const CLI::ParseError& error) {
            return app_.exit(error) == 0 ? Exit::done : Exit::bad_input;
        }
        if (!language_.empty()) common_.language = value_of(session::languages, language_);
        common_.packs.insert(common_.packs.end(), packs_to_check_.begin(), packs_to_check_.end());
        try {
            return app_.got_subcommand("check") ? check(common_) : chosen_(Context(common_));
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

    void add_common_options() {
        app_.add_option("--seed", common_.seed, "Seed for new games; random if not given")
            ->check(CLI::Range(std::int64_t{0}, INT64_MAX).description(""));
        app_.add_option("--lang", language_, "Language of texts for players")->check(CLI::IsMember({"en", "fi"}));
        app_.add_option("--pack", common_.packs, "A content pack to add; may be repeated")
            ->allow_extra_args(false)
            ->type_name("FILE");
        app_.add_option("--box", common_.box, "Play Wilds with this box from a pack")->type_name("ID");
        app_.add_option("--threads", common_.threads, "The most threads to work on")->check(CLI::Range(1, 1024));
        app_.add_flag("--json", common_.json, "Print JSON");
    }

    void add_new() {
        CLI::App* parent = app_.add_subcommand("new", "Print the script of a new game")->require_subcommand(1);
        CLI::App* kilta = add(
            "kilta", "A game of Kilta", [this](const Context& context) { return new_game(context, kilta_); }, parent);
        kilta->add_option("--players", kilta_.players, "2 to 4")->required();
        kilta->add_option("--sets", kilta_.sets, "One more than the players; random if not given")->delimiter(',');
        CLI::App* wilds = add(
            "wilds", "A climb in Leviathan Wilds", [this](const Context& context) { return new_game(context, wilds_); },
            parent);
        wilds->add_option("--giant", wilds_.giant, "The giant's id")->required();
        wilds->add_option("--climbers", wilds_.climbers, "CHARACTER:CLASS,...; one random climber if not given")
            ->delimiter(',');
        wilds->add_option("--difficulty", wilds_.difficulty, "easy, normal, hard or expert")->capture_default_str();
    }

    void add_run() {
        CLI::App* command = add("run", "Play a script or a save, and print a report",
                                [this](const Context& context) { return run(context, file_, output_); });
        command->add_option("FILE", file_, "The file, or - for standard input")->required();
        command->add_option("--save", output_, "Also write the game here as a save");
    }

    void add_check() {
        app_.add_subcommand("check", "Validate packs and lessons; with none, the built-in content")
            ->add_option("FILE", packs_to_check_, "Lessons, and packs to load in order on top of the built-in content");
    }

    void add_screenshot() {
        CLI::App* command =
            add("screenshot", "Draw what the window would show to the seat that is to move",
                [this](const Context& context) { return screenshot(context, file_, output_, size_, step_); });
        command->add_option("FILE", file_, "A script, a save or a lesson, or - for standard input")->required();
        command->add_option("-o,--output", output_, "The PNG file to write")->required();
        command->add_option("--size", size_, "WIDTHxHEIGHT")->capture_default_str();
        command->add_option("--step", step_, "Of a lesson; the first if not given")
            ->check(CLI::Range(1, INT32_MAX).description(""));
    }

    static CLI::Validator is_level() {
        std::vector<std::string> words;
        words.reserve(bots::levels.size());
        for (const auto& level : bots::levels) words.emplace_back(level.word);
        return CLI::IsMember(words);
    }

    static bots::Level level_named(std::string_view word, bots::Level usual = bots::Level::normal) {
        return value_of(bots::levels, word).value_or(usual);
    }

    void add_hint() {
        CLI::App* command = add("hint", "Print the move that a bot would make next", [this](const Context& context) {
            return hint(context, file_, level_named(level_, bots::Level::hard));
        });
        command->add_option("FILE", file_, "A script or a save, or - for standard input")->required();
        command->add_option("--bot", level_, "The bot's level; hard if not given")->check(is_level());
    }

    void add_simulate() {
        CLI::App* parent = app_.add_subcommand("simulate", "Let bots play many games")->require_subcommand(1);
        const auto play_kilta = [this](const Context& context) {
            std::vector<bots::Level> entrants;
            entrants.reserve(entrants_.size());
            for (const std::string& word : entrants_) entrants.push_back(level_named(word));
            return simulate(context, simulation_, kilta_, entrants);
        };
        CLI::App* kilta = add("kilta", "Games of Kilta, with the seats rotated", play_kilta, parent);
        kilta->add_option("--bots", entrants_, "2 to 4 levels")->required()->delimiter(',')->check(is_level());
        kilta->add_option("--sets", kilta_.sets, "One more than the bots; random if not given")->delimiter(',');

        const auto play_wilds = [this](const Context& context) {
            return simulate(context, simulation_, wilds_, level_named(level_));
        };
        CLI::App* wilds = add("wilds", "Climbs in Leviathan Wilds", play_wilds, parent);
        wilds->add_option("--giant", wilds_.giant, "Giants' ids with commas between, or all")->required();
        wilds->add_option("--climbers", wilds_.climbers, "CHARACTER:CLASS,...; two random climbers if not given")
            ->delimiter(',');
        wilds->add_option("--difficulty", wilds_.difficulty, "easy, normal, hard or expert; several, or all")
            ->capture_default_str();
        wilds->add_option("--bot", level_, "The bots' level; normal if not given")->check(is_level());
        wilds->add_option("--against", simulation_.rivals, "Climbers to compare with, on the same seeds")
            ->delimiter(',');
        wilds->add_option("--against-pack", simulation_.rival_pack, "A pack that only the rival plays with")
            ->type_name("FILE");
        wilds->add_flag("--runs", simulation_.lists_runs, "Also list every climb");
        wilds->add_option("--replay", simulation_.replay, "Print this run as a save, in place of the report")
            ->check(CLI::Range(1, INT32_MAX));
        wilds->add_flag("--csv", simulation_.csv, "Print CSV");

        for (CLI::App* command : {kilta, wilds}) {
            command->add_option("--games", simulation_.games, "How many")->required()->check(CLI::Range(1, INT32_MAX));
            command->add_flag("--timings", simulation_.timings, "Also time the decisions that are not forced");
        }
    }

    void add_bench() {
        CLI::App* command = add("bench", "Measure how fast games are played and drawn", [this](const Context& context) {
            return menu_once_ ? draw_menu_once(context) : bench(context, seconds_, bench_part_);
        });
        command->add_option("--seconds", seconds_, "The time for each figure of the games; it scales the window's too")
            ->check(CLI::Range(0.001, 3600.0).description(""))
            ->capture_default_str();
        command->add_option("--only", bench_part_, "One part alone")->check(CLI::IsMember({"games", "window"}));
        command->add_flag("--menu-once", menu_once_)->group("");
    }

    CLI::App app_{"Game Night: Kilta and Leviathan Wilds on one screen. With no command, it opens the window.",
                  "gamenight"};
    CommonOptions common_;
    std::string language_;
    std::string file_;
    std::string output_;
    std::vector<std::filesystem::path> packs_to_check_;
    std::string size_ = "1920x1080";
    std::size_t step_ = 1;
    session::KiltaRequest kilta_;
    session::WildsRequest wilds_;
    std::string level_;
    std::vector<std::string> entrants_;
    Simulation simulation_;
    double seconds_ = 1;
    std::string bench_part_;
    bool menu_once_ = false;
    Command chosen_ = [this](const Context& context) { return play(context, file_); };
};

}  // namespace
}  // namespace gamenight::cli

int main(int count, char** arguments) {
    try {
        return static_cast<int>(gamenight::cli::CommandLine().run_with(count, arguments));
    } catch (const std::exception& error) {
        std::istringstream lines(error.what());
        for (std::string line; std::getline(lines, line);) std::cerr << "gamenight: " << line << '\n';
        return static_cast<int>(gamenight::cli::Exit::bad_input);
    }
}
