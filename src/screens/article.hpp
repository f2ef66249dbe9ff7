#pragma once

#include "screens/common.hpp"
#include "text/reference.hpp"

namespace gamenight::screens {

/// One page of the rules reference. `box` holds the content that it was made from.
void draw_article(Canvas& canvas, const Rect& rect, const text::Article& article, const session::AnyBox& box,
                  const Words& words);

}  // namespace gamenight::screens
