// Cards and maps on paper.
#pragma once

#include "json/pack_art.hpp"
#include "shell/common.hpp"
#include "ui/offscreen.hpp"

namespace gamenight::shell {

/// Draws on white, and fills the canvas.
using Drawing = std::function<void(Canvas&)>;

/// A printed canvas has this many logical units to a millimetre.
inline constexpr float units_a_millimetre = 6;

struct PrintedCard {
    Drawing front;
    int copies = 1;
    Drawing back{};
};

/// It is cut into tiles.
struct PrintedMap {
    Point millimetres;
    std::function<void(Canvas&, const Rect& whole)> draw;
};

/// It has a sheet to itself, and is not cut out.
struct PrintedPage {
    Point millimetres;
    Drawing draw;
};

struct Printout {
    std::vector<PrintedCard> cards{};
    std::vector<PrintedMap> maps{};
    std::vector<PrintedPage> pages{};
};

enum class Paper : std::uint8_t { a4, letter };

/// Makes a PDF a picture at a time, since fonts can be drawn only on the window's thread. Throws std::runtime_error.
class PdfMaker {
public:
    PdfMaker(const Printout& printout, Paper paper, Pictures pictures);

    double progress() const {
        return static_cast<double>(jpegs_.size()) / static_cast<double>(std::max<std::size_t>(1, pieces_.size()));
    }
    bool is_done() const { return jpegs_.size() == pieces_.size(); }
    void draw_next();
    std::string pdf() const;

private:
    struct Piece {
        Point millimetres;
        float dots_an_inch;
        Drawing draw;
    };

    struct Placed {
        std::size_t piece;
        Rect place;  // in millimetres from the top left
    };

    struct Sheet {
        std::vector<Placed> pictures;
        std::string caption{};  // in figures alone
        bool has_cut_marks = true;
    };

    void lay_out_cards(const std::vector<PrintedCard>& cards, bool with_backs);
    void lay_out_map(const PrintedMap& map);

    Point paper_;
    Pictures pictures_;
    ui::Offscreen offscreen_;
    std::vector<Piece> pieces_;
    std::vector<Sheet> sheets_;
    std::vector<std::string> jpegs_;  // by piece
};

}  // namespace gamenight::shell
