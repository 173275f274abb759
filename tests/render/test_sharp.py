"""Vector finishes that stay sharp when they are magnified."""

import numpy as np
import pytest

from support.finishes import FINISHES, crispness
from support.program import difference, group, surface, surfaces
from support.shapes import circle, draw, shape, trim

SIZE = (240, 160)


def wall(finish, **keys):
    return surface(finish, -2000, -2000, 4000, 4000, **keys)


def close_up(program, items, zoom, *options, center="97,39", **keys):
    return draw(program, items, "--zoom", zoom, "--center", center, *options, size=SIZE, **keys)


def mean_difference(a, b):
    return np.abs(a - b)[..., :3].mean()


@pytest.mark.parametrize("finish", FINISHES)
def test_a_magnified_finish_is_its_artwork(scenery, finish):
    for zoom in (8, 32):
        direct = close_up(scenery, [wall(finish)], zoom, "--direct")
        assert mean_difference(close_up(scenery, [wall(finish)], zoom), direct) < 0.1
        assert scenery.stats["builds"] == 1


def test_the_scene_and_the_flag_say_whether_it_is(scenery):
    sharp = close_up(scenery, [wall("brick")], 8)
    memory = scenery.stats["resident_bytes"]
    soft = close_up(scenery, [wall("brick")], 8, sharp=False)
    assert crispness(sharp) > 2 * crispness(soft) and scenery.stats["resident_bytes"] == memory
    assert difference(close_up(scenery, [wall("brick")], 8, "--sharp", "off"), soft) == 0
    assert difference(close_up(scenery, [wall("brick")], 8, "--sharp", "on", sharp=False), sharp) == 0

    old = scenery.scene(surfaces(wall("brick")))
    view = ("--zoom", 8, "--center", "97,39", "--size", "240x160")
    assert difference(scenery.render(old, *view), soft) <= 1
    assert difference(scenery.render(old, *view, "--sharp", "on"), sharp) <= 1


@pytest.mark.parametrize("keys", [{}, {"vary": True, "rotation": 20, "pattern_rotation": 15}])
def test_the_artwork_takes_over_by_degrees(scenery, keys):
    shares = []
    for zoom in (2.8, 3.1, 3.4, 3.7, 4):
        soft, shown, direct = (
            close_up(scenery, [wall("brick", **keys)], zoom, *options).astype(float)
            for options in (("--sharp", "off"), (), ("--direct",))
        )
        share = ((shown - soft) * (direct - soft)).sum() / ((direct - soft) ** 2).sum()
        assert np.abs(soft + share * (direct - soft) - shown).mean() < 0.3
        shares.append(share)
    assert shares[0] < 0.02 and shares[-1] > 0.98 and 0 < np.diff(shares).min() < np.diff(shares).max() < 0.4


def test_zooming_in_and_out_bakes_nothing(scenery):
    file = scenery.scene(surfaces(wall("wood")), version=2)
    steps = []
    for zoom in (1, 3.3, 8, 64, 1):
        steps += [{"do": "camera", "zoom": zoom}, {"do": "settle"}, {"do": "stats"}]
    printed = scenery.replay(file, steps, "--size", "240x160")
    assert len({(stats["builds"], stats["readbacks"], stats["resident_bytes"]) for stats in printed}) == 1


@pytest.mark.parametrize(
    "item",
    [
        shape("none", circle(97, 139, 100), trims=[trim("brick", 38)]),
        shape("none", circle(97, 139, 100), trims=[trim("brick", 38)], vary=True),
        shape("wood", circle(97, 139, 100), trims=[trim("brick", 12, follow=False)], opacity=0.6),
        group(wall("brick"), rotation=30, scale=[-1, 1.5]),
    ],
    ids=["following", "varied", "lying", "flipped"],
)
def test_trims_and_turned_shapes_are_sharp_and_stay_in_place(scenery, item):
    sharp, soft = (close_up(scenery, [item], 8, "--sharp", on) for on in ("on", "off"))
    assert crispness(sharp) > 1.3 * crispness(soft) and mean_difference(sharp, soft) < 3


def test_an_enlarged_pattern_is_sharp_at_any_zoom(scenery):
    enlarged = close_up(scenery, [wall("brick", pattern_scale=8)], 1, center="776,312")
    assert mean_difference(enlarged, close_up(scenery, [wall("brick")], 8)) < 0.1


def test_pieces_of_a_wall_show_the_wall(scenery):
    pieces = [surface("brick", x, y, 10, 10) for x in range(70, 130, 10) for y in range(20, 60, 10)]
    whole = close_up(scenery, [wall("brick")], 6)
    assert mean_difference(close_up(scenery, pieces, 6), whole) < 0.05


@pytest.mark.usefixtures("sound_wrapping")
def test_more_layers_of_artwork_than_fit_at_once_are_all_drawn(scenery):
    veils = [wall("brick", cut_offset=[17 * index, 5 * index], opacity=0.3) for index in range(7)]
    expected = np.zeros((SIZE[1], SIZE[0], 3))
    for veil in veils:
        alone = close_up(scenery, [{**veil, "opacity": 1}], 8)
        expected += 0.3 * (alone[..., :3] - expected)
    assert np.abs(close_up(scenery, veils, 8)[..., :3] - expected).max() < 4


def test_a_finish_that_is_stretched_one_way_is_sharp(scenery):
    stretched = [group(wall("brick"), scale=[16, 1])]
    assert mean_difference(close_up(scenery, stretched, 2), close_up(scenery, stretched, 2, "--direct")) < 0.1
