// Plays a climb to its end by picking moves at random, and prints the report.
#include <gamenight/gamenight.hpp>
#include <iostream>
#include <random>

int main() {
    try {
        const gamenight::Library library;
        gamenight::Match match = library.new_wilds("otso", {"aino:warden"}, "easy", 7);
        std::mt19937 random(7);
        while (const auto seat = match.to_move()) {
            const std::vector<std::string> moves = match.legal_moves();
            const std::string& move = moves[random() % moves.size()];
            std::cout << "seat " << *seat << ": " << move << '\n';
            if (const auto refusal = match.play(move)) throw gamenight::Error(*refusal);
        }
        std::cout << match.report() << '\n';
    } catch (const gamenight::Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
