#pragma once

#include "core/game.hpp"
#include "games/wilds/rules/check.hpp"
#include "games/wilds/rules/editing.hpp"
#include "games/wilds/rules/invariants.hpp"
#include "games/wilds/rules/moves.hpp"
#include "games/wilds/rules/reveals.hpp"
#include "games/wilds/rules/rules.hpp"
#include "games/wilds/rules/setup.hpp"
#include "games/wilds/rules/view.hpp"

namespace gamenight {

struct Wilds {
    static constexpr std::string_view id = "wilds";

    using Content = wilds::Content;
    using Setup = wilds::Setup;
    using Table = wilds::Table;
    using State = wilds::State;
    using View = wilds::View;
    using Move = wilds::Move;
    using Edit = wilds::Edit;
    using Event = wilds::Event;
    using Refusal = wilds::Refusal;
};

static_assert(Editable<Wilds>);

}  // namespace gamenight
