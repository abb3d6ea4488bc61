"""`review` and `batch` over HTTP."""

import base64
import json

import pytest
from histories import fixture, review_uploads

from runout import InputError
from runout.api import uploads

HANDS = fixture("pokerstars.txt")


def test_text_files_bytes_and_pasted_hands_are_reviewed_together(client):
    winamax, party = fixture("winamax.txt").encode("utf-16"), fixture("partypoker.txt")
    files = [{"name": "a.txt", "text": HANDS}, {"name": "b", "base64": base64.encodebytes(winamax).decode()}]
    answer = client.post("/api/review", json={"files": files, "text": party}).json()
    same = review_uploads([("a.txt", HANDS.encode()), ("b", winamax), ("pasted text", party.encode())])
    assert answer == same.to_dict()
    assert float(answer["hands"][0]["net"]) == 38.5  # a pot of 78.50 for a stack of 40


def test_an_answer_of_many_pieces_arrives_whole(client):
    first = HANDS.split("\n\n")[0]
    text = "\n\n".join(first.replace("#1001", f"#{number}") for number in range(300))
    answer = client.post("/api/review", json={"text": text}).json()
    assert [hand["id"] for hand in answer["hands"]] == [str(number) for number in range(300)]


def test_a_file_s_name_is_only_a_label(client, tmp_path):
    saved = tmp_path / "hands.txt"
    saved.write_text(HANDS, encoding="utf-8")
    for arguments in [{"files": [{"name": str(saved), "text": ""}]}, {"text": str(saved)}]:
        assert "no hands found" in client.post("/api/review", json=arguments).json()["error"]


@pytest.mark.parametrize(
    ("arguments", "cause", "field"),
    [
        ({}, "paste a hand", "text"),
        ({"text": ["a hand"]}, "as text", "text"),
        ({"files": "hands.txt"}, "a list of uploads", "files"),
        ({"files": [{"name": "a"}]}, "either text or base64", "files.0"),
        ({"files": [{"name": "a", "text": "", "base64": ""}]}, "either text or base64", "files.0"),
        ({"files": [{"name": "a", "base64": "é?"}]}, "not Base64", "files.0"),
        ({"files": [{"name": "a.zip", "text": "PK\x03\x04"}]}, "damaged", "files"),
        ({"text": HANDS, "hero": "Nobody"}, "Nobody", "hero"),
    ],
)
def test_a_bad_upload_is_named(client, arguments, cause, field):
    response = client.post("/api/review", json=arguments)
    assert (response.status_code, response.headers["Runout-Field"]) == (422, field)
    assert cause in response.json()["error"]


def test_a_review_stops_when_its_answer_outgrows_the_limit(monkeypatch):
    size = len(json.dumps(review_uploads([("pasted text", HANDS.encode())]).to_dict()["hands"]))
    monkeypatch.setattr(uploads, "ANSWER_BYTES", size // 2)
    with pytest.raises(InputError, match=r"past the server's limit .* `runout review`"):
        uploads.review(text=HANDS)


def test_batch_keeps_other_columns_and_goes_on_after_a_bad_row(client):
    good = {"note": "draw", "hero": "AsKs", "villain": "QhQd", "board": "2s7sJd3c"}
    bad, answered = client.post("/api/batch", json={"rows": [good | {"hero": "As"}, good]}).json()["rows"]
    assert "'As'" in bad["error"]
    assert (answered["note"], answered["equity1"], answered["error"]) == ("draw", 15 / 44, None)


@pytest.mark.parametrize("rows", [[{}] * 10_001, [{f"column {number}": 0} for number in range(51)]])
def test_batch_has_a_size_limit(client, rows):
    response = client.post("/api/batch", json={"rows": rows})
    assert response.status_code == 422
    assert "10,000 rows of 50 columns" in response.json()["error"]
