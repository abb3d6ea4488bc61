"""The parts of a review, as the terminal and the notebook show them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from decimal import Decimal

from runout.display import Block, Cards, Cell, Heading, Line, Mark, Note, Table, percent
from runout.history.hand import CHIPS, PLAY_MONEY, TOURNAMENT_CHIPS
from runout.tracker.records import Decision, Highlight, ReviewedHand, Skipped, Total

_SKIPS_LISTED = 20


def counted(count: int, noun: str) -> str:
    """Write a count and its noun.

    >>> counted(1, "hand"), counted(1200, "hand")
    ('1 hand', '1,200 hands')
    """
    return f"{count:,} {noun}{'s' * (count != 1)}"


def hand_view(hand: ReviewedHand) -> Iterator[Block]:
    """Show the hero's result and decisions in one hand, or everyone's results if it has no hero."""
    money = _Money(hand.currency)
    stakes = f"{money(hand.small_blind)}/{money(hand.big_blind)} {hand.currency}"
    yield Heading(f"Hand {_name(hand)}, {stakes}")
    board: list[str | Cards] = [" on ", Cards(" and ".join(hand.boards))] if hand.board else []
    if hand.net is None or hand.adjusted_net is None:
        yield Line([f"Pot {money(hand.pot)}", *board])
        rows: list[list[Cell]] = [
            [
                player.name,
                Cards(player.cards or ""),
                money.signed(player.net),
                money.signed(player.adjusted_net),
            ]
            for player in hand.players
            if player.net or player.adjusted_net
        ]
        if rows:
            yield Table(("Player", "Cards", "Net", "Adjusted"), rows, "llrr")
        return
    adjusted = [f", adjusted for the {hand.all_in} all-in ", money.signed(hand.adjusted_net)]
    yield Line(
        [
            f"{hand.hero} with " if hand.cards else f"{hand.hero}",
            Cards(hand.cards or ""),
            *board,
            ": net ",
            money.signed(hand.net),
            *(adjusted if hand.net != hand.adjusted_net else ()),
        ]
    )
    if hand.decisions:
        shown = any(decision.against for decision in hand.decisions)
        header = ("Street", "Action", "Price", "Needs", "Against", "Equity", "Outs", "EV of call")
        width = len(header) if shown else 4
        yield Table(
            header[:width], [_decision(at, money)[:width] for at in hand.decisions], "lllllrrr"[:width]
        )


def _decision(decision: Decision, money: _Money) -> list[Cell]:
    if decision.folds_needed is not None:
        price = f"risk {money(decision.bet)} to win {money(decision.pot)}"
        return [
            decision.street,
            decision.action,
            price,
            f"{percent(decision.folds_needed, 1)} folds",
            "",
            "",
            "",
            "",
        ]
    return [
        decision.street,
        decision.action,
        f"call {money(decision.bet)} to win {money(decision.pot + decision.bet)}",
        f"{percent(decision.equity_needed or 0, 1)} equity",
        Cards(" ".join(decision.against)),
        "" if decision.equity is None else percent(decision.equity, 1),
        "" if decision.outs is None else str(len(decision.outs)),
        "" if decision.ev is None else money.signed(decision.ev),
    ]


def totals_table(totals: Sequence[Total]) -> Table:
    rows: list[list[Cell]] = [
        [
            total.currency,
            f"{total.hands:,}",
            money.signed(total.net),
            _rate(total.win_rate, total.margin),
            money.signed(total.adjusted_net),
            _rate(total.adjusted_win_rate, total.adjusted_margin),
            money(total.rake_paid),
        ]
        for total in totals
        for money in [_Money(total.currency)]
    ]
    return Table(("Currency", "Hands", "Net", "bb/100", "Adjusted", "bb/100", "Rake paid"), rows, "lrrrrrr")


def highlights_view(total: Total) -> Iterator[Block]:
    money = _Money(total.currency)
    if total.largest_pots:
        yield Heading(f"Largest pots ({total.currency})")
        rows = [
            [*_cards(at), money(at.amount), f"{at.big_blinds:,.1f}", money.signed(at.net)]
            for at in total.largest_pots
        ]
        yield Table(("Hand", "Cards", "Board", "Pot", "bb", "Net"), rows, "lllrrr")
    if total.luck_swings:
        yield Heading(f"Largest swings of luck ({total.currency})")
        rows = [
            [*_cards(at), money.signed(at.amount), f"{at.big_blinds:+,.1f}", money.signed(at.net)]
            for at in total.luck_swings
        ]
        yield Table(("Hand", "Cards", "Board", "Luck", "bb", "Net"), rows, "lllrrr")
    if total.worst_calls:
        yield Heading(f"Worst-priced calls, in hindsight ({total.currency})")
        header = ("Hand", "Cards", "Against", "Board", "Call", "Needed", "Had", "EV")
        yield Table(
            header, [_call(at, at.decision, money) for at in total.worst_calls if at.decision], "llllrrrr"
        )


def _cards(highlight: Highlight) -> list[Cell]:
    return [_name(highlight), Cards(highlight.cards or ""), Cards(highlight.board)]


def _call(highlight: Highlight, call: Decision, money: _Money) -> list[Cell]:
    return [
        *_cards(highlight)[:2],
        Cards(" ".join(call.against)),
        Cards(call.board or "preflop"),
        money(call.bet),
        percent(call.equity_needed or 0, 1),
        percent(call.equity or 0, 1),
        money.signed(highlight.amount),
    ]


def skipped_view(skipped: Sequence[Skipped]) -> Iterator[Block]:
    if skipped:
        yield Heading("Skipped")
    for skip in skipped[:_SKIPS_LISTED]:
        yield Line(f"{skip.file}, line {skip.line}: {skip.reason}")
    if len(skipped) > _SKIPS_LISTED:
        yield Note(f"And {len(skipped) - _SKIPS_LISTED:,} more; --json lists them all.")


def _name(hand: ReviewedHand | Highlight) -> str:
    return hand.id or f"{hand.file}:{hand.line}"


class _Money:
    """Writes amounts: cash always with its cents, and chips with decimals only where they have any."""

    def __init__(self, currency: str) -> None:
        self._needless = ".00" if currency in (TOURNAMENT_CHIPS, PLAY_MONEY, CHIPS) else ""

    def __call__(self, amount: Decimal) -> str:
        return f"{amount:,.2f}".removesuffix(self._needless)

    def signed(self, amount: Decimal) -> Mark:
        size = self(amount.copy_abs())
        if not size.strip("0."):
            return Mark(size, "quiet")
        return Mark(f"+{size}", "good") if amount > 0 else Mark(f"-{size}", "bad")


def _rate(rate: float, margin: float | None) -> str:
    return f"{rate:+,.1f}" + ("" if margin is None else f" ± {margin:,.1f}")
