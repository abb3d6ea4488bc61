"""What a call that ends the hand stands to win and to lose in prize money."""

from __future__ import annotations

from runout.coach.marks.chips import in_blinds
from runout.coach.streets import StreetTurn
from runout.tournament.field import Field
from runout.tournament.posts import StacksAfter
from runout.tournament.table import TournamentTable
from runout.tracker.hand.positions import hand_positions


def call_for_prizes(turn: StreetTurn, prizes: tuple[float, ...]) -> tuple[float, float]:
    """Return how much better winning is than losing, and folding than losing.

    These take the place of the final pot and the call. A big blind is its average worth in prize money.
    """
    hand, hero, [opponent] = turn.hand, turn.player, turn.opponents
    players = [*hand_positions(hand)]
    start = tuple(in_blinds(hand, hand.stacks[player]) for player in players)
    table = TournamentTable(Field(start, prizes[: len(players)]))

    def ending(paid: int, won: int) -> StacksAfter:
        stacks = turn.betting.stacks.copy()
        stacks[hero] += won - paid
        stacks[opponent] += turn.betting.total_pot + paid - won
        winner = players.index(hero if won else opponent)
        out = {seat: [winner] for seat, player in enumerate(players) if not stacks[player]}
        return StacksAfter([in_blinds(hand, stacks[player]) for player in players], out)

    endings = [
        ending(0, 0),
        ending(turn.to_call, 0),
        ending(turn.to_call, turn.betting.price(hero).final_pot),
    ]
    folds, loses, wins = table.prize_equities(endings)[:, players.index(hero)] / table.big_blind_worth
    return float(wins - loses), float(folds - loses)
