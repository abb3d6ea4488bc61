"""The next cards that improve one hand, with no opponent in view."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from runout.cards import CARD_NAMES, CardText, card_text, read_board, read_cards
from runout.display import Block, Cards, Cell, Line, Mark, Note, Record, Result, Table, counted
from runout.errors import InputError, quote
from runout.showdown.views import board_line
from runout.texture.holdings import MADE_HANDS, made_class

_PLACE = {name: place for place, name in enumerate(MADE_HANDS)}  # the lower, the better
_NO_OPPONENT = "Without an opponent's hand, no out is sure to win: a card may help them more."


@dataclass(frozen=True, slots=True)
class DrawGroup(Record):
    """The cards that make one class of hand, highest first, and those of them that may help others more."""

    name: str
    cards: tuple[str, ...]
    likely: bool  # players would count these: two pair or better, or top pair if there is nothing better
    pairs_board: tuple[str, ...]
    suits_board: tuple[str, ...]  # each puts a third or fourth card of a suit on the board


@dataclass(frozen=True, slots=True, repr=False)
class DrawsResult(Result):
    """What the next card can make, best first. A card is under its best class only."""

    hand: str
    board: str
    dead: str
    has: str  # the class of made hand now
    made: bool  # that is a pair or better, so the hand may be best with no out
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
        total += f", counting {' and '.join(likely)}." if likely else ": a lower pair is seldom counted."
        return [
            *view,
            Table(["Makes", "Outs", "Cards", ""], rows, "lrll"),
            Line(total),
            Note(self.assumptions),
        ]


def _warnings(group: DrawGroup) -> Cell:
    suit = "four of the suit" if group.name == "flush" else "flush possible"
    kinds = (group.pairs_board, "board pairs"), (group.suits_board, suit)
    words = [
        f"{'each' if cards == group.cards and cards[1:] else ' '.join(cards)}: {what}"
        for cards, what in kinds
        if cards
    ]
    return Mark("; ".join(words), "quiet")


def draws(hand: CardText, *, board: CardText = None, dead: CardText = None) -> DrawsResult:
    """List the next cards that improve a hand on a flop or turn, by the class of made hand that they give.

    >>> {name: len(cards) for name, cards in draws("5h4h", board="Kh7h6c").makes.items()}
    {'flush': 9, 'straight': 6, 'weak pair': 6}
    """
    held = read_cards(hand, "hand")
    if len(held) != 2:
        hint = "; a board goes with --board" if len(held) > 2 else ""
        raise InputError(f"hand: give your two cards, such as 9h8h, not {quote(hand or '')}{hint}", "hand")
    board_cards, dead_cards = read_board(board, dead)
    for card in held:
        if card in board_cards or card in dead_cards:
            where = "on the board" if card in board_cards else "dead"
            raise InputError(f"card {CARD_NAMES[card]} is both in the hand and {where}", "hand")
    if len(board_cards) not in (3, 4):
        hint = "" if board_cards else "; before the flop, ask flops"
        raise InputError(
            f"board: draws need a flop or a turn, which is 3 or 4 cards, not {len(board_cards)}{hint}",
            "board",
        )
    if len(dead_cards) > 45:
        raise InputError(f"too few cards after {len(dead_cards)} dead cards to finish the board", "dead")
    return find_draws(held, board_cards, dead_cards)


def find_draws(hand: Sequence[int], board: Sequence[int], dead: Sequence[int] = ()) -> DrawsResult:
    """Answer `draws` for cards that have been read."""
    has = made_class(hand, board)
    unseen = sorted(set(range(len(CARD_NAMES))).difference(hand, board, dead), reverse=True)
    after = {card: made_class(hand, (*board, card)) for card in unseen}
    better = [name for name in MADE_HANDS[: _PLACE[has]] if name in after.values()]

    def group(name: str) -> DrawGroup:
        cards, place = [card for card in unseen if after[card] == name], _PLACE[name]
        # A mark is a warning, so there is none where the pair or the suit is what makes the hand.
        fears_pair = place > _PLACE["full house"] and name != "trips"
        most_of_a_suit = 2 if place > _PLACE["flush"] else 3 if name == "flush" else 5
        return DrawGroup(
            name,
            _names(cards),
            place <= _PLACE["two pair"] or (name == "top pair" and name == better[0]),
            _names(
                [card for card in cards if fears_pair and any(card // 4 == shown // 4 for shown in board)]
            ),
            _names(
                [card for card in cards if sum(card % 4 == shown % 4 for shown in board) >= most_of_a_suit]
            ),
        )

    groups = tuple(map(group, better))
    return DrawsResult(
        hand=card_text(hand),
        board=card_text(board),
        dead=card_text(dead),
        has=has,
        made=_PLACE[has] <= _PLACE["weak pair"],
        makes={each.name: each.cards for each in groups},
        groups=groups,
        outs=sum(len(each.cards) for each in groups if each.likely),
        unseen=len(unseen),
        to_come=5 - len(board),
        assumptions=_NO_OPPONENT,
    )


def _names(cards: Sequence[int]) -> tuple[str, ...]:
    return tuple(CARD_NAMES[card] for card in cards)
