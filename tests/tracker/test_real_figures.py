"""Real histories against worked counts and the slow oracle. They are kept beside the repository.

An all-in before the flop takes the oracle some seconds, so those are checked only with PREFLOP_ALL_INS=1.
"""

import json
import os
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from pathlib import Path

import oracle
import pytest

import runout

HANDS = Path(__file__).parents[3] / "shared" / "hands"
if not HANDS.is_dir():
    pytest.skip("there are no real hands beside the repository", allow_module_level=True)
WORKED = json.loads((HANDS / "stats.json").read_text(encoding="utf-8"))["files"]
STATISTICS = ("vpip", "pfr", "three_bet", "c_bet", "saw_flop", "went_to_showdown")
FOLDERS = sorted(path for path in HANDS.iterdir() if path.is_dir())


@pytest.mark.parametrize("name", WORKED)
def test_the_worked_counts(name, tmp_path):
    worked, db = WORKED[name], tmp_path / "hands.db"
    asked = {"db": db, "hero": None if worked["hero_is_dealt_face_up"] else worked["hero"]}
    runout.import_hands(HANDS / name, db=db)
    result = runout.stats(by="position", **asked).to_dict()
    for field in ("hands", "net", *STATISTICS):
        assert result["totals"][0][field] == worked[field]
    assert {at["name"]: {"hands": at["hands"], "net": at["net"]} for at in result["groups"]} == worked[
        "by_position"
    ]
    for hand in worked["each_hand"]:
        [group] = runout.stats(by="position", id=hand["id"], **asked).to_dict()["groups"]
        assert (group["name"], Decimal(group["net"])) == (hand["position"], Decimal(hand["net"]))
        for count in "made", "opportunities":
            assert {at for at in STATISTICS if group[at][count]} == set(hand[count])


@pytest.mark.slow
def test_every_stored_hand_is_exported_and_read_back_the_same(tmp_path):
    db = tmp_path / "hands.db"
    added = runout.import_hands(FOLDERS, db=db).added
    assert runout.export_hands(tmp_path / "all.zip", db=db).exported == added
    stored = runout.list_hands(db=db, sort="added", limit=added).hands
    assert runout.list_hands(tmp_path / "all.zip", sort="added", limit=added).hands == stored
    for listed in stored:
        hand = runout.show_hand(listed.key, db=db).hand
        assert (hand.id, hand.position) == (listed.id, listed.position)
        assert listed.net in (hand.net, None)


def preflop_boards(deck):
    """Count the boards of each kind: their ranks, and which are in a suit that could make a flush."""

    def ways(ranks, cards):
        return prod(comb(cards[rank], count) for rank, count in Counter(ranks).items())

    def suitless(ranks):
        return [rank + suit for rank, suit in zip(ranks, "vwxyz", strict=False)]

    left = Counter(card[0] for card in deck)
    plain = {ranks: ways(ranks, left) for ranks in combinations_with_replacement(sorted(left), 5)}
    for suit in "cdhs":
        others = Counter(card[0] for card in deck if card[1] != suit)
        for size in 3, 4, 5:
            for rest in combinations_with_replacement(sorted(others), 5 - size):
                count = ways(rest, others)
                for suited in combinations([card for card in deck if card[1] == suit], size):
                    plain[tuple(sorted([*rest, *(card[0] for card in suited)]))] -= count
                    if count:
                        yield [*suited, *suitless(rest)], count
    yield from ((suitless(ranks), count) for ranks, count in plain.items() if count)


def expected_nets(hand):
    """Cut the pots from the hand's steps, and play out every board."""
    put_in, dead, out = Counter(), 0, set()
    one_ante = sum(step.action == "ante" for step in hand.steps) == 1
    spent = Counter()
    for step in hand.steps:
        amount = {"returned": -1, "win": 0, "cash out": 0}.get(step.action, 1) * Fraction(step.amount)
        spent[step.player] += amount
        if step.action in ("added", "dead blind") or (step.action == "ante" and one_ante):
            dead += amount
        elif step.player:
            put_in[step.player] += amount
        if step.action == "fold":
            out.add(step.player)
    live = {at.name: oracle.split(at.cards) for at in hand.players if at.name in put_in.keys() - out}
    pots, below = [], 0
    for level in sorted({put_in[name] for name in live}):
        size = sum(min(chips, level) - min(chips, below) for chips in put_in.values()) + dead * (not pots)
        pots.append((size, [name for name in live if put_in[name] >= level]))
        below = level
    assert sum(size for size, _ in pots) == hand.pot

    board = oracle.split(hand.board)[: {"preflop": 0, "flop": 3, "turn": 4}[hand.all_in]]
    deck = [card for card in oracle.DECK if card not in board and all(card not in at for at in live.values())]
    boards = (
        (([*board, *rest], 1) for rest in combinations(deck, 5 - len(board)))
        if board
        else preflop_boards(deck)
    )
    orders = Counter()
    for cards, count in boards:
        strengths = [oracle.strength([*held, *cards]) for held in live.values()]
        orders[tuple(map(sorted(strengths).index, strengths))] += count
    assert orders.total() == comb(len(deck), 5 - len(board))
    won = Counter()
    for order, count in orders.items():
        place = dict(zip(live, order, strict=True))
        for size, players in pots:
            best = [name for name in players if place[name] == max(map(place.get, players))]
            won.update(dict.fromkeys(best, size * count / orders.total() / len(best)))
    kept = 1 - Fraction(hand.rake + hand.fees) / Fraction(hand.pot)
    return {name: float(won[name] * kept - spent[name]) for name in live}


@pytest.mark.parametrize(
    "hand",
    [
        pytest.param(hand, id=f"{Path(hand.file).name}:{hand.line}")
        for hand in runout.review(FOLDERS, threads=1).hands
        if hand.all_in and (hand.all_in != "preflop" or os.environ.get("PREFLOP_ALL_INS"))
    ],
)
def test_the_adjusted_nets_of_every_all_in(hand):
    expected = expected_nets(hand)
    for player in hand.players:
        assert float(player.adjusted_net) == pytest.approx(
            expected.get(player.name, float(player.net)), abs=2e-6
        )
