"""Build a hand's events from its history: every chip that the text moves goes through here.

This only keeps the accounts. It does not ask whose turn it is or how large a raise must be, as sites
print folds out of turn and have rules of their own. `BettingState` follows the events for that.
"""

from __future__ import annotations

from runout.betting.action import Verb
from runout.betting.street import STREETS, Street
from runout.display.blocks import counted
from runout.errors import quote
from runout.games import OMAHA_SIZES
from runout.history.hand import NOBODY, TOURNAMENT_CHIPS, Event, Header, Unreadable
from runout.history.money import to_decimal

MOST_PLAYERS = 10

# Looking a member up on its enum, for every action, would slow the reading of a large history.
_FOLD, _CHECK, _CALL, _BET, _RAISE = Verb.FOLD, Verb.CHECK, Verb.CALL, Verb.BET, Verb.RAISE


class Replay:
    """Follows the actions of one hand, and raises `Unreadable` at one that cannot have happened."""

    def __init__(self, header: Header, seats: list[int], names: list[str], stacks: list[int]) -> None:
        count = len(names)
        if not 2 <= count <= MOST_PLAYERS:
            raise Unreadable(f"a hand has 2 to {MOST_PLAYERS} seated players, not {count}")
        if "" in names:
            raise Unreadable("player names are blank")
        if len(set(names)) < count:
            raise Unreadable("two seats have the same player name")
        self.header, self.seats, self.names, self.starting_stacks = header, seats, names, stacks
        self.stacks = stacks.copy()
        self.bets = [0] * count  # on this street; antes and dead blinds are no part of them
        self.won = [0] * count
        self.cashed_out = [0] * count
        self.cards: list[tuple[int, ...] | None] = [None] * count
        self.dealt: list[int] = []  # players whose cards the history gives as they are dealt
        self.shown: list[int] = []
        self.playing: set[int] = set()  # has posted or acted, and is still in
        self.folded: set[int] = set()
        self.lapsed: set[int] = set()  # left a bet unanswered, and so is out with no fold on record
        self.blinds: dict[Verb, int] = {}  # the first small and big blind, or 0 if posted all-in
        self.uncalled: dict[int, int] = {}
        self.returned: dict[int, int] = {}  # the uncalled bets as the history states them
        self.events: list[Event] = []
        self.boards: list[tuple[int, ...]] = [()]
        self.notices: list[str] = []
        self.pot = self.high = 0
        self.street = self.last_street = Street.PREFLOP
        self.raised = False
        self.capped = False  # a cap game stops the betting with chips behind
        self.dead_antes = False
        self.bounties: tuple[int | None, ...] = ()
        self.board_hidden = False  # a card of the board is not known, and so `boards` stops before it

    @property
    def big_blind(self) -> int:
        """The big blind as posted. Headers may give a buy-in or fixed-limit bets in its place."""
        return self.blinds.get(Verb.BIG_BLIND) or self.header.big_blind

    def post_dead(self, player: int, action: Verb, amount: int) -> None:
        """Post an ante or a dead blind, which does not count towards a call."""
        self._move(player, action, amount, 0)

    def post_blind(self, player: int, action: Verb, amount: int) -> None:
        """Post a small or big blind. A small blind after another blind is dead, but not on PartyPoker."""
        if action == Verb.SMALL_BLIND and self.blinds and self.header.site != "partypoker":
            self.post_dead(player, Verb.DEAD_BLIND, amount)
        else:
            self.post_live(player, action, amount)
            if not self.blinds.get(action):
                self.blinds[action] = amount if self.stacks[player] else 0

    def post_live(self, player: int, action: Verb, amount: int) -> None:
        """Post a blind that counts towards a call, whatever came before it."""
        # A tournament may print the full blind for a player who has less. Its pot has no rake to hide in.
        if amount > self.stacks[player] and self.header.currency == TOURNAMENT_CHIPS:
            amount = self.stacks[player]
        self._move(player, action, amount, amount)

    def post_both_blinds(self, player: int, amount: int) -> None:
        """Post a live big blind and a dead small blind, given as one sum."""
        live = min(amount, self.big_blind)
        if not live:
            raise Unreadable("a dead blind is posted, but the size of the big blind is not given")
        self.post_dead(player, Verb.DEAD_BLIND, amount - live)
        self._move(player, Verb.BIG_BLIND, live, live)

    def straddle(self, player: int, total: int) -> None:
        """Raise blind, to a total."""
        amount = total - self.bets[player]
        self._move(player, Verb.STRADDLE, amount, amount)

    def post_late(self, player: int, amount: int) -> None:
        """Post a big blind, or a newcomer's post, of which all over one big blind is dead."""
        if amount > self.blinds.get(Verb.BIG_BLIND, 0) > 0:
            self.post_both_blinds(player, amount)
        else:
            self.post_blind(player, Verb.BIG_BLIND, amount)

    def post_last_chips(self, player: int, blind: Verb, amount: int, *, has_antes: bool) -> None:
        """Post what a site calls only an all-in: the ante if the player still owes one, or else a blind."""
        if has_antes and self.stacks[player] == self.starting_stacks[player]:
            self.post_dead(player, Verb.ANTE, amount)
        else:
            self.post_blind(player, blind, amount)

    def add_to_pot(self, amount: int) -> None:
        """Put the site's own money in the pot."""
        self.pot += amount
        self._record(NOBODY, Verb.ADDED, amount, 0)

    def fold(self, player: int) -> None:
        """Give up the hand. Sites repeat a fold, or print one late, when a player times out."""
        if player not in self.folded:
            self.folded.add(player)
            self.playing.discard(player)
            if player not in self.lapsed:
                self.last_street = self.street
            self._record(player, _FOLD, 0, self.bets[player])

    def check(self, player: int) -> None:
        """Pass."""
        self._move(player, _CHECK, 0, 0)

    def call(self, player: int, amount: int) -> None:
        """Call, adding `amount`."""
        total = self.bets[player] + amount
        # The full big blind must be called even when its poster could not pay it all.
        short_blind = not self.raised and not self.street and not self.blinds.get(Verb.BIG_BLIND)
        if (total < self.high and amount < self.stacks[player]) or (total > self.high and not short_blind):
            raise self.fault(
                player, f"calls {to_decimal(amount)}, but {to_decimal(self.high - self.bets[player])} is due"
            )
        self._move(player, _CALL, amount, amount)

    def raise_to(self, player: int, total: int) -> None:
        """Bet or raise, to a total for the street. A total that does not top the last bet is a call."""
        amount = total - self.bets[player]
        if total <= self.high:
            self.call(player, amount)
        else:
            self.raised = True
            self._move(player, _RAISE if self.high else _BET, amount, amount)

    def raise_by(self, player: int, amount: int) -> None:
        """Bet, raise or go all-in, adding `amount`."""
        self.raise_to(player, self.bets[player] + amount)

    def _move(self, player: int, action: Verb, amount: int, live: int) -> None:
        stack = self.stacks[player] - amount
        if stack < 0 or amount < 0:
            raise self.fault(
                player, f"puts in {to_decimal(amount)} with a stack of {to_decimal(stack + amount)}"
            )
        if player in self.folded:
            raise self.fault(player, "acts after folding")
        if player in self.lapsed:
            raise self.fault(player, "plays on without having called a bet")
        self.playing.add(player)
        self.stacks[player] = stack
        self.pot += amount
        self.last_street = self.street
        total = self.bets[player] = self.bets[player] + live
        if total > self.high:
            self.high = total
        # As `_record` does. Nearly every line of a history ends here, so the call is spared.
        self.events.append(
            tuple.__new__(Event, (self.street, player, action, amount, total, self.pot, stack))
        )

    def _record(self, player: int, action: Verb, amount: int, total: int) -> None:
        stack = 0 if player == NOBODY else self.stacks[player]
        # Twice as quick as calling `Event`.
        self.events.append(
            tuple.__new__(Event, (self.street, player, action, amount, total, self.pot, stack))
        )

    def end_betting(self) -> None:
        """Close a round: hand back the part of the top bet that nobody matched."""
        if not self.high:
            return
        bets = self.bets
        for player in tuple(self.playing):
            if bets[player] < self.high and self.stacks[player]:
                self.playing.remove(player)
                self.lapsed.add(player)
        uncalled = self.high - sorted(bets)[-2]
        if uncalled:
            self._hand_back(bets.index(self.high), uncalled, self.high - uncalled)
        self.bets, self.high = [0] * len(bets), 0

    def end_forced_all_in(self) -> None:
        """Where the antes leave nobody to bet against, hand back the unmatched part of the largest."""
        antes = [start - left for start, left in zip(self.starting_stacks, self.stacks, strict=True)]
        second, top = sorted(antes)[-2:]
        if top > second > 0 and not self.high and sum(self.stacks[at] > 0 for at in self.playing) < 2:
            self._hand_back(antes.index(top), top - second, 0)

    def _hand_back(self, player: int, amount: int, total: int) -> None:
        self.uncalled[player] = self.uncalled.get(player, 0) + amount
        self.stacks[player] += amount
        self.pot -= amount
        self._record(player, Verb.RETURNED, amount, total)

    def correct_bet(self, player: int, more: int) -> None:
        """Add to the last bet of a player's that was matched, once the betting is over."""
        unmatched = {at.street for at in self.events if at.player == player and at.action == Verb.RETURNED}
        bets = [
            (at.street not in unmatched, place)
            for place, at in enumerate(self.events)
            if at.player == player and at.amount > abs(more) and at.action != Verb.RETURNED
        ]
        if not bets or more > self.stacks[player]:
            return
        start = max(bets)[1]
        bet = self.events[start]
        self.events[start] = bet._replace(amount=bet.amount + more, total=bet.total + more)
        self.events[start:] = [
            at._replace(pot=at.pot + more, stack=at.stack - more if at.player == player else at.stack)
            for at in self.events[start:]
        ]
        self.stacks[player] -= more
        self.pot += more

    def note_return(self, player: int, amount: int) -> None:
        """Take note that the history hands back an uncalled bet."""
        self.returned[player] = self.returned.get(player, 0) + amount

    def deal(self, street: Street, cards: tuple[int, ...], run: int = 0) -> None:
        """Deal a street's new cards. A later run shares the first run's board up to where it starts."""
        before = STREETS[street - 1].board_size
        if run == len(self.boards):
            self.boards.append(self.boards[0][:before])
        if run >= len(self.boards) or len(self.boards[run]) != before:
            raise Unreadable(f"the {street} is dealt out of turn")
        if before + len(cards) != street.board_size:
            raise Unreadable(f"cut off or damaged: the {street} has {counted(len(cards), 'card')}")
        self.boards[run] += cards
        if not run:
            self._open(street)

    def deal_face_down(self) -> None:
        """Deal the next street without knowing all the cards of the board."""
        self.board_hidden = True
        self._open(self.next_street())

    def next_street(self) -> Street:
        """Return the street to be dealt, for a history that does not name it."""
        if self.street == Street.RIVER:
            raise Unreadable("the board has more than five cards")
        return self.street.next

    def _open(self, street: Street) -> None:
        self.end_betting()
        self.street = street
        self._record(NOBODY, Verb.DEAL, 0, 0)

    def reveal(self, player: int, cards: tuple[int, ...], *, dealt: bool = False) -> None:
        """Learn a player's cards, as they are dealt face up or shown."""
        seen = self.dealt if dealt else self.shown
        if self.learn(player, cards) and player not in seen:
            seen.append(player)

    def learn(self, player: int, cards: tuple[int, ...]) -> bool:
        """Learn a player's cards, and return whether they are a whole hand. Part of one tells nothing."""
        size = self.header.game.hand_size
        if len(cards) < size:
            return False
        if len(cards) > size:
            self._widen_hands(player, cards)
        known = self.cards[player]
        if known is None:
            self.cards[player] = cards
        elif known != cards and sorted(known) != sorted(cards):
            raise self.fault(player, "has two different hands")
        return True

    def _widen_hands(self, player: int, cards: tuple[int, ...]) -> None:
        """Some sites call every size of Omaha by one name, and only the first hand seen tells which it is."""
        game, own = self.header.game, self.cards[player] or ()
        others = [held for at, held in enumerate(self.cards) if held and at != player]
        if not game.is_omaha or len(cards) not in OMAHA_SIZES or others or own != cards[: len(own)]:
            raise Unreadable(f"not {game.title}: a player has {counted(len(cards), 'card')}")
        self.header = self.header._replace(game=game.sized(len(cards)))
        self.cards[player] = None

    def player(self, name: str) -> int:
        """Return the place of a player who must have a seat."""
        if name not in self.names:
            raise Unreadable(f"does not balance: {quote(name)} plays but has no seat")
        return self.names.index(name)

    def fault(self, player: int, deed: str) -> Unreadable:
        """Return the reason to skip a hand in which a player does the impossible."""
        return Unreadable(f"does not balance: {quote(self.names[player])} {deed}")
