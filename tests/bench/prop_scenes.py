"""The benchmark's scenes of images and prefabs. See scenes.py for what a job is."""

import json
import math
import random
import subprocess
from pathlib import Path

import numpy as np
import runners
from PIL import Image, ImageDraw
from scenes import GROUND, LOT_HEIGHT, LOT_WIDTH, Case, grid_of_lots
from shape_scenes import BLOB_SCALES, WOOD, Ground, Item, path_data, smooth_loop, style_keys, write_scene

SPRITE_FILES = 200
ATLAS_COLUMNS, ATLAS_CELL, ATLAS_MARGIN = 15, 112, 8


def cut_out(dice: random.Random) -> Image.Image:
    """A speckled crown on a stem, 48 to 96 pixels a side, with smooth edges and no margin."""
    width, height, fine = dice.randint(48, 96), dice.randint(48, 96), 4
    outline = []
    for step in range(18):
        reach, angle = dice.uniform(0.4, 0.5), math.tau * step / 18
        outline.append(
            (width * (0.5 + reach * math.cos(angle)), height * 0.8 * (0.5 + reach * math.sin(angle)))
        )
    mask = Image.new("L", (width * fine, height * fine))
    pen = ImageDraw.Draw(mask)
    pen.polygon([(x * fine, y * fine) for x, y in outline], fill=255)
    pen.rectangle((0.43 * mask.width, 0.5 * mask.height, 0.57 * mask.width, mask.height), fill=255)
    speckles = np.random.default_rng(dice.getrandbits(32)).integers(0, 40, (height, width, 1))
    image = Image.fromarray((speckles + [dice.randrange(215) for _ in range(3)]).astype(np.uint8))
    image.putalpha(mask.reduce(fine))
    return image.crop(image.getchannel("A").getbbox())


def sprites(folder: Path, count: int, usual_scale: float = 1) -> Case:
    """Turned and scaled cut-outs that fill the first view. The peer has them on one atlas."""
    dice = random.Random(1)
    atlas = Image.new("RGBA", (ATLAS_COLUMNS * ATLAS_CELL,) * 2)
    lines = ["camera 0 0 1", f"texture {folder / 'atlas.png'} 1"]
    for number in range(SPRITE_FILES):
        image = cut_out(dice)
        image.save(folder / f"sprite{number}.png")
        top, left = (ATLAS_CELL * place + ATLAS_MARGIN for place in divmod(number, ATLAS_COLUMNS))
        atlas.paste(image, (left, top))
        lines.append(f"region {left} {top} {image.width} {image.height}")
    Image.frombytes("RGBA", atlas.size, atlas.convert("RGBa").tobytes()).save(folder / "atlas.png")

    items: list[Item] = []
    for _ in range(count):
        number, x, y = dice.randrange(SPRITE_FILES), dice.randint(-960, 860), dice.randint(-540, 440)
        degrees, scale = round(dice.uniform(-12, 12), 1), round(usual_scale * dice.uniform(0.7, 1.4), 2)
        place: Item = {"position": [x, y], "rotation": degrees, "scale": scale}
        items.append({"type": "image", "image": f"sprite{number}.png"} | place)
        lines.append(f"sprite {number} {x} {y} {degrees} {scale}")
    scene = write_scene(folder / f"sprites{usual_scale}.scene", [0, 0], items)
    case = Case(scene, scene.with_suffix(".job"))
    case.job.write_text("\n".join(lines) + "\n")
    return case


def difference_from_love(scenery: Path, case: Case) -> float:
    """Between the first frames, in colour levels."""
    theirs, ours = case.job.with_name("love.png"), case.job.with_name("ours.png")
    runners.peer(["env", f"BENCH_PICTURE={theirs}", *runners.LOVE_SPRITES], case.job, runners.Tour(1))
    subprocess.run(
        [scenery, "render", case.scene, "--size", "1920x1080", "--clear", "#000", "-o", ours], check=True
    )
    first, second = (np.asarray(Image.open(file).convert("RGB"), float) for file in (theirs, ours))
    return float(np.abs(first - second).mean())


def prefabs(dice: random.Random) -> dict[str, Item]:
    def leaves(count: int, y: int) -> list[Item]:
        return [
            {
                "finish": "paint",
                "tint": f"#{dice.randrange(48, 64):02x}{dice.randrange(110, 170):02x}3a",
                "path": path_data(smooth_loop(dice, 130, 110)),
                "position": [dice.randint(-80, 80), y + dice.randint(-60, 60)],
            }
            for _ in range(count)
        ]

    trunk = style_keys(WOOD) | {"path": "M-24 0 C-10 -60 -12 -120 -14 -200 H14 C12 -120 10 -60 24 0 Z"}
    rim = {"finish": "paint", "tint": "#444440", "width": 4}
    rock = style_keys(GROUND) | {"path": path_data(smooth_loop(dice, 200, 120)), "trims": [rim]}
    return {
        "oak": {"items": [trunk, *leaves(12, -250)]},
        "bush": {"items": leaves(5, -40)},
        "rock": {"items": [rock]},
    }


def forest(folder: Path, count: int) -> Path:
    """The landscape's lots, with turned and scaled instances in place of shapes."""
    corners, center = grid_of_lots(count)
    dice = random.Random(1)
    made = prefabs(dice)
    items = [Ground(*corner).item() for corner in corners]
    items += [
        {
            "type": "instance",
            "prefab": list(made)[number % len(made)],
            "position": [left + dice.randint(0, LOT_WIDTH), top + dice.randint(0, LOT_HEIGHT)],
            "rotation": round(dice.uniform(-12, 12), 1),
            "scale": round(dice.uniform(0.7, 1.4), 2),
        }
        for left, top in corners
        for number in range(len(BLOB_SCALES))
    ]
    file = write_scene(folder / f"forest{count}.scene", center, items[:count])
    file.write_text(json.dumps(json.loads(file.read_text()) | {"prefabs": made}))
    return file
