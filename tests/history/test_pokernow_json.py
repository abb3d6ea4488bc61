"""PokerNow's JSON export, in hands written for these tests."""

import json
from decimal import Decimal

import pytest

import runout

START = 1_709_323_200_999  # 2024-03-01 20:00:00.999
PLAYERS = [
    {"id": "aaa", "seat": 1, "name": "Ann", "stack": 5000, "hand": ["7h", "2d"]},
    {"id": "bbb", "seat": 4, "name": "Bob", "stack": 4000},
    {"id": "ccc", "seat": 9, "name": 'C "}" y', "stack": 3000},
]


def step(kind, seat=None, value=None, **more):
    return {"type": kind, "seat": seat, "value": value, **more}


def deal(turn, cards, run=1):
    return step(9, turn=turn, run=run, cards=cards.split())


def hand(id, steps, **fields):
    events = [{"at": START, "payload": at} for at in steps]
    table = {"gameType": "th", "cents": True, "smallBlind": 25, "bigBlind": 50, "dealerSeat": 1}
    return {
        "id": id,
        "handVersion": 2,
        **table,
        "startedAt": START,
        "players": PLAYERS,
        "events": events,
        **fields,
    }


def export(*hands, indent=None):
    head = {"generatedAt": "2024-03-02T00:00:00.000Z", "playerId": "aaa", "gameId": "g"}
    return json.dumps({**head, "hands": hands}, indent=indent)


BLINDS = [step(3, 4, 25), step(2, 9, 50)]
STEAL = [*BLINDS, step(8, 1, 150), step(11, 4), step(11, 9), step(16, 1, 100), step(15), step(10, 1, 125)]
BOUNTY = step(18, receivedBounties=[[1, 200]], paidBounties=[[4, 100], [9, 100]])
LEAST_BET = [deal(1, "As Kd 3c"), step(0, 4), step(7, 1, 50), step(11, 4), step(16, 1, 50)]
STRADDLE = [*BLINDS, step(6, 1, 100), step(7, 4, 100), step(11, 9), step(0, 1), *LEAST_BET]
BOMB = [step(1, 4, 200, bombPot=True), step(7, 9, 200, bombPot=True), step(7, 1, 200, bombPot=True)]
TWICE = [
    *(*BLINDS, step(8, 1, 5000), step(11, 4), step(7, 9, 3000), step(16, 1, 2000), step(14)),
    *(deal(1, "7s 7d 3c"), deal(2, "4h"), deal(3, "9s"), deal(1, "Ks Qd 3d", 2), deal(2, "4s", 2)),
    *(deal(3, "9d", 2), step(12, 9, cards=["Ah", "Ad"]), step(10, 1, 3013), step(10, 9, 3012)),
]
LOG = '''entry,at,order
"-- ending hand #1 --",2024-03-01T20:00:09.000Z,9
"""Ann @ aaa"" collected 1.25 from pot",2024-03-01T20:00:09.000Z,8
"Uncalled bet of 1.00 returned to ""Ann @ aaa""",2024-03-01T20:00:09.000Z,7
"""Cy @ ccc"" folds",2024-03-01T20:00:08.000Z,6
"""Bob @ bbb"" folds",2024-03-01T20:00:07.000Z,5
"""Ann @ aaa"" raises to 1.50",2024-03-01T20:00:06.000Z,4
"""Cy @ ccc"" posts a big blind of 0.50",2024-03-01T20:00:01.000Z,3
"""Bob @ bbb"" posts a small blind of 0.25",2024-03-01T20:00:01.000Z,2
"Player stacks: #1 ""Ann @ aaa"" (50.00) | #4 ""Bob @ bbb"" (40.00) | #9 ""Cy @ ccc"" (30.00)",,1
"-- starting hand #1 (id: one)  (No Limit Texas Hold'em) (dealer: ""Ann @ aaa"") --",2024-03-01T20:00:01Z,0
'''


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    ("played", "net", "special"),
    [
        (hand("a", STEAL), "0.75", "none"),
        (hand("a", STEAL, cents=False), "75", "none"),
        (hand("a", [*STEAL, step(12, 1, cards=[None, "2d"]), BOUNTY]), "2.75", "none"),
        (hand("a", [step(13, 1, 10), step(13, 4, 10), *STEAL[:-1], step(10, 1, 145)]), "0.85", "none"),
        (hand("a", [*STRADDLE, step(10, 1, 240), step(19, value=10)]), "1.40", "straddled"),
        (hand("a", [*BOMB, *LEAST_BET[:-1], step(11, 9), step(16, 1, 50), step(10, 1, 600)]), "4", "bomb"),
        (hand("a", TWICE), "0.13", "none"),
    ],
    ids=["cents", "chips", "bounty", "antes", "straddle and rake", "bomb", "run twice"],
)
def test_the_exporter_is_the_hero(played, net, special, indent):
    result = runout.stats(text=export(played, indent=indent), special=special, by="sitting")
    assert (result.heroes, result.skipped) == (("Ann @ aaa",), ())
    assert [(group.name, group.net) for group in result.groups] == [("2024-03-01 20:00", Decimal(net))]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"gameType": "stud"}, "not Hold'em or Omaha"),
        ({"players": 3}, "damaged"),
        ({"startedAt": 1e99}, "damaged"),
        ({"events": [{}]}, "there is no 'payload'"),
        ({"events": [{"payload": step(77)}]}, "type 77"),
        ({"events": [{"payload": step(11, 5)}]}, "is empty"),
        ({"events": [{"payload": at} for at in STEAL[:3]]}, "cut off"),
    ],
    ids=str,
)
def test_a_bad_hand_is_named_and_the_others_go_on(fields, reason):
    result = runout.stats(text=export(hand("a", STEAL, **fields), hand("b", STEAL)))
    assert (result.hand_count, [at.id for at in result.skipped]) == (1, ["a"])
    assert reason in result.skipped[0].reason.replace('"', "'")


