#include <iostream>

#include "cli/command.hpp"

namespace gamenight::cli {

Exit check(const Context& context, const std::vector<std::filesystem::path>& packs) {
    std::vector<std::filesystem::path> all = context.options.packs;
    all.insert(all.end(), packs.begin(), packs.end());
    // Loading is the check: it throws with every fault that it finds.
    const session::Shelf loaded(all);
    std::cout << context.words("check.passed") << '\n';
    return Exit::done;
}

}  // namespace gamenight::cli
