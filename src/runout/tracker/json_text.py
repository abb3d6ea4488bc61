"""A reviewed hand as JSON text: what `to_dict` gives, at a fraction of the cost."""

from __future__ import annotations

import json
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache

from runout.history.hand import NOBODY, STREETS, Event
from runout.history.money import stack_decimal
from runout.tracker.results import Part, ReviewedHand, ReviewedPlayer


def hand_json(hand: ReviewedHand, players: Sequence[ReviewedPlayer], events: Sequence[Event]) -> str:
    """Write a hand with these players and steps. Steps are most of the text, so they never become objects."""
    fields = _fields(hand) | {"players": players}
    del fields["steps"]
    names = {at: _encode(player.name) for at, player in enumerate(players)} | {NOBODY: "null"}
    steps = [
        f'{{"street": "{STREETS[street]}", "player": {names[player]}, "action": "{action}", '
        f'"amount": {_money(amount)}, "total": {_money(total)}, "pot": {_money(pot)}, '
        f'"stack": {"null" if player == NOBODY else _money(stack)}}}'
        for street, player, action, amount, total, pot, stack in events
    ]
    return f'{_encode(fields)[:-1]}, "steps": [{", ".join(steps)}]}}'


@lru_cache(maxsize=4096)
def _money(amount: int) -> str:
    value = stack_decimal(amount)
    return "null" if value is None else f'"{value:f}"'


def _fields(part: Part) -> dict[str, object]:
    return {name: getattr(part, name) for name in part.__slots__}


def _json_form(value: Decimal | Part) -> object:
    return format(value, "f") if isinstance(value, Decimal) else _fields(value)


_encode = json.JSONEncoder(default=_json_form, check_circular=False).encode
