"""Text, against `rsvg-convert` in the same font."""

from xml.sax.saxutils import escape

import numpy as np
import pytest

from support.program import difference, surfaces
from support.props import DEJAVU, MICRO_HEI, text
from support.shapes import draw, svg_picture, trim
from support.steps import FLAT, by_id, do, saved, shot

SIZE = (960, 160)
ANCHORS = {"left": "start", "center": "middle", "right": "end"}


def assert_as_close_as_shapes(ours, theirs):
    error = np.abs(ours - theirs)[..., :3]
    print(f"mean {error.mean():.3f}, far out {(error.max(axis=2) > 64).mean():.5%}")
    assert (theirs[..., 0] < 128).mean() > 0.02
    assert error.mean() < 0.5 and (error.max(axis=2) > 64).mean() < 0.001


@pytest.mark.parametrize(
    ("words", "family", "font", "align"),
    [
        ("AVATAR To. Wavy, LT", "Inter", None, "right"),
        ("Fährt é→ Ωμέγα Щит", "Inter", None, "center"),
        ("office waffle 1/2", "DejaVu Sans", DEJAVU, "left"),
        ("مخبز المدينة القديمة", "DejaVu Sans", DEJAVU, "left"),
        ("Open שלום 24 עולם now", "DejaVu Sans", DEJAVU, "left"),
        ("面包店 パン屋 bread", "WenQuanYi Micro Hei", MICRO_HEI, "left"),
    ],
    ids=["kerning", "accents", "ligatures", "arabic", "mixed", "cjk"],
)
def test_it_matches_rsvg(scenery, words, family, font, align):
    x = {"left": 20, "center": 480, "right": 940}[align]
    item = text(words, x, 100, font_size=80, align=align, tint="#000", font=font and str(font))
    ours = draw(scenery, [item], size=SIZE, clear="#fff")
    style = f'font-family="{family}" font-size="80" text-anchor="{ANCHORS[align]}"'
    assert_as_close_as_shapes(
        ours, svg_picture(f'<text x="{x}" y="100" {style}>{escape(words)}</text>', SIZE, "#fff")
    )


def test_a_turned_text_with_a_trim_matches_rsvg(scenery):
    item = text(
        "Bakery",
        200,
        120,
        font_size=120,
        rotation=-5,
        tint="#c42",
        trims=[trim("paint", 4, tint="#000", join="round")],
    )
    body = (
        '<text transform="translate(200 120) rotate(-5)" font-family="Inter" font-size="120" fill="#c42" '
        'stroke="#000" stroke-width="4" stroke-linejoin="round">Bakery</text>'
    )
    assert_as_close_as_shapes(draw(scenery, [item], size=SIZE, clear="#fff"), svg_picture(body, SIZE, "#fff"))


@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\r"])
def test_each_line_is_aligned_by_itself(scenery, line_break):
    keys = {"font_size": 40, "align": "right", "tint": "#fff"}
    whole = draw(scenery, [text(line_break.join(["One", "", "the third"]), 300, 60, line_height=1.5, **keys)])
    assert whole[150:].any()
    assert (
        difference(whole, draw(scenery, [text("One", 300, 60, **keys), text("the third", 300, 180, **keys)]))
        <= 1
    )


def test_it_is_sharp_at_the_highest_zoom(scenery):
    picture = draw(scenery, [text("H", font_size=10, tint="#fff")], "--zoom", "64", "--center=3,-4")[..., 0]
    assert (picture == 255).mean() > 0.1
    assert ((picture > 0) & (picture < 255)).mean() < 0.02


def test_converting_it_to_a_path_changes_no_pixel(scenery):
    item = text(
        "Inn\n& bar", 30, 120, id="sign", font_size=110, finish="brick", trims=[trim("wood", 4)], name="Sign"
    )
    file = scenery.scene(surfaces(item), version=2)
    convert = [do("select", ids=["sign"]), do("action", name="path.convert")]
    path = by_id(saved(scenery, file, [*shot("text.png"), *convert], *FLAT))["sign"]
    assert (
        path["path"].startswith("M")
        and path["name"] == "Sign"
        and not {"type", "text", "font_size"} & set(path)
    )
    assert difference(scenery.picture("text.png"), scenery.render("saved.scene", *FLAT)) == 0


def test_a_missing_glyph_is_a_warning_that_names_it(scenery):
    file = scenery.scene(surfaces(text("Tea 茶\tnow")), version=2)
    said = scenery.run("check", file).stderr
    assert "/layers/0/surfaces/0/text: warning: the built-in font has no glyph for U+8336 in" in said
    file = scenery.scene(surfaces(text("Tea 茶", font=str(MICRO_HEI))), version=2)
    assert scenery.run("check", file).stderr == ""


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot read the file"),
        (b"", "not a TrueType or OpenType font"),
        (b"<html>404</html>", "not a TrueType or OpenType font"),
        (b"wOF2" + bytes(60), "WOFF"),
        (slice(100_000), "cut short"),
    ],
)
def test_a_broken_font_is_named_and_inter_stands_in(scenery, content, cause):
    if content is not None:
        scenery.write("shop.ttf", DEJAVU.read_bytes()[content] if isinstance(content, slice) else content)
    plain = draw(scenery, [text("Inn", 20, 100)])
    assert difference(draw(scenery, [text("Inn", 20, 100, font="shop.ttf")], "--allow-broken"), plain) == 0
    said = scenery.run("check", "test.scene", status=1).stderr
    assert "/layers/0/surfaces/0/font: shop.ttf: " in said and cause in said


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"text": 12}, "/text: expected text"),
        ({"text": "a" * 10_001}, "/text: a text is limited to 10000 characters"),
        ({"font_size": 0}, "/font_size: expected"),
        ({"align": "middle"}, "/align: expected"),
    ],
)
def test_a_bad_value_is_named(scenery, keys, message):
    file = scenery.scene(surfaces(text("Inn") | keys), version=2)
    assert message in scenery.run("check", file, status=1).stderr


@pytest.mark.parametrize("font", [None, str(DEJAVU)], ids=["opentype", "truetype"])
def test_erasing_leaves_the_rest_of_letters_that_overlap(scenery, font):
    item = text("BOB\nO8O", 20, 150, font_size=160, line_height=0.2, tint="#fff", font=font)
    whole = draw(scenery, [item])
    cut = draw(scenery, [item | {"erased": "M80 -120 H280 V-105 H80 Z"}])
    assert whole[31:44, 101:299, 0].any() and not cut[31:44, 101:299, 0].any()
    assert np.abs(whole[47:] - cut[47:]).mean() < 0.05
