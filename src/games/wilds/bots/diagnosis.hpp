#pragma once

#include "games/wilds/bots/study.hpp"
#include "text/words.hpp"

namespace gamenight::wilds {

struct Remark {
    std::string text;
    std::vector<std::size_t> games;  // the runs that show it
};

/// Why these climbs are lost, in sentences that are computed from them. The first is the main one. None without runs.
std::vector<Remark> diagnose(const Content& content, const Runs& runs, const text::Words& words);

}  // namespace gamenight::wilds
