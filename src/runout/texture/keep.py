"""Read a filter in players' words, such as "top pair or better, or any flush draw"."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import NamedTuple, TypeAlias

from runout.cards import tidy
from runout.errors import InputError, quote
from runout.texture.holdings import DRAWS, MADE_HANDS

LONGEST_FILTER = 1000

KeepText: TypeAlias = str | Sequence[str] | None

_PAIRS = ("overpair", "top pair", "middle pair", "weak pair")
_GROUPS = {
    "pair": _PAIRS,
    "one pair": _PAIRS,
    "three of a kind": ("set", "trips"),
    "made hand": MADE_HANDS[:-2],
    "high card": MADE_HANDS[-2:],
    "draw": ("flush draw", "open-ended", "gutshot"),
    "straight draw": ("open-ended", "gutshot"),
    "backdoor": DRAWS[-2:],
    "backdoor draw": DRAWS[-2:],
}
_OTHER_NAMES = {
    "quads": ("four of a kind",),
    "full house": ("boat",),
    "two pair": ("2 pair",),
    "top pair": ("tp",),
    "middle pair": ("second pair", "2nd pair", "mid pair"),
    "nothing": ("air",),
    "combo draw": ("combined draw", "combined"),
    "flush draw": ("fd",),
    "nut flush draw": ("nfd",),
    "open-ended": ("oesd", "open-ender", "open-ended draw", "open-ended straight draw"),
    "gutshot": ("gutshot draw", "gutshot straight draw", "inside straight draw"),
    "overcards": ("two overcards",),
    "backdoor flush draw": ("backdoor flush", "bdfd"),
    "backdoor straight draw": ("backdoor straight", "bdsd"),
}
_MEANINGS = {
    **{name: (name,) for name in MADE_HANDS + DRAWS},
    **{other: (name,) for name, others in _OTHER_NAMES.items() for other in others},
    **_GROUPS,
}

# "top pair+" and "top pair or better" become "top pair >", so that their "or" splits nothing.
_BETTER = re.compile(r" (?:or|and) (?:better|higher|above|up)\b|\+(?=$| ?[,;]| (?:or|and|with|except|but))")
_WORSE = re.compile(r" (?:or|and) (?:worse|lower|below|less)\b")
_SHARED_DRAW = re.compile(r"\b(flush|straight)(?= or (?:flush|straight) draw)")
_EXCEPT = re.compile(r"\b(?:except|but not)\b")
_OR = re.compile(r"[,;] ?(?:and\b)?|\bor\b")
_WITH = re.compile(r"\b(?:with|plus|and)\b| \+ |\b\+\b|(?=\bwithout\b)")
_TERM = re.compile(
    r"(no |not |without )?(?:(?:any|all|an?|the) )?(at least |better than |worse than )?(?:an? )?"
    r"(.*?)(?: ([<>]))?"
)


def _key(name: str) -> str:
    """Ignore spaces, hyphens and plurals."""
    return re.sub(r"[ _-]", "", name).replace("flushes", "flush").removesuffix("s")


_CLASSES_BY_KEY = {_key(name): frozenset(classes) for name, classes in _MEANINGS.items()}


class _Term(NamedTuple):
    classes: frozenset[str]
    wanted: bool  # whether a hand must have one of the classes, or none


@dataclass(frozen=True, slots=True)
class Filter:
    """Alternatives to keep and to drop. An alternative is terms that must all hold."""

    text: str
    notices: tuple[str, ...]
    _keep: list[list[_Term]]
    _drop: list[list[_Term]]

    def keeps(self, classes: frozenset[str]) -> bool:
        """Return whether a hand of these classes passes."""

        def meets(alternatives: list[list[_Term]]) -> bool:
            return any(all(bool(classes & term.classes) == term.wanted for term in a) for a in alternatives)

        return meets(self._keep) and not meets(self._drop)


def read_filter(keep: KeepText) -> Filter | None:
    """Read a filter, or a list of alternatives. None is no filter.

    >>> read_filter("sets, or a pair with a flush draw").keeps(frozenset({"weak pair", "flush draw"}))
    True
    """
    if keep is None:
        return None
    if isinstance(keep, list | tuple) and all(isinstance(part, str) for part in keep):
        keep = ", ".join(keep)
    if not isinstance(keep, str):
        raise _error(f"write it as text, such as 'top pair or better, or any flush draw', not {quote(keep)}")
    if len(keep) > LONGEST_FILTER:
        raise _error(f"a filter has at most {LONGEST_FILTER:,} characters, not {len(keep):,}")
    text = " ".join(tidy(keep).split())
    words = _WORSE.sub(" <", _BETTER.sub(" >", text.lower().removesuffix(".")))
    notices: list[str] = []
    words, shared = _SHARED_DRAW.subn(r"\1 draw", words)
    if shared:
        notices.append(
            "in the filter, 'flush or straight draw' is read as two draws; a comma sets them apart"
        )
    wanted, *unwanted = _EXCEPT.split(words)
    everything = unwanted and wanted.strip(" ,") in ("", "all", "everything", "anything")
    kept = [[]] if everything else _alternatives(wanted, notices)
    dropped = [terms for part in unwanted for terms in _alternatives(part, notices)]
    return Filter(text, tuple(dict.fromkeys(notices)), kept, dropped)


def _alternatives(text: str, notices: list[str]) -> list[list[_Term]]:
    alternatives: list[list[_Term]] = []
    for clause in filter(str.strip, _OR.split(text)):
        terms = [_term(part.strip()) for part in _WITH.split(clause) if part.strip()] or [
            _term(clause.strip())
        ]
        if " and " not in clause:
            alternatives.append(terms)
        elif all(term.wanted and term.classes <= set(MADE_HANDS) for term in terms):
            alternatives += [[term] for term in terms]  # nobody holds two made hands at once
        elif clause.rstrip().endswith("draws") and not re.search(r"with|plus|\+|\bnot?\b", clause):
            notices.append("in the filter, 'and' is read as either; write 'with' for both at once")
            alternatives += [[term] for term in terms]
        else:
            notices.append("in the filter, 'and' is read as both at once; write 'or' to keep either")
            alternatives.append(terms)
    if not alternatives:
        raise _error("name the hands, as in 'top pair or better, or any flush draw'")
    return alternatives


def _term(text: str) -> _Term:
    match = _TERM.fullmatch(text)
    assert match  # every part is optional
    negation, comparison, name, direction = match.groups()
    if negation and _key(name) == "pair":  # a set is not "no pair"
        name = "made hand"
    classes = _CLASSES_BY_KEY.get(_key(name))
    if classes is None:
        close = get_close_matches(name, _MEANINGS, n=1, cutoff=0.8)
        hint = f"did you mean {close[0]!r}?" if close else f"the classes are {', '.join(MADE_HANDS + DRAWS)}"
        raise _error(f"cannot read {quote(name)}; {hint}")
    if comparison or direction:
        if not classes <= set(MADE_HANDS):
            raise _error(f"only made hands are better or worse than others, and {quote(name)} is a draw")
        places = [MADE_HANDS.index(made) for made in classes]
        best, past_worst = min(places), max(places) + 1
        stretches = {
            "better than ": MADE_HANDS[:best],
            "at least ": MADE_HANDS[:past_worst],
            ">": MADE_HANDS[:past_worst],
            "<": MADE_HANDS[best:],
            "worse than ": MADE_HANDS[past_worst:],
        }
        classes = frozenset(stretches[comparison or direction])
    return _Term(classes, not negation)


def _error(message: str) -> InputError:
    return InputError(f"keep: {message}", "keep")
