#include "games/wilds/composer/prompt.hpp"

#include <algorithm>

#include "games/wilds/composer/outlook.hpp"
#include "games/wilds/rules/check.hpp"
#include "games/wilds/rules/climber.hpp"
#include "games/wilds/rules/moves.hpp"
#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds {
namespace {

std::string name_of_holding(const TableView& table, const Move& move) {
    const Climber& climber = table.view.climber(move.seat);
    if (move.verb == Verb::ability) return table.words(table.view.ability(move.seat)->name);
    return table.words(move.verb == Verb::skill ? table.content().skills[climber.hand[move.items[0]]].name
                                                : table.content().mushrooms[climber.mushrooms[move.items[0]]].name);
}

std::string instruction(const TableView& table, const WildsComposer& composer) {
    if (table.view.is_over()) return table.words(table.view.phase == Phase::won ? "wilds.log.won" : "wilds.log.lost");
    if (!composer.risky().empty()) return warning_of(table, composer.risky());
    if (!composer.passing().empty()) {
        const std::string picked = forecast_if_picked(table, composer.passing());
        return table.words("wilds.do.pick-on-way", {{"spaces", mushrooms_passed(table, composer.passing())}}) +
               (picked.empty() ? "" : ' ' + picked);
    }
    if (composer.aimed())
        return name_of_holding(table, *composer.aimed()) + ": " +
               table.words(std::holds_alternative<Seat>(composer.targets().front()) ? "wilds.do.aim-climber"
                                                                                    : "wilds.do.aim-space");
    if (!table.locked.empty()) return table.locked;
    if (table.bot_moves()) return table.words("wilds.do.watch");
    if (table.view.climber(table.mover()).falling) return table.words("wilds.do.fall");
    if (composer.sizes_strike()) {
        const std::string toll = toll_of_move(table, *hardest_strike(table.view));
        return table.words("wilds.do.strike") +
               (toll.empty() ? "" : ' ' + table.words("wilds.strike-toll", {{"what", toll}}));
    }
    switch (table.view.phase) {
        case Phase::placing:
            return table.words(table.view.giant().starts.empty() ? "wilds.do.start" : "wilds.do.start-marked");
        case Phase::activating: return table.words("wilds.do.activate");
        case Phase::acting: return table.words(table.view.ap > 0 ? "wilds.do.act" : "wilds.do.end");
        default: return table.words("wilds.do.refill");
    }
}

Offer cancel_offer(const TableView& table, WildsComposer& composer) {
    return play::with_key({"cancel", [&composer] { composer.step_back(); }, table.words("game.cancel"), "close"},
                          play::escape_key);
}

std::vector<Offer> aiming_offers(const TableView& table, WildsComposer& composer) {
    std::vector<Offer> offers;
    for (const Argument& target : composer.targets()) {
        const Seat* seat = std::get_if<Seat>(&target);
        if (seat == nullptr) continue;
        Move move = *composer.aimed();
        move.arguments.push_back(target);
        offers.push_back(play::with_key(composer.offer(path("aim", *seat), move, table.name(*seat), Emphasis::lit),
                                        play::digit_for(offers.size())));
        offers.back().preferred = true;
        // The open card may lie over the climbers' tracks.
        const int damage = table.view.climber(*seat).damage;
        if (damage > 0 && std::ranges::count(steps_of(table.view, move), Effect::heal, &Step::effect) > 0)
            offers.back().note = summarise({Effect::damage, damage}, table.words);
    }
    offers.push_back(cancel_offer(table, composer));
    return offers;
}

std::vector<Offer> activation_offers(const TableView& table, WildsComposer& composer) {
    const Seat seat = table.mover();
    const Cards& hand = table.view.climber(seat).hand;
    const auto gain = [&](const Move& activation) {
        return table.words("wilds.ap", {{"n", points_from(table.view, activation)}});
    };
    if (hand.empty()) {
        const Move move{.verb = Verb::activate, .seat = seat};
        return {play::with_key(
            composer.offer("activate", move, table.words("wilds.activate-empty"), Emphasis::primary, gain(move)), 'e')};
    }
    std::vector<Offer> offers;
    for (std::size_t at = 0; at < hand.size(); ++at) {
        const Skill& skill = table.content().skills[hand[at]];
        Offer offer = composer.offer(path("activate", at + 1), move_with(Verb::activate, seat, at));
        offer.label = gain(move_with(Verb::activate, seat, at));
        offer.note = table.words(skill.name);
        offer.emphasis = Emphasis::primary;
        offer.tip = describe(skill.protects, table.words);
        if (const Move* remedy = composer.previews().remedy(seat, Verb::activate, at))
            offer.tip += '\n' + describe_remedy(table, composer.previews(), *remedy);
        if (!offer.tip.empty()) offer.icon = skill.protects == Protection{} ? "plus" : "shield";
        offers.push_back(play::with_key(std::move(offer), play::digit_for(at)));
    }
    return offers;
}

Offer end_offer(const TableView& table, WildsComposer& composer) {
    Offer end = composer.offer("action/end", {.verb = Verb::end, .seat = table.mover()}, table.words("wilds.end"),
                               table.view.ap == 0 ? Emphasis::primary : Emphasis::lit, table.words("wilds.end-note"));
    std::vector<std::string> lines;
    for (const Seat seat : table.view.survivors()) {
        const Toll& toll = composer.previews().forecast()[index(seat)];
        if (toll != Toll{}) lines.push_back(table.name(seat) + ": " + summarise_toll(toll, table.words));
    }
    end.tip = lines.empty() ? table.words("wilds.hits-nobody") : text::join(lines, "\n");
    return play::with_key(std::move(end), 'e');
}

Offer finish_offer(const TableView& table, WildsComposer& composer) {
    const TurnEnding ending = ending_of_turn(table.view);
    Offer finish = end_offer(table, composer);
    finish.id = "action/finish";
    finish.take = [&composer] { composer.finish_turn(); };
    finish.label = table.words("wilds.finish");
    std::vector<std::string> lines{finish.tip};
    if (ending.lands_on) lines.push_back(table.words("wilds.finish.lands", {{"space", label(*ending.lands_on)}}));
    if (ending.draws) lines.push_back(table.words("wilds.finish.draws", {{"n", *ending.draws}}));
    if (table.view.ap > 0) lines.push_back(table.words("wilds.finish.unspent", {{"n", table.view.ap}}));
    finish.tip = text::join(lines, "\n");
    if (ending.draws)
        finish.note = table.words(*ending.draws > 0 ? "wilds.draw" : "wilds.draw-none", {{"n", *ending.draws}});
    if (table.view.ap > 0) finish.note = table.words("wilds.finish.unspent-brief", {{"n", table.view.ap}});
    if (ending.lands_on) finish.note = table.words("wilds.finish.falls-to", {{"space", label(*ending.lands_on)}});
    return finish;
}

/// The moves as they are, or else one of the things that would save somebody.
std::vector<Offer> risk_offers(const TableView& table, WildsComposer& composer) {
    constexpr std::size_t most_rescues = 4;
    std::vector<Offer> offers;
    for (Move rescue : composer.risky().back().verb == Verb::end ? composer.rescues() : std::vector<Move>()) {
        const bool lets_go = rescue.verb == Verb::let_go;
        const std::string tip = lets_go ? "" : describe_remedy(table, composer.previews(), rescue);
        rescue.arguments.clear();
        Offer offer = composer.offer(path("rescue", offers.size() + 1), rescue);
        if (!offer.enabled() || offers.size() == most_rescues) continue;
        offer.label = lets_go ? table.words("wilds.use.let-go") : name_of_holding(table, rescue);

        // The bar has no room for the longest names.
        constexpr std::size_t longest_name = 12;
        const std::string& name = table.name(rescue.seat);
        offer.note = name.size() <= longest_name ? name : table.words(table.character(rescue.seat).name);
        offer.tip = tip;
        offer.icon = "plus";
        offer.emphasis = Emphasis::lit;
        offers.push_back(play::with_key(std::move(offer), play::digit_for(offers.size())));
    }
    offers.push_back(play::with_key({"risk/cancel", [&composer] { composer.step_back(); },
                                     table.words("wilds.risk.back"), "left", Emphasis::primary},
                                    play::escape_key));
    offers.push_back(play::with_key(
        {"risk/agree", [&composer] { composer.agree_to_risk(); }, table.words("wilds.risk.agree"), "warning"}, 'e'));
    return offers;
}

std::vector<Offer> passing_offers(const TableView& table, WildsComposer& composer) {
    const auto go = [&composer](bool picks) { return [&composer, picks] { composer.pass_mushrooms(picks); }; };
    return {cancel_offer(table, composer),
            play::with_key({"way/past", go(false), table.words("wilds.go-past"), "climb", Emphasis::lit}, 'c'),
            play::with_key({"way/pick", go(true), table.words("wilds.use.pick"), "mushroom", Emphasis::primary,
                            table.words("wilds.free")},
                           'p')};
}

Offer action_offer(const TableView& table, WildsComposer& composer, Verb verb) {
    const Move cheapest{.verb = verb, .seat = table.mover(), .amount = verb == Verb::strike ? 1 : 0};
    const std::string word(word_for(verb_words, verb));
    Offer offer = composer.offer(path("action", word), cheapest);
    if (verb == Verb::climb || verb == Verb::jump || verb == Verb::glide) {
        offer = judged({offer.id, [&composer, verb] { composer.choose_travel(verb); }},
                       check_any_destination(table.view, cheapest.seat, verb), table);
    }
    if (verb == Verb::strike) offer.take = [&composer] { composer.size_strike(); };
    const bool is_open_ended = verb == Verb::glide || verb == Verb::strike;
    offer.label = table.words("wilds.action." + word);
    offer.icon = word;
    offer.emphasis = verb == composer.travel() ? Emphasis::chosen : Emphasis::lit;
    offer.note = table.words(is_open_ended ? "wilds.ap-or-more" : "wilds.ap", {{"n", cost_of(table.view, cheapest)}});
    offer.tip = table.words("wilds.about." + word);
    return play::with_key(std::move(offer), word.front());
}

std::vector<Offer> action_offers(const TableView& table, WildsComposer& composer) {
    std::vector<Offer> offers;
    for (const Verb verb : {Verb::climb, Verb::jump, Verb::glide, Verb::strike, Verb::rest, Verb::mend})
        offers.push_back(action_offer(table, composer, verb));
    const Move let_go{.verb = Verb::let_go, .seat = table.mover()};
    offers.push_back(play::with_key(composer.offer("action/let-go", let_go, table.words("wilds.use.let-go"),
                                                   Emphasis::lit, table.words("wilds.free")),
                                    'f'));
    if (table.is_taught) {
        offers.push_back(end_offer(table, composer));
        return offers;
    }
    if (std::optional<Offer> pick = pick_offer(table, composer, table.mover())) {
        pick->id = "action/pick";
        pick->key = 0;
        offers.push_back(*pick);
    }
    Offer end = composer.offer("action/end", {.verb = Verb::end, .seat = table.mover()});
    end.icon = "right";
    end.tip = table.words("wilds.end-tip");
    offers.push_back(play::with_key(std::move(end), 'd'));
    offers.push_back(finish_offer(table, composer));
    return offers;
}

std::vector<Offer> strike_offers(const TableView& table, WildsComposer& composer) {
    std::vector<Offer> offers;
    for_each_move(table.view, table.mover(), Verb::strike, [&](const Move& strike) {
        const auto force = static_cast<std::size_t>(strike.amount);
        Offer offer = composer.offer(path("strike", force), strike, std::to_string(force), Emphasis::lit,
                                     table.words("wilds.ap", {{"n", cost_of(table.view, strike)}}));

        if (offer.icon.empty()) offer.icon = "strike";
        offers.push_back(play::with_key(std::move(offer), play::digit_for(force - 1)));
        return true;
    });
    offers.back().emphasis = Emphasis::primary;
    offers.push_back(cancel_offer(table, composer));
    return offers;
}

std::vector<Offer> fall_offers(const TableView& table, WildsComposer& composer) {
    const Space ledge = next_ledge_below(table.view, *table.view.climber(table.mover()).at);
    const Move fall{.verb = Verb::fall, .seat = table.mover()};
    Toll toll = tolls_of(table.view, {&fall, 1})[index(table.mover())];
    toll.moved_to.reset();
    Offer offer = composer.offer("action/fall", fall, table.words("wilds.fall-to", {{"space", label(ledge)}}),
                                 Emphasis::primary, summarise_toll(toll, table.words));
    if (offer.icon.empty()) offer.icon = "fall";
    return {play::with_key(std::move(offer), 'f')};
}

std::vector<Offer> refill_offers(const TableView& table, WildsComposer& composer) {
    const Seat seat = table.mover();
    const Cards& hand = table.view.climber(seat).hand;
    std::vector<Offer> offers;
    for (std::size_t at = 0; at < hand.size(); ++at) {
        const auto card = static_cast<std::uint8_t>(at);
        const bool goes = composer.discards().contains(card);
        offers.push_back({.id = path("discard", at + 1),
                          .take = [&composer, card] { composer.toggle_discard(card); },
                          .label = table.words(table.content().skills[hand[at]].name),
                          .emphasis = goes ? Emphasis::chosen : Emphasis::lit,
                          .note = table.words(goes ? "wilds.discarding" : "wilds.keeping"),
                          .key = play::digit_for(at)});
    }
    const Move refill{.verb = Verb::refill, .seat = seat, .items = composer.discards()};
    Move refill_all = refill;
    refill_all.verb = Verb::refill_all;
    if (!check(table.view, refill_all)) {
        offers.push_back(composer.offer("action/refill-all", refill_all,
                                        table.words("wilds.draw", {{"n", cards_drawn(table.view, refill_all)}}),
                                        Emphasis::lit, table.words("wilds.refill-all")));
        offers.back().tip = table.words("wilds.refill-all-tip");
    }
    const int drawn = cards_drawn(table.view, refill);
    offers.push_back(
        play::with_key(composer.offer("action/refill", refill,
                                      table.words(drawn > 0 ? "wilds.draw" : "wilds.draw-none", {{"n", drawn}}),
                                      Emphasis::primary, table.words("wilds.ends-turn")),
                       'e'));
    return offers;
}

std::vector<Offer> turn_offers(const TableView& table, WildsComposer& composer) {
    const auto is_time_to = [&](Verb verb) {
        return !table.bot_moves() && !check_moment(table.view, table.mover(), verb);
    };
    if (!composer.risky().empty()) return risk_offers(table, composer);
    if (!composer.passing().empty()) return passing_offers(table, composer);
    if (composer.aimed()) return aiming_offers(table, composer);
    if (is_time_to(Verb::fall)) return fall_offers(table, composer);
    if (is_time_to(Verb::activate)) return activation_offers(table, composer);
    if (is_time_to(Verb::end))
        return composer.sizes_strike() ? strike_offers(table, composer) : action_offers(table, composer);
    return is_time_to(Verb::refill) ? refill_offers(table, composer) : std::vector<Offer>();
}

/// The first in turn order who stands on a mushroom and is a person's to move.
std::optional<Seat> first_picker(const TableView& table) {
    for (const Seat seat : table.view.survivors()) {
        if (!table.bots.contains(seat) && !check(table.view, {.verb = Verb::pick, .seat = seat})) return seat;
    }
    return std::nullopt;
}

}  // namespace

