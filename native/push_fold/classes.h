// The 169 classes of starting hands, on the 13 × 13 grid: aces first, suited hands above the diagonal.
#pragma once

#include "core/cards.h"

namespace runout::push_fold {

constexpr int CLASSES = RANKS * RANKS;

constexpr int class_of(Combo combo) {
    const int first = RANKS - 1 - rank_of(combo.high), second = RANKS - 1 - rank_of(combo.low);
    return suit_of(combo.high) == suit_of(combo.low) ? RANKS * first + second : RANKS * second + first;
}

constexpr int class_size(int row, int column) { return row == column ? 6 : row < column ? 4 : 12; }

// The ways that a showdown of x, y and z can end, in the order of every table:
//   0-5   x>y>z  x>z>y  y>x>z  y>z>x  z>x>y  z>y>x
//   6-8   x=y>z  x=z>y  y=z>x
//   9-11  x>y=z  y>x=z  z>x=y
//   12    x=y=z
constexpr int ORDERS = 13;

}  // namespace runout::push_fold
