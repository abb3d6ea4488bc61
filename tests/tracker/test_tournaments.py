"""Tournament summaries and tables of results. Every amount is worked out by hand from the fixture."""

import csv
import datetime
import json
import quopri
import statistics
import zipfile
from pathlib import Path

import openpyxl
import pytest
from histories import fixture

import runout
from runout.api import tournaments as api
from runout.history.summaries.finding import without_summaries

FOLDER = Path(__file__).parents[1] / "history" / "summaries"
TEXTS = {path.stem: path.read_text(encoding="utf-8") for path in FOLDER.iterdir()}
EXPECTED = {
    "winamax": [
        ("700100", "EUR", 10, 2.5, 288),
        ("700100", "EUR", 10, 32.55, 12),
        ("700200", "EUR", 9, 50, 2),
    ],
    "pokerstars": [
        ("800100", "USD", 10, 12.6, 2),
        ("800200", "USD", 1050, 0, 4),
        ("800200", "USD", 1050, 3500, 1),
        ("800300", "USD", 8.2, 11, 1),
    ],
    "ggpoker": [
        *[("600100", "USD", 10.8, 0, None)] * 2,
        ("600100", "USD", 10.8, 7.5, 640),
        ("600200", "CNY", 110, 4210.55, 2),
        ("600300", "USD", 5, 55, 3),
    ],
    "888": [("500100", "EUR", 12.4, 1040.5, 6)],
}
SIT_AND_GO = TEXTS["pokerstars"].split("\n\n")[0]
SHOVE = """PokerStars Hand #44{number}: Tournament #800100, $9+$1 USD Hold'em No Limit - Level V (50/100) - 2024/03/03 9:3{number}:00 ET
Table '800100 1' 4-max Seat #1 is the button
Seat 1: Anna ({stack} in chips)
Seat 2: Boris (2000 in chips)
Seat 3: Carla (1500 in chips)
Boris: posts small blind 50
Carla: posts big blind 100
*** HOLE CARDS ***
Dealt to Anna [Ah Qh]
Anna: raises {more} to {stack} and is all-in
Boris: folds
Carla: folds
Uncalled bet ({more}) returned to Anna
Anna collected 250 from pot
*** SUMMARY ***
Total pot 250 | Rake 0

"""  # noqa: E501
HANDS = SHOVE.format(number=2, stack=650, more=550) + SHOVE.format(number=1, stack=500, more=400)


def money(results):
    return [(at.id, at.currency, float(at.spent), float(at.won), at.place) for at in results.tournaments]


@pytest.fixture
def db(tmp_path):
    runout.import_hands(FOLDER, text=HANDS, db=tmp_path / "hands.db")
    return tmp_path / "hands.db"


@pytest.mark.parametrize("site", EXPECTED)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_each_site_s_money(site, encoding, tmp_path):
    (tmp_path / "a.txt").write_text(TEXTS[site], encoding=encoding, newline="\r\n")
    results = runout.tournament_results(tmp_path)
    assert (money(results), results.skipped) == (EXPECTED[site], ())
    assert {entry.site for entry in results.tournaments} == {site}


@pytest.mark.parametrize("size", [7, 300, 5000])
def test_summaries_are_found_among_hands_whatever_the_size_of_a_block(size):
    text, found = HANDS + TEXTS["winamax"] + HANDS + TEXTS["ggpoker"] + TEXTS["888"], []
    rest = "".join(
        without_summaries((text[at : at + size] for at in range(0, len(text), size)), found.append)
    )
    assert [each.id for each in found] == [
        "700100",
        "700100",
        "700200",
        "600100",
        "600200",
        "600300",
        "500100",
    ]
    assert all(text.split("\n")[each.line - 1] == each.text.split("\n")[0] for each in found)
    assert rest.split() == (2 * HANDS).split()
    assert rest.count("\n") == text.count("\n")


