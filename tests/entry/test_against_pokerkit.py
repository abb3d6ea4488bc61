"""Seeded random hands are entered by the choices on offer, and PokerKit replays what is exported."""

import random
from decimal import Decimal

import pytest
from pokerkit import HandHistory

import runout
from runout.betting.positions import positions
from runout.cards import CARD_NAMES
from runout.tracker.hand.positions import hand_positions

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")  # PokerKit's, at each unknown card
BETTING = ("f", "cc", "cbr")
WEIGHTS = {"fold": 6, "check": 9, "call": 9, "size": 0.6, "all-in": 0.7}


def random_table(chance):
    seats = chance.randint(2, 10)
    small, big = chance.choice([(1, 2), (2, 5), (1, 3), (5, 5), (Decimal("0.25"), Decimal("0.5"))])
    if seats == 2 and small == big:  # with these, PokerKit has the big blind act first
        big *= 2
    table = {
        "game": chance.choice(["holdem", "holdem", "omaha"]),
        "blinds": f"{small}/{big}",
        "seats": seats,
        "seat": chance.choice(positions(seats)),
        "stacks": {name: big * chance.choice([5, 12, 30, 100, 250]) for name in positions(seats)},
    }
    if posted := chance.choice([None, None, "ante", "big_blind_ante"]):
        table[posted] = small
    if seats > 2 and (straddle := chance.choice([None, None, "straddle", "button_straddle"])):
        table[straddle] = 2 * big
    return table


def random_hand(seed, *, shown, **more):
    """Return a finished hand. Its opponents show their cards with the chance `shown`."""
    chance = random.Random(seed)
    table, deck, line = random_table(chance) | more, chance.sample(CARD_NAMES, 52), []

    def draw(count):
        return "".join(deck.pop() for _ in range(count))

    table["cards"] = draw(4 if table["game"] == "omaha" else 2)
    while (hand := runout.enter_hand(**table, line=line)).needs != "nothing":
        hidden = [seat.name for seat in hand.seats if seat.can_show]
        if hand.needs == "board":
            line.append(draw(hand.cards_needed))
        elif hidden and chance.random() < shown:
            line.append(f"{hidden[0]} shows {draw(hand.hand_size)}")
        else:
            weights = [WEIGHTS.get(each.kind, 1) for each in hand.choices]
            line.append(chance.choices(hand.choices, weights)[0].step)
    return hand


def count_bets(state):
    """Count the choices made in PokerKit, with any that it made by itself to mend the history."""
    return sum(type(each).__name__.startswith(("Fold", "Check", "Completion")) for each in state.operations)


@pytest.mark.parametrize("seed", range(25))
def test_pokerkit_pays_the_same_when_every_card_is_shown(seed):
    hand = random_hand(seed, shown=1)
    history = HandHistory.loads(hand.phh)
    *_, state = history
    assert not state.status
    assert count_bets(state) == sum(action.split()[1] in BETTING for action in history.actions)
    # PokerKit splits a pot into fractions of a cent.
    assert state.stacks == pytest.approx(history.finishing_stacks, abs=Decimal("0.03"))


@pytest.mark.parametrize("seed", range(100, 125))
def test_a_hand_with_unknown_cards_loads_there_and_reads_back_here(seed):
    hand = random_hand(seed, shown=0.3, rake="10%", rake_cap="3bb")
    history = HandHistory.loads(hand.phh)
    # PokerKit pays by the cards alone, so it is followed only until the betting is over.
    bets = [action for action in history.actions if action.split()[1] in BETTING]
    followed = []
    for state, action in history.state_actions:  # noqa: B007 (the last state is checked below)
        followed += [action] if action in bets else []
        if len(followed) == len(bets):
            break
    assert (followed, count_bets(state), state.actor_index) == (bets, len(bets), None)
    read = hand.hand
    places = {name: player for player, name in hand_positions(read).items()}
    assert read.hero == places[hand.seats[hand.hero].name]
    assert [read.won[places[seat.name]] for seat in hand.seats] == [seat.won * 10**6 for seat in hand.seats]
    assert (read.pot, read.rake) == (hand.pot * 10**6, hand.rake * 10**6)
    assert runout.review(text=hand.phh).hands[0].net == hand.net
