// A node where a player is not free. Each hand takes some actions with fixed chances, and the solver shares
// what is left among the actions that are open to it. There are few such nodes, so this is plain code.
#pragma once

#include "solver/regrets.h"

namespace runout::solver {

// Both are laid out as a node's numbers are. A hand with no open action has fixed chances that sum to 1.
struct Lock {
    std::vector<float> fixed, open;
};

// Each of the caller's combos' place among a player's hands, or -1.
using HandsOfCombos = std::array<int, COMBOS>;

// `fixed` and `open` have 1,326 numbers for each action.
Lock lock_of(int actions, int row_length, const HandsOfCombos& hands, const double* fixed,
             const double* open);

struct Chances {
    std::array<float, MAX_ACTIONS> chosen{};  // how the solver shares `left` among the open actions
    std::array<float, MAX_ACTIONS> played{};  // the whole strategy, fixed chances included
    float left = 1;                           // the chance that the lock does not fix
};

// One hand's strategy, from its regrets or its average. `lock` may be null.
Chances chances_of(const float* numbers, int actions, int hand, const Lock* lock);

// Writes 1,326 chances for each action: 0 for the combos that the player cannot hold.
void write_strategy(const float* average, int actions, const HandsOfCombos& hands, const Lock* lock,
                    double* chances);

// As `split_reach` and `choose_action`. `average` may be null.
void split_locked(const Lock& lock, const Step& step, Rows rows, int hands, const float* numbers,
                  float* average, float weight);
void choose_locked(const Lock& lock, const Step& step, Rows rows, int hands, float* numbers, Goal goal,
                   Discounts discounts);

}  // namespace runout::solver
