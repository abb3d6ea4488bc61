# The public names. `__init__.py` reads this file, and loads each name on first use.
from .batch.equity_table import equity_table as equity_table
from .decisions.all_in import all_in as all_in
from .decisions.bankroll import bankroll as bankroll
from .decisions.fold_equity import fold_equity as fold_equity
from .decisions.pot_odds import pot_odds as pot_odds
from .decisions.spot import spot as spot
from .errors import Cancelled as Cancelled
from .errors import InputError as InputError
from .practice.drill import drill as drill
from .ranges import Range as Range
from .ranges.named import load_ranges as load_ranges
from .ranges.named import starter_ranges as starter_ranges
from .showdown.arrays import equity_array as equity_array
from .showdown.arrays import rank_array as rank_array
from .showdown.equity import equity as equity
from .showdown.heat_map import heat_map as heat_map
from .showdown.next_card import next_card as next_card
from .showdown.outs import outs as outs
from .showdown.rank import rank as rank
from .solver.solution import load_solution as load_solution
from .solver.solution import solve as solve
from .texture.draws import draws as draws
from .texture.flop_report import flop_report as flop_report
from .texture.flops import flops as flops
from .texture.hits import hits as hits
from .tournament.icm import icm as icm
from .tournament.icm_call import icm_call as icm_call
from .tracker.figures.listing import list_hands as list_hands
from .tracker.figures.removing import delete_hands as delete_hands
from .tracker.figures.removing import export_hands as export_hands
from .tracker.figures.stats import stats as stats
from .tracker.review import review as review
from .tracker.stored.importing import import_hands as import_hands
from .tracker.stored.replaying import show_hand as show_hand

__version__: str
