#pragma once

#include <span>

#include "games/kilta/rules/event.hpp"
#include "games/kilta/rules/view.hpp"
#include "games/kilta/screens/common.hpp"

namespace gamenight::kilta::screens {

/// Turns the rules' events into motion and sound. It remembers where the last build laid each card and pile, so a
/// card leaves from where it was seen. It shows no face but those in the events and the view that it is given.
class Choreography {
public:
    /// Starts a build. `made` is the move behind the events, if it was made at this table, and tells twins apart.
    /// The first of them waits for `lead_in`.
    void begin(Canvas& canvas, const View& view, std::span<const Event> events, const std::optional<Move>& made,
               ui::Time lead_in);

    /// What is drawn during the scope is this card, which glides here from where it lay or flies in. `at` is the
    /// card's position in its place.
    Canvas::Scope lay_card(Canvas& canvas, Place place, std::size_t at, CardId card, const Rect& rect);

    /// Where cards come to and go from, if they are not laid one by one. `top` is the card that shows there, if any.
    void lay_pile(Place place, const Rect& rect, std::optional<CardId> top = {});

    /// Ends a build. Cards in play and the die are shown at `spotlight`.
    void finish(Canvas& canvas, const Words& words, const Rect& spotlight);

    /// The next build starts at rest, as after an undo.
    void cut() { viewer_.reset(); }

    /// The group that trembles when this pile is shuffled.
    static std::string pile_id(Place place);

private:
    struct LaidCard {
        Place place;
        std::size_t at;
        CardId card;
        Rect rect;
        std::size_t serial;
    };
    struct LaidPile {
        Place place;
        Rect rect;
        std::optional<CardId> top;
    };
    struct Layout {
        std::vector<LaidCard> cards;
        std::vector<LaidPile> piles;
        Rect spotlight;

        const LaidPile* pile(Place place) const;
        Rect rect_of(Place place) const;
    };
    struct Trip {
        CardMoved moved;
        Rect from;
        ui::Time start;
        bool was_in_sight = false;
        bool is_laid = false;   // the card itself makes the trip
        bool moves_on = false;  // within the same move
    };
    struct Beat {
        Event event;
        ui::Time start;
    };

    Trip depart(const CardMoved& moved, ui::Time start, const std::optional<Move>& made);
    void hold_piles(Canvas& canvas, const Words& words) const;
    void fly(Canvas& canvas, const Words& words, const Trip& trip) const;
    void perform(Canvas& canvas, const Words& words, const Beat& beat) const;

    const Content* content_ = nullptr;
    std::optional<Viewer> viewer_;
    Layout before_;
    Layout now_;
    std::vector<Trip> trips_;
    std::vector<Beat> beats_;
    std::size_t serials_ = 0;
};

}  // namespace gamenight::kilta::screens
