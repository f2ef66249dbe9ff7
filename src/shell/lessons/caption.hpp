#pragma once

#include "shell/common.hpp"

// The strip under a lesson's table.
namespace gamenight::shell {

struct Caption {
    enum class Mood : std::uint8_t { telling, asking, puzzling, exploring };

    Mood mood = Mood::telling;
    std::string heading{};
    std::string text{};
    std::string remark{};     // an answer to a move, in place of the heading
    bool is_refusal = false;  // the remark is the rules' own
    std::size_t step = 0;
    std::size_t steps = 0;
};

struct CaptionButtons {
    std::vector<Button> stepping;  // the last has the room that the icons leave
    std::vector<Button> tools;
};

float caption_height(bool is_television);

void draw_caption(Canvas& canvas, const Rect& strip, const Caption& caption, CaptionButtons buttons,
                  const Words& words);

}  // namespace gamenight::shell
