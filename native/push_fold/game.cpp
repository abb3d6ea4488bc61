#include "push_fold/game.h"

#include <optional>

#include "core/cpu.h"

namespace runout::push_fold {
namespace {

// Every hand takes each action at least this often, so that every decision has a range to answer.
constexpr float TREMBLE = 1e-8f;

// A seat that has acted.
struct Acted {
    ByClass chose;  // how often each class acts so
    ByClass told;   // how much likelier that makes each class in another seat
    ByClass value;  // the sum over the endings below, so far
};

// A point in the tree.
struct Path {
    double chance = 1;
    ByClass told = ONES, told_by_folds = ONES;
    Folded folded{};
    int opener = NONE;
    std::array<Acted*, MAX_PLAYERS> acted{};
    std::array<ByClass, MAX_PLAYERS> since;  // the chance of the actions since each seat's, by its hand
};

ByClass times(const ByClass& a, const ByClass& b) {
    return each_class([&](int hand) { return a[hand] * b[hand]; });
}

// What the actions say of a second hand, when one is known. They say a little more than of the first, since
// the actors' cards came from 48 and not from 50.
ByClass beside_a_hand(const ByClass& told) {
    return each_class([&](int hand) { return SIZES[hand] * told[hand] * (23 + told[hand]) / 24; });
}

// The chance of a fold and of an all-in, as a player who holds each class sees it.
std::array<ByClass, 2> action_chances(const ByClass& holds, const std::array<Acted, 2>& actions) {
    const ByClass folds = unblocked(times(holds, actions[0].chose)),
                  shoves = unblocked(times(holds, actions[1].chose));
    return {each_class([&](int hand) { return folds[hand] / (folds[hand] + shoves[hand]); }),
            each_class([&](int hand) { return shoves[hand] / (folds[hand] + shoves[hand]); })};
}

class Walk {
  public:
    Walk(const Game& game, const float* all_in, float* gains, float* reach, double* chances)
        : game(game),
          all_in(all_in),
          gains(gains),
          reach(reach),
          chances(chances),
          paths(2 * game.seats + 1) {}

    void run() { game.decisions.empty() ? end(0, paths[0]) : decide(0, paths[0], &paths[1]); }

  private:
    void decide(int number, const Path& path, Path* spare) {
        const Decision& decision = game.decisions[number];
        std::array<Acted, 2> actions{};
        vectorised([&] { branch(number, path, actions, spare); });
        for (int action = 0; action < 2; action++) {
            Path& after = spare[action];
            const bool opens = action && path.opener == NONE;
            if (opens) {
                after.opener = decision.seat;
                opening = range_of(decision.seat, path.told_by_folds, after), opening_chance = after.chance;
                three_way_chance = {}, begun = false;
            }
            const int next = decision.next[action];
            next < 0 ? end(~next, after) : decide(next, after, spare + 2);
            if (opens && begun) {
                const ByClass excess = three_way->finish();
                for (int hand = 0; hand < CLASSES; hand++)
                    actions[1].value[hand] += three_way_chance[hand] * excess[hand];
            }
        }
        for (int hand = 0; hand < CLASSES; hand++) {
            gains[number * CLASSES + hand] = actions[1].value[hand] - actions[0].value[hand];
            reach[number * CLASSES + hand] = static_cast<float>(path.chance * path.told[hand]);
        }
    }

