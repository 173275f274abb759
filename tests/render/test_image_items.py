"""Image items: their pixels under any transform, the atlas that batches them, and picking."""

import math
import random

import numpy as np
import pytest
from PIL import Image

from support.program import SANITIZED, difference, group, surface, surfaces
from support.shapes import circle, draw, pixel_centres, shape

SIZE = (200, 150)
GREY = "#808080"
RED, GREEN, BLUE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)


def image(file, x=0, y=0, **keys):
    return {"type": "image", "image": file, "position": [x, y], **keys}


def noise(width, height, seed=1):
    pixels = np.random.default_rng(seed).integers(0, 256, (height, width, 4))
    pixels[..., 3] = 255
    return pixels


def ring(width, height, seed=1):
    """Noise with a soft round edge and a hole. What is clear keeps its colour."""
    x, y = pixel_centres((width, height))
    reach = np.hypot(x / width - 0.5, y / height - 0.5)
    pixels = noise(width, height, seed)
    pixels[..., 3] = np.clip(np.minimum(0.48 - reach, reach - 0.1) * 30, 0, 1) * 255
    return pixels


def plain(width, height, color):
    return np.full((height, width, 4), color)


def premultiplied(pixels):
    return np.dstack([pixels[..., :3] * pixels[..., 3:] / 255, pixels[..., 3]])


def over(front, back):
    """Both are premultiplied."""
    return front + back * (1 - front[..., 3:] / 255)


def grey(size=SIZE):
    return plain(*size, (128, 128, 128, 255)).astype(float)


def placed(position, degrees=0, scale=(1, 1)):
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return np.array([[cos, -sin, position[0]], [sin, cos, position[1]], [0, 0, 1]]) @ np.diag([*scale, 1])


def sampled(pixels, matrix):
    """The picture of `pixels`, bilinear and premultiplied, and where it is well within its edges."""
    x, y = pixel_centres(SIZE)
    inverse = np.linalg.inv(matrix)
    u, v = (row[0] * x + row[1] * y + row[2] for row in inverse[:2])
    height, width = pixels.shape[:2]
    margin_u, margin_v = np.abs(inverse[:2, :2]).sum(axis=1) / 2
    inside = (u > margin_u) & (u < width - margin_u) & (v > margin_v) & (v < height - margin_v)
    u, v = np.clip(u - 0.5, 0, width - 1), np.clip(v - 0.5, 0, height - 1)
    left, top = u.astype(int), v.astype(int)
    texels = np.pad(premultiplied(pixels), ((0, 1), (0, 1), (0, 0)))
    across, down = (u - left)[..., None], (v - top)[..., None]
    upper, lower = (
        texels[row, left] * (1 - across) + texels[row, left + 1] * across for row in (top, top + 1)
    )
    return upper * (1 - down) + lower * down, inside


def show(scenery, *items, options=(), size=SIZE, **keys):
    return draw(scenery, items, *options, size=size, clear=GREY, **keys)


@pytest.mark.parametrize("antialias", [True, False])
@pytest.mark.parametrize("filter_", ["linear", "nearest"])
def test_at_its_own_size_an_image_and_a_region_are_exact(scenery, antialias, filter_):
    sheet = noise(61, 47)
    sheet[5:9, 20:30, 3] = 0
    scenery.write("a.png", sheet)
    items = [
        image("a.png", 3, 7, filter=filter_),
        image("a.png", 100, 90, region=[11, 13, 23, 9], filter=filter_),
    ]
    expected = grey()
    expected[7:54, 3:64] = over(premultiplied(sheet), expected[7:54, 3:64])
    expected[90:99, 100:123] = sheet[13:22, 11:34]
    assert difference(show(scenery, *items, antialias=antialias), expected) == 0


def test_flips_and_quarter_turns_are_exact(scenery):
    pixels = noise(30, 20)
    pixels[0, 0, 3] = 0
    scenery.write("a.png", pixels)
    picture = show(scenery, image("a.png", 30, 0, scale=[-1, 1]), image("a.png", 100, 0, rotation=90))
    alone = over(premultiplied(pixels), grey((30, 20)))
    assert difference(picture[:20, :30], alone[:, ::-1]) == 0
    assert difference(picture[:30, 80:100], np.rot90(alone, -1)) == 0


