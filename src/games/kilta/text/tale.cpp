#include "games/kilta/text/tale.hpp"

#include "games/kilta/text/deeds.hpp"

namespace gamenight::kilta {

namespace {

/// What one player did to another.
struct Feud {
    Seat culprit;
    Seat victim;
    std::vector<CardId> tricks{};
    int stolen = 0;
};

class Chronicle {
public:
    explicit Chronicle(const Table& opening) : content_(*opening.content), active_(opening.active) {
        for (const Player& player : opening.players) stacks_.push_back(static_cast<int>(player.stall.size()));
        deficits_.resize(stacks_.size());
    }

    void operator()(const TurnBegan& event) { active_ = event.seat; }
    void operator()(const Won& event) { winner_ = event.seat; }
    void operator()(const Bought& event) {
        if (!dearest_ || event.price > dearest_->price) dearest_ = event;
    }
    void operator()(const Built& event) {
        stacks_[index(event.seat)] = event.stack;
        for (std::size_t at = 0; at < stacks_.size(); ++at)
            deficits_[at] = std::max(deficits_[at], event.stack - stacks_[at]);
    }
    void operator()(const Played& event) {
        for (std::size_t at = 0; at < stacks_.size(); ++at) {
            if (event.targets.contains(id_at<Seat>(at))) feud_with(id_at<Seat>(at)).tricks.push_back(event.card);
        }
    }
    void operator()(const CardMoved& event) {
        const bool is_owned = event.from.zone == Zone::hand || event.from.zone == Zone::deck ||
                              event.from.zone == Zone::discard || event.from.zone == Zone::stall;
        if (is_owned && event.from.owner != active_ && event.to == Place{Zone::hand, active_})
            ++feud_with(event.from.owner).stolen;
    }
    void operator()(const auto& /*other*/) {}

    std::vector<text::LogLine> tell(const text::Names& names, const text::Words& words) {
        constexpr std::size_t most_feuds = 3;
        std::vector<text::LogLine> lines;
        if (winner_) {
            const int deficit = deficits_[index(*winner_)];
            lines.push_back({words(deficit > 1    ? "kilta.tale.came-back"
                                   : deficit == 1 ? "kilta.tale.kept-up"
                                                  : "kilta.tale.never-behind",
                                   {{"name", names[index(*winner_)]}, {"n", deficit}}),
                             winner_});
        }
        std::ranges::stable_sort(feuds_, std::greater(),
                                 [](const Feud& each) { return std::pair(each.stolen, each.tricks.size()); });
        for (const Feud& feud : std::span(feuds_).first(std::min(most_feuds, feuds_.size()))) {
            const std::string_view phrase = feud.stolen == 0 ? "kilta.tale.tricked" : "kilta.tale.stole";
            std::string text =
                words(phrase, {{"name", names[index(feud.culprit)]},
                               {"rival", names[index(feud.victim)]},
                               {"n", feud.stolen > 0 ? feud.stolen : static_cast<int>(feud.tricks.size())}});
            if (!feud.tricks.empty())
                text += ". " + words("kilta.tale.played", {{"name", names[index(feud.culprit)]},
                                                           {"rival", names[index(feud.victim)]},
                                                           {"cards", list_of_cards(content_, feud.tricks, words)}});
            lines.push_back({text + '.', feud.culprit});
        }
        if (dearest_) {
            lines.push_back({words("kilta.tale.dearest", {{"name", names[index(dearest_->seat)]},
                                                          {"card", content_.cards[dearest_->card].name},
                                                          {"n", dearest_->price}}),
                             dearest_->seat});
        }
        return lines;
    }

private:
    Feud& feud_with(Seat victim) {
        const auto known = std::ranges::find_if(
            feuds_, [&](const Feud& each) { return each.culprit == active_ && each.victim == victim; });
        return known != feuds_.end() ? *known : feuds_.emplace_back(Feud{active_, victim});
    }

    const Content& content_;
    Seat active_;
    std::vector<int> stacks_;    // by seat
    std::vector<int> deficits_;  // the furthest that each has been behind
    std::vector<Feud> feuds_;
    std::optional<Bought> dearest_;
    std::optional<Seat> winner_;
};

}  // namespace

std::vector<text::LogLine> tell_tale(const Table& opening, std::span<const Event> events, const text::Names& names,
                                     const text::Words& words) {
    Chronicle chronicle(opening);
    for (const Event& event : events) std::visit(chronicle, event);
    return chronicle.tell(names, words);
}

}  // namespace gamenight::kilta
