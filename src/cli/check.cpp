#include <fmt/format.h>

#include "cli/command.hpp"
#include "formats/files.hpp"
#include "screens/lessons/pointer_check.hpp"
#include "screens/picture_refusal.hpp"

namespace gamenight::cli {
namespace {

formats::Json write_faults(const std::vector<formats::Fault>& faults) {
    return formats::Json::list_of(faults, [](const formats::Fault& fault) {
        return formats::Json::object(
            {{"file", fault.file}, {"line", fault.line}, {"path", fault.path}, {"cause", fault.cause}});
    });
}

void print_findings(const std::vector<formats::Fault>& faults, const std::vector<formats::Fault>& warnings) {
    fmt::print(
        "{}\n",
        print_json(formats::Json::object({{"faults", write_faults(faults)}, {"warnings", write_faults(warnings)}})));
}

void check_pictures(const Context& context) {
    formats::Faults faults;
    for (const auto& [name, file] : context.library.pictures()) {
        if (auto refusal = screens::picture_refusal(file, context.words)) faults.add({.path = name, .cause = *refusal});
    }
    faults.raise();
}

bool is_lesson_file(const std::filesystem::path& file) {
    try {
        std::error_code unknown;
        return is_regular_file(file, unknown) && session::holds_a_lesson(formats::read_json_file(file));
    } catch (const formats::InputError&) {
        // It is read again as a pack, which tells the fault.
        return false;
    }
}

/// Laying out every step is slow, so pointers are checked only in the lessons that were given.
void check_lessons(const Context& context, const std::vector<std::filesystem::path>& given) {
    formats::Faults faults;
    const auto check_lesson = [&](const std::filesystem::path& file, bool with_pointers) {
        try {
            const auto lesson = session::read_lesson(formats::read_json_file(file), context.library, context.words);
            if (with_pointers) screens::check_pointers(lesson, context.library, faults);
        } catch (const formats::InputError& error) {
            for (const formats::Fault& fault : error.faults()) faults.add(fault);
        }
    };
    for (const std::filesystem::path& file : session::built_in_lessons()) {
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
        for (const auto& file : options.packs) (is_lesson_file(file) ? lessons : loaded.packs).push_back(file);
        // Loading is the check: it throws with every fault that it finds.
        const Context context(loaded);
        check_pictures(context);
        check_lessons(context, lessons);
        const std::vector<formats::Fault> warnings = context.library.warnings();
        for (const formats::Fault& warning : warnings)
            fmt::print(stderr, "gamenight: warning: {}\n", warning.message());
        if (options.json) {
            print_findings({}, warnings);
        } else {
            fmt::print("{}\n", context.words("check.passed"));
        }
        return Exit::done;
    } catch (const formats::InputError& error) {
        if (options.json) print_findings(error.faults(), {});
        throw;
    }
}

}  // namespace gamenight::cli