def test_nearest_magnifies_into_blocks(scenery):
    pixels = noise(8, 6)
    scenery.write("a.png", pixels)
    picture = show(scenery, image("a.png", size=[40, 18], filter="nearest"))
    assert difference(picture[:18, :40], pixels.repeat(3, axis=0).repeat(5, axis=1)) == 0


@pytest.mark.parametrize("make", [noise, ring])
@pytest.mark.parametrize("antialias", [True, False])
def test_a_slanted_image_in_a_prefab_is_sampled_bilinearly(scenery, make, antialias):
    pixels = make(40, 30)
    scenery.write("a.png", pixels)
    prefabs = {"sign": {"items": [image("a.png", 2, 1, rotation=25, scale=[-1.3, 1.2])]}}
    instance = {"type": "instance", "prefab": "sign", "rotation": -10}
    picture = show(
        scenery, group(instance, position=[150, 50], scale=[2, 1.1]), prefabs=prefabs, antialias=antialias
    )
    expected, inside = sampled(
        pixels, placed((150, 50), 0, (2, 1.1)) @ placed((0, 0), -10) @ placed((2, 1), 25, (-1.3, 1.2))
    )
    assert inside.sum() > 3000
    assert difference(picture[inside], over(expected, grey())[inside]) <= 3


def test_tint_and_opacity_multiply(scenery):
    scenery.write("a.png", plain(9, 9, (200, 100, 50, 255)))
    picture = show(scenery, group(image("a.png", tint="#ff8000cc", opacity=0.5), opacity=0.5))
    assert difference(picture[4, 4], np.array([200, 50, 0, 255]) * 0.2 + grey()[0, 0] * 0.8) <= 1


@pytest.mark.parametrize("hole", [False, True])
@pytest.mark.parametrize("rotation", [0, 17])
@pytest.mark.parametrize("antialias", [True, False])
def test_its_edges_are_those_of_a_surface(scenery, hole, rotation, antialias):
    pixels = plain(60, 40, RED)
    pixels[20, 30, 3] -= hole
    scenery.write("a.png", pixels)
    picture = show(scenery, image("a.png", 50.3, 20.6, rotation=rotation), antialias=antialias)
    like = show(
        scenery, surface("paint", 50.3, 20.6, 60, 40, tint="#f00", rotation=rotation), antialias=antialias
    )
    wrong = np.abs(picture - like).max(axis=2) > (8 if hole and rotation else 1)
    assert wrong.sum() <= (4 if rotation else 0)


@pytest.mark.parametrize("holes", [(False, False), (True, True), (True, False), (False, True)])
def test_images_that_abut_have_no_seam(scenery, holes):
    for name, hole in zip("ab", holes, strict=True):
        pixels = plain(20, 20, RED)
        pixels[10, 10, 3] -= hole
        scenery.write(f"{name}.png", pixels)
    tiles = [image("ab"[(x + y) % 2] + ".png", 20 * x, 20 * y) for x in range(3) for y in range(3)]
    picture = show(scenery, group(*tiles, position=[10.4, 10.7], scale=1.13))
    assert difference(picture[12:77, 12:77], np.array(RED)) <= 1


def test_an_edge_stays_smooth_beside_a_neighbour_that_is_clear_there(scenery):
    scenery.write("a.png", plain(20, 20, RED))
    scenery.write("b.png", plain(20, 20, RED) * (pixel_centres((20, 20))[0][..., None] > 10))
    picture = draw(scenery, [image("a.png", 0.5, 0), image("b.png", 20.5, 0)])
    assert abs(picture[10, 20, 0] - 128) <= 1


@pytest.mark.parametrize("scale", [0.11, 0.3, 0.77, 1.5, 6.3])
def test_no_neighbour_in_the_sheet_or_the_atlas_bleeds_in(scenery, scale):
    sheet = plain(64, 64, RED)
    sheet[13:36, 9:30] = GREEN
    scenery.write("a.png", sheet)
    scenery.write("b.png", plain(21, 23, BLUE))
    items = [
        image("a.png", 40.3, 5.6, region=[9, 13, 21, 23], scale=scale, rotation=turn) for turn in (0, 12)
    ]
    picture = draw(scenery, [*items, image("b.png", 0, 200), image("a.png", 300, 200)], clear="#0f0")
    assert difference(picture[:190], np.array(GREEN)) <= 1


@pytest.mark.parametrize("scale", [0.2, 0.6, 2.7])
def test_clear_black_leaves_no_dark_fringe(scenery, scale):
    pixels = plain(50, 50, (255,) * 4) * (ring(50, 50)[..., 3:] > 0)
    scenery.write("a.png", pixels)
    assert draw(scenery, [image("a.png", 60, 9, scale=scale, rotation=20)], clear="#fff").min() >= 254


