import math
from itertools import accumulate

import pytest
from range_terms import spell_out

from runout import Range, equity
from runout.ranges.grid import CLASSES
from runout.ranges.order import STRONGEST_FIRST


def test_the_order_has_every_class_once():
    assert sorted(STRONGEST_FIRST) == sorted(CLASSES)


@pytest.mark.slow
def test_no_class_is_clearly_stronger_than_one_before_it():
    above = []
    for name in STRONGEST_FIRST:
        players = [name, "random", "random", "random"]
        player = equity(players, method="sample", precision=0.002, seed=7, threads=1).players[0]
        for other, stronger in above:
            assert player.equity - stronger.equity < 4 * math.hypot(player.std_error, stronger.std_error), (
                name,
                other,
            )
        above.append((name, player))


@pytest.mark.parametrize("percent", [0.2, 0.3, 1, 2.5, 5, 15, 33.3, 50, 99, 99.9])
def test_the_top_is_whole_classes_to_the_nearest_share(percent):
    sizes = [0, *accumulate({"s": 4, "o": 12}.get(name[-1], 6) for name in STRONGEST_FIRST)]
    count = min(range(170), key=lambda classes: abs(sizes[classes] - 13.26 * percent))
    hands = Range(f"{percent}%")
    assert hands.weights == (spell_out(",".join(STRONGEST_FIRST[:count])) if count else {})
    assert "equity against three random hands" in hands.notices[0]
    assert f"{sizes[count] / 1326:.1%} of all hands" in hands.notices[0]


@pytest.mark.parametrize("text", ["top 15%", "Top15 %", "15.0%", "0%-15%"])
def test_other_spellings(text):
    assert Range(text) == Range("15%")


@pytest.mark.parametrize("text", ["5%-10%", "5-10%", "10% – 5%", "10%!5%"])
def test_a_band_is_one_top_less_another(text):
    assert Range(text) == Range("10%") - "5%"


def test_the_top_15_percent_is_the_one_that_pokerstove_users_know():
    assert Range("15%") == Range("77+,A7s+,K9s+,QTs+,JTs,ATo+,KTo+,QJo")