TurnPrompt prompt_for(const TableView& table, WildsComposer& composer) {
    return {composer.aimed() ? composer.aimed()->seat : table.mover(), instruction(table, composer),
            turn_offers(table, composer)};
}

std::string space_id(Space space) {
    return path("space", spell(space));
}

Offer space_offer(const TableView& table, WildsComposer& composer, Space space, bool explains) {
    Offer offer{space_id(space)};
    const auto& ways = composer.previews().ways();
    if (const auto found = ways.find(space); found != ways.end()) {
        offer.take = [&composer, routes = &found->second] { composer.follow(composer.preferred(*routes)); };
        return offer;
    }
    if (!explains && std::ranges::count(composer.targets(), Argument(space)) == 0) return offer;
    const std::optional<Verb> verb = composer.board_verb();
    if (composer.aimed() && std::holds_alternative<Space>(composer.targets().front())) {
        Move move = *composer.aimed();
        move.arguments.push_back(space);
        offer = explains ? composer.offer(offer.id, move, "", Emphasis::lit) : composer.offer(offer.id, move);
    } else if (verb == Verb::climb) {
        offer.refusal = table.words("wilds.space.too-far", {{"n", table.view.ap}});
        offer.rule = "wilds.refused.too-few-ap";
    } else if (verb) {
        offer = judged(offer, check(table.view, {.verb = *verb, .seat = table.mover(), .to = space}), table);
    }
    offer.tip = describe_space(table, space) + (offer.tip.empty() ? "" : '\n' + offer.tip);
    return offer;
}

