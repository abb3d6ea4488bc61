// Known hands before the flop, without visiting the boards one by one.
//
// 1. Settle each of the 6,188 rank patterns as if no flush existed, and count the boards that have it.
// 2. Where the best hand is below a full house, boards that give someone a flush go to the best flush. That
//    belongs to the highest suited hole card that completes one, whatever the board's ranks are.
// 3. Straight flushes break that rule. They need one of a few sets of suited cards, put right one by one.
//
// Step 1 sees only ranks, and the others one suit at a time. So deals with the same ranks share step 1, and
// share a suit's corrections if they hold the same cards of it.
#include <algorithm>
#include <bitset>
#include <optional>
#include <utility>

#include "core/cpu.h"
#include "core/patterns.h"
#include "exact/known_hands.h"

namespace runout {
namespace {

alignas(32) Value values_by_pattern[RANK_PAIRS][BOARD_PATTERNS];

class Preflop {
  public:
    // Between calls, `showdown` may change its suits, but not its ranks.
    explicit Preflop(const Showdown& showdown) : showdown(showdown), seats(showdown.seats) {
        std::fill_n(boards_won, 1 << seats, 0);
        settle_patterns();
    }

    void settle_flushes(int index) {
        Suit suit = look_at(index);

        PatternFold::Terms ways;
        count_suited_ways(showdown.deck, index, ways);
        fold.multiply(5, ways);

        const uint32_t* products = fold.of_size(5);
        const uint32_t counted =
            0xff | (suit.flush_winner[4] ? 0xff00 : 0) | (suit.flush_winner[3] ? 0xff0000 : 0);
        int fours = 0, threes = 0;
        for (int i = 0; i < BOARD_PATTERNS; i++) {
            const uint32_t flushes = products[i] & counted & -uint32_t{best[i] < LOWEST_FULL_HOUSE};
            const int five = flushes & 255, four = flushes >> 8 & 255, three = flushes >> 16;
            boards[i] -= five + four + three;
            fours += four, threes += three;
        }
        boards_won[suit.flush_winner[3]] += threes;
        boards_won[suit.flush_winner[4]] += fours;

        // Five suited cards above every hole card play for everyone.
        int above = 0;
        for_each_bit(suit.free, [&](int rank) { above += 1u << rank > suit.highest_held; });
        boards_won[everyone()] += choose(above, 5);
        boards_won[suit.flush_winner[5]] += choose(count_bits(suit.free), 5) - choose(above, 5);

        for (int straight = 0; straight < 10; straight++)
            for (int seat = 0; seat < seats; seat++) {
                const unsigned needed = straight_ranks(straight) & ~suit.held[seat];
                if (!(needed & ~suit.free)) settle_straight_flush(suit, needed);
            }
    }

    // The counts of the steps taken since the last call. They add up.
    Counts take_counts() {
        award_patterns();
        Counts counts;
        for (unsigned winners = 1; winners < 1u << seats; winners++)
            if (boards_won[winners]) counts.award(winners, std::exchange(boards_won[winners], 0));
        std::fill_n(boards, BOARD_PATTERNS, int16_t{0});
        return counts;
    }

  private:
    // What the players hold in one suit, and what is left of it.
    struct Suit {
        unsigned held[MAX_PLAYERS], free;
        int others[RANKS];           // free cards of the other suits
        unsigned flush_winner[6]{};  // by suited cards on the board; 0 if those complete no flush
        unsigned highest_held = 0;
        std::bitset<1 << RANKS> visited;
    };

    void settle_patterns() {
        std::fill_n(best, BOARD_PATTERNS, Value{0});
        std::fill_n(winners, BOARD_PATTERNS, int16_t{0});
        for (int seat = 0; seat < seats; seat++) {
            const uint64_t cards = showdown.hands[seat].suited;
            const Combo ranks =
                combo_of(4 * (lowest_bit(cards) % 16), 4 * (lowest_bit(cards & (cards - 1)) % 16));
            const Value* values = values_by_pattern[ranks.rank_pair()];
            const auto bit = static_cast<int16_t>(1 << seat);
            for (int i = 0; i < BOARD_PATTERNS; i++) {
                const Value value = values[i], before = best[i];
                winners[i] = (winners[i] & -int16_t{value <= before}) | (bit & -int16_t{value >= before});
                best[i] = std::max(before, value);
            }
        }
        PatternFold::Terms ways;
        count_ways(showdown.deck, ways);
        fold.multiply(5, ways);
        std::copy_n(fold.of_size(5), BOARD_PATTERNS, boards);
    }

    Suit look_at(int index) const {
        Suit suit{};
        suit.free = hand_of(showdown.deck & suit_cards(index)).ranks_in(index);
        for (int rank = 0; rank < RANKS; rank++)
            suit.others[rank] = count_bits(showdown.deck >> 4 * rank & 15 & ~(1 << index));
        unsigned highest_pair = 0;
        for (int seat = 0; seat < seats; seat++) {
            // No two players share a card, so the larger mask has the higher card.
            const unsigned held = suit.held[seat] = showdown.hands[seat].ranks_in(index);
            if (held > suit.highest_held) suit.highest_held = held, suit.flush_winner[4] = 1u << seat;
            if (held > highest_pair && count_bits(held) == 2)
                highest_pair = held, suit.flush_winner[3] = 1u << seat;
        }
        suit.flush_winner[5] = suit.flush_winner[4];
        return suit;
    }

