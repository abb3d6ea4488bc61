"""List what is public, a line for each thing. Run this file to add new lines to public_surface.txt."""

import inspect
from pathlib import Path

from typer.main import get_command

import runout
from runout.cli.app import build
from runout.commands import COMMANDS
from runout.web.openapi import describe

PINNED = Path(__file__).with_name("public_surface.txt")


def python_lines():
    methods = {f"Range.{name}": getattr(runout.Range, name) for name in dir(runout.Range) if name[0] != "_"}
    for name, value in ({name: getattr(runout, name) for name in runout.__all__} | methods).items():
        yield f"python {name}"
        if inspect.isroutine(value) or value is runout.Range:
            for place, argument in enumerate(inspect.signature(value).parameters.values()):
                where = "" if argument.kind is argument.KEYWORD_ONLY else f" at {place}"
                default = "" if argument.default is argument.empty else f" = {argument.default!r}"
                yield f"python {name}({argument.name}{where}{default})"


def cli_lines():
    for name, command in get_command(build()).commands.items():
        yield f"cli {name}"
        yield from (f"cli {name} {flag}" for each in command.params for flag in each.opts if flag[0] == "-")


def field_paths(schema, named, path):
    if "$ref" in schema:
        schema = named[schema["$ref"].rpartition("/")[2]]
    for name, field in schema.get("properties", {}).items():
        yield f"{path}.{name}"
        yield from field_paths(field, named, f"{path}.{name}")
    for key, mark in (("items", "[]"), ("additionalProperties", "{}")):
        if isinstance(schema.get(key), dict):
            yield from field_paths(schema[key], named, path + mark)
    for choice in schema.get("anyOf", ()):
        yield from field_paths(choice, named, path)


def http_lines():
    """A route answers with its command's JSON and its function's fields, so this pins all three."""
    api = describe(COMMANDS.values())
    for route, methods in api["paths"].items():
        yield f"http {route}"
        post = methods["post"]
        for word, body in (("takes", post["requestBody"]), ("gives", post["responses"]["200"])):
            schema = body["content"]["application/json"]["schema"]
            yield from field_paths(schema, api["components"]["schemas"], f"http {route} {word} ")


def public_lines():
    return {*python_lines(), *cli_lines(), *http_lines()}


def pinned_lines():
    return set(PINNED.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    PINNED.write_text(
        "".join(f"{line}\n" for line in sorted(pinned_lines() | public_lines())), encoding="utf-8"
    )
