#include "games/wilds/phone/table.hpp"

#include <algorithm>

#include "games/wilds/composer/items.hpp"
#include "games/wilds/composer/next_offers.hpp"
#include "games/wilds/composer/outlook.hpp"
#include "games/wilds/composer/prompt.hpp"
#include "games/wilds/phone/blocks.hpp"
#include "games/wilds/phone/board.hpp"
#include "games/wilds/rules/game.hpp"
#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"
#include "play/typed.hpp"

namespace gamenight::wilds {

namespace {

class WildsPhone final : public play::PhoneTable {
public:
    WildsPhone(const text::Words& words, Submit submit)
        : table_{words},
          submit_(std::move(submit)),
          composer_(table_, [this](const std::vector<Move>& moves) { send(moves); }) {}

    play::PhonePage page(const play::PhoneSight& sight) override {
        play::PhonePage page{.begins_scene = follow(sight)};
        add_tabs(page, sight);
        if (pointed_) {
            ask_about_space(page);
        } else if (opened_) {
            ask_about_holding(page);
        } else {
            ask_about_turn(page);
        }
        if (const auto log = sight.log(); table_.bot_moves() && !log.empty() && !pointed_ && !opened_)
            page.news = log.front();
        if (sight.hint) add_hint(page, read_move(table_.view, sight.hint->move).value());
        return page;
    }

    std::string pointed_control() const override {
        return pointed_ ? space_id(*pointed_) : opened_ ? holding_id(*opened_) : "";
    }

private:
    enum class Tab : std::uint8_t { cards, board, party, log };

    void send(const std::vector<Move>& moves) {
        std::vector<std::string> spelt;
        spelt.reserve(moves.size());
        for (const Move& move : moves) spelt.push_back(spell(table_.view, move));
        composer_.clear();
        submit_(spelt);
    }

    /// Returns whether the player is asked something new.
    bool follow(const play::PhoneSight& sight) {
        const View before = std::exchange(table_.view, play::seen_as<Wilds>(sight.seen).view);
        seat_ = sight.seat;
        table_.names = sight.names;
        table_.looks = sight.looks;
        table_.bots = SeatSet::everyone().without(SeatSet(seat_));
        const bool has_advanced = composer_.take_advanced();
        if (has_advanced) put_down();
        if (before.content != nullptr && before != table_.view) keep_what_still_holds(before);
        composer_.refresh();

        const bool is_called = to_move(table_.view) == seat_ && (before.content == nullptr || to_move(before) != seat_);
        if (is_called && table_.view.climber(seat_).falling) put_down();
        if (has_advanced || (is_called && !opened_)) tab_ = tab_for_decision();
        return has_advanced || is_called;
    }

    /// A card that is being aimed stays so through a teammate's or a bot's moves.
    void keep_what_still_holds(const View& before) {
        const std::optional<Move> aimed = composer_.aimed();
        const Climber& was = before.climber(seat_);
        const Climber& is = table_.view.climber(seat_);
        composer_.clear();
        if (was.hand != is.hand || was.mushrooms != is.mushrooms || table_.view.is_over() ||
            before.turn != table_.view.turn)
            return put_down();
        if (aimed) composer_.aim(*aimed);
    }

    void put_down() {
        opened_.reset();
        pointed_.reset();
    }

    Tab tab_for_decision() const {
        if (composer_.aimed()) return std::holds_alternative<Space>(composer_.targets().front()) ? Tab::board : tab_;
        if (table_.bot_moves()) return Tab::cards;
        const bool needs_cards = table_.view.phase == Phase::activating || table_.view.phase == Phase::refilling;
        return needs_cards && !composer_.board_verb() ? Tab::cards : Tab::board;
    }

    void add_tabs(play::PhonePage& page, const play::PhoneSight& sight) {
        const text::Words& words = table_.words;
        page.add_tab(tab_, Tab::cards, "cards", words("wilds.phone.cards"));
        page.add_tab(tab_, Tab::board, "board", words("wilds.phone.board"));
        page.add_tab(tab_, Tab::party, "party", words("wilds.phone.party"));
        page.add_tab(tab_, Tab::log, "log", words("log.title"));
        const auto open = [this](const Holding& holding) {
            const bool was_open = opened_ == holding;
            put_down();
            composer_.drop_aim();
            if (!was_open) opened_ = holding;
        };
        switch (tab_) {
            case Tab::cards: page.blocks = {holdings_block(table_, composer_, seat_, opened_, open)}; break;
            case Tab::board:
                page.blocks = {{.board = phone_board(table_, composer_, seat_, pointed_)}};
                page.blocks[0].board->shows_whole = shows_whole_;
                page.blocks[0].buttons = {{"zoom", [this] { shows_whole_ = !shows_whole_; },
                                           words(shows_whole_ ? "wilds.phone.nearer" : "wilds.phone.whole"),
                                           shows_whole_ ? "plus" : "minus"}};
                break;
            case Tab::party:
                page.blocks = {threat_block(table_, composer_.previews())};
                for (const Seat seat : table_.view.survivors()) {
                    if (seat == seat_) continue;
                    page.blocks.emplace_back(holdings_block(table_, composer_, seat, std::nullopt, nullptr)).heading =
                        table_.name(seat);
                    page.blocks.back().cards.pop_back();
                }
                break;
            case Tab::log: page.blocks = {{.lines = sight.log()}}; break;
        }
    }

    Offer put_down_offer() {
        return {"put-down", [this] { put_down(); }, table_.words("game.cancel"), "close"};
    }

