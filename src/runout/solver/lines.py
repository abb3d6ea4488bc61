"""A line: the actions and cards that lead to a node, as in "check, bet 660, call, 7h"."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from runout.betting.action import AGGRESSIVE, CHOICES, Action, Verb
from runout.cards import CARD_NAMES, is_card, read_cards, tidy
from runout.errors import InputError, quote
from runout.reading.amounts import Reader, is_all_in, plain
from runout.solver.sizes import ALL_IN, Size, Unit
from runout.solver.tree import TreeNode

LineText: TypeAlias = str | Sequence[str | Action] | None

_LONGEST_LINE = 4000
_ROUNDING = 0.005  # a size that is typed may be off by this share of itself
_VERBS = {verb[0]: verb for verb in (Verb.FOLD, Verb.CALL, Verb.BET, Verb.RAISE)} | {"x": Verb.CHECK}
_VERBS |= {verb + ending: verb for verb in CHOICES for ending in ("", "s")}
_SHOVES = ("allin", "jam", "shove")
_ACTION = re.compile(r"([a-z]+)(?: to\b)? ?(.*?)(?: allin| \([^()]*\))?")
# A comma between digits is part of a number, unless a card follows.
_BREAK = re.compile(r"[;>\n]|(?<![0-9]),|,(?![0-9])|,(?=[0-9]{1,2}[cdhs]\b)")
_NEW_STEP = re.compile(rf" (?=(?:{'|'.join(word for word in [*_VERBS, *_SHOVES[1:]] if word != 'x')})\b)")


class NamedAction(NamedTuple):
    """An action as a player names it, such as "bet", "raise 3x" or "all-in". The tree gives its chips."""

    text: str
    verbs: frozenset[Verb]  # none, if the text is no action
    size: Size | None = None


Move: TypeAlias = Action | NamedAction | int  # an int is a card


class Step(NamedTuple):
    """A node on one board, and the name of the action or card that leads to it."""

    node: TreeNode
    board: tuple[int, ...]
    name: str = ""


def _amounts(node: TreeNode, least_digits: int) -> list[str]:
    """Write each action's total, with as many decimals as tell the sizes apart."""
    sized = [child.amount for child in node.children if child.size]
    for digits in range(least_digits, 25):
        if len({round(size, digits) for size in sized if size * 10**digits >= 10}) == len(sized):
            break
    return [plain(round(child.amount, digits)) for child in node.children]


def action_names(node: TreeNode) -> list[str]:
    """Name each action as a line does: "check", "bet 1.81"."""
    return [
        f"{verb_of(child)} {amount}" if child.size else verb_of(child)
        for child, amount in zip(node.children, _amounts(node, 2), strict=True)
    ]


def action_labels(node: TreeNode) -> list[str]:
    """Name each action for people: "Check", "Bet 1.8 (33%)", "Raise 5.4 (3x)", "All-in 97.5"."""
    labels = []
    for child, amount in zip(node.children, _amounts(node, 1), strict=True):
        label = verb_of(child).capitalize()
        if child.size:
            label = f"All-in {amount}" if child.is_all_in else f"{label} {amount} ({size_label(node, child)})"
        labels.append(label)
    return labels


def size_label(node: TreeNode, child: TreeNode) -> str:
    """Say how large a bet or raise really is: in the pot's share, or as a multiple if it was given so."""
    faced = max(node.bets)
    if child.size and child.size.unit == Unit.TIMES:
        return f"{child.amount / faced:.3g}x"
    return f"{(child.amount - faced) / (node.start.pot + 2 * faced):.0%}"


def verb_of(node: TreeNode) -> str:
    """Return the kind of step that leads to a node."""
    return str(node.action.verb) if node.action else "card"


def read_line(line: object, field: str) -> list[Move]:
    """Read a line's text, or a list of its steps. Actions that are typed already pass as they are."""
    parts = [line] if isinstance(line, str | Action) else [] if line is None else line
    if not isinstance(parts, list | tuple) or not all(isinstance(part, str | Action) for part in parts):
        raise InputError(f"{field}: write steps as text, as in 'check, bet 50%', not {quote(line)}", field)
    if (length := sum(len(part) + 1 for part in parts)) > _LONGEST_LINE:
        raise InputError(f"{field}: {length:,} characters is too long for a line", field)
    moves: list[Move] = []
    for part in parts:
        moves += [part] if isinstance(part, Action) else map(_read_move, _split(part))
    return moves


def _split(text: str) -> list[str]:
    steps = []
    for part in _BREAK.split(re.sub(r"all[- ]in", "allin", tidy(text).lower())):
        spaced = " ".join(f";{word};" if is_card(word) else word for word in part.split())
        steps += [step.strip() for piece in spaced.split(";") for step in _NEW_STEP.split(piece)]
    return [step for step in steps if step]


