#include "games/kilta/rules/techniques.hpp"

#include <algorithm>

#include "games/kilta/rules/actions.hpp"
#include "games/kilta/rules/stall.hpp"

namespace gamenight::kilta {
namespace {

/// Carries out the steps of the technique in play. Each returns whether it did anything.
class Performer {
public:
    explicit Performer(Dealer& dealer)
        : dealer_(dealer), state_(dealer.state()), technique_(*state_.technique), seat_(state_.active) {}

    bool perform(const Step& step, const Move& play) {
        const bool is_aimed = wants_of(step).opponent != Wants::Opponent::none;
        if (is_aimed && technique_.opponents.empty()) return false;
        switch (step.effect) {
            case Effect::draw: return draw(step.from, step.n);
            case Effect::keep_one: return offer(step.n, Question::keep_card, [&] { return top_of(step.from); });
            case Effect::take_top: return take_top(is_aimed ? opponent() : seat_);
            case Effect::redraw_hand: return redraw_hand(play);
            case Effect::throw_from_hand:
            case Effect::throw_from_discard: return throw_named(play);
            case Effect::raise_values: state_.raise = std::min(state_.raise + step.n, max_raise); return true;
            case Effect::swap_piles: return swap_piles();
            case Effect::renew_market: return renew_market(play);
            case Effect::take_from_market: return take_from_market(play);
            case Effect::swap_with_market: return swap_with_market(play);
            case Effect::swap_with_stall: return swap_with_stall(play);
            case Effect::build_or_throw: return build_or_throw();
            case Effect::force_discard: return force_discard();
            case Effect::plant_card: return plant_card(play);
            case Effect::trade_card: return take_card_to_trade();
            case Effect::raid_deck:
                return offer(step.n, Question::throw_card, [&] { return dealer_.draw(opponent()); });
            case Effect::mix_hands: return mix_hands();
            case Effect::exchange_by_die: return exchange_by_die();
            case Effect::guess_value: return place_wager(play);
        }
        return false;
    }

private:
    Seat opponent() const { return technique_.opponents[0]; }
    SeatSet both() const { return SeatSet(seat_) | SeatSet(opponent()); }
    Hand& hand(Seat seat) { return state_.player(seat).hand; }

    /// The cards that the technique acts on, where they lie now that it has left the hand.
    static Picks arguments(const Move& play) {
        Picks picks = play.cards;
        const std::uint8_t gone = picks.take(0).at;
        for (Pick& pick : picks) {
            if (pick.zone == Zone::hand && pick.at > gone) --pick.at;
            if (pick.target.in_hand != Target::elsewhere && pick.target.in_hand > gone) --pick.target.in_hand;
        }
        return picks;
    }

    std::optional<Lifted> top_of(Pile pile) {
        return pile == Pile::market_deck ? dealer_.draw_from_market_deck() : dealer_.draw(seat_);
    }

    Lifted lift_self() {
        return {std::exchange(technique_.card, no_card), {Zone::in_play, seat_}, SeatSet::everyone()};
    }

    bool draw(Pile pile, int count) {
        int drawn = 0;
        for (; drawn < count; ++drawn) {
            const auto card = top_of(pile);
            if (!card) break;
            dealer_.to_hand(seat_, *card);
        }
        return drawn > 0;
    }

    bool offer(int count, Question question, auto next_card) {
        for (int drawn = 0; drawn < count; ++drawn) {
            const std::optional<Lifted> card = next_card();
            if (!card) break;
            technique_.offer.push_back(card->id);
            dealer_.emit(CardMoved{card->id, card->from, {Zone::in_play, seat_}, card->known_to | SeatSet(seat_)});
        }
        if (!technique_.offer.empty()) state_.question = question;
        return !technique_.offer.empty();
    }

    bool take_top(Seat owner) {
        const OpenPile& pile = state_.player(owner).discard;
        if (pile.empty()) return false;
        dealer_.to_hand(seat_, dealer_.lift_from_discard(owner, pile.size() - 1));
        return true;
    }

    bool redraw_hand(const Move& play) {
        Picks order = arguments(play);
        for (std::size_t at = order.size(); at < hand(seat_).size(); ++at) order.push_back(pick_at(Zone::hand, at));
        for (const Lifted& card : dealer_.lift(order)) dealer_.to_discard(seat_, card);
        return draw(Pile::deck, static_cast<int>(order.size()));
    }

    bool throw_named(const Move& play) {
        const LiftedCards cards = dealer_.lift(arguments(play));
        for (const Lifted& card : cards) dealer_.throw_away(card);
        return !cards.empty();
    }

    bool swap_piles() {
        Player& player = state_.mover();
        const OpenPile old_discard = std::exchange(player.discard, {});
        // The deck is turned over, so its bottom card ends on top.
        while (!player.deck.empty()) dealer_.to_discard(seat_, *dealer_.draw(seat_));
        for (const CardId id : old_discard) player.deck.push_back({id});
        dealer_.shuffle_deck(seat_);
        return true;
    }

    bool renew_market(const Move& play) {
        for (const Pick& pick : arguments(play)) dealer_.throw_away(dealer_.lift_from_market(Slot{pick.at}));
        for (std::size_t at = 0; at < market_slots; ++at) {
            if (state_.market[at] != no_card) dealer_.throw_away(dealer_.lift_from_market(id_at<Slot>(at)));
        }
        dealer_.fill_market();
        return true;
    }

