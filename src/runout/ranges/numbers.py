"""Weights as text: fractions, percents, and bare numbers that may be either."""

from __future__ import annotations

import re

from runout.errors import InputError, quote

# No two parts can match the same digit, so a long run of digits is never tried twice over.
NUMBER = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,4})?"
is_number = re.compile(NUMBER).fullmatch
# 99, 75 and 109 are hands as well as numbers.
is_digit_hand = re.compile(r"(?:10|[2-9]){2}").fullmatch

# Solvers round each action's weight, so their sum can pass 1 by a little.
_ROUNDED_ONE = 1.001


def from_percent(number: str) -> float:
    """Move the decimal point, as dividing by 100 would round a second time.

    >>> from_percent("57.7"), 57.7 / 100
    (0.577, 0.5770000000000001)
    """
    digits, _, exponent = number.lower().partition("e")
    return float(f"{digits}e{int(exponent or 0) - 2}")


class WeightReader:
    """Reads the weights of one text, and sees that its bare numbers keep to one scale."""

    def __init__(self) -> None:
        self._bare_fraction = ""
        self._bare_percent = ""
        self._faint_percent = ""

    def read(self, value: str, term: str, *, percent: bool = False) -> float:
        """Read "0.5", "50" or "50%", found in `term`. With `percent`, the sign is implied."""
        number = value.removesuffix("%").strip()
        if not is_number(number):
            raise InputError(f"cannot read the weight in {quote(term)}; {_fault(number)}")
        if percent or value.endswith("%"):
            weight = from_percent(number)
        elif (weight := float(number)) > _ROUNDED_ONE:
            weight = from_percent(number)
            self._bare_percent = self._bare_percent or term
        elif weight:
            self._bare_fraction = self._bare_fraction or term
        if weight > _ROUNDED_ONE:
            raise InputError(f"the weight in {quote(term)} is above 100%")
        if self._bare_percent and self._bare_fraction:
            raise InputError(
                f"percent and fraction weights are mixed in {quote(self._bare_percent)} and "
                f"{quote(self._bare_fraction)}; write each from 0 to 1, or add % to the percents"
            )
        return min(weight, 1.0)

    def read_after_at(self, value: str, term: str) -> float:
        """Read the percent in AK@50, noting one that looks meant as a fraction."""
        weight = self.read(value, term, percent=True)
        if 0 < weight < 0.01 and not value.endswith("%"):
            self._faint_percent = self._faint_percent or term
        return weight

    def notices(self) -> list[str]:
        """Say so if bare numbers were taken for percents."""
        readings = (
            (self._bare_percent, "weights are read as percent, since all are above 1, as in {}"),
            (self._faint_percent, "{} is under 1%, since @ takes a percent; half is @50 or :0.5"),
        )
        return [words.format(quote(term)) for term, words in readings if term]


def _fault(number: str) -> str:
    if number.startswith("-") and is_number(number[1:]):
        return "a weight cannot be negative"
    return "a weight is a finite number from 0 to 1, or a percent such as 50%"
