#include "games/kilta/text/notation.hpp"

#include <algorithm>

#include "games/kilta/rules/abilities.hpp"
#include "games/kilta/rules/answers.hpp"
#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/copying.hpp"
#include "games/kilta/rules/steps.hpp"
#include "games/kilta/text/block_words.hpp"
#include "text/loose_words.hpp"

namespace gamenight::kilta {

using text::spell;
namespace {

/// The cards of this id in a zone, for a move that has named its first `named` cards.
text::Likes likes_of(const Table& table, const Move& move, std::size_t named, Zone zone, CardId id) {
    text::Likes likes;
    const std::size_t size = zone == Zone::discard ? table.mover().discard.size()
                             : zone == Zone::bin   ? table.bin.size()
                             : zone == Zone::aside ? table.asking.candidates.size()
                                                   : max_hand;
    for (std::size_t at = 0; at < size; ++at) {
        if (card_at(table, move, pick_at(zone, at)) == id) likes.places.push_back(at);
    }
    if (is_pile(zone)) std::ranges::reverse(likes.places);
    for (std::size_t nth = 0; nth < named; ++nth) {
        if (move.cards[nth].zone == zone) likes.named.push_back(move.cards[nth].at);
    }
    return likes;
}

/// The other hand cards that count as `face`.
std::vector<std::uint8_t> originals_in_hand(const Table& table, const Use& use, CardId face) {
    std::vector<std::uint8_t> places;
    for (std::size_t at = 0; at < table.mover().hand.size(); ++at) {
        const bool is_other = ((use.not_targets >> at) & 1U) == 0;
        if (is_other && table.mover().hand[at].guise.face == face) places.push_back(static_cast<std::uint8_t>(at));
    }
    return places;
}

/// What `=face` means with no rank.
Target usual_target(const Table& table, const Use& use, CardId face) {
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

/// `ID@PLACE`, with a rank after the id if several are spelled alike.
std::vector<std::string> standing_use_words(const Table& table) {
    std::vector<std::string> plain;
    std::vector<std::string> words;
    for (const StandingUse& use : standing_uses(table)) {
        const Source& source = use.run.source;
        const std::string& id =
            source.face == no_card ? table.content->sets[source.set].id : table.card(source.face).id;
        const std::string place = '@' + std::string(word_for(post_words, use.post));
        plain.push_back(id + place);
        const auto rank = std::ranges::count(plain, plain.back());
        words.push_back(rank == 1 ? plain.back() : std::string(id).append('#' + std::to_string(rank)).append(place));
    }
    return words;
}

/// The ids that stand for the options where a set or a card is to be named.
std::vector<std::string> option_words(const Table& table) {
    std::vector<std::string> words;
    if (table.question != Question::option || asking_step(table).block != Block::name) return words;
    const Naming what = asking_step(table).naming;
    for (const int which : nameable(table, what))
        words.push_back(what == Naming::set ? table.content->sets[static_cast<SetId>(which)].id
                                            : table.card(static_cast<CardId>(which)).id);
    return words;
}

class KiltaReader {
public:
    KiltaReader(const Table& table, text::Tokens& tokens) : table_(table), tokens_(tokens) {}

    Move read() {
        const std::string_view word = tokens_.take();
        const auto verb = value_of(verb_words, word);
        if (!verb) throw text::misread("unreadable.unknown-move", word);
        move_ = {.verb = *verb, .seat = to_move(table_).value_or(table_.active)};
        // The rules give a better reason than a missing card would be.
        if (check_moment(table_, *verb)) return move_;

        switch (*verb) {
            case Verb::buy: read_purchase(); break;
            case Verb::play: read_technique(); break;
            case Verb::choose: read_answer(); break;
            case Verb::use: read_use(); break;
            case Verb::done: break;
            default: read_cards(Zone::hand); break;
        }
        tokens_.expect_end();
        return move_;
    }

private:
    CardId known_card(std::string_view id) const {
        const auto card = table_.content->cards.find(text::plain_word(id));
        if (!card) throw text::misread("unreadable.unknown-card", id);
        return *card;
    }

    void read_card(Zone zone) {
        std::string_view word =
            tokens_.take_name([&](std::string_view id) { return table_.content->cards.find(id).has_value(); });
        const auto target = text::split_off(word, '=');
        if (const auto place = text::split_off(word, '@')) {
            if (*place != "discard" || move_.verb != Verb::build) throw text::misread("unreadable.extra-word", *place);
            zone = Zone::discard;
        }
        const text::Ranked name = text::read_ranked(word);
        const CardId id = known_card(name.id);
        const auto at = likes_of(table_, move_, move_.cards.size(), zone, id).find(name.rank);
        if (!at) throw text::Misreading{absent_from(zone), table_.card(id).name};
        if (move_.cards.full()) throw text::misread("unreadable.extra-word", word);
        move_.cards.push_back(pick_at(zone, *at));
        if (target) move_.cards.back().target = read_target(text::read_ranked(*target));
    }

    Target read_target(const text::Ranked& name) const {
        const CardId face = known_card(name.id);
        const Zone zone = move_.cards.back().zone;
        if (name.rank == 0 || move_.seat != table_.active || (zone != Zone::hand && zone != Zone::discard))
            return {face};
        const Use use = use_in(table_, move_, move_.cards.size() - 1);
        if (!name.rank) return usual_target(table_, use, face);
        const auto originals = originals_in_hand(table_, use, face);
        const auto rank = static_cast<std::size_t>(*name.rank);
        if (rank > originals.size()) throw text::Misreading{absent_from(Zone::hand), table_.card(face).name};
        return {face, originals[rank - 1]};
    }

    void read_cards(Zone zone) {
        while (!tokens_.empty()) read_card(zone);
    }

    Slot read_slot() {
        const std::string_view word = tokens_.take();
        if (word == "bin") return bin_slot;
        const auto slot = text::small_number(word);
        if (!slot || *slot >= static_cast<int>(market_slots)) throw text::misread("kilta.unreadable.not-a-slot", word);
        return static_cast<Slot>(*slot);
    }

    void read_purchase() {
        move_.slot = read_slot();
        if (!tokens_.take_if("with")) throw text::misread("kilta.unreadable.with-missing", "");
        while (!tokens_.empty() && tokens_.peek() != "throw") read_card(Zone::hand);
        if (tokens_.take_if("throw")) move_.number = tokens_.take_number();
    }

    void read_seats() {
        while (!move_.opponents.full()) {
            const auto seat = tokens_.take_seat();
            if (!seat) break;
            move_.opponents.push_back(*seat);
        }
    }

    void read_use() {
        const std::string_view word = tokens_.peek();
        if (word.find('@') == std::string_view::npos) return read_cards(Zone::hand);
        const std::vector<std::string> uses = standing_use_words(table_);
        // The rules refuse a number that is past the last.
        move_.number = std::ranges::find(uses, tokens_.take()) - uses.begin();
    }

    void read_technique() {
        read_card(Zone::hand);
        const auto copy = resolve(table_, use_in(table_, move_, 0), move_.cards[0].target);
        if (!copy || !table_.card(copy->guise.face).is_technique()) {
            // The rules refuse the card whatever follows it.
            while (!tokens_.empty()) tokens_.take();
            return;
        }
        read_seats();
        if (!tokens_.empty()) read_arguments(table_.card(copy->guise.face).wants);
    }

    void read_arguments(const Wants& wants) {
        using Cards = Wants::Cards;
        if (wants.cards == Cards::slot) {
            move_.slot = read_slot();
        } else if (wants.cards == Cards::stall_card) {
            move_.stack = tokens_.take_number() - 1;
            read_card(Zone::stall);
        } else if (wants.cards != Cards::none) {
            read_cards(wants.zone);
        }
    }

    void read_answer() {
        const Question asked = table_.question;
        if (asked == Question::players) return read_seats();
        if (asked == Question::cards || asked == Question::payment || asked == Question::copy_in_refill)
            return read_cards(answer_zone(table_));
        const std::vector<std::string> ids = option_words(table_);
        const auto named = std::ranges::find(ids, tokens_.peek());
        if (named != ids.end()) tokens_.take();
        move_.number = named != ids.end() ? named - ids.begin() + 1 : tokens_.take_number();
    }

    const Table& table_;
    text::Tokens& tokens_;
    Move move_;
};

std::string spell_target(const Table& table, const Move& move, std::size_t nth) {
    const Target target = move.cards[nth].target;
    const Use use = use_in(table, move, nth);
    std::string word = '=' + table.card(target.face).id;
    if (usual_target(table, use, target.face) == target) return word;
    const auto originals = originals_in_hand(table, use, target.face);
    const auto rank = std::ranges::find(originals, target.in_hand) - originals.begin() + 1;
    return word + '#' + std::to_string(target.in_hand == Target::elsewhere ? 0 : rank);
}

std::string spell_card(const Table& table, const Move& move, std::size_t nth) {
    const Pick& pick = move.cards[nth];
    const CardId id = card_at(table, move, pick);
    std::string word = table.card(id).id + likes_of(table, move, nth, pick.zone, id).rank_suffix(pick.at);
    if (move.verb == Verb::build && pick.zone == Zone::discard) word += "@discard";
    return pick.target.named() ? word + spell_target(table, move, nth) : word;
}

/// Without the `#2` that tells like cards apart, and with what a card copies only if that matters.
std::vector<std::string> plain_words_of(std::string_view move, bool copy_matters) {
    std::vector<std::string> words;
    for (text::Tokens tokens(move); !tokens.empty();) {
        std::string_view card = tokens.take();
        const std::optional<std::string_view> copy = text::split_off(card, '=');
        words.emplace_back(text::read_ranked(card).id);
        if (copy && copy_matters) words.back().append("=").append(text::read_ranked(*copy).id);
    }
    return words;
}

}  // namespace

tl::expected<Move, text::Misreading> read_move(const Table& table, std::string_view move) {
    return text::read_with<Move>(move, [&](text::Tokens& tokens) { return KiltaReader(table, tokens).read(); });
}

std::string spell(const Table& table, const Move& move) {
    std::vector<std::string> words{std::string(word_for(verb_words, move.verb))};
    if (move.verb == Verb::use && move.number) return words[0] + ' ' + standing_use_words(table)[*move.number];
    if (const auto ids = option_words(table); move.number && !ids.empty())
        return words[0] + ' ' + ids[*move.number - 1U];
    std::size_t nth = 0;
    if (move.verb == Verb::play) words.push_back(spell_card(table, move, nth++));
    for (const Seat seat : move.opponents) words.push_back(spell(seat));
    if (move.stack) words.push_back(std::to_string(*move.stack + 1));
    if (move.slot) words.push_back(move.slot == bin_slot ? "bin" : std::to_string(index(*move.slot)));
    if (move.verb == Verb::buy) words.emplace_back("with");
    for (; nth < move.cards.size(); ++nth) words.push_back(spell_card(table, move, nth));
    if (move.number && move.verb == Verb::buy) words.emplace_back("throw");
    if (move.number) words.push_back(std::to_string(*move.number));
    return text::join(words, " ");
}

bool will_do_for(std::string_view made, std::string_view asked) {
    const bool copy_matters = asked.find('=') != std::string_view::npos;
    const std::vector<std::string> given = plain_words_of(made, copy_matters);
    const std::vector<std::string> wanted = plain_words_of(asked, copy_matters);
    // Here a word's place is its meaning, and what the lesson leaves unsaid at the end is an order.
    if (wanted.front() == "play" || wanted.front() == "choose")
        return std::ranges::mismatch(wanted, given).in1 == wanted.end();
    return std::ranges::is_permutation(given, wanted);
}

}  // namespace gamenight::kilta
