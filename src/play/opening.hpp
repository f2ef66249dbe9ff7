// Turns a script or a save into a session.
#pragma once

#include "play/content_library.hpp"
#include "play/session.hpp"

namespace gamenight::play {

/// The first move of a script or a save that could not be played.
struct Rejection {
    std::size_t index = 0;
    std::string move;
    std::string reason;
};

struct Opened {
    Session session;
    std::optional<Rejection> rejection{};  // play stopped before this move
};

/// Whether it is meant as a script or a save, sound or not.
bool holds_a_game(const Json& document);

/// A script uses the library's content, and a save its own. Throws InputError.
Opened open_document(const Json& document, const ContentLibrary& library, const text::Words& words);

/// A game that begins at a written position, with the names that it gives. Throws InputError.
Session open_position(const SharedContent& content, const Field& position);

/// What `gamenight run` prints.
Json report_of(const Session& game, const std::optional<Rejection>& rejection = {});

}  // namespace gamenight::play
