"""A small scene with something of everything, and names that are hard to quote."""

import numpy as np

from support.program import group, surface, surfaces
from support.tiles import ONE_WAY, QUADRANTS, SOLID, WATER, D, H, V, inline

AWKWARD = 'a "b"]\n[node name="c" type="Timer"]\\ <d/> & é.:@%'
PROPERTIES = {"hurts": True, "count": 3, "friction": 0.25, AWKWARD: AWKWARD}
VIEW = ("--size", "320x200")
RING = "M0 0 H60 V60 H0 Z M20 20 V40 H40 V20 Z"


def write_level(scenery):
    ramp = np.zeros((8, 16, 4))
    ramp[:] = (40, 200, 90, 255)
    ramp[..., 0] = np.arange(16) * 16
    ramp[:4, :, 2] = 250
    scenery.write("art/ramp.png", ramp)
    image = {"type": "image", "image": "art/ramp.png"}
    glow = {"type": "radial", "from": [20, 20], "to": [40, 20], "stops": [[0, "#ff0"], [1, "#f000"]]}
    clipped = group(surface("paint", 0, 0, 40, 40, tint="#0ff"), clip="M0 0 H40 L0 40 Z", position=[240, 10])
    return scenery.scene(
        {**image, "type": "backdrop", "name": "sky", "scale": [2, -3], "repeat": "x", "parallax": [0.5, 1]},
        inline([[QUADRANTS | H, QUADRANTS | V | D, WATER], [SOLID, 0, ONE_WAY]], position=[32, 96], scale=2),
        surfaces(
            surface("brick", -30, 10, 70, 40, id="wall", name=AWKWARD, properties=PROPERTIES, body="solid"),
            group(
                surface("paint", 0, 0, 30, 30, tint="#f00"),
                {**image, "id": "sign", "position": [10, 5], "scale": [-2, 2], "rotation": 90},
                surface("paint", -10, 0, 8, 8, tint="#00f", name="twin"),
                surface("paint", 20, 0, 8, 8, tint="#00f", name="twin"),
                id="house",
                position=[80, 40],
                opacity=0.8,
            ),
            {
                "id": "ring",
                "finish": "paint",
                "tint": "#fa0",
                "path": RING,
                "position": [140, 10],
                "body": "solid",
            },
            surface("paint", 140, 90, 60, 6, id="ledge", body="one_way"),
            surface("paint", 210, 60, 40, 40, id="coin", shape="ellipse", gradient=glow, body="sensor"),
            {
                "finish": "none",
                "path": "M140 150 Q200 100 260 150",
                "trims": [{"finish": "brick", "width": 16}],
            },
            {"type": "text", "text": "Go", "font_size": 40, "position": [-25, 120], "tint": "#fff"},
            surface("paint", 0, 0, 200, 100, id="secret", visible=False, properties={"spawn": 1}),
            clipped,
            name="things",
        ),
        name="level.scene",
        version=2,
        clear_color="#203040",
        camera={"center": [128, 70], "zoom": 1},
        properties={"title": "One"},
    )
