"""What `draws` returns, and how it is shown."""

from __future__ import annotations

from dataclasses import dataclass

from runout.display import Block, Cards, Cell, Line, Mark, Note, Record, Result, Table, counted
from runout.showdown.views import board_line


@dataclass(frozen=True, slots=True)
class DrawWarning(Record):
    """Why some outs may help another player more."""

    reason: str
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class DrawGroup(Record):
    """The cards that make one class of hand, highest first, and those of them that may help others more."""

    name: str
    cards: tuple[str, ...]
    likely: bool  # players would count these: top pair or better
    weak: tuple[str, ...]  # after these, three or more cards each make a better straight, flush or full house
    pairs_board: tuple[str, ...]
    suits_board: tuple[str, ...]  # each puts a third or fourth card of a suit on the board
    warnings: tuple[DrawWarning, ...]  # those three, in words


@dataclass(frozen=True, slots=True, repr=False)
class DrawsResult(Result):
    """What the next card can make, best first. A card is under its best class only."""

    hand: str
    board: str
    dead: str
    has: str  # the class of made hand now
    made: bool  # that is a pair or better, so the hand may be best with no out
    nuts: bool  # no two cards beat the hand now
    makes: dict[str, tuple[str, ...]]
    groups: tuple[DrawGroup, ...]
    outs: int  # the cards of the likely groups
    unseen: int
    to_come: int
    assumptions: str

    def _view(self) -> list[Block]:
        view = [
            board_line(self.board, self.dead),
            Line([Cards(self.hand), ", made hand now: ", Mark(self.has)]),
        ]
        if not self.groups:
            return [*view, Line("No next card makes a better class of hand.")]
        rows: list[list[Cell]] = []
        for group in self.groups:
            name = group.name if group.likely else Mark(group.name, "quiet")
            rows.append([name, str(len(group.cards)), Cards(" ".join(group.cards)), _warnings(group)])
        likely = [group.name for group in self.groups if group.likely]
        total = f"{counted(self.outs, 'out')} in {self.unseen} unseen cards"
        total += (
            f", counting {' and '.join(likely)}."
            if likely
            else f": {'a lower pair is' if len(self.hand) == 4 else 'these are'} seldom counted."
        )
        return [
            *view,
            Table(["Makes", "Outs", "Cards", ""], rows, "lrll"),
            Line(total),
            Note(self.assumptions),
        ]


def _warnings(group: DrawGroup) -> Cell:
    words = [
        f"{'each' if each.cards == group.cards and each.cards[1:] else ' '.join(each.cards)}: {each.reason}"
        for each in group.warnings
    ]
    return Mark("; ".join(words), "quiet")