@pytest.mark.parametrize("field", [f'"startedAt": {START}', '"seat": 4', '"stack": 5000'])
def test_a_vast_number_spoils_only_its_hand(field):
    vast = field.split()[0] + " 1e999999999999999"
    result = runout.stats(text=export(hand("a", STEAL), hand("b", STEAL)).replace(field, vast, 1))
    assert (result.hand_count, [at.id for at in result.skipped]) == (1, ["a"])
    assert "out of range" in result.skipped[0].reason


@pytest.mark.parametrize(
    ("name", "cards", "game"),
    [("omaha", 4, "omaha"), ("plo8", 4, "omaha-hi-lo"), ("plo5hl", 5, "omaha5-hi-lo")],
)
def test_omaha(name, cards, game):
    players = [{**PLAYERS[0], "hand": ["As", "Ks", "2d", "3d", "9c"][:cards]}, *PLAYERS[1:]]
    result = runout.stats(text=export(hand("a", STEAL, gameType=name, players=players)), game=game)
    assert result.totals[0].net == Decimal("0.75")


def test_a_missed_small_blind_has_already_left_the_stack_that_is_given():
    posts = [*BLINDS, step(5, 1, 25), step(4, 1, 50)]
    shove = [step(8, 1, 5000), step(11, 4), step(11, 9), step(16, 1, 4950), step(10, 1, 150)]
    [played] = runout.review(text=export(hand("a", [*posts, *shove]))).hands
    assert (played.players[0].stack, played.net) == (Decimal("50.25"), Decimal("0.75"))


def test_a_download_that_is_cut_off_loses_only_its_last_hand():
    result = runout.stats(text=export(hand("a", STEAL), hand("b", STEAL))[:-40])
    assert (result.hand_count, len(result.skipped)) == (1, 1)
    assert "not valid JSON" in result.skipped[0].reason


@pytest.mark.parametrize("order", [1, -1])
def test_a_hand_in_the_log_and_in_the_export_counts_once(tmp_path, order):
    (tmp_path / "log.csv").write_text(LOG)
    (tmp_path / "hands.json").write_text(export(hand("one", STEAL), hand("two", STEAL)))
    files, db = [tmp_path / "log.csv", tmp_path / "hands.json"][::order], tmp_path / "hands.db"
    assert sum(runout.import_hands(file, db=db).added for file in files) == 2
    for result in runout.stats(db=db), runout.stats(files), runout.review(files):
        assert (result.totals[0].hands, result.totals[0].net, len(result.skipped)) == (2, Decimal("1.5"), 0)


def test_stored_hands_are_exported_as_one_file_that_names_its_hero(tmp_path):
    (tmp_path / "hands.json").write_text(export(hand("a", STEAL), hand("b", TWICE)))
    db, out = tmp_path / "hands.db", tmp_path / "out.txt"
    runout.import_hands(tmp_path / "hands.json", db=db)
    runout.export_hands(out, db=db)
    assert json.loads(out.read_text()) == {"playerId": "aaa", "hands": [hand("a", STEAL), hand("b", TWICE)]}
    assert runout.stats(out).totals[0].net == Decimal("0.88")
