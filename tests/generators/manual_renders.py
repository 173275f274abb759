"""The manual's pictures that `scenery render` draws. Those of a page's example come from the page itself."""

import re

from manual_studio import Studio, side_by_side, store
from PIL import Image

from support.program import ROOT, surface, surfaces

STAGES = "content/stages"


def example(studio: Studio, page: str) -> str:
    studio.program.write(
        "example.scene", re.findall(r"(?s)```json\n(.*?)```", (ROOT / "docs" / page).read_text())[0]
    )
    return "example.scene"


def examples(studio: Studio) -> None:
    store(
        studio.render(example(studio, "shapes.md"), "500x350", "--center=500,350", "--zoom", 0.5),
        "shapes.jpg",
    )
    lamp = example(studio, "animation.md")
    store(side_by_side(*(studio.render(lamp, "288x162", "--time", time) for time in (0, 1, 2))), "lamp.jpg")


def stages(studio: Studio) -> None:
    store(
        studio.render(f"{STAGES}/finishes.scene", "1060x610", "--zoom", 0.42, "--center=992,512"),
        "finishes.jpg",
    )
    store(
        studio.render("content/library/starter.scene", "1100x800", "--fit").crop((0, 90, 1100, 720)),
        "library.jpg",
    )
    store(studio.render(f"{STAGES}/hills.scene", "960x540", "--center=0,0", "--zoom", 0.375), "hills.jpg")
    views = [("--center", f"{x},-460", "--zoom", 0.15) for x in (1100, 2300)]
    store(
        side_by_side(*(studio.render(f"{STAGES}/parallax.scene", "480x280", *view) for view in views)),
        "parallax.jpg",
    )
    store(
        studio.render(f"{STAGES}/village.scene", "800x400", "--center=3680,1100", "--zoom", 0.2),
        "village.png",
    )
    store(
        studio.render(f"{STAGES}/plan.scene", "720x440", "--center=1100,800", "--zoom", 0.5, "--grid", 100),
        "grid.jpg",
    )


def trims(studio: Studio) -> None:
    def block(column: int, label: str, **keys: object) -> list[object]:
        trim: dict[str, object] = {"finish": "brick", "width": 38, **keys}
        words: dict[str, object] = {"type": "text", "font_size": 30, "align": "center", "tint": "#1d2027"}
        return [
            surface("plaster", column * 330, 0, 220, 220, radius=70, trims=[trim]),
            words | {"text": label, "position": [column * 330 + 110, 305]},
        ]

    items = [
        *block(0, "align: inside", align="inside"),
        *block(1, "align: outside", align="outside"),
        *block(2, "follow: false", follow=False),
        *block(3, "facing: [-60, 60]", facing=[-60, 60], cap="round"),
        *block(4, "dashes: [70, 30]", dashes=[70, 30]),
    ]
    scene = studio.program.scene(surfaces(*items), version=2, clear_color="#9fd4f5")
    store(studio.render(scene, "920x220", "--center=770,135", "--zoom", 0.55), "trims.jpg")


def switches(studio: Studio) -> None:
    def wall(finish: str, zoom: float, *options: object, **keys: object) -> Image.Image:
        scene = studio.program.scene(surfaces(surface(finish, -9000, -9000, 18000, 18000, **keys)), version=2)
        return studio.render(scene, "460x240", "--center=110,70", "--zoom", zoom, *options)

    store(side_by_side(*(wall("wood", 0.16, vary=vary) for vary in (False, True))), "vary.jpg")
    store(side_by_side(*(wall("leaves", 10, "--sharp", sharp) for sharp in ("off", "on"))), "sharp.jpg")


def terrain(studio: Studio) -> None:
    def island(**keys: object) -> Image.Image:
        layer = {"type": "terrain", "heights": "content/art/island.tif", "height_scale": 0.05, **keys}
        return studio.render(studio.program.scene(layer), "460x250", "--center=1200,650", "--zoom", 0.2)

    store(
        side_by_side(island(sun={"altitude": 25, "shadows": True}), island(shading="hillshade")),
        "terrain.jpg",
    )


def svg(studio: Studio) -> None:
    files = [
        ROOT / "tests" / "fixtures" / "svg" / f"{name}.svg" for name in ("inkscape", "illustrator", "figma")
    ]
    store(side_by_side(*(studio.render(file, "300x220") for file in files)), "svg.jpg")


PICTURES = (examples, stages, trims, switches, terrain, svg)
