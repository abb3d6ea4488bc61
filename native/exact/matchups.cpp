#include "exact/matchups.h"

#include "core/card_removal.h"
#include "exact/known_hands.h"

namespace runout {

Matchups::Matchups() {
    Renaming suits = {0, 1, 2, 3};
    do {
        auto& images = images_by_renaming.emplace_back();
        for (Combo combo : ALL_COMBOS)
            images[combo.index()] = static_cast<uint16_t>(renamed(combo, suits).index());
    } while (std::next_permutation(suits.begin(), suits.end()));

    for (int hand = 0; hand < COMBOS; hand++) {
        const auto lowest = std::min_element(images_by_renaming.begin(), images_by_renaming.end(),
                                             [&](const auto& a, const auto& b) { return a[hand] < b[hand]; });
        renamings[hand] = static_cast<uint8_t>(lowest - images_by_renaming.begin());
        if ((*lowest)[hand] == hand) {
            rows[hand] = static_cast<uint8_t>(models.size());
            models.push_back(hand);
        }
        rows[hand] = rows[(*lowest)[hand]];
    }
    records.resize(models.size() * COMBOS);
}

template <class Look>
void Matchups::fill(Look look) {
    constexpr uint32_t BOARDS = choose(CARDS - 4, 5);
    for (int hand : models)
        for (int villain = 0; villain < COMBOS; villain++) {
            // Every hand wins or ties some board, so an empty record is one not yet filled.
            const Record known = record(hand, villain);
            if (known.win + known.tie || ALL_COMBOS[hand].cards() & ALL_COMBOS[villain].cards()) continue;
            const Record ours = look(ALL_COMBOS[hand], ALL_COMBOS[villain]);
            for (const auto& images : images_by_renaming) {
                if (images[hand] == hand) record(hand, images[villain]) = ours;
                if (images[villain] == models[rows[villain]])
                    record(images[villain], images[hand]) = {BOARDS - ours.win - ours.tie, ours.tie};
            }
        }
}

Matchups::Matchups(const uint32_t* counts) : Matchups() {
    fill([&](Combo, Combo) {
        counts += 2;
        return Record{counts[-2], counts[-1]};
    });
}

std::vector<uint32_t> Matchups::generate() {
    std::vector<uint32_t> counts;
    Matchups().fill([&](Combo hand, Combo villain) {
        const CardSet deck = FULL_DECK & ~hand.cards() & ~villain.cards();
        const auto score = count_preflop({2, {hand_of(hand), hand_of(villain)}, 0, deck}).players[0];
        const Record record{static_cast<uint32_t>(score.win), static_cast<uint32_t>(score.tie)};
        counts.insert(counts.end(), {record.win, record.tie});
        return record;
    });
    assert(counts.size() == 2 * DISTINCT_MATCHUPS);
    return counts;
}

Answer Matchups::answer(const Spot& spot, bool by_combo) const {
    assert(spot.seats == 2 && spot.contenders == 2 && !spot.board && !spot.dead);
    Answer answer = count_deals(spot, by_combo);
    std::vector<std::pair<int, double>> villains;
    for (Combo combo : spot.ranges[1].combos)
        villains.emplace_back(combo.index(), spot.ranges[1].weight(combo));

    for (Combo hand : spot.ranges[0].combos) {
        const Record* row = &records[rows[hand.index()] * COMBOS];
        const auto& images = images_by_renaming[renamings[hand.index()]];
        double win = 0, tie = 0;
        for (const auto& [villain, weight] : villains) {
            win += weight * row[images[villain]].win;
            tie += weight * row[images[villain]].tie;
        }
        score_heads_up(answer, 0, hand, spot.ranges[0].weight(hand), win, tie);
    }
    score_the_rest(answer.tally, 1, answer.tally.players[0].tie, 0);
    return answer;
}

}  // namespace runout
