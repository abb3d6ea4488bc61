"""What to fix, on the Review page. The mistakes are planted: nobody should fold kings to one raise."""

import re

import pytest
from histories import fixture, many_hands
from player import button, check_both_themes, linked, press, settled, show_view, textbox, visit
from playwright.sync_api import expect
from reviewing import SAMPLE, choose, open_filters, rows

on_desktop = pytest.mark.parametrize("device", ["desktop"])
FOLDS_THE_BIG_BLIND = """\
PokerStars Hand #{number}:  Hold'em No Limit ($0.50/$1.00 USD) - 2025/04/{day:02} 20:00:00 ET
Table 'Planted' 6-max Seat #1 is the button
Seat 1: Ann ($100 in chips)
Seat 2: Bo ($100 in chips)
Seat 3: Hero ($100 in chips)
Bo: posts small blind $0.50
Hero: posts big blind $1
*** HOLE CARDS ***
Dealt to Hero [{cards}]
Ann: raises $1.50 to $2.50
Bo: folds
Hero: folds
Uncalled bet ($1.50) returned to Ann
Ann collected $2.50 from pot
*** SUMMARY ***
Total pot $2.50 | Rake $0
"""
PAIRS = ["Ts Th", "As Ah", "Qs Qh", "9s 9h", "Ks Kh", "Js Jh"]


def folded(*hands):
    """One hand a day, from the first of April."""
    texts = [
        FOLDS_THE_BIG_BLIND.format(number=day, day=day, cards=cards) for day, cards in enumerate(hands, 1)
    ]
    return "\n\n".join(texts)


PLANTED = folded(*PAIRS, "7c 2d", "8c 3d", "7c 2d", "9c 2d")


def leaks(page):
    return page.locator(".dearest > .leak:not(.none)")


def marking(page):
    return page.locator(".marking-line")


def test_the_sample_opens_on_three_leaks_that_fit_the_first_screen(page, axe):
    page.set_viewport_size({"width": page.viewport_size["width"], "height": 844})
    page.goto("/#/review")
    expect(leaks(page)).to_have_count(3)
    expect(leaks(page).last.locator(".leak-cost")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("link", name="Enter a hand").last).to_have_attribute("href", "#/enter")
    check_both_themes(page, axe)
    show_view(page, "Statistics")
    expect(page.get_by_role("img", name="What the solution opens")).to_be_visible()
    check_both_themes(page, axe)


def test_a_leak_lists_its_hands_dearest_first_and_each_opens_at_the_mistake(page, axe):
    visit(page, "review")
    choose(page, "april.txt", PLANTED)
    expect(marking(page)).to_have_text(re.compile("Marking is done"))
    expect(leaks(page)).to_have_count(1)
    expect(leaks(page)).to_contain_text("You fold too many pairs in the big blind against the button")
    rate = float(leaks(page).locator("strong").inner_text())
    press(button(page, "See the 6 hands"))
    expect(rows(page)).to_have_count(6)
    expect(rows(page).first.get_by_role("img", name="ace of spades")).to_be_visible()
    costs = [float(text.split()[0]) for text in page.locator(".list-cost").all_inner_texts()]
    assert costs == sorted(costs, reverse=True)
    assert rate == pytest.approx(100 * sum(costs) / 10, abs=12)  # of ten hands, from rounded figures
    expect(page.get_by_role("link", name="Practise my mistakes")).to_be_visible()
    axe()

    press(rows(page).first.get_by_role("button"))
    expect(page.locator(".replay-now")).to_have_text("Hero folds")
    assert linked(page)["step"] == ["5"]  # after two blinds, a raise and a fold
    press(button(page, "Next hand"))
    expect(
        page.get_by_role("group", name="The table").get_by_role("img", name="king of spades")
    ).to_be_visible()
    press(button(page, "Back to the list"))
    press(button(page, "Remove the filter This leak only"))
    expect(rows(page)).to_have_count(10)
    expect(rows(page).last.locator(".list-cost")).to_have_text("0")


