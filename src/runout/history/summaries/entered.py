"""A result that the player wrote down. It is stored as a JSON object of the fields that were given."""

from __future__ import annotations

import datetime
import json
import re
from collections.abc import Mapping
from decimal import Decimal
from hashlib import blake2b

from runout.errors import InputError, quote
from runout.history.cutting import HandText
from runout.history.hand import Unreadable
from runout.history.money import UNIT, read_amount, read_currency, read_number, to_decimal
from runout.history.summaries import entry as common
from runout.history.summaries.entry import Entry, Summary
from runout.reading.amounts import given, place_of

SITE = "entered"
NO_CURRENCY = "no currency"
TEXTS = ("id", "site", "name", "kind")
AMOUNTS = ("buy_in", "fee", "rebuy_cost", "add_on_cost", "prize", "bounties", "tickets")
COUNTS = {"re_entries": 30, "rebuys": 30, "add_ons": 30, "place": 10**7, "entrants": 10**7}
FIELDS = ("date", *TEXTS, "currency", *AMOUNTS, *COUNTS)

_LONGEST_TEXT = 200
_NOTHING = ("-", "–", "—")
_DAY = re.compile(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})(?:[ T][0-9]{1,2}:[0-9]{2}.*)?")
_NAMED_MONTHS = ("%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y")


def clean(typed: Mapping[str, object]) -> dict[str, str]:
    """Check a result, and return its fields as they are stored. An error names the field at fault."""
    values = {
        field: value.strip() if isinstance(value, str) else value
        for field, value in typed.items()
        if given(value) and str(value).strip() not in _NOTHING
    }
    if "buy_in" not in values:
        raise InputError("buy in: missing; give what the entry cost, or 0", "buy_in")
    if isinstance(values["buy_in"], str) and "+" in values["buy_in"][1:] and "fee" not in values:
        values["buy_in"], _, values["fee"] = values["buy_in"].rpartition("+")
    fields = {field: _text(values[field], field) for field in TEXTS if field in values}
    if "date" in values:
        fields["date"] = read_date(values["date"])
    if currency := _currency(values):
        fields["currency"] = currency
    for field in AMOUNTS:
        if field in values and ((amount := _amount(values[field], field)) or field == "buy_in"):
            fields[field] = f"{to_decimal(amount):f}"
    fields |= {field: str(count) for field in COUNTS if (count := _count(values.get(field, 0), field))}
    if int(fields.get("place", 0)) > int(fields.get("entrants", COUNTS["entrants"])):
        raise InputError(
            f"place: {fields['place']} is more than the number of entrants, {fields['entrants']}", "place"
        )
    for count_field, cost in ("rebuys", "rebuy_cost"), ("add_ons", "add_on_cost"):
        if count_field in fields and cost not in values:
            raise InputError(f"{place_of(cost)}: missing; give what each one cost", cost)
        if count_field in fields:
            fields.setdefault(cost, "0")
    return fields


def as_text(fields: dict[str, str], line: int, repeat: int) -> HandText:
    """Return a result to store. With no id it gets one, which is another for each `repeat` of the same."""
    if "id" not in fields:
        digest = blake2b(json.dumps([fields, repeat], sort_keys=True).encode(), digest_size=5)
        fields = fields | {"id": f"r{digest.hexdigest()}"}
    return HandText(SITE, fields["id"], line, json.dumps(fields, sort_keys=True))