    void ask_about_space(play::PhonePage& page) {
        Offer go = space_offer(table_, composer_, *pointed_, true);
        const std::string about = describe_space(table_, *pointed_);
        const std::size_t first_line = about.find('\n');
        page.heading = about.substr(0, first_line);
        std::vector<std::string> lines{first_line == std::string::npos ? "" : about.substr(first_line + 1),
                                       go.tip.substr(std::min(go.tip.size(), about.size() + 1))};
        page.bar = {put_down_offer()};
        if (const auto found = composer_.previews().ways().find(*pointed_);
            found != composer_.previews().ways().end()) {
            const Route& route = composer_.preferred(found->second);
            for (const Loss& loss : consequences_of(table_, route)) lines.push_back(loss.sentence);
            if (route.ap > 0)
                go.note = table_.words("wilds.ap", {{"n", route.ap}}) + " · " + recite_route(route, table_.words);
            if (found->second.safest)
                page.bar.push_back({"way", [this] { composer_.swap_route(); },
                                    table_.words(composer_.goes_safely() ? "wilds.way.cheapest" : "wilds.way.safest"),
                                    "branch"});
        }
        std::erase(lines, "");
        page.text = text::join(lines, "\n");
        go.id = "go";
        go.label = table_.words(composer_.aimed() ? "wilds.phone.aim-here" : "wilds.phone.go");
        go.emphasis = Emphasis::primary;
        if (go.enabled() || !go.refusal.empty()) page.bar.push_back(std::move(go));
    }

    void ask_about_holding(play::PhonePage& page) {
        page.heading = item_for(table_, *opened_).name;
        page.bar = uses_of(table_, composer_, *opened_);
        std::vector<std::string> lines;
        for (const Offer& use : page.bar) {
            if (!use.tip.empty() && std::ranges::count(lines, use.tip) == 0) lines.push_back(use.tip);
        }
        page.text = std::ranges::any_of(page.bar, &Offer::enabled) ? text::join(lines, "\n") : page.bar.front().refusal;
        page.bar.insert(page.bar.begin(), put_down_offer());
    }

    void ask_about_turn(play::PhonePage& page) {
        const text::Words& words = table_.words;
        const View& view = table_.view;
        TurnPrompt prompt = prompt_for(table_, composer_);
        const bool is_choosing =
            composer_.aimed() || !composer_.risky().empty() || !composer_.passing().empty() || composer_.sizes_strike();
        const bool is_falling = view.climber(table_.mover()).falling;
        const bool is_acting = !table_.bot_moves() && view.phase == Phase::acting && !is_falling;
        page.heading = view.is_over() ? prompt.instruction
                       : is_acting    ? words("wilds.ap-left", {{"n", view.ap}})
                                      : words(is_falling           ? "wilds.log.falling"
                                              : table_.bot_moves() ? "phone.turn-of"
                                                                   : "phone.your-turn",
                                           {{"name", table_.name(table_.mover())}});
        std::vector<std::string> lines;
        if (is_choosing || (!table_.bot_moves() && (!is_acting || view.ap == 0))) lines.push_back(prompt.instruction);
        if (!is_choosing && table_.bot_moves())
            lines.push_back(words(view.climber(seat_).defeated ? "wilds.defeated" : "wilds.phone.any-time"));
        if (!is_choosing && view.threat_is_revealed() && !view.climber(seat_).defeated) {
            lines.push_back(words("wilds.phone.forecast",
                                  {{"threat", words(view.giant().threats[view.threats[0].id].name)},
                                   {"what", summarise_toll(composer_.previews().forecast()[index(seat_)], words)}}));
        }
        page.text = text::join(lines, "\n");
        if (view.final_turns && !view.is_over())
            page.heading += " · " + words("wilds.final-turns", {{"n", view.final_turns->owed.size()}});
        if (tab_ == Tab::board) page.news = item_for(table_, {Holding::Kind::figure, seat_}).text;
        page.bar = std::move(prompt.offers);
        if (const auto pick = is_choosing || is_acting ? std::nullopt : pick_offer(table_, composer_, seat_))
            page.bar.push_back(*pick);
        // The big screen explains these on pointing, which a finger cannot do.
        for (Offer& offer : page.bar) {
            if (offer.label.empty())
                offer.label = words(offer.id == "action/end" ? "wilds.phone.end-only" : "wilds.phone.pick");
        }
    }

    /// What lies on another tab is hinted by that tab, and of several steps only the next.
    void add_hint(play::PhonePage& page, const Move& hint) const {
        const bool is_refill = hint.verb == Verb::refill || hint.verb == Verb::refill_all;
        std::vector<std::string> ids = offers_towards({&hint, 1}, composer_, opened_);
        if (is_refill) std::ranges::rotate(ids, ids.begin() + 1);
        for (const std::string& id : ids) {
            const Offer* offer = page.find(id == path("pick", seat_) && page.find(id) == nullptr ? "action/pick" : id);
            if (id.empty() || (is_refill && offer != nullptr && offer->emphasis == Emphasis::chosen)) continue;
            if (id == "action/strike" && composer_.sizes_strike()) continue;
            const bool is_space = id.starts_with("space/");
            page.hinted = {pointed_ && id == space_id(*pointed_) ? "go"
                           : offer != nullptr                    ? offer->id
                           : pointed_ || opened_                 ? "put-down"
                           : is_space                            ? "tab/board"
                                                                 : "tab/cards"};
            return;
        }
    }

    TableView table_;
    Submit submit_;
    WildsComposer composer_;
    Seat seat_{};
    Tab tab_ = Tab::cards;
    std::optional<Holding> opened_;
    std::optional<Space> pointed_;
    bool shows_whole_ = false;
};

}  // namespace

std::unique_ptr<play::PhoneTable> make_phone_table(const text::Words& words, const play::PhoneTable::Submit& submit) {
    return std::make_unique<WildsPhone>(words, submit);
}

}  // namespace gamenight::wilds
