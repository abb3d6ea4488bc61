"""Spots that several of the solver's tests use."""

# AA always wins and 33 always loses against KK.
TOY = {
    "oop": "AA,33",
    "ip": "KK",
    "board": "Qs9h7d4c2s",
    "pot": 100,
    "stack": 100,
    "bets": "100%",
    "raises": [],
}
SMALL = {"oop": "TT+,AQs+,A5s,KQs,AKo:0.5", "ip": "QQ-88,AQs-AJs,KQs,JTs,98s", "pot": 1000, "stack": 4000}
RIVER = SMALL | {"board": "Kh9d5c3s2h", "bets": "50%,100%", "raises": "3x"}
TURN = SMALL | {"board": "Qh9h4s2s", "bets": "66%", "raises": "3x"}
FLOP = {
    "oop": "AA,AKs,76s",
    "ip": "QQ,KQs",
    "board": "Qs9s5s",
    "pot": 100,
    "stack": 150,
    "bets": "75%",
    "raises": [],
}
