"""The drill of a player's own mistakes. The blunders are ones that any solution blames."""

import json
import sys
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from played_hands import phh

import runout
from runout.api.commands import COMMANDS
from runout.coach.marks import marking

SAMPLE = Path(__file__).parents[1] / "web" / "samples" / "practice-mistakes-v1.json"
NOON = datetime.fromisoformat("2026-03-01T12:00:00+00:00")
FOLDED = "p3 f, p4 f, p5 f, p6 f, p1 f"
BUTTON_OPENS = "p3 f, p4 f, p5 f, p6 cbr 2.5, p1 f"
FOLDS_ACES = phh(FOLDED, "p3", {"p3": "AsAh"})
FOLDS_KING_JACK = phh(f"{BUTTON_OPENS}, p2 f", "p2", {"p2": "KsJs"}, 2)
TO_THE_RIVER = (
    "p3 cbr 2.5, p4 f, p5 f, p6 cbr 8, p1 f, p2 f, p3 cc, d db Ks8d4c, p3 cc, p6 cbr 6, p3 cc, "
    "d db 2h, p3 cc, p6 cc, d db 7s, p3 cc, p6 cbr 20"
)


class Player:
    """Answers questions, and keeps the record."""

    def __init__(self, *hands, **source):
        self.source = source or {"text": "\n".join(hands), "hero": "Hero"}
        self.answers, self.now = [], NOON

    def ask(self, **more):
        return runout.practise_mistakes(
            **self.source, answers=self.answers, now=self.now.isoformat(), threads=1, **more
        )

    def play(self, well=True, **more):
        question = self.ask(**more).question
        choices = self.ask(question=question.id, answer=question.choices[0]).marking.choices
        choice = (
            next(each for each in choices if each.best)
            if well
            else max(choices, key=lambda each: each.ev_lost)
        )
        marked = self.ask(question=question.id, answer=choice.label)
        self.answers.append(marked.marking.answer.to_dict())
        return marked

    def mend(self):
        for days in 0, 0, 0, 1, 3:
            self.now += timedelta(days=days)
            last = self.play()
        return last


def test_the_spot_is_shown_as_it_stood():
    question = Player(FOLDS_KING_JACK).ask().question
    assert (question.position, question.cards, question.board) == ("BB", "KsJs", "")
    assert (question.pot, question.to_call) == (0.5 + 1 + 2.5, 1.5)
    assert [(seat.position, seat.stack) for seat in question.seats if seat.in_hand] == [
        ("BTN", 97.5),
        ("BB", 99),
    ]
    assert [each.betting for each in question.streets] == ["BTN raises to 2.5."]
    assert question.choices[:2] == ("Fold", "Call")


def test_the_question_does_not_tell_a_fold_from_a_limp_or_show_what_came_after():
    limped = "p3 cc, p4 f, p5 f, p6 f, p1 f, p2 cbr 4, p3 f"
    raised = "p3 cbr 2.5, p4 f, p5 f, p6 f, p1 f, p2 f"
    asked = [
        Player(phh(actions, "p3", {"p3": cards, "p2": "KcKh"})).ask(leak=leak).question.to_dict()
        for actions, cards, leak in [
            (FOLDED, "AsAh", None),
            (limped, "7s2h", "preflop-first-in-loose"),
            (raised, "7s2h", None),
        ]
    ]
    alike = [{**each, "id": "", "cards": "", "choices": each["choices"][:2]} for each in asked]
    assert alike[0] == alike[1] == alike[2]
    assert alike[0]["choices"] == ["Fold", "Limp"]


def test_an_answer_gets_the_coachs_mark():
    player = Player(FOLDS_KING_JACK)
    [mark] = runout.mark_hand(**player.source).decisions
    missed = player.ask(question=player.ask().question.id, answer="f").marking
    assert (missed.right, missed.own_cards, missed.key, missed.step) == (False, True, mark.key, mark.step)
    assert missed.ev_lost == pytest.approx(mark.ev_lost, abs=0.001)
    assert [(each.ev, each.frequency, each.right) for each in missed.choices] == [
        (each.ev, each.frequency, each.right) for each in mark.options
    ]
    assert "folding cost you" in missed.at_the_table


def test_other_hands_come_from_both_sides_of_the_border():
    player, folds = Player(FOLDS_KING_JACK), {}
    for _ in range(12):
        marked = player.play(early=True)
        folds[marked.question.cards] = "Fold" in marked.marking.accepted
        # The coach, given the same hand with these cards, agrees.
        text = FOLDS_KING_JACK.replace("KsJs", marked.question.cards)
        assert runout.mark_hands(text=text, hero="Hero").decisions[0].mistake != folds[marked.question.cards]
    assert (len(folds), sum(folds.values())) == (1 + 4 + 4, 4)
    assert not folds.keys() & {"AsAh", "3s2h"}


