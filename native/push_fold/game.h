// What each hand gains by going all in at each decision of a push-or-fold table, given everyone's ranges.
//
// Each seat acts once. So one walk down the tree carries, for every seat that has acted and each hand that it
// may hold, the chance of what the others have done since; and the endings pay into that seat's decision.
#pragma once

#include "push_fold/showdowns.h"

namespace runout::push_fold {

// `next` is what follows a fold and an all-in: a later decision, or the complement of an ending's number.
struct Decision {
    int seat, next[2];
};

// The seats that are all in: those that chose to, in order, then any others, and NONE for the rest.
using Ending = std::array<int, 3>;

struct Game {
    const ShowdownTables& tables;
    int seats;
    std::vector<Decision> decisions;
    std::vector<Ending> endings;
    std::vector<Payoffs> payoffs;  // [ending][seat]

    // Takes how often each class goes all in, [decision][class]. Gives, in the same shape, what that gains
    // over a fold and the chance of facing the decision; and the chance of each [ending][order].
    void evaluate(const float* all_in, float* gains, float* reach, double* chances) const;
};

}  // namespace runout::push_fold
