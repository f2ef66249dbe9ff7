// Whatever happens to the program or the disk while a game is being saved, at most the last move is missing.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <iostream>
#include <thread>

#include "sim/job.hpp"
#include "storage/auto_saver.hpp"
#include "support/faulty_disk.hpp"
#include "support/saved_play.hpp"

namespace gamenight::test {
namespace {

pid_t start_child(const auto& work) {
    sim::join_stopped_jobs();
    const pid_t child = fork();
    if (child != 0) return child;
    try {
        work();
    } catch (...) {
        _exit(1);
    }
    _exit(0);
}

/// The status that a shell would give.
int end_of(pid_t child) {
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

/// Resumes a game and plays on as the window does. It sends `s` down the pipe as it starts a move, and `m` once that is
/// made and could be shown.
void play_and_save(const std::filesystem::path& folder, const std::filesystem::path& path, int pipe) {
    storage::SaveFolder saves(folder);
    storage::Records records(library().games());
    play::Match match(saves.open(path, library(), english()).opened.session, 0);
    const storage::AutoSaver::Places places{&saves, records, english(), [](const storage::SaveTrouble&) { _exit(2); }};
    match.set_store(std::make_unique<storage::AutoSaver>(places, path));
    while (!match.game().is_over()) {
        if (write(pipe, "s", 1) != 1 ||
            match.submit(play::Sender::screen(), next_move_in(match.game()), match.serial()) ||
            write(pipe, "m", 1) != 1)
            _exit(2);
    }
    pause();
}

struct MovesAtKill {
    std::size_t started = 1;
    std::size_t made = 0;
};

/// Kills the child a random while after it starts its first move.
MovesAtKill moves_until_killed(const std::filesystem::path& folder, const std::filesystem::path& path, Random& random) {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    const pid_t child = start_child([&] { play_and_save(folder, path, ends[1]); });
    close(ends[1]);
    char move = 0;
    REQUIRE(read(ends[0], &move, 1) == 1);
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(15'000)));
    kill(child, SIGKILL);
    REQUIRE(end_of(child) == killed_status);
    MovesAtKill moves;
    while (read(ends[0], &move, 1) == 1) ++(move == 's' ? moves.started : moves.made);
    close(ends[0]);
    return moves;
}

int kills_of_each_game() {
#ifdef NDEBUG
    constexpr std::size_t usual_kills = 200;
#else
    constexpr std::size_t usual_kills = 10;
#endif
    return static_cast<int>(setting("GAMENIGHT_KILLS", usual_kills) / 2);
}

}  // namespace

TEMPLATE_TEST_CASE("killed at any instant, a game resumes with at most its last move missing", "[kills]", Kilta,
                   Wilds) {
    constexpr std::size_t longest_game = 150;
    Random random(1);
    int kills = 0;
    int one_short = 0;
    int mid_write = 0;
    while (kills < kills_of_each_game()) {
        const TemporaryFolder folder;
        storage::SaveFolder saves(folder / "saves");
        TypedSession<TestType> reference = fresh_game<TestType>(random.next_seed());
        reference.set_id("killed");
        const auto path = saves.write(saves.new_path(TestType::id), save_of(reference), false);

        for (; kills < kills_of_each_game() && !reference.is_over() && reference.history().now() < longest_game;
             ++kills) {
            const MovesAtKill moves = moves_until_killed(folder / "saves", path, random);
            const std::size_t started = reference.now() + moves.started;
            const std::size_t made = reference.now() + moves.made;
            const auto finished = folder / "saves" / "finished" / path.filename();
            const storage::Reopened resumed = saves.open(exists(finished) ? finished : path, library(), english());
            REQUIRE_FALSE(resumed.damage.has_value());
            REQUIRE(saves.unfinished().size() <= 1);
            REQUIRE(moves_in(resumed) <= started);
            REQUIRE(moves_in(resumed) + 1 >= made);
            while (reference.history().now() < moves_in(resumed)) play_next(reference);
            REQUIRE((save_of(resumed.opened.session) == save_of(reference)));

            one_short += moves_in(resumed) < made ? 1 : 0;
            const auto is_temporary = [](const auto& entry) { return entry.path().extension() == ".tmp"; };
            const auto leftovers =
                std::ranges::count_if(std::filesystem::directory_iterator(folder / "saves"), is_temporary);
            REQUIRE(leftovers <= 2);
            mid_write += leftovers > 0 ? 1 : 0;
        }
    }
    std::cout << TestType::id << ": " << kills << " kills, " << one_short << " lost the move being saved, " << mid_write
              << " left a half-written file\n";
}

TEST_CASE("whichever step of writing a save goes wrong, the save before it or the new one is whole", "[failures]") {
    static const Strings texts = first_saves<Kilta>(4);
    const bool finishes = GENERATE(false, true);
    const Mishap mishap = GENERATE(Mishap::one_fails, Mishap::all_fail, Mishap::killed);

    std::size_t steps = 1;
    for (std::size_t step = 0; step <= steps; ++step) {
        const TemporaryFolder folder;
        FaultyDisk disk;
        storage::SaveFolder saves(folder / "saves", disk);
        auto path = saves.write(saves.new_path("kilta"), texts[0], false);
        saves.write(path, texts[1], false);
        // The first round fails nothing, and counts the steps.
        const std::size_t call = step == 0 ? SIZE_MAX : step - 1;
        bool written = false;
        const auto write = [&] {
            disk.break_at(call, mishap);
            try {
                path = saves.write(path, texts[2], finishes);
                written = true;
            } catch (const std::system_error& error) {
                CHECK(std::string(error.what()).find("No space left") != std::string::npos);
            }
            return disk.mend();
        };
        INFO("call " << call << ", mishap " << static_cast<int>(mishap) << ", finishing " << finishes);
        if (step == 0) {
            const Strings calls = write();
            steps = calls.size();
            const auto rename = std::ranges::find(calls, "rename");
            REQUIRE(std::count(calls.begin(), rename, "sync") == 1);
            REQUIRE(std::count(rename, calls.end(), "sync") == 1);
        } else if (mishap == Mishap::killed) {
            REQUIRE(end_of(start_child(write)) == killed_status);
        } else {
            write();
        }

        const auto finished = folder / "saves" / "finished" / path.filename();
        const std::string stored = read_text(exists(finished) ? finished : path);
        CHECK((stored == texts[2] || (!written && stored == texts[1])));
        if (mishap == Mishap::killed) continue;
        CHECK((written || stored == texts[1]));
        // The disk is well again, and the next move is saved.
        CHECK((read_text(saves.write(path, texts[3], false)) == texts[3]));
        CHECK(saves.unfinished().size() == 1);
    }
}

TEST_CASE("a write that the system cuts short leaves the save before it, and nothing else", "[failures]") {
    const TemporaryFolder folder;
    storage::SaveFolder saves(folder / "saves");
    const auto path = saves.write(saves.new_path("kilta"), "short", false);
    const pid_t child = start_child([&] {
        const rlimit limit{100, 100};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &limit);
        saves.write(path, std::string(100'000, 'x'), false);
    });
    CHECK(end_of(child) == 1);
    CHECK(contents_under(folder / "saves") == std::multiset<std::string>{"short"});
}

TEST_CASE("copies of the program that resume one game at once each keep their own", "[copies]") {
    const TemporaryFolder folder;
    storage::SaveFolder first(folder / "saves");
    const auto shared = first.write(first.new_path("kilta"), "start", false);
    std::vector<pid_t> copies;
    for (const char* name : {"a", "b", "c"}) {
        copies.push_back(start_child([&] {
            auto path = shared;
            for (int move = 1; move <= 20; ++move) path = first.write(path, name + std::to_string(move), false);
        }));
    }
    for (const pid_t copy : copies) CHECK(end_of(copy) == 0);
    CHECK(first.unfinished().size() == 3);
    CHECK(contents_under(folder / "saves") == std::multiset<std::string>{"a19", "a20", "b19", "b20", "c19", "c20"});
}

}  // namespace gamenight::test
