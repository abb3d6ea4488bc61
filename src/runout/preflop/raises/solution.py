"""`solve_preflop`, and what it returns."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass

from runout.betting.action import Action
from runout.betting.positions import positions
from runout.betting.rake import Rake, read_rake
from runout.display import Block, Cell, Heading, Note, Result, Table
from runout.display.working import chips
from runout.engine import Cancel, Effort, Progress, read_effort
from runout.engine.effort import read_choice
from runout.engine.preflop import MOST_SEATS
from runout.errors import InputError
from runout.preflop.raises.choices import SeatsText, SizesText, read_limpers, read_locks, read_sizes
from runout.preflop.raises.game import PreflopGame, Sizes
from runout.preflop.raises.kept import solved
from runout.preflop.raises.lines import LineText, follow, read_steps
from runout.preflop.raises.menu import check_sizes
from runout.preflop.raises.node import PreflopNode, describe, walk
from runout.preflop.raises.shipped import SHIPPED
from runout.preflop.raises.solved import SolvedTable
from runout.preflop.raises.solving import MBB
from runout.preflop.raises.tree import Moment
from runout.preflop.raises.wording import assumptions, table_title
from runout.preflop.short_stacks.locks import Locks
from runout.preflop.table_text import read_table
from runout.reading.amounts import Amount, Amounts, Reader, given, plain
from runout.reading.lists import read_list
from runout.tournament.field import MOST_STACKS

DEEPEST = 250  # big blinds that two seats can put in
_LARGEST_STACK = 100_000  # big blinds; past this, single precision loses the blinds


@dataclass(frozen=True, slots=True, repr=False, kw_only=True, eq=False)
class PreflopSolution(Result):
    """A solved table. Worth is in `unit`; seats run from under the gun to the big blind."""

    table: str | None  # its name, if it came solved
    title: str
    stacks: tuple[float, ...]
    positions: tuple[str, ...]
    blinds: tuple[float, float]
    ante: float
    big_blind_ante: float
    straddle: float
    rake: float
    rake_cap: float | None
    payouts: tuple[float, ...]
    bounties: tuple[float, ...]
    unit: str  # "chips" or "prize money"
    big_blind_worth: float
    ev: tuple[float, ...]  # each seat's worth after the hand
    rake_paid: float  # in a hand, on average
    best_response_gains: tuple[float, ...]  # what each seat gains by changing its own play, locks apart
    exploitability: float  # the most that any seat gains so
    summed_gain_mbb: float  # all the seats' gains, in thousandths of a big blind
    iterations: int
    tree_nodes: int
    exact: bool  # never: a flop's value is a model
    node: PreflopNode  # at the line that was asked for
    conclusion: str
    assumptions: str
    notices: tuple[str, ...]

    def at(self, *steps: str | Action) -> PreflopNode:
        """Return the node that these steps lead to, from the start of the hand. Any legal line has one."""
        effort = self.node._effort
        return describe(walk(self.node._decision.table.root, steps, effort), effort)

    def _tables(self) -> dict[str, Iterable[object]]:
        seats = zip(self.positions, self.stacks, self.ev, strict=True)
        rows = [{"position": name, "stack": stack, "ev": ev} for name, stack, ev in seats]
        return {**self.node._tables(), "seats": rows}

    def _columns(self, table: str) -> Iterable[str]:
        return self.node._columns(table)

    def _view(self) -> list[Block]:
        digits = min(max(2 - math.floor(math.log10(self.big_blind_worth)), 0), 8)
        rows: list[list[Cell]] = [
            ["Stack", *map(chips, self.stacks)],
            ["Worth after", *(f"{worth:,.{digits}f}" for worth in self.ev)],
        ]
        seats = [] if self.node.line else [Table(("", *self.positions), rows, "l" + "r" * len(self.ev))]
        return [
            Heading(self.title),
            *seats,
            *self.node._view(),
            Note(f"{self.conclusion} {self.assumptions}"),
        ]


def solve_preflop(
    *,
    stacks: Amounts = None,
    seats: Amount = None,
    table: str | None = None,
    blinds: Amounts = None,
    ante: Amount = None,
    big_blind_ante: Amount = None,
    straddle: Amount = None,
    rake: Amount = None,
    rake_cap: Amount = None,
    payouts: Amounts = None,
    prize_pool: Amount = None,
    players_left: Amount = None,
    average_stack: Amount = None,
    bounties: Amounts = None,
    average_bounty: Amount = None,
    progressive: bool = False,
    opens: SizesText = None,
    three_bets: SizesText = None,
    four_bets: SizesText = None,
    limpers: SeatsText = None,
    lock: Locks = None,
    played: LineText = None,
    line: LineText = None,
    threads: int | str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> PreflopSolution:
    """Solve play before the flop for 2 to 9 seats, with limps, calls and raises.

    `stacks` run from under the gun to the big blind, before anything is posted; blinds are 0.5 and 1 unless
    given. Or name a `table` that comes solved. The sizes, limps and calls of the line `played` are put into
    the tree. `line` chooses the node that the result shows, and `at` gives any other.

    >>> button = solve_preflop(table="6max-100").at("fold", "fold", "fold")
    >>> button.position, button.actions, button.strategy["AKs"], button.strategy["72o"]
    ('BTN', ('fold', 'raise 2.5'), (0.0, 1.0), (1.0, 0.0))
    """
    read, effort = Reader(), read_effort(threads=threads, progress=progress, cancel=cancel)
    if given(table):
        own = {
            "stacks": stacks,
            "seats": seats,
            "blinds": blinds,
            "ante": ante,
            "big_blind_ante": big_blind_ante,
        }
        for name, value in (own | {"rake": rake, "rake_cap": rake_cap}).items():
            if given(value):
                raise InputError(
                    f"{name.replace('_', ' ')}: a named table has its own; give one or the other", name
                )
        named = SHIPPED[read_choice(table, "table", tuple(SHIPPED))]
        small, big, ante, big_blind_ante = named.table.blinds
        seated, blinds, house = named.stacks, (small, big), named.rake
    else:
        seated, house = _read_stacks(read, stacks, seats), read_rake(read, rake, rake_cap)
    prizes = payouts, prize_pool, players_left, average_stack
    posted = read_table(
        read, seated, (blinds, ante, big_blind_ante), prizes, (bounties, average_bounty, progressive)
    )
    names = positions(len(seated))
    straddled = read.amount(straddle, "straddle") if given(straddle) else 0.0
    sizes = Sizes(
        read_sizes(read, opens, "opens", names),
        read_sizes(read, three_bets, "three_bets", names),
        read_sizes(read, four_bets, "four_bets", names),
        read_limpers(limpers, names),
    )
    locks = read_locks(read, lock, names, int(straddled > 0))
    game = PreflopGame(posted, straddled, house if house.rate else Rake(), sizes, locks)
    if game.rake.rate and not game.for_chips:
        read.note("The rake is left out, since pots are not raked where there are payouts or bounties.")
        game = game._replace(rake=Rake())
    _check_game(game)
    start = Moment(game.new_hand())
    game = game._replace(played=follow(game, start, read_steps(played, "played"), "played").line)
    steps = read_steps(line, "line")
    if all(step.size or step.verb != "raise" for step in steps):  # it can be judged before the wait
        follow(game, start, steps, "line")
    return describe_table(solved(game, effort), line, effort, read.notices)


def _read_stacks(read: Reader, stacks: Amounts, seats: Amount) -> tuple[float, ...]:
    if not given(stacks):
        raise InputError(f"stacks: missing; give them, or name a table: {', '.join(SHIPPED)}", "stacks")
    typed = read_list(
        read, [stacks] if isinstance(stacks, int | float) else stacks, "stacks", most=MOST_STACKS
    )
    if given(seats):
        count = read.whole(seats, "seats", 2, MOST_SEATS)
        if len(typed) not in (1, count):
            raise InputError(
                f"stacks: give one for all {count} seats or one for each, not {len(typed):,}", "stacks"
            )
        typed = [*typed] * (count // len(typed))
    if not 2 <= len(typed) <= MOST_SEATS:
        hint = "; for equal stacks, give the number of seats" if len(typed) == 1 else ""
        raise InputError(
            f"stacks: a table has 2 to {MOST_SEATS} seats here, not {len(typed):,}{hint}", "stacks"
        )
    return tuple(
        read.amount(item, f"stacks.{seat}", place=f"stack {seat + 1}", positive=True)
        for seat, item in enumerate(typed)
    )


def _check_game(game: PreflopGame) -> None:
    *_, second, largest = sorted(game.stacks)
    if second > DEEPEST * game.big_blind or largest > _LARGEST_STACK * game.big_blind:
        raise InputError(
            f"stacks: over {DEEPEST} big blinds is too deep to solve; give the blinds in chips too",
            "stacks",
        )
    if game.straddle and len(game.stacks) == 2:
        raise InputError("straddle: heads-up, both seats post blinds, so nobody can straddle", "straddle")
    if 0 < game.straddle < 2 * game.big_blind:
        raise InputError(
            f"straddle: the least is {plain(2 * game.big_blind)}, twice the big blind", "straddle"
        )
    check_sizes(game)


def describe_table(
    table: SolvedTable, line: LineText, effort: Effort, notices: Iterable[str] = ()
) -> PreflopSolution:
    """Write out a solved table, and its node at a line."""
    game, summary = table.game, table.summary
    blinds, unit = game.table.blinds, game.table.big_blind_worth
    node = describe(walk(table.root, line, effort), effort)
    effort.report(1.0)
    most = max(summary.gains)
    who = "The locks apart, no seat" if game.locks else "No seat"
    return PreflopSolution(
        table=table.name,
        title=table_title(game),
        stacks=game.stacks,
        positions=game.positions,
        blinds=(blinds.small, blinds.big),
        ante=blinds.ante,
        big_blind_ante=blinds.big_blind_ante,
        straddle=game.straddle,
        rake=game.rake.rate,
        rake_cap=game.rake.cap if math.isfinite(game.rake.cap) else None,
        payouts=game.table.field.prizes,
        bounties=game.table.bounties.amounts,
        unit="prize money" if game.table.field.prizes else "chips",
        big_blind_worth=unit,
        ev=summary.ev,
        rake_paid=max(math.fsum(game.stacks) - math.fsum(summary.ev), 0.0) if game.rake.rate else 0.0,
        best_response_gains=tuple(gain * unit for gain in summary.gains),
        exploitability=most * unit,
        summed_gain_mbb=sum(summary.gains) / MBB,
        iterations=summary.iterations,
        tree_nodes=summary.nodes,
        exact=False,
        node=node,
        conclusion=f"{who} gains more than {max(most / MBB, 0.01):,.2f} mbb a hand by changing its own play.",
        assumptions=assumptions(game),
        notices=(*notices, *node.notices),
    )