def test_always_raising_does_not_mend_a_fold():
    player = Player(FOLDS_ACES)
    accepted = [player.play().marking.accepted for _ in range(3)]
    assert sum(any(choice.startswith("Raise") for choice in each) for each in accepted) == 2


def test_no_one_answer_mends_a_hand_that_may_call_or_raise():
    player = Player(phh(f"{BUTTON_OPENS}, p2 f", "p2", {"p2": "AcTc"}))
    accepted = [set(player.play(early=True).marking.accepted) for _ in range(6)]
    assert [set.intersection(*accepted[at : at + 3]) for at in (0, 3)] == [set(), set()]


def test_the_close_hands_leave_out_no_action_between_two():
    sides = Player(phh(f"{BUTTON_OPENS}, p2 f", "p2", {"p2": "AsAh"})).play().marking.border
    assert [side.choice.split()[0] for side in sides[:3]] == ["Fold", "Call", "Raise"]


@pytest.mark.slow
def test_a_river_is_dealt_without_hindsight():
    player = Player(phh(f"{TO_THE_RIVER}, p3 f", "p3", {"p3": "8s8h", "p6": "AhQh"}))
    first = player.play(well=False, leak="river-bet-fold")
    question = first.question
    assert (question.board, question.pot, question.to_call) == ("Ks8d4c2h7s", 1.5 + 2 * (8 + 6) + 20, 20)
    assert [each.betting for each in question.streets[1:]] == [
        "You check, BTN bets 6, you call.",
        "You check, BTN checks.",
        "You check, BTN bets 20.",
    ]
    assert "AhQh" not in json.dumps(question.to_dict())
    assert (first.marking.given, first.marking.ev_lost > 20) == ("Fold", True)
    others = [player.play(leak="river-bet-fold") for _ in range(2)]
    assert sorted(first.marking.best in each.marking.accepted for each in others) == [False, True]
    for each in others:
        assert {each.question.cards[:2], each.question.cards[2:]}.isdisjoint({"Ks", "8d", "4c", "2h", "7s"})


def test_a_spot_comes_back_across_days_until_it_is_mended():
    player = Player(FOLDS_ACES)
    player.play(well=False)
    assert [player.play().marking.comes_back[-9:] for _ in range(3)] == [
        "ack soon.",
        "ack soon.",
        "tomorrow.",
    ]
    player.now += timedelta(hours=14)  # two in the morning is the same day
    resting = player.ask()
    assert (resting.status, resting.question, resting.left, resting.resting) == ("resting", None, 1, 1)
    for _ in range(3):
        assert player.play(early=True).mended == 0
    player.now += timedelta(hours=10)
    assert "in 3 days" in player.play().marking.comes_back
    player.now += timedelta(days=2)
    assert player.ask().summary.endswith("Come back tomorrow.")
    player.now += timedelta(days=1)
    assert (player.play().mended, player.ask().status, player.ask().left) == (1, "mended", 0)


def test_a_miss_starts_the_count_again():
    player = Player(FOLDS_ACES)
    for _ in range(3):
        player.play()
    player.now += timedelta(days=1)
    player.play(well=False)
    assert "1 of the 5" in player.play().marking.comes_back


def test_answers_on_two_devices_have_their_own_seeds_so_an_import_loses_neither():
    laptop, phone = Player(FOLDS_ACES), Player(FOLDS_ACES)
    phone.now += timedelta(minutes=1)
    assert laptop.play().marking.answer.seed != phone.play(well=False).marking.answer.seed


def test_a_missed_spot_is_back_after_two_others():
    player = Player(*(phh(FOLDED, "p3", {"p3": "AsAh"}, number) for number in range(1, 9)))
    hands = [player.play(well=at > 0).marking.hand for at in range(4)]
    assert (len(set(hands)), hands[3]) == (3, hands[0])


def test_a_cheap_habit_ranks_with_a_dear_slip_and_a_leak_can_be_chosen():
    habit = [phh(f"{BUTTON_OPENS}, p2 f", "p2", {"p2": "KsJs"}, number) for number in range(2, 32)]
    assert Player(FOLDS_ACES, FOLDS_KING_JACK).ask().question.cards == "AsAh"
    player = Player(FOLDS_ACES, *habit)
    assert (player.ask().question.cards, player.ask().left) == ("KsJs", 31)
    [leak] = runout.mark_hands(**player.source).leaks
    for chosen in 1, leak.id:
        drill = player.ask(leak=chosen)
        assert (drill.left, drill.leak, drill.leaks[0].title) == (30, leak.id, leak.title)


