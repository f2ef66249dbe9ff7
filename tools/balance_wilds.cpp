// Prints the tables of docs/balance.md. scripts/balance runs it and puts them in place.
// usage: balance_wilds GAMES SEED
#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "app/games.hpp"
#include "games/wilds/bots/survey.hpp"
#include "games/wilds/module.hpp"
#include "games/wilds/text/notation.hpp"
#include "play/content_library.hpp"

namespace {

using namespace gamenight;

/// The turns within which this share of the wins came.
int turns_at(const wilds::Survey& survey, double share) {
    std::size_t wins = 0;
    for (const auto& [turns, count] : survey.wins_by_turns) {
        wins += count;
        if (static_cast<double>(wins) >= share * static_cast<double>(survey.all.wins)) return turns;
    }
    return 0;
}

class Balance {
public:
    Balance(const wilds::Content& content, const sim::Batch& batch) : content_(content), batch_(batch) {}

    void print() {
        fmt::print("Each cell is {} games, and the first seed is {}.\n", batch_.games, batch_.seed);
        print_giants();
        print_alone();
        print_parties();
        print_roles("Character", content_.characters, on_normal_.characters);
        print_roles("Class", content_.classes, on_normal_.classes);
        print_mutations();
        print_use();
    }

private:
    /// Each cell has seeds of its own, so that no lucky party is counted twice.
    wilds::Survey cell(const wilds::Outing& outing) {
        wilds::Survey result = survey(content_, outing, batch_);
        ++batch_.seed;
        all_ += result;
        return result;
    }

    void print_giants() {
        fmt::print(
            "\n| Giant | Easy | Normal | Hard | Expert | Turns of a win on normal: median (5th–95th percentile) |\n");
        fmt::print("|---|--:|--:|--:|--:|--:|\n");
        for (std::size_t at = 0; at < content_.giants.size(); ++at) {
            const auto giant = id_at<wilds::GiantId>(at);
            fmt::print("| {} |", content_.giants[giant].name.english);
            wilds::Survey normal;
            for (const wilds::Difficulty difficulty : wilds::difficulties) {
                const wilds::Survey result = cell({giant, difficulty});
                fmt::print(" {:.1f}% |", result.all.percent());
                if (difficulty == wilds::Difficulty::normal) normal = result;
            }
            fmt::print(" {} ({}–{}) |\n", turns_at(normal, 0.5), turns_at(normal, 0.05), turns_at(normal, 0.95));
            on_normal_ += normal;
        }
    }

    void print_alone() {
        fmt::print("\n| Alone on normal |");
        for (const wilds::Class& each : content_.classes) fmt::print(" {} |", each.name.english);
        fmt::print(" All |\n|---|");
        for (std::size_t column = 0; column <= content_.classes.size(); ++column) fmt::print("--:|");
        const auto print_row = [](std::string_view heading, const wilds::Survey& result) {
            fmt::print("\n| {} |", heading);
            for (const auto& [id, rate] : result.classes) fmt::print(" {:.0f}% |", rate.percent());
            fmt::print(" {:.0f}% |", result.all.percent());
        };
        for (const wilds::GiantId giant : content_.giants.ids()) {
            wilds::Survey result = cell({.giant = giant, .climbers = 1});
            result += cell({.giant = giant, .climbers = 1});
            print_row(content_.giants[giant].name.english, result);
            alone_ += result;
        }
        print_row("All", alone_);
        fmt::print("\n");
    }

    void print_parties() {
        Rates rates;
        for (std::size_t climbers = 1; climbers <= max_seats; ++climbers) {
            wilds::WinRate rate;
            if (climbers == 1) rate = alone_.all;
            if (climbers == wilds::Outing{}.climbers) rate = on_normal_.all;
            for (std::size_t at = 0; rate.games < on_normal_.all.games; ++at)
                rate += cell({.giant = id_at<wilds::GiantId>(at), .climbers = climbers}).all;
            rates.emplace_back(std::to_string(climbers), rate.percent());
        }
        print_rates("Climbers", rates);
    }

    static void print_roles(std::string_view heading, const auto& entries, const auto& results) {
        Rates rates;
        for (const auto& [id, rate] : results) rates.emplace_back(entries[id].name.english, rate.percent());
        print_rates(heading, rates);
    }

    void print_mutations() {
        batch_.games /= 4;
        fmt::print("\nEach mutation has {} games on every giant, on normal. Without any, {:.1f}% are won.\n",
                   batch_.games, on_normal_.all.percent());
        fmt::print("\n| Mutation | Wins | Its hardest giant |\n|---|--:|---|\n");
        for (const wilds::MutationId mutation : content_.mutations.ids()) {
            wilds::WinRate all;
            Rates giants;
            for (const wilds::GiantId giant : content_.giants.ids()) {
                const wilds::WinRate rate = cell({.giant = giant, .mutations = {mutation}}).all;
                giants.emplace_back(content_.giants[giant].name.english, rate.percent());
                all += rate;
            }
            const auto [name, rate] = std::ranges::min(giants, {}, &Rates::value_type::second);
            fmt::print("| {} | {:.1f}% | {}, {:.0f}% |\n", content_.mutations[mutation].name.english, all.percent(),
                       name, rate);
        }
    }

    void print_use() const {
        std::vector<std::string> unused;
        for (const auto& [word, verb] : wilds::verb_words) {
            if (!all_.verbs.contains(verb)) unused.emplace_back(word);
        }
        for (std::size_t at = 0; at < content_.skills.size(); ++at) {
            const auto skill = id_at<wilds::SkillId>(at);
            if (!all_.skills.contains(skill)) unused.push_back(content_.skills[skill].id);
        }
        fmt::print(
            "\nOf {} games, {} were unfinished. Won games used {} of the {} kinds of move and {} of the {} skills.\n",
            all_.all.games, all_.unfinished, all_.verbs.size(), wilds::verb_words.size(), all_.skills.size(),
            content_.skills.size());
        if (!unused.empty()) fmt::print("Not used: {}.\n", fmt::join(unused, ", "));
        const auto rarest = std::ranges::min_element(all_.skills, {}, [](const auto& use) { return use.second; });
        if (rarest != all_.skills.end())
            fmt::print("The rarest skill, {}, was used in {} of them.\n", content_.skills[rarest->first].name.english,
                       rarest->second);
    }

    using Rates = std::vector<std::pair<std::string, double>>;

    static void print_rates(std::string_view heading, const Rates& rates) {
        fmt::print("\n| {} |", heading);
        for (const auto& [name, rate] : rates) fmt::print(" {} |", name);
        fmt::print(" Spread |\n|---|");
        for (std::size_t column = 0; column <= rates.size(); ++column) fmt::print("--:|");
        fmt::print("\n| Wins on normal |");
        for (const auto& [name, rate] : rates) fmt::print(" {:.1f}% |", rate);
        const auto [lowest, highest] = std::ranges::minmax(rates, {}, &Rates::value_type::second);
        fmt::print(" {:.1f} |\n", highest.second - lowest.second);
    }

    const wilds::Content& content_;
    sim::Batch batch_;
    wilds::Survey on_normal_;  // parties of two
    wilds::Survey alone_;
    wilds::Survey all_;
};

}  // namespace

int main(int count, char** arguments) try {
    if (count != 3) throw std::invalid_argument("usage: balance_wilds GAMES SEED");
    const play::ContentLibrary library(app::all_games());
    Balance(play::content_of<Wilds>(library),
            {std::stoul(arguments[1]), std::stoull(arguments[2]), sim::available_threads()})
        .print();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
