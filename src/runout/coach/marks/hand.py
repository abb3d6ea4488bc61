"""One hand's marks, in the small form that is kept."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from runout.betting.action import Verb
from runout.betting.street import Street
from runout.cards import combo_index
from runout.coach.calculators import check_no_limit
from runout.coach.marks.chips import Conditions, action_of, all_in_total, in_blinds, is_tournament
from runout.coach.marks.postflop import StreetChange, weigh_after_the_flop
from runout.coach.marks.preflop import Preflop
from runout.coach.marks.seating import Seating
from runout.coach.marks.weighed import Unmarked, Weighed
from runout.coach.streets import DoesNotFit, StreetTurn, street_turns
from runout.engine import Effort
from runout.errors import InputError
from runout.history.hand import Hand
from runout.preflop.short_stacks.locks import Locks
from runout.tracker.hand.positions import hand_positions

# Raise this when a mark could come out differently, by a change here, to a solver or to a shipped table.
METHOD = 8

_BLOCKED = "the hero's cards block every hand that the solution gives the opponent here"


class Changes(NamedTuple):
    """What the player has changed in the solvers, to mark a hand again."""

    preflop_locks: Locks = None
    streets: Mapping[Street, StreetChange] = MappingProxyType({})


class Mark(NamedTuple):
    """One decision, in JSON's types. Amounts are big blinds."""

    step: int
    street: int
    pot: float
    to_call: float
    action: str
    raises: int  # the bets and raises before it on the street
    limpers: int
    behind: int  # the opponents who are still in
    against: str | None  # the position of the last player to bet or raise, on this street or before it
    has_lead: bool  # that player is the hero
    faces_all_in: bool
    unmarked: str | None = None
    best: str | None = None
    ev_lost: float | None = None
    mistake: bool = False
    frequency: float | None = None  # how often the solution takes the action, with these cards
    folds: float = 0.0  # how often it folds them
    bets: float = 0.0  # and how often it bets or raises
    approximate: str | None = None
    solved_with: str | None = None
    table: str | None = None
    for_prizes: bool = False
    all_in: float | None = None  # the least bet or raise that is all-in, for the hero or for all who can call
    excuse: str | None = None  # why it is no mistake, though its EV is clearly below the best

    @property
    def verb(self) -> Verb:
        return Verb(self.action.partition(" ")[0])

    @property
    def best_verb(self) -> Verb:
        return Verb((self.best or self.action).partition(" ")[0])

    @property
    def cost(self) -> float:
        """The EV lost, if it is beyond the method's error."""
        return self.ev_lost if self.mistake and self.ev_lost else 0.0


def combo_of(hand: Hand, player: int) -> int | None:
    cards = hand.cards[player]
    return combo_index(*cards) if cards and len(cards) == 2 else None


def weigh_hand(
    hand: Hand, hero: int, conditions: Conditions, effort: Effort, changes: Changes | None = None
) -> list[Weighed | Unmarked]:
    """Return every decision of the hero's, in order."""
    turns, changes = [*street_turns(hand)], changes or Changes()
    own = [turn for turn in turns if turn.player == hero]
    before = [turn for turn in turns if turn.event.street == Street.PREFLOP]
    decisions: list[Weighed | Unmarked] = []
    if not own:
        return decisions
    try:
        combo = _checked_combo(hand, hero)
        if not before:
            raise DoesNotFit("the hand had no betting before the flop, so the ranges are not known")
        preflop = Preflop(Seating(before, hero), conditions, changes.preflop_locks, effort)
        decisions += [
            _before_the_flop(preflop, at, turn, combo) for at, turn in enumerate(before) if turn in own
        ]
        if len(decisions) < len(own):
            later, ranges, rake = turns[len(before) :], preflop.ranges_at_the_flop(), conditions.rake
            decisions += weigh_after_the_flop(later, ranges, hero, combo, rake, changes.streets, effort)
    except InputError as error:
        if changes != Changes() and not isinstance(error, DoesNotFit):
            raise
        return decisions + [Unmarked(turn, str(error)) for turn in own[len(decisions) :]]
    return [
        each if isinstance(each, Unmarked) or each.is_known(combo) else Unmarked(each.turn, _BLOCKED)
        for each in decisions
    ]


def _checked_combo(hand: Hand, hero: int) -> int:
    check_no_limit(hand)
    if not hand.header.big_blind:
        raise DoesNotFit("the hand has no big blind")
    if (combo := combo_of(hand, hero)) is None:
        raise DoesNotFit("the history does not show the hero's cards")
    return combo


def _before_the_flop(preflop: Preflop, at: int, turn: StreetTurn, combo: int) -> Weighed | Unmarked:
    try:
        return preflop.weigh(at, combo)
    except DoesNotFit as reason:
        return Unmarked(turn, str(reason))


def mark_of(decision: Weighed | Unmarked) -> Mark:
    """Judge what the hero did."""
    turn, hand = decision.turn, decision.turn.hand
    bets = [event for event in hand.events[: turn.step] if event.action in (Verb.BET, Verb.RAISE)]
    aggressor = bets[-1].player if bets else None
    mark = Mark(
        step=turn.step,
        street=int(turn.event.street),
        pot=in_blinds(hand, turn.betting.total_pot),
        to_call=in_blinds(hand, turn.to_call),
        behind=len(turn.opponents),
        action=str(action_of(turn)),
        raises=turn.betting.raises,
        limpers=0 if bets else sum(event.action != Verb.FOLD for event in turn.earlier),
        against=None if aggressor is None else hand_positions(hand)[aggressor],
        has_lead=aggressor == turn.player,
        faces_all_in=turn.faces_bet and not turn.betting.can_raise(turn.player),
    )
    if isinstance(decision, Unmarked):
        return mark._replace(unmarked=decision.reason)
    combo, played = combo_of(hand, turn.player), decision.played
    assert combo is not None
    verdict = decision.verdict(combo)
    chances = [*zip(decision.actions, decision.strategy[:, decision.column(combo)].tolist(), strict=True)]
    stakes = ", for the prizes" if decision.for_prizes else ", in chips" if is_tournament(hand) else ""
    return mark._replace(
        best=mark.action if verdict.best == played else str(decision.actions[verdict.best]),
        ev_lost=round(verdict.losses[played], 3),
        mistake=not verdict.right[played],
        frequency=round(chances[played][1], 3),
        folds=round(sum(chance for action, chance in chances if action.verb == Verb.FOLD), 3),
        bets=round(sum(chance for action, chance in chances if action.is_aggressive), 3),
        approximate=decision.approximate,
        solved_with=decision.solved_with + stakes,
        table=decision.table,
        for_prizes=decision.for_prizes,
        all_in=all_in_total(turn),
        excuse=verdict.excuses[played],
    )


def mark_hand(hand: Hand, hero: int, conditions: Conditions, effort: Effort) -> list[Mark]:
    """Mark every decision of the hero's, in order."""
    return [mark_of(decision) for decision in weigh_hand(hand, hero, conditions, effort)]
