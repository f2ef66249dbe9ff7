// Payments, discards and techniques are drawn directly, since a large hand has far too many to list.
#include <algorithm>
#include <span>

#include "games/kilta/bots/levels.hpp"
#include "games/kilta/rules/answers.hpp"
#include "games/kilta/rules/arguments.hpp"
#include "games/kilta/rules/draft.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/moves.hpp"
#include "games/kilta/rules/study.hpp"

namespace gamenight::kilta::ai {
namespace {

/// Each of its `draw_` functions fills in the move's arguments, or returns false if it finds none that are legal.
class Lottery {
public:
    Lottery(const Table& table, Random& random, Move& move) : table_(table), random_(random), move_(move) {}

    bool draw_arguments() {
        switch (move_.verb) {
            case Verb::buy: return draw_purchase();
            case Verb::discard: return draw_discard();
            case Verb::play:
                return draw_technique() &&
                       ((opening_cost(played_->steps) == nullptr && table_.terms.empty()) || !check(table_, move_));
            case Verb::choose:
                if (table_.question == Question::number) return draw_number();
                if (table_.question == Question::cards && table_.asking.most > 0 && !answer_copies(table_))
                    return draw_cards();
                return table_.question == Question::payment ? draw_by_prompts() : draw_from_list();
            default: return draw_from_list();
        }
    }

private:
    struct Used {
        Pick pick;
        Guise guise;
    };
    using UsedCards = FixedVector<Used, max_hand>;

    /// One draw gives many.
    bool coin() {
        constexpr std::size_t batch = 1U << 16U;
        if (coins_ <= 1) coins_ = batch + random_.below(batch);
        return (std::exchange(coins_, coins_ / 2) & 1U) != 0;
    }

    Copy draw_way(const Use& use) { return random_.pick(ways_to_use(table_, use)); }

    Used draw_way_for(std::size_t at) {
        const Guise& guise = table_.mover().hand[at].guise;
        if (!table_.traits(guise).copies) return {pick_at(Zone::hand, at), guise};
        const Copy way = draw_way(use_of_hand_card(table_, at));
        return {pick_at(Zone::hand, at, way.target), way.guise};
    }

    bool draw_from_list() {
        std::size_t seen = 0;
        const Visitor draw = [&](const Move& move) {
            if (random_.below(++seen) == 0) move_ = move;
            return true;
        };
        WorkBudget budget(most_selections);
        move_.verb == Verb::build ? for_each_build(table_, budget, draw) : for_each_move(table_, move_.verb, draw);
        return seen > 0;
    }

    std::size_t draw_between(std::size_t least, std::size_t most) { return least + random_.below(most - least + 1); }

    bool draw_number() {
        move_.number = draw_between(table_.asking.least, table_.asking.most);
        return true;
    }

    bool draw_cards() {
        const Asking& asking = table_.asking;
        Candidates cards = answer_candidates(table_);
        random_.shuffle(cards);
        const std::size_t count = draw_between(std::max<std::size_t>(asking.least, 1), asking.most);
        for (const Pick& pick : std::span(cards).first(count)) move_.cards.push_back(pick);
        return true;
    }

    /// Goes through the rules' own prompts, and starts again from a dead end.
    bool draw_by_prompts() {
        constexpr int tries = 8;
        for (int tried = 0; tried < tries; ++tried) {
            Draft draft{move_};
            for (auto prompt = next_prompt(table_, draft); prompt && (prompt->enough || !prompt->options.empty());
                 prompt = next_prompt(table_, draft))
                draft = prompt->enough && (prompt->options.empty() || coin()) ? *prompt->enough
                                                                              : random_.pick(prompt->options).draft;
            if (check(table_, draft.move)) continue;
            move_ = draft.move;
            return true;
        }
        move_ = first_answer(table_);
        return move_.verb == Verb::choose;
    }

    bool draw_discard() {
        for (std::size_t at = 0; at < table_.mover().hand.size(); ++at) move_.cards.push_back(pick_at(Zone::hand, at));
        const std::uint64_t coins = random_.next_seed();
        move_.cards.erase_if([&](const Pick& pick) { return (coins >> pick.at & 1U) != 0; });
        return true;
    }