std::optional<Offer> target_offer(WildsComposer& composer, Seat seat) {
    if (std::ranges::count(composer.targets(), Argument(seat)) == 0) return std::nullopt;
    Move move = *composer.aimed();
    move.arguments.push_back(seat);
    return composer.offer(path("target", seat), move, "", Emphasis::lit);
}

std::optional<Offer> crystal_offer(const TableView& table, WildsComposer& composer) {
    if (composer.board_verb() != Verb::climb) return std::nullopt;
    const std::optional<Move> strike = hardest_strike(table.view);
    if (!strike) return std::nullopt;
    Offer offer = composer.offer("strike/crystal", *strike);
    offer.tip = table.words("wilds.strike-tip", {{"n", strike->amount}, {"m", cost_of(table.view, *strike)}});
    if (const std::string toll = toll_of_move(table, *strike); !toll.empty()) offer.tip += '\n' + toll;
    return offer;
}

std::optional<Offer> pick_offer(const TableView& table, WildsComposer& composer, Seat seat) {
    Offer pick = composer.offer(path("pick", seat), {.verb = Verb::pick, .seat = seat});
    if (!pick.enabled()) return std::nullopt;
    pick.icon = "mushroom";
    pick.emphasis = Emphasis::lit;
    pick.tip = table.words("wilds.pick-tip");
    if (seat == first_picker(table)) pick.key = 'p';
    return pick;
}

}  // namespace gamenight::wilds
