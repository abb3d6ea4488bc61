// A hand's share of a pot that two or more ranges play for, at a showdown or after a flop.
#pragma once

#include "preflop/line.h"
#include "push_fold/showdowns.h"

namespace runout::preflop {

using push_fold::NARROW;
using push_fold::WIDE;

constexpr int BASIS_PAIRS = WIDE * (WIDE + 1) / 2;

class Matchups {
  public:
    // `shares` is [matchup][hero acts first, last][villain][hero], times how likely the two classes are to be
    // dealt together. `crowding` is [opponents - 2][class]; see `share`. `basis` and `tilts` are as in
    // push_fold/showdowns.h. `three_way` is [pair of the opponents' basis functions][share, deals][hero].
    Matchups(const float* shares, int count, const float* crowding, const float* basis, const float* tilts,
             const float* three_way);

    // The share of the contest's member at `place`, with each class. `closely` adds what is costly at a
    // showdown: the cards that the other seats hold, and the real table for three hands. A flop of three or
    // more has a matchup of its own, which says what each pair of its players adds to their equities.
    ByClass share(const Contest& contest, int place, const Line& line, bool closely) const;

    // Each member's share with its whole range. They sum to 1. The hero is no member.
    std::array<float, MOST_SEATS> mean_shares(const Contest& contest, const Line& line, bool closely) const;

    const int count;

  private:
    ByClass work_out_share(const Contest& contest, int place, const Line& line, bool closely) const;
    ByClass against(int matchup, bool hero_is_last, const ByClass& range) const;
    const ByClass& equity_against(const Seat& seat) const;
    ByClass share_in_a_crowd(const Contest& contest, int place, const Line& line) const;
    ByClass among_three(const ByClass& first, const ByClass& second) const;
    ByClass gain_from_cards_out(const Contest& contest, const Line& line, const ByClass& opponents) const;

    std::vector<ByClass> shares, crowding, out_of_basis;
    std::vector<float> into_basis, tilts, three_way;
};

}  // namespace runout::preflop
