#include "shell/editor/printing.hpp"

#include <fmt/format.h>
#include <hpdf.h>

#include "platform/paths.hpp"

namespace gamenight::shell {

namespace {

constexpr Point card_millimetres{63, 88};
constexpr std::size_t cards_across = 3;
constexpr std::size_t cards_a_sheet = cards_across * cards_across;
constexpr float map_margin = 12;
constexpr float millimetres_an_inch = 25.4F;
constexpr float points_a_millimetre = 72 / millimetres_an_inch;

/// They stand outside the pictures, in line with every edge.
void draw_cut_marks(HPDF_Page page, float height, const std::vector<Rect>& places) {
    constexpr float distance = 1;
    constexpr float length = 4;
    const auto line = [&](Point from, Point to) {
        HPDF_Page_MoveTo(page, from.x, height - from.y);
        HPDF_Page_LineTo(page, to.x, height - to.y);
    };
    HPDF_Page_SetLineWidth(page, 0.15F);
    Rect all = places.front();
    for (const Rect& place : places) all = all.joined(place);
    const Rect inner = all.inset(-distance);
    const Rect outer = inner.inset(-length);
    for (const Rect& place : places) {
        for (const float x : {place.x, place.right()}) {
            line({x, outer.y}, {x, inner.y});
            line({x, outer.bottom()}, {x, inner.bottom()});
        }
        for (const float y : {place.y, place.bottom()}) {
            line({outer.x, y}, {inner.x, y});
            line({outer.right(), y}, {inner.right(), y});
        }
    }

    HPDF_Page_Stroke(page);
}

}  // namespace

PdfMaker::PdfMaker(const Printout& printout, Paper paper, Pictures pictures)
    : paper_(paper == Paper::a4 ? Point{210, 297} : Point{215.9F, 279.4F}),
      pictures_(std::move(pictures)),
      offscreen_(platform::resource_folder() / "assets") {
    // First, so that printing on both sides of the paper pairs them.
    lay_out_cards(printout.cards, true);
    lay_out_cards(printout.cards, false);
    for (const PrintedMap& map : printout.maps) lay_out_map(map);
    for (const PrintedPage& page : printout.pages) {
        sheets_.push_back(
            {{{pieces_.size(), Rect{0, 0, paper_.x, paper_.y}.centred(page.millimetres.x, page.millimetres.y)}},
             "",
             false});
        pieces_.push_back({page.millimetres, 200, page.draw});
    }
}

void PdfMaker::lay_out_cards(const std::vector<PrintedCard>& cards, bool with_backs) {
    const Rect block =
        Rect{0, 0, paper_.x, paper_.y}.centred(card_millimetres.x * cards_across, card_millimetres.y * cards_across);
    const std::size_t sides = with_backs ? 2 : 1;
    std::size_t laid = 0;
    for (const PrintedCard& card : cards) {
        if (static_cast<bool>(card.back) != with_backs) continue;
        const std::size_t front = pieces_.size();
        pieces_.push_back({card_millimetres, 300, card.front});
        if (with_backs) pieces_.push_back({card_millimetres, 300, card.back});
        for (int copy = 0; copy < card.copies; ++copy, ++laid) {
            if (laid % cards_a_sheet == 0) sheets_.resize(sheets_.size() + sides);
            const std::vector<Rect> row =
                block.rows(cards_across, 0)[laid % cards_a_sheet / cards_across].columns(cards_across, 0);
            sheets_[sheets_.size() - sides].pictures.push_back({front, row[laid % cards_across]});
            if (with_backs) sheets_.back().pictures.push_back({front + 1, row[cards_across - 1 - laid % cards_across]});
        }
    }
}

void PdfMaker::lay_out_map(const PrintedMap& map) {
    const auto tiles = [](float length, float sheet) {
        return static_cast<int>(std::ceil(length / (sheet - 2 * map_margin)));
    };
    const int columns = tiles(map.millimetres.x, paper_.x);
    const int rows = tiles(map.millimetres.y, paper_.y);
    const Point tile{map.millimetres.x / static_cast<float>(columns), map.millimetres.y / static_cast<float>(rows)};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Rect whole{-tile.x * static_cast<float>(column) * units_a_millimetre,
                             -tile.y * static_cast<float>(row) * units_a_millimetre,
                             map.millimetres.x * units_a_millimetre, map.millimetres.y * units_a_millimetre};
            sheets_.push_back({{{pieces_.size(), Rect{0, 0, paper_.x, paper_.y}.centred(tile.x, tile.y)}},
                               fmt::format("{} / {}", row * columns + column + 1, rows * columns)});
            pieces_.push_back({tile, 150, [draw = map.draw, whole](Canvas& canvas) { draw(canvas, whole); }});
        }
    }
}

void PdfMaker::draw_next() {
    const Piece& piece = pieces_[jpegs_.size()];
    const auto draw = [&](Canvas& canvas) {
        canvas.set_picture_overrides(pictures_);
        piece.draw(canvas);
    };
    const Point size{piece.millimetres.x * units_a_millimetre, piece.millimetres.y * units_a_millimetre};
    jpegs_.push_back(offscreen_.draw(size, piece.dots_an_inch / millimetres_an_inch / units_a_millimetre, draw).jpeg());
}

std::string PdfMaker::pdf() const {
    const std::unique_ptr<std::remove_pointer_t<HPDF_Doc>, decltype(&HPDF_Free)> owner(HPDF_New(nullptr, nullptr),
                                                                                       HPDF_Free);
    HPDF_Doc document = owner.get();
    // After a fault the library's calls do nothing, except that a page is then null.
    const auto require = [&](bool is_well) {
        if (!is_well)
            throw std::runtime_error(
                fmt::format("the PDF library failed with the code {:#x}", HPDF_GetError(document)));
    };
    std::vector<HPDF_Image> images;
    images.reserve(jpegs_.size());
    for (const std::string& jpeg : jpegs_)
        images.push_back(HPDF_LoadJpegImageFromMem(document, reinterpret_cast<const HPDF_BYTE*>(jpeg.data()),
                                                   static_cast<HPDF_UINT>(jpeg.size())));
    for (const auto& [pictures, caption, has_cut_marks] : sheets_) {
        HPDF_Page page = HPDF_AddPage(document);
        require(page != nullptr);
        HPDF_Page_SetWidth(page, paper_.x * points_a_millimetre);
        HPDF_Page_SetHeight(page, paper_.y * points_a_millimetre);
        HPDF_Page_Concat(page, points_a_millimetre, 0, 0, points_a_millimetre, 0, 0);
        std::vector<Rect> places;
        for (const auto& [piece, place] : pictures) {
            HPDF_Page_DrawImage(page, images[piece], place.x, paper_.y - place.bottom(), place.w, place.h);
            places.push_back(place);
        }
        if (has_cut_marks) draw_cut_marks(page, paper_.y, places);
        HPDF_Page_SetFontAndSize(page, HPDF_GetFont(document, "Helvetica", nullptr), 3);
        HPDF_Page_BeginText(page);
        HPDF_Page_TextOut(page, places[0].x + 4, paper_.y - places[0].y + 2, caption.c_str());
        HPDF_Page_EndText(page);
    }
    require(HPDF_SaveToStream(document) == HPDF_OK);
    HPDF_UINT32 size = HPDF_GetStreamSize(document);
    std::string bytes(size, '\0');
    HPDF_ReadFromStream(document, reinterpret_cast<HPDF_BYTE*>(bytes.data()), &size);
    return bytes;
}

}  // namespace gamenight::shell
