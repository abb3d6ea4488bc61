"""The next cards that improve an Omaha hand, which plays exactly two of its cards."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from runout import engine
from runout.betting.street import Street
from runout.cards import CARD_NAMES, card_mask, card_text
from runout.engine.games import made_hand
from runout.games import Game
from runout.showdown.hand_rank import CATEGORIES, category_of, ranks_of
from runout.texture.draws_result import DrawGroup, DrawsResult, DrawWarning
from runout.texture.holdings import suited

# Best first. With four cards in every hand, a lesser straight or flush so often loses that it is no out.
_COUNTED = ("straight flush", "four of a kind", "full house", "nut flush", "nut straight")
_GROUPS = (*_COUNTED[:4], "lower flush", "nut straight", "lower straight", "three of a kind", "two pair")
_ASSUMPTIONS = (
    "Without an opponent's hand, no out is sure to win. In Omaha a straight or a flush counts at first "
    "only if it is the highest that the board allows, and nothing better is possible already."
)
_ACE, _FIVE = 12, 3


def find_omaha_draws(
    game: Game, hand: Sequence[int], board: Sequence[int], dead: Sequence[int]
) -> DrawsResult:
    """Answer `draws` for cards that have been read."""
    value = made_hand(game, hand, board)[1]
    has = category_of(value)
    unseen = sorted(set(game.deck).difference(hand, board, dead), reverse=True)
    makes: dict[str, list[int]] = {name: [] for name in _GROUPS}
    for card in unseen:
        after = made_hand(game, hand, (*board, card))[1]
        if _place(category_of(after)) > max(_place(has), _place("pair")):
            makes[_name(after, hand, (*board, card))].append(card)
    groups = tuple(_group(name, cards, board) for name, cards in makes.items() if cards)
    return DrawsResult(
        hand=card_text(hand),
        board=card_text(board),
        dead=card_text(dead),
        has=has,
        made=_place(has) >= _place("two pair"),
        nuts=all(
            engine.made_hand(card_mask((*two, *three)))[0] <= value
            for three in combinations(board, 3)
            for two in combinations(unseen, 2)
        ),
        makes={each.name: each.cards for each in groups},
        groups=groups,
        outs=sum(len(each.cards) for each in groups if each.likely),
        unseen=len(unseen),
        to_come=Street.of_board(len(board)).cards_to_come,
        assumptions=_ASSUMPTIONS,
    )


def _place(category: str) -> int:
    return CATEGORIES.index(category)


def _name(value: int, hand: Sequence[int], board: Sequence[int]) -> str:
    category = category_of(value)
    if category == "flush":
        suit = next(suit for suit in range(4) if suited(board, suit).bit_count() >= 3)
        highest = (~suited(board, suit) & 0x1FFF).bit_length()
        return "nut flush" if suited(hand, suit).bit_length() == highest else "lower flush"
    if category == "straight":
        shown = {card // 4 for card in board}
        higher = range(_top_of_straight(value) + 1, _ACE + 1)
        is_beaten = any(len(shown.intersection(range(top - 4, top + 1))) >= 3 for top in higher)
        return "lower straight" if is_beaten else "nut straight"
    return category


def _top_of_straight(value: int) -> int:
    ranks = ranks_of(value)
    return _FIVE if _ACE in ranks and _FIVE in ranks else max(ranks)


def _group(name: str, cards: Sequence[int], board: Sequence[int]) -> DrawGroup:
    shown = {card // 4 for card in board}
    is_flush, is_straight = name in ("nut flush", "lower flush"), name.endswith("straight")
    pairing = [card for card in cards if card // 4 in shown] if name not in _COUNTED[:3] else []
    below_flush = name not in _COUNTED[:3] and not is_flush
    suiting = [card for card in cards if below_flush and suited(board, card % 4).bit_count() >= 2]
    # A draw to a hand that the board already outranks may be drawing dead.
    is_paired, is_suited = (
        len(shown) < len(board),
        any(suited(board, suit).bit_count() >= 3 for suit in range(4)),
    )
    reasons = {
        "board pairs": pairing,
        "flush possible": cards if below_flush and is_suited else suiting,
        "full house possible": cards if is_paired and (is_flush or is_straight) else [],
    }
    is_outranked = (is_paired and (is_flush or is_straight)) or (is_suited and is_straight)
    return DrawGroup(
        name=name,
        cards=_names(cards),
        likely=name in _COUNTED and not is_outranked,
        weak=(),
        pairs_board=_names(pairing),
        suits_board=_names(suiting),
        warnings=tuple(DrawWarning(reason, _names(some)) for reason, some in reasons.items() if some),
    )


def _names(cards: Sequence[int]) -> tuple[str, ...]:
    return tuple(CARD_NAMES[card] for card in cards)
