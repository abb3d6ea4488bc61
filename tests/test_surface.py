from surface import pinned_lines, public_lines


def test_nothing_public_has_gone_or_changed():
    public = public_lines()
    # An argument that was required may gain a default.
    relaxed = {line.partition(" = ")[0] + ")" for line in public if " = " in line}
    assert sorted(pinned_lines() - public - relaxed) == []


def test_everything_public_is_pinned():
    assert sorted(public_lines() - pinned_lines()) == [], (
        "if these are meant for good: python tests/surface.py"
    )
