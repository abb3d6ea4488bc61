"""A line: the actions and cards that lead to a node, as in "check, bet 660, call, 7h"."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from runout.cards import CARD_NAMES, is_card, read_cards, tidy
from runout.engine.solving import END
from runout.errors import InputError, quote
from runout.reading.amounts import Reader, plain
from runout.solver.sizes import MOST_SIZES, STREETS, Sizes
from runout.solver.tree import Branch, Tree

LineText: TypeAlias = str | Sequence[str] | None

_LONGEST_LINE = 4000
_NEAR = 1.3  # sizes within this factor play much alike
_VERBS = {verb[0]: verb for verb in ("fold", "call", "bet", "raise")} | {"x": "check"}
_VERBS |= {verb + ending: verb for verb in _VERBS.values() for ending in ("", "s")}
_VERBS |= dict.fromkeys(("allin", "jam", "shove"), "all-in")
_ACTION = re.compile(r"([a-z]+)(?: to\b)? ?(.*?)(?: \(?allin\)?)?")
# A comma between digits is part of a number, unless a card follows.
_BREAK = re.compile(r"[;>\n]|(?<![0-9]),|,(?![0-9])|,(?=[0-9]{1,2}[cdhs]\b)")
_NEW_STEP = re.compile(rf" (?=(?:{'|'.join(word for word in _VERBS if word not in ('x', 'allin'))})\b)")


class Stop(NamedTuple):
    """A node on one board. `dealt` are the cards that have come since the start."""

    node: Branch
    dealt: tuple[int, ...] = ()
    name: str = ""  # of the step that leads here


def action_names(node: Branch) -> list[str]:
    """Name each action, with as many decimals as tell the sizes apart."""
    sized = [child.amount for child in node.children if child.choice]
    digits = next(
        (
            n
            for n in range(2, 12)
            if len({round(size, n) for size in sized if size * 10**n >= 10}) == len(sized)
        ),
        24,
    )
    return [
        f"{child.verb} {plain(round(child.amount, digits))}" if child.choice else child.verb
        for child in node.children
    ]


def split_line(line: object, field: str) -> list[str]:
    """Return the steps of a line, each still as typed."""
    parts = [line] if isinstance(line, str) else [] if line is None else line
    if not isinstance(parts, list | tuple) or not all(isinstance(part, str) for part in parts):
        raise InputError(f"{field}: write steps as text, as in 'check, bet 50%', not {quote(line)}", field)
    if len(text := ";".join(parts)) > _LONGEST_LINE:
        raise InputError(f"{field}: {len(text):,} characters is too long for a line", field)
    words = re.sub(r"all[- ]in", "allin", tidy(text).lower())
    steps = []
    for part in _BREAK.split(words):
        spaced = " ".join(f";{word};" if is_card(word) else word for word in part.split())
        steps += [step.strip() for piece in spaced.split(";") for step in _NEW_STEP.split(piece)]
    return [step for step in steps if step]


def follow(
    tree: Tree, board: Sequence[int], steps: Iterable[str], field: str, so_far: Sequence[Stop] = ()
) -> list[Stop]:
    """Return every stop on a line, from the start. `steps` are from `split_line`."""
    path = [*so_far] or [Stop(tree.nodes[0])]
    for step in steps:
        try:
            path.append(_next_stop(tree, board, path[-1], step))
        except InputError as error:
            raise InputError(f"{field}: {where(path)}, {error}", field) from None
    return path


def where(path: Sequence[Stop]) -> str:
    """Say how a line has gone."""
    return f"after {', '.join(stop.name for stop in path[1:])}" if path[1:] else "at the start"


def _next_stop(tree: Tree, board: Sequence[int], stop: Stop, step: str) -> Stop:
    node, dealt, _ = stop
    if node.acts:
        actions = matching_actions(tree, node, step)
        if len(actions) > 1:
            names = " or ".join(action_names(node)[action] for action in actions)
            raise InputError(f"{quote(step)} could be {names}")
        return Stop(node.children[actions[0]], dealt, action_names(node)[actions[0]])
    if node.turn != END or not node.children:
        raise InputError(f"the hand is over, so {quote(step)} cannot follow")
    if not is_card(step):
        raise InputError(f"the {STREETS[node.street + 1]} comes; name a card, not {quote(step)}")
    [card] = read_cards(step, "the card")
    if card in (*board, *dealt):
        raise InputError(f"{CARD_NAMES[card]} is already on the board")
    return Stop(node.children[0], (*dealt, card), CARD_NAMES[card])


def matching_actions(tree: Tree, node: Branch, step: str) -> list[int]:
    """Return the actions that a step such as "bet", "bet 660", "raise 3x" or "allin" names: at least one."""
    names = action_names(node)
    verb, size = _verb_and_size(step)
    found = [
        action
        for action, child in enumerate(node.children)
        if child.verb == verb or (verb == "all-in" and child.choice and max(child.put) == tree.stack)
    ]
    if step in names:
        found = [names.index(step)]
    elif size and found:
        faced = max(node.put) - node.before
        left = tree.stack - node.before
        # Over a bet, a share is of the pot after calling, in which `faced` counts twice.
        amount = Reader().amount(size, "the size", pot=tree.pot + 2 * node.before, facing=faced, stack=left)
        if re.search("[%x/]|pot", size):
            amount = min(amount, left)
        found = [action for action in found if abs(node.children[action].amount - amount) <= 0.005 * amount]
    if not found:
        raise InputError(f"there is no {quote(step)}; choose from {', '.join(names)}")
    return found


def _verb_and_size(step: str) -> tuple[str | None, str]:
    match = _ACTION.fullmatch(step)
    return (_VERBS.get(match[1]), match[2]) if match else (None, "")


def with_sizes_of(played: object, sizes: Sizes, street: int, pot: float) -> Sizes:
    """Add the bet and raises that were really made on the first street. Each replaces any size near it."""
    tables = {"bet": [[*own] for own in sizes.bets], "raise": [[*own] for own in sizes.raises]}
    faced, raises = 0.0, 0
    for turn, step in enumerate(split_line(played, "played")):
        verb, size = _verb_and_size(step)
        if verb == "check" and not turn:
            continue
        if verb != ("raise" if faced else "bet") or not size:
            raise InputError(
                f"played: cannot use {quote(step)}; give this street's action so far, as in 'check, bet 40'",
                "played",
            )
        amount = Reader().amount(size, "played", pot=pot, facing=faced, positive=True)
        added = float(f"{amount / (faced or pot):.4g}")
        own = tables[verb][street]
        others = [other for other in own[turn % 2] if not added / _NEAR < other < added * _NEAR]
        own[turn % 2] = tuple(sorted([*others[: MOST_SIZES - 1], added]))
        faced, raises = amount, raises + (verb == "raise")
    return Sizes(
        tuple(map(tuple, tables["bet"])),
        tuple(map(tuple, tables["raise"])),
        sizes.all_in,
        None if sizes.most_raises is None else max(sizes.most_raises, raises),
    )
