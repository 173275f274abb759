"""An SVG looks as `rsvg-convert` draws it."""

import numpy as np
import pytest

from support.program import difference, surfaces
from support.shapes import draw
from support.svg import SAMPLES, assert_drawn_as_by_rsvg, svg


@pytest.mark.parametrize("file", sorted(SAMPLES.glob("*.svg")), ids=lambda file: file.stem)
def test_each_feature_and_what_each_program_writes(scenery, file):
    assert_drawn_as_by_rsvg(scenery, file)


def test_a_gradient_of_too_many_stops_keeps_its_look(scenery):
    stop = '<stop offset="{}" stop-color="rgb({},{},0)"/>'
    stops = "".join(stop.format(i / 199, i * i // 160, 255 * (i == 150)) for i in range(200))
    body = f'<linearGradient id="a">{stops}</linearGradient><rect width="400" height="9" fill="url(#a)"/>'
    assert_drawn_as_by_rsvg(scenery, scenery.write("art.svg", svg(body, 'width="400" height="9"')))


@pytest.mark.parametrize(
    "root", ['width="1in" height="48pt" viewBox="10 10 20 20"', 'width="100%" viewBox="-10 0 90 60"']
)
def test_the_camera_fits_the_page_and_not_the_art(scenery, root):
    assert_drawn_as_by_rsvg(scenery, scenery.write("art.svg", svg('<circle cx="12" cy="14" r="9"/>', root)))


@pytest.mark.parametrize(
    "body",
    [
        '<polygon points="10,10 50,10 50,30 10,30 9"/>',
        '<symbol id="s"><rect width="99" height="99"/></symbol>'
        '<use href="#s" x="10" y="10" width="40" height="20"/>',
        '<clipPath id="a"><rect x="10" width="40" height="90"/></clipPath>'
        '<clipPath id="b" clip-path="url(#a)"><rect y="10" width="99" height="20"/></clipPath>'
        '<rect width="99" height="90" clip-path="url(#b)"/>',
        '<path d="M1 2H5" transform="scale(10)" stroke="var(--ink, #000)" stroke-width="20" '
        'vector-effect="non-scaling-stroke"/>',
    ],
    ids=["odd points", "a symbol clips", "a clipped clip", "a fixed stroke"],
)
def test_where_rsvg_departs_from_the_standard(scenery, body):
    red = scenery.render(scenery.write("art.svg", svg(body)), "--size", "120x90")[..., 0]
    assert (red[10:30, 10:50] == 0).all() and (red < 255).sum() == 40 * 20


def test_an_image_beside_it_is_fitted_into_its_box(scenery):
    scenery.write("my art/dot.png", np.full((10, 20, 3), (0, 90, 200)))
    body = (
        '<image href="my%20art/dot.png" x="10" y="5" width="40" height="60"/><image x="60" y="5" width="40" '
    )
    body += 'height="60" xlink:href="my art/dot.png" preserveAspectRatio="xMinYMin slice"/>'
    blue = scenery.render(scenery.write("art.svg", svg(body)), "--size", "120x90")[..., 0] == 0
    assert blue[25:45, 10:50].all() and blue[5:65, 60:100].all() and blue.sum() == 40 * 20 + 40 * 60


def test_text_is_set_by_its_spans_and_anchors(scenery):
    body = """<text x="60" y="30" font-size="20" font-family="Inter" text-anchor="middle">
        Old   Inn <tspan x="110" dy="1.5em" text-anchor="end" fill="red">Beds</tspan></text>"""
    picture = scenery.render(scenery.write("art.svg", svg(body)), "--size", "120x90")
    text = {"type": "text", "font_size": 20}
    lines = [
        {**text, "text": "Old Inn ", "align": "center", "position": [60, 30], "tint": "#000"},
        {**text, "text": "Beds", "align": "right", "position": [110, 60], "tint": "#f00"},
    ]
    assert difference(picture, draw(scenery, lines, size=(120, 90), clear="#fff")) <= 1


def test_dashes_keep_their_places_when_only_a_part_is_flattened(scenery):
    line = {"finish": "none", "path": "M0 0 C2000 0 4000 0 6000 0"}
    line["trims"] = [{"finish": "paint", "tint": "#fff", "width": 2, "dashes": [3, 1]}]
    file = scenery.scene(surfaces(line), version=2, clear_color="#000")
    row = scenery.render(file, "--size", "128x8", "--center", "4004,0", "--zoom", "16")[4, :, 0]
    assert ((row > 127) == (np.arange(128) % 64 < 48)).all()