def trilinear(pixels, side):
    level = math.log2(len(pixels) / side)
    mips = (Image.fromarray(pixels.astype(np.uint8)).reduce(2 ** (int(level) + step)) for step in (0, 1))
    finer, coarser = (
        np.asarray(mip.transform((side, side), Image.EXTENT, (0, 0, *mip.size), Image.BILINEAR))
        for mip in mips
    )
    return finer * (1 - level % 1) + coarser * (level % 1)


def area_means(pixels, size):
    fine = Image.fromarray(pixels.astype(np.uint8)).resize((32 * size[0], 32 * size[1]), Image.BOX)
    return np.asarray(fine.reduce(32)).astype(float)


@pytest.mark.parametrize("side", [150, 100, 91, 67, 47, 33, 13])
def test_a_shrunken_image_is_about_as_near_the_truth_as_with_trilinear_filtering(scenery, side):
    pixels = noise(256, 256)
    scenery.write("a.png", pixels)
    picture = show(scenery, image("a.png", size=[side, side]), size=(side, side))
    truth = area_means(pixels, (side, side))
    assert np.abs(picture - truth).mean() <= 1.1 * np.abs(trilinear(pixels, side) - truth).mean()


@pytest.mark.parametrize("size", [(32, 32), (64, 8)])
def test_each_axis_shrinks_by_itself(scenery, size):
    scenery.write("a.png", noise(64, 64))
    picture = show(scenery, image("a.png", size=size), size=size)
    assert difference(picture, area_means(noise(64, 64), size)) <= 1


@pytest.mark.parametrize("scale", [0.23, 0.6, 1, 3.1])
def test_leaving_out_what_is_hidden_or_clear_changes_no_pixel(scenery, scale):
    dice = random.Random(2)
    side = round(70 / scale)
    for number in range(3):
        scenery.write(f"{number}.png", ring(side + 7 * number, side, number))
    items = [
        image(
            f"{number % 3}.png",
            dice.uniform(0, 150),
            dice.uniform(0, 90),
            rotation=dice.uniform(0, 90),
            scale=scale,
        )
        for number in range(12)
    ]
    items.insert(5, shape("paint", circle(90, 70, 40), tint="#36c"))
    items.insert(0, surface("paint", 0, 0, *SIZE, tint="#fff"))
    picture = draw(scenery, items, size=SIZE)
    expected = np.zeros(picture.shape)
    for item in items:
        expected = over(
            premultiplied(draw(scenery, [item], size=SIZE, clear="#0000").astype(float)), expected
        )
    assert difference(picture, expected) <= 3


def test_a_cut_out_hides_what_is_behind_it_and_its_clear_parts_are_not_drawn(scenery):
    pixels = plain(150, 150, RED)
    pixels[:, 100:] = 0
    scenery.write("a.png", pixels)
    scenery.write("b.png", ring(30, 30))
    show(scenery, image("b.png", 30, 30), image("a.png"), image("a.png", region=[110, 0, 40, 40]))
    assert (scenery.stats["quads"], scenery.stats["images"]["builds"]) == (1, 1)


@pytest.mark.parametrize("make", [noise, ring])
def test_what_is_erased_is_cut_out_and_the_rest_is_as_before(scenery, make):
    scenery.write("a.png", make(80, 60))
    place = {"position": [50, 10], "rotation": 15, "scale": 1.4}
    whole = show(scenery, image("a.png", **place))
    picture = show(scenery, image("a.png", erased=circle(60, 30, 25), **place))
    taken = (
        draw(scenery, [shape("paint", circle(60, 30, 25), tint="#fff", **place)], size=SIZE)[..., :1] / 255
    )
    _, inside = sampled(make(80, 60), placed((50, 10), 15, (1.4, 1.4)))
    assert difference(picture[inside], (whole * (1 - taken) + grey() * taken)[inside]) <= 3
    assert difference(picture[taken[..., 0] == 1], grey()[0, 0]) == 0


@pytest.mark.parametrize("keys", [{"image": "gone.png"}, {"region": [5, 5, 9, 9]}])
def test_a_broken_image_is_a_marker_of_its_shape(scenery, keys):
    scenery.write("a.png", noise(9, 9))
    item = image("a.png", 100, 0, size=[60, 60], rotation=45) | keys
    marked = (show(scenery, item, options=["--allow-broken"]) != grey()).any(axis=2)
    assert marked[30:55, 88:112].all() and not marked[:12, 60:75].any()


