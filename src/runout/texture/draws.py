"""The next cards that improve one hand, with no opponent in view."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from runout.betting.street import Street
from runout.cards import CARD_NAMES, CardText, card_mask, card_text, read_board, read_cards
from runout.engine import made_hand
from runout.errors import InputError, quote
from runout.games import HOLDEM, OMAHA, OMAHA_SIZES, Game, read_game_and_size
from runout.showdown.hand_rank import CATEGORIES, category_of
from runout.texture.draws_result import DrawGroup, DrawsResult, DrawWarning
from runout.texture.holdings import MADE_HANDS, made_class, suited
from runout.texture.omaha_draws import find_omaha_draws

_PLACE = {name: place for place, name in enumerate(MADE_HANDS)}  # the lower, the better
_FEW_BETTER_CARDS = 2  # so the third best flush that one card can make is still worth drawing to
_NO_OPPONENT = "Without an opponent's hand, no out is sure to win: a card may help them more."


def draws(
    hand: CardText, *, board: CardText = None, dead: CardText = None, game: str = "holdem"
) -> DrawsResult:
    """List the next cards that improve a hand on a flop or turn, by the class of made hand that they give.

    `game` is holdem, or omaha with four, five or six cards.

    >>> {name: len(cards) for name, cards in draws("5h4h", board="Kh7h6c").makes.items()}
    {'flush': 9, 'straight': 6, 'weak pair': 6}
    """
    held = read_cards(hand, "hand")
    rules = _read_rules(game, len(held))
    if len(held) != rules.hand_size:
        wanted = f"{rules.hand_size} cards" if rules.is_omaha else "two cards, such as 9h8h"
        hint = "; a board goes with --board" if len(held) > rules.hand_size else ""
        if not rules.is_omaha and len(held) in OMAHA_SIZES:
            hint += ", and an Omaha hand with --game omaha"
        raise InputError(f"hand: give your {wanted}, not {quote(hand or '')}{hint}", "hand")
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
    if len(dead_cards) > 47 - len(held):
        raise InputError(f"too few cards after {len(dead_cards)} dead cards to finish the board", "dead")
    if rules.is_omaha:
        return find_omaha_draws(rules, held, board_cards, dead_cards)
    return find_draws(held, board_cards, dead_cards)


def _read_rules(game: object, cards: int) -> Game:
    rules, size = read_game_and_size(game, False, None)
    if rules.name not in (HOLDEM.name, OMAHA.name):
        raise InputError(
            f"game: draws are counted in Hold'em and Omaha, not in {rules.title}; "
            "ask outs, against a hand or range",
            "game",
        )
    return rules.sized(cards) if not size and cards in OMAHA_SIZES else rules


def find_draws(hand: Sequence[int], board: Sequence[int], dead: Sequence[int] = ()) -> DrawsResult:
    """Answer `draws` for cards that have been read."""
    has = made_class(hand, board)
    unseen = sorted(set(range(len(CARD_NAMES))).difference(hand, board, dead), reverse=True)
    after = {card: made_class(hand, (*board, card)) for card in unseen}
    better = [name for name in MADE_HANDS[: _PLACE[has]] if name in after.values()]

    groups = tuple(
        _group(name, [card for card in unseen if after[card] == name], hand, board, unseen) for name in better
    )
    return DrawsResult(
        hand=card_text(hand),
        board=card_text(board),
        dead=card_text(dead),
        has=has,
        made=_PLACE[has] <= _PLACE["weak pair"],
        nuts=_is_nuts(hand, board, unseen),
        makes={each.name: each.cards for each in groups},
        groups=groups,
        outs=sum(len(each.cards) for each in groups if each.likely),
        unseen=len(unseen),
        to_come=Street.of_board(len(board)).cards_to_come,
        assumptions=_NO_OPPONENT,
    )


def _group(
    name: str, cards: Sequence[int], hand: Sequence[int], board: Sequence[int], unseen: Sequence[int]
) -> DrawGroup:
    place = _PLACE[name]
    # A mark is a warning, so there is none where the pair or the suit is what makes the hand.
    pairing = suiting = _names([])
    if place > _PLACE["full house"] and name != "trips":
        pairing = _names([card for card in cards if any(card // 4 == shown // 4 for shown in board)])
    if place >= _PLACE["flush"]:
        on_board = 3 if name == "flush" else 2
        suiting = _names([card for card in cards if suited(board, card % 4).bit_count() >= on_board])
    reasons: dict[str, list[str]] = {"board pairs": list(pairing)}
    for card_name in suiting:
        suit = CARD_NAMES.index(card_name) % 4
        if name != "flush":
            reason = "flush possible" if suited(board, suit).bit_count() == 2 else "one card makes a flush"
        elif _better_flush_cards(hand, board, suit):
            reason = "one higher card of the suit beats it"
        else:
            continue
        reasons.setdefault(reason, []).append(card_name)
    weak = []
    for card in cards:
        better = _beaten_by_one_card(hand, (*board, card), [other for other in unseen if other != card])
        if len(better) > _FEW_BETTER_CARDS:
            weak.append(card)
            if "flush" not in better or CARD_NAMES[card] not in suiting:  # or it has its warning already
                kind = min(better, key=CATEGORIES.index)
                reason = f"one card makes a {'higher ' if kind == name else ''}{kind}"
                reasons.setdefault(reason, []).append(CARD_NAMES[card])
    return DrawGroup(
        name=name,
        cards=_names(cards),
        likely=place <= _PLACE["top pair"],
        weak=_names(weak),
        pairs_board=pairing,
        suits_board=suiting,
        warnings=tuple(DrawWarning(reason, tuple(some)) for reason, some in reasons.items() if some),
    )


def _beaten_by_one_card(hand: Sequence[int], board: Sequence[int], unseen: Sequence[int]) -> list[str]:
    """Name what each unseen card makes with the board alone, where that is a straight or better, and wins."""
    mine = made_hand(card_mask((*hand, *board)))[0]
    values = (made_hand(card_mask((card, *board)))[0] for card in unseen)
    kinds = (category_of(value) for value in values if value > mine)
    return [kind for kind in kinds if CATEGORIES.index(kind) >= CATEGORIES.index("straight")]


def _better_flush_cards(hand: Sequence[int], board: Sequence[int], suit: int) -> int:
    """Count the cards of a suit that are higher than the hand's, and not on the board."""
    unseen = ~suited(board, suit) & 0x1FFF
    return (unseen >> suited(hand, suit).bit_length()).bit_count()


def _is_nuts(hand: Sequence[int], board: Sequence[int], unseen: Sequence[int]) -> bool:
    mine = made_hand(card_mask((*hand, *board)))[0]
    return all(made_hand(card_mask((*other, *board)))[0] <= mine for other in combinations(unseen, 2))


def _names(cards: Sequence[int]) -> tuple[str, ...]:
    return tuple(CARD_NAMES[card] for card in cards)
