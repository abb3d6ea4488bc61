"""The questions about chips, and their working: pot odds, fold equity, spot, all-in and bankroll."""
