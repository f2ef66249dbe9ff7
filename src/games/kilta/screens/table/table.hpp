#pragma once

#include "games/kilta/rules/recap.hpp"
#include "games/kilta/screens/table/prompt_bar.hpp"
#include "games/kilta/screens/table/table_cards.hpp"
#include "games/kilta/screens/table/tray_state.hpp"
#include "shell/table/hint.hpp"
#include "shell/table/log.hpp"

namespace gamenight::kilta::screens {

/// Kilta's table: it takes a view, lays out the parts in this folder, and gives a move.
class KiltaTable {
public:
    struct Showing {
        View view;
        text::Names names;
        Log log;
        Seat front{};
        std::optional<Notice> notice{};
        std::vector<Button> rail_buttons{};
        std::optional<Button> awning_button{};
        std::optional<Button> aid_button{};  // under the summary of a turn
        std::optional<Hint<Move>> hint{};
        Recap recap{};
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

    /// Lays the recap over the table, until the player does anything.
    void open_recap() { trays_.read(TrayState::Reading::recap); }

    bool is_in_use() const { return trays_.is_in_use(); }

    /// For the sheet of keys.
    static std::vector<KeyRow> keys(const Words& words);

private:
    void follow(Canvas& canvas, const Showing& showing);
    void draw_trays(Canvas& canvas, const Rect& rect, const Showing& showing, const Offers& offers);
    void draw_rail(Canvas& canvas, Rect rect, const Showing& showing);
    void draw_game_log(Canvas& canvas, const Rect& rect, const Log& log);

    TableView table_;
    KiltaComposer composer_;
    TableCards cards_{table_};
    TrayState trays_;
    std::optional<Move> made_;  // since the last build
    bool slot_was_keyed_ = false;
    bool was_curtained_ = false;
    bool recap_read_ = false;
};

}  // namespace gamenight::kilta::screens
