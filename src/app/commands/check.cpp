#include <fmt/format.h>
#include <list>

#include "app/commands/command.hpp"
#include "app/screens.hpp"
#include "json/files.hpp"
#include "platform/paths.hpp"
#include "shell/editor/design_archive.hpp"
#include "shell/lessons/pointer_check.hpp"
#include "shell/picture_refusal.hpp"

namespace gamenight::app {
namespace {

Json write_faults(const std::vector<Fault>& faults) {
    return Json::list_of(faults, [](const Fault& fault) {
        return Json::object({{"file", fault.file}, {"line", fault.line}, {"path", fault.path}, {"cause", fault.cause}});
    });
}

void print_findings(const std::vector<Fault>& faults, const std::vector<Fault>& warnings,
                    const std::vector<Fault>& changes) {
    fmt::print("{}\n", print_json(Json::object({{"faults", write_faults(faults)},
                                                {"warnings", write_faults(warnings)},
                                                {"changes", write_faults(changes)}})));
}

/// What the packs replace or add to on purpose.
std::vector<Fault> changes_in(const play::ContentLibrary& library) {
    std::vector<Fault> changes;
    for (const play::GameModule* game : library.games()) {
        for (const play::Overlap& overlap : library.overlaps(game->id())) {
            if (overlap.kind != play::Overlap::Kind::clashes) changes.push_back(overlap.finding);
        }
    }
    return changes;
}

void check_pictures(const Context& context) {
    Faults faults;
    for (const auto& [name, file] : context.library.pictures()) {
        if (auto refusal = shell::picture_refusal(file, context.words)) faults.add({.path = name, .cause = *refusal});
    }
    faults.raise();
}

bool is_lesson_file(const std::filesystem::path& file) {
    try {
        std::error_code unknown;
        return is_regular_file(file, unknown) && play::holds_a_lesson(read_json_file(file));
    } catch (const InputError&) {
        // It is read again as a pack, which tells the fault.
        return false;
    }
}

/// Laying out every step is slow, so pointers are checked only in the lessons that were given.
void check_lessons(const Context& context, const std::vector<std::filesystem::path>& given) {
    Faults faults;
    const auto check_lesson = [&](const std::filesystem::path& file, bool with_pointers) {
        faults.collect([&] {
            const play::Lesson lesson = play::read_lesson(read_json_file(file), context.library, context.words);
            if (with_pointers) shell::check_pointers(lesson, context.library, all_screens(), faults);
        });
    };
    for (const std::filesystem::path& file : play::built_in_lessons(context.library)) {
        if (std::ranges::none_of(given, [&](const auto& each) { return equivalent(each, file); }))
            check_lesson(file, false);
    }
    for (const std::filesystem::path& file : given) check_lesson(file, true);
    faults.raise();
}

}  // namespace

Exit check(const CommonOptions& options) {
    try {
        CommonOptions loaded = options;
        loaded.packs.clear();
        std::vector<std::filesystem::path> lessons;
        std::list<platform::TemporaryFolder> unpacked;
        for (const auto& file : options.packs) {
            if (shell::is_design_archive(file)) {
                loaded.packs.push_back(shell::unpack_design(file, unpacked.emplace_back().path())->file);
            } else {
                (is_lesson_file(file) ? lessons : loaded.packs).push_back(file);
            }
        }
        // Loading is the check: it throws with every fault that it finds.
        const Context context = context_for(loaded);
        check_pictures(context);
        check_lessons(context, lessons);
        const std::vector<Fault> warnings = context.library.warnings();
        for (const Fault& warning : warnings) fmt::print(stderr, "gamenight: warning: {}\n", warning.message());
        const std::vector<Fault> changes = changes_in(context.library);
        if (options.json) {
            print_findings({}, warnings, changes);
        } else {
            for (const Fault& change : changes) fmt::print("{}\n", change.message());
            fmt::print("{}\n", context.words("check.passed"));
        }
        return Exit::done;
    } catch (const InputError& error) {
        if (options.json) print_findings(error.faults(), {}, {});
        throw;
    }
}

}  // namespace gamenight::app
