"""The parts of a review, as the terminal and the notebook show them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from runout.betting.street import Street
from runout.display import Block, Cards, Cell, Heading, Line, Mark, Note, Table, percent
from runout.tracker.formatting import Money, game_suffix, with_margin
from runout.tracker.hand.reviewed import Decision, ReviewedHand
from runout.tracker.reports.highlights import Highlight, Total
from runout.tracker.reports.tally import Winnings


def hand_view(hand: ReviewedHand) -> Iterator[Block]:
    """Show the hero's result and decisions in one hand, or everyone's results if it has no hero."""
    money = Money(hand.currency)
    stakes = f"{money(hand.small_blind)}/{money(hand.big_blind)} {hand.currency}{game_suffix(hand.game)}"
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


def steps_view(hand: ReviewedHand) -> Iterator[Block]:
    """Show who sat where, and what each did."""
    money = Money(hand.currency)
    yield Line(", ".join(filter(None, [hand.site, (hand.time or "").replace("T", " ")])))
    seats: list[list[Cell]] = [
        [at.position or "", at.name, "" if at.stack is None else money(at.stack), Cards(at.cards or "")]
        for at in hand.players
    ]
    yield Table(("Seat", "Player", "Stack", "Cards"), seats, "llrl")
    rows: list[list[Cell]] = []
    for step in hand.steps:
        if step.action == "deal":
            size = Street[step.street.upper()].board_size
            rows.append([Mark(step.street), Cards(hand.board[: 2 * size]), "", money(step.pot)])
        elif step.action != "show":
            action, amount = (
                ("raise to", step.total) if step.action == "raise" else (step.action, step.amount)
            )
            rows.append([step.player or "", action, money(amount) if amount else "", ""])
    yield Table(("Player", "Action", "Amount", "Pot"), rows, "llrr")


def _decision(decision: Decision, money: Money) -> list[Cell]:
    situation = decision.situation
    if decision.folds_win is not None and decision.risked is not None:
        price = f"risk {money(decision.risked)} to win {money(decision.folds_win)}"
        return [
            decision.street,
            decision.action,
            price,
            f"{percent(decision.folds_needed or 0, 1)} folds",
            "",
            "",
            "",
            "",
        ]
    return [
        decision.street,
        decision.action,
        f"call {money(situation.to_call)} to win {money(situation.total_pot)}",
        f"{percent(decision.equity_needed or 0, 1)} equity",
        Cards(" ".join(decision.against)),
        "" if decision.equity is None else percent(decision.equity, 1),
        "" if decision.outs is None else str(len(decision.outs)),
        "" if decision.ev is None else money.signed(decision.ev),
    ]


def heroes_line(heroes: Sequence[str]) -> Iterator[Block]:
    if heroes:
        more = f" and {len(heroes) - 3:,} more" if len(heroes) > 3 else ""
        yield Line(f"Hero: {', '.join(heroes[:3])}{more}")


def big_blinds_note(totals: Sequence[Winnings]) -> Iterator[Block]:
    """Say why some totals are in big blinds."""
    if currencies := [*dict.fromkeys(total.currency for total in totals if total.in_big_blinds)]:
        yield Note(
            f"Results in {' and '.join(currencies)} are added up in big blinds (bb), "
            "because a chip is not worth the same in every hand."
        )


def totals_table(totals: Sequence[Total]) -> Table:
    rows: list[list[Cell]] = [
        [
            total.currency + game_suffix(total.game),
            f"{total.hands:,}",
            total.headline("net"),
            with_margin(total.win_rate, total.margin),
            total.headline("adjusted_net"),
            with_margin(total.adjusted_win_rate, total.adjusted_margin),
            Money(total.currency)(total.rake_paid),
        ]
        for total in totals
    ]
    return Table(("Currency", "Hands", "Net", "bb/100", "Adjusted", "bb/100", "Rake paid"), rows, "lrrrrrr")


def highlights_view(total: Total) -> Iterator[Block]:
    money, kind = Money(total.currency), total.currency + game_suffix(total.game)
    if total.largest_pots:
        yield Heading(f"Largest pots ({kind}), ranked in big blinds")
        rows = [
            [*_cards(at), money(at.amount), f"{at.big_blinds:,.1f}", money.signed(at.net)]
            for at in total.largest_pots
        ]
        yield Table(("Hand", "Cards", "Board", "Pot", "bb", "Net"), rows, "lllrrr")
    if total.luck_swings:
        yield Heading(f"Largest swings of luck ({kind}), ranked in big blinds")
        rows = [
            [*_cards(at), money.signed(at.amount), f"{at.big_blinds:+,.1f}", money.signed(at.net)]
            for at in total.luck_swings
        ]
        yield Table(("Hand", "Cards", "Board", "Luck", "bb", "Net"), rows, "lllrrr")


def _cards(highlight: Highlight) -> list[Cell]:
    return [_name(highlight), Cards(highlight.cards or ""), Cards(highlight.board)]


def _name(hand: ReviewedHand | Highlight) -> str:
    return hand.id or f"{hand.file}:{hand.line}"
