#include "text/kilta_notation.hpp"

#include <algorithm>

#include "kilta/check.hpp"
#include "kilta/copying.hpp"
#include "text/loose_words.hpp"

namespace gamenight::text {
namespace {

using kilta::CardId;
using kilta::Target;
using kilta::Zone;

/// The cards of this id in a zone, for a move that has named its first `named` cards.
Likes likes_of(const kilta::Table& table, const kilta::Move& move, std::size_t named, Zone zone, CardId id) {
    Likes likes;
    const std::size_t size = zone == Zone::discard ? table.mover().discard.size() : kilta::max_hand;
    for (std::size_t at = 0; at < size; ++at) {
        if (card_at(table, move, pick_at(zone, at)) == id) likes.places.push_back(at);
    }
    if (zone == Zone::discard) std::ranges::reverse(likes.places);
    for (std::size_t nth = 0; nth < named; ++nth) {
        if (move.cards[nth].zone == zone) likes.named.push_back(move.cards[nth].at);
    }
    return likes;
}

/// The other hand cards that count as `face`.
std::vector<std::uint8_t> originals_in_hand(const kilta::Table& table, const kilta::Use& use, CardId face) {
    std::vector<std::uint8_t> places;
    for (std::size_t at = 0; at < table.mover().hand.size(); ++at) {
        const bool is_other = ((use.not_targets >> at) & 1U) == 0;
        if (is_other && table.mover().hand[at].guise.face == face) places.push_back(static_cast<std::uint8_t>(at));
    }
    return places;
}

/// What `=face` means with no rank.
Target usual_target(const kilta::Table& table, const kilta::Use& use, CardId face) {
    for (const std::uint8_t at : originals_in_hand(table, use, face)) {
        if (can_reach(table, use, {face, at})) return {face, at};
    }
    return {face};
}

RuleId absent_from(Zone zone) {
    switch (zone) {
        case Zone::hand: return "unreadable.not-in-hand";
        case Zone::discard: return "kilta.unreadable.not-in-discard";
        case Zone::market: return "kilta.unreadable.not-in-market";
        case Zone::stall: return "kilta.unreadable.not-in-stack";
        default: return "kilta.unreadable.not-on-offer";
    }
}

class KiltaReader {
public:
    KiltaReader(const kilta::Table& table, Tokens& tokens) : table_(table), tokens_(tokens) {}

    kilta::Move read() {
        const std::string_view word = tokens_.take();
        const auto verb = value_of(kilta_verbs, word);
        if (!verb) throw misread("unreadable.unknown-move", word);
        move_ = {.verb = *verb, .seat = to_move(table_).value_or(table_.active)};
        // The rules give a better reason than a missing card would be.
        if (check_moment(table_, *verb)) return move_;

        switch (*verb) {
            case kilta::Verb::buy: read_purchase(); break;
            case kilta::Verb::play: read_technique(); break;
            case kilta::Verb::choose: read_answer(); break;
            case kilta::Verb::done: break;
            default: read_cards(Zone::hand); break;
        }
        tokens_.expect_end();
        return move_;
    }

private:
    CardId known_card(std::string_view id) const {
        const auto card = table_.content->cards.find(plain_word(id));
        if (!card) throw misread("unreadable.unknown-card", id);
        return *card;
    }

    void read_card(Zone zone) {
        std::string_view word =
            tokens_.take_name([&](std::string_view id) { return table_.content->cards.find(id).has_value(); });
        const auto target = split_off(word, '=');
        if (const auto place = split_off(word, '@')) {
            if (*place != "discard" || move_.verb != kilta::Verb::build) throw misread("unreadable.extra-word", *place);
            zone = Zone::discard;
        }
        const Ranked name = read_ranked(word);
        const CardId id = known_card(name.id);
        const auto at = likes_of(table_, move_, move_.cards.size(), zone, id).find(name.rank);
        if (!at) throw Misreading{absent_from(zone), table_.card(id).name};
        if (move_.cards.full()) throw misread("unreadable.extra-word", word);
        move_.cards.push_back(pick_at(zone, *at));
        if (target) move_.cards.back().target = read_target(read_ranked(*target));
    }

    Target read_target(const Ranked& name) const {
        const CardId face = known_card(name.id);
        const Zone zone = move_.cards.back().zone;
        if (name.rank == 0 || (zone != Zone::hand && zone != Zone::discard)) return {face};
        const kilta::Use use = use_in(table_, move_, move_.cards.size() - 1);
        if (!name.rank) return usual_target(table_, use, face);
        const auto originals = originals_in_hand(table_, use, face);
        const auto rank = static_cast<std::size_t>(*name.rank);
        if (rank > originals.size()) throw Misreading{absent_from(Zone::hand), table_.card(face).name};
        return {face, originals[rank - 1]};
    }

