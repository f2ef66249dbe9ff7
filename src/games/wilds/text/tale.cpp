#include "games/wilds/text/tale.hpp"

#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds {

namespace {

struct Exploits {
    std::vector<std::string> broken;    // the crystals' spaces
    std::array<int, max_seats> aids{};  // by whom they were for
    SeatSet caught;                     // in a fall
    bool is_falling = false;
};

class ClimbChronicle {
public:
    ClimbChronicle(const Table& opening, const Table& ending, const text::Names& names, const text::Words& words)
        : ending_(ending), names_(names), words_(words), turn_(opening.turn) {}

    void hear(const Events& move) {
        helper_.reset();
        helped_ = {};
        for (const Event& event : move) std::visit(*this, event);
    }

    void operator()(const TurnBegan& /*event*/) { turn_ += std::exchange(has_begun_, true) ? 1 : 0; }
    void operator()(const ThreatResolved& event) { by_giant(words_(ending_.giant().threats[event.threat.id].name)); }
    void operator()(const Triggered& /*event*/) { by_giant(words_(ending_.giant().name)); }
    void operator()(const SkillPlayed& event) { by_climber(event.seat, ending_.content->skills[event.skill].name); }
    void operator()(const AbilityUsed& event) { by_climber(event.seat, ending_.ability(event.seat)->name); }
    void operator()(const MushroomEaten& event) {
        by_climber(event.seat, ending_.content->mushrooms[event.mushroom].name);
    }
    void operator()(const MushroomThrown& event) {
        helper_ = event.seat;
        note_aid(event.to);
    }
    void operator()(const FallBegan& event) { of(event.seat).is_falling = true; }
    void operator()(const Moved& event) {
        const bool was_falling = std::exchange(of(event.seat).is_falling, false);
        cause_ = event.how == Travel::fall ? words_("wilds.tale.a-fall")
                                           : words_("wilds.tale.a-space", {{"space", label(event.to)}});
        if (event.how == Travel::fall || !note_aid(event.seat)) return;
        if (was_falling) of(*helper_).caught.add(event.seat);
    }
    void operator()(const Affected& event) {
        if (!is_harm(event.effect)) note_aid(event.seat);
    }
    void operator()(const Struck& event) {
        cause_ = words_("wilds.tale.a-crystal");
        note_aid(event.seat);
        if (event.left == 0) of(event.seat).broken.push_back(label(event.at));
        last_strike_ = event;
    }
    void operator()(const Defeated& event) {
        const Climber& climber = ending_.climber(event.seat);
        defeats_.push_back(words_("wilds.tale.defeated", {{"name", names_[index(event.seat)]},
                                                          {"turn", turn_},
                                                          {"cause", cause_},
                                                          {"damage", climber.damage},
                                                          {"blight", climber.blight}}));
    }
    void operator()(const auto& /*other*/) {}

    std::vector<text::LogLine> tell() const {
        std::vector<text::LogLine> lines;
        if (ending_.phase == Phase::lost && !defeats_.empty()) {
            const bool had_last_turns = !ending_.survivors().empty();
            lines.push_back({defeats_.front() + (had_last_turns ? ' ' + words_("wilds.tale.last-turns") : "")});
        }
        if (ending_.phase == Phase::won && last_strike_)
            lines.push_back({words_("wilds.tale.freed", {{"name", names_[index(last_strike_->seat)]},
                                                         {"space", label(last_strike_->at)}})});
        for (std::size_t at = 0; at < names_.size(); ++at) {
            if (const std::string text = exploits_in_words(id_at<Seat>(at)); !text.empty())
                lines.push_back({text, id_at<Seat>(at)});
        }
        return lines;
    }

private:
    Exploits& of(Seat seat) { return exploits_[index(seat)]; }

    void by_giant(std::string cause) {
        helper_.reset();
        cause_ = std::move(cause);
    }

    void by_climber(Seat seat, const Localised& means) {
        helper_ = seat;
        cause_ = words_(means);
    }

    /// One move is one aid, whatever all it does. Returns whether it is another climber's doing.
    bool note_aid(Seat seat) {
        if (!helper_ || helper_ == seat) return false;
        if (!helped_.contains(seat)) ++of(*helper_).aids[index(seat)];
        helped_.add(seat);
        return true;
    }

    std::string exploits_in_words(Seat seat) const {
        const Exploits& own = exploits_[index(seat)];
        std::vector<std::string> helped;
        std::vector<std::string> caught;
        for (std::size_t at = 0; at < names_.size(); ++at) {
            if (own.aids[at] > 0)
                helped.push_back(names_[at] + (own.aids[at] > 1 ? " ×" + std::to_string(own.aids[at]) : ""));
            if (own.caught.contains(id_at<Seat>(at))) caught.push_back(names_[at]);
        }
        std::vector<std::string> sentences;
        for (const auto& [phrase, list] : {std::pair{"wilds.tale.broke", own.broken},
                                           {"wilds.tale.helped", helped},
                                           {"wilds.tale.caught", caught}}) {
            if (!list.empty())
                sentences.push_back(
                    words_(phrase, {{"n", static_cast<int>(list.size())}, {"list", text::join(list, ", ")}}));
        }
        return sentences.empty() ? "" : names_[index(seat)] + ' ' + text::join(sentences, "; ") + '.';
    }

    const Table& ending_;
    const text::Names& names_;
    const text::Words& words_;
    int turn_;
    bool has_begun_ = false;
    std::array<Exploits, max_seats> exploits_;
    std::vector<std::string> defeats_;
    std::optional<Struck> last_strike_;
    std::string cause_;           // of whatever harm comes next
    std::optional<Seat> helper_;  // whose card, ability or mushroom is at work
    SeatSet helped_;              // by this move
};

}  // namespace

std::vector<text::LogLine> tell_tale(const Table& opening, const Table& ending, const std::vector<Events>& moves,
                                     const text::Names& names, const text::Words& words) {
    ClimbChronicle chronicle(opening, ending, names, words);
    for (const Events& move : moves) chronicle.hear(move);
    return chronicle.tell();
}

}  // namespace gamenight::wilds
