#include "games/pig/module.hpp"

#include "games/pig/bots/bot.hpp"
#include "games/pig/formats/formats.hpp"
#include "games/pig/text/text.hpp"
#include "json/input_error.hpp"
#include "play/typed_module.hpp"

namespace gamenight::pig {
namespace {

class Module final : public play::TypedModule<Pig, Bot> {
public:
    Module() : TypedModule({.id = Pig::id, .name = "Pig", .fewest_seats = fewest_seats, .packs = {{"rules"}}}) {}

    /// A game that is shipped keeps its data in data/, and leaves this out.
    std::filesystem::path data_folder() const override { return PIG_DATA_DIR; }

private:
    Setup choose_setup(const Content& /*content*/, const play::Options& options, std::uint64_t /*seed*/,
                       const text::Words& /*words*/) const override {
        const std::size_t seats = options.count(play::players_option, fewest_seats);
        if (seats < fewest_seats || seats > max_seats) throw InputError("Pig is for 2 to 4 players");
        return {seats};
    }
};

}  // namespace

const play::GameModule& game_module() {
    static const Module instance;
    return instance;
}

}  // namespace gamenight::pig