@pytest.mark.parametrize(
    ("site", "old", "new", "reason"),
    [
        ("winamax", "21.30€ + Bounty 11.25€", "21", "cut off"),
        ("winamax", "You won Ticket", "You were refunded", "cannot read this line"),
        ("pokerstars", "$12.60 (35%)", "€12.60 (35%)", "not in the currency"),
        ("pokerstars", "$12.60 (35%)", "still playing", "still playing"),
        ("pokerstars", "$1,050.00", "$900.00", "does not balance"),
        ("pokerstars", "You collected", "You were given", "cannot read this line"),
        ("ggpoker", "total of $55 Entry", "total of $50", "does not balance"),
        ("ggpoker", "You received a total of $55 Entry.", "", "cut off"),
        ("888", "Rebuy: 2,70 €\n", "", "price for a rebuy"),
    ],
)
def test_what_is_not_understood_is_skipped_and_the_rest_go_on(site, old, new, reason):
    results = runout.tournament_results(FOLDER / "results.csv", text=TEXTS[site].replace(old, new))
    assert [reason in skip.reason for skip in results.skipped] == [True]
    assert len(results.tournaments) >= 4


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Full Tilt Poker Tournament Summary $5 Sit & Go (91) Hold'em No Limit\n", "Full Tilt's old form"),
        ("PokerTracker 4 Tournament Summary\nSite: Merge\n", "by PokerTracker"),
        ('<html><link href="https://www.winamax.fr/poker/tournament.php?ID=9">\n', "Winamax's web site"),
        ("PokerStars Turnier #91, No Limit Hold'em\n", "not in English"),
    ],
)
def test_no_file_of_a_folder_is_passed_over_in_silence(text, cause, tmp_path):
    for name, content in ("a.txt", TEXTS["888"]), ("b.txt", text), ("c.txt", "Took 3rd\n"), ("d.txt", HANDS):
        (tmp_path / name).write_text(content, encoding="utf-8")
    results = runout.tournament_results(tmp_path)
    assert money(results) == EXPECTED["888"]
    assert [(Path(skip.file).name, cause in skip.reason) for skip in results.skipped] == [("b.txt", True)]
    assert "c.txt" in results.notices[0]
    assert "d.txt" not in results.notices[0]


def test_a_summary_that_does_not_name_you_goes_by_your_name_or_your_hands(tmp_path):
    text = SIT_AND_GO.rpartition("\n")[0]
    assert "name the hero" in runout.tournament_results(text=text).skipped[0].reason
    assert runout.tournament_results(text=text, hero="boris").tournaments[0].place == 1
    assert money(runout.tournament_results(text=f"{text}\n\n{HANDS}")) == EXPECTED["pokerstars"][:1]
    assert runout.import_hands(text=text, hero="Carla", db=tmp_path / "a.db").skipped == ()
    assert runout.tournament_results(db=tmp_path / "a.db").tournaments[0].place == 3


def test_a_mail_names_you_and_still_does_after_an_export(tmp_path):
    body = "Tournament History for your last 1 tournament requested by Anna (a@example.com)\n\n"
    body += SIT_AND_GO.rpartition("\n")[0].replace("$", "€").replace("USD", "EUR")
    head = 'Content-Type: text/plain; charset="windows-1252"\nContent-Transfer-Encoding: quoted-printable\n\n'
    runout.import_hands(text=head + quopri.encodestring(body.encode("cp1252")).decode(), db=tmp_path / "a.db")
    runout.export_hands(tmp_path / "a.txt", db=tmp_path / "a.db")
    assert money(runout.tournament_results(tmp_path / "a.txt")) == [("800100", "EUR", 10, 12.6, 2)]


def test_the_web_page_of_a_whole_history():
    names = "Date/Time,Tourney,Game,Currency,Buy-In,ReBuys<br>AddOns,Rake,Place,Entries,Prize,Bounty Awarded"
    cells = "3/1/2024 9:05:00 PM;77;NL Hold'em;GBP;30.00;60.00;3.00;4;250;1,200.50;15.00"
    heading = "".join(f"<th>{name}</th>" for name in names.split(","))
    row = "".join(f"<td align=right>{cell}</td>" for cell in cells.split(";"))
    page = f'<html><table><tr>{heading}</tr><tr id="row_77">{row}</tr></table>'
    assert money(runout.tournament_results(text=page)) == [("77", "GBP", 93, 1215.5, 4)]


