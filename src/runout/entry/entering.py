"""`enter_hand`: read what was typed, and follow it."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterator
from decimal import Decimal
from hashlib import blake2b

from runout.cards import CardText
from runout.entry.choices import next_steps, other_size, prompt, skip_text, skips
from runout.entry.following import Followed, follow
from runout.entry.phh import write_phh
from runout.entry.play import Play, passive_action
from runout.entry.result import EnteredHand, EnteredSeat
from runout.entry.steps import Line
from runout.entry.story import entered_steps, streets, table_words
from runout.entry.suits import Recalled, recall_hand
from runout.entry.table import LiveTable, SeatStacks, read_seat, read_table, written
from runout.errors import InputError, quote
from runout.history.sites.phh import SUITS_FILLED
from runout.history.summaries.entered import read_date
from runout.reading.amounts import Amount, Amounts, Reader, given
from runout.reading.switches import read_switch

_ID = re.compile(r"[\w.-]{1,40}", re.ASCII)


def enter_hand(
    *,
    blinds: Amounts = "1/2",
    seats: int | str = 9,
    seat: str | None = None,
    cards: CardText = None,
    line: Line = None,
    stack: Amount = None,
    own_stack: Amount = None,
    stacks: SeatStacks = None,
    straddle: Amount = None,
    button_straddle: Amount = None,
    ante: Amount = None,
    big_blind_ante: Amount = None,
    rake: Amount = None,
    rake_cap: Amount = None,
    currency: str | None = None,
    tournament: bool = False,
    game: str = "holdem",
    date: datetime.date | str | None = None,
    id: str | None = None,
    strict: bool = True,
) -> EnteredHand:
    """Follow a hand that has no history, and say what can come next. Once your result is known, it has `phh`.

    `seat`, `cards` and `own_stack` are yours. `stack` is everyone's, 100 big blinds unless given, and
    `stacks` names those that differ. A raise is to a total. Unless `strict`, a step that does not fit is
    no error: the hand stops before it, and `misfit` says why.

    >>> hand = enter_hand(seat="BB", cards="9h8h", line="BTN raise 6, BB call, Kh7h2c, check, bet 8")
    >>> hand.pot, [choice.step for choice in hand.choices[:3]]
    (Decimal('21'), ['BB fold', 'BB call', 'BB raise 16'])
    """
    read, is_strict = Reader(), read_switch(strict, "strict")
    name = read_seat(seat, "seat") if given(seat) else None
    table = read_table(
        read,
        game=game,
        blinds=blinds,
        seats=seats,
        stack=stack,
        seat=name,
        own_stack=own_stack,
        stacks=stacks,
        straddle=straddle,
        button_straddle=button_straddle,
        ante=ante,
        big_blind_ante=big_blind_ante,
        rake=rake,
        rake_cap=rake_cap,
        currency=currency,
        tournament=tournament,
    )
    day = datetime.date.fromisoformat(read_date(date)[:10]) if given(date) else datetime.date.today()
    if given(id) and not (isinstance(id, str) and _ID.fullmatch(id)):
        raise InputError(f"id: use up to 40 letters, digits, points and hyphens, not {quote(id)}", "id")
    hero, own = _read_hero(table, name, is_strict), _read_own_cards(table, cards, is_strict)
    followed = follow(read, table, hero, own, line)
    if (misfit := followed.misfit) and is_strict:
        raise InputError(f"line: {quote(misfit.step)}: {misfit.reason}", "line")
    return _describe(followed, id if given(id) else None, day, read.notices)


def _read_hero(table: LiveTable, name: str | None, is_strict: bool) -> int | None:
    if name and name not in table.names and is_strict:
        raise InputError(
            f"seat: a table of {len(table.names)} has {', '.join(table.names)}, and no {name}", "seat"
        )
    return table.names.index(name) if name in table.names else None


def _read_own_cards(table: LiveTable, cards: CardText, is_strict: bool) -> Recalled:
    own, size = recall_hand(cards, "cards"), table.game.hand_size
    if len(own.cards) not in (0, size) and is_strict:
        count = len(own.cards)
        raise InputError(f"cards: a hand in {table.game.title} has {size} cards, not {count}", "cards")
    return own if len(own.cards) == size else Recalled()


def _describe(followed: Followed, id: str | None, day: datetime.date, notices: list[str]) -> EnteredHand:
    play, misfit = followed.play, followed.misfit
    table, betting, needs = play.table, play.betting, play.needs
    net = None if misfit else play.net
    if id is None:  # the same hand, entered again, has the same id
        facts = table, play.hero, play.cards, play.board, play.actions, play.winners, day
        id = blake2b(repr(facts).encode(), digest_size=5).hexdigest()
    cards_needed = table.game.hand_size if needs == "cards" else 0
    if needs == "board":
        cards_needed = betting.street.next.board_size - len(play.board)
    return EnteredHand(
        id=id,
        date=day.isoformat(),
        table=table_words(table),
        seats=tuple(_seats(play)),
        hero=play.hero,
        board=play.as_recalled(play.board),
        pot=_tidy(betting.total_pot),
        rake=_tidy(play.rake if needs == "nothing" else 0),
        streets=tuple(streets(play)),
        steps=tuple(entered_steps(followed)),
        needs=needs,
        prompt=prompt(play),
        to_act=betting.to_act if needs == "action" else None,
        cards_needed=cards_needed,
        hand_size=table.game.hand_size,
        choices=tuple(next_steps(play)),
        other_size=other_size(play),
        net=None if net is None else _tidy(net),
        phh=None if net is None else write_phh(play, id, day),
        misfit=misfit,
        notices=(*notices, SUITS_FILLED) if play.filled else tuple(notices),
    )


def _tidy(amount: Decimal | int) -> Decimal:
    return Decimal(written(amount))


def _seats(play: Play) -> Iterator[EnteredSeat]:
    betting, names, won, passes = play.betting, play.table.names, play.won, skips(play, passive_action)
    for seat, name in enumerate(names):
        yield EnteredSeat(
            name=name,
            starting_stack=play.table.stacks[seat],
            stack=_tidy(betting.stacks[seat]),
            bet=_tidy(betting.bets[seat]),
            folded=seat not in betting.in_hand,
            cards=play.as_recalled(play.cards.get(seat, ())) or None,
            won=_tidy(won[seat]) if won else None,
            skip=skip_text(play, passes[seat]) if seat in passes else None,
            can_show=play.may_show(seat) and play.needs == "winner",
        )
