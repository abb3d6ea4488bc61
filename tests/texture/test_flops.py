import json
from collections import Counter
from itertools import combinations
from math import comb

import pytest
import slow_classes
from oracle import DECK
from range_terms import spell_out

from runout import InputError, flops


def chances(result):
    return {row.name: row.chance for row in result.made + result.draws}


@pytest.mark.parametrize(
    ("hand", "keep", "count"),
    [
        ("77", "set", 2 * comb(12, 2) * 16),  # 10.8%
        ("77", "quads", 48),  # 0.24%
        ("77", "full house", 2 * 12 * 6 + 12 * 4),  # 0.98%
        ("KK", "overpair", comb(44, 3) - 11 * 4),  # no ace, no king, no three of a kind
        ("AKo", "two pair", 3 * 3 * 44),  # 2.02%
        ("AKo", "trips", 2 * 3 * 44),  # 1.35%
        ("AKo", "any pair", 6 * comb(44, 2)),  # 29.0%
        ("AKo", "pair or better", comb(50, 3) - comb(44, 3) + 4**3),  # 32.4%, and the straights
        ("A7s", "flush", comb(11, 3)),  # 0.84%
        ("A7s", "nut flush draw", comb(11, 2) * 39),  # 10.9%
        ("A7s", "backdoor flush draw", 11 * comb(39, 2)),  # 41.6%
        ("JTo", "straight", 4 * 4**3),  # 1.31%
        ("JTs", "straight flush", 4),
        # KQ, Q9 or 98 with one of 34 blanks or paired; then the double gutshots AQ8 and K97. 9.6%
        ("JTs", "open-ended", 3 * (16 * 34 + 2 * 6 * 4) + 2 * 4**3 - (3 * 7 + 2)),  # less the flushes
    ],
)
def test_well_known_odds(hand, keep, count):
    assert flops(hand, keep=keep).kept.chance == pytest.approx(count / 19_600, rel=1e-12)


@pytest.mark.slow
def test_a_random_hand_flops_the_census_of_five_card_hands():
    result = flops("random")
    count = {name: round(chance * comb(52, 5), 4) for name, chance in chances(result).items()}
    census = {"straight flush": 40, "quads": 624, "full house": 3744, "flush": 5108, "straight": 10_200}
    assert {name: count[name] for name in census} == census
    # Of the ten ways to split three of a kind, one leaves all three on the board.
    assert count["set"] + count["trips"] == pytest.approx(54_912 * 9 / 10)
    assert (result.flops, result.exact, result.made[-1].or_better) == (19_600, True, 1)


@pytest.mark.slow
def test_a_weighted_range_with_dead_cards_agrees_with_the_slow_classifier():
    text = "AhKh,AsQd:0.25,9s9h:0.5,8h7h:0.75,5c4c,AdAc"
    dead = [card for place, card in enumerate(DECK) if place % 5 < 2 and card not in text] + ["Ad"]
    expected = Counter()
    for combo, weight in spell_out(text).items():
        hand = [combo[:2], combo[2:]]
        if "Ad" not in hand:
            for flop in combinations([card for card in DECK if card not in dead + hand], 3):
                expected.update(dict.fromkeys([*slow_classes.classes(hand, list(flop)), "all"], weight))
    result = flops(text, dead=dead)
    assert result.combos * result.flops == expected["all"]
    for name, chance in chances(result).items():
        assert chance == pytest.approx(expected[name] / expected["all"], abs=1e-12), name


def test_the_last_three_cards_make_the_only_flop():
    dead = [card for card in DECK if card not in ("As", "Ah", "Ad", "7c", "2d")]
    assert chances(flops("AsAh", dead=dead))["set"] == 1
    with pytest.raises(InputError, match="a flop needs 3 cards, and the deck has 2 left"):
        flops("AsAh", dead=[*dead, "Ad"])


def test_a_blocked_range():
    with pytest.raises(InputError, match="every combo of the range is blocked"):
        flops("AA", dead="AsAhAd")


def test_the_command(cli):
    lines = cli("flops", "77", "--keep", "set or better").out.splitlines()
    assert ["set", "9.3", "10.78%", "12.00%"] in [line.split()[:4] for line in lines]
    assert lines[-1] == "Flops set or better: 12.00%"
    assert json.loads(cli("flops", "77", "--json").out) == flops("77").to_dict()
