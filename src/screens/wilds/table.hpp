#pragma once

#include <map>

#include "screens/hint.hpp"
#include "screens/log.hpp"
#include "screens/wilds/giant_picture.hpp"
#include "screens/wilds/pieces.hpp"
#include "wilds/routes.hpp"
#include "wilds/view.hpp"

namespace gamenight::screens {

/// The table of Wilds: it takes a view and gives moves. The turn's own decisions are in the bar under the board, and
/// any climber's anytime moves are a click on what they hold. Its parts are drawn in the files beside this one.
class WildsTable {
public:
    using Submit = std::function<void(const wilds::Move&)>;

    struct Showing {
        wilds::View view;
        text::Names names;
        Log log;
        std::vector<Button> corner_buttons{};
        SeatSet bots{};        // whose moves are not the mouse's to make
        std::string locked{};  // why nobody's are, if so
        std::optional<Hint<wilds::Move>> hint{};
    };

    WildsTable(const Words& words, Submit submit) : words_(words), submit_(std::move(submit)) {}

    void build(Canvas& canvas, Showing showing);

    /// Takes back the last choice. Returns false if there was none.
    bool step_back();

    /// Forgets every choice, as after a move.
    void reset();

    bool is_in_use() const { return aimed_ || opened_ || sheet_ || !log_pages_.empty(); }

    /// The button for an anytime move on the card that it opens from.
    static std::string use_id(const wilds::Move& move);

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
    enum class Sheet : std::uint8_t { giant, climber, log };

    const wilds::View& view() const { return showing_.view; }
    const wilds::Content& content() const { return *showing_.view.content; }
    const std::string& name(Seat seat) const { return showing_.names[index(seat)]; }
    Seat mover() const { return to_move(view()).value_or(view().active); }
    bool bot_moves() const {
        return !view().is_over() && (showing_.bots.contains(mover()) || !showing_.locked.empty());
    }
    std::string explain(const wilds::Verdict& verdict) const;
    static std::string space_id(wilds::Space space);

    /// What to click next for this move, as the table now stands.
    std::vector<std::string> controls_for(const wilds::Move& move) const;

    /// Plays a move, or keeps it while its targets are chosen. An only possible climber is not asked for.
    void advance(wilds::Move move);
    Control control_for(std::string id, const wilds::Move& move);

    /// What a click on the board means now, if anything.
    std::optional<wilds::Verb> board_verb() const;
    void find_destinations();

    void draw_board(Canvas& canvas, const Rect& rect);
    void draw_marks(Canvas& canvas, const Grid& grid);
    void draw_destinations(Canvas& canvas, const Grid& grid);
    void draw_figures(Canvas& canvas, const Grid& grid);
    void draw_route(Canvas& canvas, const Grid& grid, const wilds::Route& route);
    void draw_route_card(Canvas& canvas, const Grid& grid, const wilds::Route& route);
    void draw_banner(Canvas& canvas, const Rect& board);
    Control space_control(wilds::Space space);
    std::string describe_space(wilds::Space space) const;

    void draw_party(Canvas& canvas, Rect rect);
    void draw_climber(Canvas& canvas, const Rect& rect, Seat seat);
    void draw_track(Canvas& canvas, const Rect& rect, Seat seat);
    void draw_tokens(Canvas& canvas, Rect rect, Seat seat);

    void draw_threats(Canvas& canvas, const Rect& rect);
    void draw_threat_row(Canvas& canvas, const Rect& rect);
    void draw_rage(Canvas& canvas, Rect rect);
    void draw_hand(Canvas& canvas, const Rect& rect);

    void draw_action_bar(Canvas& canvas, Rect rect);
    std::vector<Button> aiming_buttons();
    std::vector<Button> activation_buttons();
    std::vector<Button> action_buttons();
    std::vector<Button> strike_buttons();
    std::vector<Button> fall_buttons();
    std::vector<Button> refill_buttons();
    std::string instruction() const;

    Item item_for(const Holding& holding) const;
    std::vector<Button> uses_of(const Holding& holding);
    bool is_usable(const Holding& holding);
    void holding_control(Canvas& canvas, const Rect& rect, const std::string& id, const Holding& holding);
    void draw_holding(Canvas& canvas);

    void draw_sheet(Canvas& canvas);
    void draw_giant_sheet(Canvas& canvas, Rect area, Rect header);
    void draw_climber_sheet(Canvas& canvas, Rect area, Rect header);
    Action open_sheet(Sheet sheet, Seat seat = {});

    const Words& words_;
    Submit submit_;
    Showing showing_;

    wilds::Verb travel_ = wilds::Verb::climb;
    bool sizing_strike_ = false;
    std::optional<wilds::Move> aimed_;  // an anytime move that still lacks a target
    FixedVector<std::uint8_t, wilds::max_cards> discards_;
    std::optional<Anchored> opened_;
    std::optional<Sheet> sheet_;
    Seat sheet_seat_{};
    std::size_t sheet_page_ = 0;
    std::vector<std::size_t> log_pages_;

    // Worked out anew in each build.
    Rect board_;
    std::vector<wilds::Argument> targets_;
    std::map<wilds::Space, wilds::Route> destinations_;
    std::optional<std::pair<Rect, Item>> pointed_;
};

}  // namespace gamenight::screens
