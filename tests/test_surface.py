from surface import pinned_lines, public_lines


def test_nothing_public_has_gone_or_changed():
    assert sorted(pinned_lines() - public_lines()) == []


def test_everything_public_is_pinned():
    assert sorted(public_lines() - pinned_lines()) == [], (
        "if these are meant for good: python tests/surface.py"
    )
