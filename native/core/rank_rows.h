// Ranks many hands at once.
#pragma once

#include "core/evaluator.h"

namespace runout {

// Ranks rows of `width` cards. Returns the first row that is not so many different cards, or `rows` if none.
size_t rank_rows(const uint8_t* cards, size_t rows, int width, uint16_t* values);

}  // namespace runout
