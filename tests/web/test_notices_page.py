"""Notices and errors read as sentences, take little of the screen, and can be closed."""

import pytest
from calculators import conclusion
from player import button, press, seat, settled, textbox, visit
from playwright.sync_api import expect

on_desktop = pytest.mark.parametrize("device", ["desktop"])
MANY = {"villain": "T9s+,top 10%", "bet": "0.5", "raise_to": "400", "rake_cap": "3"}
SENTENCES = {
    "bet: cannot read 'a; b'; write 50": "Bet: cannot read “a; b”. Write 50.",
    "the site's own figures are off; it's used": "The site's own figures are off. It's used.",
    "a hand has two cards; choose Omaha (--game omaha)": "A hand has two cards. Choose Omaha.",
    "oop: no 'ip' here; did you mean \"it's\"?": "OOP: no “ip” here. Did you mean “it's”?",
    "hands.txt is damaged": "hands.txt is damaged.",
    "Call: you have 35%; it gains.": "Call: you have 35%; it gains.",
}


@on_desktop
def test_the_library_s_messages_become_sentences_and_what_was_typed_stays(page):
    visit(page, "fold-equity")
    write = """async (texts) => {
        const main = document.querySelector("script[type=module]").src;
        return texts.map((await import(new URL("../ui/sentences.js", main))).asSentences);
    }"""
    assert page.evaluate(write, list(SENTENCES)) == list(SENTENCES.values())


def test_many_notices_take_little_room_leave_the_verdict_clear_and_stay_closed(page, device, axe):
    visit(page, "spot", **MANY)
    box = page.locator(".messages .callout")
    expect(box).to_contain_text("The rake cap has no effect without a rake.")
    expect(button(box, "Read all")).to_be_visible()
    notices = box.bounding_box()
    assert notices["height"] < 0.15 * page.viewport_size["height"]
    if device == "phone":
        verdict, bar = conclusion(page).bounding_box(), page.locator("#sections").bounding_box()
        assert notices["y"] + notices["height"] <= verdict["y"] <= bar["y"] - verdict["height"]
    else:
        assert notices["x"] + notices["width"] <= page.locator(".outcome").bounding_box()["x"]
    press(button(box, "Read all"))
    assert box.bounding_box()["height"] > notices["height"]
    axe()

    press(button(box, "Close the notices"))
    textbox(page, "Your hand").fill("9h7c")
    settled(page)
    expect(box).to_have_count(0)
    expect(button(page.locator(".messages"), "notices")).to_be_visible()
    textbox(page, "Raise or bet to").fill("500")
    expect(box.locator("p").first).to_contain_text("500 is above the stack")


@on_desktop
def test_a_notice_about_the_link_can_be_closed(page):
    page.goto("/#/table?board=2c")
    press(button(page.get_by_role("alert"), "Close"))
    expect(page.get_by_role("alert")).to_have_text("")


@on_desktop
def test_a_seat_with_no_outs_does_not_wear_the_mark_of_one_that_has_some(page):
    # Against three aces, the second hand needs two more cards.
    visit(page, "table", players=["AsAd", "5h4h", "QsQd"], board="AhKc9d")
    expect(button(seat(page, 2), "0 outs")).to_have_class("badge neutral outs-button")
    visit(page, "table", players=["AsAd", "5h4h"], board="AhKh9d")
    expect(button(seat(page, 2), "outs")).to_have_class("badge warn outs-button")


@on_desktop
@pytest.mark.parametrize("name", ["spot", "pot-odds"])
def test_beside_a_total_pot_the_stack_is_the_chips_behind(page, name):
    visit(page, name, stack="300")
    expect(textbox(page, "Effective stack")).to_have_value("300")
    press(page.get_by_role("radio", name="Total pot and to call"))
    expect(textbox(page, "Chips behind")).to_have_value("300")


@on_desktop
def test_starter_ranges_drop_their_error_when_the_server_is_back(page, allow_console):
    allow_console.append("ERR_INTERNET_DISCONNECTED")
    visit(page, "ranges")
    starters = page.locator(".fold-out", has_text="Starter ranges")
    page.context.set_offline(True)
    press(starters.locator("summary"))
    expect(starters.locator(".callout.bad")).to_be_visible()
    page.context.set_offline(False)
    expect(starters.locator(".chip").first).to_be_visible()
    expect(starters.locator(".callout")).to_have_count(0)
