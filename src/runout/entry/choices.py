"""What the player can enter next, and the question that asks for it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from decimal import Decimal

from runout.betting.action import CALL, Action, Verb
from runout.entry.play import Play, passive_action
from runout.entry.result import NextStep, OtherSize
from runout.entry.sizes import usual_sizes
from runout.entry.table import Betting, written


def next_steps(play: Play) -> Iterator[NextStep]:
    """Yield only steps that fit."""
    if play.needs == "action":
        yield from _actions(play)
        yield from _skips(play)
    elif play.may_forget_board:
        yield NextStep("forget", "?", "I don't remember")
    elif play.needs == "winner":
        for seat in play.candidates:
            name = play.table.names[seat]
            yield NextStep("win", f"{name} wins", "I won" if seat == play.hero else f"{name} won")
        yield from _splits(play)


def _splits(play: Play) -> Iterator[NextStep]:
    """Between the hero and one opponent, or among everyone. Showing cards settles any other."""
    names, seats, hero = play.table.names, play.candidates, play.hero
    if len(seats) > 2 and hero in seats:
        for other in (names[seat] for seat in seats if seat != hero):
            yield NextStep("split", f"{names[hero]} and {other} split", f"Split with {other}")
    everyone = " and ".join(names[seat] for seat in seats)
    yield NextStep("split", f"{everyone} split", "Split pot" if len(seats) == 2 else "All split")


def _actions(play: Play) -> Iterator[NextStep]:
    betting, seat = play.betting, play.betting.to_act
    assert seat is not None
    name = play.table.names[seat]
    if call := betting.to_call():
        yield NextStep("fold", f"{name} fold", "Fold")
        yield NextStep(
            "call", f"{name} call", f"Call {written(call)}", "all-in" if call == betting.stacks[seat] else ""
        )
    else:
        yield NextStep("check", f"{name} check", "Check")
    if other := other_size(play):
        for size in usual_sizes(play):
            yield NextStep("size", f"{other.step} {written(size.to)}", written(size.to), size.note)
        if other.most == betting.most_raise():
            yield NextStep("all-in", f"{name} all-in", "All-in", written(other.most))


def other_size(play: Play) -> OtherSize | None:
    """Return the span of a bet or raise, if the player to act may make one."""
    betting, seat = play.betting, play.betting.to_act
    if play.needs != "action" or seat is None or not betting.can_raise():
        return None
    verb = str(betting.raise_to(0).verb)
    least, most = (Decimal(written(total)) for total in (betting.least_raise(), play.most_raise()))
    return OtherSize(verb, f"{play.table.names[seat]} {verb}", least, most)


def skips(play: Play, choose: Callable[[Betting], Action]) -> dict[int | None, list[tuple[int, Verb]]]:
    """Return, by seat, the actions that bring the turn there. Those under None end the street.

    `choose` gives each. They stop at the hero, whose every decision is marked and so must be entered.
    """
    ahead = play.betting.copy()
    passes: list[tuple[int, Verb]] = []
    found: dict[int | None, list[tuple[int, Verb]]] = {}
    while play.needs == "action" and (seat := ahead.to_act) not in (None, play.hero):
        assert seat is not None
        action = choose(ahead)
        ahead.act(action)
        passes.append((seat, action.verb))
        found[ahead.to_act] = passes.copy()
    return found


def skip_text(play: Play, passes: list[tuple[int, Verb]]) -> str:
    return ", ".join(f"{play.table.names[seat]} {verb}" for seat, verb in passes)


def _skips(play: Play) -> Iterator[NextStep]:
    """Everyone up to the hero does the same, where that saves a press."""
    if play.betting.to_call():
        ways = {"Folds": passive_action, "Calls" if play.betting.raises else "Limps": _staying_in}
    else:
        ways = {"Checks": passive_action}
    for deed, choose in ways.items():
        for until, passes in [*skips(play, choose).items()][-1:]:
            if len(passes) > 1:
                label = f"{deed} {'round' if until is None else 'to me'}"
                yield NextStep("skip", skip_text(play, passes), label)


def _staying_in(betting: Betting) -> Action:
    return CALL if betting.to_call() else passive_action(betting)


def prompt(play: Play) -> str:
    """Ask for what is needed, or give the result."""
    needs, seat, net = play.needs, play.betting.to_act, play.net
    if needs in ("seat", "cards"):
        return "Which seat is yours?" if needs == "seat" else "What are your cards?"
    if seat is not None:
        return "Your turn." if seat == play.hero else f"{play.table.names[seat]} to act."
    if needs == "board":
        return f"What is the {play.betting.street.next}?"
    if needs == "winner":
        if len(play.pots) == 1:
            return "Who won?"
        pot = f"{'side' if play.winners else 'main'} pot of {written(play.pots[len(play.winners)].amount)}"
        return f"Who won the {pot}?"
    return f"You {'won' if net > 0 else 'lost'} {written(abs(net))}." if net else "You broke even."
