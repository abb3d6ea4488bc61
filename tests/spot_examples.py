"""A flush draw that faces a bet, which the tests of `spot` share."""

VILLAIN = "AK,KQ,KJs,77,22,QQ,JJ,TT,AhQh,AhJh,QhJh"
CONTINUES = "AK,KQ,77,22,AhQh,AhJh"
FLOP = {"hand": "9h8h", "villain": VILLAIN, "board": "Kh7h2c", "pot": 100, "bet": 50, "stack": 300}
SHOVE = FLOP | {"raise_to": 300, "continue_range": CONTINUES}


def evs(result):
    return {name: action.ev for name, action in result.actions.items()}
