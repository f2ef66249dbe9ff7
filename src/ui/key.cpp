#include "ui/key.hpp"

#include <SDL.h>

#include <cctype>

namespace gamenight::ui {

static_assert(keys::function(1).code == SDLK_F1 && keys::function(12).code == SDLK_F12);
static_assert(keys::home.code == SDLK_HOME && keys::end.code == SDLK_END && keys::del.code == SDLK_DELETE);
static_assert(keys::page_up.code == SDLK_PAGEUP && keys::page_down.code == SDLK_PAGEDOWN);
static_assert(keys::left.code == SDLK_LEFT && keys::right.code == SDLK_RIGHT);
static_assert(keys::up.code == SDLK_UP && keys::down.code == SDLK_DOWN);

bool Key::is_sign() const {
    return !ctrl && code < keys::del.code && std::ispunct(code) != 0;
}

bool Key::is_arrow() const {
    return code == keys::left.code || code == keys::right.code || code == keys::up.code || code == keys::down.code;
}

std::string name_of(Key key) {
    const std::string held = std::string(key.ctrl ? "Ctrl+" : "") + (key.shift ? "Shift+" : "");
    switch (key.code) {
        case SDLK_RETURN: return held + "Enter";
        case SDLK_ESCAPE: return held + "Esc";
        case SDLK_DELETE: return held + "Del";
        case SDLK_PAGEUP: return held + "PgUp";
        case SDLK_PAGEDOWN: return held + "PgDn";
        case SDLK_LEFT: return held + "←";
        case SDLK_RIGHT: return held + "→";
        case SDLK_UP: return held + "↑";
        case SDLK_DOWN: return held + "↓";
        default: return held + SDL_GetKeyName(key.code);
    }
}

}  // namespace gamenight::ui
