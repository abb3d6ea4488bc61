"""Texas Hold'em equity, outs, pot odds and more, exactly wherever possible.

>>> import runout
>>> round(runout.equity(["AsKs", "QhQd"]).players[0].equity, 4)
0.4621
"""

from importlib import import_module
from typing import TYPE_CHECKING

from runout.errors import Cancelled, InputError

if TYPE_CHECKING:
    from runout.bulk.batch import equity_table
    from runout.bulk.review import review
    from runout.decisions.all_in import all_in
    from runout.decisions.bankroll import bankroll
    from runout.decisions.fold_equity import fold_equity
    from runout.decisions.icm import icm
    from runout.decisions.icm_call import icm_call
    from runout.decisions.pot_odds import pot_odds
    from runout.decisions.spot import spot
    from runout.ranges import Range
    from runout.showdown.arrays import equity_array, rank_array
    from runout.showdown.equity import equity
    from runout.showdown.flops import flops
    from runout.showdown.heat_map import heat_map
    from runout.showdown.hits import hits
    from runout.showdown.next_card import next_card
    from runout.showdown.outs import outs
    from runout.showdown.rank import rank

__version__ = "0.1.0"

__all__ = [
    "Cancelled",
    "InputError",
    "Range",
    "all_in",
    "bankroll",
    "equity",
    "equity_array",
    "equity_table",
    "flops",
    "fold_equity",
    "heat_map",
    "hits",
    "icm",
    "icm_call",
    "next_card",
    "outs",
    "pot_odds",
    "rank",
    "rank_array",
    "review",
    "spot",
]

# Each name loads on first use, so that a command pays only for the imports that it needs.
_HOMES = {
    "Range": "ranges",
    "equity_array": "showdown.arrays",
    "rank_array": "showdown.arrays",
    "equity_table": "bulk.batch",
    "review": "bulk.review",
    **{
        name: f"showdown.{name}"
        for name in ("equity", "flops", "heat_map", "hits", "next_card", "outs", "rank")
    },
    **{
        name: f"decisions.{name}"
        for name in ("all_in", "bankroll", "fold_equity", "icm", "icm_call", "pot_odds", "spot")
    },
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'runout' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"runout.{_HOMES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
