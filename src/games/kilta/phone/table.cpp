#include "games/kilta/phone/table.hpp"

#include "games/kilta/composer/next_offers.hpp"
#include "games/kilta/composer/prompt.hpp"
#include "games/kilta/phone/blocks.hpp"
#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/game.hpp"
#include "games/kilta/rules/knowledge.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/text/deeds.hpp"
#include "games/kilta/text/notation.hpp"
#include "play/typed.hpp"

namespace gamenight::kilta {

namespace {

class KiltaPhone final : public play::PhoneTable {
public:
    KiltaPhone(const text::Words& words, Submit submit)
        : table_{words}, composer_(table_.view, [this, submit = std::move(submit)](const Move& move) {
              submit({spell(table_.view, move)});
          }) {}

    play::PhonePage page(const play::PhoneSight& sight) override {
        const View& view = play::seen_as<Kilta>(sight.seen).view;
        play::PhonePage page{.begins_scene = follow(view, sight)};
        const std::optional<Move> hint =
            sight.hint ? std::optional(read_move(view, sight.hint->move).value()) : std::nullopt;
        const Offers offers(table_, composer_, hint);
        if (page.begins_scene && (offers.prompt() || composer_.slot() || !composer_.selected().empty()))
            tab_ = Tab::hand;
        add_tabs(page, sight, offers);
        add_prompt(page, view, offers);
        if (hint) add_hint(page, *hint, offers);
        if (const auto log = sight.log(); !log.empty() && !hint && composer_.chosen().empty() && !composer_.slot())
            page.news = log.front();
        return page;
    }

private:
    enum class Tab : std::uint8_t { hand, market, piles, rivals, log };

    /// Returns whether the player is asked something new.
    bool follow(const View& view, const play::PhoneSight& sight) {
        const bool is_to_move = to_move(view) == sight.seat;
        const bool prepares = to_move(view) && !is_to_move && view.active != sight.seat;
        const View before = std::exchange(table_.view, prepares ? turn_in_prospect(view, sight.seat) : view);
        const bool was_preparing = std::exchange(prepares_, prepares);
        table_.names = sight.names;
        table_.front = sight.seat;
        table_.can_act = is_to_move || prepares;
        if (before == table_.view) return composer_.take_advanced();
        was_preparing ? composer_.follow_rival(before) : composer_.clear();
        const bool has_moved = composer_.take_advanced();
        if (has_moved) tab_ = Tab::hand;
        // Somebody who is reading the market is left to it.
        return has_moved || (is_to_move && composer_.prompt());
    }

    void add_tabs(play::PhonePage& page, const play::PhoneSight& sight, const Offers& offers) {
        const text::Words& words = table_.words;
        page.add_tab(tab_, Tab::hand, "hand", words("kilta.phone.hand"));
        page.add_tab(tab_, Tab::market, "market", words("kilta.market"));
        page.add_tab(tab_, Tab::piles, "piles", words("kilta.phone.piles"));
        page.add_tab(tab_, Tab::rivals, "rivals", words("kilta.phone.rivals"));
        page.add_tab(tab_, Tab::log, "log", words("log.title"));
        const PhoneBlocks parts{table_, offers};
        switch (tab_) {
            case Tab::hand:
                if (offers.prompt()) add_options(page, parts.options());
                if (!offers.prompt() && composer_.slot()) page.blocks.push_back(parts.purchase());
                page.blocks.push_back(parts.hand());
                if (play::PhoneBlock side = parts.sideboard(); !side.lines.empty())
                    page.blocks.push_back(std::move(side));
                break;
            case Tab::market: page.blocks = {parts.market()}; break;
            case Tab::piles:
                page.blocks = {parts.seat(sight.seat), parts.pile({Zone::discard, sight.seat}),
                               parts.pile({Zone::deck, sight.seat})};
                if (!table_.view.player(sight.seat).reserve.empty())
                    page.blocks.push_back(parts.pile({Zone::reserve, sight.seat}));
                break;
            case Tab::rivals:
                for (std::size_t steps = 1; steps < sight.names.size(); ++steps)
                    page.blocks.push_back(parts.seat(seat_after(sight.seat, steps, sight.names.size())));
                page.blocks.push_back(parts.pile({Zone::bin}));
                break;
            case Tab::log: page.blocks = {{.lines = sight.log()}}; break;
        }
    }

