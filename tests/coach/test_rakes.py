"""A game's rake comes from all its pots, and never from how one hand ended."""

from played_hands import phh

from runout.betting.rake import Rake
from runout.coach.mark import hands_to_mark
from runout.coach.marks.rakes import rake_of_game
from runout.engine import Effort
from runout.tracker.hand.heroes import read_names
from runout.tracker.sources.table import Plays


def rake_of(bets, rate, cap):
    """The small blind raises, the big blind calls, and the small blind takes the flop."""
    texts = []
    for number, bet in enumerate(bets, 1):
        actions = f"p3 f, p4 f, p5 f, p6 f, p1 cbr {bet}, p2 cc, d db Ks8d4c, p1 cbr 1, p2 f"
        ends = [round(100 + bet - min(2 * bet * rate, cap), 2), 100 - bet, 100, 100, 100, 100]
        texts.append(f"{phh(actions, 'p3', {}, number)}finishing_stacks = {ends}\n")
    hands = hands_to_mark(None, "\n".join(texts), None, Effort())
    return rake_of_game(Plays(hands, read_names("Hero"), whole=True), 0)


def test_many_pots_show_the_rate_and_the_cap():
    assert rake_of([2, 3, 4, 5] * 5 + [40, 60, 80], 0.04, 1.5) == Rake(0.04, 1.5)


def test_a_few_pots_have_the_usual_rake_whatever_they_paid():
    assert rake_of([3], 0.02, 1) == rake_of([50], 0.1, 4)
    assert rake_of([3], 0.02, 1).rate == 0.05


def test_a_game_in_which_no_pot_paid_has_none():
    assert rake_of([3, 50], 0, 0) == Rake()
