"""A good request for each route of the API."""

import base64
from pathlib import Path

from histories import fixture

SOLUTION = Path(__file__).with_name("solver") / "version-1.solution"
TURN = {"players": ["AsKs", "QQ+,AK"], "board": "2s7sJd3c"}
RIVER = {"oop": "AA,33", "ip": "KK", "board": "Qs9h7d4c2s", "pot": 100, "stack": 100}
MATCHUP = {"oop": "AA,33", "ip": "KK", "pot": 100, "stack": 50, "bets": "50%"}
DECISION = {"cards": "AsAh", "action": "check", "tolerance": 2}
FOLDED_BUTTON = "2 button 1 cash; 1=200 2=200; 1 small blind 1, 2 big blind 2, 1 fold"
HANDS = {"files": [{"name": "hands.txt", "text": fixture("pokerstars.txt")}]}
SUMMARY = (Path(__file__).with_name("history") / "summaries" / "winamax.txt").read_text(encoding="utf-8")
ENTERED = (Path(__file__).with_name("entry") / "entered-v1.phh").read_text(encoding="utf-8")

EXAMPLES = {
    "equity": TURN,
    "outs": TURN | {"by": "best-hand"},
    "next-card": TURN,
    "heat-map": TURN,
    "draws": {"hand": "9h8h", "board": "Kh7h2c"},
    "solve-sizes": {"spot": RIVER},
    "solve-locks": {"spot": RIVER, "locks": [{"rule": "never", "action": "bet", "pot": "50"}]},
    "short-decisions": {"stacks": [10, 10, 10]},
    "street-so-far": {"pot": 100, "bet": "50%", "stack": 300},
    "all-in-bet": {"stacks": [300, 80]},
    "short-seats": {"stacks": "5000, 3000", "bounties": "20"},
    "cards": {"text": "a♠ 10h"},
    "deal": {"players": ["", "QQ+"], "board_size": 3, "seed": 1},
    "rank": {"cards": "Kd 7s Kh 7c As"},
    "range": {"text": "QQ+,AKs:0.5", "board": "As7d2c"},
    "hits": {"range": "15%", "board": "Jh8h4c"},
    "flops": {"range": "AKs"},
    "flop-report": {"players": ["AA", "KK"]},
    "starter-ranges": {},
    "pot-odds": {"pot": 100, "bet": 50, "outs": 9},
    "my-outs": {"hand": "9h8h", "board": "Kh7h2c", "pot": 100, "bet": 50},
    "fold-equity": {"pot": 100, "bet": 100, "equity": 0.2},
    "spot": {"hand": "9h8h", "villain": "AK,77", "board": "Kh7h2c", "pot": 100, "bet": 50, "raise_to": [150]},
    "all-in": {"players": ["AsKs", "QdQc", "JsTs"], "stacks": [300, 300, 80], "board": "9s5s2d"},
    "icm": {"stacks": [5000, 3000, 1500, 500], "payouts": [50, 30, 20]},
    "icm-call": {"hand": "AhQd", "villain": "JJ", "stacks": [100, 100, 100], "payouts": [50, 50]},
    "solve": RIVER | {"line": "check"},
    "solve-estimate": {"spot": RIVER},
    "solve-step": {"spot": RIVER, "seconds": 20},
    "solve-node": {"spot": RIVER, "line": "check"},
    "solve-mark": {"spot": RIVER, "decision": DECISION | {"board": "Qs9h7d4c2s", "played": "check"}},
    "solve-save": {"spot": RIVER},
    "solve-open": {"name": "river.solution", "base64": base64.b64encode(SOLUTION.read_bytes()).decode()},
    "solve-keep": {"spot": RIVER, "name": "Aces or nothing"},
    "solve-fetch": {"spot": RIVER},
    "solve-list": {},
    "solve-forget": {"spot": RIVER},
    "solve-compare": {"spot": RIVER, "other": RIVER | {"change_bets": "oop: 33%"}},
    "solve-play": {"spot": RIVER, "seed": 1, "seat": "oop", "answers": ["check"]},
    "solve-flops": MATCHUP | {"flops": "Qs9h7d", "resume": False},
    "solve-one-flop": {"spot": MATCHUP, "flop": "Qs9h7d"},
    "solve-flops-report": {"spot": MATCHUP, "flops": 25},
    "push-fold": {"stacks": [10, 8, 12], "payouts": [65, 35], "bounties": [5, 5, 5]},
    "push-fold-chart": {"ante": 0.125, "deepest": 3},
    "preflop": {"table": "6max-100", "line": "BTN raise, SB fold"},
    "preflop-mark": {"table": {"table": "heads-up-100"}, "decision": DECISION | {"betting": FOLDED_BUTTON}},
    "preflop-tables": {},
    "bankroll": {"win_rate": 5, "sd": 100, "bankroll": 3000},
    "tournament-bankroll": {"entrants": 9, "buy_in": 10, "roi": "10%", "tournaments": 50, "seed": 1},
    "drill": {"kind": "outs", "level": 2, "seed": 1, "answer": "9"},
    "batch": {"rows": [{"hero": "AsKs", "villain": "QhQd", "board": "2s7sJd3c", "pot": 100, "bet": 50}]},
    "review": HANDS,
    "import": HANDS,
    "stats": HANDS | {"by": "position", "filters": {"since": "2000"}},
    "hands": HANDS | {"sort": "net"},
    "hand": HANDS | {"id": "1001"},
    "mark": HANDS | {"filters": {"id": "1001"}, "seconds": 0},
    "mark-hand": HANDS | {"id": "1001", "until": "preflop"},
    "mark-more": {"stored": True, "filters": {"id": "none"}},
    "marked-hands": {"stored": True, "sort": "time", "filters": {"id": "none"}},
    "practice": {"stored": True},
    "hold-hands": HANDS,
    "push-fold-hand": {"text": fixture("pokerstars-tournament.txt")},
    "winnings": {"stored": True},
    "tournaments": {"text": SUMMARY, "by": "kind"},
    "add-result": {"result": {"buy_in": "$50", "prize": 120, "date": "2024-03-01"}},
    "enter": {"seat": "BB", "cards": "9h8h", "line": "BTN raise 6, BB call, Kh7h2c"},
    "kept-version": {"phh": ENTERED},
    "keep-hand": {"phh": ENTERED},
    "export": {},
    "kept-hands": {},
    "chosen-hands": {"filters": {"position": "BB"}},
    "delete": {"all": True},
    "restore": {},
    "forget": {},
}
