// A child at the computer: random clicks, keys and resizes must never crash the program or leave it with no way out.
#include <SDL.h>

#include <iostream>
#include <map>

#include "support/catch.hpp"
#include "support/screens/desk.hpp"
#include "ui/painter.hpp"

namespace gamenight::test {
namespace {

#ifdef NDEBUG
constexpr std::size_t usual_inputs = 6000;
#else
constexpr std::size_t usual_inputs = 1000;
#endif
constexpr std::size_t inputs_a_bout = 250;

class Toddler {
public:
    Toddler(std::uint64_t seed, std::map<std::string, int>& clicks)
        : random_(seed), clicks_(clicks), desk_(seed % 2 == 0 ? Language::english : Language::finnish) {}

    /// Random input would not finish a game, so some bouts start one move from an end.
    void start_near_an_end(bool in_kilta) {
        desk_.open(in_kilta ? R"("game": "kilta", "players": [{"hand": ["spyglass", "spyglass"], "stall": [["junk"],
                                 ["junk"], ["junk"], ["junk"], ["junk"], ["junk"], ["junk"]]}, {}])"
                            : R"("game": "wilds", "giant": "otso", "crystals": {"d3": 1}, "threats": [{"id": "roar"}],
                                 "climbers": [{"character": "aino", "class": "warden", "at": "d3", "deck": ["chip"]}])",
                   in_kilta ? Strings{"build spyglass spyglass"} : Strings{"activate", "strike 1"});
    }

    void do_something() {
        const std::size_t roll = below(100);
        if (roll < 55) {
            click_a_control();
        } else if (roll < 62) {
            click_at({across(driver().bounds().w), across(driver().bounds().h)},
                     roll < 61 ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT);
        } else if (roll < 88) {
            press_a_key();
        } else if (roll < 92) {
            desk_.type(pick(Strings{"+", "-", "?", "7", "ä", "{0}", "%s", "/", "😀"}));
        } else if (roll < 97) {
            drag_or_scroll();
        } else {
            resize();
        }
        let_time_pass();
        if (below(400) == 0) paint();
    }

    bool finds_the_menu() {
        driver().resize({1280, 720});
        for (int tries = 0; tries < 40; ++tries) {
            const std::vector<Target> targets = reachable();
            if (std::ranges::count(targets, "kilta/new", &Target::id) > 0) return true;
            const auto exit = std::ranges::find_if(targets, [](const Target& each) {
                return each.id.ends_with("/leave") || each.id == "ending/menu" || each.id == "edit/question/yes";
            });
            if (exit == targets.end())
                desk_.key(ui::keys::escape);
            else
                click_at(exit->at, SDL_BUTTON_LEFT);
        }
        return false;
    }

    Strings texts() const { return desk_.texts(); }

