"""A spot in words: as it stood before the decision, and what is said once it is answered."""

from __future__ import annotations

from runout.betting.action import CHOICES, Verb
from runout.betting.street import STREETS, Street
from runout.cards import COMBO_NAMES, card_text
from runout.coach.marks.chips import in_blinds, is_tournament, stack_in_blinds
from runout.coach.marks.decision import big_blinds, why_fine
from runout.coach.streets import StreetTurn
from runout.history.hand import Event
from runout.practice.mistakes.border import border_hands
from runout.practice.mistakes.results import BorderSide, MistakeQuestion, MistakeSeat, MistakeStreet
from runout.practice.mistakes.schedule import RIGHT_TO_MEND, Standing
from runout.practice.mistakes.spot import Judged, Spot
from runout.ranges.grid import CLASS_OF_COMBO, CLASSES
from runout.reading.amounts import plain
from runout.tracker.hand.positions import POSITIONS, hand_positions

_HANDS_SHOWN = 4  # on each side of the border
_GERUNDS = {
    "Fold": "Folding",
    "Check": "Checking",
    "Call": "Calling",
    "Limp": "Limping",
    "Bet": "Betting",
    "Raise": "Raising",
    "All-in": "Going all-in for",
}


def question_of(spot: Spot, name: str, combo: int) -> MistakeQuestion:
    """Tell only what came before the decision."""
    turn = spot.turn
    hand, betting, positions = turn.hand, turn.betting, hand_positions(turn.hand)
    seats = [
        MistakeSeat(
            position=position,
            stack=round(stack_in_blinds(hand, player, betting.stacks[player]), 1),
            bet=round(in_blinds(hand, betting.bets[player]), 1),
            in_hand=player in betting.in_hand,
            hero=player == turn.player,
        )
        for player, position in sorted(positions.items(), key=lambda pair: POSITIONS.index(pair[1]))
    ]
    has_ante = any(event.action == Verb.ANTE for event in hand.events)
    game = "Cash game"
    if is_tournament(hand):
        game = f"Tournament, for {'the prizes' if spot.weighed.for_prizes else 'chips'}"
    return MistakeQuestion(
        id=f"{name}-{COMBO_NAMES[combo]}",
        game=f"{game}, {len(seats)} players{', with an ante' if has_ante else ''}",
        position=positions[turn.player],
        cards=COMBO_NAMES[combo],
        board=card_text(turn.board),
        pot=round(in_blinds(hand, betting.total_pot), 1),
        to_call=round(in_blinds(hand, turn.to_call), 1),
        seats=(*seats,),
        streets=tuple(
            MistakeStreet(str(street), _betting(turn, street)) for street in STREETS[: turn.event.street + 1]
        ),
        choices=spot.choices,
    )


def _betting(turn: StreetTurn, street: Street) -> str:
    """Tell a street's actions. Players who folded at their first turn are left out."""
    positions, told, has_played, is_raised = hand_positions(turn.hand), [], set[int](), False
    events = turn.hand.events[: turn.step]
    for event in events:
        if event.action not in (*CHOICES, Verb.STRADDLE):
            continue
        if event.street == street and (event.action != Verb.FOLD or event.player in has_played):
            is_limp = street == Street.PREFLOP and event.action == Verb.CALL and not is_raised
            told.append(_action(turn, event, positions[event.player], is_limp))
        has_played.add(event.player)
        is_raised = is_raised or event.action == Verb.RAISE
    if not told:
        has_folds = any(event.street == street and event.action == Verb.FOLD for event in events)
        return "It is folded to you." if has_folds else "You are first to act."
    sentence = ", ".join(told)
    return f"{sentence[0].upper()}{sentence[1:]}."


def _action(turn: StreetTurn, event: Event, position: str, is_limp: bool) -> str:
    verb = "limp" if is_limp else str(event.action)
    size = plain(round(in_blinds(turn.hand, event.total), 1))
    ending = {"bet": f" {size}", "raise": f" to {size}", "straddle": f" to {size}"}.get(verb, "")
    who = f"you {verb}" if event.player == turn.player else f"{position} {verb}s"
    return f"{who}{ending}{'' if event.stack else ' all-in'}"


def _doing(choice: str) -> str:
    """Turn "Raise to 7.5" into "Raising to 7.5"."""
    verb, *rest = choice.split()
    return " ".join([_GERUNDS.get(verb, verb), *rest])


def verdict_on(spot: Spot, judged: list[Judged], given: int) -> str:
    own, doing = judged[given], _doing(spot.choices[given])
    best = _doing(spot.choices[[each.best for each in judged].index(True)])
    if own.best:
        return f"{best} is best."
    if not own.right:
        return f"{doing} loses {big_blinds(own.loss)}. {best} is best."
    return why_fine(doing, best.lower(), own.frequency, own.excuse)


def at_the_table(spot: Spot, combo: int) -> str:
    """Say what the player did in the real hand, and what it cost."""
    judged = spot.judge(spot.combo)
    doing, loss = _doing(spot.choices[spot.played]).lower(), big_blinds(judged[spot.played].loss)
    if combo == spot.combo:
        return f"You held these very cards at the table, where {doing} cost you {loss}."
    best = _doing(spot.choices[spot.best(spot.combo)])
    return f"At the table you held {_name(spot, spot.combo)}, and {doing} cost you {loss}. {best} was best."


def border_sides(spot: Spot) -> tuple[BorderSide, ...]:
    """List some close hands for each choice that the solution takes, if it takes more than one."""
    sides = border_hands(spot)
    if len(sides) < 2:
        return ()
    return tuple(
        BorderSide(spot.choices[choice], tuple(_name(spot, combo) for combo in combos[:_HANDS_SHOWN]))
        for choice, combos in sides.items()
    )


def _name(spot: Spot, combo: int) -> str:
    return COMBO_NAMES[combo] if spot.turn.board else CLASSES[int(CLASS_OF_COMBO[combo])]


def in_days(days: int) -> str:
    return "tomorrow" if days == 1 else f"in {days} days"


def comes_back(standing: Standing, days: int) -> str:
    if standing.is_mended:
        return "This spot is mended."
    if not standing.in_a_row:
        return "This spot will soon be back."
    when = in_days(days) if days else "soon"
    return (
        f"That is {standing.in_a_row} of the {RIGHT_TO_MEND} in a row that mend this spot. It is back {when}."
    )
