import oracle
import pytest
from spots import known_spot, range_spot

import runout


def cards(outs):
    return {out.card for out in outs}


def oracle_leaders(spot, board, by):
    odds = oracle.odds(spot.ranges, board, spot.dead, to_come=0 if by == "best-hand" else None)
    if odds is None:
        return None
    marks = (
        [win + tie for win, tie in zip(odds.win, odds.tie, strict=True)]
        if by == "win-or-tie"
        else odds.equity
    )
    return {seat for seat, mark in enumerate(marks) if mark > max(marks) - 1e-12}


SPOTS = [known_spot(seed, 3 + seed % 2, 2 + seed % 3) for seed in range(10)]
SPOTS += [range_spot(seed, 4, 2 + seed % 2, 5) for seed in range(4)] + [range_spot(1, 3, 2, 3, dead=15)]


@pytest.mark.parametrize("by", ["equity", "win-or-tie", "best-hand"])
@pytest.mark.parametrize("spot", SPOTS)
def test_outs_agree_with_the_oracle(spot, by):
    now = oracle_leaders(spot, spot.board, by)
    unseen = set(oracle.DECK) - set(oracle.split(spot.board + spot.dead))
    after = {card: oracle_leaders(spot, spot.board + card, by) or set() for card in unseen}
    result = runout.outs(spot.players, **spot.cards, by=by)
    summary = runout.equity(spot.players, **spot.cards, by=by)
    for seat, (player, brief) in enumerate(zip(result.players, summary.players, strict=True)):
        assert player.leader == brief.leader == (seat in now)
        helping = {card for card in unseen if seat in after[card] and seat not in now}
        assert cards(player.outs) == {card for card in helping if len(after[card]) == 1}
        assert cards(player.split_outs) == helping - cards(player.outs)
        if all(len(weights) == 1 for weights in spot.ranges):
            assert brief.outs == (None if player.leader else len(player.outs))


@pytest.mark.parametrize("spot", [*SPOTS, *(known_spot(seed, 3, 2) for seed in range(10, 40))])
def test_a_leader_who_is_behind_on_the_board_has_outs_to_the_best_hand(spot):
    best = oracle_leaders(spot, spot.board, "best-hand")
    unseen = set(oracle.DECK) - set(oracle.split(spot.board + spot.dead))
    for seat, player in enumerate(runout.outs(spot.players, **spot.cards).players):
        if player.leader and seat not in best:
            wanted = {
                card for card in unseen if oracle_leaders(spot, spot.board + card, "best-hand") == {seat}
            }
            assert cards(player.best_hand_outs) == wanted
        else:
            assert player.best_hand_outs is None


@pytest.mark.parametrize("villain", ["AsKd", "AK"])
def test_a_big_draw_leads_and_still_shows_its_outs(villain):
    # Nine hearts, and three more each of threes and eights.
    result = runout.outs(["5h4h", villain], board="Kh7h6c")
    assert (result.players[0].leader, len(result.players[0].best_hand_outs)) == (True, 15)
    assert "leads; 15 outs to the best hand" in repr(result)


def test_equity_shows_those_outs_too():
    result = runout.equity(["5h4h", "AsKd"], board="Kh7h6c")
    assert [(p.outs, p.best_hand_outs) for p in result.players] == [(None, 15), (30, None)]
    assert "leads; 15 outs to the best hand" in repr(result)
    assert runout.equity(["9h8h", "AsKd"], board="Kh7h2c").players[1].best_hand_outs is None


def test_who_has_outs_depends_on_what_ahead_means():
    by_equity = runout.outs(["AsKs", "QhQd"], board="2s7sJd").players
    assert [(p.leader, len(p.outs)) for p in by_equity] == [(True, 0), (False, 30)]
    by_hand = runout.outs(["AsKs", "QhQd"], board="2s7sJd", by="best-hand").players
    assert [(p.leader, len(p.outs)) for p in by_hand] == [(False, 15), (True, 0)]


def test_split_outs_stand_apart():
    player = runout.outs(["AhQd", "AcJs"], board="As7d7c2h").players[1]
    assert cards(player.outs) == {"Jh", "Jd", "Jc"}
    assert cards(player.split_outs) == {"Ad", "7h", "7s", "Kc", "Kd", "Kh", "Ks"}


@pytest.mark.parametrize(("clean_at", "clean"), [(0.8, False), ("75%", True), (34 / 44, True)])
def test_an_out_that_gives_a_redraw_is_dirty(clean_at, clean):
    outs = runout.outs(["AsKs", "QhQd"], board="2s7sJd", by="best-hand", clean_at=clean_at).players[0].outs
    # The Qs also makes a set, which fills up with one queen and three each of 2, 7 and J.
    assert (outs[-1].card, outs[-1].equity, outs[-1].clean) == ("Qs", pytest.approx(34 / 44), clean)


@pytest.mark.parametrize("ask", [runout.outs, runout.next_card])
@pytest.mark.parametrize("board", ["", "2s7sJd3c4h"])
def test_a_next_card_needs_a_flop_or_a_turn(ask, board):
    with pytest.raises(runout.InputError, match="needs a flop or a turn"):
        ask(["AsKs", "QhQd"], board=board)


def test_a_card_that_a_range_often_holds_is_less_likely_to_come():
    result = runout.next_card(["7c7d", "AsKs,AsKh,AsKd:0.5"], board="2c3d9hJh")
    chances = {card.card: card.chance for card in result.cards}
    assert "As" not in chances
    assert (chances["Ks"], chances["Kd"], chances["Kc"]) == pytest.approx((0.6 / 44, 0.8 / 44, 1 / 44))


def test_sampled_next_cards_are_near_the_exact_ones_and_repeat():
    players, options = ["AsKs", "QQ+,AK", "random"], {"board": "2s7sJd", "precision": 0.003}
    exact, sampled = (runout.next_card(players, **options, method=method) for method in ("exact", "sample"))
    assert runout.next_card(players, **options, method="sample", seed=sampled.seed) == sampled
    for truth, card in zip(exact.cards, sampled.cards, strict=True):
        assert card.equity == pytest.approx(truth.equity, abs=0.02)
        assert card.chance == pytest.approx(truth.chance, rel=0.1)


def test_players_with_the_same_range_are_level_in_a_sample():
    options = {"board": "2s7sJd", "method": "sample", "precision": 0.01, "seed": 1}
    for ask in (runout.equity, runout.outs):
        players = ask(["QQ+", "54o", "QQ+"], **options).players
        assert [player.leader for player in players] == [True, False, True]


def test_rounding_does_not_part_players_with_the_same_range():
    players = runout.equity(["random:0.0001,As*"] * 3, board="2s7sJd").players
    assert all(player.leader for player in players)
