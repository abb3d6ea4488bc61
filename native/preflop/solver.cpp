#include "preflop/solver.h"

#include <cmath>
#include <deque>

#include "core/cpu.h"
#include "preflop/branches.h"

namespace runout::preflop {
namespace {

// Lines less likely than these are skipped, or get the rough value of a showdown.
constexpr double RAREST_MEASURED = 1e-8, RAREST_CLOSE = 1e-5;
constexpr int TASKS = 32, SMALLEST_TASK = 64;  // in nodes

// Rare lines are worth learning only once the common ones have settled.
double rarest_learnt(int iterations) {
    const double age = std::max(iterations, 20);
    return std::max(0.007 / (age * age), 2e-7);
}

ByClass all(float value) {
    return each_class([&](int) { return value; });
}

class Frames {
  public:
    Frame& at(size_t depth) {
        if (depth >= frames.size()) frames.resize(depth + 1);
        return frames[depth];
    }

  private:
    std::deque<Frame> frames;
};

// A part of the tree for one thread, with a copy of the line that leads to it.
struct Task {
    Task(int node, const Line& from) : node(node), line(from), likelier(*from.likelier) {
        line.likelier = &likelier;
        for (int seat = 0; seat < MOST_SEATS && from.seats[seat]; seat++)
            seats[seat] = *from.seats[seat], line.seats[seat] = &seats[seat];
    }
    Task(const Task&) = delete;

    int node;
    Line line;
    ByClass likelier, value;
    std::array<Seat, MOST_SEATS> seats;
};

}  // namespace

// One seat's value with each class, given that it holds the class and the line has happened. A walk either
// learns from the current strategies, or measures the average ones.
//
// With threads, the top of the tree is walked twice: to list the tasks below it, and to take in their values.
// Every number is worked out as one thread would, so threads change no digit.
class Walk {
  public:
    Walk(Solver& solver, int hero, const Report* report, ThreadPool& pool, std::vector<Frames>& frames)
        : losses(report ? solver.tree.nodes.size() : 0),
          solver(solver),
          tree(solver.tree),
          hero(hero),
          report(report),
          pool(pool),
          frames(frames),
          task_size(std::max(solver.size[0] / TASKS, SMALLEST_TASK)),
          rarest(report ? RAREST_MEASURED : rarest_learnt(solver.iterations)),
          gains_kept(static_cast<float>((solver.iterations + 1.0) / (solver.iterations + 2))) {}

    ByClass run() {
        ByClass likelier;
        const Line line = solver.root_line(hero, likelier);
        if (pool.size() == 1) return value(0, line, {WHOLE, frames[0], 0});
        value(0, line, {LISTING, frames[0], 0});
        pool.run(tasks.size(), [&](size_t at, int worker) {
            tasks[at].value = value(tasks[at].node, tasks[at].line, {WHOLE, frames[worker], 0});
        });
        return value(0, line, {MERGING, frames[0], 0});
    }

    std::vector<float> losses;  // by node, when measuring: what the average strategy loses there, in all

  private:
    enum Stage { WHOLE, LISTING, MERGING };
    struct Place {
        Stage stage;
        Frames& frames;
        size_t depth;

        Place deeper() const { return {stage, frames, depth + 1}; }
    };

    ByClass value(int number, const Line& line, const Place& place) {
        const Node& node = tree.nodes[number];
        const bool decides = solver.to_act[number] >> hero & 1;
        if (!decides && !(solver.at_stake[number] >> hero & 1))
            return all(tree.sure[solver.an_ending[number] * tree.seats + hero]);
        if (node.seat == NOBODY) return place.stage == LISTING ? ONES : end(number, line);
        if (place.stage != WHOLE && solver.size[number] <= task_size) {
            if (place.stage == MERGING) return tasks[merged++].value;
            tasks.emplace_back(number, line);
            return ONES;
        }
        if (solver.size[number] > SMALLEST_TASK) pool.check_in();
        return node.seat == hero ? choose(number, line, place) : watch(number, line, place);
    }

