// What the words of a card mean as the table lies: its players, places, amounts and conditions.
#pragma once

#include "games/kilta/rules/places.hpp"

namespace gamenight::kilta {

class Scope {
public:
    /// `owner` is the player whose cards or counter the step is about, if not the run's own.
    Scope(const Table& table, const Run& run, std::optional<Seat> owner = {})
        : table_(table), run_(run), owner_(owner.value_or(run.source.owner)) {}

    /// In turn order from the card's owner. Targets come in the order in which they were named.
    Seats seats(const Who& who) const;
    /// Of several players, the one whom the step has come to.
    std::optional<Seat> seat(const Who& who) const;
    /// None for named cards, for a face that is no place, and when there is no such player.
    std::optional<Place> place(const Pile& pile) const {
        if (pile.kind != Pile::Kind::zone || pile.of.kind != Who::Kind::you) return find_place(pile);
        return Place{pile.zone, has_owner(pile.zone) ? run_.source.owner : Seat{}};
    }
    /// From the top. Named cards that have left their places are not among them.
    Locations cards_in(const Pile& pile) const;

    /// Who knows which cards have this name.
    SeatSet knowers(Name name) const;
    int amount(const Amount& amount) const;
    bool holds(const Condition& condition) const;
    bool holds(const std::optional<Condition>& guard) const { return !guard || holds(*guard); }
    Match match(const Filter& filter) const;
    /// For a change whose amount has come to `n`.
    Term term(const Change& change, int n) const;

private:
    int number(Name name) const { return run_.numbers[index(name)]; }
    std::optional<Place> find_place(const Pile& pile) const;
    const DieFace* face(const Pile& roll) const;
    CardId first_card(Name name) const;
    int measure(const Amount& amount) const;
    int measure_cards(const Amount& amount) const;
    void for_each_measured(const Amount& amount, const auto& visit) const;

    const Table& table_;
    const Run& run_;
    Seat owner_;
};

/// The options of a `one-of` whose conditions hold.
FixedVector<std::size_t, max_options> open_options(const Scope& scope, const Step& step);

/// A run at its first step, with a tag that no other has.
Run new_run(const Table& table, const Source& source, CardId card, const Located& where);
const Steps& steps_of(const Table& table, const Source& source);
/// The list that the run's frame at this depth goes through.
const Steps& steps_at(const Table& table, const Run& run, std::size_t depth);
/// The step that a run has come to. A waiting one is at its `wait`.
const Step& step_of(const Table& table, const Run& run);

/// Adds a card to those that the run knows by this name.
void name_card(Table& table, Run& run, Name name, NamedCard card);
void forget_name(Table& table, Run& run, Name name);
void forget_names(Table& table, const Run& run);
/// When only waiting cards are left, gives each its place for a tag, as a position that is read does.
void renumber_tags(Table& table);
/// Keeps every run and name pointing at its card when the card at `gone` is lifted.
void close_gaps(Table& table, const Located& gone);
/// Closes the market's gaps toward its cheapest slot.
void slide_market(Table& table);
/// After a shuffle nobody can say where a card is.
void lose_track(Table& table, Place shuffled);
/// Tells the runs and names that knew of a card in `from` where it has gone.
void follow_card(Table& table, const Located& from, const NamedCard& moved);

}  // namespace gamenight::kilta
