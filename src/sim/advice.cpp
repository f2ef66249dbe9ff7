#include "sim/advice.hpp"

namespace gamenight::sim {

std::string explain(const Reason& reason, const text::Words& words) {
    if (reason.what == nullptr) return words(reason.phrase, {{"n", reason.n}});
    return words(reason.phrase, {{"what", *reason.what}, {"n", reason.n}});
}

std::string name_of(Level level, const text::Words& words) {
    return words("seat.bot." + std::string(word_for(levels, level)));
}

std::string explain(const Counsel& counsel, const text::Words& words) {
    return words(counsel.plan) + (counsel.plan.empty() || counsel.reason.empty() ? "" : "\n") + words(counsel.reason);
}

}  // namespace gamenight::sim
