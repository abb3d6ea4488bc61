import dataclasses
import pickle
import subprocess
import sys

import numpy as np
import oracle
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from spots import known_spot, range_spot

import runout

seeds = st.integers(0, 10**6)
spots = st.one_of(
    st.builds(known_spot, seeds, st.sampled_from([0, 3, 4, 5])),
    st.builds(range_spot, seeds, st.sampled_from([3, 4, 5]), st.integers(2, 4), st.just(5)),
)


def equities(players, **options):
    return [player.equity for player in runout.equity(players, **options).players]


@pytest.mark.slow
@given(spots)
def test_equities_sum_to_one(spot):
    assert sum(equities(spot.players, **spot.cards)) == pytest.approx(1, abs=1e-12)


@given(spots, st.permutations("cdhs"))
def test_no_suit_outranks_another(spot, suits):
    swap = str.maketrans("cdhs", "".join(suits))
    renamed = equities(
        [text.translate(swap) for text in spot.players],
        board=spot.board.translate(swap),
        dead=spot.dead.translate(swap),
    )
    assert renamed == pytest.approx(equities(spot.players, **spot.cards), abs=1e-12)


@given(spots, st.randoms(use_true_random=False))
def test_no_seat_outranks_another(spot, random):
    order = random.sample(range(len(spot.players)), len(spot.players))
    before = equities(spot.players, **spot.cards)
    after = equities([spot.players[seat] for seat in order], **spot.cards)
    assert after == pytest.approx([before[seat] for seat in order], abs=1e-12)


@pytest.mark.slow
@given(spots.filter(lambda spot: len(spot.board) in (6, 8)))
def test_equity_now_is_the_mean_over_next_cards(spot):
    cards = runout.next_card(spot.players, **spot.cards).cards
    mean = sum(card.chance * np.array(card.equity) for card in cards)
    assert mean == pytest.approx(equities(spot.players, **spot.cards), abs=1e-12)


def test_the_leader_a_dead_hand_and_one_that_can_only_split_are_marked():
    # AhKd has the straight, and a freeroll to a flush. AcKc can only share, and 3c2d has nothing.
    players = runout.equity(["AhKd", "AcKc", "3c2d"], board="QhJhTs4h").players
    marks = [(p.leader, p.can_only_split, p.drawing_dead, p.outs) for p in players]
    assert marks == [(True, False, False, None), (False, True, False, 0), (False, False, True, 0)]


def test_a_weighted_range_that_cannot_win_has_exactly_nothing():
    players = runout.equity(["AsKs:0.3,AhKh:0.7,AdKd:0.1", "22-55:0.37,76s:0.11"], board="QcJdTh9s").players
    assert (players[0].equity > 0.9, players[1].win) == (True, 0)
    dead = runout.equity(["AsKs", "22-55:0.37,76s:0.11", "88:0.3,A2:0.7"], board="QsJsTs").players
    assert [(p.equity, p.drawing_dead) for p in dead] == [(1, False), (0, True), (0, True)]


def test_equal_ranges_share_the_lead():
    players = runout.equity(["22+:0.3,AK"] * 3, board="2s7sJd").players
    assert all(player.leader for player in players)


def test_each_known_hand_is_named():
    players = runout.equity(["Kh7d", "QQ+"], board="Ks7s2c").players
    assert [(p.made_hand, p.best_five) for p in players] == [
        ("two pair, kings and sevens", "KhKs7d7s2c"),
        (None, None),
    ]


@pytest.mark.parametrize(
    "hand", ["as ks", "As,Ks", "A♠K♠", "A♠️ K♠️", "[As Ks]", " ASKS\n", ["As", "Ks"], "Ａｓ Ｋｓ"]
)
def test_a_hand_is_read_as_people_type_it(hand):
    assert runout.equity((hand, "QhQd"), board=["2s", "7S", "J♦"]) == runout.equity(
        ["AsKs", "QhQd"], board="2s7sJd"
    )


def test_a_range_object_is_a_player():
    assert equities([runout.Range("QQ+"), "AK"]) == equities(["QQ+", "AK"])


@pytest.mark.parametrize(
    ("arguments", "message", "field"),
    [
        ({"players": ["AsKs"]}, "2 to 10 players, not 1", "players"),
        ({"players": ["random"] * 11}, "2 to 10 players, not 11", "players"),
        ({"players": iter(lambda: "AA", None)}, "not 1,000 or more", "players"),
        ({"players": "AsKs QhQd"}, "players must be a list", "players"),
        ({"players": runout.Range("AA")}, "not one Range", "players"),
        ({"players": ["AsKs", 7]}, "player 2: write a hand or range as text", "players.1"),
        ({"players": ["AsKs", "QQ+,AKx"]}, "player 2: cannot read 'AKx'", "players.1"),
        ({"players": ["AsKs", "AA:0"]}, "player 2: the range is empty", "players.1"),
        ({"board": "2s7sXx"}, "board: cannot read 'Xx' in '2s7sXx'", "board"),
        ({"board": "2s2s3d"}, "board: card 2s appears twice", "board"),
        ({"board": "2s3s4s", "dead": "2s"}, "2s is both dead and on the board", "dead"),
        ({"method": "fast"}, "method must be auto, exact or sample", "method"),
        ({"by": "best-hand"}, "needs a board", "by"),
        ({"precision": float("nan")}, "precision must be", "precision"),
        ({"precision": 0}, "precision must be", "precision"),
        ({"seed": -1}, "seed: must be a whole number", "seed"),
        ({"threads": 1.5}, "threads: must be a whole number", "threads"),
        ({"progress": 1}, "progress must be a function", "progress"),
    ],
)
def test_bad_input_names_the_cause_and_the_place(arguments, message, field):
    with pytest.raises(runout.InputError, match=message) as error:
        runout.equity(**{"players": ["AsKs", "QhQd"], **arguments})
    assert error.value.field == field


junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.binary(max_size=4)
    | st.sampled_from([*oracle.DECK[:4], "AA", np.array(3), np.arange(3), 1j, object()]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=4,
)  # fmt: skip


@pytest.mark.slow
@settings(max_examples=500)
@given(
    st.sampled_from([runout.equity, runout.outs, runout.next_card, runout.heat_map]),
    st.sampled_from(["players", "player", "board", "dead", "method", "precision", "seed", "threads"]),
    st.data(),
)
def test_any_value_gets_an_answer_or_an_input_error(ask, name, data):
    value = data.draw(junk)
    arguments = {"players": ["AsKs", value]} if name == "player" else {name: value}
    try:
        assert ask(**{"players": ["AsKs", "QhQd"], "board": "2s7sJd9c", **arguments}).exact
    except runout.InputError as error:
        message = str(error)
    else:
        return
    assert "\n" not in message


def test_a_result_is_frozen_and_reads_well_everywhere():
    result = runout.equity(["AsKs", "QhQd"], board="2s7sJd")
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.exact = False
    assert pickle.loads(pickle.dumps(result)) == result
    assert "30 outs pair of queens" in " ".join(repr(result).split())
    assert "A♠" in result._repr_html_()


def test_the_library_loads_no_face_and_known_hands_need_no_numpy():
    code = "import runout, sys; runout.equity(['AsKs', 'QhQd']); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], check=True, capture_output=True, text=True
    ).stdout.split()
    assert not {"typer", "rich", "fastapi", "openpyxl", "numpy", "pandas"} & set(loaded)
