"""Named ranges to start from: six-handed, 100 big blinds deep. They are model-written, not solver output."""

from __future__ import annotations

import re
from typing import NamedTuple

ABOUT = "Model-written starting points for six-handed play with 100 big blinds, not solver output."
KINDS = "Kinds of hand"


class Starter(NamedTuple):
    name: str
    title: str
    group: str
    text: str


_KINDS = {
    "pairs": "22+",
    "broadway": "TT+,AT+,KT+,QT+,JT",
    "suited-connectors": "AKs-32s",
    "suited-aces": "A2s+",
}
_OPENS = {
    "utg": "55+,A2s+,K9s+,Q9s+,JTs,T9s,98s,ATo+,KJo+",
    "hj": "33+,A2s+,K7s+,Q9s+,J9s+,T9s-76s,ATo+,KTo+,QJo",
    "co": "22+,A2s+,K4s+,Q8s+,J8s+,T8s+,97s+,87s-54s,A9o+,KTo+,QTo+,JTo",
    "btn": "22+,A2s+,K2s+,Q3s+,J5s+,T6s+,96s+,85s+,75s+,64s+,54s,A3o+,K8o+,Q9o+,J9o+,T9o,98o",
    "sb": "22+,A2s+,K2s+,Q4s+,J6s+,T6s+,96s+,86s+,75s+,65s,54s,A4o+,K9o+,Q9o+,J9o+,T9o",
}
# By the seat and the opener: the hands that 3-bet, and those that call.
_REPLIES = {
    ("hj", "utg"): ("JJ+,AQs+,A5s,KQs,AKo", "TT-88,AJs,ATs,KJs,QJs,JTs"),
    ("co", "utg"): ("JJ+,AQs+,A5s,A4s,KQs,AKo", "TT-77,AJs,ATs,KJs,QJs,JTs,AQo"),
    ("co", "hj"): ("TT+,AJs+,A5s,A4s,KQs,AQo+", "99-66,ATs,KJs,KTs,QJs,JTs,T9s"),
    ("btn", "utg"): ("QQ+,AKs,A5s-A3s,KQs,AKo", "JJ-55,AQs-ATs,KJs,KTs,QTs+,JTs-76s,AQo"),
    ("btn", "hj"): ("JJ+,AQs+,A5s-A3s,KQs,AQo+", "TT-44,AJs-A9s,KJs,KTs,QTs+,JTs-65s,KQo"),
    ("btn", "co"): ("TT+,AJs+,A5s-A2s,KQs,K9s,Q9s,AJo+,KQo", "99-22,ATs-A8s,KJs,KTs,QTs+,J9s+,T9s-54s"),
    ("sb", "utg"): ("JJ+,AQs+,A5s,KQs,AKo", "TT-88,AJs,ATs,KJs,QJs,JTs"),
    ("sb", "hj"): ("TT+,AJs+,A5s,A4s,KJs+,AQo+", "99-77,ATs,KTs,QJs,JTs"),
    ("sb", "co"): ("99+,ATs+,A5s,A4s,KTs+,QTs+,JTs,AJo+,KQo", "88-66,A9s,T9s,98s"),
    ("sb", "btn"): ("77+,A7s+,A5s-A3s,K9s+,Q9s+,J9s+,T9s,ATo+,KJo+", "66-44,A6s,98s-76s"),
    ("bb", "utg"): (
        "QQ+,AKs,A5s,A4s,KQs,AKo",
        "JJ-22,AQs-A6s,A3s,A2s,KJs-K6s,Q8s+,J8s+,T8s+,97s+,86s+,75s+,64s+,53s+,43s,AQo-ATo,KJo+,QJo",
    ),
    ("bb", "hj"): (
        "JJ+,AQs+,A5s,A4s,KQs,AKo",
        "TT-22,AJs-A6s,A3s,A2s,KJs-K4s,Q8s+,J8s+,T7s+,96s+,86s+,75s+,64s+,53s+,43s,AQo-ATo,KTo+,QTo+,JTo",
    ),
    ("bb", "co"): (
        "TT+,AJs+,A5s,A4s,KJs+,QJs,JTs,AQo+",
        "99-22,ATs-A6s,A3s,A2s,KTs-K2s,QTs-Q5s,J9s-J7s,T7s+,96s+,85s+,74s+,64s+,53s+,43s,"
        "AJo-A8o,A5o,KTo+,QTo+,JTo,T9o",
    ),
    ("bb", "btn"): (
        "99+,ATs+,A5s,A4s,KTs+,QTs+,J9s+,T9s,98s,AJo+,KQo",
        "88-22,A9s-A6s,A3s,A2s,K9s-K2s,Q9s-Q2s,J8s-J4s,T8s-T6s,97s,96s,85s+,74s+,63s+,53s+,43s,"
        "ATo-A3o,KJo-K8o,Q9o+,J9o+,T8o+,98o,87o,76o",
    ),
    ("bb", "sb"): (
        "88+,A9s+,A5s-A3s,KTs+,QTs+,JTs-76s,ATo+,KJo+,A3o,A2o",
        "77-22,A8s-A6s,A2s,K9s-K2s,Q9s-Q2s,J9s-J2s,T8s-T4s,97s-95s,86s-84s,75s,74s,63s+,52s+,42s+,32s,"
        "A9o-A4o,KTo-K6o,Q8o+,J8o+,T8o+,97o+,87o,76o,65o",
    ),
}

STARTERS = (
    *(Starter(f"{seat}-open", f"{seat.upper()} open", "Opens", text) for seat, text in _OPENS.items()),
    *(
        Starter(
            f"{seat}-{verb.replace('-', '')}-{opener}",
            f"{seat.upper()} {verb} vs {opener.upper()}",
            group,
            texts[at],
        )
        for verb, group, at in (("call", "Calls", 1), ("3-bet", "3-bets", 0))
        for (seat, opener), texts in _REPLIES.items()
    ),
    *(Starter(name, name.replace("-", " ").capitalize(), KINDS, text) for name, text in _KINDS.items()),
)

_SEAT = "(?:utg|hj|co|btn|sb|bb)"
# A name that is written with spaces, as its title is. No hand is spelt like any part of one.
SPACED_NAME = rf"{_SEAT}[ ](?:open|(?:call|3[- ]?bet)(?:[ ]vs)?[ ]{_SEAT})|suited[ ](?:connectors|aces)"
_BY_NAME = {starter.name: starter for starter in STARTERS}


def find_starter(word: str) -> Starter | None:
    """Return the starter that a word names, however it is capitalised or joined."""
    name = re.sub("[_ ]", "-", word.lower())
    return _BY_NAME.get(name.replace("-3-bet-", "-3bet-").replace("-vs-", "-"))
