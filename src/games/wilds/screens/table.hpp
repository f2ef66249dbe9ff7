#pragma once

#include "games/wilds/screens/choreography.hpp"
#include "games/wilds/screens/lens.hpp"
#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/screens/preview_cache.hpp"
#include "shell/table/hint.hpp"
#include "shell/table/log.hpp"

namespace gamenight::wilds::screens {

/// The table of Wilds: it takes a view and gives moves. The turn's own decisions are in the bar under the board, and
/// any climber's anytime moves are a click on what they hold. Its parts are drawn in the files beside this one.
class WildsTable {
public:
    using Submit = std::function<void(const std::vector<Move>&)>;

    struct Showing {
        View view;
        text::Names names;
        Log log;
        std::vector<Button> corner_buttons{};
        Button rules_button{};
        SeatSet bots{};        // whose moves are not the mouse's to make
        std::string locked{};  // why nobody's are, if so
        std::optional<Hint<Move>> hint{};
        Events news{};  // what has happened since the last build
    };

    WildsTable(const Words& words, Submit submit) : words_(words), submit_(std::move(submit)) {}

    void build(Canvas& canvas, Showing showing);

    /// Takes back the last choice. Returns false if there was none.
    bool step_back();

    /// Forgets every choice, as after a move.
    void reset();

    bool is_in_use() const { return aimed_ || opened_ || sheet_ || !risky_.empty() || !log_pages_.empty(); }

    std::vector<KeyRow> keys() const;

    /// The button for an anytime move on the card that it opens from.
    static std::string use_id(const Move& move);

private:
    /// Something of a climber's that opens a card when clicked.
    struct Holding {
        enum class Kind : std::uint8_t { skill, ability, mushroom, injury, figure };

        Kind kind;
        Seat seat;
        std::size_t at = 0;
    };
    struct Anchored {
        Holding holding;
        Rect anchor;
    };
    enum class Sheet : std::uint8_t { giant, hands, climber, log };

    const View& view() const { return showing_.view; }
    const Content& content() const { return *showing_.view.content; }
    const std::string& name(Seat seat) const { return showing_.names[index(seat)]; }
    const Character& character(Seat seat) const { return content().characters[view().climber(seat).character]; }
    Seat mover() const { return to_move(view()).value_or(view().active); }
    bool bot_moves() const {
        return !view().is_over() && (showing_.bots.contains(mover()) || !showing_.locked.empty());
    }
    static std::string space_id(Space space);

    /// What to click next for this move, as the table now stands.
    std::vector<std::string> controls_for(const Move& move) const;

    /// Plays a move, or keeps it while its targets are chosen. An only possible climber is not asked for.
    void advance(Move move);

    /// Plays whole moves, but asks first if they would cause a fall or a defeat.
    void attempt(std::vector<Move> moves);
    void draw_risk_question(Canvas& canvas);
    Control control_for(std::string id, const Move& move);
    Control refused(Control control, const Verdict& verdict) const;

    /// A button that warns if its move would cause a fall or a defeat.
    Button move_button(std::string id, const Move& move, std::string label, Tone tone, std::string note = {});

    /// What a click on the board means now, if anything.
    std::optional<Verb> board_verb() const;
    const Route& preferred(const Routes& ways) const;

    // board.cpp
    Grid aim_lens(Canvas& canvas);
    void draw_board(Canvas& canvas, const Grid& grid, const FigureTravels& travels);
    void draw_marks(Canvas& canvas, const Grid& grid);
    void draw_next_pose(Canvas& canvas, const Grid& grid);
    void draw_space_controls(Canvas& canvas, const Grid& grid);
    void draw_figures(Canvas& canvas, const Grid& grid, const FigureTravels& travels);
    Control space_control(Space space, bool is_pointed_at);
    std::string describe_space(Space space) const;

    // board_frame.cpp
    void draw_giant_rules(Canvas& canvas, Rect& area);
    void draw_banner(Canvas& canvas, Rect rect);
    void draw_board_tools(Canvas& canvas, const Rect& rect, const Grid& grid);

