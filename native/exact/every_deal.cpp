// Any ranges, exactly: list the legal deals, and count each one as known hands.
#include "exact/known_hands.h"
#include "sample/dealer.h"

namespace runout {
namespace {

struct Deal {
    CardSet cards;
    Combo hands[MAX_PLAYERS];
};

class EveryDeal {
  public:
    EveryDeal(const Spot& spot, bool by_combo, Job& job)
        : spot(spot), job(job), order(spot.narrowest_first()), by_combo(by_combo), answer(by_combo) {
        // This thread lists deals alone. After the flop they are so quick to count that it would hold the
        // others up, so it leaves the widest seat to them.
        listed_seats = spot.seats - (spot.board ? 1 : 0);
        const size_t widest = spot.board ? spot.ranges[order.back()].combos.size() : 1;
        const size_t deals_in_a_block[6] = {16384, 2048, 128, 0, 0, 16};
        block_size = 1 + deals_in_a_block[spot.to_come] / widest;
    }

    Answer count() {
        Spot listed = spot.unweighted();
        if (spot.board) listed.ranges.erase(listed.ranges.begin() + order.back()), listed.seats--;
        job.expect(1 + estimate_deals(listed) / static_cast<double>(block_size));
        deal_from(0, listed_seats, Deal{}, [&](const Deal& deal) {
            waiting.push_back(deal);
            if (waiting.size() == block_size * Job::WAVE) play_waiting();
        });
        play_waiting();
        return std::move(answer);
    }

  private:
    template <class Visit>
    void deal_from(int turn, int end, const Deal& so_far, const Visit& visit) const {
        if (turn == end) return visit(so_far);
        if (turn + 2 <= end) job.check_in();
        Deal deal = so_far;
        for (Combo combo : spot.ranges[order[turn]].combos) {
            if (combo.cards() & so_far.cards) continue;
            deal.cards = so_far.cards | combo.cards();
            deal.hands[order[turn]] = combo;
            deal_from(turn + 1, end, deal, visit);
        }
    }

    void play_waiting() {
        const auto play_block = [&](size_t block) {
            Answer part(by_combo);
            for (size_t i = block * block_size; i < std::min(waiting.size(), (block + 1) * block_size); i++)
                deal_from(listed_seats, spot.seats, waiting[i], [&](const Deal& deal) { play(deal, part); });
            return part;
        };
        job.run(0, (waiting.size() + block_size - 1) / block_size, play_block,
                [&](const Answer& part) { answer.add(part); });
        waiting.clear();
    }

    void play(const Deal& deal, Answer& part) const {
        Showdown showdown{spot.contenders, {}, spot.board, spot.deck & ~deal.cards, spot.to_come == 0};
        double weight = 1;
        for (int seat = 0; seat < spot.seats; seat++) {
            showdown.hands[seat] = hand_of(deal.hands[seat]);
            weight *= spot.ranges[seat].weight(deal.hands[seat]);
        }
        part.add(count_known_hands(showdown), spot.contenders, deal.hands[0], weight);
        part.deals += weight;
    }

    const Spot& spot;
    Job& job;
    const std::vector<int> order;
    const bool by_combo;
    int listed_seats;
    size_t block_size;
    std::vector<Deal> waiting;
    Answer answer;
};

}  // namespace

Answer play_every_deal(const Spot& spot, bool by_combo, Job& job) {
    return EveryDeal(spot, by_combo, job).count();
}

}  // namespace runout