    ByClass watch(int number, const Line& line, const Place& place) {
        const Node& node = tree.nodes[number];
        Frame& frame = place.frames.at(place.depth);
        vectorised([&] {
            if (report)
                solver.strategies.average(number, frame.strategy);
            else
                solver.strategies.current(number, frame.strategy);
            frame.branches.split(line, node, frame.strategy, rarest);
        });
        for (const auto& branch : frame.branches)
            frame.values[branch.action] = value(node.first + branch.action, branch.line, place.deeper());
        return vectorised([&] {
            ByClass sum{};
            for (const auto& branch : frame.branches)
                Strategies::add(sum, branch.chance, frame.values[branch.action]);
            return sum;
        });
    }

    ByClass choose(int number, const Line& line, const Place& place) {
        const Node& node = tree.nodes[number];
        Frame& frame = place.frames.at(place.depth);
        Line next = line;
        if (report) vectorised([&] { solver.strategies.average(number, frame.strategy); });
        for (int action = 0; action < node.count; action++) {
            if (report) {
                const ByClass &reach = line.seats[hero]->reach, &taken = frame.strategy[action];
                frame.own.reach = each_class([&](int hand) { return reach[hand] * taken[hand]; });
                next.seats[hero] = &frame.own;
            }
            frame.values[action] = value(node.first + action, next, place.deeper());
        }
        if (place.stage == LISTING) return ONES;
        return vectorised([&] {
            if (report) return measure(number, line, frame);
            // Weighed by its full chance, a line that the others have left would hardly learn any more.
            const auto weight = static_cast<float>(std::sqrt(line.chance));
            return solver.strategies.learn(number, frame.values, weight, gains_kept);
        });
    }

    ByClass measure(int number, const Line& line, const Frame& frame) {
        const ByClass best = solver.strategies.best(number, frame.values);
        ByClass played{};
        for (int action = 0; action < tree.nodes[number].count; action++) {
            Strategies::add(played, frame.strategy[action], frame.values[action]);
            if (report->rows[number] < 0) continue;
            const size_t row = static_cast<size_t>(report->rows[number] + action) * CLASSES;
            std::copy_n(frame.strategy[action].begin(), CLASSES, report->strategy + row);
            std::copy_n(frame.values[action].begin(), CLASSES, report->ev + row);
        }
        const ByClass lost = each_class([&](int hand) { return best[hand] - played[hand]; });
        losses[number] = static_cast<float>(line.chance) * dot(line.holds(hero, *line.likelier), lost);
        return best;
    }

    ByClass end(int number, const Line& line) {
        const int ending = tree.nodes[number].first;
        const auto valued = [&](bool closely) {
            return vectorised([&] { return payoff(ending, line, closely); });
        };
        if (solver.always_close) return valued(true);
        if (line.chance < RAREST_CLOSE || !tree.has_showdown(ending)) return valued(false);
        if (report) return valued(true);
        const ByClass rough = valued(false);
        if (solver.iterations < Refinements::FIRST_ITERATION) return rough;
        if (const ByClass* added = solver.refinements.recall(number, hero, solver.iterations))
            return each_class([&](int hand) { return rough[hand] + (*added)[hand]; });
        const ByClass close = valued(true);
        solver.refinements.keep(number, hero, solver.iterations,
                                each_class([&](int hand) { return close[hand] - rough[hand]; }));
        return close;
    }

