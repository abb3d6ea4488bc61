"""A name means the same player in a group, in a filter and as the hero."""

import pytest
from histories import fixture

import runout

PAIR = fixture("pokerstars.txt")
# The button loses 40 in hand 1001 as Rowan, and folds in hand 1002 as rowan.
TWO_SPELLINGS = PAIR.replace("Button", "rowan").replace(
    "rowan", "Rowan", PAIR.split("#1002")[0].count("Button")
)
WITH_A_COMMA = TWO_SPELLINGS.replace("rowan", "Rowan, Jr")
TWO_SITES = PAIR + "\n\n" + fixture("888.txt")


def listed(text, **filters):
    return [hand.id for hand in runout.list_hands(text=text, sort="added", **filters).hands]


@pytest.mark.parametrize(
    "text", [TWO_SPELLINGS, WITH_A_COMMA, TWO_SITES, PAIR + "\n\n" + fixture("ignition.txt")], ids=len
)
def test_each_opponent_s_row_lists_the_hands_that_it_counts(text):
    for group in runout.stats(text=text, by="opponent").groups:
        assert len(listed(text, opponent=group.name, currency=group.currency)) == group.hands


def test_letter_case_is_overlooked_only_where_nobody_has_the_name_as_typed():
    assert listed(TWO_SPELLINGS, opponent="Rowan") == listed(TWO_SPELLINGS, hero="Rowan") == ["1001"]
    assert listed(TWO_SPELLINGS, opponent="ROWAN") == listed(TWO_SPELLINGS, hero="ROWAN") == ["1001", "1002"]


@pytest.mark.parametrize("report", [runout.review, runout.stats])
@pytest.mark.parametrize(("hero", "net"), [("Rowan", -40), ("rowan", 0)])
def test_a_named_hero_is_not_a_player_with_a_like_name(report, hero, net):
    result = report(text=TWO_SPELLINGS, hero=hero)
    assert (result.heroes, result.totals[0].hands, result.totals[0].net) == ((hero,), 1, net)
    assert "is taken for another player" in result.notices[-1]


def test_one_name_on_two_sites_is_two_opponents():
    names = {group.name for group in runout.stats(text=TWO_SITES, by="opponent").groups}
    assert {"Big (pokerstars)", "Big (888)"} <= names
    assert listed(TWO_SITES, opponent="Big (pokerstars)") == ["1002"]
    assert len(listed(TWO_SITES, opponent="Big")) > 1


def test_a_named_hero_lists_only_the_hands_that_they_played():
    assert listed(PAIR, hero="Big") == ["1002"]