@on_desktop
def test_filters_narrow_the_leaks_and_too_few_hands_name_none(page):
    visit(page, "review", text=PLANTED, view="fix")
    expect(leaks(page)).to_have_count(1)
    open_filters(page)
    page.get_by_label("To", exact=True).fill("2025-04-03")
    expect(page.get_by_role("heading", name="No leak to name yet")).to_be_visible()
    expect(page.locator(".mistakes li")).to_have_count(3)
    expect(page.get_by_role("group", name="EV lost by seat").locator("tbody td").first).to_have_text("3")
    page.locator(".mistakes button").first.click()
    button(page, "Next hand").click()  # the next dearest, after the aces
    expect(page.locator(".mark-cards").get_by_role("img", name="queen of spades")).to_be_visible()
    show_view(page, "Statistics")
    expect(page.get_by_role("row", name="Fold to steal").locator("td")).to_have_text(["3", "100%*", "0%*"])


@on_desktop
def test_marks_are_kept_with_the_hands(page):
    visit(page, "review", text=PLANTED, view="fix")
    button(page, "Keep these hands").click()
    expect(page.get_by_text("10 hands kept")).to_be_visible()
    settled(page)
    expect(leaks(page)).to_have_count(1)
    expect(marking(page)).to_contain_text("Marking is done")
    tomorrow = page.context.new_page()
    tomorrow.add_init_script("navigator.locks.request('runout.marking ', () => new Promise(() => {}))")
    tomorrow.route("**/mark-more", lambda route: route.abort())  # so neither build can mark anew
    tomorrow.goto("/#/review")
    expect(leaks(tomorrow)).to_have_count(1)


@on_desktop
def test_figures_say_that_they_are_partial_and_marking_stops_and_resumes(page):
    visit(page, "review", text=f"{PLANTED}\n\n{many_hands(50)}", view="fix")
    expect(leaks(page).filter(has_text="pairs")).to_contain_text("At least")
    expect(page.get_by_role("group", name="EV lost by month").locator("tbody td").last).to_have_text("–")
    show_view(page, "Hands")
    expect(rows(page)).to_have_count(15)  # while it marks
    button(marking(page), "Stop").click()
    expect(marking(page)).to_contain_text(re.compile(r"Stopped: \d+ hands to go"))
    page.reload()
    expect(marking(page)).to_contain_text(re.compile(r"Stopped: \d+ hands to go"))
    button(marking(page), "Resume").click()
    expect(marking(page)).to_contain_text("Marking:")


@on_desktop
def test_what_is_not_marked_is_counted_and_tournaments_say_chips(page):
    hidden = re.sub(r"Dealt to Hero .*\n", "", folded("7c 2d", "7c 2d"))
    visit(page, "review", text=hidden, hero="Hero", view="fix")
    expect(page.get_by_text("2 decisions not marked").locator("..")).to_contain_text("cards")
    visit(page, "review", text=fixture("pokerstars-tournament.txt"), view="fix")
    expect(page.get_by_text("Tournament hands are marked in chips")).to_be_visible()


@on_desktop
def test_links_from_before_there_were_views_open_what_they_showed(page):
    for keys, view in [
        ("sort=-time", "Winnings"),
        ("by=month", "Groups"),
        ("behind=made:showdown", "Hands"),
        ("step=3", "Hands"),
    ]:
        page.goto(f"/#/review?{keys}&v=2")
        expect(page.locator(".view-tabs").get_by_role("radio", name=view)).to_be_checked()
    expect(page.get_by_role("heading", name="Replay")).to_be_visible()
    textbox(page, "Or paste hands").fill("\n\n".join(SAMPLE.split("\n\n")[-2:]))
    expect(page.get_by_role("radio", name="What to fix")).to_be_checked()


@on_desktop
def test_one_sound_decision_is_told_in_the_singular(page):
    visit(page, "review", text=folded("As Ah", "7c 2d"), view="fix", since="2025-04-02")
    expect(page.get_by_text("Your one marked decision held up.")).to_be_visible()


@on_desktop
def test_more_hands_than_a_leak_lists_are_not_offered_for_deletion_as_the_list(page):
    visit(page, "review", text=PLANTED, view="fix")
    press(button(page, "Keep these hands"))
    expect(page.get_by_text("10 hands kept")).to_be_visible()
    open_filters(page)
    page.get_by_label("To", exact=True).fill("2025-04-09")
    settled(page)
    press(button(page, "See the 6 hands"))
    expect(rows(page)).to_have_count(6)
    press(button(page, "Export or delete"))
    expect(page.get_by_role("radio", checked=True, name="The 9 ")).to_have_accessible_name(
        "The 9 within the filters, in this leak or not"
    )
