// Known hands from the flop on. There are few runouts, so each one is played out.
#include "exact/known_hands.h"

#include "core/cpu.h"
#include "core/scoreboard.h"

namespace runout {
namespace {

// A row has a lane for each river, 16 × suit + rank, like the bits of Hand::suited.
constexpr int SUIT_LANES = LANES / SUITS;

// What one hand makes on a flop with each turn and river rank, flushes aside.
struct RankValues {
    alignas(32) Value by_turn[RANKS][SUIT_LANES] = {};

    void fill(uint32_t key) {
        for (int turn = 0; turn < RANKS; turn++)
            for (int river = 0; river <= turn; river++)
                by_turn[turn][river] = by_turn[river][turn] =
                    rank_value(key + RANK_KEYS[turn] + RANK_KEYS[river]);
    }
};

void fill_rivers(Row& row, Hand six_cards, const Value* by_river_rank) {
    const int suit = six_cards.suit_with(4);
    const unsigned suited = suit < 0 ? 0 : six_cards.ranks_in(suit);
    const Value made_flush = flush_value(suited);
    for (int i = 0; i < PARTS_IN_A_ROW; i++)
        row.set_part(i, larger(load(by_river_rank + i * SHORTS % SUIT_LANES), shorts(made_flush)));
    if (suit < 0) return;
    for (int rank = 0; rank < RANKS; rank++)
        row.lane[SUIT_LANES * suit + rank] = flush_value(suited | 1u << rank);
}

unsigned leading_seats(const Counts& counts, int seats, Mark by) {
    return best_seats(seats, [&](int seat) {
        const auto& score = counts.players[seat];
        return by == Mark::WIN_OR_TIE ? score.win + score.tie : score.share;
    });
}

Counts count_flop(const Showdown& showdown, Lead* lead, Mark by) {
    const int seats = showdown.seats;
    const Hand flop = hand_of(showdown.board);
    RankValues values[MAX_PLAYERS];
    Row rows[MAX_PLAYERS + 1];
    const Row* pointers[MAX_PLAYERS + 1];
    for (int seat = 0; seat < seats; seat++) values[seat].fill((showdown.hands[seat] + flop).rank_key());
    for (int seat = 0; seat <= seats; seat++) pointers[seat] = &rows[seat];

    // One more seat, which cannot win, blocks the rivers that cannot come.
    Row& gone = rows[seats];
    const auto lane_of = [](int card) { return SUIT_LANES * suit_of(card) + rank_of(card); };
    std::fill_n(gone.lane, LANES, BLOCKED);
    for_each_bit(showdown.deck, [&](int card) { gone.lane[lane_of(card)] = 0; });

    Counts twice;  // each pair of cards comes in both orders
    for_each_bit(showdown.deck, [&](int turn) {
        const Hand board = flop + CARD_HANDS[turn];
        gone.lane[lane_of(turn)] = BLOCKED;
        for (int seat = 0; seat < seats; seat++)
            fill_rivers(rows[seat], showdown.hands[seat] + board, values[seat].by_turn[rank_of(turn)]);
        Counts rivers;
        settle(pointers, seats + 1, seats, [&](int seat, const Score<int>& score) {
            rivers.players[seat].add(score);
            rivers.showdowns += score.share;
        });
        rivers.showdowns /= POT;
        gone.lane[lane_of(turn)] = 0;
        twice.add(rivers, seats);
        if (lead) lead->after[turn] = static_cast<uint16_t>(leading_seats(rivers, seats, by));
    });

    twice.showdowns /= 2;
    for (auto& score : twice.players) score = {score.win / 2, score.tie / 2, score.share / 2};
    return twice;
}

Counts count_runouts(const Showdown& showdown, Lead* lead, Mark by) {
    const int cards = showdown.ends_here ? 5 : count_bits(showdown.board);
    if (cards == 0) return count_preflop(showdown);
    if (cards == 3) return vectorised([&] { return count_flop(showdown, lead, by); });

    const Hand board = hand_of(showdown.board);
    Counts counts;
    if (cards == 5) {
        counts.award(showdown.winners(board), 1);
        return counts;
    }
    for_each_bit(showdown.deck, [&](int river) {
        const unsigned winners = showdown.winners(board + CARD_HANDS[river]);
        counts.award(winners, 1);
        if (lead) lead->after[river] = static_cast<uint16_t>(winners);
    });
    return counts;
}

}  // namespace

Counts count_known_hands(const Showdown& showdown, Lead* lead, Mark by) {
    const Counts counts = count_runouts(showdown, lead, by);
    if (lead) lead->now = leading_seats(counts, showdown.seats, by);
    return counts;
}

Lead best_hands(const Showdown& showdown) {
    const Hand board = hand_of(showdown.board);
    Lead lead{showdown.winners(board)};
    for_each_bit(count_bits(showdown.board) < 5 ? showdown.deck : 0, [&](int card) {
        lead.after[card] = static_cast<uint16_t>(showdown.winners(board + CARD_HANDS[card]));
    });
    return lead;
}

}  // namespace runout
