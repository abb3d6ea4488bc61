import copy
import pickle

import numpy as np
import pytest
from range_terms import spell_out

from runout import InputError, Range


def test_set_operations_go_combo_by_combo():
    first, second = Range("AA,KK:0.5,QQ:0.25"), Range("KK:0.75,QQ:0.125,JJ")
    assert (first | second).weights == spell_out("AA,KK:0.75,QQ:0.25,JJ")
    assert (first & second).weights == spell_out("KK:0.5,QQ:0.125")
    assert (first - second).weights == spell_out("AA,QQ:0.125")


def test_text_stands_for_a_range_on_either_side():
    assert "QQ+" - Range("KK") == Range("AA") | "QQ" == "AA,QQ,22" & Range("JJ+")


def test_scaling():
    hands = Range("AA,KK:0.5")
    assert (hands * 0.5).weights == spell_out("AA:0.5,KK:0.25")
    assert 2 * (np.float64(0.5) * hands) == hands
    assert not hands * 0


@pytest.mark.parametrize("factor", [1.5, -1, float("nan"), float("inf"), 10**400, "half", None, True])
def test_a_bad_factor(factor):
    with pytest.raises(InputError, match="scal"):
        Range("AA") * factor


def test_length_iteration_and_membership():
    hands = Range("AA:0.5,AhKh")
    assert (len(hands), hands.combos, hands.share) == (7, 4, 4 / 1326)
    assert list(hands) == ["AsAh", "AsAd", "AsAc", "AhAd", "AhAc", "AhKh", "AdAc"]
    assert all(part in hands for part in ("AhKh", "K♥ A♥", "AA", Range("AA,AhKh")))
    assert not any(part in hands for part in ("AsKs", "AKs", "KK+"))


def test_known_cards_are_removed():
    assert Range("AA,AKs:0.5").without("As Kh").weights == spell_out("AhAd,AhAc,AdAc,AdKd:0.5,AcKc:0.5")
    assert len(Range("random").without(["2s", "7s", "Jd"])) == 49 * 48 // 2
    with pytest.raises(InputError, match="cannot read 'Zz'"):
        Range("AA").without("Zz")


def test_the_array_is_in_solver_order():
    hands = Range("2d2c:0.25,2h2d:0.5,AsAh")
    assert hands.array[[0, 1, 2, 1325]].tolist() == [0.25, 0, 0.5, 1]
    assert Range.from_array(np.asarray(hands)) == Range.from_array(hands.array.tolist()) == hands


@pytest.mark.parametrize(
    "weights",
    [
        [1] * 1325,
        [[1] * 1326],
        [1, [1]],
        "AA",
        None,
        ["1"] * 1326,
        [np.nan] * 1326,
        [-0.1] * 1326,
        [2] * 1326,
    ],
)
def test_a_bad_array(weights):
    with pytest.raises(InputError, match="weights: "):
        Range.from_array(weights)


def test_a_range_never_changes():
    source = np.ones(1326)
    hands = Range.from_array(source)
    source[0] = 0
    hands.weights.clear()
    with pytest.raises(ValueError, match="read-only"):
        hands.array[0] = 0
    with pytest.raises(ValueError, match="WRITEABLE"):
        hands.array.setflags(write=True)
    with pytest.raises(AttributeError):
        hands._data = b""
    assert hands.combos == 1326


def test_equal_weights_make_equal_keys():
    assert len({Range("KK+"), Range("aa kk"), Range("QQ+") - "QQ"}) == 1
    assert Range.from_array(-np.zeros(1326)) == Range("AA:0")
    assert Range("AA") != Range("AA:0.5")


def test_copies_keep_weights_and_notices():
    hands = Range("T9s+:0.3")
    for again in (pickle.loads(pickle.dumps(hands)), copy.deepcopy(hands), Range(hands)):
        assert (again, again.notices) == (hands, hands.notices)


def test_repr_can_be_pasted():
    assert repr(Range("aa kk")) == "Range('KK+')"
    assert str(Range("aa kk")) == "KK+"


def test_the_grid_has_suited_hands_above_the_diagonal():
    rows = [line.split() for line in Range("AA,AQs,KQo:0.5,3s2s").grid().splitlines()[:13]]
    drawn = {(row, column): rows[row][column] for row in range(13) for column in range(13)}
    shown = {place: label for place, label in drawn.items() if label != "."}
    assert shown == {(0, 0): "AA", (0, 2): "AQs", (2, 1): "KQo~", (11, 12): "32s~"}


def test_a_notebook_gets_the_grid():
    html = Range("AA,T9s+")._repr_html_()
    assert (html.count("<tr>"), html.count("<td"), html.count("background:")) == (13, 169, 6)
    assert "26 combos" in html
    assert "connectors" in html