    // Fills in the two paths that lead on from a decision.
    void branch(int number, const Path& path, std::array<Acted, 2>& actions, Path* after) const {
        const int seat = game.decisions[number].seat;
        for (int hand = 0; hand < CLASSES; hand++) {
            const float shoves = all_in[number * CLASSES + hand];
            actions[0].chose[hand] = std::max(1 - shoves, TREMBLE);
            actions[1].chose[hand] = std::max(shoves, TREMBLE);
        }
        const ByClass alone = normalised(times(SIZES, path.told)),
                      holds = normalised(beside_a_hand(path.told));
        const auto seen = action_chances(holds, actions);
        for (int action = 0; action < 2; action++) {
            Acted& acted = actions[action];
            const float chance = dot(alone, acted.chose);
            acted.told =
                each_class([&](int hand) { return hand < CLASSES ? seen[action][hand] / chance : 1; });
            Path& next = after[action];
            next.chance = path.chance * chance, next.told = times(path.told, acted.told);
            next.told_by_folds = action ? path.told_by_folds : times(path.told_by_folds, acted.told);
            next.folded = path.folded, next.opener = path.opener;
            next.acted = path.acted, next.acted[seat] = &acted, next.since[seat] = ONES;
        }
        const Row<RANKS> held = cards_held(normalised(times(SIZES, actions[0].chose)));
        // Folds compound: each leaves a smaller deck. The factor is exact to second order for folders who
        // never hold a rank, whose n hands leave it 48 / (48 − 2n) times as rich.
        for (int rank = 0; rank < RANKS; rank++)
            after[0].folded[rank] +=
                (held[rank] / SUITS - 2.f / CARDS) * (1 - 2.f * CARDS / 46 * path.folded[rank]);

        for (int hero = 0; hero < seat; hero++) {
            if (!path.acted[hero]) continue;
            // The hero knows their own cards, so their own action tells them nothing.
            const ByClass& own = path.acted[hero]->told;
            const auto by_hero =
                action_chances(each_class([&](int hand) { return holds[hand] / own[hand]; }), actions);
            for (int action = 0; action < 2; action++)
                after[action].since[hero] = times(path.since[hero], by_hero[action]);
        }
    }

    static ByClass range_of(int seat, const ByClass& told_by_folds, const Path& path) {
        return normalised(
            times(beside_a_hand(told_by_folds), path.acted[seat] ? path.acted[seat]->chose : ONES));
    }

    void end(int number, const Path& path) {
        const Ending& seats = game.endings[number];
        const Payoffs* payoffs = &game.payoffs[number * game.seats];
        const int count = seats[1] == NONE ? 1 : seats[2] == NONE ? 2 : 3;
        std::array<Contender, 3> in;
        std::array<const ByClass*, MAX_PLAYERS> values{};
        for (int at = 0; at < count && count > 1; at++) {
            in[at].range = range_of(seats[at], path.told_by_folds, path);
            in[at].payoffs = payoffs[seats[at]];
            values[seats[at]] = &in[at].value;
        }

        Row<ORDERS> orders{1};
        if (count == 2) orders = play_two(game.tables, path.folded, in[0], in[1]);
        if (count == 3) orders = play_three(path, in);
        for (int order = 0; order < ORDERS; order++)
            chances[number * ORDERS + order] = path.chance * orders[order];

        for (int seat = 0; seat < game.seats; seat++) {
            if (!path.acted[seat]) continue;
            float mean = 0;
            for (int order = 0; order < ORDERS; order++) mean += orders[order] * payoffs[seat][order];
            const ByClass paid = values[seat] ? *values[seat] : each_class([&](int) { return mean; });
            ByClass& value = path.acted[seat]->value;
            value = each_class([&](int hand) { return value[hand] + path.since[seat][hand] * paid[hand]; });
        }
    }

    Row<ORDERS> play_three(const Path& path, std::array<Contender, 3>& in) {
        if (!three_way) three_way.emplace(game.tables);
        if (path.opener == NONE) {  // nobody chose to be in
            three_way->begin(in[0].range);
            return three_way->play(path.folded, 1, in[0], in[1], in[2]);
        }
        if (!begun) three_way->begin(opening);
        begun = true;
        for (int hand = 0; hand < CLASSES; hand++) three_way_chance[hand] += path.since[path.opener][hand];
        return three_way->play(path.folded, static_cast<float>(path.chance / opening_chance), in[0], in[1],
                               in[2]);
    }

    const Game& game;
    const float* all_in;
    float *gains, *reach;
    double* chances;
    std::vector<Path> paths;  // the root, then two for each depth

    // About the first all-in, while the walk is below it.
    std::optional<ThreeWay> three_way;
    ByClass opening{}, three_way_chance{};
    double opening_chance = 1;
    bool begun = false;
};

}  // namespace

void Game::evaluate(const float* all_in, float* gains, float* reach, double* chances) const {
    Walk(*this, all_in, gains, reach, chances).run();
}

}  // namespace runout::push_fold
