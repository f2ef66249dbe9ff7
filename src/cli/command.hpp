// The commands know nothing of CLI11, which is slow to compile: main.cpp fills in their options.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "session/requests.hpp"
#include "session/settings.hpp"

namespace gamenight::cli {

enum class Exit : std::uint8_t { done = 0, refused = 1, bad_input = 2 };

struct CommonOptions {
    std::optional<std::uint64_t> seed;
    std::optional<Language> language;
    std::vector<std::filesystem::path> packs;
    std::string box;
    std::optional<unsigned> threads;
    bool json = false;
};

/// What every command starts from. Making one throws InputError if a pack is at fault.
struct Context {
    explicit Context(const CommonOptions& given)
        : options(given),
          library(given.packs),
          words(library.words(given.language.value_or(session::system_language()))),
          seed(given.seed.value_or(session::fresh_seed())) {
        if (!given.box.empty()) library = library.with_box(given.box);
    }

    CommonOptions options;
    session::ContentLibrary library;
    text::Words words;
    std::uint64_t seed;
};

/// Says on standard error which move of a file play stopped at.
Exit tell_refusal(const std::filesystem::path& file, const session::Rejection& rejection);

Exit new_game(const Context& context, const session::KiltaRequest& request);
Exit new_game(const Context& context, const session::WildsRequest& request);
Exit run(const Context& context, const std::filesystem::path& file, const std::filesystem::path& save_to);
Exit list(const Context& context);
Exit check(const CommonOptions& options);
Exit screenshot(const Context& context, const std::filesystem::path& file, const std::filesystem::path& output,
                const std::string& size, std::size_t lesson_step);

/// Opens the window: the menu, or with a file that game.
Exit play(const Context& context, const std::filesystem::path& file);

}  // namespace gamenight::cli