def test_with_nothing_to_deal_it_says_what_to_do(tmp_path):
    assert "runout import" in str(runout.practise_mistakes())
    db = tmp_path / "hands.db"
    runout.import_hands(text=phh(FOLDED, "p3", {"p3": "7s2h"}), db=db, hero="Hero")
    assert "runout mark" in str(runout.practise_mistakes(db=db))
    runout.mark_hands(db=db)
    assert runout.practise_mistakes(db=db).status == "no mistakes"


def test_progress_outlasts_keeping_a_new_method_and_deletion(tmp_path, monkeypatch):
    db, player = tmp_path / "hands.db", Player(FOLDS_ACES)
    player.mend()
    runout.import_hands(text=f"{FOLDS_ACES}\n{FOLDS_KING_JACK}", db=db, hero="Hero")
    player.source = {"db": db}
    runout.mark_hands(db=db)
    question = player.play().question
    assert (player.ask().left, player.ask().mended, question.cards) == (1, 1, "KsJs")

    monkeypatch.setattr(marking, "METHOD", 0)
    assert (player.ask().status, player.ask().mended) == ("not marked", 1)
    runout.mark_hands(db=db)
    assert "2 of the 5" in player.play().marking.comes_back

    runout.delete_hands(db=db, all=True)
    assert (player.ask().status, player.ask().mended) == ("no hands", 1)
    with pytest.raises(runout.InputError, match="may have been deleted"):
        player.ask(question=question.id, answer="call")
    runout.restore_hands(db=db)
    runout.mark_hands(db=db)
    assert "3 of the 5" in player.play().marking.comes_back


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"leak": "7"}, "none of your mistakes is in the leak '7'"),
        ({"answers": "none"}, "give a list"),
        ({"answers": [{"kind": "mistakes"}]}, "each needs spot"),
        ({"now": "noon"}, "give a time such as"),
        ({"question": "12"}, "not among your mistakes"),
        ({"answer": "fold"}, "give the id of the question"),
    ],
)
def test_bad_input(arguments, words):
    with pytest.raises(runout.InputError, match=words):
        runout.practise_mistakes(text=FOLDS_ACES, hero="Hero", **arguments)


def test_the_route_deals_held_hands_once_they_are_marked():
    held = {"held": [COMMANDS["hold-hands"].answer({"text": FOLDS_KING_JACK})["handle"]], "hero": "Hero"}
    COMMANDS["mark"].answer(held)
    assert COMMANDS["practice"].answer(held) == Player(FOLDS_KING_JACK).ask().to_dict()


@pytest.fixture
def practice(cli, tmp_path):
    (tmp_path / "aces.phhs").write_text(FOLDS_ACES, encoding="utf-8")
    own = tmp_path / "aces.phhs", "--hero", "Hero", "--record", tmp_path / "record.json", "--threads", 1
    return lambda *flags: cli("practice", *own, *flags)


def test_the_terminal_goes_on_from_an_export_of_the_page(practice, tmp_path):
    record = tmp_path / "record.json"
    record.write_bytes(SAMPLE.read_bytes())
    flags = practice().out.splitlines()[-1].partition(" with ")[2].split()[:-1]
    best = json.loads(practice(*flags, "fold", "--json", "--record", tmp_path / "other.json").out)["marking"][
        "best"
    ]
    assert "3 of the 5" in practice(*flags, best).out
    answers = json.loads(record.read_bytes())["answers"]
    assert (answers[:3], len(answers)) == (json.loads(SAMPLE.read_bytes())["answers"], 4)
    assert "That is all for today" in practice().out


@pytest.mark.parametrize(
    ("text", "words"), [("{", "is damaged"), ('{"format": "runout-practice", "version": 2}', "newer version")]
)
def test_a_record_that_cannot_be_read_is_left_alone(practice, tmp_path, text, words):
    (tmp_path / "record.json").write_text(text, encoding="utf-8")
    run = practice()
    assert (run.status, words in run.err) == (2, True)
    assert (tmp_path / "record.json").read_text(encoding="utf-8") == text


def test_at_a_terminal_it_asks_until_told_to_stop(practice, monkeypatch, tmp_path):
    typed = iter(["shrug", "raise", "", "q"])
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True, raising=False)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda prompt: next(typed))
    run = practice()
    assert (run.status, run.out.count("What is your play?"), run.out.count("Right.")) == (0, 2, 1)
    assert run.out.endswith("1 of 1 right. 1 spot left, and 0 mended.\n")
    assert "answer must be Fold, Limp or Raise" in run.err
    assert len(json.loads((tmp_path / "record.json").read_bytes())["answers"]) == 1
