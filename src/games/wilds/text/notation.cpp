#include "games/wilds/text/notation.hpp"

#include "games/wilds/rules/check.hpp"
#include "games/wilds/rules/skills.hpp"

namespace gamenight::wilds {

using text::spell;
namespace {

bool names_mushroom(Verb verb) {
    return verb == Verb::eat || verb == Verb::throw_mushroom;
}

/// The items like this one, for a move that has named its first `named` items.
text::Likes likes_among(const auto& items, auto id, const Move& move, std::size_t named) {
    text::Likes likes{.named = {move.items.begin(), move.items.begin() + named}};
    for (std::size_t at = 0; at < items.size(); ++at) {
        if (items[at] == id) likes.places.push_back(at);
    }
    return likes;
}

class WildsReader {
public:
    WildsReader(const Table& table, text::Tokens& tokens) : table_(table), tokens_(tokens) {}

    Move read() {
        const Seat seat = tokens_.take_seat().value_or(to_move(table_).value_or(table_.active));
        const std::string_view word =
            tokens_.take_name([](std::string_view name) { return value_of(verb_words, name).has_value(); });
        const auto verb = value_of(verb_words, word);
        if (!verb) throw text::misread("unreadable.unknown-move", word);
        move_ = {.verb = *verb, .seat = seat};
        // The rules give a better reason than a missing card would be.
        if (check_moment(table_, seat, *verb)) return move_;
        read_arguments();
        tokens_.expect_end();
        return move_;
    }

private:
    void read_arguments() {
        switch (move_.verb) {
            case Verb::start:
            case Verb::climb:
            case Verb::jump:
            case Verb::glide:
            case Verb::fall:
                if (!tokens_.empty()) move_.to = take_space(tokens_);
                return;
            case Verb::strike: move_.amount = tokens_.take_number(); return;
            case Verb::activate:
            case Verb::refill:
            case Verb::refill_all:
                while (!tokens_.empty()) read_item();
                return;
            case Verb::skill:
            case Verb::eat:
            case Verb::throw_mushroom: read_item(); [[fallthrough]];
            case Verb::ability: return read_step_arguments();
            default: return;
        }
    }

    void read_item() {
        const Climber& climber = table_.climber(move_.seat);
        if (names_mushroom(move_.verb)) {
            read_item_from(table_.content->mushrooms, climber.mushrooms, "wilds.unreadable.not-carried");
        } else {
            read_item_from(table_.content->skills, climber.hand, "unreadable.not-in-hand");
        }
    }

    void read_item_from(const auto& catalogue, const auto& items, RuleId absent) {
        const text::Ranked name =
            text::read_ranked(tokens_.take_name([&](std::string_view id) { return catalogue.find(id).has_value(); }));
        const auto id = catalogue.find(name.id);
        if (!id) throw text::misread("unreadable.unknown-card", name.id);
        const auto at = likes_among(items, *id, move_, move_.items.size()).find(name.rank);
        if (!at) throw text::Misreading{absent, catalogue[*id].name};
        if (move_.items.full()) throw text::misread("unreadable.extra-word", name.id);
        move_.items.push_back(static_cast<std::uint8_t>(*at));
    }

    void read_step_arguments() {
        while (!tokens_.empty() && !move_.arguments.full() && tokens_.peek() != "focus") {
            // `p2` is a seat and also a space on a wide board, so the steps decide.
            const auto seat = next_is_space() ? std::nullopt : tokens_.take_seat();
            move_.arguments.push_back(seat ? Argument(*seat) : Argument(take_space(tokens_)));
        }
        if (tokens_.take_if("focus")) read_focus();
    }

    bool next_is_space() const {
        if (move_.verb == Verb::throw_mushroom || (move_.verb == Verb::ability && !table_.ability(move_.seat)))
            return false;
        std::size_t at = 0;
        for (const Step& step : steps_of(table_, move_)) {
            if (step.asks_for_climber() && at++ == move_.arguments.size()) return false;
            if (step.asks_for_space() && at++ == move_.arguments.size()) return true;
        }
        return false;
    }

    void read_focus() {
        const std::string_view whole = tokens_.take();
        std::string_view word = whole;
        const auto field = text::split_off(word, '.');
        const auto step = text::small_number(word);
        if (!step || (field && field != "n" && field != "range"))
            throw text::misread("wilds.unreadable.not-a-focus", whole);
        Focus focus{.step = static_cast<std::uint8_t>(*step - 1)};
        const bool only_has_range = move_.verb == Verb::skill && focus.step < steps_of(table_, move_).size() &&
                                    !has_amount(steps_of(table_, move_)[focus.step].effect);
        if (field ? field == "range" : only_has_range) focus.field = Focus::Field::range;
        move_.focus = focus;
    }

    const Table& table_;
    text::Tokens& tokens_;
    Move move_;
};

std::string spell_item(const auto& catalogue, const auto& items, const Move& move, std::size_t nth) {
    const std::size_t at = move.items[nth];
    return catalogue[items[at]].id + likes_among(items, items[at], move, nth).rank_suffix(at);
}

}  // namespace

std::optional<Space> read_space(std::string_view word) {
    if (word.empty() || word[0] < 'a' || word[0] > 'z') return std::nullopt;
    const auto row = text::small_number(word.substr(1));
    if (!row || *row < 1 || *row > max_side) return std::nullopt;
    return space_at(word[0] - 'a', *row - 1);
}

Space take_space(text::Tokens& tokens) {
    const std::string_view word = tokens.take();
    const auto space = read_space(word);
    if (!space) throw text::misread("wilds.unreadable.not-a-space", word);
    return *space;
}

std::string spell(Space space) {
    return static_cast<char>('a' + space.column) + std::to_string(space.row + 1);
}

tl::expected<Move, text::Misreading> read_move(const Table& table, std::string_view move) {
    return text::read_with<Move>(move, [&](text::Tokens& tokens) { return WildsReader(table, tokens).read(); });
}

std::string spell(const Table& table, const Move& move) {
    std::vector<std::string> words;
    if (move.seat != to_move(table)) words.push_back(spell(move.seat));
    words.emplace_back(word_for(verb_words, move.verb));
    if (move.to) words.push_back(spell(*move.to));
    if (move.verb == Verb::strike) words.push_back(std::to_string(move.amount));
    const Climber& climber = table.climber(move.seat);
    for (std::size_t nth = 0; nth < move.items.size(); ++nth) {
        words.push_back(names_mushroom(move.verb) ? spell_item(table.content->mushrooms, climber.mushrooms, move, nth)
                                                  : spell_item(table.content->skills, climber.hand, move, nth));
    }
    for (const Argument& argument : move.arguments) {
        words.push_back(std::visit([](auto value) { return spell(value); }, argument));
    }
    if (move.focus) {
        const bool is_range = move.focus->field == Focus::Field::range;
        words.push_back("focus " + std::to_string(move.focus->step + 1) + (is_range ? ".range" : ""));
    }
    return text::join(words, " ");
}

}  // namespace gamenight::wilds