    void read_cards(Zone zone) {
        while (!tokens_.empty()) read_card(zone);
    }

    kilta::Slot read_slot() {
        const std::string_view word = tokens_.take();
        if (word == "bin") return kilta::bin_slot;
        const auto slot = small_number(word);
        if (!slot || *slot >= static_cast<int>(kilta::market_slots)) throw misread("kilta.unreadable.not-a-slot", word);
        return static_cast<kilta::Slot>(*slot);
    }

    void read_purchase() {
        move_.slot = read_slot();
        if (!tokens_.take_if("with")) throw misread("kilta.unreadable.with-missing", "");
        while (!tokens_.empty() && tokens_.peek() != "throw") read_card(Zone::hand);
        if (tokens_.take_if("throw")) move_.number = tokens_.take_number();
    }

    void read_technique() {
        read_card(Zone::hand);
        const auto copy = resolve(table_, use_in(table_, move_, 0), move_.cards[0].target);
        if (!copy || !table_.card(copy->guise.face).is_technique()) {
            // The rules refuse the card whatever follows it.
            while (!tokens_.empty()) tokens_.take();
            return;
        }
        while (!move_.opponents.full()) {
            const auto seat = tokens_.take_seat();
            if (!seat) break;
            move_.opponents.push_back(*seat);
        }
        if (!tokens_.empty()) read_arguments(table_.card(copy->guise.face).wants);
    }

    void read_arguments(const kilta::Wants& wants) {
        using Cards = kilta::Wants::Cards;
        if (wants.slot) {
            move_.slot = read_slot();
        } else if (wants.opponent == kilta::Wants::Opponent::with_stack) {
            move_.stack = tokens_.take_number() - 1;
            read_card(Zone::stall);
        } else if (wants.cards != Cards::none) {
            read_cards(wants.cards == Cards::discarded_animal ? Zone::discard
                       : wants.cards == Cards::market_order   ? Zone::market
                                                              : Zone::hand);
        }
    }

    void read_answer() {
        if (highest_answer(table_.question)) {
            move_.number = tokens_.take_number();
        } else {
            read_cards(table_.technique && !table_.technique->offer.empty() ? Zone::in_play : Zone::hand);
        }
    }

    const kilta::Table& table_;
    Tokens& tokens_;
    kilta::Move move_;
};

std::string spell_target(const kilta::Table& table, const kilta::Move& move, std::size_t nth) {
    const Target target = move.cards[nth].target;
    const kilta::Use use = use_in(table, move, nth);
    std::string word = '=' + table.card(target.face).id;
    if (usual_target(table, use, target.face) == target) return word;
    const auto originals = originals_in_hand(table, use, target.face);
    const auto rank = std::ranges::find(originals, target.in_hand) - originals.begin() + 1;
    return word + '#' + std::to_string(target.in_hand == Target::elsewhere ? 0 : rank);
}

std::string spell_card(const kilta::Table& table, const kilta::Move& move, std::size_t nth) {
    const kilta::Pick& pick = move.cards[nth];
    const CardId id = card_at(table, move, pick);
    std::string word = table.card(id).id + likes_of(table, move, nth, pick.zone, id).rank_suffix(pick.at);
    if (move.verb == kilta::Verb::build && pick.zone == Zone::discard) word += "@discard";
    return pick.target.named() ? word + spell_target(table, move, nth) : word;
}

}  // namespace

tl::expected<kilta::Move, Misreading> read_move(const kilta::Table& table, std::string_view move) {
    return read_with<kilta::Move>(move, [&](Tokens& tokens) { return KiltaReader(table, tokens).read(); });
}

std::string spell(const kilta::Table& table, const kilta::Move& move) {
    std::vector<std::string> words{std::string(word_for(kilta_verbs, move.verb))};
    std::size_t nth = 0;
    if (move.verb == kilta::Verb::play) words.push_back(spell_card(table, move, nth++));
    for (const Seat seat : move.opponents) words.push_back(spell(seat));
    if (move.stack) words.push_back(std::to_string(*move.stack + 1));
    if (move.slot) words.push_back(move.slot == kilta::bin_slot ? "bin" : std::to_string(index(*move.slot)));
    if (move.verb == kilta::Verb::buy) words.emplace_back("with");
    for (; nth < move.cards.size(); ++nth) words.push_back(spell_card(table, move, nth));
    if (move.number && move.verb == kilta::Verb::buy) words.emplace_back("throw");
    if (move.number) words.push_back(std::to_string(*move.number));
    return join(words, " ");
}

}  // namespace gamenight::text
