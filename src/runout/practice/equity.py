"""The drill of guessing equity: after the flop from outs, and before it from the classic match-ups."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from runout import engine
from runout.cards import COMBOS, card_text
from runout.display.blocks import counted
from runout.display.working import WorkingLine
from runout.practice.answers import PERCENTAGES, how_far, is_within, misjudged, percentages_within, points
from runout.practice.matchup import Hand, Matchup, deal_draw, equities, table_link
from runout.practice.records import DrillCards, DrillLink, DrillMarking, DrillQuestion, DrillSeat, Exercise
from runout.practice.shuffle import Shuffle

_MARGINS = {1: 7, 2: 5, 3: 4}  # in points
# The favourite's usual equity, in points, if neither hand is suited.
_CLASSICS = {
    "A pair against a lower pair": 81,
    "A pair against two higher cards": 56,
    "A pair against one higher card": 71,
    "A pair against two lower cards": 84,
    "A pair against one card of its own rank and a lower one": 91,
    "The better kicker, where two hands share a rank,": 72,
    "A hand whose cards are both higher than the other's": 66,
    "The hand with the highest card, where the ranks interleave,": 61,
}
_RANGES = (
    ("QQ+", "AK"),
    ("TT-JJ", "QQ+", "AK"),
    ("KK+", "AK", "AQ"),
    ("99-JJ", "AQ", "KQ"),
    ("QQ+", "AK", "A5s-A4s"),
    ("77-99", "AJ", "KQ"),
)


def _question(seats: tuple[DrillSeat, ...], board: Hand, margin: int, story: str) -> DrillQuestion:
    story = f"{story} Within {margin} points is right."
    return DrillQuestion(story, "What is your equity?", seats, card_text(board), (), "percent", PERCENTAGES)


def _marking(
    answer: float,
    equity: float,
    margin: int,
    steps: Sequence[WorkingLine],
    rule: str,
    link: DrillLink,
    cards: tuple[DrillCards, ...] = (),
) -> DrillMarking:
    right = is_within(answer, equity, margin)
    slip = answer if not right else round(equity + (0.1 if equity < 0.5 else -0.1), 2)
    return DrillMarking(
        right=right,
        given=points(answer),
        best=points(equity),
        accepted=percentages_within(equity, margin),
        summary=f"Your equity is {points(equity)}. {how_far(answer, equity)}",
        cards=cards,
        steps=tuple(steps),
        rule_of_thumb=rule,
        cost=misjudged(f"Take it for {points(slip)}", slip, equity),
        link=link,
    )


@dataclass(frozen=True)
class AfterTheFlop:
    """A draw against a made hand. The player holds either."""

    matchup: Matchup
    leads: bool
    margin: int

    @property
    def hands(self) -> list[str]:
        return [card_text(hand) for hand in (self.matchup.behind, self.matchup.ahead)][
            :: -1 if self.leads else 1
        ]

    def question(self) -> DrillQuestion:
        seats = tuple(map(DrillSeat, ("You", "Opponent"), self.hands))
        to_come = "the river" if self.matchup.to_come == 1 else "the turn and river"
        return _question(seats, self.matchup.board, self.margin, f"You are all in, with {to_come} to come.")

    def mark(self, answer: float) -> DrillMarking:
        matchup, link = self.matchup, table_link(self.hands, self.matchup.board)
        rule = matchup.estimate_words() + matchup.estimate_caveat()
        if not self.leads:
            return _marking(
                answer, matchup.equity, self.margin, matchup.equity_steps(), rule, link, matchup.card_groups()
            )
        rest = WorkingLine("Your equity", f"100% − {points(matchup.equity)}", points(1 - matchup.equity))
        rule = f"You are ahead, so count their outs and take what is left. {rule}"
        steps = [*matchup.equity_steps("Their"), rest]
        return _marking(
            answer,
            1 - matchup.equity,
            self.margin,
            steps,
            rule,
            link,
            matchup.card_groups("you", "Their outs: "),
        )


@dataclass(frozen=True)
class BeforeTheFlop:
    """Two hands, all in."""

    hand: Hand
    other: Hand
    margin: int

    def question(self) -> DrillQuestion:
        seats = DrillSeat("You", card_text(self.hand)), DrillSeat("Opponent", card_text(self.other))
        return _question(seats, (), self.margin, "You are all in before the flop.")

    def mark(self, answer: float) -> DrillMarking:
        count = engine.count((self.hand, self.other), (), (), engine.Effort())
        win, tie, equity = count.win[0], count.tie[0], count.equity[0]
        steps = [
            WorkingLine(
                "You win", f"{round(win * count.outcomes):,} of {count.outcomes:,} boards", points(win)
            ),
            WorkingLine("You tie", counted(round(tie * count.outcomes), "board"), points(tie)),
            WorkingLine("Your equity", "the wins, and half of the ties", points(equity)),
        ]
        link = table_link([card_text(self.hand), card_text(self.other)], ())
        return _marking(answer, equity, self.margin, steps, self._rule(), link)

    @property
    def estimate(self) -> int:
        """The equity by rule of thumb, in points."""
        name, favourite = classic(self.hand, self.other)
        usual = _CLASSICS[name] if favourite else 100 - _CLASSICS[name]
        if _is_suited(self.hand):
            usual += 3
        if _is_suited(self.other):
            usual -= 3
        return usual

    def _rule(self) -> str:
        name, _ = classic(self.hand, self.other)
        mine, theirs = _is_suited(self.hand), _is_suited(self.other)
        suits = "" if mine == theirs else f" {'Your' if mine else 'Their'} hand is suited, and gains 3."
        return f"{name} has about {_CLASSICS[name]}%.{suits} So you have about {self.estimate}%."


def _is_suited(hand: Hand) -> bool:
    return hand[0] % 4 == hand[1] % 4


def classic(hand: Hand, other: Hand) -> tuple[str, bool]:
    """Name the match-up of two hands of different ranks, and say whether the first is its favourite."""
    mine, theirs = ([card // 4 for card in cards] for cards in (hand, other))
    (high, low), (their_high, their_low) = favourite, underdog = sorted(
        (mine, theirs), key=lambda ranks: (ranks[0] == ranks[1], ranks), reverse=True
    )
    if their_high == their_low:
        place = 0
    elif high == low:
        place = 1 if their_low > high else 2 if their_high > high else 3 if their_high < high else 4
    else:
        place = 5 if set(favourite) & set(underdog) else 6 if low > their_high else 7
    return list(_CLASSICS)[place], favourite is mine


@dataclass(frozen=True)
class AgainstARange:
    """A hand, all in before the flop against a few groups of hands."""

    hand: Hand
    groups: tuple[str, ...]
    margin: int

    def question(self) -> DrillQuestion:
        seats = DrillSeat("You", card_text(self.hand)), DrillSeat("Opponent", range=", ".join(self.groups))
        return _question(
            seats, (), self.margin, "You are all in before the flop, against any hand of this range."
        )

    def mark(self, answer: float) -> DrillMarking:
        from runout.ranges import read_weights  # loads NumPy, which the other questions do without

        steps, parts = [], []
        for group in self.groups:
            weights = read_weights(group)[0]
            combos = sum(set(COMBOS[combo]).isdisjoint(self.hand) for combo in weights.nonzero()[0])
            equity = engine.count((self.hand, weights), (), (), engine.Effort()).equity[0]
            parts.append((combos, equity))
            steps.append(
                WorkingLine(
                    f"Against {group}", f"{counted(combos, 'combo')} that your cards leave", points(equity)
                )
            )
        total = sum(combos for combos, _ in parts)
        mean = sum(combos * equity for combos, equity in parts) / total
        terms = " + ".join(f"{combos} × {points(equity)}" for combos, equity in parts)
        steps.append(WorkingLine("Your equity", f"({terms}) ÷ {total}", points(mean)))
        rule = (
            "Average the classic match-ups by their combos: 6 for a pair, 16 for two ranks, 4 if suited, and "
            "fewer if you hold one of the cards. A pair has about 80% against a lower pair, 70% against one "
            "higher card and 55% against two. A worse kicker has about 30%."
        )
        link = table_link([card_text(self.hand), ",".join(self.groups)], ())
        return _marking(answer, mean, self.margin, steps, rule, link)


def deal(shuffle: Shuffle, level: int) -> Exercise:
    """Deal a plain draw at level 1. Level 2 adds hands before the flop, and level 3 ranges."""
    margin = _MARGINS[level]
    after_the_flop = level == 1 or shuffle.pick((True, False))
    while after_the_flop:
        matchup = deal_draw(shuffle, level, shuffle.pick((3, 3, 4)))
        # Below level 3, the rule of thumb is enough, even rounded to the nearest choice.
        if level == 3 or 100 * abs(matchup.estimate - matchup.equity) < margin - 2.001:
            return AfterTheFlop(matchup, shuffle.pick((True, False, False)), margin)
    if level == 3:
        while True:
            hand = shuffle.hand()
            if hand[1] // 4 >= (5 if hand[0] // 4 == hand[1] // 4 else 8):  # 77 or better, or two big cards
                return AgainstARange(hand, shuffle.pick(_RANGES), margin)
    wanted = shuffle.pick(list(_CLASSICS))
    while True:
        hand = shuffle.hand()
        other = shuffle.hand(hand)
        alike = [card // 4 for card in hand] == [card // 4 for card in other]
        if not alike and classic(hand, other)[0] == wanted:
            exercise = BeforeTheFlop(hand, other, margin)
            # Small kickers, say, tie so often that they follow no rule.
            if abs(exercise.estimate - 100 * equities((hand, other), ())[0]) < 2.5:
                return exercise
