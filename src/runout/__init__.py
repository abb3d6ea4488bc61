"""Texas Hold'em equity, outs, pot odds and more, exactly wherever possible.

>>> import runout
>>> round(runout.equity(["AsKs", "QhQd"]).players[0].equity, 4)
0.4621
"""

import lazy_loader

__version__ = "1.0.0"

# Each name in `__init__.pyi` loads on first use, so a command pays only for the imports that it needs.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
