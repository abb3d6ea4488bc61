"""The drill before the flop: opening at level 1, defending at level 2, and facing a 3-bet at level 3.

The seats and the cards never depend on the solution, so a better solver moves no seed.
"""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations

from runout.cards import COMBOS, card_text, combo_index
from runout.coach.situation import Prizes, Seat, Situation
from runout.display.working import WorkingLine, chips
from runout.errors import InputError
from runout.practice.answers import points
from runout.practice.matchup import Hand
from runout.practice.records import DrillFact, DrillLink, DrillMarking, DrillQuestion, DrillSeat
from runout.practice.shuffle import Shuffle
from runout.preflop.raises.node import PreflopNode
from runout.preflop.raises.solution import PreflopSolution
from runout.ranges.grid import CLASS_OF_COMBO, CLASSES
from runout.ranges.top import top_share
from runout.reading.amounts import plain

MIXED_IN = 0.1  # an action that a hand takes this often is never wrong

# The usual percentage of hands that open, by the number of seats still to act.
_OPENS = {1: 48, 2: 43, 3: 28, 4: 22, 5: 18, 6: 16, 7: 14, 8: 12}
_HEADS_UP_OPENS = 80
_REALLY_TAKEN = 0.02  # of a seat's range; a rarer raise makes a poor question
_RULES = {
    1: "The fewer seats behind you, the wider you open: about a sixth of hands from the first of six seats, "
    "over a quarter from the cutoff and two fifths on the button. Pairs, suited aces and two high cards come "
    "first. Antes widen every range.",
    2: "The later the raiser's seat, the more you defend. The big blind has a discount and closes the "
    "betting, so it calls widely. Other seats mostly 3-bet or fold, since a call invites a squeeze. On a "
    "short stack, the 3-bet is all-in.",
    3: "Expect to fold about half of what you opened, and more out of position. Offsuit hands that the "
    "3-bettor dominates go first. Deep, pairs and suited hands call; against an all-in, only your equity and "
    "the price count.",
}


@dataclass(frozen=True)
class PreflopSpot:
    """A hand at a decision of a solved table. Chips alone count there."""

    table: PreflopSolution
    node: PreflopNode
    hand: Hand
    level: int

    @property
    def hand_class(self) -> str:
        return CLASSES[int(CLASS_OF_COMBO[combo_index(*self.hand)])]

    @property
    def choices(self) -> tuple[str, ...]:
        names = (action.capitalize() for action in self.node.actions)
        return tuple(
            "Limp" if label == "Limp" else name for name, label in zip(names, self.node.labels, strict=True)
        )

    def question(self) -> DrillQuestion:
        node = self.node
        assert node.seat is not None
        facts = (
            DrillFact("Your seat", self.table.positions[node.seat]),
            DrillFact("Pot", chips(node.pot)),
            DrillFact("To call", chips(node.to_call)),
            DrillFact("You have", chips(node.stacks[node.seat])),
        )
        *others, last = (choice.lower() for choice in self.choices)
        return DrillQuestion(
            f"{self.table.title}. {self._stacks()}{self._betting()} The others play at equilibrium.",
            f"{', '.join(others).capitalize()} or {last}?",
            (DrillSeat("You", card_text(self.hand)),),
            "",
            facts,
            "choice",
            self.choices,
        )

    def _stacks(self) -> str:
        table = self.table
        if len(set(table.stacks)) == 1:
            return ""
        listed = (f"{table.positions[seat]} {chips(table.stacks[seat])}" for seat in self.node.in_hand)
        return f"The stacks were {', '.join(listed)}. "

    def _betting(self) -> str:
        node, names = self.node, self.table.positions
        raises = [step for step in node.history if step.name != "fold"]
        if not raises:
            return "It is folded to you." if node.history else "You are first to act."
        told: list[str] = []
        for step in raises:
            verb = "3-bet" if told else "open"
            size = "all in" if step.name == "all-in" else f"to {chips(node.bets[step.seat])}"
            told.append(
                f"you {verb} {size}" if step.seat == node.seat else f"{names[step.seat]} {verb}s {size}"
            )
        story = ", and ".join(told)
        return f"{story[0].upper()}{story[1:]}."

    @property
    def is_toss_up(self) -> bool:
        """Whether every answer is accepted."""
        return len(self.mark(0).accepted) == len(self.choices)

    def mark(self, answer: float) -> DrillMarking:
        node, hand, choices, given = self.node, self.hand_class, self.choices, int(answer)
        shares, big_blind = node.strategy[hand], self.table.big_blind_worth
        evs = [ev / big_blind for ev in node.action_ev[hand]]
        losses = [max(evs) - ev for ev in evs]
        places = range(len(choices))
        right = [at for at in places if losses[at] <= node.toss_up / big_blind or shares[at] >= MIXED_IN]
        best = max(places, key=lambda at: (shares[at], evs[at]))
        steps = (
            *self._price(),
            *(
                WorkingLine(
                    choices[at],
                    f"{hand} does this {shares[at]:.0%} of the time, and your range "
                    f"{node.frequencies[at]:.0%}",
                    f"{_signed(evs[at])} bb",
                )
                for at in places
            ),
        )
        summary = f"{choices[best]}: the solution does that with {hand} {shares[best]:.0%} of the time."
        if others := [choices[at] for at in right if at != best]:
            summary += f" {' or '.join(others)} will do too."
        if not node.weights[hand]:
            summary += f" It would not have opened {hand} in this way, though."
        wrong = [at for at in places if at not in right]
        cost = "Little here: every action is within the model's error, or is mixed in."
        if wrong:
            mistake = given if given in wrong else min(wrong, key=losses.__getitem__)
            cost = f"{choices[mistake]} loses {losses[mistake]:.2f} bb on average, against the best action."
        return DrillMarking(
            right=given in right,
            given=choices[given],
            best=choices[best],
            accepted=tuple(choices[at] for at in right),
            summary=summary,
            cards=(),
            steps=steps,
            rule_of_thumb=_RULES[self.level],
            cost=f"{cost} The value of seeing a flop is a model.",
            link=self._link(),
            ev_lost=round(losses[given], 4),
        )

    def _price(self) -> list[WorkingLine]:
        node = self.node
        raisers = [step.seat for step in node.history if step.name != "fold"]
        if not raisers:
            return []
        name = self.table.positions[raisers[-1]]
        return [WorkingLine(f"Hands that {name} raises", "of all hands", points(node.shares[raisers[-1]]))]

    def _link(self) -> DrillLink:
        table, node = self.table, self.node
        figures = {
            "ante": table.ante,
            "big_blind_ante": table.big_blind_ante,
            "rake_cap": table.rake_cap,
        }
        amounts = {name: Decimal(plain(amount)) for name, amount in figures.items() if amount}
        blinds, rake = "/".join(map(plain, table.blinds)), f"{table.rake * 100:g}%" if table.rake else None
        situation = Situation(
            seats=tuple(
                Seat(cards=self.hand_class if seat == node.seat else None, stack=Decimal(plain(stack)))
                for seat, stack in enumerate(table.stacks)
            ),
            hero=node.seat,
            line=node.line,
            blinds=blinds,
            ante=amounts.get("ante"),
            big_blind_ante=amounts.get("big_blind_ante"),
            rake=rake,
            rake_cap=amounts.get("rake_cap"),
            prizes=Prizes(),
        )
        own = {"stacks": ",".join(map(plain, table.stacks)), "blinds": blinds, "rake": rake or ""}
        own |= {name: str(amount) for name, amount in amounts.items()}
        flags = {"table": table.table} if table.table else own
        flags |= {"line": ", ".join(node.line), "hand": self.hand_class}
        return DrillLink.of("Open in Preflop", "preflop", situation, flags)