    bool take_from_market(const Move& play) {
        if (play.slot) dealer_.to_hand(seat_, dealer_.lift_from_market(*play.slot));
        return play.slot.has_value();
    }

    bool swap_with_market(const Move& play) {
        if (!take_from_market(play)) return false;
        dealer_.to_market(*play.slot, lift_self());
        return true;
    }

    bool swap_with_stall(const Move& play) {
        const Place stall{Zone::stall, opponent()};
        const Lifted self = lift_self();
        const CardId taken = std::exchange(state_.player(opponent()).stall[*play.stack][play.cards[1].at], self.id);
        dealer_.note_placed(self, stall);
        dealer_.to_hand(seat_, {taken, stall, SeatSet::everyone()});
        return true;
    }

    bool build_or_throw() {
        const auto card = dealer_.draw_from_market_deck();
        if (!card) return false;
        std::optional<Copy> best;
        for (const Copy& way : ways_to_use(state_, {.card = card->id, .guise = state_.printed(card->id)})) {
            if (check_stack(state_, {Pick{}}, {way.guise})) continue;
            if (!best || state_.traits(way.guise).builds_again) best = way;
        }
        if (best) {
            dealer_.announce(card->id, *best);
            lay_stack(dealer_, {*card}, {best->guise});
        } else {
            dealer_.throw_away(*card);
        }
        return true;
    }

    bool force_discard() {
        bool done = false;
        for (const Seat victim : technique_.opponents) {
            if (hand(victim).empty()) continue;
            dealer_.to_discard(victim, dealer_.lift_at_random(victim, SeatSet::everyone()));
            done = true;
        }
        return done;
    }

    bool plant_card(const Move& play) {
        dealer_.to_deck(opponent(), dealer_.lift_unseen(seat_, arguments(play)[0].at, SeatSet(seat_)));
        return true;
    }

    bool take_card_to_trade() {
        if (hand(opponent()).empty()) return false;
        dealer_.to_hand(seat_, dealer_.lift_at_random(opponent(), both()));
        state_.question = Question::give_card;
        return true;
    }

    bool mix_hands() {
        const std::size_t own_count = hand(seat_).size();
        FixedVector<Lifted, 2 * max_hand> mixed;
        for (const Seat owner : {seat_, opponent()}) {
            while (!hand(owner).empty()) {
                const CardId id = hand(owner).take(0).id;
                dealer_.emit(CardMoved{id, {Zone::hand, owner}, {Zone::in_play, seat_}, SeatSet(owner)});
                mixed.push_back({id, {Zone::in_play, seat_}});
            }
        }
        state_.chance.picks().shuffle(mixed);
        dealer_.emit(Shuffled{{Zone::in_play, seat_}});
        for (std::size_t at = 0; at < mixed.size(); ++at)
            dealer_.to_hand(at < own_count ? seat_ : opponent(), mixed[at]);
        return !mixed.empty();
    }

    bool exchange_by_die() {
        const auto roll = static_cast<std::size_t>(dealer_.roll());
        const std::size_t count = std::min({roll, hand(seat_).size(), hand(opponent()).size()});
        LiftedCards given;
        LiftedCards taken;
        while (given.size() < count) {
            given.push_back(dealer_.lift_at_random(seat_, both()));
            taken.push_back(dealer_.lift_at_random(opponent(), both()));
        }
        for (const Lifted& card : given) dealer_.to_hand(opponent(), card);
        for (const Lifted& card : taken) dealer_.to_hand(seat_, card);
        return count > 0;
    }

    bool place_wager(const Move& play) {
        const Pick pick = arguments(play)[0];
        const Copy copy = *resolve(state_, use_of_hand_card(state_, pick.at), pick.target);
        technique_.wager = Wager{pick.at, copy.target, copy.guise};
        state_.question = Question::guess_value;
        return true;
    }

    Dealer& dealer_;
    State& state_;
    Technique& technique_;
    Seat seat_;
};

}  // namespace

void begin_technique(Dealer& dealer, const Move& play) {
    State& state = dealer.state();
    const CardId face = take_guise(dealer, play, 0).face;
    const Lifted card = dealer.lift_from_hand(state.active, play.cards[0].at);
    SeatSet targets;
    for (const Seat seat : play.opponents) targets.add(seat);
    dealer.emit(Played{state.active, face, targets});
    dealer.note_placed(card, {Zone::in_play, state.active});
    state.technique = Technique{.card = card.id, .face = face, .opponents = play.opponents};
}

void run_technique(Dealer& dealer, const Move& move) {
    State& state = dealer.state();
    Technique& technique = *state.technique;
    const std::vector<Step>& steps = state.card(technique.face).steps;
    while (technique.step < steps.size()) {
        const Step& step = steps[technique.step++];
        technique.step_done = (technique.step_done || !step.if_done) && Performer(dealer).perform(step, move);
        if (state.question != Question::action) return;
    }
    if (technique.card != no_card) dealer.to_discard(state.active, {technique.card, {Zone::in_play, state.active}});
    state.technique.reset();
}

const Step& asking_step(const Table& table) {
    return table.card(table.technique->face).steps[table.technique->step - 1U];
}

}  // namespace gamenight::kilta
