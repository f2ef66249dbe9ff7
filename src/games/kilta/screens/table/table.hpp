#pragma once

#include "games/kilta/screens/table/prompt_bar.hpp"
#include "games/kilta/screens/table/table_cards.hpp"
#include "games/kilta/screens/table/tray_state.hpp"
#include "shell/table/hint.hpp"
#include "shell/table/huge_card.hpp"
#include "shell/table/log.hpp"

#include <array>

namespace gamenight::kilta::screens {

/// Kilta's table: it takes a view, lays out the parts in this folder, and gives a move.
class KiltaTable {
public:
    struct Showing {
        View view;
        text::Names names;
        Log log;
        std::vector<play::Look> looks;
        Seat front{};
        bool shows_hand = true;        // the front seat's, in a tray over the public table
        bool lists_open_hands = true;  // the rivals', in the place of the large stall

        std::optional<Notice> notice{};
        std::vector<Button> rail_buttons{};
        std::optional<Button> awning_button{};
        std::optional<Button> aid_button{};  // under the summary of a turn
        std::optional<Hint<Move>> hint{};
        Callback take_back{};
        std::optional<Button> close_button{};    // of the tray
        std::array<Control, max_seats> peeks{};  // they open a tray out of turn
        Events latest_round{};                   // as the room saw it
        std::string mishaps{};                   // what the others have done to the front seat since its last turn
        SeatSet phone_seats{};
        std::vector<std::string> attention{};
        bool calls_room = false;  // the others have been looking away

        Events events{};  // since the last build, as the viewer saw them; they set the table in motion
    };

    KiltaTable(const Words& words, KiltaComposer::Submit submit);

    void build(Canvas& canvas, const Showing& showing);

    /// Takes back the last choice. Returns false if there was none.
    bool step_back();

    /// Forgets every choice, as when the view is about to be somebody else's.
    void reset();

    /// Stops all motion too, for when the next view does not follow from this one.
    void cut();

    bool is_in_use() const { return trays_.is_in_use(); }

    CardDrawing pointed_card() const;

    /// For the sheet of keys.
    static std::vector<KeyRow> keys(const Words& words);

private:
    /// Those that a television leaves out have no area.
    struct Places {
        Rect rail;
        Rect market;
        Rect seats;
        Rect sideboard;  // under the seats, in a game that has such things
        Rect stall;
        Rect lower;  // for the hand and the bar, or for the public table and the bar
        float bar_height = 0;
    };

    static Places places_on_desk(const Canvas& canvas, const Showing& showing);
    static Places places_on_television(const Canvas& canvas, const Showing& showing);
    void follow(Canvas& canvas, const Showing& showing);
    void draw_public_table(Canvas& canvas, const Rect& rect, const Showing& showing, const Offers& offers);
    void draw_stall_row(Canvas& canvas, const Rect& rect, const Showing& showing, const Offers& offers);
    void draw_bar(Canvas& canvas, Rect rect, const Showing& showing, const Offers& offers) const;
    void draw_trays(Canvas& canvas, const Rect& rect, const Showing& showing, const Offers& offers);
    void draw_rail(Canvas& canvas, Rect rect, const Showing& showing);
    void draw_game_log(Canvas& canvas, const Rect& rect, const Log& log);

    TableView table_;
    KiltaComposer composer_;
    TableCards cards_{table_};
    TrayState trays_;
    std::optional<Move> made_;  // since the last build
    bool slot_was_keyed_ = false;
    bool showed_hand_ = true;
    Events replayed_;  // a turn that was asked for again
};

}  // namespace gamenight::kilta::screens
