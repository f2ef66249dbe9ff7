// What the table tells of things to come, and how it words them.
#pragma once

#include "games/wilds/rules/routes.hpp"
#include "games/wilds/screens/common.hpp"

namespace gamenight::wilds::screens {

/// The rules' answers for one view. They take a search, and a screen is built at every touch, so they are kept.
class PreviewCache {
public:
    /// `travel` is what a click on the board would mean for the seat that is to move.
    void update(const View& view, std::optional<Verb> travel);

    const std::map<Space, Routes>& ways() const { return ways_; }
    const Tolls& forecast() const { return forecast_; }
    const std::vector<Move>& remedies() const { return remedies_; }

    /// The remedy that uses this card, ability or mushroom in this way, or null.
    const Move* remedy(Seat seat, Verb verb, std::size_t item) const;

private:
    std::optional<View> view_;
    std::optional<Verb> travel_;
    std::map<Space, Routes> ways_;
    Tolls forecast_;
    std::vector<Move> remedies_;
};

/// One part of a toll, with a sign of its own.
struct Loss {
    std::string sentence;  // said to the climber
    std::string brief;     // "2 damage"
    std::string figure{};  // "2"
    std::optional<Effect> effect{};
    std::string_view icon{};  // when it is no effect
    Colour colour = warning;
};

std::vector<Loss> losses_of(const Toll& toll, const Words& words);

/// "2 damage, −1 grip, falls"
std::string summarise_toll(const Toll& toll, const Words& words);

void draw_loss_sign(Canvas& canvas, const Rect& rect, const Loss& loss);

/// Whom these legal moves would defeat or make fall, in sentences. Letting go needs no warning of the fall itself.
std::string warning_of(const View& view, std::span<const Move> moves, const text::Names& names, const Words& words);

}  // namespace gamenight::wilds::screens
