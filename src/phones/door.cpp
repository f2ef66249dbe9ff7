#include "phones/door.hpp"

#include <algorithm>

#include "platform/system.hpp"
#include "text/loose_words.hpp"

namespace gamenight::phones {

// No two of the letters look alike, and with no vowels they spell no word.
Door::Door() : code_(platform::unguessable("BCDFGHJKLMNPQRSTVWXZ", code_length)) {}

Door::Answer Door::knock(const std::string& peer, std::string_view code, play::Time now) {
    using namespace std::chrono_literals;
    std::erase_if(misses_, [&](const auto& each) { return now > each.second.until + 10min; });
    if (misses_.contains(peer) && now < misses_[peer].until) return Answer::wait;
    std::string typed = text::plain_word(code);
    std::erase(typed, '-');
    if (typed == text::fold_case(code_)) return Answer::opens;
    Misses& misses = misses_[peer];
    misses.until = now + 1s * (1 << misses.count);
    misses.count = std::min(misses.count + 1, 5);
    return Answer::wrong;
}

}  // namespace gamenight::phones