def _read_move(text: str) -> Move:
    if is_card(text):
        return read_cards(text, "the card")[0]
    word, size = match.groups() if (match := _ACTION.fullmatch(text)) else ("", "")
    with suppress(InputError):  # following the line refuses it, and can then say what there is to choose
        if word in _SHOVES:
            return NamedAction(text, AGGRESSIVE, _read_size(size, raising=False) if size else ALL_IN)
        if verb := _VERBS.get(word):
            sized = _read_size(size, raising=verb == Verb.RAISE) if size else None
            return NamedAction(text, frozenset({verb}), sized)
    return NamedAction(text, frozenset())


def _read_size(text: str, *, raising: bool) -> Size:
    """In a line, a bare number is chips."""
    if is_all_in(text):
        return ALL_IN
    if not re.search("[%x×/]|pot|half", text):
        return Size(Unit.CHIPS, Reader().amount(text, "the size"))
    is_multiple = raising and text.endswith(("x", "×"))
    return Size(Unit.TIMES if is_multiple else Unit.POT, Reader().pot_share(text, "the size"))


def follow(so_far: Sequence[Step], moves: Iterable[Move], field: str) -> list[Step]:
    """Return a line's steps from the start, with these moves added."""
    path = [*so_far]
    for move in moves:
        try:
            path.append(_next_step(path[-1], move))
        except InputError as error:
            raise InputError(f"{field}: {where(path)}, {error}", field) from None
    return path


def where(path: Sequence[Step]) -> str:
    """Say how a line has gone."""
    return f"after {', '.join(step.name for step in path[1:])}" if path[1:] else "at the start"


def quoted_move(move: Move) -> str:
    """Quote a move in an error."""
    if isinstance(move, int):
        return quote(CARD_NAMES[move])
    return quote(move.text if isinstance(move, NamedAction) else str(move))


def _next_step(step: Step, move: Move) -> Step:
    node, board, _ = step
    if node.acts:
        action = one_action(node, move)
        return Step(node.children[action], board, action_names(node)[action])
    if not node.deals:
        raise InputError(f"the hand is over, so {quoted_move(move)} cannot follow")
    if not isinstance(move, int):
        raise InputError(f"the {node.street.next} comes; name a card, not {quoted_move(move)}")
    if move in board:
        raise InputError(f"{CARD_NAMES[move]} is already on the board")
    return Step(node.children[0], (*board, move), CARD_NAMES[move])


def one_action(node: TreeNode, move: Move) -> int:
    """Return the number of the action that a move names. A bare "bet" is all-in only if there is no other."""
    actions = matching_actions(node, move)
    actions = [action for action in actions if not node.children[action].is_all_in] or actions
    if len(actions) > 1:
        names = " or ".join(action_names(node)[action] for action in actions)
        raise InputError(f"{quoted_move(move)} could be {names}")
    return actions[0]


def matching_actions(node: TreeNode, move: Move) -> list[int]:
    """Return the numbers of the actions that a move names: at least one, and all sizes if it names none."""
    names = action_names(node)
    if isinstance(move, NamedAction):
        # Names and labels are rounded, so each is known by its spelling.
        for spellings in names, [_split(label)[0].partition(" (")[0] for label in action_labels(node)]:
            if (spelt := move.text.partition(" (")[0]) in spellings:
                return [spellings.index(spelt)]
    verbs, size = verbs_and_size(move)
    found = [at for at, child in enumerate(node.children) if child.action and child.action.verb in verbs]
    if size:
        found = _of_size(node, found, size)
    if not found:
        raise InputError(f"there is no {quoted_move(move)}; choose from {', '.join(names)}")
    return found


def _of_size(node: TreeNode, actions: list[int], size: Size) -> list[int]:
    street, pot, behind, *_ = node.start
    total = size.total(pot=pot, faced=max(node.bets), behind=behind, street=street)
    if size.unit != Unit.CHIPS:
        total = min(total, behind)
    gaps = {action: abs(node.children[action].amount - total) for action in actions}
    if near := [action for action in actions if gaps[action] <= _ROUNDING * total]:
        return [min(near, key=gaps.__getitem__)]
    return [action for action in actions if node.children[action].size == size]  # lifted, or made all-in


def verbs_and_size(move: Move) -> tuple[frozenset[Verb], Size | None]:
    """Return the verbs that a move may mean, and its size if it names one. A card has neither."""
    if isinstance(move, Action):
        return frozenset({move.verb}), Size(Unit.CHIPS, float(move.to)) if move.is_aggressive else None
    return (move.verbs, move.size) if isinstance(move, NamedAction) else (frozenset(), None)
