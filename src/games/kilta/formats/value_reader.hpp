// Reads the values that steps and abilities are given: players, places, filters, amounts and conditions.
#pragma once

#include "games/kilta/text/block_words.hpp"
#include "json/field.hpp"

#include <map>
#include <optional>

namespace gamenight::kilta {

/// Requires an object with these keys and no others, besides `own`.
void expect_keys(const Field& field, const std::vector<KeyFacts>& keys, std::string_view own = {});
/// The one of these keys that is there.
std::string_view one_key_of(const Field& field, const std::vector<std::string>& keys);

/// One for each card or set, since it keeps what their steps have named.
class ValueReader {
public:
    /// What has been spoken of since `take_mentions` was last called.
    struct Mentions {
        std::optional<Who> aim{};
        std::optional<Who> several{};  // as the one whose pile, counter or decision it is
        bool has_two_groups = false;
        bool secrets = false;  // cards that the card's owner may not have seen
        bool own_hand = false;
        std::vector<Name> names{};
    };

    ValueReader(const Content& content, SetId set, Rules& rules) : content_(content), set_(set), rules_(rules) {}

    Who who(const Field& field, Who::Kind fallback = Who::Kind::you);
    /// The same where several players are meant together, so that the step is not done once for each.
    Who counted_who(const Field& field);
    /// `owner` is the key beside it that says whose.
    Pile pile(const Field& field, const Field& owner, Written written);
    Filter filter(const Field& field);
    Amount amount(const Field& field);
    Range range(const Field& field);
    Range number_range(const Field& field);
    /// The occasion under `key`, with the `by` and `only` beside it.
    Cue cue(const Field& field, std::string_view key);
    Condition condition(const Field& field);
    std::optional<CounterId> counter(const Field& field);
    DieId die(const Field& field);

    /// Later values may use the name.
    Name define(const Field& word, NameFacts::Kind kind, DieId die = usual_die, bool is_secret = false);
    /// For the cards that a loop so deep goes through.
    Name define_unspoken(const Field& step, std::size_t depth);
    /// Each ability starts afresh, or with what the card's steps have named.
    using Visible = std::map<std::string, Name, std::less<>>;
    Visible& visible() { return visible_; }

    /// Notes that the outcome rests on which cards lie there.
    void look_into(const Pile& pile);
    bool is_secret(const Pile& pile) const;
    Mentions take_mentions() { return std::exchange(mentions_, {}); }

private:
    struct Meaning {
        DieId die = usual_die;
        bool is_secret = false;
    };

    std::optional<Name> name(const Field& field, Written written);
    Name slot_for(const Field& place, const NameFacts& name);
    std::vector<std::string> known_for(Written written, std::vector<std::string> known = {}) const;

    Amount named_amount(const Field& field);
    Amount measured_amount(const Field& field);
    Amount with_arithmetic(const Field& field);
    MaybeAmount maybe_amount(const Field& field);
    void read_like(const Field& field, Written written, Filter& filter);
    void read_equality(const Field& field, Condition& condition);

    const Content& content_;
    SetId set_;
    Rules& rules_;
    Visible visible_;
    std::map<Name, Meaning> meanings_;
    Mentions mentions_;
};

}  // namespace gamenight::kilta
