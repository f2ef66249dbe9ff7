// What steps under way would give away: the cards that they have named, those on offer, and the answers so far.
#pragma once

#include "games/kilta/rules/view.hpp"

namespace gamenight::kilta {

inline bool knows(const Viewer& viewer, SeatSet known_to) {
    return known_to == SeatSet::everyone() || (viewer.seat && known_to.contains(*viewer.seat));
}

/// Who else knows a card can itself be a secret, so a view says only that the viewer does.
inline SeatSet as_known_by(const Viewer& viewer) {
    return viewer.seat ? SeatSet(*viewer.seat) : SeatSet::everyone();
}

bool is_on_offer_to(const Table& table, const Viewer& viewer, const Located& where);

/// Before the cards of a view are hidden.
void show_what_is_on_offer(View& seen);
/// After they are. `state` is what the view was made from.
void hide_runs(View& seen, const State& state);
/// Makes up what `hide_runs` took out, to fit a state whose unknown cards have been dealt.
void imagine_runs(State& state, const Viewer& viewer, Random& random);

}  // namespace gamenight::kilta
