#pragma once

#include <chrono>

#include "play/position.hpp"
#include "sim/advice.hpp"

namespace gamenight::play {

using Time = std::chrono::milliseconds;

/// How long the table is left as it is before a bot's move, at the usual speed.
struct Pause {
    Time length{1000};
    bool is_notice = false;  // people may answer meanwhile, so it runs only while they can see the table
};

struct BotMove {
    std::string move;
    sim::Reason reason;
    Pause pause{};
};

/// A computer player of any game. It sees only what its seat may know.
class Bot {
public:
    virtual ~Bot() = default;

    /// Always a move for the seat that must decide. For any other, an anytime move if it wants to make one.
    /// `people` are the seats that no bot plays.
    virtual std::optional<BotMove> think(const Observation& seen, Seat seat, SeatSet people) = 0;
};

}  // namespace gamenight::play