def test_copies_of_a_summary_count_once_and_the_fullest_wins():
    early = SIT_AND_GO.replace("$23.40 (65%)", "still playing").replace(" $12.60 (35%)", "")
    for copies in [early, SIT_AND_GO], [SIT_AND_GO, early, SIT_AND_GO]:
        assert money(runout.tournament_results(text="\n\n".join(copies))) == EXPECTED["pokerstars"][:1]
    assert (
        money(runout.tournament_results(FOLDER / "winamax.txt", text=TEXTS["winamax"])) == EXPECTED["winamax"]
    )


def test_what_a_site_leaves_out_is_said():
    old = TEXTS["winamax"].replace("4€ + 5€ + 1€", "4.50€ + 1€").replace(" + Bounty 11.25€", "")
    notices = " ".join(runout.tournament_results(text=old.replace("Ticket 50€", "Spring Tour")).notices)
    assert "no bounties won" in notices
    assert "no value" in notices


@pytest.mark.parametrize(
    ("day", "buy_in", "pool", "spent"),
    [
        ("2016/03/02", "2.25€ + 0.50€", "2000€", [5]),
        ("2016/03/02", "70€ + 10€", "43400€", [150]),  # 140 from each of the 310
        ("2016/03/02", "70€ + 10€", "50000€", []),
        ("2015/10/30", "3.50€ + 1.50€", "1085€", [5]),
        ("2017/05/02", "4.50€ + 0.50€", "2790€", [5]),
        ("2024/03/02", "4.50€ + 1€", "1395€", [5.5]),
    ],
)
def test_an_old_winamax_knockout_costs_its_bounty_too(day, buy_in, pool, spent):
    text = TEXTS["winamax"].partition("You won")[0].replace("4€ + 5€ + 1€", buy_in)
    results = runout.tournament_results(text=text.replace("2024/03/02", day).replace("1240€", pool))
    assert [entry.spent for entry in results.tournaments] == spent
    assert ["out of the buy-in" in skip.reason for skip in results.skipped] == ([] if spent else [True])


@pytest.mark.parametrize(
    ("name", "written", "value"),
    [
        ("Ferry Ticket 10€", "1000€", 10),
        ("Ferry Ticket 0,50€", "50€", 0.5),
        ("Ferry Ticket 1000€", "1000€", 1000),
        ("Ferry", "5000€", 50),  # from a pool of 200
        ("Ferry", "200€", 200),
    ],
)
def test_a_winamax_ticket_that_is_written_in_cents(name, written, value):
    text = TEXTS["winamax"].replace("Ticket 50€", f"Ticket {written}").replace("Ferry 50€", name)
    assert runout.tournament_results(text=text).tournaments[-1].won == value


def test_currencies_stay_apart_and_groups_add_up(db):
    results = runout.tournament_results(db=db, by="month")
    # EUR: 29 + 12.40 + 1,430 spent, and 85.05 + 1,040.50 + 1,250.50 won.
    totals = {total.currency: (float(total.spent), float(total.won)) for total in results.totals}
    assert totals == {"EUR": (1471.4, 2376.05), "USD": (2155.6, 3586.1), "CNY": (110, 4210.55)}
    months = {group.name: float(group.profit) for group in results.groups if group.currency == "EUR"}
    assert months == {"2024-03": 935.55, "2024-04": -1059, "unknown": 1028.1}
    assert runout.tournament_results(db=db, site="winamax").totals[0].in_the_money == pytest.approx(2 / 3)
    assert [
        at.id for at in runout.tournament_results(db=db, kind="satellite", since="2024-04").tournaments
    ] == ["800300", "700200"]
    assert results.to_dict() == runout.tournament_results(FOLDER, by="month").to_dict()


def test_the_margin_at_one_buy_in_is_that_of_a_mean():
    prizes = [45, 27, 18, 18] + [0] * 20
    (total,) = runout.tournament_results(
        text="buy-in,prize\n" + "".join(f"$10,{prize}\n" for prize in prizes)
    ).totals
    assert (total.entries, total.roi) == (24, pytest.approx(108 / 240 - 1))
    assert total.roi_margin == pytest.approx(1.96 * statistics.stdev(prizes) / 10 / 24**0.5, rel=1e-4)