    ByClass payoff(int ending, const Line& line, bool closely) const {
        float sure = tree.sure[ending * tree.seats + hero];
        ByClass won{};
        for (int at = tree.first_contest[ending]; at < tree.first_contest[ending + 1]; at++) {
            const Contest& contest = tree.contests[at];
            Contest rivals{contest.matchup, 0, {}, 0};
            std::array<float, MOST_SEATS> if_they_win{};
            int place = NOBODY;
            for (int member = 0; member < contest.count; member++) {
                if (contest.seats[member] == hero) {
                    place = member;
                    continue;
                }
                if_they_win[rivals.count] = tree.prize(contest, member, hero);
                rivals.seats[rivals.count++] = contest.seats[member];
            }
            // With prizes or bounties, it matters which of the others wins.
            float otherwise = if_they_win[0];
            if (std::count(&if_they_win[0], &if_they_win[0] + rivals.count, otherwise) < rivals.count) {
                const auto shares = solver.matchups.mean_shares(rivals, line, false);
                otherwise = 0;
                for (int rival = 0; rival < rivals.count; rival++)
                    otherwise += shares[rival] * if_they_win[rival];
            }
            sure += otherwise;
            if (place == NOBODY) continue;
            const float more = tree.prize(contest, place, hero) - otherwise;
            const ByClass share = solver.matchups.share(contest, place, line, closely);
            won = each_class([&](int hand) { return won[hand] + more * share[hand]; });
        }
        return each_class([&](int hand) { return sure + won[hand]; });
    }

    Solver& solver;
    const Tree& tree;
    const int hero;
    const Report* report;
    ThreadPool& pool;
    std::vector<Frames>& frames;  // by worker
    const int task_size;
    const double rarest;
    const float gains_kept;
    std::deque<Task> tasks;
    size_t merged = 0;
};

// The chance of every node, and each seat's payoff, as an onlooker sees them. Every chance is shared out in
// full, so the payoffs sum as those of the endings do.
class Survey {
  public:
    Survey(const Solver& solver, double* chances, double* payoffs, ThreadPool& pool)
        : solver(solver), tree(solver.tree), chances(chances), payoffs(payoffs), pool(pool) {}

    void visit(int number, const Line& line, size_t depth) {
        const Node& node = tree.nodes[number];
        chances[number] = line.chance;
        if (node.seat == NOBODY) return vectorised([&] { pay(node.first, line); });
        if (solver.size[number] > SMALLEST_TASK) pool.check_in();
        Frame& frame = frames.at(depth);
        vectorised([&] {
            solver.strategies.average(number, frame.strategy);
            frame.branches.split(line, node, frame.strategy, RAREST_MEASURED);
        });
        for (const auto& branch : frame.branches) visit(node.first + branch.action, branch.line, depth + 1);
    }

  private:
    void pay(int ending, const Line& line) {
        for (int seat = 0; seat < tree.seats; seat++)
            payoffs[seat] += line.chance * tree.sure[ending * tree.seats + seat];
        for (int at = tree.first_contest[ending]; at < tree.first_contest[ending + 1]; at++) {
            const Contest& contest = tree.contests[at];
            const auto shares = solver.matchups.mean_shares(contest, line, line.chance >= RAREST_CLOSE);
            for (int winner = 0; winner < contest.count; winner++)
                for (int seat = 0; seat < tree.seats; seat++)
                    payoffs[seat] += line.chance * shares[winner] * tree.prize(contest, winner, seat);
        }
    }

