#include "games/kilta/formats/position_extras.hpp"

#include "games/kilta/rules/abilities.hpp"
#include "games/kilta/rules/counters.hpp"
#include "games/kilta/rules/scope.hpp"
#include "games/kilta/text/block_words.hpp"
#include "json/position_parts.hpp"

#include <algorithm>

namespace gamenight::kilta {
namespace {

void read_counters(const Field& field, State& state) {
    std::vector<std::string> keys;
    for (const Counter& counter : state.counters) keys.push_back(state.content->counter(counter.id).key);
    for (const auto& [key, values] : field.members()) {
        const auto found = std::ranges::find(keys, key);
        if (found == keys.end()) {
            values.fault("no set in this game has this counter");
            continue;
        }
        const CounterId id = state.counters[static_cast<std::size_t>(found - keys.begin())].id;
        const CounterDefinition& counter = state.content->counter(id);
        std::size_t seat = 0;
        for (const Field& value : counter.is_shared ? std::vector{values} : values.items(state.seat_count()))
            set_counter(state, id, id_at<Seat>(seat++), value.integer(counter.least, counter.most));
    }
}

Json write_counters(const Table& table) {
    Json all = Json::object();
    for (const auto& [id, values] : table.counters) {
        const CounterDefinition& counter = table.content->counter(id);
        all[counter.key] = counter.is_shared
                               ? Json(values[0])
                               : Json::list_of(std::span(values).first(table.seat_count()), std::identity());
    }
    return all;
}

/// Adds the frames that lead to the first `wait`.
bool find_wait(const Steps& steps, Run& run) {
    for (std::size_t at = 0; at < steps.size(); ++at) {
        run.frames.push_back({.at = static_cast<std::uint8_t>(at), .rounds = 1});
        if (steps[at].block == Block::wait) return true;
        for (std::size_t branch = 0; branch < steps[at].branches.size(); ++branch) {
            run.frames.back().branch = static_cast<std::uint8_t>(branch);
            if (find_wait(steps[at].branches[branch], run)) return true;
        }
        run.frames.pop_back();
    }
    return false;
}

/// Returns whether they lead to a `wait`.
bool read_frames(const Field& list, const Steps& all, Run& run) {
    run.frames.clear();
    if (!list.present()) return find_wait(all, run);
    const Steps* steps = &all;
    const Step* step = nullptr;
    for (const Field& field : list.items(max_depth)) {
        field.only({"step", "branch", "round", "rounds", "did"});
        if (steps == nullptr || steps->empty()) return false;
        const auto small = [&](const char* key, std::size_t most) {
            return static_cast<std::uint8_t>(
                field[key].integer_or(1, 1, static_cast<int>(std::max<std::size_t>(most, 1))) - 1);
        };
        Frame frame{.at = small("step", steps->size()), .did = field["did"].flag()};
        step = &(*steps)[frame.at];
        frame.rounds = static_cast<std::uint8_t>(field["rounds"].integer_or(1, 1, UINT8_MAX));
        frame.round = small("round", frame.rounds);
        frame.branch = small("branch", step->branches.size());
        run.frames.push_back(frame);
        steps = step->block >= Block::steps ? &step->branches[frame.branch] : nullptr;
    }
    return step != nullptr && step->block == Block::wait;
}

NamedCard read_named_card(const Field& field, const Table& table) {
    field.only({"card", "in", "of", "at", "by"});
    const Zone zone = field["in"].one_of(place_words, Zone::junk_pile);
    const Seat owner = has_owner(zone) ? read_seat(field["of"], table.seat_count()) : Seat{};
    return {field["card"].id_in(table.content->cards, "card").value_or(table.content->junk),
            located({zone, owner}, static_cast<std::size_t>(field["at"].integer_or(0, 0, UINT8_MAX))),
            read_knowers(field["by"], table.seat_count())};
}

void read_name(const Field& field, Name name, State& state, Run& run) {
    const Content& content = *state.content;
    const auto one_more_than = [](auto id) { return id ? static_cast<int>(index(*id)) + 1 : 0; };
    int number = 0;
    switch (state.rules_of(run.source).names[index(name)].kind) {
        case NameFacts::Kind::cards:
            for (const Field& card : field.items(max_cards)) name_card(state, run, name, read_named_card(card, state));
            return;
        case NameFacts::Kind::player:
            number = one_more_than(std::optional(read_seat(field, state.seat_count())));
            break;
        case NameFacts::Kind::set: number = one_more_than(field.id_in(content.sets, "set")); break;
        case NameFacts::Kind::card: number = one_more_than(field.id_in(content.cards, "card")); break;
        default: number = field.integer(-max_amount, max_amount); break;
    }
    run.numbers[index(name)] = static_cast<std::int16_t>(number);
}

/// A word may name things of two kinds in different branches.
std::string key_of(const Rules& rules, std::size_t name) {
    const auto earlier =
        std::ranges::count(std::span(rules.names).first(name), rules.names[name].word, &NameFacts::word);
    return rules.names[name].word + std::string(static_cast<std::size_t>(earlier), '+');
}

void read_waiting(const Field& field, State& state) {
    field.only({"card", "as", "owner", "at", "targets", "names"});
    const auto card = field["card"].id_in(state.content->cards, "card");
    const auto face = field["as"].present() ? field["as"].id_in(state.content->cards, "card") : card;
    if (!card || !face) return;
    const Seat owner = read_seat(field["owner"], state.seat_count());
    const CardDefinition& technique = state.card(*face);
    Run run = new_run(state, {*face, technique.set, Source::technique, owner}, *card,
                      located({Zone::waiting, owner}, state.waiting.size()));
    if (!read_frames(field["at"], technique.steps, run)) return field.fault("the card has no \"wait\" step there");
    for (const Field& seat : field["targets"].items(max_seats))
        run.targets.push_back(read_seat(seat, state.seat_count()));
    run.has_targets = true;

    std::vector<std::string> keys;
    for (std::size_t name = 0; name < technique.names.size(); ++name) keys.push_back(key_of(technique, name));
    if (field["names"].present()) field["names"].only({keys.begin(), keys.end()});
    for (std::size_t name = 0; name < keys.size(); ++name) {
        if (field["names"][keys[name]].present()) read_name(field["names"][keys[name]], id_at<Name>(name), state, run);
    }
    state.waiting.push_back(run);
}

Json write_name(const Table& table, const Run& run, Name name) {
    const int number = run.numbers[index(name)];
    const auto place = static_cast<std::size_t>(number - 1);
    switch (table.rules_of(run.source).names[index(name)].kind) {
        case NameFacts::Kind::set: return table.content->sets[id_at<SetId>(place)].id;
        case NameFacts::Kind::card: return table.card(id_at<CardId>(place)).id;
        case NameFacts::Kind::cards: break;
        default: return number;
    }
    Json cards = Json::list();
    for (const NamedCard& card : table.named) {
        if (card.tag != run.tag || card.name != name) continue;
        const std::string_view zone = word_for(place_words, card.where.place.zone);
        cards.items.push_back(Json::object({{"card", table.card(card.id).id},
                                            {"in", zone.empty() ? "junk-pile" : zone},
                                            {"of", gamenight::number(card.where.place.owner)},
                                            {"at", card.where.at},
                                            {"by", write_knowers(card.known_to, table.seat_count())}}));
    }
    return cards;
}

Json write_waiting(const Table& table, const Run& run) {
    const auto write_frame = [](const Frame& frame) {
        return Json::object({{"step", frame.at + 1},
                             {"branch", frame.branch + 1},
                             {"round", frame.round + 1},
                             {"rounds", frame.rounds},
                             {"did", frame.did}});
    };
    const Rules& rules = table.rules_of(run.source);
    Json names = Json::object();
    for (std::size_t name = 0; name < rules.names.size(); ++name) {
        if (run.numbers[name] != 0) names[key_of(rules, name)] = write_name(table, run, id_at<Name>(name));
    }
    return Json::object({{"card", table.card(run.card).id},
                         {"as", table.card(run.source.face).id},
                         {"owner", number(run.source.owner)},
                         {"at", Json::list_of(run.frames, write_frame)},
                         {"targets", Json::list_of(run.targets, [](Seat seat) { return number(seat); })},
                         {"names", names}});
}

Term read_term(const Field& field, const Content& content) {
    field.only({"change", "allow", "forbid", "how", "n", "max", "when", "kind", "set", "card", "min_value", "max_value",
                "not"});
    const auto small = [&](const char* key, int fallback) {
        return static_cast<std::int8_t>(field[key].integer_or(fallback, -max_worth, INT8_MAX));
    };
    const bool forbids = field["forbid"].present();
    const bool allows = forbids || field["allow"].present();
    Term term{.cards = {.kind = field["kind"].one_of(kind_words, CardKind::any),
                        .is_negated = field["not"].flag(),
                        .least = small("min_value", 0),
                        .most = small("max_value", INT8_MAX)},
              .quantity = forbids  ? field["forbid"].one_of(ban_words)
                          : allows ? field["allow"].one_of(permission_words)
                                   : field["change"].one_of(quantity_words),
              .operation = allows ? Operation::allow : field["how"].one_of(operation_words, Operation::add),
              .when = field["when"].one_of(purpose_words, Purpose::any),
              .n = small("n", 1),
              .most = small("max", 0)};
    if (field["set"].present()) term.cards.set = field["set"].id_in(content.sets, "set").value_or(any_set);
    if (field["card"].present()) term.cards.card = field["card"].id_in(content.cards, "card").value_or(no_card);
    return term;
}

Json write_term(const Content& content, const Term& term) {
    Json json = is_ban(term.quantity) ? Json::object({{"forbid", word_for(ban_words, term.quantity)}})
                : term.operation == Operation::allow
                    ? Json::object({{"allow", word_for(permission_words, term.quantity)}})
                    : Json::object({{"change", word_for(quantity_words, term.quantity)},
                                    {"how", word_for(operation_words, term.operation)}});
    json["n"] = term.n;
    const Match& only = term.cards;
    if (term.most != 0) json["max"] = term.most;
    if (term.when != Purpose::any) json["when"] = word_for(purpose_words, term.when);
    if (only.kind != CardKind::any) json["kind"] = word_for(kind_words, only.kind);
    if (only.set != any_set) json["set"] = content.sets[only.set].id;
    if (only.card != no_card) json["card"] = content.cards[only.card].id;
    if (only.least != 0) json["min_value"] = only.least;
    if (only.most != INT8_MAX) json["max_value"] = only.most;
    if (only.is_negated) json["not"] = true;
    return json;
}

}  // namespace

bool is_between_actions(const Table& table) {
    const auto is_as_printed = [&](const HandCard& card) { return card.guise == table.printed(card.id); };
    return table.question == Question::action && table.used.empty() &&
           std::ranges::all_of(table.mover().hand, is_as_printed);
}

SeatSet read_knowers(const Field& field, std::size_t seat_count) {
    if (field.is(Json::Kind::text) && field.word() == "all") return SeatSet::everyone();
    SeatSet seats;
    for (const Field& seat : field.required().items()) seats.add(read_seat(seat, seat_count));
    return seats;
}

Json write_knowers(SeatSet seats, std::size_t seat_count) {
    if (seats == SeatSet::everyone()) return "all";
    Json list = Json::list();
    for (std::size_t seat = 0; seat < seat_count; ++seat) {
        if (seats.contains(id_at<Seat>(seat))) list.items.emplace_back(seat + 1);
    }
    return list;
}

void read_extras(const Field& position, State& state) {
    for (const Field& entry : position["market_seen"].items()) {
        entry.only({"at", "by"});
        const auto at = static_cast<std::size_t>(entry["at"].integer(1, static_cast<int>(state.market_deck.size())));
        if (at <= state.market_deck.size())
            state.market_deck[state.market_deck.size() - at].known_to = read_knowers(entry["by"], state.seat_count());
    }
    for (const Field& each : position["waiting"].items(max_waiting)) read_waiting(each, state);
    read_ids(position["sets"], state.content->sets, "set", state.sets);
    note_sets(state);
    if (!state.waiting.empty() ||
        std::ranges::any_of(state.players, [](const Player& each) { return !each.reserve.empty(); }))
        make_lively(state);
    read_counters(position["counters"], state);
    for (const Field& each : position["changes"].items(max_terms / 2))
        state.terms.push_back(read_term(each, *state.content));
    state.raise = position["raise"].integer_or(0, 0, max_raise);

    require_turn_start(position["under_way"], position["under_way"].flag());
    state.actions = static_cast<std::uint8_t>(position["actions"].integer_or(1, 1, max_actions));
    if (state.is_lively() && !position["begun"].flag()) state.phase = Phase::start;
    review_terms(state);
}

void write_extras(const State& state, Json& position) {
    const auto add_list = [&](const char* key, Json list) {
        if (!list.items.empty()) position[key] = std::move(list);
    };
    Json seen = Json::list();
    for (std::size_t at = 1; at <= state.market_deck.size(); ++at) {
        const SeatSet known_to = state.market_deck[state.market_deck.size() - at].known_to;
        if (!known_to.empty())
            seen.items.push_back(Json::object({{"at", at}, {"by", write_knowers(known_to, state.seat_count())}}));
    }
    add_list("market_seen", seen);

    Json changes = Json::list_of(std::span(state.terms).subspan(state.lasting_terms),
                                 [&](const Term& term) { return write_term(*state.content, term); });
    if (state.raise > 0 && (state.is_lively() || !changes.items.empty())) position["raise"] = state.raise;
    add_list("changes", changes);
    if (state.actions > 1) position["actions"] = state.actions;
    if (!state.is_lively()) return;

    add_list("sets", write_ids(state.content->sets, state.sets));
    add_list("counters", write_counters(state));
    add_list("waiting", Json::list_of(state.waiting, [&](const Run& run) { return write_waiting(state, run); }));
    if (state.phase != Phase::start) position["begun"] = true;
    if (!is_between_actions(state) && state.question != Question::game_over) position["under_way"] = true;
}

}  // namespace gamenight::kilta
