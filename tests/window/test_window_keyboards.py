"""Shortcuts follow what is printed on the keys. A number here is X11's code for a place on the keyboard."""

import subprocess

import pytest

from support.program import surface, surfaces
from support.x_server import x_server

VIEW = ("--size", "800x600", "--center", "400,300", "--zoom", "1")
# Named as on a US keyboard.
Q, W, E, Y, A, S, Z, X, V = 24, 25, 26, 29, 38, 39, 52, 53, 55
ONE, TWO, SIX, EIGHT, NINE, ZERO, MINUS = 10, 11, 15, 17, 18, 19, 20
RIGHT_BRACKET, SLASH, ALT_GR = 35, 61, 108


@pytest.fixture(scope="module")
def display():
    """One of its own, since the layout is changed."""
    with x_server() as name:
        yield name


@pytest.fixture
def use_layout(scenery, display):
    def use(*layout):
        env = {**scenery.env, "DISPLAY": display}
        # The server takes up the layout of xdotool's keyboard at its first key.
        subprocess.run(["xdotool", "key", "shift"], env=env, check=True)
        subprocess.run(["setxkbmap", "-option", "", *layout], env=env, check=True)

    return use


@pytest.fixture
def square(scenery):
    return scenery.scene(surfaces(surface("paint", 380, 280, 40, 40, tint="#f00")), version=2)


def saved_surfaces(window):
    return window.saved("test.scene", keys=f"ctrl+{S}")["layers"][0]["surfaces"]


def wait_for_zoom(window, zoom):
    half = 20 * zoom
    window.wait_for_red((400 - half, 300 - half, 400 + half, 300 + half))


def test_letters_follow_a_layout_that_is_changed_while_running(open_window, use_layout, square):
    use_layout("us")
    window = open_window(square, *VIEW)
    for layout, a, z, y in [("fr", Q, W, Y), ("de", A, Y, Z), ("ru", A, Z, Y), ("il", A, Z, Y)]:
        use_layout(layout)
        window.keys(f"ctrl+{a}", "Delete", f"ctrl+{z}", f"ctrl+{y}")
        assert saved_surfaces(window) == [], layout
        window.keys(f"ctrl+{z}")
        assert len(saved_surfaces(window)) == 1, layout
    # Hebrew has a slash there.
    window.keys(f"ctrl+{Q}")
    window.finished()


def test_azerty_has_its_digits_signs_and_text_fields(open_window, use_layout, square):
    use_layout("fr")
    window = open_window(square, *VIEW)
    window.keys("Tab", SIX)
    wait_for_zoom(window, 0.5)
    window.keys(f"ctrl+shift+{ZERO}")
    wait_for_zoom(window, 1)

    window.keys("Tab", f"shift+{TWO}")
    window.find("timeline/ruler")
    window.keys(ONE)
    window.wait_until_gone("timeline/ruler")

    window.click(400, 300)
    window.click("Position/X")
    # Types 1, selects and cuts it, pastes it three times, and takes the last back.
    window.keys(f"shift+{ONE}", f"ctrl+{Q}", f"ctrl+{X}", *[f"ctrl+{V}"] * 3, f"ctrl+{W}", "Return")
    assert saved_surfaces(window)[0]["position"][0] == 11


@pytest.mark.parametrize("as_on_windows", [False, True])
def test_german_has_signs_under_shift_and_alt_gr(scenery, open_window, use_layout, square, as_on_windows):
    if as_on_windows:
        scenery.env["PROBE_ALT_GR"] = "1"
    use_layout("de")
    window = open_window(square, *VIEW)
    window.keys("Tab", f"shift+{ZERO}", RIGHT_BRACKET)
    wait_for_zoom(window, 4)
    # Not by the sharp s, which is where a US keyboard has its minus.
    window.keys(SLASH, MINUS)
    wait_for_zoom(window, 2)

    # The square eraser grows from 40 to 50. AltGr+V types a sign, and does not take up Select.
    window.keys(f"shift+{E}", *(f"{ALT_GR}+{key}" for key in (NINE, NINE, EIGHT, V)))
    window.click(360, 300)
    window.keys("Return")
    assert [(left["position"], left["size"]) for left in saved_surfaces(window)] == [([405, 280], [15, 40])]
