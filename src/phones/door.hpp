#pragma once

#include <map>
#include <string>

#include "play/bot.hpp"

namespace gamenight::phones {

/// The code on the big screen, and a wait for whoever gets it wrong.
class Door {
public:
    enum class Answer : std::uint8_t { opens, wrong, wait };

    static constexpr std::size_t code_length = 6;

    Door();

    const std::string& code() const { return code_; }
    /// During a wait even the right code is not looked at. Case and spaces make no difference.
    Answer knock(const std::string& peer, std::string_view code, play::Time now);

private:
    struct Misses {
        int count = 0;
        play::Time until{};
    };

    std::string code_;
    std::map<std::string, Misses> misses_;  // by address
};

}  // namespace gamenight::phones
