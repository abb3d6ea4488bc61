import doctest
import re
import shlex
import tomllib

import pytest
from examples import PAGES, ROOT, blocks, commands

import runout
from runout.api.commands import COMMANDS
from runout.cli.app import PANELS

LOOSE = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


@pytest.fixture(autouse=True)
def at_the_root(monkeypatch):
    monkeypatch.chdir(ROOT)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "expected"),
    [
        pytest.param(*example, id=f"{page.stem}: {example[0][:50]}")
        for page in PAGES
        for example in commands(page)
    ],
)
def test_a_command_prints_what_the_docs_show(cli, line, expected):
    program, *arguments = shlex.split(line)
    assert program == "runout"
    run = cli(*arguments)
    # Notices go to standard error, and a page may leave them out.
    printed = run.err + run.out if expected.startswith("runout: ") else run.out
    assert doctest.OutputChecker().check_output(expected, printed, LOOSE), printed
    assert (run.status == 0) == ("runout: error" not in expected)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "pycon")], ids=lambda page: page.stem
)
def test_python_examples_give_what_the_docs_show(page):
    text = "\n".join(blocks(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(text, {"runout": runout}, page.name, str(page), 0)
    failed, tried = doctest.DocTestRunner(optionflags=LOOSE).run(examples)
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]


def test_the_package_and_its_metadata_have_one_version():
    assert (
        runout.__version__
        == tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    )


def test_the_readme_lists_every_page():
    readme, *manual = PAGES
    assert [page.name for page in manual if f"(docs/{page.name})" not in readme.read_text("utf-8")] == []


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("cli.md", PANELS),
        ("http.md", COMMANDS),
        # One sentence covers the result types.
        (
            "python.md",
            [name for name in runout.__all__ if name.islower()] + ["Range", "InputError", "Cancelled"],
        ),
    ],
)
def test_the_reference_names_every_command_route_and_function(page, names):
    quoted = re.findall(r"`([\w-]+)[` ]", (ROOT / "docs" / page).read_text(encoding="utf-8"))
    assert [name for name in names if name not in quoted] == []
