// Interchangeable suits. A symmetry is a renaming of suits that changes neither the board, the ranges nor the
// locks. On Ts7s3s, swapping hearts and clubs is one, if both ranges treat them alike. The images of a card
// or a combo are what the symmetries turn it into: AhKh has the images AcKc, AdKd and AhKh there. Images all
// play alike, so only the one with the lowest index is solved.
#pragma once

#include <vector>

#include "core/cards.h"

namespace runout::solver {

using Weights = std::array<double, COMBOS>;
using Symmetries = std::vector<Renaming>;  // a group, with the identity first

// Everything about a spot that tells one suit from another.
struct SuitClues {
    std::vector<CardSet> cards;
    std::vector<Weights> weights;

    SuitClues renamed(const Renaming& suits) const;
};

// Spots that differ only in the names of their suits become one and the same under this renaming, so they
// get the same digits.
Renaming standard_suits(const SuitClues& clues);

Symmetries symmetries_of(const SuitClues& clues);

// The symmetries that leave `card` as it is.
Symmetries keeping(const Symmetries& symmetries, int card);

// The lowest image of a card or combo, and how many images it has.
struct Images {
    int lowest, count;
};
Images images_of(int card, const Symmetries& symmetries);
Images images_of(Combo combo, const Symmetries& symmetries);

Renaming inverse(const Renaming& suits);
Renaming followed_by(const Renaming& first, const Renaming& second);

}  // namespace runout::solver
