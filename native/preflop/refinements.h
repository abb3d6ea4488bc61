// What valuing an ending closely adds to its rough value. That is slow to work out, and hardly moves from one
// iteration to the next, so it is worked out at iterations 32, 64, 128 and so on, and kept in between.
#pragma once

#include <memory>

#include "preflop/tree.h"

namespace runout::preflop {

class Refinements {
  public:
    static constexpr int FIRST_ITERATION = 32;

    explicit Refinements(const Tree& tree) : seats(tree.seats), entries(tree.nodes.size() * tree.seats) {}

    // Returns nothing if it is time to work the value out again.
    const ByClass* recall(int node, int hero, int iteration) const {
        const Entry* entry = entries[node * seats + hero].get();
        return entry && iteration < entry->stale_from ? &entry->added : nullptr;
    }

    void keep(int node, int hero, int iteration, const ByClass& added) {
        int stale_from = FIRST_ITERATION;
        while (stale_from <= iteration) stale_from += std::min(stale_from, LONGEST_KEPT);
        entries[node * seats + hero] = std::make_unique<Entry>(Entry{added, stale_from});
    }

    void forget() {
        for (auto& entry : entries) entry.reset();
    }

  private:
    static constexpr int LONGEST_KEPT = 128;  // iterations

    struct Entry {
        ByClass added;
        int stale_from;
    };

    const int seats;
    std::vector<std::unique_ptr<Entry>> entries;
};

}  // namespace runout::preflop
