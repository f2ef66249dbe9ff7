#pragma once

#include "games/kilta/rules/recap.hpp"
#include "games/kilta/screens/choreography.hpp"
#include "games/kilta/screens/composer.hpp"
#include "shell/table/hint.hpp"
#include "shell/table/log.hpp"

namespace gamenight::kilta::screens {

/// Kilta's table: it takes a view and gives a move. Its parts are drawn in the files beside this one.
class KiltaTable {
public:
    /// What takes the place of the prompt while the viewer has nothing to decide.
    struct Notice {
        std::string heading;
        std::string text;
        std::vector<Button> buttons{};
        bool is_curtain = false;  // it covers the hand too
    };

    struct Showing {
        View view;
        text::Names names;
        Log log;
        Seat front{};  // whose stall and hand lie nearest
        std::optional<Notice> notice{};
        std::vector<Button> rail_buttons{};
        std::optional<Button> awning_button{};
        std::optional<Button> aid_button{};  // under the summary of a turn
        std::optional<Hint<Move>> hint{};
        Recap recap{};
        Events events{};  // since the last build, as the viewer saw them; they set the table in motion
    };

    KiltaTable(const Words& words, KiltaComposer::Submit submit);

    void build(Canvas& canvas, Showing showing);

    /// Takes back the last choice. Returns false if there was none.
    bool step_back();

    /// Forgets every choice, as when the view is about to be somebody else's.
    void reset();

    /// Stops all motion too, for when the next view does not follow from this one.
    void cut();

    /// Lays the recap over the table, until the player does anything.
    void open_recap() { reading_ = Reading::recap; }

    bool is_in_use() const { return browsed_ || reading_ || !log_pages_.empty(); }

    /// For the sheet of keys.
    static std::vector<KeyRow> keys(const Words& words);

    /// The control that takes one of a prompt's options.
    static std::string option_id(const Prompt& prompt, const Option& option);

private:
    enum class Reading : std::uint8_t { recap, log };

    /// A card in a tray, which may be there to be clicked or only to be read.
    struct TrayCard {
        CardId card;
        Control control;
        std::string caption{};
        std::optional<int> value{};
        bool selected = false;
    };

    const View& view() const { return showing_.view; }
    const Content& content() const { return *showing_.view.content; }
    const std::string& name(Seat seat) const { return showing_.names[index(seat)]; }
    std::string name(CardId card) const { return card == no_card ? "" : words_(view().card(card).name); }
    const std::string& avatar(Seat seat) const { return showing_.log.portraits[index(seat)]; }
    bool can_act() const { return !showing_.notice; }

    /// The control with the refusal on it, if there is one.
    Control judged(Control control, const Verdict& verdict) const;

    /// Why the viewer, who can act, cannot start choosing cards for this kind of move now.
    Verdict why_not(Verb verb) const;
    bool may_start(Verb verb) const { return can_act() && !why_not(verb); }

    /// Gives a part of the table an id to be pointed at. Call it before adding the controls that lie on it.
    static void name_area(Canvas& canvas, const Rect& rect, std::string id);

    /// Takes a draft or an option further, or says why it cannot be.
    Control control_for(std::string id, const Draft& draft);
    const Option* option_at(Zone zone, std::size_t at) const;
    Control browse_control(std::string id, Place place);

    /// Selects the cards of the proposed stack, or builds it once they are selected.
    Button build_button(std::string id);
    bool has_stack();

    void close_trays();
    Button close_button();

    /// Opens that tray, or closes it if it is open.
    Callback toggle(Reading reading);

    /// Adds a card's control, and shows the card large while the mouse is on it. Returns whether it is.
    bool card_control(Canvas& canvas, const Rect& rect, CardId card, Control control);

    /// A pile that shows its top card, which is no_card if it lies face down.
    void draw_pile(Canvas& canvas, const Rect& rect, Place place);

    void draw_opponent(Canvas& canvas, const Rect& rect, Seat seat);
    void draw_opponent_hand(Canvas& canvas, Rect rect, Seat seat);
    void draw_small_stall(Canvas& canvas, Rect rect, Seat seat);

    void draw_market(Canvas& canvas, const Rect& rect);
    Control slot_control(Slot slot);
    void choose_next_slot();
    void draw_slot(Canvas& canvas, const Rect& place, const Rect& tag, Slot slot);
    void draw_bin(Canvas& canvas, const Rect& place, const Rect& tag);

    void draw_stall(Canvas& canvas, Rect rect);
    void draw_next_stack(Canvas& canvas, const Rect& booth);
    void draw_stack(Canvas& canvas, const Rect& booth, std::size_t stack);

    void draw_hand(Canvas& canvas, const Rect& rect);
    Control hand_control(std::size_t at);
    void draw_hand_card(Canvas& canvas, Rect place, std::size_t at);
    void draw_own_deck(Canvas& canvas, Rect rect);
    void draw_own_discards(Canvas& canvas, Rect rect);

    void draw_prompt_bar(Canvas& canvas, const Rect& rect);
    void draw_curtain(Canvas& canvas, const Rect& rect);
    Notice action_notice();
    Notice prompt_notice();
    Notice purchase_notice();
    Button verb_button(Verb verb, std::string_view word, ui::Key key);
    std::optional<int> selected_worth() const;
    void draw_payment(Canvas& canvas, Rect& bar);

    /// Returns the room inside.
    static Rect draw_tray_frame(Canvas& canvas, const Rect& rect);
    void draw_tray(Canvas& canvas, const Rect& rect, const std::string& heading, std::vector<TrayCard> cards);
    void draw_options_tray(Canvas& canvas, const Rect& rect);
    void draw_browsed_pile(Canvas& canvas, const Rect& rect);
    std::vector<TrayCard> cards_in(Place place);
    void browse_next_pile();

    bool has_recap() const;
    void draw_recap_digest(Canvas& canvas, const Rect& rect);
    void draw_recap_tray(Canvas& canvas, const Rect& rect);
    void draw_meddlings(Canvas& canvas, Rect rect);

    void draw_rail(Canvas& canvas, Rect rect);
    void draw_game_log(Canvas& canvas, const Rect& rect);
    void draw_log_tray(Canvas& canvas, const Rect& rect);

    /// What to click next for this move, as the table now stands.
    std::vector<std::string> controls_for(const Move& move) const;

    const Words& words_;
    Showing showing_;
    KiltaComposer composer_;
    Choreography choreography_;
    std::optional<Move> made_;  // since the last build
    std::optional<Prompt> prompt_;
    std::optional<Place> browsed_;
    std::size_t tray_page_ = 0;
    std::vector<std::size_t> log_pages_;
    std::optional<Reading> reading_;
    bool slot_was_keyed_ = false;  // since the last build
    bool recap_read_ = false;
    CardId zoomed_ = no_card;
};

}  // namespace gamenight::kilta::screens