    const Solver& solver;
    const Tree& tree;
    double *chances, *payoffs;
    ThreadPool& pool;
    Frames frames;
};

Solver::Solver(const Matchups& matchups, Tree made, bool always_close)
    : tree(std::move(made)),
      strategies(tree),
      matchups(matchups),
      always_close(always_close),
      refinements(tree),
      at_stake(tree.nodes.size()),
      to_act(tree.nodes.size()),
      an_ending(tree.nodes.size()),
      size(tree.nodes.size(), 1) {
    start.fill({ONES, ONES});
    for (size_t number = tree.nodes.size(); number--;) {
        const Node& node = tree.nodes[number];
        if (node.seat == NOBODY) {
            an_ending[number] = node.first;
            for (int at = tree.first_contest[node.first]; at < tree.first_contest[node.first + 1]; at++)
                for (int winner = 0; winner < tree.contests[at].count; winner++)
                    for (int seat = 0; seat < tree.seats; seat++)
                        if (tree.prize(tree.contests[at], winner, seat) != 0) at_stake[number] |= 1 << seat;
            continue;
        }
        an_ending[number] = an_ending[node.first];
        to_act[number] = 1 << node.seat;
        for (int child = node.first; child < node.first + node.count; child++) {
            at_stake[number] |= at_stake[child], to_act[number] |= to_act[child], size[number] += size[child];
            for (int seat = 0; seat < tree.seats; seat++)
                if (tree.sure[an_ending[child] * tree.seats + seat] !=
                    tree.sure[an_ending[number] * tree.seats + seat])
                    at_stake[number] |= 1 << seat;
        }
    }
}

void Solver::set_ranges(const float* reach) {
    refinements.forget();
    for (int seat = 0; seat < tree.seats; seat++) {
        start[seat].has_equity = false;
        ByClass& own = start[seat].reach = {};
        std::copy_n(reach + seat * CLASSES, CLASSES, own.begin());
        const ByClass range = each_class([&](int hand) { return SIZES[hand] * own[hand]; });
        start[seat].likelier = left_beside(push_fold::normalised(range), 1);
    }
}

Line Solver::root_line(int hero, ByClass& likelier) const {
    Line line{hero, 1, {}, &likelier};
    likelier = ONES;
    for (int seat = 0; seat < tree.seats; seat++) {
        line.seats[seat] = &start[seat];
        if (seat != hero)
            likelier = each_class([&](int hand) { return likelier[hand] * start[seat].likelier[hand]; });
    }
    return line;
}

// This goes wherever the seat's own play leads, even down lines that the others have stopped taking.
void Solver::add_to_average(int seat, int number, const ByClass& weights) {
    const Node& node = tree.nodes[number];
    if (node.seat != seat) {
        for (int child = node.first; child < node.first + node.count; child++)
            if (to_act[child] >> seat & 1) add_to_average(seat, child, weights);
        return;
    }
    ByAction taken;
    uint32_t goes_on = 0;
    vectorised([&] {
        strategies.current(number, taken);
        for (int action = 0; action < node.count; action++) {
            taken[action] = each_class([&](int hand) { return taken[action][hand] * weights[hand]; });
            strategies.add_to_average(node.first + action, taken[action]);
            if (to_act[node.first + action] >> seat & 1 && dot(taken[action], SIZES) > 0)
                goes_on |= 1 << action;
        }
    });
    for (int action = 0; action < node.count; action++)
        if (goes_on >> action & 1) add_to_average(seat, node.first + action, taken[action]);
}

void Solver::iterate(int count, ThreadPool& pool) {
    std::vector<Frames> frames(pool.size());
    for (; count > 0; count--, iterations++) {
        for (int seat = 0; seat < tree.seats; seat++)
            if (to_act[0] >> seat & 1) Walk(*this, seat, nullptr, pool, frames).run();
        // Neighbouring iterations are so alike that every other one will do for the average.
        const auto done = static_cast<float>(iterations + 1), weight = done * done * done * done;
        if (iterations % 2)
            pool.run(tree.seats, [&](size_t seat, int) {
                if (to_act[0] >> seat & 1) add_to_average(static_cast<int>(seat), 0, all(weight));
            });
        pool.check_in();
    }
}

Measurement Solver::measure(int seat, const Report& report, ThreadPool& pool) {
    std::vector<Frames> frames(pool.size());
    Walk walk(*this, seat, &report, pool, frames);
    Measurement found{walk.run(), 0};
    for (float loss : walk.losses) found.gain += loss;
    ByClass likelier;
    const Line line = root_line(seat, likelier);
    found.gain /= dot(line.holds(seat, likelier), ONES);
    return found;
}

void Solver::survey(double* node_chances, double* seat_payoffs, ThreadPool& pool) const {
    std::fill_n(node_chances, tree.nodes.size(), 0), std::fill_n(seat_payoffs, tree.seats, 0);
    ByClass likelier;
    Survey(*this, node_chances, seat_payoffs, pool).visit(0, root_line(NOBODY, likelier), 0);
}

}  // namespace runout::preflop
