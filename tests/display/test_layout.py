import pytest

from runout.cli.output import complain
from runout.display import Bar, Cards, Heading, Line, Mark, Note, Table
from runout.display.notebook import html
from runout.display.text import layout, plain_text

TABLE = Table(["Hand", "", "Has"], [[Cards("JcJh"), Bar(0.6), "full house, jacks full of sevens"]], "lll")


@pytest.mark.parametrize(
    ("width", "bar"), [(None, "############........"), (60, "############........"), (59, "######....")]
)
def test_bars_shrink_to_fit(width, bar):
    assert plain_text([TABLE], width).splitlines()[1] == f"JcJh  {bar}  full house, jacks full of sevens"


def test_the_last_column_wraps_under_itself():
    assert plain_text([TABLE], 24) == "Hand  Has\nJcJh  full house, jacks\n      full of sevens"


def test_a_line_breaks_between_words_and_never_inside_a_range():
    view = [Note("one two three"), Line("Keep 22+,A2s+,KQo now")]
    assert plain_text(view, 8) == "one two\nthree\nKeep\n22+,A2s+,KQo\nnow"


def test_a_style_carries_over_a_break():
    lines = layout([Line(["a ", Mark("bb cc")])], symbols=True, width=4)
    assert [[run for run in line if run[0]] for line in lines] == [
        [("a ", ""), ("bb", "bold")],
        [("cc", "bold")],
    ]


def test_users_text_stays_text_in_a_notebook():
    assert html([Line("<b>")]) == "<div><p>&lt;b&gt;</p></div>"


@pytest.mark.parametrize("mark", "\x1b\x9b\u202e\u202d\u2067\u200f\u061c\u2028", ids=ascii)
def test_a_name_cannot_steer_the_terminal_or_a_notebook(mark, capsys):
    name = f"Ann{mark}Lee"
    view = [Heading(name), Line(name), Note(name), Table([name], [[Mark(name)]], "l")]
    complain(f"error: {name}")
    for shown, count in ((plain_text(view), 5), (html(view), 5), (capsys.readouterr().err, 1)):
        assert (mark in shown, shown.count("Ann Lee")) == (False, count)


@pytest.mark.parametrize("extra", ["Ann\u202eLee", "--Ann\u202eLee"], ids=ascii)
def test_nor_can_an_argument_in_a_usage_error(cli, extra):
    run = cli("batch", "spots.csv", extra)
    assert (run.status, "\u202e" in run.err, "Ann Lee" in run.err) == (2, False, True)
