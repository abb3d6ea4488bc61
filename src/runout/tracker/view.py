"""A review as the terminal and the notebook show it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from decimal import Decimal

from runout.display import Block, Cards, Cell, Heading, Line, Mark, Note, Table, percent
from runout.history.hand import CHIPS, PLAY_MONEY, TOURNAMENT_CHIPS
from runout.tracker.results import Decision, Highlight, ReviewedHand, ReviewResult, Skipped, Total
from runout.tracker.summary import counted

FEW_HANDS = 10  # up to this many, the view goes through every decision
_SKIPS_LISTED = 20
_SURE_HANDS = 1000
_HINDSIGHT = (
    "Shown cards are hindsight, and a biased sample: only hands that reach a showdown are seen.",
    "A call that loses to the hand shown may still be right against the range.",
)


def review_view(result: ReviewResult) -> list[Block]:
    """Return the summary, after each hand's decisions if there are only a few hands."""
    listed = result.hands if result.hand_count <= FEW_HANDS else ()
    counts = f"{counted(result.hand_count, 'hand')} reviewed, {len(result.skipped):,} skipped"
    if result.duplicates:
        counts += f", {counted(result.duplicates, 'duplicate')} left out"
    view: list[Block] = [block for hand in listed for block in hand_view(hand)]
    view.append(Heading(counts))
    if result.heroes:
        more = f" and {len(result.heroes) - 3:,} more" if len(result.heroes) > 3 else ""
        view.append(Line(f"Hero: {', '.join(result.heroes[:3])}{more}"))
        view.append(_totals(result.totals))
        view.append(
            Note("Adjusted: all-ins paid at their equity. ± is the margin of error at 95% confidence.")
        )
    if any(total.hands < _SURE_HANDS for total in result.totals):
        view.append(Note(f"With under {_SURE_HANDS:,} hands, even the margin is rough."))
    if result.hand_count > 1:
        view += [block for total in result.totals for block in _highlights(total)]
    if any(total.worst_calls or total.luck_swings for total in result.totals) or any(
        decision.against for hand in result.hands for decision in hand.decisions
    ):
        view += map(Note, _HINDSIGHT)
    return view + list(_skipped(result.skipped))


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


def _totals(totals: Sequence[Total]) -> Table:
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


def _highlights(total: Total) -> Iterator[Block]:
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


def _skipped(skipped: Sequence[Skipped]) -> Iterator[Block]:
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