    /// A few buttons go in the bar, which is nearer the thumb.
    static void add_options(play::PhonePage& page, play::PhoneBlock options) {
        const auto is_short = [](const Offer& each) { return each.label.size() <= 24; };
        if (options.buttons.size() <= 4 && std::ranges::all_of(options.buttons, is_short))
            page.bar = std::exchange(options.buttons, {});
        page.blocks.push_back(std::move(options));
    }

    void add_prompt(play::PhonePage& page, const View& view, const Offers& offers) const {
        const text::Words& words = table_.words;
        const Seat mover = to_move(view).value_or(view.active);
        page.heading = words(winner(view)           ? "kilta.log.won"
                             : mover == view.active ? "kilta.curtain.turn"
                                                    : "kilta.curtain.question",
                             {{"name", table_.name(mover)}});
        if (!table_.can_act) return;
        TurnPrompt turn = prompt_for(table_, offers);
        const std::optional<Slot> slot = offers.prompt() ? std::nullopt : composer_.slot();
        if (const auto worth = slot ? selected_worth(table_.view, composer_) : std::nullopt) {
            std::vector<CardId> cards;
            for (const Pick& pick : composer_.selected())
                cards.push_back(card_at(table_.view, {.seat = table_.front}, pick));
            const std::string paying = words("kilta.paying", {{"n", *worth + money_spent(table_.view, composer_)},
                                                              {"m", price(table_.view, *slot)}}) +
                                       ": " + list_of_cards(table_.content(), cards, words);
            if (!cards.empty()) turn.text = paying + (turn.offers.back().enabled() ? "" : '\n' + turn.text);
        }
        page.text = prepares_ && !slot && composer_.selected().empty() ? words("kilta.phone.prepare") : turn.text;
        // It keeps its place, so that the other buttons keep theirs.
        if (!offers.prompt() && view.question != Question::manual && turn.offers.front().id != "clear")
            page.bar.push_back(
                {.id = "clear", .label = words("kilta.clear"), .refusal = words("kilta.phone.nothing-picked")});
        std::ranges::move(turn.offers, std::back_inserter(page.bar));
        if (!prepares_) {
            page.heading = turn.heading;
            return;
        }
        const bool build_selects = slot || !offers.verb(Verb::build, "build", 0).enabled();
        for (Offer& offer : page.bar) {
            const bool only_selects = offer.id == "clear" || (offer.id == "do/build" && build_selects);
            if (offer.enabled() && !only_selects) offer.refusal = words("kilta.phone.not-yet");
        }
    }

    /// What lies on another tab is hinted by that tab.
    void add_hint(play::PhonePage& page, const Move& hint, const Offers& offers) const {
        const auto browsed = tab_ == Tab::piles ? std::optional(Place{Zone::discard, table_.front}) : std::nullopt;
        for (const std::string& id : offers_towards(hint, table_.view, offers, browsed)) {
            // One tab at a time, or two would each point at the other.
            if (!page.hinted.empty() && (page.find(id) == nullptr || page.hinted[0].starts_with("tab/"))) continue;
            const bool is_for_sale = !offers.prompt() && (id.starts_with("market/") || id == "buy-bin");
            page.hinted.push_back(page.find(id) != nullptr     ? id
                                  : is_for_sale                ? "tab/market"
                                  : id.starts_with("discard/") ? "tab/piles"
                                                               : "tab/hand");
        }
    }

    TableView table_;
    KiltaComposer composer_;
    Tab tab_ = Tab::hand;
    bool prepares_ = false;  // the table's view is of the seat's next turn
};

}  // namespace

std::unique_ptr<play::PhoneTable> make_phone_table(const text::Words& words, const play::PhoneTable::Submit& submit) {
    return std::make_unique<KiltaPhone>(words, submit);
}

}  // namespace gamenight::kilta