    // Moves the boards whose suited cards are `ranks`, or more, to the best straight flush.
    void settle_straight_flush(Suit& suit, unsigned ranks) {
        if (suit.visited[ranks]) return;
        suit.visited[ranks] = true;
        const int suited = count_bits(ranks);
        const unsigned rightful =
            best_seats(seats, [&](int seat) { return flush_value(ranks | suit.held[seat]); });
        if (suited == 5) {
            const bool board_plays = 1u << lowest_bit(ranks) > suit.highest_held;
            return move(1, board_plays ? everyone() : suit.flush_winner[5], rightful);
        }

        uint32_t key = 0;
        for_each_bit(ranks, [&](int rank) { key += RANK_KEYS[rank]; });
        const auto correct = [&](uint32_t board, int count) {
            Value top = 0;
            const unsigned by_ranks = best_seats(seats, [&](int seat) {
                const Value value = rank_value(board + showdown.hands[seat].rank_key());
                top = std::max(top, value);
                return value;
            });
            move(count, top < LOWEST_FULL_HOUSE ? suit.flush_winner[suited] : by_ranks, rightful);
        };
        for (int a = 0; a < RANKS; a++) {
            const int n = suit.others[a];
            if (suited == 4) correct(key + RANK_KEYS[a], n);
            for (int b = 0; suited == 3 && b <= a; b++)
                correct(key + RANK_KEYS[a] + RANK_KEYS[b], a == b ? n * (n - 1) / 2 : n * suit.others[b]);
        }
        for_each_bit(suit.free & ~ranks, [&](int rank) { settle_straight_flush(suit, ranks | 1u << rank); });
    }

    void award_patterns() {
        // With few sets of winners, a vector pass for each beats adding through memory. GCC would vectorise a
        // plain loop over the sets instead, which is several times slower.
        if (seats <= 3)
            return for_each_bit((1u << (1 << seats)) - 2, [&](int16_t these) {
                int count = 0;
                for (int i = 0; i < BOARD_PATTERNS; i++) count += boards[i] * int16_t{winners[i] == these};
                boards_won[these] += count;
            });
        for (int i = 0; i < BOARD_PATTERNS; i++) boards_won[winners[i]] += boards[i];
    }

    void move(int count, unsigned from, unsigned to) { boards_won[from] -= count, boards_won[to] += count; }
    unsigned everyone() const { return (1u << seats) - 1; }

    const Showdown& showdown;
    const int seats;
    PatternFold fold;
    // For each pattern: the best value and its holders, flushes aside, and the boards on which that stands.
    alignas(32) Value best[BOARD_PATTERNS];
    alignas(32) int16_t winners[BOARD_PATTERNS];
    alignas(32) int16_t boards[BOARD_PATTERNS];
    int boards_won[1 << MAX_PLAYERS];  // by the set of winners
};

}  // namespace

void build_preflop_values() {
    PatternFold::Terms keys;
    for (int rank = 0; rank < RANKS; rank++)
        for (int copies = 0; copies <= 5; copies++) keys[rank][copies] = copies * RANK_KEYS[rank];
    PatternFold boards;
    boards.fill(5, keys, 0, [](uint32_t a, uint32_t b) { return a + b; });
    for (int high = 0, pair = 0; high < RANKS; high++)
        for (int low = 0; low <= high; low++, pair++)
            for (int i = 0; i < BOARD_PATTERNS; i++)
                values_by_pattern[pair][i] =
                    rank_value(boards.of_size(5)[i] + RANK_KEYS[high] + RANK_KEYS[low]);
}

Counts count_preflop(const Showdown& showdown) {
    return vectorised([&] {
        Preflop preflop(showdown);
        for (int suit = 0; suit < SUITS; suit++) preflop.settle_flushes(suit);
        return preflop.take_counts();
    });
}

std::vector<Counts> count_same_ranks(const std::vector<HeadsUp>& deals, CardSet dead) {
    const auto showdown_of = [&](const HeadsUp& deal) {
        const CardSet deck = FULL_DECK & ~dead & ~deal[0].cards() & ~deal[1].cards();
        return Showdown{2, {hand_of(deal[0]), hand_of(deal[1])}, 0, deck};
    };
    // Suits with the same dead ranks share their corrections too.
    int alike[SUITS] = {};
    for (int suit = 0; suit < SUITS; suit++)
        while (hand_of(dead).ranks_in(alike[suit]) != hand_of(dead).ranks_in(suit)) alike[suit]++;

    return vectorised([&] {
        Showdown showdown = showdown_of(deals[0]);
        Preflop preflop(showdown);
        std::vector<Counts> counts(deals.size(), preflop.take_counts());
        std::optional<Counts> corrections[SUITS][16];  // by which of the four ranks are held in the suit
        for (size_t i = 0; i < deals.size(); i++)
            for (int suit = 0; suit < SUITS; suit++) {
                unsigned held = 0;
                for (Combo hand : deals[i])
                    for (int card : {hand.high, hand.low})
                        held = 2 * held + (hand.cards() >> (SUITS * rank_of(card) + suit) & 1);
                std::optional<Counts>& correction = corrections[alike[suit]][held];
                if (!correction) {
                    showdown = showdown_of(deals[i]);
                    preflop.settle_flushes(suit);
                    correction = preflop.take_counts();
                }
                counts[i].add(*correction, 2);
            }
        return counts;
    });
}

}  // namespace runout
