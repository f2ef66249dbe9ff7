#include <fmt/format.h>

#include "cli/command.hpp"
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
    for (const auto& [name, file] : context.shelf.pictures()) {
        if (auto refusal = screens::picture_refusal(file, context.words)) faults.add({.path = name, .cause = *refusal});
    }
    faults.raise();
}

}  // namespace

Exit check(const CommonOptions& options) {
    try {
        // Loading is the check: it throws with every fault that it finds.
        const Context context(options);
        check_pictures(context);
        const std::vector<formats::Fault> warnings = context.shelf.warnings();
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
