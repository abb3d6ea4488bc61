"""Seeded random requests, made from the OpenAPI schema. FUZZ_REQUESTS sets how many each route gets."""

import os
from random import Random

import pytest
from api_examples import EXAMPLES

REQUESTS = int(os.environ.get("FUZZ_REQUESTS", "40"))
NUMBERS = [
    0,
    1,
    2,
    3,
    9,
    47,
    100,
    300,
    0.5,
    0.05,
    0.999999,
    -1,
    -0.0,
    1e-9,
    1e-300,
    1e15,
    1e308,
    2**64,
    10**400,
]
TEXTS = [
    *("", " ", "AsKs", "QhQd", "AsAs", "9h8h", "2s7sJd", "2s7sJd3c4h", "Kh7h", "A♠ 10♥", "AA", "QQ+,AK:0.5"),
    *(
        "15%",
        "0%",
        "100%",
        "AA:0",
        "AA:1e-300",
        "random",
        "top pair",
        "exact",
        "sample",
        "best-hand",
        "all-in",
    ),
    *("50", "$1,200", "2.5bb", "0,5", "1/0", "2/3", "3x", "nan", "1e999", "²", "٣", "0,0", "300,200,80"),
    *("@/", "\x00", "\n", "<b>", "🂡", "[", "A" * 3000),
]
ANYTHING = {}
KINDS = {"null": type(None), "boolean": bool, "integer": int, "number": (int, float), "string": str}
KINDS |= {"array": list, "object": dict}


class Document:
    """The server's description of itself."""

    def __init__(self, document):
        self.paths, self.named = document["paths"], document["components"]["schemas"]

    def body(self, part):
        return self.resolve(part["content"]["application/json"]["schema"])

    def resolve(self, schema):
        return self.named[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema

    def draw(self, schema, random, depth=0):
        """A value that mostly has the right type, and is often an awkward one."""
        schema = self.resolve(schema) if random.random() < 0.9 else ANYTHING
        if "anyOf" in schema:
            return self.draw(random.choice(schema["anyOf"]), random, depth)
        kind = schema.get("type") or random.choice(list(KINDS)[: 5 if depth > 2 else None])
        if kind == "array":
            items = schema.get("items", ANYTHING)
            return [self.draw(items, random, depth + 1) for _ in range(random.choice([0, 1, 2, 2, 3]))]
        if kind == "object":
            members = schema.get("properties") or dict.fromkeys(["hero", "villain", "pot", "bet"], ANYTHING)
            chosen = [name for name in members if random.random() < 0.8]
            return {name: self.draw(members[name], random, depth + 1) for name in chosen}
        return random.choice({"null": [None], "boolean": [True, False], "string": TEXTS}.get(kind, NUMBERS))

    def fault(self, value, schema, place="answer"):
        """Where `value` departs from `schema`, if anywhere."""
        schema = self.resolve(schema)
        if "anyOf" in schema:
            faults = [self.fault(value, option, place) for option in schema["anyOf"]]
            return faults[0] if all(faults) else None
        if not isinstance(value, KINDS.get(schema.get("type"), object)) or value not in schema.get(
            "enum", [value]
        ):
            return f"{place} is {value!r:.80}"
        parts = []
        if schema.get("type") == "array":
            parts = [(item, schema["items"], f"{place}[]") for item in value]
        elif schema.get("type") == "object":
            if missing := set(schema.get("required", ())) - value.keys():
                return f"{place} lacks {missing}"
            members, others = schema.get("properties", {}), schema.get("additionalProperties", ANYTHING)
            parts = [(item, members.get(name, others), f"{place}.{name}") for name, item in value.items()]
        return next(filter(None, (self.fault(*part) for part in parts)), None)


@pytest.fixture(scope="module")
def document(client):
    return Document(client.get("/openapi.json").json())


@pytest.mark.parametrize("command", EXAMPLES)
def test_any_request_gets_an_answer_or_a_refusal_as_the_schema_describes(client, document, command):
    operation = document.paths[f"/api/{command}"]["post"]
    schemas = document.body(operation["requestBody"])["properties"]
    random, statuses, faults = Random(command), set(), []
    # The finest precisions are good input too, but take long.
    coarse = {"precision": 0.01} if "precision" in schemas else {}
    for number in range(REQUESTS):
        names = random.sample(list(schemas), min(random.randint(1, 3), len(schemas), number))
        changes = {name: document.draw(schemas[name], random) for name in names}
        response = client.post(f"/api/{command}", json=EXAMPLES[command] | coarse | changes)
        statuses.add(status := str(response.status_code))
        fault = status
        if status in ("200", "422"):
            fault = document.fault(response.json(), document.body(operation["responses"][status]))
        if fault:
            faults.append(f"{changes!r:.300}: {fault}")
    assert faults == []
    assert statuses == {"200", "422"}
