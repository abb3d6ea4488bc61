// Every board that a spot can come to. Of cards that differ only by interchangeable suits, one is dealt, and
// counted as many times as there are such cards.
#pragma once

#include <functional>
#include <map>

#include "solver/lineup.h"
#include "solver/tree.h"

namespace runout::solver {

struct Board {
    CardSet cards = 0;
    int card = -1;      // the last one dealt
    double chance = 1;  // the chance of that card or one interchangeable with it, given both hands
    Symmetries symmetries;
    std::array<int, 2> hands{};            // each player's, padded
    std::array<size_t, 2> hands_before{};  // the sum of `hands` over the street's earlier boards
    std::vector<Board> next;

    // Filled in by `line_up`. For each hand: its place on the board before, and what its value here is
    // multiplied by when it is added to its value there.
    const Lineup* lineup = nullptr;
    std::array<std::vector<uint16_t>, 2> earlier_place;
    std::array<std::vector<float>, 2> weight;
};

// A board, seen in the caller's suits.
struct BoardView {
    const Board* board;
    Renaming suits;  // from the caller's suits to the board's

    // Each of the caller's combos' place among a player's hands, or -1.
    std::array<int, COMBOS> hands_of(int player) const;
};

// Making this is cheap, and tells how much memory a solve needs. Only `line_up` takes any.
class Boards {
  public:
    // The first cards of `clues` are the board, and its first two weights the ranges.
    explicit Boards(const SuitClues& clues);
    Boards(const Boards&) = delete;

    // `check_in` is called for each board. If it throws, a later call goes on from there.
    void line_up(const std::function<void()>& check_in);

    // `dealt` are different cards that are not on the first board.
    BoardView find(const std::vector<int>& dealt) const;

    // The cards dealt to reach each board, in the caller's suits.
    std::vector<std::vector<int>> list() const;

    size_t lineup_bytes() const;

    Board first;
    CardSet given;                  // the first board, in the caller's suits
    std::array<Weights, 2> ranges;  // likewise
    int streets;
    int widest = 0;                                      // the most hands that a player has on any board
    std::array<std::array<size_t, 2>, STREETS> hands{};  // by street and player, over all boards

  private:
    Holdings holdings_on(const Board& board) const;
    void deal(Board& board, int street);
    void line_up(Board& board, const std::function<void()>& check_in);

    Renaming standard;  // from the caller's suits to those of `first`
    Holdings held;      // both ranges' combos, in the suits of `first`
    // A turn and river share their lineup with the same two cards in the other order.
    std::map<CardSet, Lineup> lineups;
    size_t lined_up = 0;  // hands in all the lineups
    bool ready = false;
};

}  // namespace runout::solver
