"""Locks: what a real opponent does at a node, such as "check: never bet with no pair"."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from runout.betting.action import AGGRESSIVE
from runout.cards import COMBO_NAMES, COMBOS
from runout.engine.effort import read_choice
from runout.engine.solving import Numbers
from runout.errors import InputError, quote
from runout.ranges import Range
from runout.reading.amounts import Reader, given
from runout.solver.lines import (
    NamedAction,
    Step,
    action_names,
    follow,
    matching_actions,
    read_line,
    verb_of,
    where,
)
from runout.solver.tree import Tree
from runout.texture.keep import read_continuing

RULES = ("always", "never", "only", "exactly", "sometimes")
MOST_LOCKS = 100

LockText: TypeAlias = str | Mapping[str, object]
LocksText: TypeAlias = LockText | Sequence[LockText] | None

_BET_OR_RAISE = NamedAction("bet or raise", AGGRESSIVE)
_PARTS = ("line", "rule", "action", "hands")
_LOCK = re.compile(rf"(?:([^:]*):)? ?({'|'.join(RULES)}) (.+?)(?: with (.+))?", re.IGNORECASE)
_NEVER_BLUFF = re.compile(r"(?:([^:]*):)? ?(never|always) bluffs?", re.IGNORECASE)
_STRENGTH = re.compile(
    r"(?:^|,? or |, ?)(?:(bluffs?)|value(?: hands)?)(?: ?: ?([0-9.]+%?))?(?=$|,| or )",
    re.IGNORECASE,
)


class Lock(NamedTuple):
    """A rule for some of the actions at a node.

    With "always" and "exactly", a hand's weight is how often. With "sometimes", it is how often at least.
    """

    text: str
    node: int
    dealt: tuple[int, ...]
    rule: str
    actions: tuple[int, ...]
    hands: Range
    # The weights that it also gives to bluffs and to value. Which combos those are depends on the range that
    # the opponent brings here, so the solve works them out.
    bluffs: float = 0.0
    value: float = 0.0

    @property
    def names_strength(self) -> bool:
        return bool(self.bluffs or self.value)

    def with_bluffs(self, are_bluffs: NDArray[np.bool_]) -> Lock:
        """Return the lock with its hands spelt out, given which combos are bluffs."""
        weights = np.maximum(self.hands.array, np.where(are_bluffs, self.bluffs, self.value))
        return self._replace(hands=Range.from_array(weights), bluffs=0.0, value=0.0)


class Limits(NamedTuple):
    """By action and combo: a fixed chance, and whether the action may share what is left."""

    fixed: Numbers
    free: Numbers


def read_locks(read: Reader, locks: LocksText, tree: Tree, board: Sequence[int]) -> tuple[Lock, ...]:
    """Read one lock or a list. Each is text, or has the keys line, rule, action and hands."""
    listed = [] if not given(locks) else locks if isinstance(locks, list | tuple) else [locks]
    if len(listed) > MOST_LOCKS:
        raise InputError(f"locks: at most {MOST_LOCKS} can be given", "locks")
    return tuple(_read_lock(read, _parts(lock), tree, board) for lock in listed)


def _parts(lock: object) -> Mapping[str, object]:
    if isinstance(lock, Mapping) and {"rule", "action"} <= set(lock) <= set(_PARTS):
        return lock
    if isinstance(lock, str) and (match := _NEVER_BLUFF.fullmatch(" ".join(lock.split()))):
        return {"line": match[1], "rule": match[2], "action": _BET_OR_RAISE, "hands": "bluffs"}
    if isinstance(lock, str) and (match := _LOCK.fullmatch(" ".join(lock.split()))):
        return dict(zip(_PARTS, match.groups(), strict=True))
    raise InputError(
        f"locks: cannot read {quote(lock)}; give the line, a rule ({', '.join(RULES)}), the action and the "
        "hands, as in 'check: never bet with no pair'",
        "locks",
    )


def _read_lock(read: Reader, parts: Mapping[str, object], tree: Tree, board: Sequence[int]) -> Lock:
    path = follow([Step(tree.root, tuple(board))], read_line(parts.get("line"), "locks"), "locks")
    node, cards, _ = path[-1]
    words, named = parts.get("hands"), parts["action"]
    try:
        if not node.acts:
            raise InputError("nobody is to act")
        rule = read_choice(parts["rule"] or "", "the rule", RULES)
        moves = [named] if isinstance(named, NamedAction) else read_line(named, "the action")
        if len(moves) != 1:
            raise InputError(f"name one action, not {quote(named)}")
        actions = matching_actions(node, moves[0])
        if rule == "only" and not given(words):
            raise InputError("name the hands, as in 'only bet with top pair or better'")
        hands, bluffs, value = _read_hands(read, words, cards)
        is_weighted = (hands.array % 1).any() or bluffs % 1 or value % 1
        if is_weighted and (rule in ("never", "only") or len(actions) > 1):
            raise InputError("a weight says how often, so it needs 'always' or 'exactly', and one size")
        if rule == "sometimes" and not is_weighted:
            raise InputError("say how often at least, as in 'sometimes bet with random:5%'")
    except InputError as error:
        raise InputError(f"locks: {where(path)}: {error}", "locks") from None
    action = action_names(node)[actions[0]] if len(actions) == 1 else verb_of(node.children[actions[0]])
    text = f"{rule} {action} with {words}" if given(words) else f"{rule} {action}"
    if path[1:]:
        text = f"{', '.join(step.name for step in path[1:])}: {text}"
    dealt = cards[len(board) :]
    return Lock(" ".join(text.split()), node.index, dealt, rule, tuple(actions), hands, bluffs, value)


def _read_hands(read: Reader, words: object, board: Sequence[int]) -> tuple[Range, float, float]:
    """Return the hands that are named, and the weights given to bluffs and to value."""
    if not isinstance(words, str | Range | None):
        raise InputError(f"give the hands as a range or in words, not {quote(words)}")
    bluffs = value = 0.0
    if words is None or not given(words):
        words = "random"
    elif isinstance(words, str) and (found := _STRENGTH.findall(words := " ".join(words.split()))):
        for is_bluff, typed in found:
            weight = read.chance(typed, "the weight") if typed else 1.0
            bluffs, value = (weight, value) if is_bluff else (bluffs, weight)
        words = re.sub(r"^,? ?(?:or )?", "", _STRENGTH.sub("", words), flags=re.IGNORECASE)
        if not words:
            return Range.from_array(np.zeros(len(COMBOS))), bluffs, value
    weights, notices = read_continuing(words, board, "the hands", "locks")
    for notice in notices:
        read.note(f"locks: {notice}")
    return Range.from_array(weights), bluffs, value


def limits_of(locks: Sequence[Lock], tree: Tree, held: Numbers) -> Limits:
    """Join the locks of one node, unless they leave one of the `held` combos no way to play."""
    count = len(tree.node(locks[0].node).children)
    fixed, barred = np.zeros((count, len(COMBOS))), np.zeros((count, len(COMBOS)), bool)
    for lock in locks:
        named = np.isin(np.arange(count), lock.actions)[:, None]
        weights = lock.hands.array
        if lock.rule == "never":
            barred |= named & (weights > 0)
        if lock.rule in ("only", "exactly"):
            barred |= named & (weights == 0)
        if lock.rule in ("always", "exactly"):
            barred |= ~named & (weights == 1)
            fixed = np.maximum(fixed, named * (weights % 1))
    free = ~barred & (fixed == 0)
    # "sometimes" gives way to the other rules, so it takes its share of what they leave.
    least = np.zeros_like(fixed)
    for lock in locks:
        if lock.rule == "sometimes":
            least[lock.actions[0]] = np.maximum(least[lock.actions[0]], lock.hands.array)
    fixed = fixed + least * free * (1 - fixed.sum(axis=0)).clip(0)
    left = 1 - fixed.sum(axis=0)
    stuck = (left < -1e-6) | ((left > 1e-6) & ~free.any(axis=0)) | (barred & (fixed > 0)).any(axis=0)
    is_held = held > 0
    if stuck[is_held].any():
        combo = np.flatnonzero(stuck & is_held)[-1]
        texts = " and ".join(quote(lock.text, 200) for lock in locks)
        raise InputError(f"locks: {COMBO_NAMES[combo]} has no way to play under {texts}", "locks")
    return Limits(fixed * is_held, (free & is_held).astype(float))
