"""What a player reads on the calculator pages, for the browser tests."""

from playwright.sync_api import expect


def shows(page, **figures):
    """Wait for figures by their labels: `shows(page, Equity_needed="25.0%")`."""
    for label, text in figures.items():
        figure = page.get_by_role("group", name=label.replace("_", " "), exact=True)
        expect(figure.locator(".stat-value")).to_have_text(text)


def step(page, name):
    """A line of the working."""
    return page.locator(".steps li").filter(has=page.get_by_text(name, exact=True))


def column(page, table, number):
    """The cells of a table's column, counted from 1."""
    return page.get_by_role("group", name=table, exact=True).locator(f"tbody tr > :nth-child({number})")


def fold_out(page, title):
    return page.locator("summary", has_text=title)


def conclusion(page):
    return page.locator(".glance")
