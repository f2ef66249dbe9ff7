#include "screens/keyboard.hpp"

#include <SDL.h>

#include <deque>

namespace gamenight::test {
namespace {

struct FocusStep {
    ui::Key key;
    std::string arrives_at;
};

/// Empty if there is none.
std::vector<FocusStep> shortest_way(const ui::Stage& stage, const std::string& id) {
    using namespace ui::keys;
    using Stop = ui::FocusMap::Stop;
    const ui::FocusMap map(stage.nodes(), stage.bounds());
    const Stop* goal = map.find(id);
    const Stop* start = map.find(stage.focus());
    if (goal == nullptr || start == nullptr) return {};
    std::map<const Stop*, std::vector<FocusStep>> ways{{start, {}}};
    for (std::deque queue{start}; !queue.empty() && !ways.contains(goal); queue.pop_front()) {
        for (const ui::Key key : {tab, ui::shift(tab), left, right, up, down}) {
            const Stop* next = map.next(*queue.front(), key);
            if (next == nullptr || ways.contains(next)) continue;
            ways[next] = ways[queue.front()];
            ways[next].push_back({key, next->control->id});
            queue.push_back(next);
        }
    }
    return ways[goal];
}

}  // namespace

void send_key(ui::Stage& stage, ui::Key key) {
    SDL_Event event{};
    event.type = SDL_KEYDOWN;
    event.key.keysym.sym = key.code;
    event.key.keysym.mod = static_cast<Uint16>((key.ctrl ? KMOD_LCTRL : 0) | (key.shift ? KMOD_LSHIFT : 0));
    stage.handle(event);
    if (key.ctrl || key.code < ' ' || key.code > '~') return;
    event.text = {.type = SDL_TEXTINPUT, .text = {static_cast<char>(key.code)}};
    stage.handle(event);
}

bool steer_focus(ui::Stage& stage, const std::string& id) {
    if (stage.focus().empty()) send_key(stage, ui::keys::tab);
    // The screen can change under the focus, and the way is then looked for again.
    constexpr int most_tries = 12;
    for (int tries = 0; tries < most_tries && stage.focus() != id; ++tries) {
        for (const FocusStep& step : shortest_way(stage, id)) {
            send_key(stage, step.key);
            if (stage.focus() != step.arrives_at) break;
        }
    }
    return stage.focus() == id;
}

}  // namespace gamenight::test
