#include "solver/boards.h"

#include <algorithm>

namespace runout::solver {
namespace {

// Each combo's place among a side's hands, or -1. `spelling` renames the board's suits to those of the
// result.
std::array<int, COMBOS> places_in(const Side& side, const Symmetries& symmetries, const Renaming& spelling) {
    std::array<int, COMBOS> places;
    places.fill(-1);
    for (const Renaming& image : symmetries) {
        const Renaming suits = followed_by(image, spelling);
        for (size_t i = 0; i < side.combos.size(); i++)
            places[renamed(ALL_COMBOS[side.combos[i]], suits).index()] = static_cast<int>(i);
    }
    return places;
}

// Tells each next board where its hands are on this one.
void link_hands(Board& board, int player) {
    if (board.next.empty()) return;
    const Side& earlier = (*board.lineup)[player];
    const auto places = places_in(earlier, board.symmetries, board.symmetries[0]);
    const auto combos = [](const Side& of, size_t hand) {
        return of.multiples.empty() ? 1.0 : of.multiples[hand].total;
    };
    for (Board& next : board.next) {
        const Side& side = (*next.lineup)[player];
        next.earlier_place[player].assign(side.size(), static_cast<uint16_t>(LANES * earlier.size()));
        next.weight[player].assign(side.size(), 0);
        for (size_t i = 0; i < side.combos.size(); i++) {
            const int place = places[side.combos[i]];
            next.earlier_place[player][i] = static_cast<uint16_t>(LANES * place);
            next.weight[player][i] =
                static_cast<float>(next.chance * combos(side, i) / combos(earlier, place));
        }
    }
}

}  // namespace

std::array<int, COMBOS> BoardView::hands_of(int player) const {
    return places_in((*board->lineup)[player], board->symmetries, inverse(suits));
}

Boards::Boards(const SuitClues& clues)
    : given(clues.cards[0]),
      ranges{clues.weights[0], clues.weights[1]},
      streets(6 - count_bits(given)),
      standard(standard_suits(clues)) {
    const SuitClues spelled = clues.renamed(standard);
    for (int player = 0; player < 2; player++)
        for (uint16_t combo = 0; combo < COMBOS; combo++)
            if (spelled.weights[player][combo] > 0) held[player].push_back(combo);
    first.cards = spelled.cards[0];
    first.symmetries = symmetries_of(spelled);
    deal(first, 0);
}

Holdings Boards::holdings_on(const Board& board) const {
    Holdings holdings;
    for (int player = 0; player < 2; player++) {
        holdings[player].reserve(held[player].size());
        for (uint16_t combo : held[player])
            if (!(ALL_COMBOS[combo].cards() & board.cards) &&
                (board.symmetries.size() == 1 ||
                 images_of(ALL_COMBOS[combo], board.symmetries).lowest == combo))
                holdings[player].push_back(combo);
    }
    return holdings;
}

void Boards::deal(Board& board, int street) {
    const Holdings holdings = holdings_on(board);
    const bool is_new = lineups.try_emplace(board.cards).second;
    for (int player = 0; player < 2; player++) {
        board.hands[player] = padded(holdings[player].size());
        board.hands_before[player] = hands[street][player];
        hands[street][player] += board.hands[player];
        widest = std::max(widest, board.hands[player]);
        if (is_new) lined_up += board.hands[player];
    }
    if (street + 1 == streets) return;
    const int unseen = CARDS - 4 - count_bits(board.cards);
    board.next.reserve(count_bits(FULL_DECK & ~board.cards));
    for_each_bit(FULL_DECK & ~board.cards, [&](int card) {
        const Images images = images_of(card, board.symmetries);
        if (images.lowest != card) return;
        Board& next = board.next.emplace_back();
        next.cards = board.cards | only(card);
        next.card = card;
        next.chance = static_cast<double>(images.count) / unseen;
        next.symmetries = keeping(board.symmetries, card);
        deal(next, street + 1);
    });
}

size_t Boards::lineup_bytes() const {
    size_t all = 0;
    for (const auto& street : hands) all += street[0] + street[1];
    const size_t each = sizeof(uint16_t) + sizeof(Addition) + sizeof(Reading) +
                        (first.symmetries.size() > 1 ? sizeof(Multiples) : 0);
    return lined_up * each + all * (sizeof(uint16_t) + sizeof(float)) +
           lineups.size() * (sizeof(Lineup) + 2 * sizeof(Board));
}

void Boards::line_up(const std::function<void()>& check_in) {
    if (!ready) line_up(first, check_in);
    ready = true;
}

void Boards::line_up(Board& board, const std::function<void()>& check_in) {
    check_in();
    Lineup& lineup = lineups[board.cards];
    if (!lineup[0].size() && !lineup[1].size())
        lineup = solver::line_up(holdings_on(board), board.cards, board.symmetries);
    board.lineup = &lineup;
    for (Board& next : board.next) line_up(next, check_in);
    for (int player = 0; player < 2; player++) link_hands(board, player);
}

BoardView Boards::find(const std::vector<int>& dealt) const {
    BoardView view{&first, standard};
    for (int given_card : dealt) {
        const Board& board = *view.board;
        const int card = renamed(given_card, view.suits), lowest = images_of(card, board.symmetries).lowest;
        const auto to_lowest = [&](const Renaming& suits) { return renamed(card, suits) == lowest; };
        view.suits = followed_by(view.suits,
                                 *std::find_if(board.symmetries.begin(), board.symmetries.end(), to_lowest));
        view.board = &*std::find_if(board.next.begin(), board.next.end(),
                                    [&](const Board& next) { return next.card == lowest; });
    }
    return view;
}

std::vector<std::vector<int>> Boards::list() const {
    const Renaming suits = inverse(standard);
    std::vector<std::vector<int>> found(1);
    for (const Board& next : first.next) {
        found.push_back({renamed(next.card, suits)});
        for (const Board& last : next.next)
            found.push_back({renamed(next.card, suits), renamed(last.card, suits)});
    }
    return found;
}

}  // namespace runout::solver
