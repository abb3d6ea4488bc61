"""The questions that the build asks of the site's engine."""

from __future__ import annotations

from typing import Any

Questions = list[tuple[str, dict[str, Any]]]

_SEATS = ["AsKd", "9h8h", "QdQc"]
_TABLE = {"players": _SEATS, "board": "Kh7h2c", "dead": ""}
_BY_CARD = _TABLE | {"precision": 0.002}

# Exactly what the three calculators ask on their examples. The answers are shipped with the page.
EXAMPLES: Questions = [
    *(("cards", {"text": text}) for text in [*_SEATS, "Kh7h2c"]),
    ("equity", _TABLE | {"by": "equity"}),
    ("equity", _TABLE | {"board": "", "precision": 0.001}),
    ("next-card", _BY_CARD),
    ("outs", _BY_CARD | {"by": "equity"}),
    ("outs", _BY_CARD | {"by": "best-hand"}),
    ("pot-odds", {"pot": "100", "bet": "50", "outs": "9", "to_come": "2"}),
    ("fold-equity", {"pot": "100", "bet": "50", "preflop": False, "can_check": False}),
]

_OMAHA = {"players": ["AsKsQdJd", "9h8h7c6c"], "board": "Kh7h2c", "game": "omaha"}

# What these open goes in the first pack. None may need NumPy.
KNOWN_HANDS: Questions = [
    ("equity", {"players": ["A♠ K♦", "9h8h"], "board": "Kh7h2c3d4s", "dead": "2d", "by": "best-hand"}),
    ("equity", _TABLE | {"board": "Kh7h2x"}),
    ("equity", _TABLE | {"board": "AsKd2c"}),
    ("equity", _TABLE | {"by": "nobody"}),
    *((command, _OMAHA) for command in ("equity", "outs", "next-card")),
    ("pot-odds", {"pot": "$1,000", "bet": "50%", "equity": "30%", "stack": "3k", "rake": "5%"}),
    ("pot-odds", {"pot": "much", "bet": "50"}),
    ("my-outs", {"hand": "9h8h", "board": "Kh7h2c", "pot": "100", "bet": "50"}),
    ("my-outs", {"hand": "9h8h7c6c", "board": "Kh7h2c", "pot": "100", "bet": "50", "game": "omaha"}),
    ("fold-equity", {"pot": "100", "bet": "75%", "equity": "20%", "stack": "400"}),
    ("street-so-far", {"pot": "100", "bet": "50%", "stack": "300"}),
]

# What these open goes in the second pack: the rest of Table, and the pages beside it.
RANGES: Questions = [
    ("range", {"text": "QQ+,AKs:0.5,15%"}),
    ("range", {"text": "AKx"}),
    ("range", {"text": "AAxx", "game": "omaha"}),
    ("starter-ranges", {}),
    ("equity", {"players": ["AK", "random"]}),
    ("equity", {"players": ["10%", "20%", "30%", "random"], "precision": 0.01}),
    ("equity", _OMAHA | {"players": ["AAxx", "random"], "precision": 0.01}),
    *((command, {"players": ["AsKd", "QQ+"], "board": "Kh7h2c"}) for command in ("outs", "next-card")),
    ("deal", {"players": ["", "QQ+"], "board_size": 3}),
    ("all-in", _TABLE | {"stacks": ["300", "200", "100"]}),
    ("heat-map", {"players": ["AK", "QQ+"], "board": "Kh7h2c"}),
    ("hits", {"range": "15%", "board": "Kh7h2c"}),
    ("spot", {"hand": "9h8h", "villain": "AK,77", "board": "Kh7h2c", "pot": "100", "bet": "50"}),
]
