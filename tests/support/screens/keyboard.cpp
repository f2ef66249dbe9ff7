#include "support/screens/keyboard.hpp"

#include <SDL.h>

#include <deque>

namespace gamenight::test {
namespace {

struct FocusStep {
    ui::Key key;
    std::string arrives_at;
};

/// Empty if there is none.
std::vector<FocusStep> shortest_way(const ui::Driver& driver, const std::string& id) {
    using namespace ui::keys;
    using Stop = ui::FocusMap::Stop;
    const ui::FocusMap map(driver.nodes(), driver.bounds());
    const Stop* goal = map.find(id);
    const Stop* start = map.find(driver.focus());
    if (goal == nullptr || start == nullptr) return {};
    std::map<const Stop*, std::vector<FocusStep>> ways{{start, {}}};
    for (std::deque queue{start}; !queue.empty() && !ways.contains(goal); queue.pop_front()) {
        for (const ui::Key key : {tab, ui::shift(tab), left, right, up, down}) {
            // In a field these move the caret.
            if (queue.front()->control->text != nullptr && key.code != tab.code) continue;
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

void send_key(ui::Driver& driver, ui::Key key, ui::Time after) {
    static Uint32 now = 0;
    now += static_cast<Uint32>(after.count());
    const bool was_typing = driver.typing_place().has_value();
    SDL_Event event{};
    event.type = SDL_KEYDOWN;
    event.key.timestamp = now;
    event.key.keysym.sym = key.code;
    event.key.keysym.mod = static_cast<Uint16>((key.ctrl ? KMOD_LCTRL : 0) | (key.shift ? KMOD_LSHIFT : 0));
    driver.handle(event);
    if (!was_typing || key.ctrl || key.code < ' ' || key.code > '~') return;
    event.text = {.type = SDL_TEXTINPUT, .text = {static_cast<char>(key.code)}};
    driver.handle(event);
}

bool steer_focus(const ui::Driver& driver, const std::string& id, const std::function<void(ui::Key)>& press) {
    if (driver.focus().empty()) press(ui::keys::tab);
    // The screen can change under the focus, and the way is then looked for again.
    constexpr int most_tries = 12;
    for (int tries = 0; tries < most_tries && driver.focus() != id; ++tries) {
        for (const FocusStep& step : shortest_way(driver, id)) {
            press(step.key);
            if (driver.focus() != step.arrives_at) break;
        }
    }
    return driver.focus() == id;
}

}  // namespace gamenight::test