    // ways.cpp
    void draw_destinations(Canvas& canvas, const Grid& grid);
    void draw_ways(Canvas& canvas, const Grid& grid, const Routes& ways);
    void draw_ways_card(Canvas& canvas, const Grid& grid, const Routes& ways);
    std::vector<Loss> consequences_of(const Route& route) const;

    // party.cpp
    void draw_party(Canvas& canvas, Rect rect);
    void draw_climber(Canvas& canvas, const Rect& rect, Seat seat);
    void draw_climber_head(Canvas& canvas, Rect rect, Seat seat);
    void draw_track(Canvas& canvas, const Rect& rect, Seat seat);
    void draw_tokens(Canvas& canvas, Rect rect, Seat seat);
    void draw_states(Canvas& canvas, Rect& row, float side, Seat seat);
    std::optional<Seat> picker() const;
    void draw_chips(Canvas& canvas, const Rect& rect, Seat seat);

    // threats.cpp
    void draw_opening(Canvas& canvas, const Rect& rect);
    void draw_threats(Canvas& canvas, const Rect& rect);
    void draw_threat_row(Canvas& canvas, const Rect& rect);
    void draw_revealed_threat(Canvas& canvas, const Rect& rect);
    void draw_forecast(Canvas& canvas, Rect rect, Seat seat);
    void draw_rage(Canvas& canvas, Rect rect);

    // turn_panel.cpp
    void draw_turn(Canvas& canvas, const Rect& rect);
    void draw_phases(Canvas& canvas, Rect rect);
    void draw_points(Canvas& canvas, Rect rect);
    void draw_hand(Canvas& canvas, const Rect& rect);

    // action_bar.cpp
    void draw_action_bar(Canvas& canvas, const Rect& rect, std::vector<Button> buttons);
    std::vector<Button> bar_buttons();
    std::vector<Button> aiming_buttons();
    std::vector<Button> activation_buttons();
    std::vector<Button> action_buttons();
    Button end_button();
    std::vector<Button> strike_buttons();
    std::vector<Button> fall_buttons();
    std::vector<Button> refill_buttons();
    std::string instruction() const;

    // holdings.cpp
    Item item_for(const Holding& holding) const;
    std::vector<Button> uses_of(const Holding& holding);
    bool is_usable(const Holding& holding) const;
    const Move* remedy_in(const Holding& holding) const;
    std::string describe_remedy(const Move& remedy) const;
    void holding_control(Canvas& canvas, const Rect& rect, Control control, const Holding& holding);
    void draw_holding(Canvas& canvas);

    // sheets.cpp
    std::vector<Button> sheet_buttons();
    void draw_sheet(Canvas& canvas);
    void draw_giant_sheet(Canvas& canvas, Rect area, Rect header);
    void draw_hands_sheet(Canvas& canvas, const Rect& area, Rect header);
    void draw_climber_sheet(Canvas& canvas, Rect area, Rect header);
    Callback open_sheet(Sheet sheet, Seat seat = {});
    bool close_sheet();

    const Words& words_;
    Submit submit_;
    Showing showing_;
    PreviewCache previews_;
    BoardLens lens_;

    Verb travel_ = Verb::climb;
    bool goes_safely_ = false;  // which route a click takes, where there are two
    bool sizing_strike_ = false;
    std::optional<Move> aimed_;  // an anytime move that still lacks a target
    std::vector<Move> risky_;    // moves that wait for a yes
    FixedVector<std::uint8_t, max_cards> discards_;
    std::optional<Anchored> opened_;
    std::optional<Sheet> sheet_;
    Seat sheet_seat_{};
    std::size_t sheet_page_ = 0;
    std::vector<std::size_t> log_pages_;
    bool leads_focus_ = false;  // the next build puts the keyboard where the next choice is made

    // Worked out anew in each build.
    Rect board_;
    std::vector<Argument> targets_;
    std::optional<Space> pointed_space_;
    const Routes* pointed_ways_ = nullptr;
    std::optional<Anchored> pointed_;
    bool bar_has_digits_ = false;
};

}  // namespace gamenight::wilds::screens