def test_a_workbook_gives_what_its_csv_does(tmp_path):
    book, rows = openpyxl.Workbook(), [*csv.reader(TEXTS["results"].splitlines())]
    for row in [
        ["My year"],
        rows[0],
        *([datetime.date.fromisoformat(at[0]), *at[1:3], *map(float, at[3:9]), at[9]] for at in rows[1:]),
    ]:
        book.active.append(row)
    book.save(tmp_path / "live.xlsx")
    assert runout.tournament_results(tmp_path) == runout.tournament_results(FOLDER / "results.csv")


def test_other_tables_are_not_taken_for_results(tmp_path):
    openpyxl.Workbook().save(tmp_path / "other.xlsx")
    assert runout.stats(tmp_path, text=HANDS).skipped == ()
    with pytest.raises(runout.InputError, match="PokerNow ledger"):
        runout.stats(text="player_nickname,player_id,buy_in,buy_out\nAnna,x1,100,50")


def test_tables_as_people_type_them():
    table = "Date;Buy-in (€);Winnings;Notes\n31/03/2024;100+10;1 250,50;x\n"
    table += "01/04/2024;20;-;\n02/04/2024;abc;0;\nTotal;130;1250,50;\n"
    results = runout.tournament_results(text=table)
    assert [entry[1:4] for entry in money(results)] == [("EUR", 110, 1250.5), ("EUR", 20, 0)]
    assert results.tournaments[1].time == "2024-04-01"
    assert "'Notes'" in results.notices[0]
    assert [(skip.line, skip.reason[:25]) for skip in results.skipped] == [(4, "buy in: cannot read 'abc'")]
    with pytest.raises(runout.InputError, match="the day or the month"):
        runout.tournament_results(text="date,buy-in,prize\n01/04/2024,5,0")


def test_a_result_by_hand_given_twice_is_two(tmp_path, cli):
    db = tmp_path / "a.db"
    for _ in range(2):
        cli(
            "add-result",
            f"--db={db}",
            "--buy-in=$50",
            "--fee=5",
            "--rebuys=2",
            "--rebuy-cost=50",
            "--name==1+1",
        )
    (total,) = json.loads(cli("tournaments", f"--db={db}", "--json").out)["totals"]
    assert (total["currency"], total["tournaments"], total["profit"]) == ("USD", 2, "-310")
    runout.export_hands(tmp_path / "a.csv", db=db)
    assert "'=1+1" in (tmp_path / "a.csv").read_text()
    assert runout.import_hands(tmp_path / "a.csv", db=db).summaries_added == 0
    with pytest.raises(runout.InputError, match="currency: missing"):
        runout.add_result(buy_in=5, db=db)


def test_results_are_deleted_restored_and_exported_like_hands(db, tmp_path):
    whole = runout.tournament_results(db=db)
    assert runout.import_hands(FOLDER, db=db).summaries_added == 0
    assert runout.delete_hands(db=db, tournaments=True, site="winamax").summaries_deleted == 3
    assert (len(runout.tournament_results(db=db).tournaments), runout.list_hands(db=db).hand_count) == (14, 2)
    runout.delete_hands(db=db, all=True)
    assert runout.tournament_results(db=db).tournaments == ()
    assert [runout.restore_hands(db=db).summaries_restored for _ in range(2)] == [10, 3]
    assert runout.tournament_results(db=db) == whole
    runout.export_hands(tmp_path / "all.zip", db=db)
    assert runout.tournament_results(tmp_path / "all.zip") == whole
    assert runout.export_hands(tmp_path / "saved.zip", db=db, salvage=True).summaries_exported == 13
    with pytest.raises(runout.InputError, match="this filter is empty"):
        runout.delete_hands(db=db, tournaments=True, site="888", until="")
    runout.delete_hands(db=db, tournaments=True, id="500100")
    assert runout.forget_hands(db=db).summaries_forgotten == 1
    assert b"500100" not in db.read_bytes()