    bool draw_purchase() {
        UsedCards cards;
        Payment whole_hand = Payment::start(table_);
        for (std::size_t at = 0; at < table_.mover().hand.size(); ++at) {
            const Used card = draw_way_for(at);
            cards.push_back(card);
            whole_hand = whole_hand.with(table_, card.guise);
        }
        FixedVector<Slot, market_slots + 1> affordable;
        for (std::size_t at = 0; at < market_slots + (whole_hand.opens_bin ? 1 : 0); ++at) {
            const auto slot = id_at<Slot>(at);
            if (is_for_sale(table_, slot) && price(table_, slot) <= whole_hand.total) affordable.push_back(slot);
        }
        if (affordable.empty()) return false;
        const Slot slot = random_.pick(affordable);

        Guises payment;
        for (const Used& card :
             draw_payment(cards, price(table_, slot) - (table_.money > 0 && coin() ? table_.money : 0))) {
            move_.cards.push_back(card.pick);
            payment.push_back(card.guise);
        }
        move_.slot = slot;
        if (const int most = most_junk_thrown(table_, slot, payment); most > 0) {
            if (const std::size_t junk = random_.below(static_cast<std::size_t>(most) + 1); junk > 0)
                move_.number = junk;
        }
        return !check_payment(table_, slot, payment);
    }

    /// Takes cards until they meet the price, and then leaves out those that turned out needless.
    UsedCards draw_payment(UsedCards& hand, int cost) {
        random_.shuffle(hand);
        UsedCards taken;
        Payment payment;
        for (const Used& card : hand) {
            if (payment.total >= cost && !(payment.overpays_freely && coin())) continue;
            taken.push_back(card);
            payment = payment.with(table_, card.guise);
        }
        if (payment.overpays_freely) return taken;
        UsedCards needed;
        for (const Used& card : taken) {
            const int worth = worth_in(table_, card.guise, Purpose::paying).least;
            if (payment.least - worth < cost) {
                needed.push_back(card);
            } else {
                payment.least -= worth;
            }
        }
        return needed;
    }

    bool draw_technique() {
        UsedCards techniques;
        for (std::size_t at = 0; at < table_.mover().hand.size(); ++at) techniques.push_back(draw_way_for(at));
        techniques.erase_if([&](const Used& card) { return !table_.card(card.guise.face).is_technique(); });
        if (techniques.empty()) return false;
        const Used technique = random_.pick(techniques);
        played_ = &table_.card(technique.guise.face);
        const Wants& wants = played_->wants;
        move_.cards.push_back(technique.pick);
        draw_opponents(wants);
        if (const auto slots = slot_candidates(table_, wants); !slots.empty()) move_.slot = random_.pick(slots);

        // An order is left as the cards lie.
        if (wants.cards == Wants::Cards::order) return true;
        const Candidates cards = card_candidates(table_, move_, wants);
        if (cards.empty()) return true;
        move_.cards.push_back(random_.pick(cards));
        if (wants.is_used) {
            move_.cards.back().target = draw_way(use_in(table_, move_, 1)).target;
        }
        return true;
    }

    void draw_opponents(const Wants& wants) {
        if (wants.opponent == Wants::Opponent::none) return;
        auto seats = opponent_candidates(table_, wants);
        random_.shuffle(seats);
        for (const Seat seat : seats) {
            if (std::ssize(move_.opponents) == wants.most_opponents) break;
            if (wants.opponent != Wants::Opponent::several || coin()) move_.opponents.push_back(seat);
        }
        std::ranges::sort(move_.opponents);
        if (wants.cards == Wants::Cards::stall_card && !seats.empty()) {
            move_.stack = random_.below(table_.player(seats[0]).stall.size());
        }
    }

    const Table& table_;
    Random& random_;
    Move& move_;
    const CardDefinition* played_ = nullptr;
    std::size_t coins_ = 0;  // the bits below the highest are still to be used
};

using Verbs = FixedVector<Verb, 5>;

Verbs verbs_for(const Table& table) {
    switch (table.question) {
        case Question::action: return {Verb::buy, Verb::build, Verb::discard, Verb::use, Verb::play};
        case Question::extra_build: return {Verb::build, Verb::use, Verb::done};
        case Question::copy_in_refill: return {Verb::choose, Verb::done};
        case Question::manual: return {Verb::done};
        default: return may_decline(table) ? Verbs{Verb::choose, Verb::done} : Verbs{Verb::choose};
    }
}

}  // namespace

Move random_move(const Table& table, bool may_play, Random& random) {
    // Every list has a kind that is always legal.
    Verbs untried = verbs_for(table);
    const Seat seat = *to_move(table);
    while (true) {
        std::swap(untried[random.below(untried.size())], untried.back());
        Move move{.verb = untried.pop_back(), .seat = seat};
        if ((move.verb == Verb::play || move.verb == Verb::use) && !may_play) continue;
        if (Lottery(table, random, move).draw_arguments()) return move;
    }
}

}  // namespace gamenight::kilta::ai
