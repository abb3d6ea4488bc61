"""Long work reports its progress to the page, by either transport."""

import pytest
from asking import ENDLESS, ask, reply, start, stop, under_way
from player import visit


@pytest.mark.parametrize("device", ["desktop"])
def test_long_work_reports_progress_until_it_is_stopped(page):
    visit(page, "fold-equity")
    start(page, "endless", "equity", ENDLESS)
    progress = under_way(page, "endless")
    assert 0 <= progress[0] <= progress[-1] < 1
    stop(page, "endless")
    assert "abort" in reply(page, "endless")["error"]

    answer = ask(page, "equity", ENDLESS | {"precision": 0.00005, "seed": 1})
    assert [player["equity"] for player in answer["players"]] == pytest.approx([1 / 6] * 6, abs=0.001)
