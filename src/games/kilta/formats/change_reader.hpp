// Reads a change, a permission or a ban, which a step and an ability write alike.
#pragma once

#include "games/kilta/formats/value_reader.hpp"

namespace gamenight::kilta {

Change read_change(const Field& field, ValueReader& values);

}  // namespace gamenight::kilta
