#pragma once

#include "games/wilds/composer/prompt.hpp"
#include "games/wilds/screens/table/board.hpp"
#include "games/wilds/screens/table/sheets.hpp"
#include "shell/table/hint.hpp"
#include "shell/table/huge_card.hpp"

namespace gamenight::wilds::screens {

/// The table of Wilds: it takes a view, lays out the parts in this folder, and gives moves. The turn's own decisions
/// are in the bar under the board, and any climber's anytime moves are a click on what they hold.
class WildsTable {
public:
    struct Showing {
        View view;
        text::Names names;
        Log log;
        std::vector<play::Look> looks;
        std::vector<Button> corner_buttons{};
        Button rules_button{};
        Button reset_button{};
        bool is_taught = false;
        std::vector<std::string> attention{};
        SeatSet bots{};
        std::string locked{};
        std::optional<Hint<std::vector<Move>>> hint{};  // the next move, or a whole walk
        std::vector<text::LogLine> last_turn{};         // until a card has been chosen for this one
        Events news{};                                  // what has happened since the last build
    };

    WildsTable(const Words& words, WildsComposer::Submit submit)
        : table_{words}, composer_(table_, std::move(submit)) {}

    void build(Canvas& canvas, const Showing& showing);

    /// Takes back the last choice. Returns false if there was none.
    bool step_back();

    /// Forgets every choice, as after a move.
    void reset();

    bool is_in_use() const;
    bool is_covered() const { return sheets_.is_open(); }
    std::vector<KeyRow> keys() const;
    /// What a climber holds, if that is pointed at, and otherwise the threat.
    CardDrawing pointed_card() const;

private:
    void draw_party(Canvas& canvas, Rect rect, const Showing& showing);
    void draw_turn(Canvas& canvas, Rect rect, const Showing& showing, bool has_digits);
    void draw_bar(Canvas& canvas, Rect rect, const Showing& showing, TurnPrompt prompt, bool takes_focus);
    void draw_sky(Canvas& canvas, Rect board, const Showing& showing, const TurnPrompt& prompt);

    TableView table_;
    WildsComposer composer_;
    Board board_{table_, composer_};
    HoldingCard card_{table_, composer_};
    Sheets sheets_{table_, composer_.previews()};
};

}  // namespace gamenight::wilds::screens
