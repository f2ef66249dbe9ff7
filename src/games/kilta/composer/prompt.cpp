#include "games/kilta/composer/prompt.hpp"

#include <set>

#include "games/kilta/rules/abilities.hpp"
#include "games/kilta/rules/answers.hpp"
#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/copying.hpp"
#include "games/kilta/rules/counters.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/moves.hpp"
#include "games/kilta/rules/steps.hpp"
#include "games/kilta/rules/study.hpp"
#include "games/kilta/text/rules_text.hpp"

namespace gamenight::kilta {
namespace {

/// The step that a prompt is about: the one that asks, or else the first of the technique that is being played.
const Step& step_behind(const View& view, const Prompt& prompt) {
    return view.question > Question::next_trigger ? asking_step(view) : first_step(view.card(prompt.subject).steps);
}

std::string_view move_question(const Step& step) {
    const Pile& to = step.to->pile;
    const bool is_own = to.of.kind == Who::Kind::you && step.cards->by.kind == Who::Kind::you;
    if (to.is(Zone::bin) || to.is(Zone::junk_pile)) return "kilta.ask.throw";
    if (to.is(Zone::hand)) return is_own ? "kilta.ask.keep" : "kilta.ask.give";
    if (to.is(Zone::deck)) return to.of.is_target() ? "kilta.ask.plant" : "kilta.ask.to-deck";
    if (to.is(Zone::discard)) return "kilta.ask.discard";
    return to.is(Zone::reserve) ? "kilta.ask.reserve" : "kilta.ask.card";
}

std::string_view card_question(const View& view, const Prompt& prompt) {
    if (view.question == Question::copy_in_refill) return "kilta.ask.refill";
    if (view.question == Question::payment) return "kilta.ask.pay";
    if (prompt.options.empty()) return "kilta.ask.none-fits";
    const Step& step = step_behind(view, prompt);
    switch (step.block) {
        case Block::move: return move_question(step);
        case Block::guess: return "kilta.ask.wager";
        case Block::swap: return "kilta.ask.swap";
        default: return "kilta.ask.card";
    }
}

std::string_view number_question(const Step& step) {
    if (step.block == Block::guess) return "kilta.ask.guess";
    return step.block == Block::change && step.cards && step.change.operation == Operation::set ? "kilta.ask.value"
                                                                                                : "kilta.ask.number";
}

std::string_view option_question(const View& view) {
    if (view.question == Question::next_trigger) return "kilta.ask.next";
    const Step& step = asking_step(view);
    return step.block == Block::may      ? "kilta.ask.may"
           : step.block == Block::one_of ? "kilta.ask.option"
           : step.naming == Naming::set  ? "kilta.ask.name-set"
                                         : "kilta.ask.name-card";
}

std::string_view question_for(const View& view, const Prompt& prompt) {
    switch (prompt.ask) {
        case Ask::copy: return "kilta.ask.copy";
        case Ask::opponent:
            return std::ranges::count(prompt.options, to_move(view), &Option::seat) > 0 ? "kilta.ask.player"
                                                                                        : "kilta.ask.opponent";
        case Ask::opponents: return "kilta.ask.opponents";
        case Ask::slot: return "kilta.ask.slot";
        case Ask::stack_card: return "kilta.ask.stack-card";
        case Ask::junk_count: return "kilta.ask.junk";
        case Ask::number: return number_question(asking_step(view));
        case Ask::option: return option_question(view);
        case Ask::card:
        case Ask::cards: return card_question(view, prompt);
        case Ask::order: break;
    }
    const Step& step = step_behind(view, prompt);
    const std::optional<Destination>& to = step.cards->is_chosen() ? step.rest : step.to;
    return to && to->pile.kind == Pile::Kind::zone && is_deck(to->pile.zone) ? "kilta.ask.order-top-first"
                                                                             : "kilta.ask.order";
}

/// A counter's value is picked by its name, and its set's rule says what that means.
Choice number_choice(const TableView& table, const Prompt& prompt, int number) {
    if (prompt.ask != Ask::number) return {std::to_string(number)};
    const Step& step = asking_step(table.view);
    if (step.block != Block::count || step.change.operation != Operation::set) return {std::to_string(number)};
    const CounterDefinition& counter = table.content().counter(*step.counter);
    const Localised* label = counter.label_of(number);
    return {.label = label != nullptr ? table.words(*label) : std::to_string(number),
            .tip = rule_of(table.content(), table.content().sets[counter.set], table.words)};
}

std::string heading_for(const TableView& table, const Prompt& prompt) {
    const View& view = table.view;
    if (prompt.subject != no_card) return table.name(prompt.subject);
    if (view.question == Question::next_trigger) return table.words("kilta.several-due");
    return view.running.empty() ? table.words("kilta.clean-up")
                                : table.words(name_of(table.content(), view.running.back().source));
}

/// What `done` means here.
std::string_view declining_word(const View& view) {
    if (view.question == Question::payment) return "with-money";
    return view.question == Question::cards && view.asking.orders_rest ? "as-they-lie" : "done";
}

std::string name_of_money(const TableView& table) {
    text::Names names;
    for (const Counter& each : table.view.counters) {
        const CounterDefinition& counter = table.content().counter(each.id);
        if (counter.is_money) names.push_back(table.words(counter.name));
    }
    return text::join(names, ", ");
}

/// Whether the cards of this answer leave some of a payment to be made in money.
bool takes_money(const View& view, const Move& answer) {
    if (view.question != Question::payment) return false;
    const auto sum = tendered(view, answer);
    return sum && sum->total - money_of(view, answer.seat) < view.asking.least;
}

TurnPrompt manual_prompt(const TableView& table, const Offers& offers) {
    Offer done = offers.verb(Verb::done, "done", 'e');
    done.label = table.words("kilta.verb.done-by-hand");
    return {table.words("kilta.prompt.by-hand", {{"card", name_of(table.content(), table.view.running.back().source)}}),
            table.words(asking_step(table.view).texts[0]),
            {std::move(done)}};
}

TurnPrompt question_prompt(const TableView& table, const Offers& offers) {
    KiltaComposer& composer = offers.composer();
    const Prompt& prompt = *offers.prompt();
    TurnPrompt turn{heading_for(table, prompt), question_in(table, prompt)};
    const Seat asked = to_move(table.view).value_or(table.view.active);
    if (asked != table.view.active && !is_guess(table.view))
        turn.heading = table.words("kilta.prompt.asks", {{"card", turn.heading}, {"name", table.name(asked)}});
    if (may_cancel_move(table) && !composer.draft())
        turn.offers.push_back(
            play::with_key({"cancel", table.take_back, table.words("game.cancel")}, play::escape_key));
    if (composer.draft()) {
        turn.offers.push_back(play::with_key(
            {"cancel", [&composer] { composer.step_back(); }, table.words("game.cancel")}, play::escape_key));
    } else if (!check_moment(table.view, Verb::done)) {
        turn.offers.push_back(offers.verb(Verb::done, "done", 'e'));
        turn.offers.back().label =
            table.words("kilta.verb." + std::string(declining_word(table.view)), {{"money", name_of_money(table)}});
        // The cards as they lie need no second button.
        if (prompt.ask == Ask::order) return turn;
    }
    if (prompt.enough) {
        Offer enough = offers.advance("option/enough", *prompt.enough);
        const bool hits_nobody = prompt.ask == Ask::opponents && prompt.enough->move.opponents.empty();
        enough.label = table.words(prompt.ask == Ask::order   ? "kilta.as-they-lie"
                                   : prompt.ask == Ask::cards ? "kilta.no-more-cards"
                                   : hits_nobody              ? "kilta.on-nobody"
                                                              : "kilta.no-more");
        if (takes_money(table.view, prompt.enough->move))
            enough.label = table.words("kilta.rest-in-money", {{"money", name_of_money(table)}});
        enough.emphasis = hits_nobody ? Emphasis::plain : Emphasis::primary;
        turn.offers.push_back(play::with_key(std::move(enough), 'e'));
    }
    return turn;
}

TurnPrompt purchase_prompt(const TableView& table, const Offers& offers) {
    const KiltaComposer& composer = offers.composer();
    Offer buy = offers.verb(Verb::buy, "buy", 'e');
    const std::string text =
        composer.selected().empty() && !buy.enabled() ? table.words("kilta.prompt.buy-help")
        : buy.enabled() ? table.words(money_spent(table.view, composer) > 0 ? "kilta.prompt.buy-with-money"
                                                                            : "kilta.prompt.buy-ready",
                                      {{"n", money_spent(table.view, composer)}, {"money", name_of_money(table)}})
                        : buy.refusal;
    return {table.words("kilta.prompt.buy", {{"card", table.view.card(card_in(table.view, *composer.slot())).name}}),
            text,
            {std::move(buy)}};
}

TurnPrompt action_prompt(const TableView& table, const Offers& offers) {
    const KiltaComposer& composer = offers.composer();
    const Picks& selected = composer.selected();
    const bool only_builds = table.view.question == Question::extra_build;
    TurnPrompt turn{table.words(only_builds ? "kilta.prompt.build-again" : "kilta.prompt.turn",
                                {{"name", table.name(table.view.active)}}),
                    table.words(only_builds ? "kilta.prompt.build-again-help" : "kilta.prompt.turn-help")};
    if (table.view.actions > 1 && !only_builds)
        turn.text = table.words("kilta.prompt.actions-left", {{"n", table.view.actions}}) + ' ' + turn.text;
    if (!selected.empty()) {
        const std::optional<int> worth = selected_worth(table.view, composer);
        turn.text = table.words(worth ? "kilta.prompt.selected" : "kilta.prompt.selected-copies",
                                {{"n", count_of(selected)}, {"m", worth.value_or(0)}});
    } else if (offers.has_stack()) {
        turn.text = table.words("kilta.prompt.can-build", {{"n", table.view.mover().next_stack()}});
    }

    const auto add = [&](Verb verb, std::string_view word, char key) {
        if (!check_moment(table.view, verb)) turn.offers.push_back(offers.verb(verb, word, key));
    };
    if (!for_each_move(table.view, Verb::use, [](const Move& use) { return use.cards.empty(); }))
        add(Verb::use, "use", 'u');
    add(Verb::play, "play", 't');
    turn.offers.push_back(offers.build("do/build"));
    add(Verb::discard, selected.empty() ? "pass" : "discard", 'd');
    add(Verb::done, "done", 'e');
    return turn;
}

}  // namespace

TurnPrompt prompt_for(const TableView& table, const Offers& offers) {
    if (table.view.question == Question::manual) return manual_prompt(table, offers);
    if (offers.prompt()) return question_prompt(table, offers);
    KiltaComposer& composer = offers.composer();
    TurnPrompt turn = composer.slot() ? purchase_prompt(table, offers) : action_prompt(table, offers);
    if (composer.slot() || !composer.selected().empty()) {
        const Offer clear{"clear", [&composer] { composer.clear(); }, table.words("kilta.clear")};
        turn.offers.insert(turn.offers.begin(), play::with_key(clear, play::escape_key));
    }
    return turn;
}

bool may_cancel_move(const TableView& table) {
    const View& view = table.view;
    return table.can_act && table.take_back && view.phase == Phase::actions && view.question >= Question::cards &&
           view.question <= Question::payment && to_move(view) == view.active;
}

std::string question_in(const TableView& table, const Prompt& prompt) {
    const View& view = table.view;
    const Asking& asking = view.asking;
    if (view.question == Question::number && asking_step(view).block == Block::count) {
        const CounterDefinition& counter = table.content().counter(*asking_step(view).counter);
        if (!counter.labels.empty() && asking_step(view).change.operation == Operation::set)
            return table.words("kilta.ask.label", {{"counter", counter.name}});
    }
    std::string question =
        table.words(question_for(view, prompt),
                    {{"name", table.name(view.active)}, {"asked", table.name(table.front)}, {"m", asking.least}});
    if (view.question == Question::cards && asking.most > 1 && prompt.ask == Ask::cards)
        question += ' ' + table.words(asking.least == asking.most ? "kilta.so-many" : "kilta.up-to-so-many",
                                      {{"n", asking.most}});
    // Where the question cannot say what the answer is for, the step does.
    const std::string_view key = question_for(view, prompt);
    if (view.question > Question::next_trigger && (key == "kilta.ask.card" || key == "kilta.ask.number") &&
        asking.chooser == view.running.back().source.owner)
        question +=
            ' ' + worded(table.content(), view.rules_of(view.running.back().source), {asking_step(view)}, table.words);
    return question;
}

Choice choice_for(const TableView& table, const Prompt& prompt, const Option& option) {
    const View& view = table.view;
    if (option.seat) return {table.name(*option.seat)};
    if (prompt.ask != Ask::option) return number_choice(table, prompt, option.number);
    const auto nth = static_cast<std::size_t>(option.number - 1);
    if (view.question == Question::next_trigger) {
        const Source& source = due_runs_of(view, view.asking.chooser)[nth]->source;
        return {table.words(name_of(table.content(), source)), source.face};
    }
    const Step& step = asking_step(view);
    if (step.block == Block::name) {
        const int which = nameable(view, step.naming)[nth];
        if (step.naming == Naming::set) return {table.words(table.content().sets[static_cast<SetId>(which)].name)};
        return {table.name(static_cast<CardId>(which)), static_cast<CardId>(which)};
    }
    if (!step.texts[nth].empty()) return {table.words(step.texts[nth])};
    return {worded(table.content(), view.rules_of(view.running.back().source), step.branches[nth], table.words)};
}

std::string caption_for(const TableView& table, const Prompt& prompt, const Option& option) {
    if (prompt.ask == Ask::stack_card) return table.words("kilta.stack", {{"n", option.number}});
    if (!option.pick || option.pick->zone != Zone::aside) return "";
    const Located where = located_by(table.view, *option.pick);
    return where.place.zone == Zone::stall
               ? table.words("kilta.stack", {{"n", static_cast<int>(where.at / max_stack) + 1}})
               : "";
}

bool needs_no_hand(const Table& table) {
    return is_guess(table) || (table.question >= Question::next_trigger && table.question != Question::cards &&
                               table.question != Question::payment && table.asking.chooser != table.active);
}

std::optional<int> selected_worth(const View& view, const KiltaComposer& composer) {
    const auto cards = resolve_all(view, composer.draft_for(Verb::build).move);
    if (!cards) return std::nullopt;
    int worth = 0;
    for (const Guise& card : *cards)
        worth += composer.slot() ? worth_in(view, card, Purpose::paying).most : view.worth(card);
    return worth;
}

int money_spent(const View& view, const KiltaComposer& composer) {
    const std::optional<int> worth = selected_worth(view, composer);
    return worth && composer.slot() ? std::clamp(price(view, *composer.slot()) - *worth, 0, view.money) : 0;
}

Guise guise_when_used(const View& view, std::size_t at) {
    const Copies ways = ways_to_use(view, use_of_hand_card(view, at));
    return ways.size() == 1 ? ways[0].guise : view.mover().hand[at].guise;
}

std::string worth_in_figures(const View& view, std::size_t at) {
    std::set<int> worths;
    for (const Copy& way : ways_to_use(view, use_of_hand_card(view, at))) {
        const Worth worth = worth_in(view, way.guise, Purpose::paying);
        worths.insert({worth.least, worth.most});
    }
    return std::to_string(*worths.begin()) + (worths.size() > 1 ? "–" + std::to_string(*worths.rbegin()) : "");
}

}  // namespace gamenight::kilta
