#include "core/rank_rows.h"

#include "core/cpu.h"

#ifdef RUNOUT_AVX2
#include <immintrin.h>
#endif

namespace runout {
namespace {

// 0 for a row that is not `width` different cards.
inline uint16_t rank_row(const uint8_t* cards, int width) {
    Hand hand;
    for (int i = 0; i < width; i++) {
        if (cards[i] >= CARDS) return 0;
        hand = hand + CARD_HANDS[cards[i]];
    }
    return count_bits(hand.suited) == width ? evaluate(hand) : 0;
}

#ifdef RUNOUT_AVX2
// Looks each card up in a table of 16 bytes, and sums the eight bytes of each hand.
RUNOUT_AVX2 inline __m256i sum_of(__m256i indexes, uint64_t low, uint64_t high) {
    const __m256i table = _mm256_set_epi64x(high, low, high, low);
    return _mm256_sad_epu8(_mm256_shuffle_epi8(table, indexes), _mm256_setzero_si256());
}

// Seven-card hands, four to a vector. Rank keys come from byte shuffles; only flushes take the plain path.
// Returns how many rows it ranked, which stops short of any bad row and of the last few.
RUNOUT_AVX2 size_t rank_sevens(const uint8_t* cards, size_t rows, uint16_t* values) {
    constexpr size_t BATCH = 256;
    const __m256i spread =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, -1, 7, 8, 9, 10, 11, 12, 13, -1));
    const __m256i rotate =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(1, 2, 3, 4, 5, 6, 0, 7, 9, 10, 11, 12, 13, 14, 8, 15));
    const __m256i eighth =
        _mm256_set1_epi64x(INT64_MIN);  // a shuffle reads 0 for the byte that holds no card
    size_t first = 0;
    for (; first + BATCH < rows; first += BATCH) {
        alignas(32) uint64_t keys[BATCH];
        uint64_t flushes[BATCH / 64] = {};
        __m256i repeats = _mm256_setzero_si256(), highest = repeats;
        for (size_t i = 0; i < BATCH; i += 4) {
            const auto* at = cards + 7 * (first + i);
            const __m256i raw = _mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(at + 14),
                                                    reinterpret_cast<const __m128i*>(at));
            const __m256i hands = _mm256_shuffle_epi8(raw, spread);
            highest = _mm256_max_epu8(highest, hands);
            __m256i turned = hands;
            for (int turn = 0; turn < 3; turn++) {  // three turns of seven cards meet every pair
                turned = _mm256_shuffle_epi8(turned, rotate);
                repeats = _mm256_or_si256(repeats, _mm256_cmpeq_epi8(hands, turned));
            }

            // A byte holds four base-5 digits' weights, 1 to 125, so the key is summed in four parts.
            const __m256i ranks =
                _mm256_or_si256(_mm256_and_si256(_mm256_srli_epi16(hands, 2), _mm256_set1_epi8(15)), eighth);
            constexpr uint64_t DIGITS = 0x7d190501;
            const __m256i lower =
                _mm256_add_epi64(sum_of(ranks, DIGITS, 0),
                                 _mm256_slli_epi64(sum_of(ranks, DIGITS << 56, DIGITS >> 8), LOW_BITS));
            const __m256i upper =
                _mm256_add_epi64(sum_of(ranks, (DIGITS & 0xffffff) << 32, 0),
                                 _mm256_slli_epi64(sum_of(ranks, 0, (DIGITS & 0xffff) << 24), LOW_BITS));
            const __m256i key = _mm256_add_epi64(lower, _mm256_mul_epu32(upper, _mm256_set1_epi64x(625)));
            _mm256_store_si256(reinterpret_cast<__m256i*>(keys + i), key);

            // Four bits count each suit, as in Hand::key.
            const __m256i suits = _mm256_or_si256(_mm256_and_si256(hands, _mm256_set1_epi8(3)), eighth);
            const __m256i counts =
                _mm256_or_si256(sum_of(suits, 0x1001, 0), _mm256_slli_epi64(sum_of(suits, 0x10010000, 0), 8));
            const __m256i five = _mm256_and_si256(_mm256_add_epi64(counts, _mm256_set1_epi64x(0x3333)),
                                                  _mm256_set1_epi64x(0x8888));
            const uint64_t flush =
                _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_sub_epi64(_mm256_setzero_si256(), five)));
            flushes[i / 64] |= flush << i % 64;
        }
        const __m256i too_high = _mm256_subs_epu8(highest, _mm256_set1_epi8(CARDS - 1));
        if (!_mm256_testz_si256(_mm256_or_si256(repeats, too_high), _mm256_set1_epi64x(0x00ffffffffffffff)))
            break;

        for (size_t i = 0; i < BATCH; i++) values[first + i] = rank_value(static_cast<uint32_t>(keys[i]));
        for (size_t word = 0; word < BATCH / 64; word++)
            for (uint64_t bits = flushes[word]; bits; bits &= bits - 1) {
                const size_t row = first + 64 * word + lowest_bit(bits);
                values[row] = rank_row(cards + 7 * row, 7);
            }
    }
    return first;
}
#endif

}  // namespace

size_t rank_rows(const uint8_t* cards, size_t rows, int width, uint16_t* values) {
    size_t row = 0;
#ifdef RUNOUT_AVX2
    if (width == 7 && avx2_wanted) row = rank_sevens(cards, rows, values);
#endif
    for (; row < rows; row++)
        if (!(values[row] = rank_row(cards + row * width, width))) break;
    return row;
}

}  // namespace runout