@pytest.mark.parametrize("region", [None, [100, 3, 2300, 30]])
@pytest.mark.parametrize("make", [noise, ring])
def test_an_image_too_large_for_the_atlas_is_drawn_alike(scenery, region, make):
    pixels = make(2500, 40)
    scenery.write("a.png", pixels)
    keys = {"region": region} if region else {}
    pixels = pixels[3:33, 100:2400] if region else pixels
    height = len(pixels)
    picture = show(scenery, image("a.png", -600, 0, **keys))
    assert difference(picture[:height], over(premultiplied(pixels[:, 600:800]), grey()[:height])) <= 1
    picture = show(scenery, image("a.png", -900, -300, rotation=20, scale=1.5, **keys))
    expected, inside = sampled(pixels, placed((-900, -300), 20, (1.5, 1.5)))
    assert inside.sum() > 3000
    assert difference(picture[inside], over(expected, grey())[inside]) <= 3


@pytest.mark.skipif(SANITIZED, reason="hundreds of MiB of pixels")
def test_an_image_past_the_drivers_limit_is_drawn(scenery):
    scenery.write("a.png", np.hstack([plain(16384, 4, RED), plain(16384, 4, BLUE)]))
    picture = show(scenery, image("a.png", 100 - 16384, 0))
    assert (tuple(picture[1, 90]), tuple(picture[1, 110])) == (RED, BLUE)


def many_files(scenery, count, make):
    """In rows of 25, 16 units apart."""
    for number in range(count):
        scenery.write(f"{number}.png", make(12, 12, number))
    return [image(f"{number}.png", number % 25 * 16, number // 25 * 16) for number in range(count)]


@pytest.mark.parametrize("make", [noise, ring])
@pytest.mark.parametrize("tint", [None, "#fff", "#fff8"])
def test_500_files_take_a_few_draw_calls_even_between_surfaces(scenery, make, tint):
    items = []
    for item in many_files(scenery, 500, make):
        x, y = item["position"]
        items += [surface("paint", x + 0.5, y + 9.5, 12, 4, tint=tint), item] if tint else [item]
    picture = show(scenery, *items, size=(400, 320))
    assert scenery.stats["draw_calls"] <= 5
    assert scenery.stats["images"]["builds"] == 500
    for number in (0, 263, 499):
        x, y = number % 25 * 16, number // 25 * 16
        expected = over(premultiplied(make(12, 12, number)), grey((12, 12)))
        assert difference(picture[y : y + 9, x : x + 12], expected[:9]) <= 1


def test_warm_frames_load_nothing_at_any_zoom(scenery):
    scene = scenery.scene(surfaces(*many_files(scenery, 50, ring)), version=2)
    steps = [{"do": "camera", "center": [200, 16], "zoom": 1}, {"do": "settle"}, {"do": "stats"}]
    steps += [{"do": "tour", "count": 12}, {"do": "settle"}, {"do": "stats"}]
    cold, warm = (stats["images"] for stats in scenery.replay(scene, steps, "--size", "400x100"))
    assert (cold["builds"], warm["builds"], warm["evictions"]) == (50, 50, 0)
    assert warm["hits"] > cold["hits"] and warm["resident_bytes"] == cold["resident_bytes"]


def test_a_click_goes_through_what_is_clear(scenery):
    sheet = plain(100, 50, RED)
    sheet[10:20, 60:70, 3] = 0
    scenery.write("a.png", sheet)
    sprite = image("a.png", 200, 0, region=[50, 0, 50, 50], size=[100, 100], scale=[-2, 2])
    scene = scenery.scene(
        surfaces(surface("paint", 0, 0, 200, 200), sprite),
        version=2,
        camera={"center": [100, 100], "zoom": 1},
    )
    for at, surfaces_left in (([140, 60], 0), ([140, 82], 1), ([60, 60], 1)):
        steps = [{"do": "pointer", "event": "click", "at": at}, {"do": "key", "key": "Delete"}]
        (stats,) = scenery.replay(
            scene, [*steps, {"do": "frames", "count": 1}, {"do": "stats"}], "--size", "200x200"
        )
        assert (stats["items"], stats["surfaces"]) == (1, surfaces_left)
