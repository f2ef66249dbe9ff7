#pragma once

#include <deque>
#include <set>

#include "play/session.hpp"
#include "shell/common.hpp"

namespace gamenight::shell {

/// Explains each rule of a guided game once, when it first arises.
class Guide {
public:
    /// What arose before the game was resumed has been explained already.
    explicit Guide(const play::Session& game);

    /// Call after each move.
    void follow(const play::Session& game);
    bool has_news() const { return !waiting_.empty(); }
    /// Returns whether there was any.
    bool dismiss();
    void draw(Canvas& canvas, const Words& words);

private:
    void note(const play::Session& game, std::size_t entry);

    std::set<std::string_view> arisen_;
    std::deque<std::string_view> waiting_;
};

}  // namespace gamenight::shell
