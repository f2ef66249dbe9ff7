// Turns a script or a save into a session.
#pragma once

#include "session/session.hpp"

namespace gamenight::session {

struct Opened {
    AnySession session;
    std::optional<Rejection> rejection;  // play stopped before this move
};

/// Whether it is meant as a script or a save, sound or not.
bool holds_a_game(const formats::Json& document);

/// A script uses the library's content, and a save its own. Throws InputError.
Opened open_document(const formats::Json& document, const ContentLibrary& library, const text::Words& words);

}  // namespace gamenight::session
