"""The kind of spot that a decision is, the kind of hand held, and the direction of a mistake."""

from __future__ import annotations

from typing import NamedTuple

from runout.betting.action import AGGRESSIVE, Verb
from runout.betting.street import STREETS, Street
from runout.coach.marks.decision import MarkedPlay
from runout.coach.marks.hand import Mark
from runout.texture.holdings import MADE_HANDS, REAL_DRAWS, classify, made_class

_SEATS = {
    "UTG": "under the gun",
    "LJ": "in the lojack",
    "HJ": "in the hijack",
    "CO": "in the cutoff",
    "BTN": "on the button",
    "SB": "in the small blind",
    "BB": "in the big blind",
}


class SpotKind(NamedTuple):
    """Decisions that are alike. `where` follows "You fold too often"."""

    id: str
    where: str
    aggressive: str  # what a bet or raise is called there
    passive: str


def spot_kind(play: MarkedPlay, mark: Mark) -> SpotKind:
    street = STREETS[mark.street]
    if street == Street.PREFLOP:
        return _before_the_flop(play, mark)
    if mark.raises > 1:
        return SpotKind(f"{street}-raise", f"against a raise on the {street}", "re-raise", "call")
    if mark.raises:
        return SpotKind(f"{street}-bet", f"against a bet on the {street}", "raise", "call")
    if mark.has_lead:
        return SpotKind(f"{street}-lead", f"on the {street} as the last to bet or raise", "bet", "check")
    return SpotKind(f"{street}-no-lead", f"on the {street} without the betting lead", "bet", "check")


def _before_the_flop(play: MarkedPlay, mark: Mark) -> SpotKind:
    if mark.faces_all_in:
        return SpotKind("preflop-all-in", "against an all-in before the flop", "raise", "call")
    if mark.raises > 2:
        return SpotKind("preflop-4-bet", "against a 4-bet", "5-bet", "call")
    if mark.raises == 2:
        return SpotKind("preflop-3-bet", "against a 3-bet", "4-bet", "call")
    if mark.raises:
        seat = "big-blind" if play.position == "BB" else "open"
        return SpotKind(f"preflop-{seat}", "against an open", "3-bet", "call")
    if mark.limpers:
        return SpotKind(
            "preflop-limpers", "after a limp", "raise", "check" if play.position == "BB" else "limp"
        )
    return SpotKind("preflop-first-in", "when first in", "open", "limp")


def direction(mark: Mark) -> str:
    """Name a mistake's direction: "fold", "loose", "passive", "aggressive" or "size"."""
    if mark.verb == Verb.FOLD:
        return "fold"
    if mark.verb in AGGRESSIVE:
        return "size" if mark.best_verb in AGGRESSIVE else "aggressive"
    is_limp = mark.street == Street.PREFLOP and not mark.raises and mark.verb == Verb.CALL
    return "loose" if is_limp or mark.best_verb == Verb.FOLD else "passive"


def leak_id(play: MarkedPlay, mark: Mark) -> str:
    """Name the leak that a mistake counts towards."""
    return f"{spot_kind(play, mark).id}-{direction(mark)}"


def seat_phrase(position: str) -> str:
    """Say "on the button" for BTN."""
    return _SEATS.get(position, "in early position")


def opponent_phrase(position: str) -> str:
    """Say "the button" for BTN."""
    _, the, seat = seat_phrase(position).partition("the ")
    return f"the {seat}" if the and position != "UTG" else "early position"


def hand_kind(play: MarkedPlay, mark: Mark) -> str:
    """Name the hero's cards as players group them, in the plural."""
    first, second = play.cards
    if not (board := play.board_at(mark)):
        if first // 4 == second // 4:
            return "pairs"
        return "suited hands" if first % 4 == second % 4 else "offsuit hands"
    made = made_class(play.cards, board)
    if MADE_HANDS.index(made) <= MADE_HANDS.index("overpair"):
        return "strong hands"
    if made == "top pair":
        return "top pairs"
    if len(board) < 5 and not classify(play.cards, board).isdisjoint(REAL_DRAWS):
        return "draws"
    return "weak pairs" if made.endswith("pair") else "unpaired hands"
