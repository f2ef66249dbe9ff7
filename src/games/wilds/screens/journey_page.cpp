#include "games/wilds/screens/journey_page.hpp"

#include "games/wilds/screens/book.hpp"
#include "games/wilds/screens/journey_picture.hpp"
#include "games/wilds/screens/setup.hpp"
#include "games/wilds/text/wording.hpp"
#include "shell/fitted_text.hpp"
#include "shell/page.hpp"

namespace gamenight::wilds::screens {
namespace {

class JourneyPage : public Screen {
public:
    JourneyPage(App& app, std::string id) : app_(app), map_(read_journey_map()) {
        app.finish_saving();
        const auto find = [records = app.records().games(),
                           saves = app.saves() ? app.saves()->unfinished() : std::vector<storage::SaveFile>()] {
            return find_journeys(*records, saves);
        };
        finding_.start(find, [this, id = std::move(id)](auto& job) {
            journeys_ = job.take();
            // The last is the one that has not begun.
            journeys_.push_back({storage::new_game_id()});
            const auto wanted = std::ranges::find(journeys_, id, &Journey::id);
            turn_to(wanted == journeys_.end() ? 0 : static_cast<std::size_t>(wanted - journeys_.begin()));
        });
    }

    void back() override { app_.show_menu(); }

    void build(Canvas& canvas) override {
        auto [body, footer] = draw_page(canvas, app_, words()("wilds.journey.title"));
        if (journeys_.empty()) return;
        draw_side(canvas, body.cut_right(500, gap));
        JourneyPicture{map_, journey(), content(), words(), chosen_}.draw(canvas, body);
        draw_way_on(canvas, footer.cut_right(500, gap));
        ui::button(canvas, footer.cut_right(270, gap),
                   {{.id = "journey/new", .action = is_new() ? Callback() : [this] { turn_to(journeys_.size() - 1); }},
                    words()("wilds.journey.new"),
                    "plus"});
        if (journeys_.size() > 1) draw_shelf(canvas, footer);
    }

private:
    const Words& words() const { return app_.words(); }
    const Content& content() const { return play::content_of<Wilds>(app_.library()); }
    const Journey& journey() const { return journeys_[shown_]; }
    bool is_new() const { return shown_ + 1 == journeys_.size(); }

    std::string name_of(const std::string& giant) const {
        const auto found = content().giants.find(giant);
        return found ? words()(content().giants[*found].name) : giant;
    }

    void turn_to(std::size_t nth) {
        shown_ = nth;
        chosen_.reset();
    }

    std::optional<Road> chosen_road() const {
        const std::vector<Road> roads = roads_of(journey(), map_);
        const auto found = std::ranges::find_if(roads, [&](const Road& road) { return road.to == chosen_; });
        return found == roads.end() ? std::nullopt : std::optional(*found);
    }

    void draw_shelf(Canvas& canvas, Rect row) {
        const auto step = [this](std::size_t by) { return [this, by] { turn_to((shown_ + by) % journeys_.size()); }; };
        const std::string tip = words()("wilds.journey.others");
        ui::button(
            canvas, row.cut_left(row.h, 6),
            {.control = {.id = "journey/previous", .action = step(journeys_.size() - 1), .tip = tip}, .icon = "left"});
        ui::button(canvas, row.cut_right(row.h, 6),
                   {.control = {.id = "journey/next", .action = step(1), .tip = tip}, .icon = "right"});
        canvas.panel(row, well);
        const std::string people = text::join(journey().people, ", ");
        draw_elided(canvas, row.inset(12, 2),
                    is_new() ? words()("wilds.journey.new")
                             : people + (people.empty() ? "" : "  ·  ") + date_and_time(journey().latest, words()),
                    strong(text_size::body, parchment, Align::centre));
    }

    void draw_way_on(Canvas& canvas, const Rect& rect) {
        if (!journey().save.empty()) {
            const Callback resume = [this] {
                try {
                    app_.show_game(app_.read_save(journey().save), journey().save);
                } catch (const InputError& error) {
                    app_.warn_of(error);
                }
            };
            ui::button(canvas, rect,
                       {{.id = "journey/resume", .action = resume, .tip = words()("wilds.journey.resume-tip")},
                        words()("wilds.journey.resume", {{"name", name_of(journey().giant_under_way)}}),
                        "play",
                        Tone::primary});
            return;
        }
        if (roads_of(journey(), map_).empty()) return;
        const std::optional<Road> road = chosen_road();
        const Callback set_up = [this, road] { app_.visit(make_journey_setup(app_, {journey(), map_, *road})); };
        ui::button(
            canvas, rect,
            {{"journey/climb", set_up, road ? "" : words()(chosen_ ? "wilds.journey.no-road" : "wilds.journey.choose")},
             words()("wilds.book.choose"),
             "play",
             Tone::primary});
    }

