#pragma once

#include "core/game.hpp"
#include "wilds/check.hpp"
#include "wilds/editing.hpp"
#include "wilds/invariants.hpp"
#include "wilds/moves.hpp"
#include "wilds/rules.hpp"
#include "wilds/setup.hpp"
#include "wilds/view.hpp"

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

static_assert(Game<Wilds>);

}  // namespace gamenight