private:
    struct Target {
        std::string id;
        ui::Point at;
    };

    ui::Driver& driver() { return desk_.driver(); }
    std::size_t below(std::size_t limit) { return random_.below(limit); }
    float across(float length) { return length * static_cast<float>(below(1000)) / 1000; }

    template <class Items>
    typename Items::value_type pick(const Items& items) {
        return items[below(items.size())];
    }

    std::vector<Target> reachable() {
        std::vector<Target> targets;
        for (const ui::Node& node : driver().nodes()) {
            const auto* control = std::get_if<ui::Control>(&node.look);
            const ui::Point middle = node.seen().centre();
            if (control != nullptr && control->enabled() && driver().control_at(middle) == control)
                targets.push_back({control->id, middle});
        }
        return targets;
    }

    /// The less clicked of a few, which leads into the corners of the program.
    void click_a_control() {
        const std::vector<Target> targets = reachable();
        if (targets.empty()) return;
        const auto times_clicked = [&](const Target& each) { return clicks_.contains(each.id) ? clicks_[each.id] : 0; };
        const Target chosen = std::ranges::min({pick(targets), pick(targets), pick(targets)}, {}, times_clicked);
        ++clicks_[chosen.id];
        click_at(chosen.at, SDL_BUTTON_LEFT);
    }

    void send_mouse(std::uint32_t type, ui::Point at, std::uint8_t button = SDL_BUTTON_LEFT) {
        const auto x = static_cast<int>(at.x * driver().scale());
        const auto y = static_cast<int>(at.y * driver().scale());
        SDL_Event event{};
        if (type == SDL_MOUSEMOTION)
            event.motion = {.type = type, .x = x, .y = y};
        else
            event.button = {.type = type, .button = button, .x = x, .y = y};
        driver().handle(event);
    }

    void click_at(ui::Point at, std::uint8_t button) {
        send_mouse(SDL_MOUSEBUTTONDOWN, at, button);
        send_mouse(SDL_MOUSEBUTTONUP, at, button);
    }

    void press_a_key() {
        using namespace ui::keys;
        constexpr std::array special{enter,
                                     enter,
                                     space,
                                     tab,
                                     left,
                                     right,
                                     up,
                                     down,
                                     backspace,
                                     escape,
                                     home,
                                     end,
                                     page_up,
                                     page_down,
                                     del,
                                     ui::shift(tab),
                                     function(1),
                                     function(2),
                                     function(5),
                                     ui::ctrl({'z'}),
                                     ui::ctrl({'y'}),
                                     ui::ctrl({'e'})};
        constexpr std::string_view typed = "abcdefghijklmnopqrstuvwxyz0123456789";
        desk_.key(below(2) == 0 ? pick(special) : ui::Key{pick(typed)});
    }

    void drag_or_scroll() {
        const auto anywhere = [&] { return ui::Point{across(driver().bounds().w), across(driver().bounds().h)}; };
        send_mouse(SDL_MOUSEBUTTONDOWN, anywhere());
        const ui::Point to = anywhere();
        send_mouse(SDL_MOUSEMOTION, to);
        send_mouse(SDL_MOUSEBUTTONUP, to);
        SDL_Event event{};
        event.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = across(6) - 3};
        driver().handle(event);
    }

    void resize() {
        driver().resize(below(3) == 0
                            ? ui::Size{1 + static_cast<int>(below(3840)), 1 + static_cast<int>(below(2160))}
                            : pick(std::to_array<ui::Size>({{1280, 720}, {1024, 768}, {1920, 1080}, {3440, 1440}})));
    }

    void let_time_pass() {
        const ui::Time step{below(400)};
        now_ += step;
        desk_.wait(step);
        if (desk_.app().tick(now_).changed) driver().rebuild();
    }

    /// Small, because rasterising is slow.
    void paint() {
        const auto surface =
            ui::own(SDL_CreateRGBSurfaceWithFormat(0, 480, 270, 32, SDL_PIXELFORMAT_RGB888), "make a picture");
        const auto renderer = ui::own(SDL_CreateSoftwareRenderer(surface.get()), "draw a picture");
        ui::Painter(*renderer, fonts(), platform::resource_folder() / "assets").paint(driver().frame(), 0.25F);
    }

    Random random_;
    std::map<std::string, int>& clicks_;
    Desk desk_;
    ui::Time now_{};
};

TEST_CASE("random input never crashes the program or traps its user", "[random]") {
    const std::size_t inputs = setting("GAMENIGHT_RANDOM_INPUTS", usual_inputs);
    const std::size_t first = setting("GAMENIGHT_RANDOM_FIRST", 0);
    std::map<std::string, int> clicks;
    for (std::size_t seed = first; seed < first + inputs / inputs_a_bout; ++seed) {
        CAPTURE(seed);
        Toddler toddler(seed, clicks);
        if (seed % 16 < 2) toddler.start_near_an_end(seed % 16 == 0);
        for (std::size_t done = 0; done < inputs_a_bout; ++done) toddler.do_something();
        const bool is_free = toddler.finds_the_menu();
        CAPTURE(toddler.texts());
        CHECK(is_free);
    }

    if (inputs <= usual_inputs) return;
    std::map<std::string, int> by_part;
    for (const auto& [id, count] : clicks) by_part[id.substr(0, id.find('/'))] += count;
    std::cout << inputs << " inputs, with clicks on " << clicks.size() << " different controls:";
    for (const auto& [part, count] : by_part) std::cout << ' ' << part << ' ' << count;
    std::cout << '\n';
}

}  // namespace
}  // namespace gamenight::test
