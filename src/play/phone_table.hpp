// What a game shows on one seat's phone. It is all words, pictures' names and offers, so the page needs no rule.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "play/bot.hpp"
#include "play/look.hpp"
#include "play/offer.hpp"

namespace gamenight::play {

/// A picture by its path under assets/, and the one to show if there is no such.
struct Art {
    std::string name;
    std::string stand_in{};
};

/// The offer's `label` is its name, and its `note` what kind of card it is. With nothing to `take`, it is only read.
struct PhoneCard {
    Offer offer;
    std::string text{};
    Art picture{};
    bool is_painting = false;  // it fills its frame, and may be cropped
    std::string figure{};      // such as its value
    Art sign{};                // beside the figure
    std::optional<std::uint32_t> colour{};
    std::string tag{};  // such as its price
};

/// Lengths are in spaces, from the upper left corner.
struct PhoneBoard {
    struct Piece {
        enum class Style : std::uint8_t { plain, backdrop, area, disc, badge, danger, caption, ring };

        float x = 0;  // of its middle
        float y = 0;
        float width = 1;
        float height = 1;
        Style style = Style::plain;
        Art picture{};
        std::string text{};
        std::optional<std::uint32_t> colour{};
        std::optional<Offer> offer{};
    };

    float width = 0;
    float height = 0;
    std::vector<Piece> pieces{};  // back to front
    float centre_x = 0;           // what to keep in sight
    float centre_y = 0;
    bool shows_whole = false;  // otherwise a space is as large as a thumb
};

struct PhoneBlock {
    std::string heading{};
    std::vector<std::string> lines{};
    std::vector<PhoneCard> cards{};
    bool has_small_cards = false;
    std::vector<Offer> buttons{};
    std::optional<PhoneBoard> board{};
};

struct PhonePage {
    std::vector<Offer> tabs{};
    std::vector<PhoneBlock> blocks{};
    // The decision that is always in sight.
    std::string heading{};
    std::string text{};
    std::vector<Offer> bar{};
    std::string news{};                 // what has just happened
    std::vector<std::string> hinted{};  // the ids of the offers that lead on to the hint
    bool begins_scene = false;          // it asks something new, so a doubled tap must not reach it

    /// Adds a tab that sets `shown` to `tab`.
    template <class Tab>
    void add_tab(Tab& shown, Tab tab, std::string_view id, const std::string& label) {
        tabs.push_back({.id = path("tab", id),
                        .take = [&shown, tab] { shown = tab; },
                        .label = label,
                        .emphasis = shown == tab ? Emphasis::chosen : Emphasis::plain});
    }
    /// Null if the page has none such.
    const Offer* find(std::string_view id) const;
};

/// All that a seat may know.
struct PhoneSight {
    const Observation& seen;
    Seat seat;
    text::Names names;
    std::vector<Look> looks;
    std::vector<std::string> portraits;
    const std::optional<sim::Counsel>& hint;
    /// An action and all that came of it in each, and the latest first.
    std::function<std::vector<std::string>()> log;
};

/// One seat's composer, and which of its pages is shown.
class PhoneTable {
public:
    using Submit = std::function<void(const std::vector<std::string>& moves)>;

    PhoneTable() = default;
    PhoneTable(const PhoneTable&) = delete;
    PhoneTable& operator=(const PhoneTable&) = delete;
    virtual ~PhoneTable() = default;

    /// Its offers hold until the next call.
    virtual PhonePage page(const PhoneSight& sight) = 0;
    /// The control on the big screen that the player is pointing at, if the room may know.
    virtual std::string pointed_control() const { return {}; }
};

}  // namespace gamenight::play