def _signed(ev: float) -> str:
    return f"{round(ev, 2):+.2f}".replace("-", "−") if round(ev, 2) else "0.00"


def deal(shuffle: Shuffle, level: int, table: PreflopSolution) -> PreflopSpot:
    """Deal the seats, and a hand that is neither among the very best there nor hopeless."""
    last = len(table.stacks) - 1
    pairs = [(opener, last) for opener in range(last)]
    if level > 1:
        # The big blind has most of these decisions in a real game, so it is in the hat twice.
        pairs += combinations(range(last + 1), 2)
    first = shuffle.between(0, len(pairs) - 1)
    for opener, other in pairs[first:] + pairs[:first]:
        if node := _decision(table.node, level, opener, other):
            strongest, weakest = shuffle.pick(_bands(level, opener, other, last))
            band = top_share(min(weakest, 100) / 100) & ~top_share(strongest / 100)
            hand = shuffle.pick([cards for combo, cards in enumerate(COMBOS) if band >> combo & 1])
            return PreflopSpot(table, node, hand, level)
    lacking = ("has a decision", "faces a raise", "raises less than all-in and faces a 3-bet")[level - 1]
    raise InputError(
        f"level: at this table nobody {lacking}; choose another level, or deeper stacks", "level"
    )


def _bands(level: int, opener: int, other: int, last: int) -> list[tuple[int, int]]:
    """Return the stretches that a hand comes from, in percentages of all hands, the best first."""
    opens = _HEADS_UP_OPENS if last == 1 else _OPENS[last - opener]
    if level == 1:
        # At the very edge of an opening range, either action is right, which teaches nothing.
        return [(opens // 5, opens * 2 // 3), (min(opens * 3 // 2, 85), 3 * opens)]
    if level == 2:
        return [(4, opens + 35) if other == last else (2, opens // 2 + 8)]
    return [(2, opens * 3 // 4)]


def _decision(start: PreflopNode, level: int, opener: int, other: int) -> PreflopNode | None:
    """Return the level's decision between two seats, if their stacks allow it."""
    node = _folded_to(start, opener)
    for seat in (other, opener)[: level - 1]:
        step = node and _usual_raise(node)
        node = _folded_to(node.at(step), seat) if node and step else None
    return node if node and len(node.actions) > 1 else None


def _folded_to(node: PreflopNode, seat: int) -> PreflopNode | None:
    if node.seat == seat:
        return node
    if seat in node.waiting:
        return node.at(*["fold"] * (node.waiting.index(seat) + 1))
    # A seat that has acted comes again only after all who are waiting.
    if node.seat is None or seat not in node.in_hand or not node.stacks[seat]:
        return None
    return _folded_to(node.at(*["fold"] * (len(node.waiting) + 1)), seat)


def _usual_raise(node: PreflopNode) -> str | None:
    """Return the smallest raise that the solution really makes, or else its likeliest."""
    raises = {
        action: often
        for action, verb, often in zip(node.actions, node.verbs, node.frequencies, strict=True)
        if verb in ("raise", "all-in")
    }
    taken = [action for action, often in raises.items() if often >= _REALLY_TAKEN]
    return taken[0] if taken else max(raises, key=raises.__getitem__, default=None)