    /// A team that has pressed on after a defeat has not read of the land that it then climbed in.
    std::string story_skipped() const {
        const std::vector<Journey::Climb>& climbs = journey().climbs;
        if (climbs.size() < 2 || climbs[climbs.size() - 2].won) return "";
        const auto before = map_.place_of(climbs[climbs.size() - 2].giant);
        const auto latest = map_.place_of(climbs.back().giant);
        return before && latest && before->leg < latest->leg ? words()(map_.legs[latest->leg].story) + ' ' : "";
    }

    /// The heading and the text for where the journey stands.
    std::pair<std::string, std::string> chapter() const {
        const std::vector<Road> roads = roads_of(journey(), map_);
        if (roads.empty()) {
            std::vector<std::string> freed = journey().giants_freed();
            for (std::string& giant : freed) giant = name_of(giant);
            return {words()("wilds.journey.end"),
                    words()(map_.ending) + "\n\n" +
                        words()("wilds.journey.tally", {{"name", text::join(journey().people, ", ")},
                                                        {"what", text::join(freed, ", ")},
                                                        {"m", count_of(journey().climbs)}})};
        }
        const JourneyMap::Leg& leg = map_.legs[roads.front().to.leg];
        if (journey().climbs.empty())
            return {words()(leg.name),
                    words()(map_.opening) + ' ' + words()(leg.story) + "\n\n" + words()("wilds.journey.choose")};
        if (journey().climbs.back().won) return {words()(leg.name), story_skipped() + words()(leg.story)};
        return {words()(leg.name),
                story_skipped() +
                    words()(roads.back().mutations.empty() ? "wilds.journey.lost-at-last" : "wilds.journey.lost")};
    }

    void draw_side(Canvas& canvas, Rect area) const {
        canvas.panel(area, light_panel);
        area = area.inset(26, 16);
        const std::string carried = describe_baggage(journey(), content(), words());
        if (!carried.empty() && !roads_of(journey(), map_).empty()) {
            Rect foot = area.cut_bottom(170, 8);
            canvas.text(foot.cut_top(38), words()("wilds.journey.baggage"), title(text_size::heading, ink));
            draw_elided(canvas, foot, carried, {.size = text_size::body, .colour = ink, .from_top = true});
        }
        if (chosen_) return draw_chosen(canvas, area);
        if (roads_of(journey(), map_).empty()) draw_freed(canvas, area.cut_top(220, 8));
        const auto [heading, story] = chapter();
        canvas.text(area.cut_top(60, 4), heading, title(text_size::large, ink));
        canvas.text(area, story,
                    {story.size() > 480 ? text_size::body : text_size::lead, ink, ui::Face::italic, Align::left, true});
    }

    void draw_freed(Canvas& canvas, const Rect& area) const {
        const std::vector<GiantId> freed = known_among(content().giants, journey().giants_freed());
        const std::vector<Rect> rows = area.rows(2, 6);
        const std::size_t across = (freed.size() + 1) / 2;
        for (std::size_t at = 0; at < freed.size(); ++at)
            draw_giant_picture(canvas, rows[at / across].columns(across, 6)[at % across], content().giants[freed[at]],
                               true);
    }

    void draw_chosen(Canvas& canvas, Rect area) const {
        const Giant& giant = content().giants[content().giants.find(map_.stop(*chosen_).giant).value()];
        const bool has_freed = std::ranges::count(journey().giants_freed(), giant.id) > 0;
        draw_giant_picture(canvas, area.cut_top(240, 6), giant, has_freed);
        Rect heading = area.cut_top(52);
        draw_complexity(canvas, heading.cut_right(120, 8), giant, ink);
        draw_name(canvas, heading, words()(giant.name), title(text_size::large, ink));
        const std::optional<Road> road = chosen_road();
        std::string text = describe_climb(giant, known_among(content().mutations, road.value_or(Road{}).mutations),
                                          content(), words());
        if (has_freed) text = words()(giant.ending);
        if (!road && !has_freed) text += '\n' + words()("wilds.journey.no-road");
        draw_elided(canvas, area, text, {.size = text_size::lead, .colour = ink, .from_top = true});
    }

    App& app_;
    JourneyMap map_;
    std::vector<Journey> journeys_;
    std::size_t shown_ = 0;
    std::optional<JourneyMap::Place> chosen_;
    BackgroundTask finding_{app_.background()};
};

}  // namespace

std::unique_ptr<Screen> make_journey_page(App& app, std::string id) {
    return std::make_unique<JourneyPage>(app, std::move(id));
}

}  // namespace gamenight::wilds::screens
