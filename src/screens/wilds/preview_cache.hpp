// What the table tells of things to come, and how it words them.
#pragma once

#include "screens/common.hpp"
#include "wilds/routes.hpp"

namespace gamenight::screens {

/// The rules' answers for one view. They take a search, and a screen is built at every touch, so they are kept.
class PreviewCache {
public:
    /// `travel` is what a click on the board would mean for the seat that is to move.
    void update(const wilds::View& view, std::optional<wilds::Verb> travel);

    const std::map<wilds::Space, wilds::Routes>& ways() const { return ways_; }
    const wilds::Tolls& forecast() const { return forecast_; }
    const std::vector<wilds::Move>& remedies() const { return remedies_; }

    /// The remedy that uses this card, ability or mushroom in this way, or null.
    const wilds::Move* remedy(Seat seat, wilds::Verb verb, std::size_t item) const;

private:
    std::optional<wilds::View> view_;
    std::optional<wilds::Verb> travel_;
    std::map<wilds::Space, wilds::Routes> ways_;
    wilds::Tolls forecast_;
    std::vector<wilds::Move> remedies_;
};

/// One part of a toll, with a sign of its own.
struct Loss {
    std::string sentence;  // said to the climber
    std::string brief;     // "2 damage"
    std::string figure{};  // "2"
    std::optional<wilds::Effect> effect{};
    std::string_view icon{};  // when it is no effect
    Colour colour = warning;
};

std::vector<Loss> losses_of(const wilds::Toll& toll, const Words& words);

/// "2 damage, −1 grip, falls"
std::string summarise_toll(const wilds::Toll& toll, const Words& words);

void draw_loss_sign(Canvas& canvas, const Rect& rect, const Loss& loss);

/// Whom these legal moves would defeat or make fall, in sentences. Letting go needs no warning of the fall itself.
std::string warning_of(const wilds::View& view, std::span<const wilds::Move> moves, const text::Names& names,
                       const Words& words);

}  // namespace gamenight::screens
