#pragma once

#include "games/wilds/screens/common.hpp"

namespace gamenight::wilds::screens {

/// Chooses a climb's mutations, by their ids.
class MutationSheet {
public:
    Button button(const Content& content, const std::vector<std::string>& chosen, const Words& words);
    /// Over the whole screen, if it is open.
    void draw(Canvas& canvas, const Content& content, std::vector<std::string>& chosen, const Words& words);
    /// Returns whether it was open.
    bool close() { return std::exchange(is_open_, false); }

private:
    bool is_open_ = false;
    std::size_t page_ = 0;
};

}  // namespace gamenight::wilds::screens
