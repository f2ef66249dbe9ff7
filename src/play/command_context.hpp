#pragma once

#include "play/content_library.hpp"
#include "sim/runner.hpp"

namespace gamenight::play {

/// What every command starts from.
struct CommandContext {
    ContentLibrary library;
    text::Words words;
    std::uint64_t seed = 0;
    unsigned threads = 1;
    bool prints_json = false;

    /// By the options that every game's `simulate` has.
    sim::Batch batch_for(const Options& options) const {
        return {options.count("games"), seed, threads, options.flag("timings")};
    }
};

}  // namespace gamenight::play
