"""Moved to `runout.chips.ev`."""

from runout.chips.ev import Verdict, settle, verdict_on, weigh

__all__ = ["Verdict", "settle", "verdict_on", "weigh"]
