// What goes between a phone and the table. assets/phone/types.js has the same shapes.
#pragma once

#include <variant>

#include "phones/served_files.hpp"
#include "play/phone_table.hpp"

namespace gamenight::phones {

/// Counts a phone's decisions. A tap names the one that it was meant for, so a late one does nothing.
using Scene = std::int64_t;

/// The first message on a connection.
struct Hello {
    std::string token;  // if the phone has joined before
    std::string code;
    std::optional<Language> language;  // the browser's, if it is one of ours
};

/// A phone can only name an offer that it was sent. It has no way to spell a move.
struct Tap {
    std::string id;
    Scene scene = 0;
    std::int64_t count = 0;  // of this phone's taps, so that a repeated one does nothing
    std::string text{};      // of a field
};

using Message = std::variant<Hello, Tap>;

/// Throws InputError.
Message read_message(std::string_view bytes);

/// A line to type in, whose button is an offer.
struct TextField {
    std::string label;
    std::size_t most_letters = 0;
    play::Offer enter{};
};

/// All that a phone shows. Each message to it is a whole one, so none depends on the one before.
struct Screenful {
    play::PhonePage page{};
    std::string title = "Game Night";
    std::optional<play::Look> look{};
    std::vector<play::Offer> tools{};
    std::optional<TextField> field{};
    bool is_to_move = false;
    std::string hint{};    // the reason for it
    std::string notice{};  // why the latest tap did nothing
    std::string token{};
    Scene scene = 0;
    std::int64_t taps = 0;

    /// Null if it has none such.
    const play::Offer* find(std::string_view id) const;
};

std::string write_message(const Screenful& screen, const ServedFiles& files, const text::Words& words);

}  // namespace gamenight::phones