def read(text: str) -> Summary:
    fields = json.loads(text)
    money = {field: int(Decimal(fields.get(field, 0)) * UNIT) for field in AMOUNTS}
    count = {field: int(fields.get(field, 0)) for field in COUNTS}
    kind = common.kind_of(
        money["buy_in"] + money["fee"],
        count["entrants"],
        satellite=bool(money["tickets"]),
        knockout=bool(money["bounties"]),
        rebuy=bool(count["rebuys"]),
    )
    entry = Entry(
        site=fields.get("site", "live").lower(),
        id=fields["id"],
        currency=fields.get("currency", NO_CURRENCY),
        buy_in=money["buy_in"],
        fee=money["fee"],
        kind=fields.get("kind", kind).lower(),
        name=fields.get("name"),
        time=fields.get("date"),
        place=count["place"] or None,
        entrants=count["entrants"] or None,
        rebuys=count["rebuys"],
        add_ons=count["add_ons"],
        extras=count["rebuys"] * money["rebuy_cost"] + count["add_ons"] * money["add_on_cost"],
        prize=money["prize"],
        bounties=money["bounties"],
        tickets=money["tickets"],
        won_ticket=bool(money["tickets"]),
    )
    return Summary([*[entry.lost()] * count["re_entries"], entry], text)


def _text(value: object, field: str) -> str:
    if isinstance(value, bool | list | dict) or len(str(value)) > _LONGEST_TEXT:
        raise InputError(f"{field}: give up to {_LONGEST_TEXT} characters, not {quote(value)}", field)
    # An export puts a quotation mark before what a spreadsheet would take for a formula.
    text = re.sub(r"(?<![^;])'(?=[-=+@])", "", " ".join(str(value).split()))
    return text.encode(errors="replace").decode()


def read_date(value: object) -> str:
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    text = str(value)
    day = _DAY.fullmatch(text)
    words = " ".join(re.sub(r"(?<=[0-9])(?:st|nd|rd|th)\b|[-,.]", " ", text).split())
    for spelling, form in (
        [(" ".join(day.groups()), "%Y %m %d")] if day else [(words, f) for f in _NAMED_MONTHS]
    ):
        try:
            return datetime.datetime.strptime(spelling, form).date().isoformat()
        except ValueError:
            continue
    raise InputError(f"date: write it with its year first, such as 2024-03-31, not {quote(value)}", "date")


def _currency(values: Mapping[str, object]) -> str | None:
    signs = {read_currency(value) for field in AMOUNTS if isinstance(value := values.get(field), str)}
    named = str(values.get("currency", ""))
    code = read_currency(named) if len(named) == 1 else named.upper()
    if named and not re.fullmatch("[A-Z]{3,4}", code or ""):
        raise InputError(f"currency: give a code such as USD or EUR, not {quote(named)}", "currency")
    if code and code.endswith("D") and not any("USD" in str(values.get(field)) for field in AMOUNTS):
        signs.discard("USD")  # many currencies are written with a dollar sign
    found = sorted({each for each in (*signs, code) if each})
    if len(found) > 1:
        raise InputError(f"currency: one result cannot be in {' and '.join(found)}", "currency")
    return found[0] if found else None


def _amount(value: object, field: str) -> int:
    text = re.sub(r"^([A-Z]{3}) ?(.*)", r"\2", value) if isinstance(value, str) else ""
    if re.fullmatch(r"\D*[0-9]{1,3}\.[0-9]{3}\D*", text):
        message = f"{quote(value)} may have decimals or thousands; write it with two decimals, or none"
        raise InputError(f"{place_of(field)}: {message}", field)
    try:
        if isinstance(value, str):
            return 0 if text.lower() in ("free", "freeroll") else read_amount(text)
        return read_number(Decimal(f"{value:.6f}") if isinstance(value, float) else value, field)
    except Unreadable:
        message = f"cannot read {quote(value)}; give an amount of 0 or more, such as 55 or $1,200.50"
        raise InputError(f"{place_of(field)}: {message}", field) from None


def _count(value: object, field: str) -> int:
    match = re.fullmatch(r"([0-9]{1,8}|[0-9]{1,3}(?:[,. ][0-9]{3})+)(?:[.,]00?|st|nd|rd|th|\.)?", str(value))
    count = int(re.sub(r"\D", "", match[1])) if match else -1
    if not 0 <= count <= COUNTS[field]:
        message = f"give a whole number up to {COUNTS[field]:,}, not {quote(value)}"
        raise InputError(f"{place_of(field)}: {message}", field)
    return count
