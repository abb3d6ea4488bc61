"""`POST /api/<command>`: its schema, and what it says of a bad request."""

import json

import pytest
from api_examples import EXAMPLES

from runout.api.commands import COMMANDS


def test_every_command_has_a_route_in_the_schema(client):
    paths = client.get("/openapi.json").json()["paths"]
    assert set(paths) == {f"/api/{command}" for command in COMMANDS}
    assert set(paths) == {f"/api/{command}" for command in EXAMPLES}


def test_the_schema_follows_the_function(client):
    operation = client.get("/openapi.json").json()["paths"]["/api/icm"]["post"]
    schema = operation["requestBody"]["content"]["application/json"]["schema"]
    assert schema["required"] == ["stacks", "payouts"]
    assert {"stacks", "payouts", "method", "precision", "seed", "threads"} <= set(schema["properties"])
    assert "cancel" not in schema["properties"]
    assert schema["properties"]["method"] == {"type": "string", "default": "auto"}


def test_a_pair_against_the_same_pair_always_splits(client):
    answer = client.post("/api/equity", json={"players": ["QcQd", "QsQh"], "board": "9c9d9s"}).json()
    assert (answer["outcomes"], [player["tie"] for player in answer["players"]]) == (990, [1, 1])


@pytest.mark.parametrize(
    ("command", "arguments", "field"),
    [
        ("equity", {"players": ["AsKs", "QQ+,AKx"]}, "players.1"),
        ("equity", {"players": ["AsKs", "QhQd"], "board": "2s7s"}, "board"),
        ("pot-odds", {"pot": "100", "bet": "-5"}, "bet"),
        ("icm", {"stacks": "5,000,3,000", "payouts": "1"}, "stacks"),
        ("range", {"text": "A♠x"}, "text"),
    ],
)
def test_a_refusal_names_the_field_at_fault(client, command, arguments, field):
    response = client.post(f"/api/{command}", json=arguments)
    assert (response.status_code, response.headers["Runout-Field"]) == (422, field)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "not JSON in UTF-8: EOF while parsing a value at line 1"),
        (b'{"pot": 100, "bet": 50', "not JSON"),
        (b"pot=100&bet=50", "not JSON"),
        (b'{"pot": "\xff"}', "in UTF-8: invalid unicode code point at line 1"),
        (b"[100, 50]", "must be a JSON object"),
        (b"null", "must be a JSON object"),
        (b'{"pot": 100}', "bet: missing"),
        (b'{"pot": 100, "bet": 50, "out": 9}', "no argument 'out'; it takes pot, bet, "),
        (b'{"pot": 100, "bet": 50, "\\r\\n\\u2660": 9}', "no argument"),
        (b'{"pot": NaN, "bet": 50}', "expected value at line 1 column 9"),
        (b'{"pot": 100, "bet": -1e999}', "bet: "),
        (b'{"pot": "\\udc00", "bet": 50}', "surrogate"),
        (b'{"pot": true, "bet": 50}', "pot: cannot read"),
        (b'{"pot": {"amount": 100}, "bet": 50}', "pot: cannot read"),
        (b'{"pot": ' + b"9" * 5000 + b"}", "number out of range"),
        (b'{"pot": ' + b"[" * 150 + b"]" * 150 + b"}", "pot: cannot read"),
        (b"[" * 200_000, "recursion limit"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_malformed_request_gets_one_message(client, body, cause):
    response = client.post("/api/pot-odds", content=body)
    assert (response.status_code, list(response.json())) == (422, ["error"])
    assert cause in response.json()["error"]


def test_a_missing_argument_is_named(client):
    assert client.post("/api/rank", json={}).json() == {"error": "rank needs the argument 'cards'"}


def test_json_saved_with_a_byte_order_mark_is_read(client):
    body = json.dumps({"pot": 90, "bet": 30}).encode("utf-8-sig")
    assert client.post("/api/pot-odds", content=body).json()["equity_needed"] == 0.2
