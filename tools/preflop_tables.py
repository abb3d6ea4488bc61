"""Write the tables that come solved, in src/runout/preflop/raises/tables/.

Run `python tools/preflop_tables.py [NAME...]` from a checkout, after any change to the tree, the sizes or the
value of a flop. All of them take about three CPU minutes.

Beside its main tree, a table can hold the lines off it that real players take most: limps, cold calls and
multiway pots. They are added likeliest first.
"""

import heapq
import sys
from itertools import count

from runout.betting.action import CALL, CHECK, FOLD
from runout.engine import Effort
from runout.preflop.raises.shipped import FOLDER, ITERATIONS, SHIPPED, shipped_table, write_table
from runout.preflop.raises.solving import solve_game

# How many branches a table gets. Any other is solved when it is first asked for.
BRANCHES = {"6max-100": 175, "heads-up-100": 30}
RAREST = 1e-5
EFFORT = Effort(threads=1)


def how_often(decision, action):
    """Guess how often a real player takes an action: partly as the solution does, and partly loosely."""
    solved = decision.frequencies[decision.actions.index(action)] if action in decision.actions else 0
    if action == CALL:
        loose = (
            0.4
            if decision.seat in decision.moment.entered
            else (0.12, 0.15, 0.04)[min(decision.state.raises, 2)]
        )
    else:
        loose = 0.7 if action in (FOLD, CHECK) else 0.01
    return (solved + loose) / 2


def add_branches(table, wanted):
    order = count()
    waiting = [(-1.0, next(order), table.root, None)]
    while waiting and len(table.branches) <= wanted:
        chance, _, decision, action = heapq.heappop(waiting)
        if action:
            decision = decision.after(action, EFFORT)
        if decision.seat is not None and -chance > RAREST:
            for action in dict.fromkeys([*decision.actions, *([CALL] if decision.state.to_call() else [])]):
                heapq.heappush(waiting, (chance * how_often(decision, action), next(order), decision, action))


def main(names):
    for name in names:
        path = FOLDER / f"{name}.npz"
        main_tree, summary = solve_game(SHIPPED[name], EFFORT, ITERATIONS)
        write_table(path, summary, {(): main_tree})
        table = shipped_table(name)  # so that branches start from the rounded ranges that users get
        add_branches(table, BRANCHES.get(name, 0))
        write_table(path, table.summary, table.branches)
        print(f"{name}: {len(table.branches)} branches, {path.stat().st_size:,} bytes", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or SHIPPED)