def test_summaries_alone_are_no_hands_and_hands_alone_no_results():
    with pytest.raises(runout.InputError, match="runout tournaments"):
        runout.stats(FOLDER)
    with pytest.raises(runout.InputError, match="no tournament results found"):
        runout.tournament_results(text=fixture("pokerstars.txt"))


def test_a_tournament_opens_into_its_hands(db):
    hands = runout.tournament_results(db=db, id="800100").hands
    assert [(hand.id, hand.stack, hand.stack_bb, hand.net) for hand in hands] == [
        ("441", 500, 5, 150),
        ("442", 650, 6.5, 150),
    ]
    assert runout.tournament_results(FOLDER, text=HANDS, id="800100").hands == hands


def test_a_summary_in_a_file_opens_into_stored_hands(tmp_path):
    runout.import_hands(text=HANDS, db=tmp_path / "a.db")
    unnamed = SIT_AND_GO.partition("You finished")[0]
    results = runout.tournament_results(text=unnamed, db=tmp_path / "a.db", id="800100")
    assert money(results) == EXPECTED["pokerstars"][:1]
    assert [hand.id for hand in results.hands] == ["441", "442"]


def test_a_pasted_summary_with_no_hands_opens_on_the_page():
    results = api.tournaments(text=SIT_AND_GO, filters={"id": "800100"})
    assert (money(results), results.hands) == (EXPECTED["pokerstars"][:1], ())


def test_a_summary_that_goes_by_your_hands_is_exported_and_deleted_as_it_is_listed(tmp_path):
    db = tmp_path / "a.db"
    runout.import_hands(text=HANDS + SIT_AND_GO.partition("You finished")[0], db=db)
    chosen = {"db": db, "tournaments": True, "site": "pokerstars"}
    assert runout.export_hands(tmp_path / "a.zip", **chosen).summaries_exported == 1
    assert runout.delete_hands(**chosen).summaries_deleted == 1


def test_salvaging_results_takes_no_hands(db, tmp_path):
    saved = runout.export_hands(tmp_path / "a.zip", db=db, salvage=True, tournaments=True)
    assert (saved.exported, saved.summaries_exported) == (0, 13)


@pytest.mark.parametrize("by", ["kind", "site", "month"])
def test_the_names_of_groups_are_filters(db, by):
    groups = runout.tournament_results(db=db, by=by).groups
    for group in groups:
        listed = runout.tournament_results(db=db, currency=group.currency, **{by: group.name})
        assert len(listed.tournaments) == group.entries
    every = runout.tournament_results(db=db, **{by: ",".join(group.name for group in groups)})
    assert len(every.tournaments) == sum(group.entries for group in groups)


def test_a_workbook_in_an_archive_is_named_with_its_cause(tmp_path):
    openpyxl.Workbook().save(tmp_path / "live.xlsx")
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.write(tmp_path / "live.xlsx", "live.xlsx")
        archive.writestr("summary.txt", SIT_AND_GO)
    results = runout.tournament_results(tmp_path / "all.zip")
    assert money(results) == EXPECTED["pokerstars"][:1]
    assert ["a workbook inside an archive" in skip.reason for skip in results.skipped] == [True]


def test_the_prizes_go_with_a_hand_to_push_or_fold(db):
    (turn,) = runout.show_hand("441", db=db).turns
    assert turn.links[-1].situation.prizes.payouts == "23.4; 12.6"
    assert runout.push_fold(**turn.push_fold_arguments()).payouts == (23.4, 12.6)
    assert "payouts" not in runout.show_hand("441", text=HANDS).turns[0].push_fold_arguments()
    # 40 entrants with 500 each have 20,000 chips, which is 15 stacks like this table's.
    (turn,) = runout.show_hand("441", text=HANDS + SIT_AND_GO.replace("4 players", "40 players")).turns
    assert turn.push_fold_arguments()["players_left"] == 15
    assert "guessed" in turn.notes[-1]
    assert turn.links[-1].situation.prizes.guessed
