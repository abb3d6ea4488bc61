#include "solver/regrets.h"

namespace runout::solver {

// α 1.5, β 0 and γ 5 in the paper's terms. Only products and roots are used, which every machine rounds
// alike.
Discounts::Discounts(int iteration) {
    const double t = iteration, power = t * std::sqrt(t);
    gains = static_cast<float>(power / (power + 1));
    losses = 0.5f;
    weight = static_cast<float>(t * t * t * t * t);
}

}  // namespace runout::solver
