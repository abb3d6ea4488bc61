"""A hand as far as it has been entered, and what it needs next."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from decimal import Decimal
from typing import Any, Literal, NamedTuple, TypeAlias

from runout.betting.action import CALL, CHECK, FOLD, Action, Verb
from runout.betting.pots import SidePot
from runout.betting.street import Street
from runout.cards import CARD_NAMES
from runout.entry.showdown import pay_out, possible_winners, rake_taken
from runout.entry.steps import Act, Deal, Show, Step, Win
from runout.entry.suits import Suits, as_recalled
from runout.entry.table import Betting, LiveTable, written
from runout.errors import InputError

Need: TypeAlias = Literal["seat", "cards", "action", "board", "winner", "nothing"]


class Played(NamedTuple):
    """An action that was taken. `total` is the seat's bet on the street after it."""

    street: Street
    seat: int
    verb: Verb
    total: Decimal
    all_in: bool


def passive_action(betting: Betting) -> Action:
    """Return what the player to act does if they put nothing in."""
    return FOLD if betting.to_call() else CHECK


class Play:
    """Follows the steps of a hand. `after` takes a step that fits, and refuses any other."""

    def __init__(self, table: LiveTable, hero: int | None, suits: Suits) -> None:
        self.table, self.hero, self._suits = table, hero, suits
        self.betting: Betting = table.new_hand()
        self.cards = {hero: suits.own} if hero is not None and suits.own else {}  # and then those shown
        self.board: tuple[int, ...] = ()  # as far as it is remembered
        self.actions: tuple[Played, ...] = ()
        self.winners: tuple[tuple[int, ...], ...] = ()  # of each pot that is decided, main pot first

    # How the hand stands.

    @property
    def needs(self) -> Need:
        if self.hero not in self.cards:
            return "seat" if self.hero is None else "cards"
        if self.betting.to_act is not None:
            return "action"
        if len(self.betting.in_hand) > 1 and self.betting.street < Street.RIVER:
            return "board"
        return "winner" if len(self.winners) < len(self.pots) else "nothing"

    @property
    def pots(self) -> list[SidePot[Any]]:
        """The pots once the betting is over."""
        betting = self.betting
        if len(betting.in_hand) == 1:
            return [SidePot(betting.total_pot, betting.in_hand, 0)]
        return betting.pots()

    @property
    def candidates(self) -> list[int]:
        """Who may have won the first pot that is still open."""
        return possible_winners(self.table.game, self.pots[len(self.winners)].players, self.cards, self.board)

    @property
    def hero_folded(self) -> bool:
        return self.hero is not None and self.hero not in self.betting.in_hand

    @property
    def may_forget_board(self) -> bool:
        """Whether nobody bets on the cards to come, so that no decision depends on them."""
        return self.needs == "board" and self.betting.is_over

    @property
    def dealing_order(self) -> list[int]:
        """The seats from the left of the button."""
        count = len(self.table.stacks)
        return [(self.betting.button + step) % count for step in range(1, count + 1)]

    @property
    def rake(self) -> Decimal:
        """A hand that ends before the flop pays none."""
        return (
            rake_taken(self.table.rake, Decimal(self.betting.total_pot))
            if self.betting.street
            else Decimal(0)
        )

    @property
    def won(self) -> dict[int, Decimal] | None:
        """What each seat takes from the pot, once that is known."""
        if self.needs != "nothing":
            return None
        return pay_out(self.pots, self.winners, self.rake, self.dealing_order, self.table.chip)

    @property
    def net(self) -> Decimal | None:
        """The hero's result. After a fold it is known, however the hand went on."""
        won = self.won
        if self.hero is None or not (won or self.hero_folded):
            return None
        net: Decimal = self.betting.stacks[self.hero] - self.table.stacks[self.hero]
        return net + won[self.hero] if won else net

    @property
    def filled(self) -> set[int]:
        """The cards in play whose suits were not given."""
        return self._suits.filled & {*self.board, *(card for held in self.cards.values() for card in held)}

    def as_recalled(self, cards: Iterable[int]) -> str:
        return as_recalled(cards, self._suits.filled)

    def most_raise(self) -> Decimal:
        """Return the most that the player to act may bet or raise to."""
        betting = self.betting
        most: Decimal = betting.most_raise()
        if self.table.is_pot_limit:
            most = min(most, max(self.pot_raise(), betting.least_raise()))
        return most

    def pot_raise(self) -> Decimal:
        """Return the total of a bet of the pot, or of a raise by the pot after calling."""
        total: Decimal = self.betting.highest_bet + self.betting.total_pot + self.betting.to_call()
        return total

    def may_show(self, seat: int) -> bool:
        """Say whether a seat's cards can still be entered: after the betting, until a winner is named."""
        return (
            self.betting.is_over
            and not self.winners
            and seat in self.betting.in_hand
            and seat not in self.cards
        )

    # How it moves on.

    def after(self, step: Step) -> Play:
        """Return the hand after a step, and leave this one as it is. Raise `InputError` if it cannot be."""
        play = self._copy()
        if isinstance(step, Act):
            play._act(step)
        elif isinstance(step, Deal):
            play._deal(self._suits.board(step.cards))
        elif isinstance(step, Show):
            play._show(step)
        else:
            play._win(step)
        play._settle()
        return play

    def table_for(self, step: Act) -> LiveTable | None:
        """Return the table with the stack that an all-in for a stated total implies, if that is another."""
        if step.verb or not step.to:
            return None
        play = self._copy()
        seat = play._bring_turn_to(step.seat)
        bet, behind = play.betting.bets[seat], play.betting.stacks[seat]
        if step.to <= bet:
            raise InputError(f"{self.table.names[seat]} has put in {written(bet)} already; give the total")
        stacks = [*self.table.stacks]
        stacks[seat] += step.to - bet - behind
        return None if step.to == bet + behind else self.table._replace(stacks=tuple(stacks))

    def _copy(self) -> Play:
        if self.needs in ("seat", "cards"):
            raise InputError(f"your {self.needs} must come first")
        play = copy(self)
        play.betting, play.cards = self.betting.copy(), self.cards.copy()
        return play

    def _bring_turn_to(self, name: str | None) -> int:
        seat = self._seat_in_hand(name) if name else self.betting.to_act
        if name:
            self._pass_over(until=seat)
        if seat is None or seat != self.betting.to_act:
            raise InputError(self._what_is_due())
        return seat

    def _act(self, step: Act) -> None:
        betting = self.betting
        if step.verb == Verb.FOLD and step.seat not in (None, *self.table.names) and not betting.street:
            return  # the table has been made smaller, and this seat played no part
        self._bring_turn_to(step.seat)
        action = self._action(step)
        if action.is_aggressive and (most := self.most_raise()) < min(action.to, betting.most_raise()):
            raise InputError(f"{written(most)} is the most that the pot allows")
        self._take(action)

    def _action(self, step: Act) -> Action:
        betting = self.betting
        if step.verb is None:
            is_a_call = betting.to_call() and not betting.can_raise()
            return CALL if is_a_call else betting.raise_to(betting.most_raise())
        if step.verb == Verb.CALL and step.to and (call := betting.to_call()):
            total = call + betting.bets[betting.to_act or 0]
            if step.to not in (call, total):
                raise InputError(f"the call is {written(call)}, not {written(step.to)}")
        return betting.raise_to(step.to) if step.verb in (Verb.BET, Verb.RAISE) else Action(step.verb)

    def _take(self, action: Action) -> None:
        betting, seat = self.betting, self.betting.to_act
        assert seat is not None
        betting.act(action)
        self.actions += (
            Played(betting.street, seat, action.verb, betting.bets[seat], not betting.stacks[seat]),
        )

    def _pass_over(self, until: int | None = None) -> None:
        """Before the flop, an opponent who is left out of the first round folds, or checks the option."""
        while (seat := self.betting.to_act) not in (None, until, self.hero):
            if self.betting.street or any(played.seat == seat for played in self.actions):
                return
            self._take(passive_action(self.betting))

    def _deal(self, cards: tuple[int, ...]) -> None:
        self._pass_over()
        if not cards and not self.may_forget_board:
            raise InputError(self._what_is_due())
        while not cards and self.needs == "board":
            self.betting.deal()
        while cards:
            if self.needs != "board":
                raise InputError(self._what_is_due())
            street = self.betting.street.next
            size = street.board_size - len(self.board)
            if len(cards) < size:
                raise InputError(f"the {street} has {size} cards, not {len(cards)}")
            self._check_unseen(cards[:size])
            self.board, cards = self.board + cards[:size], cards[size:]
            self.betting.deal()

    def _show(self, step: Show) -> None:
        seat, size = self._seat_in_hand(step.seat), self.table.game.hand_size
        if seat in self.cards:
            raise InputError(f"the cards of {step.seat} are known already")
        if not self.may_show(seat):
            raise InputError("cards are shown at a showdown, before the winner is named")
        cards = self._suits.hand(step.cards)
        if len(cards) != size:
            raise InputError(f"a hand has {size} cards, not {len(cards)}")
        self._check_unseen(cards)
        self.cards[seat] = cards

    def _win(self, step: Win) -> None:
        seats = sorted({self._seat_in_hand(name) for name in step.seats})
        if self.needs == "nothing" and set(seats) == set(self.winners[0]):
            return  # it says what is known
        if self.needs != "winner":
            raise InputError(self._what_is_due())
        names, candidates = self.table.names, self.candidates
        for seat in seats:
            if seat not in self.pots[len(self.winners)].players:
                raise InputError(f"{names[seat]} does not play for this side pot")
            if seat not in candidates:
                raise InputError(f"the cards of {names[seat]} are beaten")
        self.winners += (tuple(seats),)

    def _settle(self) -> None:
        """Decide every pot that needs no word from the player."""
        if self.betting.is_over:
            self.betting.return_uncalled()
        while self.needs == "winner":
            candidates, players = self.candidates, self.pots[len(self.winners)].players
            # Whoever had the best hand for one pot has it for any later pot that they play for.
            best = [seat for seat in self.winners[-1] if seat in players] if self.winners else []
            all_seen = len(self.board) == 5 and all(seat in self.cards for seat in candidates)
            if not (best or all_seen or len(candidates) == 1):
                return
            self.winners += (tuple(best or candidates),)

    def _seat_in_hand(self, name: str) -> int:
        names = self.table.names
        if name not in names:
            raise InputError(f"a table of {len(names)} has no {name}")
        if names.index(name) not in self.betting.in_hand:
            raise InputError(f"{name} has folded")
        return names.index(name)

    def _check_unseen(self, cards: tuple[int, ...]) -> None:
        seen = [*self.board, *(card for held in self.cards.values() for card in held)]
        for card in cards:
            if sum(other // 4 == card // 4 for other in seen) == 4:
                raise InputError(f"all four cards of rank {CARD_NAMES[card][0]} are dealt already")
            if card in seen:
                raise InputError(f"card {CARD_NAMES[card]} is dealt already")
            seen.append(card)

    def _what_is_due(self) -> str:
        if (seat := self.betting.to_act) is not None:
            return "it is your turn" if seat == self.hero else f"it is the turn of {self.table.names[seat]}"
        if self.needs == "board":
            return f"the {self.betting.street.next} comes next"
        return "the betting is over" if self.needs == "winner" else "the hand is over"
